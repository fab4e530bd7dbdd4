import { describe, expect, test } from 'vitest';
import { fails, hints, overloaded, secondsBetween, succeeds, throttled } from '../world/index.js';
import { badKey, GatedWorld, STALE } from './gated-world.js';

async function blocked(runs: number, refusal = throttled(STALE), gate = {}, spec = {}) {
  const world = new GatedWorld(gate);
  world.provider = () => refusal;
  const names = world.submitMany(runs, spec);
  await world.pass('10s');
  expect(world.gate.state).toBe('Blocked');
  return { world, names };
}

/** Seconds from the start of each agent to that of the next, to the nearest ten. */
function gaps(world: GatedWorld) {
  const times = world.agentStarts.map(({ time }) => time);
  return times.slice(1).map((time, index) => Math.round((time - times[index]) / 10_000) * 10);
}

test('a stale reset: one canary at a time finds out, and wakes the rest by slow start', async () => {
  const { world, names } = await blocked(50);
  expect(world.census()).toEqual({ 'Blocked/ProviderThrottled': 10, 'Blocked/GateBlocked': 40 });
  const { message, nextProbeTime, advertisedResetTime } = world.gate;
  expect(message).toBe(
    `The provider is overloaded or down. It said to try again at ${advertisedResetTime}. ` +
      `Providers are often back sooner, so the gate does not wait that long. The gate tests the provider again at ${nextProbeTime}.`,
  );
  await world.pass('30s');
  expect(world.gate.state).toBe('Probing');
  await world.pass('30s');

  world.provider = () => succeeds({ lives: 100 });
  await world.pass('70s');
  expect(world.gate).toMatchObject({ state: 'Recovering', running: 31 });
  await world.pass('4m');
  expect(world.census()).toEqual({ Succeeded: 50 });
  expect(world.agentStarts).toHaveLength(61);
  expect(world.attempts(names[0], 'trigger')).toEqual(['Initial', 'GateOpened']);
  expect(world.gate).toMatchObject({ state: 'Available' });
  expect(world.gate).not.toHaveProperty('family');
  expect(world.gateEvents()).toEqual(['Blocked', 'Reopened']);
});

describe('the gap between canaries doubles up to', () => {
  test.each([
    ['recheck.unknown for a clamped reset', throttled(STALE), 100],
    ['recheck.advertised for a believed one', throttled(20 * 3600), 200],
    ['recheck.unknown for a Quota with no reset', hints({ family: 'Quota' }), 100],
    [
      'recheck.quota for one with a reset',
      hints({ family: 'Quota', retryAfterSeconds: 9000 }),
      400,
    ],
  ])('%s', async (_, refusal, longest) => {
    const recheck = { unknown: '100s', advertised: '200s', quota: '400s' };
    const { world } = await blocked(1, refusal, { recheck }, { retry: { initialBackoff: '15m' } });
    await world.pass('25m');
    expect(gaps(world)[0]).toBe(40);
    expect(gaps(world).slice(-2)).toEqual([longest, longest]);
    expect(Math.max(...gaps(world))).toBe(longest);
  });
});

test('a canary goes at a believed reset, but a reset that is always near does not hurry it again', async () => {
  const { world } = await blocked(1, throttled(10));
  await world.pass('20m');
  expect(gaps(world)).toEqual([20, 30, 60, 120, 90, 300, 300]);
});

test('a canary that shows nothing at a Quota reset is soon followed by another', async () => {
  const { world } = await blocked(3, hints({ family: 'Quota', retryAfterSeconds: 7200 }));
  const resetTime = world.gate.believedResetTime;
  const unlucky = [fails()];
  world.provider = ({ time }) =>
    time < Date.parse(resetTime)
      ? hints({ family: 'Quota', resetTime })
      : (unlucky.pop() ?? succeeds());
  await world.pass('122m');
  expect(world.census()).toEqual({ Succeeded: 2, 'Failed/AgentFailed': 1 });
});

test.each([
  ['blocked the gate', throttled(20)],
  ['did not', throttled()],
])('time in the queue since a blip that %s is not time blocked', async (_, blip) => {
  const world = new GatedWorld({ maxConcurrent: 1 });
  const next = [blip];
  world.provider = () => next.pop() ?? succeeds({ lives: 600 });
  world.submitMany(5, { retry: { maxBlocked: '15m', initialBackoff: '5s' } });
  await world.pass('15m');
  next.push(throttled(20));
  await world.pass('40m');
  expect(world.census()).toEqual({ Succeeded: 5 });
});

test('throttles with no reset block the gate at the third in a row', async () => {
  const world = new GatedWorld();
  world.provider = () => throttled();
  world.submitMany(1);
  await world.pass('90s');
  expect([world.agentStarts.length, world.gate.state]).toEqual([2, 'Available']);
  await world.pass('40s');
  expect([world.agentStarts.length, world.gate.state]).toEqual([3, 'Blocked']);
});

test('a held run costs one write, and gives up at its giveUpTime', async () => {
  const { world } = await blocked(1, throttled(20 * 3600), { maxConcurrent: 1 });
  world.provider = () => succeeds({ lives: 3000, prints: [[1, overloaded]] });
  await world.pass('1m');
  world.submit('held', { retry: { maxBlocked: '20m' } });
  await world.pass('19m');
  const versions = world.api.history.filter(({ object }) => object.metadata.name === 'held');
  expect(versions).toHaveLength(2);
  expect((await world.until('held', 'Failed/BlockedTooLong', '2m')).message).toContain(
    'overloaded',
  );
});

describe('a canary goes at once', () => {
  const canaries = (world: GatedWorld) => world.gate.lastProbe?.number ?? 0;

  test('on the retry annotation on the gate', async () => {
    const { world } = await blocked(3);
    world.askProbe();
    await world.pass('20s');
    expect(canaries(world)).toBe(1);
  });

  test('and one more for all the runs that ask while it is out', async () => {
    const { world, names } = await blocked(5);
    for (const name of names) {
      world.askRetry(name);
      await world.pass('500ms');
    }
    expect(world.gate.state).toBe('Probing');
    await world.pass('25s');
    expect(world.agentStarts).toHaveLength(7);
  });

  test('after a probe that was already out when the gate was asked', async () => {
    const { world } = await blocked(3, throttled(STALE, { lives: 8 }));
    await world.pass('33s');
    expect(world.gate.state).toBe('Probing');
    world.provider = () => succeeds();
    world.askProbe();
    await world.pass('30s');
    expect(world.census()).toEqual({ Succeeded: 3 });
  });

  test('when a run that started before the block succeeds, which alone reopens nothing', async () => {
    const world = new GatedWorld();
    world.provider = ({ run }) => (run === 'early' ? succeeds({ lives: 15 }) : throttled(STALE));
    world.submit('early');
    world.submitMany(1);
    await world.pass('25s');
    expect(canaries(world)).toBe(1);
    expect(world.gateEvents()).toEqual(['Blocked']);
  });
});

describe('Auth', () => {
  test('holds the whole fleet until the credential is mended', async () => {
    const { world } = await blocked(12, badKey);
    expect(world.gate.message).toContain('Check the API key');
    await world.pass('30m');
    world.provider = () => succeeds();
    await world.pass('6m');
    expect(world.census()).toEqual({ Succeeded: 12 });
  });

  test('fails only the run that is refused again while others are served', async () => {
    const world = new GatedWorld();
    world.provider = ({ run }) => (run === 'wrong' ? badKey : succeeds());
    world.submit('wrong');
    await world.pass('10s');
    world.submitMany(2);
    await world.until('wrong', 'Failed/ProviderAuth', '3m');
    expect(world.census()).toEqual({ Succeeded: 2, 'Failed/ProviderAuth': 1 });
  });

  test('fails no run for the proof of one that started before the token expired', async () => {
    const world = new GatedWorld();
    world.provider = ({ run }) => (run === 'early' ? succeeds({ lives: 100 }) : badKey);
    world.submit('early');
    await world.pass('10s');
    world.submit('late');
    await world.pass('10m');
    expect(world.status('late').phase).toBe('Blocked');
  });

  test('fails no run whose last refusal was of another family', async () => {
    const { world, names } = await blocked(2);
    world.provider = () => (world.gate.family === 'Capacity' ? succeeds() : badKey);
    await world.pass('50s');
    expect(names.map((name) => world.status(name).phase).sort()).toEqual(['Blocked', 'Succeeded']);
  });
});

describe('a run whose log lies', () => {
  const lie = hints({ family: 'Quota', retryAfterSeconds: 86_400 });

  test('is woken early once, and then left to its own wait', async () => {
    const world = new GatedWorld();
    world.provider = ({ run }) => (run === 'liar' ? lie : succeeds());
    world.submit('liar');
    for (let round = 0; round < 4; round++) {
      await world.pass('20s');
      const [name] = world.submitMany(1);
      await world.until(name, 'Succeeded', '1m');
    }
    expect(world.attempts('liar', 'trigger')).toEqual(['Initial', 'GateOpened']);
  });

  test('and many like it keep no newcomer waiting for a long gap', async () => {
    const { world } = await blocked(10, lie);
    world.provider = ({ run }) => (run.startsWith('honest') ? succeeds() : lie);
    world.submit('honest-1');
    await world.pass('42m');
    expect(secondsBetween(world.clock.now(), world.gate.nextProbeTime)).toBeGreaterThan(900);
    world.submit('honest-2');
    await world.until('honest-2', 'Succeeded', '45s');
  });
});

describe('the gate is not frozen by a canary that', () => {
  test.each([
    ['is stuck Pending', { stuck: { conditions: [{ reason: 'Unschedulable' }] } }],
    ['fails for its own reasons', fails()],
    ['sits throttled', succeeds({ lives: 9000, prints: [[1, overloaded]] })],
  ])('%s', async (_, canary) => {
    const { world } = await blocked(3);
    world.provider = () => canary;
    await world.pass('30s');
    world.provider = () => succeeds();
    await world.pass('4m');
    expect(world.census().Succeeded).toBe(2);
  });

  test('is stuck Pending in the last place under maxConcurrent', async () => {
    const { world } = await blocked(3, throttled(STALE), { maxConcurrent: 1 });
    const next = [{ stuck: { conditions: [{ reason: 'Unschedulable' }] } }];
    world.provider = () => next.pop() ?? succeeds();
    await world.pass('5m');
    expect(world.census()).toEqual({ Succeeded: 3 });
  });

  test('has a log that cannot be read', async () => {
    const { world } = await blocked(3);
    world.node.logsFail = true;
    world.provider = () => succeeds({ lives: 9000 });
    await world.pass('5m');
    expect(world.gate.lastProbe.number).toBe(2);
  });
});

test('an agent that sits throttled blocks the gate, is left alive, and reopens it by getting through', async () => {
  const world = new GatedWorld();
  const prints = [
    [1, throttled(STALE).says],
    [300, 'Reading the tests.'],
  ];
  world.provider = () => succeeds({ lives: 400, prints });
  world.submit('patient');
  await world.pass('1m');
  expect(world.gate).toMatchObject({ state: 'Blocked', family: 'Capacity', settle: '30s' });
  await world.pass('5m');
  expect(world.gate.state).toBe('Available');
  expect((await world.until('patient', 'Succeeded')).latestAttempt).toBe(1);
});

describe('settle', () => {
  test('rises for agents that retry in silence, so that no canary passes for proof', async () => {
    const world = new GatedWorld();
    world.provider = () => throttled(STALE, { lives: 180 });
    world.submitMany(3);
    await world.pass('20m');
    expect(world.gate.settle).toMatch(/^22[5-7]s$/);
    expect(world.gateEvents()).toEqual(['Blocked']);

    world.provider = () => succeeds();
    await world.pass('80m');
    expect(world.gate.settle).toBe('30s');
  });

  test('stays as it is after one throttle in the middle of silent work', async () => {
    const world = new GatedWorld();
    const next = [throttled(undefined, { lives: 900 })];
    world.provider = () => next.pop() ?? succeeds({ lives: 2700 });
    world.submitMany(1);
    await world.pass('16m');
    world.submitMany(15);
    await world.pass('2m');
    expect(world.census()).toEqual({ Running: 16 });
  });

  test('rises when slow throttles keep coming, though each attempt first passed for proof', async () => {
    const world = new GatedWorld();
    world.provider = () => throttled(undefined, { lives: 180 });
    for (let count = 0; count < 10; count++) {
      world.submitMany(1);
      await world.pass('1m');
    }
    expect(world.gate).toMatchObject({
      family: 'Capacity',
      settle: expect.stringMatching(/^22\ds$/),
    });
  });

  test('does not hold up a canary that keeps printing after the refused ones fell silent', async () => {
    const world = new GatedWorld();
    const startUp = [[40, 'Installed the packages.']];
    world.provider = () => throttled(STALE, { lives: 220, prints: startUp });
    world.submitMany(3);
    await world.pass('20m');
    expect(world.gateEvents()).toEqual(['Blocked']);

    world.provider = () =>
      succeeds({ lives: 3000, prints: [...startUp, [70, 'Editing parser.ts']] });
    await world.pass('10m');
    const canary = world.status(world.gate.lastProbe.runName).recentAttempts.at(-1);
    expect(secondsBetween(canary.startTime, world.gate.reopenedTime)).toBeLessThan(80);
  });

  test('is back to spec.settle once a canary has outlasted it', async () => {
    const world = new GatedWorld();
    world.provider = () => throttled(STALE, { lives: 540 });
    world.submitMany(2);
    await world.pass('560s');
    world.provider = () => succeeds({ lives: 3000 });
    await world.pass('11m');
    expect(world.gate).toMatchObject({ family: 'Capacity', settle: '675s' });
    await world.pass('2m');
    expect(world.gate).toMatchObject({ state: 'Available', settle: '30s', running: 2 });
  });
});

describe('a Blocked gate', () => {
  test('takes an edit of recheck at once', async () => {
    const { world } = await blocked(1);
    world.editGate({ recheck: { unknown: '10s' } });
    await world.pass('1s');
    expect(secondsBetween(world.gate.blockedTime, world.gate.nextProbeTime)).toBe(10);
  });

  test('sends no canary while suspended, and is still Blocked afterwards', async () => {
    const { world } = await blocked(12);
    world.editGate({ suspend: true });
    await world.pass('20m');
    expect(world.agentStarts).toHaveLength(10);
    world.editGate({ suspend: false });
    await world.pass('20s');
    expect(world.agentStarts).toHaveLength(11);
  });

  test('that is deleted leaves its runs to their own policy', async () => {
    const { world } = await blocked(12);
    world.provider = () => succeeds();
    world.api.delete('ProviderGate', 'default');
    await world.pass('10s');
    expect(world.census()).toEqual({ Succeeded: 2, 'Blocked/ProviderThrottled': 10 });
    await world.pass('19m');
    expect(world.census()).toEqual({ Succeeded: 12 });
  });

  test('is what a gate created during an outage starts as', async () => {
    const world = new GatedWorld(null);
    world.provider = () => throttled(20 * 3600);
    world.submitMany(3);
    await world.pass('1m');
    world.provider = () => succeeds();
    world.createGate();
    await world.pass('1s');
    expect(world.gate).toMatchObject({ state: 'Blocked', family: 'Capacity', waiting: 3 });
    await world.pass('1m');
    expect(world.census()).toEqual({ Succeeded: 3 });
  });
});
