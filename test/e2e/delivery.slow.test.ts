import { describe, expect } from 'vitest';
import { isNewPullRequest, isPush } from '../runner/forge/index.js';
import { until } from './harness/index.js';
import { usesRelease } from './harness/mode.js';
import { test } from './harness/staged.js';

const WORK = [{ runCommand: 'echo new > new.txt' }, { say: 'Done.' }];
const PROMPT = 'Fix the flaky test';

describe.concurrent('a delivery', () => {
  // The released controller is shared with other tests.
  test.skipIf(usesRelease)(
    'makes one commit and one pull request, though its pod and the controller are killed',
    async ({ ns, stage, controller }) => {
      const { forge, repository, allowPush } = await stage.useForge();
      await allowPush();
      const provider = await stage.init('claude-code', { spec: { deliver: { forge: 'GitHub' } } });
      provider.answerWith(...WORK);

      // Each has taken effect, and its answer is held back until the harm is done.
      const harms = [
        {
          matches: isPush,
          async harm() {
            const [pod] = await ns.list('Pod', 'agentrun.dev/delivery');
            await ns.delete('Pod', pod.metadata.name, { gracePeriodSeconds: 1 });
            await until(
              'the pod to go',
              async () => !(await ns.find('Pod', pod.metadata.name)),
              60,
            );
          },
        },
        { matches: isNewPullRequest, harm: () => controller.stop('SIGKILL') },
      ];
      let harmed = 0;
      forge.switches.after = async (request) => {
        if (!harms[0]?.matches(request)) return false;
        await harms.shift().harm();
        harmed++;
        return true;
      };
      await stage.submit('fix', PROMPT);
      await ns.patch('AgentRun', 'fix', { spec: { retry: { initialBackoff: '1s' } } });
      await until('both to be killed', () => harmed === 2, 120);
      await controller.start();

      const { delivery } = (await ns.untilPhase('fix', 'Succeeded', 120)).status;
      expect(delivery.tries).toBeGreaterThan(1);
      expect(await repository.commits(delivery.branch)).toEqual([PROMPT]);
      expect(repository.pullRequests).toHaveLength(1);
      expect(provider.requests).toHaveLength(WORK.length);
    },
  );

  test('fails on a token that may only read, and a retry repeats it alone', async ({
    ns,
    stage,
    agentrun,
  }) => {
    const { forge, repository, allowPush } = await stage.useForge();
    await allowPush(forge.readCredentials);
    const provider = await stage.init();
    provider.answerWith(...WORK);
    const waited = await stage.submit(
      'fix',
      '--branch=agent/fix',
      '--wait',
      '--timeout=2m',
      PROMPT,
    );
    expect(waited.exitCode).toBe(1);
    expect(waited.stderr).toMatch(/DeliveryFailed.*may not push.*agentrun retry/s);
    expect((await agentrun('result', 'fix')).stdout).toBe('Done.');
    expect((await agentrun('logs', 'fix')).stderr).toMatch(/Attempt 1.*Delivery, pod/s);

    await allowPush();
    await agentrun('retry', 'fix');
    await ns.until('AgentRun', 'fix', ({ status }) => status.phase === 'Succeeded', 120);
    expect(await repository.commits('agent/fix')).toEqual([PROMPT]);
    expect(repository.pullRequests).toEqual([]);
    expect(provider.requests).toHaveLength(WORK.length);
  });

  test('is asked for after the run has succeeded, and goes to GitLab', async ({
    ns,
    stage,
    agentrun,
  }) => {
    const { forge, repository, allowPush } = await stage.useForge('GitLab');
    await allowPush();
    const provider = await stage.init();
    provider.answerWith(...WORK);
    await stage.submit('fix', PROMPT);
    await ns.untilPhase('fix', 'Succeeded', 120);
    expect(await agentrun('deliver', 'fix')).toMatchObject({
      exitCode: 1,
      stderr: expect.stringContaining('deliver.forge'),
    });

    const pullRequestURL = `${forge.origin}/team/ledger/-/merge_requests/1`;
    const delivered = await agentrun('deliver', 'fix', '--forge=GitLab', '--wait', '--timeout=2m');
    expect(delivered).toMatchObject({
      exitCode: 0,
      stderr: expect.stringContaining(pullRequestURL),
    });
    expect(repository.pullRequests).toMatchObject([{ draft: true }]);
    const { delivery } = JSON.parse((await agentrun('result', 'fix', '-o', 'json')).stdout);
    expect(delivery).toMatchObject({ state: 'Delivered', pullRequestURL });
    expect(forge.violations).toEqual([]);
  });

  test('is refused once the workspace has been freed', async ({ ns, stage }) => {
    const workspace = { size: '1Gi', storageClassName: ns.name, deleteOnSuccess: true };
    const provider = await stage.init('claude-code', { spec: { workspace } });
    provider.answerWith(...WORK);
    await stage.submit('fix', PROMPT);
    await ns.until('AgentRun', 'fix', ({ status }) => status.workspaceFreedTime, 120);
    await expect(ns.patch('AgentRun', 'fix', { spec: { deliver: {} } })).rejects.toThrow(
      /workspace has been deleted, so its changes cannot be delivered/,
    );
  });
});
