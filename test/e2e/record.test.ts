// The transcript and the outputs, from the pod while it lasts and from the workspace afterwards.
import { describe, expect } from 'vitest';
import { until } from './harness/index.js';
import { Stage } from './harness/stage.js';
import { printed, test as base } from './harness/user.js';

const test = base.extend<{ stage: Stage }>({
  stage: async ({ ns, directory, agentrun }, use) => {
    const stage = await Stage.start(ns, directory, agentrun);
    await use(stage);
    await stage.close();
  },
});

describe.concurrent('the record', () => {
  test('is followed as it is made, and a workspace reader has it once the pod is gone', async ({
    ns,
    stage,
    viewer,
    workspaceReader,
  }) => {
    const provider = await stage.init('claude-code', { spec: { keepResult: false } });
    provider.answerWith({ runCommand: 'echo mended | tee notes' }, { say: 'All done.' });
    const followed = await stage.submit('fix', '--verify', 'test -f notes', '--follow', 'Fix it');
    expect(followed).toMatchObject({ exitCode: 0, stdout: 'fix' });
    const work = /Asked:.*Fix it.*Called:.*Got:\n {2}\| mended\n.*All done\..*Check 1 passed\./s;
    expect(followed.stderr).toMatch(/==> Cloning.*==> Installing.*Asked:.*\nfix: Succeeded/s);
    expect(followed.stderr).toMatch(work);
    expect(followed.stderr).not.toMatch(/::agentrun-output|"runner\./);

    for (const job of await ns.jobsOf('fix')) await ns.delete('Job', job.metadata.name);
    await until('the pod to go', async () => (await ns.podsOf('fix')).length === 0);
    const [refused, logs, result] = await Promise.all([
      viewer.agentrun('result', 'fix'),
      workspaceReader.agentrun('logs', 'fix'),
      workspaceReader.agentrun('result', 'fix', '-o', 'json'),
    ]);
    expect(refused).toMatchObject({ exitCode: 1, stdout: '' });
    expect(refused.stderr).toContain('agentrun-operator-workspace-reader');
    expect(logs).toMatchObject({
      stdout: expect.stringMatching(work),
      stderr: '--- Attempt 1, from the workspace',
    });
    expect(JSON.parse(String(result.stdout))).toMatchObject({
      repository: { url: stage.gitServer.url },
      baseCommit: expect.stringMatching(/^[0-9a-f]{40}$/),
      outputs: { answer: 'All done.', diff: expect.stringContaining('+mended') },
    });
    expect(await ns.list('Job')).toEqual([]);
    await until('the readers to go', async () => (await ns.list('Pod')).length === 0);
    expect((await ns.get('AgentRun', 'fix')).status.latestAttempt).toBe(1);
  });

  test('goes on after Ctrl-C, and status shows its step', async ({ ns, stage, agentrun }) => {
    await stage.init();
    const following = stage.submit('fix', '--setup', 'echo begun; sleep 600', '--follow', 'Fix it');
    const text = printed(following);
    await until('setup to begin', () => text.stderr.includes('==> Running setup'));
    following.kill('SIGINT');
    expect(await following).toMatchObject({
      signal: 'SIGINT',
      stderr: expect.stringContaining('The run goes on. To stop it, run `agentrun cancel fix`.'),
    });
    expect((await agentrun('status', 'fix')).stdout).toContain('It is running setup.');
    expect((await ns.get('AgentRun', 'fix')).status.phase).toBe('Running');
  });
});
