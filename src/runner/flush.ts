import { runCommand } from './child.js';
import type { Pod } from './program.js';

/** Writes a directory to the disk before it gets the name that says it is whole, in case the node dies. */
export async function flush({ env, signal }: Pod, directory: string): Promise<void> {
  const command = { program: 'sync', args: ['-f', directory], cwd: '/', env, signal };
  // An image need not have this program.
  await runCommand({ ...command, onOutput: () => undefined }).catch(() => undefined);
  signal.throwIfAborted();
}
