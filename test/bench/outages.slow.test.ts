// The outage benchmark's own parts: what its agents print, and how it scores a play.
import { describe, expect, test } from 'vitest';
import { FALLBACK_SCENARIOS, isMet, judge } from '../../bench/outages/fallbacks.js';
import { POLICIES } from '../../bench/outages/policies.js';
import { randomWorld } from '../../bench/outages/random-world.js';
import { outage, partial, PARTLY, worldOf } from '../../bench/outages/scenarios.js';
import { score } from '../../bench/outages/score.js';
import { logOf } from '../../bench/outages/simulator/agent-log.js';
import { AGENTS, refusals } from '../../bench/outages/simulator/provider.js';
import { EPOCH } from '../../bench/outages/simulator/timeline.js';
import { providerOf, type World } from '../../bench/outages/world.js';
import { formatInstant, HOUR, MINUTE, SECOND } from '../../src/api/time.js';
import { diagnose } from '../../src/diagnosis/index.js';

const at = (minutes: number) => EPOCH + minutes * MINUTE;

const pod = (from: number, until: number, more = {}) => ({
  run: 0,
  attempt: 1,
  createdAt: at(from),
  askedAt: at(from) + SECOND,
  endsAt: at(until),
  served: (until - from) * MINUTE - SECOND,
  refused: false,
  ...more,
});

const worldWith = (more: Partial<World>): World => ({
  seed: 1,
  agent: 'events',
  tasks: [{ arrival: EPOCH, work: 40 * MINUTE, turn: 3 * MINUTE }],
  outages: [outage(20 * MINUTE, HOUR, refusals.overloaded)],
  ...more,
});

describe.each(AGENTS)('the log of an agent that is %s', (agent) => {
  test.each([
    ['overloaded', refusals.overloaded, 'Capacity', undefined],
    ['concurrency', refusals.concurrency, 'RateLimit', undefined],
    ['rateLimit', refusals.rateLimit, 'RateLimit', undefined],
    ['expiredToken', refusals.expiredToken, 'Auth', undefined],
    ['capacityUntil', refusals.capacityUntil(at(60)), 'Capacity', at(60)],
    ['capacityFor', refusals.capacityFor(600), 'Capacity', at(15)],
    ['quota', refusals.quota, 'Quota', undefined],
    ['quotaUntil', refusals.quotaUntil(at(60)), 'Quota', at(60)],
  ])('tells the product the family and the reset of %s', (_, refusal, family, reset) => {
    const behaviour = { agent, refusal, refusedAfter: 4 * MINUTE, lasts: 5 * MINUTE };
    const log = logOf(behaviour, EPOCH, at(5));
    const { diagnosis } = diagnose({ log, exitCode: 1, at: at(5), rules: [] });
    expect(diagnosis.family).toBe(family);
    expect(diagnosis.advertisedResetTime).toBe(reset && formatInstant(reset));
  });

  test('is in order, and holds nothing from the future', () => {
    const behaviour = { agent, refusal: refusals.overloaded, refusedAfter: 90_000, lasts: 150_000 };
    for (let now = EPOCH; now <= at(3); now += SECOND) {
      const times = logOf(behaviour, EPOCH, now).match(/^\S+/gm) ?? [];
      const withNow = [...times, formatInstant(now)];
      expect(withNow).toEqual(withNow.toSorted());
    }
  });
});

test('an agent with events that hangs prints only its init until it fails', () => {
  const behaviour = {
    agent: 'events',
    refusal: refusals.overloaded,
    hangs: true,
    lasts: HOUR,
  } as const;
  expect(logOf(behaviour, EPOCH, at(59))).toMatch(/^.*"subtype":"init".*\n$/);
});

describe('an outage that begins mid-work', () => {
  const call = (now: number) => ({ run: 0, attempt: 1, now, working: 0 });

  test('refuses an agent at its next request', () => {
    expect(providerOf(worldWith({}))(call(EPOCH)).refusedAfter).toBe(21 * MINUTE);
  });

  test('misses an agent if it is over before that request', () => {
    const outages = [outage(19 * MINUTE, MINUTE, refusals.overloaded)];
    expect(providerOf(worldWith({ outages }))(call(EPOCH)).refusal).toBeUndefined();
  });

  test.each([
    [false, 40],
    [true, 19],
  ])('with resumes %s leaves %d minutes of work', (resumes, minutes) => {
    const provider = providerOf(worldWith({ resumes }));
    provider(call(EPOCH));
    expect(provider(call(at(90))).lasts).toBe(minutes * MINUTE);
  });
});

test('lateness is the time that a run lost while the provider was up', () => {
  const outages = [20, 100].map((from) => outage(from * MINUTE, HOUR, refusals.overloaded));
  const cut = { refused: true };
  const pods = [pod(1, 21, cut), pod(84, 101, cut), pod(167, 207)];
  const late = (1 + 4 + 7) * MINUTE;
  expect(score(worldWith({ outages }), pods)).toEqual({ wasted: 2, late, stranded: 0 });
});

describe('a partial outage', () => {
  const play = (refuses, more = {}) => {
    const provider = providerOf(worldWith({ outages: [partial(0, HOUR, refuses)], ...more }));
    return (attempt: number) => provider({ run: 0, attempt, now: EPOCH, working: 0 });
  };

  test('of the large model answers each attempt once', () => {
    expect(play(PARTLY.largeModel)(1).refusedAfter).toBe(3 * MINUTE);
  });

  test.each([
    [0.1, 0],
    [0.5, 3],
    [0.9, 59],
  ])('of %d of all tries turns away %d%% of agents, which try five times', (share, percent) => {
    const attemptOf = play(PARTLY.atRandom(1, share));
    const attempts = Array.from({ length: 4000 }, (_, index) => attemptOf(index));
    const turnedAway = attempts.filter(({ refusedAfter }) => refusedAfter === 0);
    expect(Math.abs(turnedAway.length / 40 - percent)).toBeLessThan(2);
  });

  test.each([
    [false, 30],
    [true, 21],
  ])(
    'with resumes %s makes a run %d minutes late, since only kept work counts',
    (resumes, late) => {
      const world = worldWith({ outages: [partial(0, HOUR, PARTLY.largeModel)], resumes });
      const cut = pod(0, 10, { askedAt: at(1), served: 9 * MINUTE, refused: true });
      expect(score(world, [cut, pod(30, 70)]).late).toBe(late * MINUTE);
    },
  );
});

test('a patient Job never waits for more than 10 minutes', () => {
  const world = worldWith({ outages: [outage(0, HOUR, refusals.overloaded)] });
  const pods = POLICIES['patient Job'](world);
  const waits = pods.slice(1).map(({ createdAt }, index) => createdAt - pods[index].endsAt);
  expect(waits.slice(0, 8)).toEqual([10, 20, 40, 80, 160, 320, 600, 600].map((s) => s * SECOND));
});

test('a random world depends only on its seed', () => {
  const play = (seed: number) => POLICIES.gate(randomWorld(seed));
  expect(play(3)).toEqual(play(3));
  expect(play(3)).not.toEqual(play(4));
});

describe('the scenarios with a fallback', () => {
  const fallback = (from: number, until: number, more = {}) =>
    pod(from, until, { provider: 'fallback', ...more });
  const refused = (from: number, trigger: string) =>
    fallback(from, from + 0.1, { refused: true, served: 0, trigger });

  test.each([
    ['fallback-1000', [fallback(0.5, 9)], [fallback(2, 9)]],
    ['first-returns', [fallback(49, 59)], [fallback(77, 87)]],
    ['short-blip', [pod(12, 20)], [fallback(11, 20)]],
    [
      'both-down',
      [...[0, 1, 2].map((at) => refused(at, 'Initial')), refused(5, 'Canary'), pod(61, 70)],
      [...[0, 1, 2, 5].map((at) => refused(at, 'Initial')), pod(61, 70)],
    ],
    ['first-flaps', [pod(0, 9), fallback(10, 20)], [pod(0, 12), fallback(10, 20)]],
    [
      'budget-runs-out',
      [fallback(0, 490), fallback(480, 500), fallback(490, 510)],
      [fallback(0, 490), fallback(480, 500), fallback(490, 600)],
    ],
    ['refuses-10pct-fallback', [pod(0, 9)], [fallback(0, 9)]],
    ['two-models-fallback', [fallback(6, 15)], [pod(200, 210)]],
  ])('%s tells a play that meets its target from one that misses it', (name, good, bad) => {
    const scenario = FALLBACK_SCENARIOS.find((one) => one.name === name)!;
    const whole = worldOf(scenario, 1, 'events');
    const world = { ...whole, tasks: whole.tasks.slice(0, 1) };
    const meets = (pods) => judge(scenario, world, pods).figures.every(isMet);
    expect([meets(good), meets(bad), meets([])]).toEqual([true, false, false]);
  });
});
