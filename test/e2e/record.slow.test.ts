// What is too large for a log or a ConfigMap, and a command that is killed while it reads.
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { describe, expect } from 'vitest';
import { git } from '../runner/git-server.js';
import { runCli } from './harness/cli.js';
import { until } from './harness/index.js';
import { test } from './harness/staged.js';

describe.concurrent('the workspace', () => {
  test('gives a diff of 50 MB whole, and it applies', async ({
    ns,
    stage,
    kubeconfig,
    annotate,
  }) => {
    const provider = await stage.init();
    const runCommand = 'head -c 37500000 /dev/urandom | base64 > large.txt';
    provider.answerWith({ runCommand }, { say: 'Done.' });
    await stage.submit('large', 'Write a lot');
    await ns.untilPhase('large', 'Succeeded', 300);

    const file = join(stage.directory, 'diff');
    const options = {
      env: { KUBECONFIG: kubeconfig },
      stdout: { file },
      buffer: { stdout: false },
    };
    const fetched = await runCli(['result', 'large', '--output-name', 'diff'], options);
    expect(fetched).toMatchObject({ exitCode: 0, stderr: '' });
    expect(await ns.list('Job', 'agentrun.dev/reader')).toEqual([]);
    await annotate(`The diff came in ${Math.round(fetched.durationMs)} ms.`);

    await git(stage.origin, ['apply', file]);
    const applied = await readFile(join(stage.origin, 'large.txt'));
    expect(applied.length).toBeGreaterThan(50_000_000);
    expect(applied.equals(await readFile(join(stage.volume, 'repo/large.txt')))).toBe(true);
  });

  test('is let go of by the reader of a command that was killed', async ({
    ns,
    stage,
    agentrun,
  }) => {
    const provider = await stage.init('claude-code', { spec: { keepResult: false } });
    provider.answerWith({ say: 'Done.' });
    await stage.submit('fix', '--wait', 'Fix it');
    const readers = (kind: string) => ns.list(kind, 'agentrun.dev/reader');

    const command = agentrun('result', 'fix');
    const count = async () => (await readers('Job')).length;
    await expect.poll(count, { interval: 20, timeout: 60_000 }).toBe(1);
    command.kill('SIGKILL');
    await until('its pod', async () => (await readers('Pod'))[0]?.status.phase === 'Running');
    const isGone = async () => [...(await readers('Pod')), ...(await readers('Job'))].length === 0;
    await until('the reader to go', isGone, 120);
  });
});
