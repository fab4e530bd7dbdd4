import { spawnSync } from 'node:child_process';
import { runCommand } from './child.js';
import type { Pod } from './program.js';

/** Writes a directory to the disk before a name or a record says that it is whole, in case the node dies. */
export async function flush({ env, signal }: Pod, directory: string): Promise<void> {
  const command = { program: 'sync', args: ['-f', directory], cwd: '/', env, signal };
  // An image need not have this program.
  await runCommand({ ...command, onOutput: () => undefined }).catch(() => undefined);
  signal.throwIfAborted();
}

/** The same for the agent's work, which must be recorded even after SIGTERM, and before it prints more. */
export function flushNow({ env, layout }: Pod): void {
  spawnSync('sync', ['-f', layout.root], { cwd: '/', env, stdio: 'ignore' });
}
