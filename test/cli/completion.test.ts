import { chmodSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { Command } from 'commander';
import { execa } from 'execa';
import { expect, test } from 'vitest';
import { complete } from '../../src/cli/completion/complete.js';
import { SCRIPTS } from '../../src/cli/completion/scripts.js';
import * as logs from '../../src/cli/logs.js';
import * as status from '../../src/cli/status.js';
import * as submit from '../../src/cli/submit.js';
import * as wait from '../../src/cli/wait.js';
import { aStatus, temporaryFile } from '../controller/loopback-api.js';
import { fakeCluster } from './fake-cluster.js';
import { aGate, aProfile, aRun } from './objects.js';

const program = new Command();
for (const command of [submit, status, wait, logs]) command.register(program);

const aCluster = () =>
  fakeCluster(
    aRun('fix'),
    aRun('lint'),
    aRun('far', {}, {}, { namespace: 'other' }),
    aGate('anthropic'),
    aProfile('codex'),
  );

test.each([
  ['s', 'submit status :4'],
  ['submit --pro', '--profile --prompt-file :4'],
  ['submit --fallback ', 'codex :4'],
  ['submit --prompt-file ', ':0'],
  ['submit --mcp-config ', ':0'],
  ['submit --fol', '--follow :4'],
  ['status --gate=an', 'anthropic :4'],
  ['status -o w', 'wide :4'],
  ['status --watch ', 'fix lint :4'],
  ['-n other logs ', 'far :4'],
  ['logs -A f', 'fix far :4'],
  ['logs fix ', ':4'],
  ['wait fix ', 'lint :4'],
])('%j completes to %j', async (line, expected) => {
  const { kubeconfig } = await aCluster();
  const lines = await complete(program, ['--kubeconfig', kubeconfig, ...line.split(' ')]);
  expect(lines.map((one) => one.split('\t')[0]).join(' ')).toBe(expected);
});

test('a cluster that refuses gives no names, and no error', async () => {
  const cluster = await aCluster();
  cluster.intercept = () => aStatus(403);
  expect(await complete(program, ['logs', '--kubeconfig', cluster.kubeconfig, ''])).toEqual([':4']);
});

test("bash completes a run's name through the real program", async () => {
  const launcher = `#!/bin/sh\nexec node --import tsx '${resolve('src/cli/main.ts')}' "$@"`;
  const agentrun = temporaryFile(launcher, 'agentrun');
  chmodSync(agentrun, 0o755);
  const { kubeconfig } = await aCluster();
  const env = { KUBECONFIG: kubeconfig, PATH: `${dirname(agentrun)}:${process.env.PATH}` };
  const input = `${SCRIPTS.bash}
    COMP_LINE='agentrun logs --namespace=other ' COMP_POINT=99 _agentrun
    echo "\${COMPREPLY[@]}"`;
  expect((await execa('bash', { env, input })).stdout).toBe('far');
});
