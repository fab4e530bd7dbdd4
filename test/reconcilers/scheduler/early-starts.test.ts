// With no gate, a reset that is wrong must cost minutes, and one that is right only a few pods.
import { expect, test } from 'vitest';
import { GatedWorld } from '../provider-gate/gated-world.js';
import { claude } from '../world/claude.js';
import { hints, secondsBetween, succeeds, throttled } from '../world/index.js';

const TWENTY_HOURS = throttled(20 * 3600);

const withSecret = (name: string, key = 'api-key') => ({
  template: {
    spec: {
      containers: [
        {
          name: 'agent',
          image: 'agent:1',
          env: [{ name: 'KEY', valueFrom: { secretKeyRef: { name, key } } }],
        },
      ],
    },
  },
});

async function parked(runs: number, refusal = TWENTY_HOURS, spec = {}) {
  const world = new GatedWorld(null);
  world.provider = () => refusal;
  const names = world.submitMany(runs, spec);
  await world.pass('1m');
  return { world, names };
}

test('one run tries every 15 minutes, and its success wakes the rest within a minute', async () => {
  const { world, names } = await parked(30);
  await world.pass('40m');
  const canaries = world.agentStarts.slice(30);
  expect(canaries.map(({ run }) => world.attempts(run, 'trigger'))).toEqual([
    ['Initial', 'Canary'],
    ['Initial', 'Canary'],
  ]);
  expect(secondsBetween(world.clock.now(), world.status(names[29]).retryNotBefore)).toBeGreaterThan(
    19 * 3600,
  );

  world.provider = () => succeeds();
  await world.pass('330s');
  expect(world.census()).toEqual({ Succeeded: 30 });
  expect(world.attempts(names[29], 'trigger')).toEqual(['Initial', 'ProviderBack']);
});

test('no run is woken within the gap of its own last attempt', async () => {
  const { world } = await parked(2);
  await world.pass('9m');
  world.submit('late');
  await world.pass('1m');
  world.provider = () => succeeds();
  await world.pass('13m');
  expect(world.census()).toEqual({ Succeeded: 2, 'Blocked/ProviderThrottled': 1 });
  await world.until('late', 'Succeeded', '90s');
  expect(world.attempts('late', 'trigger')).toEqual(['Initial', 'ProviderBack']);
});

test('a canary that keeps working wakes the rest without having to finish', async () => {
  const { world } = await parked(5);
  world.provider = () => succeeds({ lives: 7200 });
  await world.pass('15m');
  expect(world.census()).toEqual({ Running: 5 });
});

test('a canary that retries in silence as long as its run did before wakes nobody', async () => {
  const { world } = await parked(5, throttled(20 * 3600, { lives: 180 }));
  await world.pass('25m');
  expect(world.agentStarts).toHaveLength(6);
});

test.each([
  ['a Quota every hour', hints({ family: 'Quota', retryAfterSeconds: 86_400 }), {}, 2],
  ['as retry.recheck says', TWENTY_HOURS, { retry: { recheck: { advertised: '40m' } } }, 3],
  ['no backoff', throttled(), { retry: { initialBackoff: '5h', maxBackoff: '5h' } }, 0],
])('it tries %s', async (_, refusal, spec, canaries) => {
  const { world } = await parked(4, refusal, spec);
  await world.pass('130m');
  expect(world.agentStarts).toHaveLength(4 + canaries);
});

test('a run is woken only by one with the same credential and the same family', async () => {
  const world = new GatedWorld(null);
  const quota = hints({ family: 'Quota', retryAfterSeconds: 86_400 });
  world.provider = ({ run, attempt }) =>
    run === 'quota' ? quota : attempt > 1 && run.startsWith('mended') ? succeeds() : TWENTY_HOURS;
  for (const name of ['mended-1', 'mended-2', 'quota']) world.submit(name, withSecret('a'));
  for (const name of ['key-1', 'key-2']) world.submit(name, withSecret('a', 'other-key'));
  for (const name of ['secret-1', 'secret-2']) world.submit(name, withSecret('b'));
  await world.pass('20m');
  const again = world.agentStarts.slice(7).map(({ run }) => run);
  expect(again.sort()).toEqual(['key-1', 'mended-1', 'mended-2', 'secret-1']);
});

test('a namespace with many credentials sends five canaries a minute', async () => {
  const world = new GatedWorld(null);
  world.provider = () => TWENTY_HOURS;
  for (let index = 0; index < 12; index++) world.submit(`run-${index}`, withSecret(`key-${index}`));
  await world.pass('15m50s');
  expect(world.agentStarts).toHaveLength(12 + 5);
  await world.pass('2m');
  expect(world.agentStarts).toHaveLength(12 + 12);
});

test('canaries use up neither maxAttempts nor maxBlocked of a run that an honest wait would save', async () => {
  const back = 4 * 3600;
  const retry = { maxAttempts: 2, maxBlocked: '5h' };
  const { world, names } = await parked(1, throttled(back), { retry });
  await world.pass('3h');
  world.provider = () => succeeds();
  await world.until(names[0], 'Succeeded', '16m');
});

test.each([
  ['no gate', null],
  ['a gate', {}],
])('with %s, early starts that lose their work never use up maxInterruptions', async (_, gate) => {
  const world = new GatedWorld(gate);
  const back = world.clock.now() + 6 * 3600_000;
  const cutOff = () =>
    hints(
      { family: 'Capacity', retryAfterSeconds: secondsBetween(world.clock.now(), back) },
      { lives: 700, prints: [0, 650].map((time) => [time, claude.callsTool]) },
    );
  world.provider = () => (world.clock.now() < back ? cutOff() : succeeds());
  const names = world.submitMany(3);
  await world.pass('5h');
  expect(names.map((name) => world.status(name).spent.interruptions)).toEqual([5, 5, 5]);
  expect(world.status(names[0]).message).toContain('it will not risk an early start');
  await world.pass('90m');
  expect(world.census()).toEqual({ Succeeded: 3 });
});

test('a run whose concurrency group is full lets another be the canary', async () => {
  const concurrency = { group: 'nightly', limit: 1 };
  const world = new GatedWorld(null);
  world.provider = ({ run }) => (run === 'long' ? succeeds({ lives: 9000 }) : TWENTY_HOURS);
  world.submit('grouped', { concurrency });
  await world.pass('10s');
  world.submit('long', { concurrency });
  world.submit('free');
  await world.pass('1m');
  world.provider = () => succeeds();
  await world.until('free', 'Succeeded', '16m');
});

test('a suspended run is never the canary', async () => {
  const { world, names } = await parked(1);
  world.edit(names[0], { suspend: true });
  await world.pass('1h');
  expect(world.agentStarts).toHaveLength(1);
});
