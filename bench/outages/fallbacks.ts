// Runs with a first choice and a fallback, each of them a provider with a gate and a profile.
import { HOUR, MINUTE, SECOND, type Duration } from '../../src/api/time.js';
import { product, type Policy } from './policies.js';
import { outage, PARTIAL_SCENARIOS, SHORT_WORK, type Scenario } from './scenarios.js';
import { formatDelay, podsByRun, score, sum, type Score, type Span } from './score.js';
import { dollarsFor, refusals, type PodRecord } from './simulator/provider.js';
import { draw, tasksOf, type Outage, type World } from './world.js';

const [FIRST, FALLBACK] = ['first', 'fallback'];
const BUDGET_DOLLARS = 50;

/** A figure, and the most that it may be. */
export interface Figure {
  name: string;
  value: number;
  limit: number;
  format?: (value: number) => string;
}

export interface FallbackScenario extends Scenario {
  /** Absent for the default. */
  after?: string;
  fallbackGate?: object;
  figures: (world: World, pods: PodRecord[], score: Score) => Figure[];
}

const down = (provider: string, after: Duration, lasts: Duration): Outage => ({
  ...outage(after, Math.round(lasts), refusals.overloaded),
  provider,
});

const arriving = (seed: number, count: number, over: Duration) =>
  tasksOf(seed, { count, spacing: over / count, work: SHORT_WORK });

const onFallback = (pods: PodRecord[]) => pods.filter(({ provider }) => provider === FALLBACK);
const costOf = (pods: PodRecord[]) => sum(pods.map(({ served }) => dollarsFor(served)));

/**
 * Refused pods that were no probe, though their gate knew of the outage. An overload names no reset,
 * so it takes three refusals, and a moment, to know.
 */
function needlessPods(pods: PodRecord[]): number {
  const refused = pods.filter((pod) => pod.refused);
  const knownAt = (provider?: string) =>
    refused
      .filter((pod) => pod.provider === provider)
      .map(({ endsAt }) => endsAt)
      .sort((one, other) => one - other)[2] ?? Infinity;
  return refused.filter(
    ({ trigger, provider, createdAt }) =>
      trigger !== 'Canary' && createdAt > knownAt(provider) + 10 * SECOND,
  ).length;
}

/** A simulated agent always lives to its end, so a run that was moved has two at once. */
const movedAttempts = (world: World, pods: PodRecord[]): number =>
  podsByRun(world, pods).flatMap((own) =>
    own.filter(({ endsAt }, index) => endsAt > (own[index + 1]?.createdAt ?? Infinity)),
  ).length;

function overshoot(pods: PodRecord[]): Figure {
  const over = costOf(onFallback(pods)) - BUDGET_DOLLARS;
  return {
    name: 'overshoot',
    // A budget that was never spent has not been tried, and must not pass.
    value: over < 0 ? NaN : over,
    limit: BUDGET_DOLLARS / 5,
    format: (dollars) => `$${dollars.toFixed(2)}`,
  };
}

const fellBack = (pods: PodRecord[]): Figure => ({
  name: 'pods that fell back',
  value: onFallback(pods).length,
  limit: 0,
});

/** The runs that the first choice kept waiting until its outage was over, and its worst run. */
function stuckBehind(world: World, pods: PodRecord[]): Figure[] {
  const back = Math.max(...world.outages.map(({ until }) => until));
  const byRun = podsByRun(world, pods);
  const waited = byRun.filter((own) => own.some(({ createdAt }) => createdAt >= back));
  const refused = byRun.map((own) => own.filter((pod) => pod.refused && pod.trigger !== 'Canary'));
  return [
    { name: 'runs that sat out the outage', value: waited.length, limit: 0 },
    {
      name: 'most refusals of one run',
      value: Math.max(...refused.map((own) => own.length)),
      limit: 4,
    },
  ];
}

/** The first choice is half broken, and `after` is the default. */
const PARTIAL_WITH_FALLBACK = PARTIAL_SCENARIOS.map(({ name, make }): FallbackScenario => ({
  name: `${name}-fallback`,
  make(seed) {
    const world = make(seed);
    return { ...world, outages: world.outages.map((one) => ({ ...one, provider: FIRST })) };
  },
  figures(world, pods) {
    if (name === 'refuses-10pct') return [fellBack(pods)];
    return name === 'refuses-50pct' ? [] : stuckBehind(world, pods);
  },
}));

export const FALLBACK_SCENARIOS: FallbackScenario[] = [
  {
    name: 'fallback-1000',
    isLarge: true,
    after: '0s',
    make: (seed) => ({
      tasks: arriving(seed, 1000, 3 * HOUR),
      outages: [down(FIRST, 0, 3 * HOUR)],
    }),
    figures: (_world, _pods, { late, wasted }) => [
      { name: 'lateness', value: late, limit: MINUTE, format: formatDelay },
      { name: 'wasted pods', value: wasted, limit: 60 },
    ],
  },
  {
    name: 'first-returns',
    after: '0s',
    make: (seed) => ({
      tasks: arriving(seed, 240, 2 * HOUR),
      outages: [down(FIRST, 0, (50 + 20 * draw(seed, 'outage')) * MINUTE)],
    }),
    figures({ outages }, pods) {
      const back = Math.max(...outages.map(({ until }) => until));
      const last = Math.max(back, ...onFallback(pods).map(({ createdAt }) => createdAt));
      // The limit is the default recheck.unknown and a minute.
      const name = 'last fallback after the return';
      return [{ name, value: last - back, limit: 6 * MINUTE, format: formatDelay }];
    },
  },
  {
    name: 'short-blip',
    make: (seed) => ({
      tasks: arriving(seed, 120, 30 * MINUTE),
      outages: [down(FIRST, 10 * MINUTE, 2 * MINUTE)],
    }),
    figures: (_, pods) => [fellBack(pods)],
  },
  {
    name: 'both-down',
    after: '0s',
    make(seed) {
      const [sooner, later] = seed % 2 ? [FIRST, FALLBACK] : [FALLBACK, FIRST];
      return {
        tasks: arriving(seed, 200, 100 * MINUTE),
        outages: [down(sooner, 0, HOUR), down(later, 0, 2 * HOUR)],
      };
    },
    figures: (_, pods) => [
      {
        name: 'wasted pods besides probes and the three that block a gate',
        value: needlessPods(pods),
        limit: 0,
      },
    ],
  },
  {
    name: 'first-flaps',
    make: (seed) => ({
      tasks: arriving(seed, 200, 3 * HOUR),
      outages: Array.from({ length: 9 }, (_, index) =>
        down(FIRST, (10 + 20 * index) * MINUTE, 10 * MINUTE),
      ),
      resumes: true,
    }),
    figures: (world, pods) => [
      { name: 'live attempts moved', value: movedAttempts(world, pods), limit: 0 },
    ],
  },
  {
    name: 'budget-runs-out',
    after: '0s',
    fallbackGate: { budget: { costUSD: String(BUDGET_DOLLARS), per: 'Day' } },
    make: (seed) => ({ tasks: arriving(seed, 200, 2 * HOUR), outages: [down(FIRST, 0, 3 * HOUR)] }),
    figures: (_, pods) => [overshoot(pods)],
  },
  ...PARTIAL_WITH_FALLBACK,
];

export const withFallback = ({ after, fallbackGate }: FallbackScenario): Policy =>
  product(
    (cluster, { agent }) => {
      cluster.createProvider(FIRST, agent);
      cluster.createProvider(FALLBACK, agent, fallbackGate);
    },
    () => ({ profileName: FIRST, fallbacks: [{ profileName: FALLBACK, after }] }),
  );

function bothDown({ outages }: World): Span[] {
  const of = (name: string) => outages.filter(({ provider }) => provider === name);
  return of(FIRST)
    .flatMap((one) =>
      of(FALLBACK).map((other) => ({
        from: Math.max(one.from, other.from),
        until: Math.min(one.until, other.until),
      })),
    )
    .filter(({ from, until }) => from < until);
}

/** No scenario may lose a run. */
export function judge(scenario: FallbackScenario, world: World, pods: PodRecord[]) {
  const result = score(world, pods, bothDown(world));
  const lost = Math.round(result.stranded * world.tasks.length);
  const figures: Figure[] = [
    ...scenario.figures(world, pods, result),
    { name: 'runs lost', value: lost, limit: 0 },
  ];
  return { score: result, figures };
}

export const isMet = ({ value, limit }: Figure): boolean => value <= limit;

export function formatFigure(figure: Figure): string {
  const { name, value, limit, format = String } = figure;
  return `${name}: ${format(value)} (${isMet(figure) ? 'at most' : 'MISSES'} ${format(limit)})`;
}
