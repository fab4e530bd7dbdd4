import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { describe, expect } from 'vitest';
import { cluster } from '../cluster/throwaway.js';
import { until } from './harness/index.js';
import { test, testWithVolumes } from './harness/staged.js';

const WRITE = { runCommand: 'echo new > new.txt' };
const DONE = { say: 'Done.' };

/** It notes each start and each end, and its first start lasts until the pod is evicted. */
const lasting = (step: string) =>
  `echo ${step} >> ~/steps; test -e ~/${step} || { touch ~/${step}; sleep 600; }`;

describe.concurrent('under the runner', () => {
  test('a pod that is evicted at each step in turn repeats no finished one', async ({
    ns,
    stage,
  }) => {
    const provider = await stage.init('claude-code', {
      spec: { setup: { command: lasting('setup') }, verify: { command: lasting('check') } },
    });
    provider.answerWith(WRITE, { runCommand: lasting('tool') }, DONE);
    const holds = { clone: stage.gitServer.hold(), install: stage.registry.hold() };
    await stage.submit('fix', 'Fix the flaky test');
    const retry = { initialBackoff: '1s', maxBackoff: '1s', maxInterruptions: 10 };
    await ns.patch('AgentRun', 'fix', { spec: { retry } });

    let fetched: number[];
    const downloads = () => [stage.gitServer.requests.length, stage.registry.requests.length];
    for (const step of ['clone', 'install', 'setup', 'tool', 'check']) {
      await (holds[step] ?? until(step, () => readFile(join(stage.volume, 'home', step))));
      if (step === 'setup') fetched = downloads();
      const pod = (await ns.podsOf('fix')).find(({ status }) =>
        /Pending|Running/.test(status.phase),
      );
      await ns.delete('Pod', pod.metadata.name);
    }

    const { status } = await ns.untilPhase('fix', 'Succeeded');
    expect(status.latestAttempt).toBe(6);
    const steps = await readFile(join(stage.volume, 'home/steps'), 'utf8');
    expect(steps).toBe('setup\nsetup\ntool\ncheck\ncheck\n');
    expect(downloads()).toEqual(fetched);
    expect(provider.requests).toHaveLength(3);
    expect(status.usage).toMatchObject({ ...provider.served, partialIn: 'Cost' });
  });

  test('a run that is cancelled has its tokens and its diff', async ({ ns, stage, agentrun }) => {
    const provider = await stage.init();
    provider.answerWith(WRITE, { runCommand: lasting('tool') });
    await stage.submit('fix', 'Fix the flaky test');
    await until('the tool', () => readFile(join(stage.volume, 'home/tool')));
    await agentrun('cancel', 'fix');

    const { status } = await ns.untilPhase('fix', 'Failed');
    expect(status).toMatchObject({ reason: 'Cancelled', usage: provider.served });
    expect((await agentrun('result', 'fix', '--output-name', 'diff')).stdout).toContain('+new');
  });

  test('a run ends at its budget, and its gate stays open', async ({ ns, stage }) => {
    const provider = await stage.init('claude-code', { spec: { budget: { tokens: 3000 } } });
    provider.answerWith(WRITE);
    await stage.submit('fix', 'Fix the flaky test');

    const { status } = await ns.untilPhase('fix', 'Failed');
    expect(status.recentAttempts).toMatchObject([{ cause: 'MaxBudget', usage: provider.served }]);
    expect(provider.requests).toHaveLength(2);
    expect((await ns.get('ProviderGate', 'anthropic')).status.state).toBe('Available');
  });

  test('a full volume is named, and the run goes on once it is larger', async ({
    ns,
    stage,
    agentrun,
  }) => {
    await cluster(['disk', stage.volume, '20m']);
    const provider = await stage.init();
    provider.answerWith(WRITE, { runCommand: 'cat /dev/zero > ~/filler' }, DONE);
    await stage.submit('fix', 'Fix the flaky test');
    const { status } = await ns.untilPhase('fix', 'Failed');
    expect(status.recentAttempts).toMatchObject([{ cause: 'WorkspaceFull' }]);
    expect(status.message).toMatch(/workspace.* full/i);

    await cluster(['disk', stage.volume, '40m']);
    await agentrun('retry', 'fix');
    await ns.until('AgentRun', 'fix', ({ status }) => status.phase === 'Succeeded');
    expect((await agentrun('result', 'fix', '--output-name', 'diff')).stdout).toContain('+new');
  });

  testWithVolumes(3)(
    'a clone rides out a 503, and says which fault lasts',
    async ({ ns, stage }) => {
      (await stage.init()).answerWith(DONE);
      stage.gitServer.failNext(503);
      stage.registry.failNext(503);
      expect((await stage.submit('blip', '--wait', 'Fix it')).exitCode).toBe(0);
      expect((await ns.get('AgentRun', 'blip')).status.latestAttempt).toBe(1);

      await stage.submit('ref', '--ref', 'no-such-branch', 'Fix it');
      const ref = await ns.untilPhase('ref', 'Failed');
      await ns.delete('Secret', 'git-credentials');
      await stage.submit('private', 'Fix it');
      const locked = await ns.untilPhase('private', 'Failed');
      expect([ref.status, locked.status]).toMatchObject([
        { reason: 'CloneFailed', message: expect.stringContaining('repository.ref') },
        { reason: 'CloneFailed', message: expect.stringContaining('git-credentials') },
      ]);
    },
  );
});
