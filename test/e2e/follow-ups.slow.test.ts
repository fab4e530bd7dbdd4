import { describe, expect } from 'vitest';
import { test } from './harness/staged.js';

const DONE = { say: 'Done.' };

describe.concurrent('an outage', () => {
  test('between two rounds of a check resets no count', async ({ ns, stage }) => {
    const verify = { command: 'echo Still red; exit 1', maxRounds: 2 };
    const provider = await stage.init('claude-code', { spec: { verify } });
    provider.answerWith(DONE, { refuse: 'plan-limit' });
    await stage.submit('fix', 'Fix the flaky test');
    await ns.untilPhase('fix', 'Blocked');

    provider.answerWith(DONE);
    await ns.askRetry('AgentRun', 'fix');
    const { status } = await ns.untilPhase('fix', 'Failed');
    expect(status.reason).toBe('VerifyFailed');
    expect(status.recentAttempts.map(({ runner }) => runner.checks.failed)).toEqual([1, 2]);
    expect(provider.requests).toEqual([expect.stringContaining('Still red')]);
    expect(status.usage).toEqual({ ...provider.served, costUSD: '0.02' });
  });

  test('in the second turn moves it to a fallback, with the work and the history', async ({
    ns,
    stage,
    agentrun,
  }) => {
    const first = await stage.init('claude-code', { spec: { verify: { command: 'test -e one' } } });
    const second = await stage.init('claude-code', {
      flags: ['--name', 'spare'],
    });
    first.answerWith(
      { runCommand: 'echo 1 > one' },
      { say: 'I wrote one.' },
      { refuse: 'plan-limit' },
    );
    second.answerWith({ runCommand: 'echo 2 > two' }, { say: 'I wrote two.' });
    await stage.submit('fix', '--fallback', 'spare:0s', 'Write one');
    await ns.untilPhase('fix', 'Succeeded');

    expect((await agentrun('continue', 'fix', '--wait', 'Write two')).exitCode).toBe(0);
    const { status } = await ns.get('AgentRun', 'fix');
    expect(status.recentAttempts).toMatchObject([
      { turn: 1, profileName: 'claude-code', outcome: 'Succeeded' },
      { turn: 2, profileName: 'claude-code', outcome: 'Throttled' },
      { turn: 2, profileName: 'spare', outcome: 'Succeeded' },
    ]);
    expect(second.requests[0]).toMatch(/Write one.*I wrote one.*Write two/s);
    expect(status.turns[1]).toMatchObject({
      checks: { failed: 0, passed: true },
      usage: second.served,
    });
    expect(status.turns[0].usage).toMatchObject(first.served);
    expect((await agentrun('result', 'fix')).stdout).toBe('I wrote two.');
    expect((await agentrun('result', 'fix', '--output-name', 'diff')).stdout).toMatch(/\+1.*\+2/s);
  });
});
