// Budgets and concurrency groups count the pods that are really at work.
import { expect } from 'vitest';
import { claude } from '../reconcilers/world/claude.js';
import { aGate, aRun, behave, test, until } from './harness/index.js';

/** It reports a cost of $0.25. */
const WORKS = [claude.started, claude.served, claude.completed].map(behave.print).join('\n');

test.concurrent('a burst spends no more than its budget', async ({ ns, provider, agentrun }) => {
  const work = provider.pause();
  provider.answer = () => work.wait;
  await ns.apply(aGate('default', { budget: { costUSD: '1', per: 'Month' } }));
  for (let index = 0; index < 8; index++) await ns.apply(aRun(`run-${index}`, provider.agent()));

  const held = await ns.untilGate('default', ({ running, waiting }) => running + waiting === 8);
  expect(held).toMatchObject({ state: 'Available', running: 3, budgetLimit: 3 });
  expect((await agentrun('status')).stdout).toMatch(/To\s+keep\s+within\s+the\s+budget/);

  work.resume(WORKS);
  const spent = await ns.untilGate('default', ({ state }) => state === 'OverBudget');
  expect(spent).toMatchObject({
    waiting: 4,
    used: { costUSD: '1' },
    estimate: { costUSD: '0.25' },
  });
  expect(provider.starts).toHaveLength(4);
});

test.concurrent.for(['Background', 'Foreground'])(
  'a live run keeps its place in a group until its pod has ended: %s deletion',
  async (propagationPolicy, { ns, provider }) => {
    const concurrency = { group: 'nightly', limit: 1 };
    const work = provider.pause();
    provider.answer = ({ run }) => (run === 'deleted' ? work.wait : behave.succeed());
    // As the first process of its container, the shell ignores SIGTERM.
    const slowToEnd = provider.agent();
    slowToEnd.spec.terminationGracePeriodSeconds = 60;
    await ns.apply(aRun('deleted', slowToEnd, { concurrency }));
    await until('the agent to start', () => provider.starts.length === 1);
    await ns.apply(aRun('next', provider.agent(), { concurrency }));

    await ns.delete('AgentRun', 'deleted', { propagationPolicy });
    await ns.until('Pod', provider.starts[0].pod, ({ metadata }) => metadata.deletionTimestamp);
    // The scheduler has decided since the deletion, once a run that came after it has started.
    const other = { concurrency: { group: 'other', limit: 1 } };
    await ns.apply(aRun('outsider', provider.agent(), other));
    await until('the outsider to start', () => provider.startsOf('outsider').length === 1);
    expect(await ns.jobsOf('next')).toEqual([]);

    work.resume(behave.succeed());
    await ns.untilPhase('next', 'Succeeded');
  },
);
