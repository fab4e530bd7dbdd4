// The install container, which runs in the user's image and holds no credential of ours.
import { existsSync, mkdirSync, renameSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { MINUTE } from '../../api/time.js';
import { LAUNCHERS } from '../agents/index.js';
import { runCommand } from '../child.js';
import { environmentOf } from '../environment.js';
import { Fault } from '../fault.js';
import { flush } from '../flush.js';
import { withLock } from '../lock.js';
import { persist, WAITS, type Waits } from '../persist.js';
import { fullWorkspace, type Pod } from '../program.js';
import { faultOfInstall, runNpm } from './npm.js';
import { findOnPath, onOurNode, type Program } from './program.js';

function packageOf({ plan, layout }: Pick<Pod, 'plan' | 'layout'>) {
  const { program, package: name, version: tested } = LAUNCHERS[plan.agent.name];
  const version = plan.agent.version ?? tested;
  // Only an install that runs gets this name.
  const directory = join(layout.agents, `${name.replace('/', '+')}@${version}-${process.arch}`);
  return { program, name, version, directory };
}

/** How to start the agent, once `install` has succeeded. */
export function agentCommand(pod: Pick<Pod, 'plan' | 'layout' | 'env'>): Program {
  const { program, directory } = packageOf(pod);
  const own = findOnPath(program, pod.env);
  return own ? { program: own, args: [] } : onOurNode(join(directory, 'bin', program));
}

/** Gives the reason if the program does not run. */
async function tryOut(pod: Pod, path: string, home: string): Promise<string | undefined> {
  if (!existsSync(path)) return 'The package does not have the program.';
  const { program, args } = onOurNode(path);
  let output = '';
  const code = await runCommand({
    program,
    args: [...args, '--version'],
    cwd: home,
    env: { ...environmentOf(pod), HOME: home },
    signal: AbortSignal.any([pod.signal, AbortSignal.timeout(2 * MINUTE)]),
    onOutput: (text) => (output += text),
  }).catch(String);
  pod.signal.throwIfAborted();
  return code === 0 ? undefined : `The installed program does not run (${code}). ${output}`.trim();
}

const remove = (path: string) => rm(path, { recursive: true, force: true });

async function installPackage(pod: Pod, waits: Waits): Promise<void> {
  const { program, name, version, directory } = packageOf(pod);
  const partial = join(pod.layout.agents, 'partial');
  const [prefix, home] = [join(partial, 'prefix'), join(partial, 'home')];
  pod.journal.begin('Install', `${name}@${version}`);
  await remove(partial);
  mkdirSync(home, { recursive: true });
  try {
    // npm's cache is in `home`, so a second try fetches only what the first could not.
    await persist(pod, waits, async () => {
      await remove(prefix);
      const outcome = await runNpm(pod, { name, version, prefix, home, stall: waits.stall });
      const path = join(prefix, 'bin', program);
      const problem = outcome.succeeded ? await tryOut(pod, path, home) : undefined;
      const fault = faultOfInstall(outcome, problem);
      if (fault) throw fault;
    });
    await flush(pod, prefix);
    renameSync(prefix, directory);
  } catch (error) {
    // Once the files are gone, nothing shows that the volume was full.
    throw fullWorkspace(pod) ?? error;
  } finally {
    await remove(partial);
  }
}

export async function install(pod: Pod, waits = WAITS): Promise<void> {
  pod.journal.keepIn(pod.layout.transcript(pod.plan.attempt));
  if (!findOnPath('git', pod.env)) {
    throw new Fault('ImageLacksGit', `The image ${pod.plan.image} has no git on its PATH.`);
  }
  const { program, directory } = packageOf(pod);
  if (findOnPath(program, pod.env) || existsSync(directory)) return;
  await withLock(pod, async () => {
    if (!existsSync(directory)) await installPackage(pod, waits);
  });
}
