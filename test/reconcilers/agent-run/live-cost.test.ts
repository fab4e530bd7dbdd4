import { describe, expect, it } from 'vitest';
import { secondsBetween, World } from '../world/index.js';
import { AGENT, completes, event, RETRYING, SAID } from '../world/runner.js';

const HOURS = 3600;
const RUN = { profileName: 'claude', prompt: 'Fix it' };

/** Its attempts may last a day. `gate` is the default gate's spec. */
function worldWith(gate?: object) {
  const world = new World();
  if (gate) world.api.create('ProviderGate', { metadata: { name: 'default' }, spec: gate });
  const template = { spec: { activeDeadlineSeconds: 24 * HOURS } };
  const stops = { stopThrottledAfter: '10m', stopSilentAfter: '30m', stopFinishedAfter: '5m' };
  world.profile('claude', { agent: AGENT, template, ...stops });
  return world;
}

const works = (prints) => completes({ served: false, lives: 10 * HOURS, prints });

async function callsIn(world: World, duration: string) {
  const { calls } = world.controller;
  const before = calls.length;
  await world.pass(duration);
  return calls.slice(before).map(({ verb, kind }) => `${verb} ${kind}`);
}

describe.each([
  ['with no gate', undefined],
  ['behind a gate', {}],
  ['behind a gate with a budget', { budget: { per: 'Month', costUSD: '1000' } }],
])('served runs under the runner, %s,', (_, gate) => {
  async function served() {
    const world = worldWith(gate);
    const names = ['a', 'b', 'c', 'd', 'e'];
    for (const name of names) world.submit(name, RUN, works([[2, SAID]]));
    await world.pass('1m');
    for (const name of names) expect(world.attempts(name, 'servedTime')[0]).toBeDefined();
    return world;
  }

  it('cause no API call for hours', async () => {
    const world = await served();
    expect(await callsIn(world, '3h')).toEqual([]);
    expect(world.node.live.size).toBe(5);
  });

  it('cause none after a restart, which only fills the caches', async () => {
    const world = await served();
    world.restart();
    const caches = ['AgentProfile', 'AgentRun', 'Job', 'Pod', 'ProviderGate'];
    expect((await callsIn(world, '1h')).sort()).toEqual(caches.map((kind) => `list ${kind}`));
  });

  it('cause none when every object comes down its watch again', async () => {
    const world = await served();
    for (const kind of ['AgentProfile', 'AgentRun', 'Job', 'Pod', 'ProviderGate']) {
      for (const object of world.api.list(kind)) world.api.put(object);
    }
    expect(await callsIn(world, '1h')).toEqual([]);
  });
});

describe('a run behind a gate that is not served yet', () => {
  const setup = event('step', { step: 'Setup', detail: 'npm ci' });

  /** Forty others are at work behind its gate. */
  async function crowdedWorld() {
    const world = worldWith({});
    for (let index = 0; index < 40; index++)
      world.submit(`other-${index}`, RUN, works([[1, SAID]]));
    await world.pass('1m');
    return world;
  }

  /** How many seconds pass between the model's first answer and the controller's record of it. */
  async function delayOfNews(world: World, prints) {
    world.submit('run', RUN, works(prints));
    await world.pass('30m');
    const [{ servedTime, proofTime }] = world.status('run').recentAttempts;
    return secondsBetween(servedTime, proofTime);
  }

  it('causes no API call while its pod clones', async () => {
    const world = worldWith({});
    const running = { startedAt: new Date(world.clock.now()).toISOString() };
    const stuck = { initContainerStatuses: [{ name: 'clone', state: { running } }] };
    world.submit('run', RUN, { stuck });
    await world.pass('5s');
    expect(await callsIn(world, '10m')).toEqual([]);
    expect(world.state('run')).toBe('Pending/Starting');
  });

  it('has its log read less and less often during setup in a crowd, down to twice a minute', async () => {
    const world = await crowdedWorld();
    world.submit('run', RUN, works([[1, setup]]));
    const reads = async (duration) =>
      (await callsIn(world, duration)).filter((call) => call === 'log Pod').length;
    expect(await reads('4m')).toBeLessThan(30);
    expect(await reads('5m')).toBe(10);
  });

  it.each([
    [10, 5],
    [60, 8],
    [600, 30],
  ])(
    'is known to be served soon after a setup of %i s: within 5 s, or %i s in a crowd',
    async (seconds, limit) => {
      const prints = [
        [1, setup],
        [seconds, SAID],
      ];
      expect(await delayOfNews(worldWith({}), prints)).toBeLessThanOrEqual(5);
      expect(await delayOfNews(await crowdedWorld(), prints)).toBeLessThanOrEqual(limit);
    },
  );

  it.each([300, 310, 320])('is followed closely while it retries, here for %i s', async (end) => {
    const prints = [
      [1, RETRYING],
      [end, SAID],
    ];
    expect(await delayOfNews(await crowdedWorld(), prints)).toBeLessThanOrEqual(5);
  });
});
