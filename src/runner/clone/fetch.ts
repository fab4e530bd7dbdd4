// Clones the repository that a run names, and checks out its ref.
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { splitURL } from '../../api/repository-url.js';
import { VARIABLES, type Plan } from '../../api/runner/plan.js';
import { Fault } from '../fault.js';
import { BASE_REF } from '../handover.js';
import { persist, type Waits } from '../persist.js';
import type { Pod } from '../program.js';
import { credentialsFor } from './credentials.js';
import { withUnknownHost } from './failures.js';
import { listRefs, runGit, type Remote } from './remote.js';

export type Repository = NonNullable<Plan['repository']>;

interface Clone {
  local: (...args: string[]) => Promise<string>;
  /** Calls the host, and tries again while it is not available. */
  online: (...args: string[]) => Promise<string>;
  listRefs: () => Promise<string[]>;
  /** The arguments that limit the history. */
  depth: string[];
}

/** Makes a rejection with one of these faults an answer. */
export const unless = (name: Fault['fault']) => (error: unknown) => {
  if (error instanceof Fault && error.fault === name) return undefined;
  throw error;
};

const commitOf = ({ local }: Clone, name: string) =>
  local('rev-parse', '--quiet', '--verify', '--end-of-options', `${name}^{commit}`).catch(
    unless('CloneError'),
  );

async function fetchCommit(clone: Clone, refspec: string): Promise<string | undefined> {
  const fetch = ['fetch', '--progress', '--no-recurse-submodules', ...clone.depth];
  const fetched = await clone.online(...fetch, 'origin', refspec).catch(unless('RefNotFound'));
  return fetched === undefined ? undefined : commitOf(clone, 'FETCH_HEAD');
}

/** A branch, then a tag or a commit, then what a clone leaves out, such as refs/pull/7/head. */
async function findRef(clone: Clone, ref: string): Promise<string | undefined> {
  const [branch, tracking] = [`refs/heads/${ref}`, `refs/remotes/origin/${ref}`];
  const checked = await clone.local('check-ref-format', branch).catch(unless('CloneError'));
  if (checked === undefined) return undefined;
  return (
    (await commitOf(clone, tracking)) ??
    // A shallow clone has only the default branch.
    (clone.depth.length > 0 ? await fetchCommit(clone, `+${branch}:${tracking}`) : undefined) ??
    (await commitOf(clone, ref)) ??
    (await fetchCommit(clone, `+${ref}`))
  );
}

async function checkOutRef(clone: Clone, ref: string): Promise<string> {
  const commit = await findRef(clone, ref);
  if (commit === undefined) {
    throw new Fault('RefNotFound', `The repository has no branch, tag or commit called '${ref}'.`);
  }
  await clone.local('checkout', '--quiet', '--force', '--detach', commit);
  return commit;
}

/** Gives nothing for a repository with no commits. */
async function checkOutDefault(clone: Clone): Promise<string | undefined> {
  const commit = await commitOf(clone, 'HEAD');
  if (commit !== undefined) {
    await clone.local('reset', '--quiet', '--hard');
    return commit;
  }
  const [ref] = await clone.listRefs();
  if (ref === undefined) return undefined;
  throw new Fault(
    'NoDefaultBranch',
    `The repository has no default branch. Set repository.ref, for example to ${ref.replace('refs/heads/', '')}.`,
  );
}

/** Submodules often name their own host by SSH, for which a run that clones over HTTP has no key. */
function rewritesOf(url: string): string[] {
  if (!/^https?:/i.test(url)) return [];
  const { origin, hostname } = new URL(url);
  return [`git@${hostname}:`, `ssh://git@${hostname}/`].map(
    (prefix) => `url.${origin}/.insteadOf=${prefix}`,
  );
}

async function addSubmodules({ online, depth }: Clone, url: string): Promise<void> {
  const update = ['submodule', 'update', '--init', '--recursive', '--force', '--progress'];
  // A repository must not make us read this container's files.
  const settings = ['protocol.file.allow=never', ...rewritesOf(url)];
  try {
    await online(...settings.flatMap((setting) => ['-c', setting]), ...update, ...depth);
  } catch (error) {
    const isLasting =
      error instanceof Fault && !['GitHostUnavailable', 'WorkspaceFull'].includes(error.fault);
    if (!isLasting) throw error;
    throw new Fault('SubmoduleFailed', `A submodule could not be cloned. ${error.message}`);
  }
}

/** A host gives a commit only by its full name, so a short one has to be found in the whole history. */
const depthOf = ({ depth, ref = '' }: Repository) =>
  depth === undefined || /^[0-9a-f]{7,39}$/i.test(ref) ? [] : [`--depth=${depth}`];

export function hostOf(pod: Pod, repository: Repository, objects: string, waits: Waits) {
  const { env, signal } = pod;
  const { url } = splitURL(repository.url);
  const credentials = credentialsFor(repository.url, env[VARIABLES.gitCredentials]);
  const remote: Remote = { url, credentials, env, signal, stall: waits.stall, objects };
  const patiently = <T>(work: () => Promise<T>) =>
    persist(pod, waits, work).catch(async (error: unknown) => {
      throw await withUnknownHost(error);
    });
  return { remote, patiently };
}

export async function fetchRepository(
  pod: Pod,
  repository: Repository,
  directory: string,
  waits: Waits,
): Promise<void> {
  const { remote, patiently } = hostOf(pod, repository, join(directory, '.git', 'objects'), waits);
  const { url } = remote;
  const clone: Clone = {
    local: (...args) => runGit({ ...remote, stall: Infinity }, directory, args),
    online: (...args) => patiently(() => runGit(remote, directory, args)),
    listRefs: () => patiently(() => listRefs(remote)),
    depth: depthOf(repository),
  };

  await patiently(async () => {
    await rm(directory, { recursive: true, force: true });
    const flags = ['--progress', '--no-checkout', '--no-local', ...clone.depth];
    // Started further in, git would look for a repository in the workspace, and read its settings.
    return runGit(remote, '/', ['clone', ...flags, '--', url, directory]);
  });
  const { ref, submodules } = repository;
  const commit = await (ref === undefined ? checkOutDefault(clone) : checkOutRef(clone, ref));
  await clone.local('update-ref', BASE_REF, commit ?? (await clone.local('write-tree')));
  if (submodules && commit !== undefined) await addSubmodules(clone, url);
}
