// Clones the repository that a run names, with HEAD at its ref. The agent's container checks it out.
import { join } from 'node:path';
import { Fault } from '../fault.js';
import { BASE_REF } from '../handover.js';
import {
  cloneTo,
  commitOf,
  fetchCommit,
  unless,
  type Clone,
  type Host,
  type Repository,
} from './host.js';
import { listRefs } from './remote.js';
import { addSubmodules } from './submodules.js';

/** A branch, then a tag or a commit, then what a clone leaves out, such as refs/pull/7/head. */
async function findRef(clone: Clone, ref: string, depth: string[]): Promise<string | undefined> {
  const [branch, tracking] = [`refs/heads/${ref}`, `refs/remotes/origin/${ref}`];
  const checked = await clone.local('check-ref-format', branch).catch(unless('CloneError'));
  if (checked === undefined) return undefined;
  return (
    (await commitOf(clone, tracking)) ??
    // A shallow clone has only the default branch.
    (depth.length > 0 ? await fetchCommit(clone, `+${branch}:${tracking}`, depth) : undefined) ??
    (await commitOf(clone, ref)) ??
    (await fetchCommit(clone, `+${ref}`, depth))
  );
}

async function startAtRef(clone: Clone, ref: string, depth: string[]): Promise<string> {
  const commit = await findRef(clone, ref, depth);
  if (commit === undefined) {
    throw new Fault('RefNotFound', `The repository has no branch, tag or commit called '${ref}'.`);
  }
  await clone.local('update-ref', '--no-deref', 'HEAD', commit);
  return commit;
}

/** Gives nothing for a repository with no commits. */
async function startAtDefault(clone: Clone, host: Host): Promise<string | undefined> {
  const commit = await commitOf(clone, 'HEAD');
  if (commit !== undefined) return commit;
  const [ref] = await host.patiently(() => listRefs(host.remote));
  if (ref === undefined) return undefined;
  throw new Fault(
    'NoDefaultBranch',
    `The repository has no default branch. Set repository.ref, for example to ${ref.replace('refs/heads/', '')}.`,
  );
}

/** A host gives a commit only by its full name, so a short one has to be found in the whole history. */
const depthOf = ({ depth, ref = '' }: Repository) =>
  depth === undefined || /^[0-9a-f]{7,39}$/i.test(ref) ? [] : [`--depth=${depth}`];

export function fetchRepository(host: Host, repository: Repository, directory: string) {
  const { ref, submodules } = repository;
  const [target, depth] = [join(directory, '.git'), depthOf(repository)];
  return cloneTo(host, target, depth, async (clone) => {
    const commit = await (ref === undefined
      ? startAtDefault(clone, host)
      : startAtRef(clone, ref, depth));
    await clone.local('update-ref', BASE_REF, commit ?? (await clone.local('write-tree')));
    if (submodules && commit !== undefined) await addSubmodules(host, clone, target, depth);
  });
}
