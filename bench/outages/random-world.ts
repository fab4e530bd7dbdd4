// Worlds that nobody chose, so that the gate is not tuned to the scenarios alone.
import {
  formatDuration,
  HOUR,
  MINUTE,
  SECOND,
  type Duration,
  type Instant,
} from '../../src/api/time.js';
import { outage, PARTLY } from './scenarios.js';
import { AGENTS, refusals, type Refusal } from './simulator/provider.js';
import { EPOCH } from './simulator/timeline.js';
import { draw, tasksOf, type Outage, type World } from './world.js';

type Range = readonly [least: Duration, most: Duration];

/** Auth and Billing are left out: they fail ungated runs, which leaves nothing to compare with. */
const CLAIMS: [string, (back: Instant) => Refusal][] = [
  ['overloaded', () => refusals.overloaded],
  ['rate limit', () => refusals.rateLimit],
  ['capacity with a true reset', refusals.capacityUntil],
  ['capacity that claims 1 minute', () => refusals.capacityFor(60)],
  ['capacity that claims 20 hours', () => refusals.capacityFor(20 * 3600)],
  ['capacity that claims 5 days', () => refusals.capacityFor(449_933)],
  ['quota with a true reset', refusals.quotaUntil],
  ['quota with a reset 3 hours late', (back) => refusals.quotaUntil(back + 3 * HOUR)],
  ['quota with no reset', () => refusals.quota],
];
const WORK: Range[] = [
  [MINUTE, 5 * MINUTE],
  [5 * MINUTE, 15 * MINUTE],
  [30 * MINUTE, 50 * MINUTE],
  [2 * MINUTE, 90 * MINUTE],
];
const OUTAGE_LENGTHS: Range[] = [
  [30 * SECOND, 3 * MINUTE],
  [10 * MINUTE, HOUR],
  [HOUR, 3 * HOUR],
];
/** Two outages in three are total. */
const EXTENTS: [string, (seed: number) => Outage['refuses']][] = [
  ...Array.from({ length: 8 }, (): (typeof EXTENTS)[number] => ['', () => undefined]),
  [' of 10% of tries', (seed) => PARTLY.atRandom(seed, 0.1)],
  [' of 50% of tries', (seed) => PARTLY.atRandom(seed, 0.5)],
  [' of 90% of tries', (seed) => PARTLY.atRandom(seed, 0.9)],
  [' of the large model', () => PARTLY.largeModel],
];
const FAILURES = [
  { failsAfter: 5 * SECOND, hangs: false },
  { failsAfter: 5 * SECOND, hangs: false },
  { failsAfter: 3 * MINUTE, hangs: false },
  { failsAfter: 3 * MINUTE, hangs: true },
];

export function randomWorld(seed: number): World & { description: string } {
  let draws = 0;
  const chance = () => draw('world', seed, draws++);
  const pick = <T>(choices: readonly T[]) => choices[Math.floor(chance() * choices.length)]!;
  const within = ([least, most]: Range) => Math.round(least + chance() * (most - least));

  const count = within([10, 60]);
  const spacing = pick([0, within([5 * SECOND, 2 * MINUTE])]);
  const work = pick(WORK);
  const failure = pick(FAILURES);
  const resumes = chance() < 0.5;

  // The first outage begins while there is still work for it to meet.
  let after = chance() < 0.25 ? 0 : within([0, count * spacing + work[0]]);
  const outages = Array.from({ length: pick([1, 1, 2, 3]) }, () => {
    const [name, claim] = pick(CLAIMS);
    const [start, lasts, cutsWork] = [after, within(pick(OUTAGE_LENGTHS)), chance() < 0.75];
    after += lasts + within([2 * MINUTE, 10 * MINUTE + work[1]]);
    const [extent, refuses] = pick(EXTENTS);
    return {
      name: name + extent,
      ...outage(start, lasts, claim, cutsWork),
      refuses: refuses(seed),
    };
  });

  const description = [
    `${count} runs of ${work.map(formatDuration).join(' to ')}`,
    spacing ? `${formatDuration(spacing)} apart` : 'all at once',
    resumes ? 'work resumes' : 'work starts again',
    `agents ${failure.hangs ? 'hang' : 'retry'} for ${formatDuration(failure.failsAfter)}`,
    ...outages.map(
      ({ name, from, until, cutsWork }) =>
        `${name} at ${formatDuration(from - EPOCH)} for ${formatDuration(until - from)}` +
        (cutsWork ? '' : ' (starts only)'),
    ),
  ].join('; ');
  const tasks = tasksOf(seed, { count, spacing, work });
  return { seed, agent: pick(AGENTS), tasks, outages, resumes, ...failure, description };
}
