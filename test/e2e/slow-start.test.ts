import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect } from 'vitest';
import { test } from './harness/staged.js';

test('a gate waits for a canary whose setup outlasts recheck.unknown', async ({ ns, stage }) => {
  const provider = await stage.init('claude-code');
  const [
    {
      metadata: { name: gate },
    },
  ] = await ns.list('ProviderGate');
  provider.answerWith({ refuse: 'quota' });
  await stage.submit('fix', 'Fix the flaky test');
  await ns.untilGate(gate, ({ state }) => state === 'Blocked', 90);

  // A setup that has succeeded does not run again, so only the canary has one.
  const setup = { command: 'until test -e ~/ready; do sleep 0.2; done' };
  await ns.patch('AgentProfile', 'claude-code', { spec: { setup } });
  provider.answerWith({ say: 'Done.' });
  await ns.patch('ProviderGate', gate, { spec: { settle: '1s', recheck: { unknown: '3s' } } });
  await ns.askRetry('ProviderGate', gate);
  await ns.until('AgentRun', 'fix', ({ status }) => status.recentAttempts[1].agentStartTime, 60);
  // The controller reads the log after 4 s, and would give up 3 s after that.
  await sleep(10_000);
  const { status } = await ns.get('ProviderGate', gate);
  expect(provider.requests).toEqual([]);
  expect(status.state).toBe('Probing');
  expect(status.lastProbe).not.toHaveProperty('result');

  await writeFile(join(stage.volume, 'home/ready'), '');
  await ns.untilPhase('fix', 'Succeeded', 60);
  const { lastProbe } = await ns.untilGate(gate, ({ state }) => state === 'Available', 30);
  expect(lastProbe).toMatchObject({ number: 1, runName: 'fix', result: 'Proved' });
});
