import { describe, expect } from 'vitest';
import { mentions } from '../agents/provider/server.js';
import { argoHealth } from './harness/argo-cd.js';
import { aRun, busyboxAgent } from './harness/index.js';
import { test } from './harness/staged.js';
import { createVolumes } from './harness/volumes.js';

describe.concurrent('follow-ups', () => {
  test('reach a template in order, even when two people send them at once', async ({
    ns,
    agentrun,
  }) => {
    const agent = busyboxAgent(
      'echo "::agentrun-output answer $(printf %s "$AGENTRUN_TURN $AGENTRUN_PROMPT" | base64 -w0)"',
    );
    await ns.apply(aRun('chat', agent, { prompt: 'First', keepResult: true }));
    await ns.untilPhase('chat', 'Succeeded');
    const edited = await ns.patch('AgentRun', 'chat', {
      spec: { followUps: [{ prompt: 'Next' }] },
    });
    expect([edited.status.phase, (await argoHealth(edited)).status]).toEqual([
      'Succeeded',
      'Progressing',
    ]);

    const prompts = ['Pay $(HOME)', 'Pay $$'];
    const sent = await Promise.all(
      prompts.map((one) => agentrun('continue', 'chat', '--wait', one)),
    );
    expect(sent.map(({ exitCode }) => exitCode)).toEqual([0, 0]);
    const run = await ns.until(
      'AgentRun',
      'chat',
      ({ status }) => status.turn === 4 && status.finishTime,
    );
    expect(run.status.recentAttempts.map(({ turn }) => turn)).toEqual([1, 2, 3, 4]);
    expect((await argoHealth(run)).status).toBe('Healthy');
    const last = prompts[sent.findIndex(({ stdout }) => stdout.includes('with turn 4'))];
    expect((await agentrun('result', 'chat')).stdout).toBe(`4 ${last}`);
  });

  test('leave a waiting attempt its place, even if written by hand', async ({ ns }) => {
    const { spec } = busyboxAgent('');
    const agent = { spec: { ...spec, nodeSelector: { pool: 'absent' } } };
    await ns.apply(aRun('held', agent, { prompt: 'First' }));
    await ns.until('AgentRun', 'held', ({ status }) => status?.reason === 'PodStuck', 90);
    await ns.patch('AgentRun', 'held', { spec: { followUps: [{ prompt: 'Next' }] } });
    const run = await ns.until('AgentRun', 'held', ({ status }) => status.observedFollowUps, 30);
    expect(run.status.recentAttempts).toMatchObject([{ generation: 2 }]);
    expect(run.status.recentAttempts[0].stop).toBeUndefined();
  });

  test('fail once the claim is deleted, and the result stays', async ({
    ns,
    directory,
    agentrun,
  }) => {
    const workspace = { storageClassName: await createVolumes(ns, directory, 1) };
    const agent = busyboxAgent(`echo '::agentrun-output answer ${btoa('Done.')}'`);
    await ns.apply(aRun('lost', agent, { prompt: 'First', keepResult: true, workspace }));
    await ns.until('AgentRun', 'lost', ({ status }) => status?.phase === 'Succeeded', 90);
    const [claim] = await ns.list('PersistentVolumeClaim');
    await ns.delete('PersistentVolumeClaim', claim.metadata.name);

    expect(await agentrun('continue', 'lost', '--wait', '--timeout=3m', 'Next')).toMatchObject({
      exitCode: 1,
      stderr: expect.stringContaining('WorkspaceLost'),
    });
    expect((await agentrun('result', 'lost')).stdout).toBe('Done.');
  });

  test("answer an agent's question, and a check that prints a 429 then blocks no gate", async ({
    ns,
    stage,
    agentrun,
  }) => {
    const refusal = 'API Error: 429 {"type":"error","error":{"type":"rate_limit_error"}}';
    const command = `test -e mended || { echo '${refusal}'; exit 1; }`;
    const provider = await stage.init('claude-code', { spec: { verify: { command } } });
    provider.answerWith({ say: 'NEEDS INPUT: Which database?' });
    await stage.submit('fix', 'Fix the flaky test');
    const { status: asked } = await ns.untilPhase('fix', 'Failed');
    expect(asked).toMatchObject({
      reason: 'NeedsInput',
      message: expect.stringContaining('agentrun continue'),
    });
    expect((await agentrun('result', 'fix')).stdout).toContain('Which database?');

    provider.answerWith({ say: 'Done.' }, { runCommand: 'touch mended' }, { say: 'Mended.' });
    const { exitCode, stderr } = await agentrun('continue', 'fix', '--follow', 'Use staging');
    expect([exitCode, stderr]).toEqual([0, expect.stringContaining('Mended.')]);
    expect(stderr).not.toContain('Which database?');
    expect(provider.requests[0]).toMatch(/Which database\?.*Use staging/s);
    expect(mentions(provider.requests[1], refusal)).toBe(true);

    const { status } = await ns.get('AgentRun', 'fix');
    expect(status.turns).toMatchObject([
      { failure: 'NeedsInput', usage: { costUSD: '0.01' } },
      { attempts: 1, checks: { failed: 1, passed: true }, usage: { costUSD: '0.03' } },
    ]);
    expect(status.usage).toEqual({ ...provider.served, costUSD: '0.04' });
    expect((await ns.get('ProviderGate', status.gateName)).status.blockedTime).toBeUndefined();
  });
});
