import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync, copyFileSync } from 'node:fs';
import { once } from 'node:events';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { execa } from 'execa';
import { expect, onTestFinished, test } from 'vitest';
import { FAULT_CODES } from '../../src/api/runner/faults.js';
import { environmentOf } from '../../src/runner/environment.js';

function start(program?: string, env = {}) {
  const volume = mkdtempSync(join(tmpdir(), 'agentrun-start-'));
  onTestFinished(() => rmSync(volume, { recursive: true }));
  copyFileSync('src/runner/bin/start.sh', join(volume, 'start'));
  mkdirSync(join(volume, 'bin'));
  if (program) {
    symlinkSync(process.execPath, join(volume, 'bin/node'));
    writeFileSync(join(volume, 'agent.mjs'), program);
  }
  return execa('sh', [join(volume, 'start'), 'agent'], { reject: false, env });
}

test('an image in which our Node cannot run gives the code of that fault', async () => {
  expect((await start()).exitCode).toBe(FAULT_CODES.ImageLacksGlibc);
});

test('the runner gets SIGTERM, has time to finish, and its code is the exit code', async () => {
  const shell = start(`
    process.on('SIGTERM', () => setTimeout(() => process.exit(42), 200));
    setTimeout(() => {}, 60_000);
    console.log('ready');`);
  await once(shell.stdout, 'data');
  shell.kill('SIGTERM');
  expect((await shell).exitCode).toBe(42);
});

test("the user's NODE_OPTIONS reach the user's commands, and not the runner", async () => {
  const NODE_OPTIONS = '--require ./.pnp.cjs';
  const { exitCode, stdout } = await start('console.log(JSON.stringify(process.env))', {
    NODE_OPTIONS,
  });
  expect(exitCode).toBe(0);
  expect(environmentOf({ env: JSON.parse(stdout), layout: {} })).toMatchObject({ NODE_OPTIONS });
});
