import { describe, expect, test } from 'vitest';
import { hints } from '../world/index.js';
import { AGENTS, atOneDollar, spends, withBudget } from './spenders.js';

describe('a run that is held', () => {
  test('says why, as its gate does until it holds none', async () => {
    const { world, submit } = atOneDollar({ costUSD: '5' });
    const last = submit(4).at(-1);
    await world.pass('20s');
    expect(world.gate('first')).toMatchObject({
      state: 'Available',
      budgetLimit: 3,
      message: expect.stringMatching(/does not know yet what an attempt spends.*at most 3/),
    });
    expect(world.status(last).message).toContain('as its budget is likely to cover');
    const queued = 'agentrun_pending_runs{namespace="agents",reason="Queued"}';
    expect(await world.controller.metric(queued)).toBe(1);

    await world.pass('1m');
    expect(world.gate('first').message).toBe('The gate is open.');
    expect(world.gate('first')).not.toHaveProperty('budgetLimit');
    submit(2);
    await world.pass('5s');
    expect(world.gate('first').message).toMatch(/up to \$1\.00.*at most 2/);
  });

  test('costs no write as the attempts ahead of it come and go', async () => {
    const { world, submit } = atOneDollar({ costUSD: '20' });
    submit(20);
    world.submit('last', { profileName: 'first', priority: -1 });
    await world.pass('4m');
    expect(world.node.starts.length).toBeGreaterThan(10);
    const writes = world.api.history.filter(({ object }) => object.metadata.name === 'last');
    expect(writes.map(({ type }) => type)).toEqual(['ADDED', 'MODIFIED']);
  });

  test('takes its fallback only once the budget is really spent', async () => {
    const { world } = atOneDollar({ costUSD: '5' });
    for (let index = 0; index < 12; index++) world.submitUrgent(`run-${index}`, '0s');
    await world.pass('90s');
    expect(world.startsOn('second')).toEqual([]);
    await world.pass('2m');
    expect([world.startsOn('first').length, world.startsOn('second').length]).toEqual([5, 7]);
  });

  test("does not give up, even in a fallback's queue during an outage", async () => {
    const { world } = withBudget({ costUSD: '1000' });
    world.editGate('second', { budget: { costUSD: '8', per: 'Month' } });
    world.answers.first = () => hints({ family: 'Quota' });
    world.answers.second = () => spends(1, 1800);
    for (const name of ['a', 'b', 'c']) world.submit(name, { profileName: 'second' });
    await world.pass('5s');
    world.submitUrgent('urgent', '0s', { retry: { maxBlocked: '5m' } });
    world.submit('plain', { profileName: 'second', retry: { maxBlocked: '5m' } });
    await world.pass('70m');
    expect([world.state('urgent'), world.state('plain')]).toEqual(['Succeeded', 'Succeeded']);
  });
});

test.each(AGENTS)(
  'a gate says that it does not know what a deleted run spent: %s',
  async (_, prepare, spec) => {
    const { world, submit } = atOneDollar({ costUSD: '5' });
    prepare(world);
    const [name] = submit(1, spec);
    await world.pass('20s');
    world.api.delete('AgentRun', name);
    await world.pass('1m');
    expect(world.gate('first')).toMatchObject({
      used: { attemptsWithoutCost: 1 },
      message: expect.stringContaining('the real cost may be higher'),
    });
  },
);
