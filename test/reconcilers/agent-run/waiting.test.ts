import { describe, expect, test } from 'vitest';
import {
  fails,
  hints,
  outOfCapacity,
  overloaded,
  secondsBetween,
  succeeds,
  throttled,
  World,
} from '../world/index.js';

const PARKED = 'Blocked/ProviderThrottled';
const waitOf = ({ endTime, wait }) => secondsBetween(endTime, wait.endTime);

const RESET = '2026-07-26T21:29:59.782Z';
const ignoredReset = fails(
  `API Error: Request rejected (429) · BYOS provider capacity for 'anthropic' is temporarily unavailable; capacity may reset at ${RESET}; retry in 9571s\nretrying in 90s (1/6)`,
);

describe('the two incidents', () => {
  test('the ignored reset: the run is parked until just after the advertised instant, on one pod', async () => {
    const world = new World();
    world.submit('a', { retry: { recheck: { advertised: '4h' } } }, ignoredReset, succeeds());
    const { retryNotBefore, message } = await world.until('a', PARKED);
    expect(message).toBe(
      `The provider is overloaded or down (HTTP 429). It said to try again at ${RESET}. The run tries again by itself at ${retryNotBefore}.`,
    );
    expect(secondsBetween(RESET, retryNotBefore)).toBeGreaterThanOrEqual(0);
    expect(secondsBetween(RESET, retryNotBefore)).toBeLessThanOrEqual(300);

    await world.until('a', 'Succeeded', '4h');
    expect(world.starts('a')).toHaveLength(2);
    expect(world.attempts('a', 'startTime')[1]).toBe(retryNotBefore);
    expect(world.events('a').map(({ reason }) => reason)).toEqual([
      'AttemptStarted',
      'RetryScheduled',
      'AttemptStarted',
      'Succeeded',
    ]);
  });

  test('the stale reset: 449933 s waits 15 to 18 minutes, stays readable, and does not come back', async () => {
    const world = new World();
    world.submit('a', {}, throttled(449_933), throttled());
    const {
      retryNotBefore,
      recentAttempts: [first],
    } = await world.until('a', PARKED);
    expect(first.wait).toEqual({ basis: 'Clamped', endTime: retryNotBefore });
    expect(waitOf(first)).toBeGreaterThanOrEqual(15 * 60);
    expect(waitOf(first)).toBeLessThanOrEqual(18 * 60);
    const claim = first.diagnosis.advertisedResetTime;
    expect(secondsBetween(first.endTime, claim)).toBe(449_933);
    expect(world.events('a').find(({ reason }) => reason === 'ResetClamped').message).toContain(
      claim,
    );

    await world.until('a', 'Running');
    const { recentAttempts } = await world.until('a', PARKED);
    expect(recentAttempts[0]).toEqual(first);
    expect(recentAttempts[1].wait.basis).toBe('Backoff');
    expect(waitOf(recentAttempts[1])).toBeLessThanOrEqual(72);
  });

  test('76 runs denied against one reset get 76 distinct instants, none before it', async () => {
    const world = new World();
    const names = Array.from({ length: 76 }, (_, index) => `run-${index}`);
    for (const name of names) world.submit(name, {}, ignoredReset);
    await world.pass('20s');
    const instants = names.map((name) => world.status(name).retryNotBefore);
    expect(new Set(instants).size).toBe(76);
    expect(instants.filter((instant) => !(instant >= RESET))).toEqual([]);
  });
});

describe('what decides a wait', () => {
  test('a reset of exactly 24 h is not clamped, though the exit time is cut to the second', async () => {
    const world = new World();
    world.submit('a', {}, throttled(86_400, { lives: 5.7 }));
    expect((await world.until('a', PARKED)).recentAttempts[0].wait.basis).toBe('AdvertisedReset');
  });

  test('a structured hint beats prose', async () => {
    const world = new World();
    world.submit(
      'a',
      {},
      hints({ family: 'Quota', retryAfterSeconds: 7200 }, { says: outOfCapacity(60) }),
    );
    const [attempt] = (await world.until('a', PARKED)).recentAttempts;
    expect(attempt.diagnosis).toMatchObject({ family: 'Quota', source: 'TerminationMessage' });
    expect(waitOf(attempt)).toBeGreaterThanOrEqual(7200);
  });

  test('a hint of family None outweighs a throttle in the log', async () => {
    const world = new World();
    world.submit('a', {}, hints({ family: 'None' }, { says: overloaded }));
    await world.until('a', 'Failed/AgentFailed');
    expect(world.attempts('a', 'diagnosis')).toMatchObject([{ family: 'None' }]);
  });

  test('a reset in the log of an ordinary failure delays nothing', async () => {
    const world = new World();
    world.submit(
      'a',
      { retry: { maxFailures: 1 } },
      fails(`Note: the cache may reset at ${RESET}\nError: 3 tests failed`),
    );
    const status = await world.until('a', 'Pending/BackingOff');
    expect(waitOf(status.recentAttempts[0])).toBeLessThanOrEqual(36);
    expect(status.depBlockedEpisode).toBeUndefined();
  });

  test('the backoff doubles up to maxBackoff, and status keeps ten attempts and one Job', async () => {
    const world = new World();
    world.submit('a', { retry: { maxBackoff: '2m', jitterPercent: 0 } }, throttled());
    await world.pass('4m');
    expect(world.status('a').recentAttempts.map(waitOf)).toEqual([30, 60, 120, 120]);
    await world.pass('30m');
    expect(world.status('a').latestAttempt).toBeGreaterThan(15);
    expect(world.status('a').recentAttempts).toHaveLength(10);
    expect(world.objects('Job', 'a').map(({ metadata }) => metadata.name)).toEqual(
      world.attempts('a', 'jobName').slice(-1),
    );
  });

  test("a user's rule is tried first", async () => {
    const world = new World();
    const rules = [
      { name: 'pool', family: 'Capacity', match: 'drained until (?P<resetTime>\\S+)' },
    ];
    world.submit('a', { rules }, fails(`pool drained until ${RESET}`));
    const [{ diagnosis }] = (await world.until('a', PARKED)).recentAttempts;
    expect(diagnosis).toMatchObject({ rule: 'pool', advertisedResetTime: RESET });
  });
});

describe('a parked run', () => {
  test('costs no API call until its recheck, and a restart neither writes nor skips the wait', async () => {
    const world = new World();
    world.submit('a', {}, throttled(3600));
    const parked = await world.until('a', PARKED);
    const { calls } = world.controller;
    const before = calls.length;
    await world.pass('7m');
    expect(calls).toHaveLength(before);

    world.restart();
    await world.pass('7m');
    expect(world.controller.calls.filter(({ verb }) => verb !== 'list')).toEqual([]);
    expect(world.status('a')).toEqual(parked);
  });

  test('has cost at most six writes for each attempt', async () => {
    const world = new World();
    world.submit('a', {}, throttled(60));
    for (const attempts of [1, 2, 3]) {
      await world.until('a', 'Running');
      await world.until('a', PARKED);
      const writes = world.controller.calls.filter(
        ({ isWrite, kind }) => isWrite && kind !== 'Event',
      );
      expect(writes.length).toBeLessThanOrEqual(6 * attempts);
    }
  });

  test('starts once on each new value of the retry annotation', async () => {
    const world = new World();
    world.submit('a', {}, throttled(3600));
    await world.until('a', PARKED);
    world.askRetry('a');
    await world.pass('10m');
    expect(world.attempts('a', 'trigger')).toEqual(['Initial', 'Manual']);
    const { metadata, status } = world.api.get('AgentRun', 'a');
    expect(status.lastHandledRetryRequest).toBe(
      metadata.annotations['agentrun.dev/retry-requested-at'],
    );
    expect(world.starts('a').map(({ env }) => env)).toEqual([
      { AGENTRUN_NAME: 'a', AGENTRUN_ATTEMPT: '1', AGENTRUN_TURN: '1' },
      {
        AGENTRUN_NAME: 'a',
        AGENTRUN_ATTEMPT: '2',
        AGENTRUN_TURN: '1',
        AGENTRUN_PREVIOUS_OUTCOME: 'Throttled',
      },
    ]);
  });

  test('has its wait recomputed by an edit to retry', async () => {
    const world = new World();
    world.submit('a', {}, throttled(7200));
    await world.until('a', PARKED);
    world.edit('a', { retry: { maxAdvertisedWait: '1h', jitterPercent: 0, maxBlocked: '3h' } });
    await world.pass('1s');
    const { recentAttempts, depBlockedEpisode: episode } = world.status('a');
    expect(waitOf(recentAttempts[0])).toBe(900);
    expect(secondsBetween(episode.startTime, episode.giveUpTime)).toBe(3 * 3600);
  });
});

describe('an episode', () => {
  test('spans throttled attempts and a restart with its start unchanged, then closes as Recovered', async () => {
    const world = new World();
    world.submit('a', {}, throttled(60), hints({ family: 'RateLimit' }), throttled(), succeeds());
    const { startTime } = (await world.until('a', PARKED)).depBlockedEpisode;
    await world.until('a', 'Running');
    world.restart();
    const { depBlockedEpisode, recentAttempts } = await world.until('a', 'Succeeded');
    expect(depBlockedEpisode).toMatchObject({
      type: 'Provider',
      startTime,
      attemptCount: 3,
      endTime: recentAttempts[3].endTime,
      outcome: 'Recovered',
    });
  });

  test('closes while the agent still runs, once it makes progress', async () => {
    const world = new World();
    world.submit(
      'a',
      {},
      throttled(),
      succeeds({ lives: 1800, prints: [[650, 'Editing src/a.ts']] }),
    );
    await world.until('a', PARKED);
    await world.pass('11m');
    expect(world.status('a').depBlockedEpisode.outcome).toBeUndefined();
    await world.pass('2m');
    expect(world.status('a')).toMatchObject({
      phase: 'Running',
      spent: { streak: 0 },
      depBlockedEpisode: { outcome: 'Recovered' },
    });
  });

  test('stays open through an agent that is silent for 15 minutes before its throttle', async () => {
    const world = new World();
    world.submit('a', {}, throttled(), throttled(undefined, { lives: 900 }));
    const { startTime } = (await world.until('a', PARKED)).depBlockedEpisode;
    await world.until('a', 'Running');
    expect(await world.until('a', PARKED)).toMatchObject({
      depBlockedEpisode: { startTime, attemptCount: 2 },
      spent: { streak: 2, interruptions: 0 },
    });
  });

  test('starts anew at a throttle after progress, which counts as an interruption', async () => {
    const world = new World();
    world.submit(
      'a',
      {},
      throttled(),
      throttled(undefined, { lives: 620, prints: [[615, 'Editing src/a.ts']] }),
    );
    await world.until('a', PARKED);
    await world.until('a', 'Running');
    const status = await world.until('a', PARKED);
    expect(status).toMatchObject({
      depBlockedEpisode: { startTime: status.recentAttempts[1].endTime, attemptCount: 1 },
      spent: { streak: 1, interruptions: 1 },
    });
    expect(
      await world.controller.metric('agentrun_dep_blocked_episode_duration_seconds_count'),
    ).toBe(1);
  });
});
