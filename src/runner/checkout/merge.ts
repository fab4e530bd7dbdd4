// Merges the agent's work with people's commits as trees, and then brings the checkout's files in line.
import { mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { ABSENT, asInput, differences, GitError, records, setEntries } from './git.js';
import type { Git, Version } from './git.js';
import type { Snapshot } from './snapshot.js';
import { sideIndex, type Store } from './store.js';

/** How the two sides are named in the markers of a conflict. */
export const OUR_SIDE = 'your-work';
const THEIR_SIDE = 'the-branch';

const UPDATE = ['update-index', '--add', '--remove', '--replace', '-z', '--stdin'];

function emptyIndex(store: Store): Git {
  const { git, path } = sideIndex(store, 'merge');
  rmSync(path, { force: true });
  return git;
}

const writeTree = async (git: Git) => (await git.run(['write-tree'])).trim();

/** The base with these changes. */
export async function treeWith(store: Store, changes: Snapshot): Promise<string> {
  const git = emptyIndex(store);
  await git.run(['read-tree', store.base.id]);
  const gone = [...changes].flatMap(([path, { before, after }]): [string, Version][] =>
    before && !after ? [[path, { ...before, mode: ABSENT }]] : [],
  );
  await setEntries(git, gone);
  await git.run(UPDATE, asInput([...changes].flatMap(([path, { after }]) => (after ? path : []))));
  return writeTree(git);
}

/** Where both sides changed the same lines, the tree has both between markers, as after `git merge`. */
export async function mergeTrees(store: Store, ancestor: string, ours: string, theirs: string) {
  const directory = join(store.directory, 'merge');
  rmSync(directory, { recursive: true, force: true });
  mkdirSync(directory);
  const git = emptyIndex(store)
    .at(directory)
    .with({ [`GITHEAD_${ours}`]: OUR_SIDE, [`GITHEAD_${theirs}`]: THEIR_SIDE });
  await git.run(['read-tree', ours]);
  // A conflict can leave a file of ours where git expects it to be. It needs no other on the disk.
  const changed = ['diff-tree', '-r', '-z', '--name-only', '--diff-filter=d', ancestor, ours];
  await git.run(['checkout-index', '--index', '-z', '--stdin'], await git.run(changed));
  const merge = ['-c', 'merge.directoryRenames=false', 'merge-recursive', ancestor, '--'];
  const failure = await git.run([...merge, ours, theirs]).then(
    () => undefined,
    (error: unknown) => error,
  );
  const unmerged = records(await git.run(['ls-files', '-z', '--unmerged']));
  const conflicts = [...new Set(unmerged.map((line) => line.slice(line.indexOf('\t') + 1)))];
  if (failure instanceof Error && !(failure instanceof GitError && conflicts.length > 0)) {
    throw failure;
  }

  // A file whose name the other side gave to a directory is kept under another name.
  const moved = records(await git.run(['ls-files', '-z', '--others']));
  const isFile = (path: string) => git.stat(path)?.isDirectory() === false;
  const others = conflicts.filter((path) => !isFile(path));
  await git.run(['update-index', '--force-remove', '-z', '--stdin'], asInput(others));
  await git.run(UPDATE, asInput([...conflicts.filter(isFile), ...moved]));
  // Of a submodule that both sides moved, the commit on the branch stays.
  const submodules = unmerged.filter((line) => /^160000 \w+ 3\t/.test(line));
  const resolved = submodules.map((line) => line.replace(' 3\t', ' 0\t'));
  await git.run(['update-index', '-z', '--index-info'], asInput(resolved));
  const tree = await writeTree(git);
  rmSync(directory, { recursive: true });
  return { tree, conflicts };
}

/** Touches only the files that differ between the trees, so what setup has made stays. It can be repeated. */
export async function moveFiles(store: Store, from: string, to: string): Promise<void> {
  const files = differences(await store.ours.run(['diff-tree', '-r', '-z', from, to]));
  const indexOf = async (side: 'before' | 'after') => {
    const git = emptyIndex(store);
    const present = files.filter((file) => file[side].mode !== ABSENT);
    await setEntries(
      git,
      present.map((file) => [file.path, file[side]]),
    );
    return git;
  };
  const wanted = await writeTree(await indexOf('after'));
  await (await indexOf('before')).run(['read-tree', '--reset', '-u', wanted]);
}
