import { describe, expect, test } from 'vitest';
import { periodAt } from '../../../src/policy/period.js';
import { hints } from '../world/index.js';
import { spends, withBudget } from './spenders.js';
import { ProvidersWorld } from './two-providers.js';

test.each([
  ['dollars', { costUSD: '1' }],
  ['tokens', { tokens: 2500 }],
  ['the nearer of both', { costUSD: '100', tokens: 2500 }],
])('a gate that has spent its %s admits nothing until the budget is raised', async (_, budget) => {
  const { world, submit } = withBudget(budget, { maxConcurrent: 1 });
  const names = submit(5);
  await world.pass('5m');
  expect(world.gate('first')).toMatchObject({
    state: 'OverBudget',
    waiting: 2,
    used: { costUSD: '1.2', tokens: 3000 },
  });
  expect(world.status(names[4])).toMatchObject({
    reason: 'Queued',
    message: expect.stringContaining('budget'),
  });
  expect(world.events('first').map(({ reason }) => reason)).toEqual(['OverBudget']);
  expect(await world.controller.metric('agentrun_gate_budget_used_ratio')).toBeCloseTo(1.2);

  world.editGate('first', { budget: { costUSD: '100', tokens: 100_000 } });
  await world.until(names[4], 'Succeeded', '1m');
});

test('it admits again when the period ends, and counts from nothing', async () => {
  const { world, submit } = withBudget({ costUSD: '0.4', per: 'Hour' }, { maxConcurrent: 1 });
  const [, second] = submit(2);
  const { end } = periodAt('Hour', world.clock.now());
  await world.until(second, 'Succeeded', '2h');
  await world.pass('1s');
  expect(world.starts(second)[0].time - end).toBeGreaterThanOrEqual(0);
  expect(world.starts(second)[0].time - end).toBeLessThan(3000);
  expect(world.gate('first').used).toMatchObject({
    periodStartTime: new Date(end).toISOString(),
    costUSD: '0.4',
  });
});

test('live attempts finish, so they are the whole overshoot', async () => {
  const { world, submit } = withBudget({ costUSD: '0.5' }, { maxConcurrent: 3 });
  world.answers.first = ({ run }) => spends(0.4, 10 + 10 * Number(run.slice(-1)));
  submit(9);
  await world.pass('10m');
  expect(world.gate('first').used.costUSD).toBe('1.2');
});

test('a run whose first choice is over budget takes its fallback', async () => {
  const { world } = withBudget({ costUSD: '0', per: 'Month' });
  world.submitUrgent('review');
  await world.until('review', 'Succeeded', '10s');
  expect(world.profilesOf('review')).toEqual(['second']);
});

test('a blocked gate that is over budget sends no canary', async () => {
  const { world, submit } = withBudget({ costUSD: '5' });
  world.answers.first = () => hints({ family: 'Quota' });
  submit(1);
  await world.pass('10s');
  world.editGate('first', { budget: { costUSD: '0' } });
  await world.pass('1h');
  expect(world.node.starts).toHaveLength(1);
});

test.each([
  ['over budget', { budget: { costUSD: '0' } }, { budget: { costUSD: '10' } }],
  ['suspended', { suspend: true }, { suspend: false }],
])(
  'no run gives up behind a blocked gate that is %s, since the outage may be over',
  async (_, close, open) => {
    const { world } = withBudget({ costUSD: '10' });
    const spec = { profileName: 'first', retry: { maxBlocked: '2h' } };
    world.answers.first = ({ run }) =>
      hints({ family: 'Quota', retryAfterSeconds: run === 'held' ? 3600 : 5 * 3600 });
    world.submit('held', spec);
    world.submit('parked', spec);
    await world.pass('10s');
    world.editGate('first', close);
    world.answers.first = () => spends(0.4);
    world.submit('new', spec);
    await world.pass('3h');
    world.editGate('first', open);
    await world.pass('2m');
    for (const name of ['held', 'parked', 'new']) expect(world.state(name)).toBe('Succeeded');
  },
);

test('a gate that is created again holds up the TTL of no earlier run', async () => {
  const world = new ProvidersWorld();
  world.submit('review', { profileName: 'first', ttlSecondsAfterFinished: 60 });
  await world.pass('20s');
  world.api.delete('ProviderGate', 'first');
  world.api.create('ProviderGate', {
    metadata: { name: 'first' },
    spec: { budget: { costUSD: '5' } },
  });
  await world.pass('1m');
  expect(world.status('review')).toBeUndefined();
});

test('a budget in dollars says so when agents report no cost', async () => {
  const { world, submit } = withBudget({ costUSD: '5' });
  const enforced = () =>
    world.gate('first').conditions.find(({ type }) => type === 'BudgetEnforced');
  await world.pass('1s');
  expect(enforced().status).toBe('True');
  world.answers.first = () => spends(undefined);
  submit(2);
  await world.pass('20s');
  expect(enforced()).toMatchObject({
    status: 'False',
    message: expect.stringContaining('2 attempts'),
  });
  expect(world.gate('first').used).not.toHaveProperty('costUSD');
});

describe('each attempt is counted exactly once', () => {
  const expectThree = (world: ProvidersWorld) =>
    expect(world.gate('first').used).toMatchObject({ costUSD: '1.2', tokens: 3000 });

  test('when its run is deleted as soon as it has finished', async () => {
    const { world, submit } = withBudget({ costUSD: '50' });
    submit(2, { ttlSecondsAfterFinished: 0 });
    world.submit('by-hand', { profileName: 'first' });
    world.api.listeners.add(({ type, object }) => {
      if (type === 'MODIFIED' && object.metadata.name === 'by-hand' && object.status.finishTime) {
        world.clock.after(1, () => world.api.delete('AgentRun', 'by-hand'));
      }
    });
    await world.pass('1m');
    expect(world.api.list('AgentRun')).toEqual([]);
    expectThree(world);
  });

  test.each(['before', 'after'])('when the controller dies %s any one write', async (moment) => {
    for (let fatal = 1, died = true; died; fatal++) {
      let writes = 0;
      const meddle = ({ verb }, at, process) => {
        if (verb === 'status' && at === moment && ++writes === fatal) process.kill();
      };
      const { world, submit } = withBudget({ costUSD: '50' }, {}, { meddle });
      submit(3, { ttlSecondsAfterFinished: 0 });
      await world.pass('20s');
      died = !world.controller.alive;
      world.restart();
      await world.pass('30s');
      expectThree(world);
      expect(world.api.list('AgentRun')).toEqual([]);
      world.controller.kill();
    }
  });

  test.each([5, 700, 20_000])('with a rival whose runs are %d ms behind', async (lag) => {
    const { world, submit } = withBudget({ costUSD: '50' }, { maxConcurrent: 1 });
    world.start({ lag: (kind) => (kind === 'AgentRun' ? lag : 2) });
    submit(3, { ttlSecondsAfterFinished: 0 });
    await world.pass('5m');
    expectThree(world);
  });
});

test.each([
  ['Hour', '2026-12-31T04:00:00Z', '2026-12-31T05:00:00Z'],
  ['Day', '2026-12-31T00:00:00Z', '2027-01-01T00:00:00Z'],
  ['Week', '2026-12-28T00:00:00Z', '2027-01-04T00:00:00Z'],
  ['Month', '2026-12-01T00:00:00Z', '2027-01-01T00:00:00Z'],
] as const)('the %s is that of the calendar in UTC', (per, start, end) => {
  const period = { start: Date.parse(start), end: Date.parse(end) };
  for (const now of [period.start, Date.parse('2026-12-31T04:30:00Z'), period.end - 1]) {
    expect(periodAt(per, now)).toEqual(period);
  }
});

test('a gate says so when an attempt reported only part of what it used', async () => {
  const { world, submit } = withBudget({ costUSD: '50' });
  // With no start of its stream, the log has lost its beginning.
  world.answers.first = () => ({ ...spends(1), prints: spends(1).prints.slice(1) });
  submit(1);
  await world.pass('1m');
  const { used, message } = world.gate('first');
  expect(used).toMatchObject({ costUSD: '1', attemptsWithoutCost: 1, attemptsWithoutTokens: 1 });
  expect(message).toContain('the real cost may be higher');
});
