// Clones for a container that holds a credential. An earlier agent may still be writing to the
// workspace, and git runs the programs that a repository's settings name. So while git runs, the
// repository lies on this container's own disk, and nothing is checked out. Only its objects, which
// are large and are mere data, go straight to the workspace.
import { cp, mkdir, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { splitURL } from '../../api/repository-url.js';
import { VARIABLES, type Plan } from '../../api/runner/plan.js';
import { Fault } from '../fault.js';
import { persist, type Waits } from '../persist.js';
import type { Pod } from '../program.js';
import { credentialsFor } from './credentials.js';
import { withUnknownHost } from './failures.js';
import { runGit, type Remote } from './remote.js';

export type Repository = NonNullable<Plan['repository']>;

export interface Host {
  remote: Remote;
  /** Tries again while the host is not available. */
  patiently: <T>(work: () => Promise<T>) => Promise<T>;
}

export interface Clone {
  local: (...args: string[]) => Promise<string>;
  /** Calls the host, patiently. */
  online: (...args: string[]) => Promise<string>;
}

export function hostOf(pod: Pod, repository: Repository, waits: Waits): Host {
  const { env, signal } = pod;
  const { url } = splitURL(repository.url);
  const credentials = credentialsFor(repository.url, env[VARIABLES.gitCredentials]);
  return {
    remote: { url, credentials, env, signal, stall: waits.stall },
    patiently: (work) =>
      persist(pod, waits, work).catch(async (error: unknown) => {
        throw await withUnknownHost(error);
      }),
  };
}

/** Makes a rejection with one of these faults an answer. */
export const unless = (name: Fault['fault']) => (error: unknown) => {
  if (error instanceof Fault && error.fault === name) return undefined;
  throw error;
};

const remove = (path: string) => rm(path, { recursive: true, force: true });

/** Lets `finish` work on the clone, which then becomes the git directory `target` in the workspace. */
export async function cloneTo<T>(
  { remote: usual, patiently }: Host,
  target: string,
  flags: string[],
  finish: (clone: Clone) => Promise<T>,
): Promise<T> {
  const own = await mkdtemp(join(tmpdir(), 'agentrun-clone-'));
  const gitDirectory = join(own, '.git');
  const remote = { ...usual, objects: join(target, 'objects') };
  try {
    await patiently(async () => {
      for (const path of [gitDirectory, target]) await remove(path);
      await mkdir(remote.objects, { recursive: true });
      const place = flags.includes('--bare') ? gitDirectory : own;
      const all = ['--progress', '--no-checkout', '--no-local', ...flags];
      return runGit(remote, '/', ['clone', ...all, '--', remote.url, place]);
    });
    const result = await finish({
      local: (...args) => runGit({ ...remote, stall: Infinity }, own, args),
      online: (...args) => patiently(() => runGit(remote, own, args)),
    });
    await cp(gitDirectory, target, { recursive: true });
    return result;
  } finally {
    await remove(own);
  }
}

export const commitOf = ({ local }: Clone, name: string): Promise<string | undefined> =>
  local('rev-parse', '--quiet', '--verify', '--end-of-options', `${name}^{commit}`).catch(
    unless('CloneError'),
  );

/** `depth` has the arguments that limit the history. */
export async function fetchCommit(clone: Clone, refspec: string, depth: string[]) {
  const fetch = ['fetch', '--progress', '--no-recurse-submodules', ...depth];
  const fetched = await clone.online(...fetch, 'origin', refspec).catch(unless('RefNotFound'));
  return fetched === undefined ? undefined : commitOf(clone, 'FETCH_HEAD');
}
