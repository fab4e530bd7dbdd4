// Decides what the branch needs so that it holds the result.
import { toBytes } from '../checkout/git.js';
import { HEADS } from '../clone/refs.js';
import { refuseCIChanges } from './ci.js';
import { commitMessageOf } from './description.js';
import {
  authorTimeOf,
  conflict,
  findPlace,
  isOfThisTurn,
  lastOwnCommit,
  logOf,
} from './history.js';
import type { Job } from './job.js';
import type { Result } from './record.js';
import { fetchTrees, type Scratch } from './scratch.js';
import { checkObjects, treeOf } from './tree.js';

const AUTHOR = { name: 'agentrun', email: 'agent@agentrun.invalid' };

export interface Prepared {
  /** It holds the result. */
  commit: string;
  /** The branch does not have it yet. */
  isNew: boolean;
}

/** Every try makes the same commit, so two that overlap cannot make two. */
async function commitOf(job: Job, { local }: Scratch, message: string, args: string[]) {
  const { name, email } = job.plan.deliver.author ?? AUTHOR;
  const date = `@${authorTimeOf(job)} +0000`;
  const git = local.with({
    ...{ GIT_AUTHOR_NAME: name, GIT_AUTHOR_EMAIL: email, GIT_AUTHOR_DATE: date },
    ...{ GIT_COMMITTER_NAME: name, GIT_COMMITTER_EMAIL: email, GIT_COMMITTER_DATE: date },
  });
  return (await git.run(['commit-tree', ...args], toBytes(`${message}\n`))).trim();
}

/** Gives nothing if there is no change, and no branch that had one. */
export async function prepareCommit(
  job: Job,
  scratch: Scratch,
  result: Result,
): Promise<Prepared | undefined> {
  const { parent, later } = await findPlace(job, scratch, result.base);
  const own = await lastOwnCommit(scratch, parent.id);
  await fetchTrees(scratch, [result.base, parent.id, own ?? []].flat());
  const tree = await treeOf(scratch, result);

  if (tree === parent.tree) {
    const tip = scratch.refs.tips.get(HEADS + job.plan.deliver.branch);
    return tip === parent.id || later.length > 0 ? { commit: parent.id, isNew: false } : undefined;
  }
  // An earlier try pushed it, and never heard the answer.
  const pushed = later.find((one) => one.tree === tree && one.parents.join() === parent.id);
  if (pushed) return { commit: pushed.id, isNew: false };
  if (later.length > 0) throw conflict(job);
  // Or the branch has been merged and deleted since.
  const isGone = !scratch.refs.tips.has(HEADS + job.plan.deliver.branch);
  const others = isGone ? await logOf(scratch, '--branches') : [];
  const merged = others.find((one) => one.tree === tree && isOfThisTurn(job, one));
  if (merged) return { commit: merged.id, isNew: true };

  if (!job.plan.deliver.allowCIChanges) {
    await refuseCIChanges(scratch, own ?? (await scratch.local.run(['mktree'])).trim(), tree);
  }
  const commit = await commitOf(job, scratch, commitMessageOf(job, result), [
    '-p',
    parent.id,
    tree,
  ]);
  await checkObjects(scratch, commit);
  return { commit, isNew: true };
}
