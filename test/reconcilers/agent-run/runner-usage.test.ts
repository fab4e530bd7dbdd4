import { expect, test } from 'vitest';
import { usageOfRun } from '../../../src/policy/usage.js';
import { throttled, World } from '../world/index.js';
import { AGENT, completes, ends, isRefused, TASK, used } from '../world/runner.js';

const total = (inputTokens: number, more = {}) => ({
  inputTokens,
  costUSD: `${inputTokens / 100}`,
  ...more,
});
const podName = (world: World) => world.objects('Pod', 'a').at(-1).metadata.name;
const gateUsed = (world: World) => world.api.get('ProviderGate', 'default').status.used;
const working = (sum: object) => completes({ lives: 600, prints: [[2, used(sum)]] });

function started(...script) {
  const world = new World();
  const spec = { budget: { tokens: 1_000_000, per: 'Month' } };
  world.api.create('ProviderGate', { metadata: { name: 'default' }, spec });
  world.submit('a', TASK, ...script);
  return world;
}

async function finalUsage(world: World, state = 'Succeeded') {
  await world.until('a', state);
  await world.pass('1m');
  expect(usageOfRun(world.status('a'))).toEqual(world.status('a').usage);
  expect(gateUsed(world).tokens).toBe(world.status('a').usage.inputTokens);
  return world.status('a').usage;
}

test('each attempt is charged what the ledger grew by', async () => {
  const world = started(
    isRefused('Capacity', { served: true, total: total(100) }),
    isRefused('Capacity', { total: total(100) }),
    completes({ total: total(250) }),
  );
  expect(await finalUsage(world)).toEqual(total(250));
  expect(world.attempts('a', 'usage')).toEqual([total(100), undefined, total(150)]);
});

test.each(['deletePod', 'losePod'])(
  'after %s the next total makes the figure whole',
  async (harm) => {
    const world = started(working(total(40)), completes({ served: false, total: total(100) }));
    await world.pass('30s');
    world.node[harm](podName(world));
    expect((await world.until('a', 'Pending/BackingOff')).usage.partial).toBe(true);
    expect(await finalUsage(world)).toEqual(total(100));
  },
);

test("the ledger's own gap stays", async () => {
  const sum = total(100, { partial: true, partialIn: 'Cost' });
  expect(await finalUsage(started(completes({ total: sum })))).toEqual(sum);
});

test('a cancelled attempt is counted', async () => {
  const world = started(working(total(40)));
  await world.pass('30s');
  world.edit('a', { cancel: true });
  expect(await finalUsage(world, 'Failed/Cancelled')).toEqual(total(40, { partial: true }));
});

test.each([
  ['a new ledger is added to the old', { total: total(30), ledger: 'two' }, 130],
  ['a ledger that fell back is not counted again', { total: total(90) }, 100],
])('%s', async (_, second, sum) => {
  const world = started(ends('Silent', { total: total(100) }), completes(second));
  expect(await finalUsage(world)).toEqual(total(sum));
});

test('what a template used before the runner is kept, with its gap', async () => {
  const world = new World();
  const result = {
    type: 'result',
    subtype: 'success',
    is_error: true,
    session_id: 's',
    result: 'API Error: 529 Overloaded',
    usage: { input_tokens: 7 },
  };
  world.profile('p');
  world.submit(
    'a',
    { profileName: 'p', prompt: 'Fix it' },
    throttled(undefined, { says: JSON.stringify(result) }),
    completes({ total: total(100) }),
  );
  const before = await world.until('a', 'Blocked/ProviderThrottled');
  world.profile('p', { template: null, agent: AGENT });
  const { usage } = await world.until('a', 'Succeeded');
  expect(usage).toMatchObject({ inputTokens: 107, costUSD: '1', partial: true });
  expect(JSON.parse(world.starts('a')[1].env.AGENTRUN_PLAN).earlier.usage).toEqual(before.usage);
});
