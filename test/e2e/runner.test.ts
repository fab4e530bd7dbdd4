import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { execa } from 'execa';
import { describe, expect } from 'vitest';
import { GIT_TOKEN } from '../runner/git-server.js';
import { until } from './harness/index.js';
import { ASSIGNED_USER, KEY } from './harness/stage.js';
import { test } from './harness/staged.js';

const WRITE = { runCommand: 'echo new > new.txt' };
const DONE = { say: 'Done.' };

/** It looks for the two credentials by patterns that do not match themselves, and for one that is there. */
const SEARCH = {
  runCommand: `
    for wanted in 'mock-key-of-the-provide[r]' 'mock-git-toke[n]' 'agentrun-placeholde[r]'; do
      { env; cat /proc/[0-9]*/environ /proc/[0-9]*/cmdline /proc/mounts
        grep -rah "$wanted" /workspace /etc /tmp /var /run /agentrun/runner/start
      } 2>/dev/null | grep -aq "$wanted" && printf found, || printf absent,
    done`,
};

describe.concurrent('a profile with an agent', () => {
  test('gives a diff through a quota, with no Node, no known user and no key', async ({
    ns,
    stage,
    agentrun,
  }) => {
    const provider = await stage.init('claude-code', {
      flags: ['--assigned-user'],
      pod: { securityContext: ASSIGNED_USER },
    });
    provider.answerWith(WRITE, SEARCH, { refuse: 'long-rate-limit' });
    await stage.submit('fix', 'Fix the flaky test');
    const { status: blocked } = await ns.untilPhase('fix', 'Blocked');
    const { diagnosis } = blocked.recentAttempts[0];
    expect(diagnosis).toMatchObject({ family: 'RateLimit', httpStatus: 429 });
    expect(Date.parse(diagnosis.advertisedResetTime) / 1e5).toBeCloseTo(provider.reset / 1e5, 0);
    expect(provider.requests[2]).toContain('absent,absent,found,');
    const logs = await stage.logs();
    const downloads = () => [stage.registry.requests.length, stage.gitServer.requests.length];
    const before = downloads();

    provider.answerWith(DONE);
    await ns.askRetry('AgentRun', 'fix');
    const { status } = await ns.untilPhase('fix', 'Succeeded');
    expect(downloads()).toEqual(before);
    expect(status.usage).toEqual({ ...provider.served, costUSD: '0.03' });
    expect((await agentrun('result', 'fix')).stdout).toBe(DONE.say);
    await stage.applyDiff('fix');
    expect(await readFile(join(stage.origin, 'new.txt'), 'utf8')).toBe('new\n');

    expect(logs + (await stage.logs())).not.toMatch(new RegExp(`${KEY}|${GIT_TOKEN}`));
    const search = ['-rlF', '-e', KEY, '-e', GIT_TOKEN, stage.volume];
    expect((await execa('grep', search, { reject: false })).stdout).toBe('');
  });

  test('asks the model nothing after an eviction in its check', async ({ ns, stage }) => {
    const command = 'test -e ~/began || { touch ~/began; sleep 600; }';
    const provider = await stage.init('claude-code', { spec: { verify: { command } } });
    provider.answerWith(WRITE, DONE);
    await stage.submit('fix', 'Fix the flaky test');
    await ns.patch('AgentRun', 'fix', { spec: { retry: { initialBackoff: '1s' } } });
    await until('the check', () => readFile(join(stage.volume, 'home/began')));
    await ns.delete('Pod', (await ns.podsOf('fix'))[0].metadata.name);

    const { status } = await ns.untilPhase('fix', 'Succeeded');
    expect(status.recentAttempts.map(({ outcome }) => outcome)).toEqual([
      'Interrupted',
      'Succeeded',
    ]);
    expect(provider.requests).toHaveLength(2);
    expect(status.usage).toEqual({ ...provider.served, costUSD: '0.02' });
  });

  test('says that its Secret is missing before it clones, and that its image has no glibc', async ({
    ns,
    stage,
  }) => {
    await stage.init('claude-code', { spec: { image: 'busybox:stable' } });
    await ns.delete('Secret', 'anthropic');
    await stage.submit('fix', 'Fix the flaky test');
    await ns.until('AgentRun', 'fix', ({ status }) => /"anthropic" not found/.test(status.message));
    expect(stage.gitServer.requests).toEqual([]);

    await stage.createSecret('anthropic', { 'api-key': KEY });
    const { status } = await ns.untilPhase('fix', 'Failed');
    expect(status.reason).toBe('InstallFailed');
    expect(status.message).toMatch(/glibc.*Alpine/);
  });
});
