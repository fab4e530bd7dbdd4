import { describe, expect, test } from 'vitest';
import { badKey } from '../provider-gate/gated-world.js';
import { fails, hints, secondsBetween, succeeds, TEMPLATE, throttled } from '../world/index.js';
import { ProvidersWorld } from './two-providers.js';

const QUOTA = hints({ family: 'Quota', retryAfterSeconds: 5 * 3600 });

describe('a fallback takes over', () => {
  test.each([
    ['a rate limit', hints({ family: 'RateLimit' })],
    ['an overload', throttled()],
    ['a used-up quota', QUOTA],
    ['a refused key', badKey],
    ['an empty account', hints({ family: 'Billing' })],
  ])('from a provider with %s', async (_, refusal) => {
    const world = new ProvidersWorld();
    world.answers.first = () => refusal;
    world.submitUrgent('review', '0s');
    await world.until('review', 'Succeeded', '3m');
    expect(world.profilesOf('review').at(-1)).toBe('second');
  });

  test.each([
    ['quota', QUOTA],
    ['credit', hints({ family: 'Billing' })],
  ])('when the %s runs out just as another run has been served', async (_, refusal) => {
    const world = new ProvidersWorld();
    world.answers.first = ({ run }) => (run === 'lucky' ? succeeds() : { ...refusal, lives: 20 });
    world.submitUrgent('review');
    await world.pass('1s');
    world.submitUrgent('lucky');
    await world.until('review', 'Succeeded', '7m');
    expect(world.profilesOf('review').at(-1)).toBe('second');
  });

  test('and the finished run names the gate that served it, though the first has reopened', async () => {
    const world = new ProvidersWorld();
    world.answers.first = ({ run }) => (run === 'review' ? QUOTA : succeeds());
    world.answers.second = () => succeeds({ lives: 300 });
    world.submitUrgent('review', '0s');
    await world.pass('10s');
    world.submit('other', { profileName: 'first' });
    expect((await world.until('review', 'Succeeded')).gateName).toBe('second');
  });

  test('and says so once, in an event and in a counter', async () => {
    const world = new ProvidersWorld();
    world.answers.first = () => QUOTA;
    world.answers.second = ({ attempt }) => (attempt === 2 ? fails() : succeeds());
    world.submitUrgent('review', '0s', { retry: { maxFailures: 1, initialBackoff: '1s' } });
    await world.until('review', 'Succeeded', '1m');
    expect(world.profilesOf('review')).toEqual(['first', 'second', 'second']);
    expect(world.attempts('review', 'trigger')).toEqual(['Initial', 'Switched', 'Scheduled']);
    expect(world.events('review').filter(({ reason }) => reason === 'FellBack')).toHaveLength(1);
    const series = 'agentrun_fallbacks_total{namespace="agents",from="first",to="second"}';
    expect(await world.controller.metric(series)).toBe(1);
  });

  test('when the outage has lasted `after`, however often the first choice is retried', async () => {
    const world = new ProvidersWorld();
    world.answers.first = () => throttled(20);
    world.submitUrgent('review', '10m');
    await world.until('review', 'Succeeded', '12m');
    const waited = secondsBetween(
      world.gate('first').blockedTime,
      world.startsOn('second')[0].time,
    );
    expect(waited).toBeGreaterThanOrEqual(600);
    expect(waited).toBeLessThan(615);
  });

  test.each([
    ['at once if a believed reset is further off than `after`', 3600, ['first', 'second']],
    ['not at all if it is nearer', 20, ['first', 'first']],
  ])('%s', async (_, reset, profiles) => {
    const world = new ProvidersWorld();
    world.answers.first = ({ attempt }) => (attempt === 1 ? throttled(reset) : succeeds());
    world.submitUrgent('review');
    await world.until('review', 'Succeeded', '1m');
    expect(world.profilesOf('review')).toEqual(profiles);
  });

  test('in order, each after its own time', async () => {
    const world = new ProvidersWorld({ first: {}, second: {}, third: {} });
    world.answers.first = world.answers.second = () => throttled(449_933);
    const fallbacks = [
      { profileName: 'second', after: '0s' },
      { profileName: 'third', after: '30m' },
    ];
    world.submit('review', { profileName: 'first', fallbacks });
    const { depBlockedEpisode } = await world.until('review', 'Blocked/ProviderThrottled');
    await world.pass('29m');
    expect(world.startsOn('third')).toEqual([]);
    const done = await world.until('review', 'Succeeded', '2m');
    expect(done.depBlockedEpisode).toMatchObject({
      startTime: depBlockedEpisode.startTime,
      outcome: 'Recovered',
    });
  });
});

describe('nothing falls back for', () => {
  test.each([
    ['an ordinary failure', fails(), 'Failed/AgentFailed'],
    ['a rejected request', hints({ family: 'Rejected' }), 'Failed/RequestRejected'],
    [
      "another service's limit",
      fails('gh: API rate limit exceeded for user ID 1. (HTTP 403)'),
      'Blocked/ProviderThrottled',
    ],
  ])('%s', async (_, ending, state) => {
    const world = new ProvidersWorld();
    world.answers.first = () => ending;
    world.submitUrgent('review', '0s', { retry: { maxFailures: 1 } });
    await world.pass('20m');
    expect([world.state('review'), world.startsOn('second')]).toEqual([state, []]);
  });

  test('a block that nobody has tested since its reset, if the provider is back', async () => {
    const world = new ProvidersWorld();
    world.answers.first = () => QUOTA;
    world.submitUrgent('last-night');
    await world.until('last-night', 'Succeeded');
    world.answers.first = () => succeeds({ lives: 60 });
    await world.pass('20h');
    expect(world.gate('first').state).toBe('Blocked');

    for (const name of ['a', 'b', 'c']) world.submitUrgent(name);
    await world.until('c', 'Succeeded', '3m');
    expect(world.startsOn('second').map(({ run }) => run)).toEqual(['last-night']);
  });

  test('a queue', async () => {
    const world = new ProvidersWorld({ first: { maxConcurrent: 1 }, second: {} });
    world.answers.first = () => succeeds({ lives: 600 });
    for (const name of ['one', 'two']) world.submitUrgent(name, '0s');
    await world.until('two', 'Succeeded');
    expect(world.startsOn('second')).toEqual([]);
  });

  test('a suspended gate, even one that is blocked', async () => {
    const world = new ProvidersWorld();
    world.answers.first = () => QUOTA;
    world.submit('cheap', { profileName: 'first' });
    await world.until('cheap', 'Blocked/ProviderThrottled');
    world.editGate('first', { suspend: true });
    await world.pass('1s');
    world.submitUrgent('review', '0s');
    await world.pass('1h');
    expect(world.startsOn('second')).toEqual([]);
  });

  test("one model's limit, which only its own run meets", async () => {
    const world = new ProvidersWorld();
    world.answers.first = ({ run }) => (run === 'big-model' ? QUOTA : succeeds());
    world.submit('big-model', { profileName: 'first' });
    for (let index = 0; index < 6; index++) {
      await world.pass('20m');
      world.submitUrgent(`review-${index}`, '0s');
    }
    await world.until('review-5', 'Succeeded', '1m');
    expect(world.startsOn('second')).toEqual([]);
  });
});

describe('work returns to the first choice', () => {
  test('though no run ever waits for it, and a refused canary goes on to its fallback at once', async () => {
    const world = new ProvidersWorld();
    world.answers.first = () => throttled(449_933);
    const names = Array.from({ length: 60 }, (_, index) => `run-${index}`);
    for (const [index, name] of names.entries()) {
      if (index === 40) delete world.answers.first;
      world.submitUrgent(name, '0s');
      await world.until(name, 'Succeeded', '20s');
      await world.pass('25s');
    }
    expect(
      world.startsOn('first').filter(({ run }) => names.indexOf(run) < 40).length,
    ).toBeLessThan(10);
    expect(names.slice(52).map((name) => world.profilesOf(name))).toEqual(Array(8).fill(['first']));
  });

  test('from a fallback whose pod cannot start', async () => {
    const world = new ProvidersWorld();
    const waiting = { reason: 'CreateContainerConfigError', message: 'secret "openai" not found' };
    world.answers.first = () => QUOTA;
    world.answers.second = () => ({
      stuck: { phase: 'Pending', containerStatuses: [{ name: 'agent', state: { waiting } }] },
    });
    world.submitUrgent('review', '0s');
    await world.until('review', 'Pending/PodStuck');
    world.answers.first = () => succeeds();
    world.submit('newcomer', { profileName: 'first' });
    await world.until('review', 'Succeeded', '5m');
    expect(world.profilesOf('review')).toEqual(['first', 'second', 'first']);
  });

  test('by a probe pod, while the live attempt stays where it is', async () => {
    const world = new ProvidersWorld({ first: { probe: { template: TEMPLATE } }, second: {} });
    world.answers.first = () => QUOTA;
    world.answers.second = () => succeeds({ lives: 600 });
    world.submitUrgent('review', '0s');
    await world.pass('2m');
    expect([world.gate('first').state, world.state('review')]).toEqual(['Available', 'Running']);
    expect(world.status('review').gateName).toBe('second');
    await world.until('review', 'Succeeded');
    expect(world.profilesOf('review')).toEqual(['first', 'second']);
  });
});

describe('with both providers down', () => {
  test.each(['first', 'second'])(
    'only probes go, and the runs take %s when it returns',
    async (back) => {
      const world = new ProvidersWorld();
      world.answers.first = world.answers.second = () => QUOTA;
      const names = ['a', 'b', 'c', 'd'];
      for (const name of names) world.submitUrgent(name, '0s');
      await world.pass('20s');
      const known = world.node.starts.length;
      await world.pass('50m');
      const probes = world.gate('first').lastProbe.number + world.gate('second').lastProbe.number;
      expect(world.node.starts).toHaveLength(known + probes);

      delete world.answers[back];
      await world.pass('12m');
      expect(names.map((name) => [world.state(name), world.profilesOf(name).at(-1)])).toEqual(
        Array(4).fill(['Succeeded', back]),
      );
    },
  );

  test('one maxBlocked spans the switch', async () => {
    const world = new ProvidersWorld();
    world.answers.first = world.answers.second = () => throttled(449_933);
    world.submitUrgent('review', '10m', { retry: { maxBlocked: '15m' } });
    const { depBlockedEpisode, finishTime } = await world.until('review', 'Failed/BlockedTooLong');
    expect(world.startsOn('second')).not.toEqual([]);
    expect(secondsBetween(depBlockedEpisode.startTime, finishTime)).toBeLessThan(910);
  });
});

test("a queue at the fallback's gate is left alone while others are served", async () => {
  const world = new ProvidersWorld({ first: {}, second: { maxConcurrent: 1 } });
  world.answers.first = () => QUOTA;
  const names = Array.from({ length: 12 }, (_, index) => `run-${index}`);
  const reconcilesOfTwoRuns = async () => {
    const reconciles = () =>
      world.controller.metric('controller_runtime_reconcile_total{controller="agentrun"');
    const [before, starts] = [await reconciles(), world.node.starts.length];
    while (world.node.starts.length < starts + 2) await world.pass('1s');
    return (await reconciles()) - before;
  };
  for (const name of names) world.submitUrgent(name, '0s');
  await world.pass('10s');
  const rounds = [];
  while (rounds.length < 5) rounds.push(await reconcilesOfTwoRuns());
  // The queue is six runs shorter in the last round.
  expect(rounds[1] - rounds[4]).toBeLessThan(5);
});

describe('each choice needs a gate of its own', () => {
  test.each([
    ['first', 'the profile "first" and the profile "second" both use the gate "first"'],
    ['', 'the profile "second" has no gate'],
  ])(
    'so a fallback with the gate "%s" is invalid, until its profile is mended',
    async (gateName, fault) => {
      const world = new ProvidersWorld();
      world.profile('second', { gateName });
      world.submitUrgent('review');
      expect((await world.until('review', 'Failed/InvalidSpec')).message).toContain(fault);
      world.profile('second', { gateName: 'second' });
      await world.until('review', 'Succeeded', '10s');
    },
  );

  test('and a profile of its own, even if the run gives the first choice another gate', async () => {
    const world = new ProvidersWorld();
    world.submitUrgent('review', '0s', { profileName: 'second', gateName: 'first' });
    const { message } = await world.until('review', 'Failed/InvalidSpec');
    expect(message).toContain('the profile "second" is named twice');
  });

  test('and a missing one shows before any outage', async () => {
    const world = new ProvidersWorld({ first: {} });
    world.profile('second', { gateName: 'second' });
    world.submitUrgent('review');
    expect((await world.until('review', 'Pending/GateNotFound')).message).toContain('"second"');
    world.api.create('ProviderGate', { metadata: { name: 'second' }, spec: {} });
    await world.until('review', 'Succeeded', '10s');
  });
});
