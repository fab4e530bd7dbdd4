// The part of docs/tutorial.md that needs no key.
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { execa } from 'execa';
import { expect } from 'vitest';
import { readManifests } from './harness/index.js';
import { USER_IMAGE } from './harness/stage.js';
import { test } from './harness/user.js';
import { createVolumes } from './harness/volumes.js';

test('the pretend agent is refused, and then gives an answer and a diff', async ({
  ns,
  directory,
  submitter: { agentrun },
}) => {
  await ns.applyFile('examples/tutorial.yaml');
  await agentrun('submit', '--profile', 'pretend', '--name', 'hello', 'Fix the flaky test');
  await ns.untilPhase('hello', 'Blocked');
  expect((await agentrun('status', 'hello')).stdout).toContain('Attempt 1 was refused');

  await ns.askRetry('AgentRun', 'hello');
  await ns.untilPhase('hello', 'Succeeded');
  expect((await agentrun('result', 'hello')).stdout).toContain('I wrote the task down');
  const { stdout: diff } = await agentrun('result', 'hello', '--output-name', 'diff');
  // execa takes the last newline away.
  await execa({ cwd: directory, input: `${diff}\n` })`git apply`;
  expect(await readFile(join(directory, 'TASK.md'), 'utf8')).toBe('Fix the flaky test\n');
});

test('the commands of step 4 show a failed check and a follow-up', async ({
  ns,
  directory,
  submitter,
}) => {
  const step = (await readFile('docs/tutorial.md', 'utf8')).split('## 4.')[1];
  const [commands, turns] = [...step.matchAll(/```\w+\n([^`]*)```/g)].map(([, block]) =>
    block.trim().split('\n'),
  );

  // This cluster has neither the default image nor a default StorageClass.
  const [script, profile] = await readManifests(commands[0].replace('kubectl apply -f ', ''));
  profile.spec.image = USER_IMAGE;
  profile.spec.workspace.storageClassName = ns.name;
  await Promise.all([createVolumes(ns, directory, 1), ns.apply(script), ns.apply(profile)]);

  const { exitCode, stdout, stderr } = await submitter.run(
    'sh',
    '-ec',
    commands.slice(1).join('\n'),
  );
  expect(exitCode, stderr).toBe(0);
  expect(stderr).toMatch(/No such file.*made the missing file.*Also update the changelog/s);
  expect(stdout.match(/Turn \d succeeded:.*/g)).toEqual(turns);
  expect(stdout).toContain('+Fix the flaky test\n+Also update the changelog');
});
