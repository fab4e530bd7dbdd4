// Runs another program so that nothing of it outlives it: no child, and no daemon that left its group.
import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { readdir, readFile } from 'node:fs/promises';
import { constants } from 'node:os';
import { finished } from 'node:stream/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { SECOND, type Duration } from '../api/time.js';

export interface Command {
  program: string;
  args: string[];
  cwd: string;
  env: NodeJS.ProcessEnv;
  /** Its standard input is closed after this. */
  input?: string;
  /** Gets its output as it comes, in pieces that need not be lines. */
  onOutput: (text: string, stream: 'stdout' | 'stderr') => void;
  /** When this aborts it gets SIGTERM, and SIGKILL after `grace`. */
  signal: AbortSignal;
  grace?: Duration;
}

/** Every descendant inherits this variable, and is found by it. */
const MARK = 'AGENTRUN_COMMAND';

function kill(pid: number, signal: NodeJS.Signals): void {
  try {
    process.kill(pid, signal);
  } catch {
    // It has ended already.
  }
}

async function killMarked(mark: string): Promise<void> {
  const pids = (await readdir('/proc').catch(() => [])).filter((name) => /^\d+$/.test(name));
  for (const pid of pids) {
    const variables = await readFile(`/proc/${pid}/environ`, 'latin1').catch(() => '');
    if (variables.includes(`${MARK}=${mark}`)) kill(Number(pid), 'SIGKILL');
  }
}

/** Gives its exit code, as a shell would. Rejects only if it cannot be started. */
export async function runCommand(command: Command): Promise<number> {
  const { program, args, cwd, env, input, onOutput, signal, grace = 5 * SECOND } = command;
  const mark = randomUUID();
  // opencode works in the directory that PWD names, whatever its own is.
  const variables = { ...env, PWD: cwd, [MARK]: mark };
  const child = spawn(program, args, { cwd, env: variables, detached: true });
  const exit = once(child, 'exit') as Promise<[number | null, NodeJS.Signals | null]>;
  const streams = (['stdout', 'stderr'] as const).map((name) =>
    child[name].setEncoding('utf8').on('data', (text: string) => {
      onOutput(text, name);
    }),
  );
  // A program that ends without reading its input has done nothing wrong.
  child.stdin.on('error', () => undefined).end(input);

  const signalGroup = (name: NodeJS.Signals) => {
    if (child.pid !== undefined) kill(-child.pid, name);
  };
  let timer: NodeJS.Timeout | undefined;
  const stop = () => {
    signalGroup('SIGTERM');
    timer = setTimeout(signalGroup, grace, 'SIGKILL');
  };
  if (signal.aborted) stop();
  else signal.addEventListener('abort', stop);

  try {
    const [code, killedBy] = await exit;
    signalGroup('SIGKILL');
    await killMarked(mark);
    // A process that escaped could hold the pipes open for ever.
    const drained = Promise.allSettled(streams.map((stream) => finished(stream)));
    await Promise.race([drained, sleep(2 * SECOND, undefined, { ref: false })]);
    return code ?? 128 + (killedBy ? constants.signals[killedBy] : 0);
  } finally {
    signal.removeEventListener('abort', stop);
    clearTimeout(timer);
    for (const stream of streams) stream.destroy();
  }
}
