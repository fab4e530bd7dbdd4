import { tmpdir } from 'node:os';
import { expect, test } from 'vitest';
import { runCommand } from '../../src/runner/child.js';

test("a command's PWD names its own directory, and not the runner's", async () => {
  let output = '';
  await runCommand({
    program: 'printenv',
    args: ['PWD'],
    cwd: tmpdir(),
    env: { PATH: process.env.PATH, PWD: '/workspace' },
    signal: new AbortController().signal,
    onOutput: (text) => (output += text),
  });
  expect(output).toBe(`${tmpdir()}\n`);
});
