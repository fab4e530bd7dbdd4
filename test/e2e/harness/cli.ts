import { fileURLToPath } from 'node:url';
import { execa, type Options } from 'execa';
import { CONTEXT } from '../../cluster/throwaway.js';

const MAIN = fileURLToPath(new URL('../../../src/cli/main.ts', import.meta.url));

/**
 * Runs the working tree's `agentrun` as one process. Await it for `exitCode`, `stdout` and
 * `stderr`; it does not throw on a failure.
 */
export const runCli = (args: string[], options: Options = {}) =>
  execa(process.execPath, ['--import', 'tsx', MAIN, ...args], {
    reject: false,
    ...options,
  });

/** `agentrun` in one namespace, for a program that `cluster.sh exec` has given its kubeconfig. */
export const cliIn =
  (namespace: string) =>
  (command: string, ...args: string[]) =>
    runCli([
      command,
      ...(command === 'init' ? [] : ['--context', CONTEXT, '-n', namespace]),
      ...args,
    ]);
