// The commits of the agent's own repository, which may be broken or gone.
import { appendFileSync, existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { BASE_REF } from '../handover.js';
import { fromBytes, records, type Git } from './git.js';
import { shareObjects, type Store } from './store.js';

const MAX_COMMITS = 50;

/** Of the commits that the agent has made after `since`, the oldest first. */
export async function messagesOf({ theirs, base }: Store, since?: string): Promise<string> {
  const known = [since ?? [], base.isCommit ? base.id : [], '--remotes'].flat();
  const flags = ['-z', '--reverse', '--no-merges', '--no-show-signature', '--encoding=UTF-8'];
  const range = ['--ignore-missing', 'HEAD', '--not', ...known, '--'];
  const messages = records(await theirs.ask(['log', '--format=%B', ...flags, ...range]));
  return fromBytes(messages.slice(0, MAX_COMMITS).join('\n'));
}

/** Tells the agent's repository where the fetched history ends, unless it has the rest. */
export async function noteShallowEnds({ theirs }: Store, fetched: Git): Promise<void> {
  const list = join(fetched.directory, 'shallow');
  if (!existsSync(list) || !theirs.stat('.git')?.isDirectory()) return;
  for (const id of records(readFileSync(list, 'utf8'), '\n')) {
    if (await theirs.resolve(`${id}^{commit}`)) continue;
    appendFileSync(join(theirs.directory, '.git', 'shallow'), `${id}\n`);
  }
}

/** HEAD goes to the new base, and work that has not been delivered is staged. It can be repeated. */
export async function moveHead(store: Store, branch: string, tree: string): Promise<void> {
  const { theirs, directory, base } = store;
  if (!theirs.stat('.git')?.isDirectory()) return;
  const theirGit = join(theirs.directory, '.git');
  shareObjects(join(directory, 'git', 'objects'), join(theirGit, 'objects'));
  const current = fromBytes((await theirs.ask(['symbolic-ref', '--quiet', 'HEAD'])) ?? 'HEAD');
  const refs = ['HEAD', BASE_REF, `refs/remotes/origin/${branch}`];
  for (const name of ['index', current.trim(), ...refs]) {
    if (theirs.stat(`.git/${name}.lock`)) rmSync(join(theirGit, `${name}.lock`));
  }
  for (const ref of refs) await theirs.ask(['update-ref', ref, base.id]);
  await theirs.ask(['read-tree', '--reset', tree]);
}
