// Decides whether work that lies elsewhere is also in the checkout, however it got there.
import { ABSENT, BYTES, differences, GITLINK, records, type Git } from './git.js';
import { nameOf } from './snapshot.js';
import type { Store } from './store.js';

export interface Target {
  store: Store;
  /** Whether setup or verify left the file so. Such a version is nobody's work. */
  isByCommand: (path: string, version: string) => boolean;
}

const linesOf = (content?: Buffer) => new Set(content?.toString(BYTES).split(/\r?\n/));
const without = (lines: Set<string>, others: Set<string>) =>
  [...lines].filter((line) => line !== '' && !others.has(line));

/** The file may have been edited further, so it is enough that the lines came and went. */
function holdsEdit(now?: Buffer, before?: Buffer, after?: Buffer): boolean {
  if (!now || !after) return now === after;
  if (now.equals(after)) return true;
  if (after.includes(0)) return false;
  const [has, had, wanted] = [linesOf(now), linesOf(before), linesOf(after)];
  const [added, removed] = [without(wanted, had), without(had, wanted)];
  if (added.length + removed.length === 0) {
    // Lines were only moved or repeated.
    const plain = (content: Buffer) => content.toString(BYTES).replaceAll('\r\n', '\n');
    return plain(now).includes(plain(after)) && !before?.equals(now);
  }
  return added.every((line) => has.has(line)) && !removed.some((line) => has.has(line));
}

/** Each version of a file that the checkout's own commits have had. */
async function committedVersions({ theirs, base }: Store): Promise<Set<string>> {
  const range = base.isCommit ? `${base.id}..HEAD` : 'HEAD';
  const flags = ['--raw', '-z', '--no-abbrev', '--no-renames', '--format='];
  const changed = differences(await theirs.ask(['log', ...flags, range, '--']));
  return new Set(changed.map(({ path, after }) => `${nameOf(after)} ${path}`));
}

/** `range` is two commits, or `--root` and one. */
export async function holdsDifference(target: Target, range: string[]): Promise<boolean> {
  const { theirs } = target.store;
  const committed = await committedVersions(target.store);
  const contentOf = async ({ mode, id }: { mode: string; id: string }) =>
    mode === ABSENT || mode === GITLINK ? undefined : theirs.blob(id);
  for (const file of differences(await theirs.ask(['diff-tree', '-r', '-z', ...range, '--']))) {
    const { path, before, after } = file;
    const version = after.mode === ABSENT ? ABSENT : nameOf(after);
    if (committed.has(`${nameOf(after)} ${path}`) || target.isByCommand(path, version)) continue;
    const isExecutable = ((theirs.stat(path)?.mode ?? 0) & 0o100) !== 0;
    const isHeld =
      before.id === after.id
        ? isExecutable === (after.mode === '100755')
        : holdsEdit(theirs.read(path), await contentOf(before), await contentOf(after));
    if (!isHeld) return false;
  }
  return true;
}

/** What each commit changed, with nothing that says where, so that a cherry-pick gives the same text. */
async function patchesOf(git: Git, range: string[]): Promise<string[]> {
  const flags = ['-U0', '--binary', '--no-ext-diff', '--no-textconv', '--no-color', '--no-merges'];
  const log = (await git.ask(['log', '--format=commit %H', ...flags, ...range, '--'])) ?? '';
  const patches = log.split(/^commit \w+$/m).slice(1);
  return patches.map((patch) => patch.replaceAll(/^(index|@@) .*/gm, '').trim());
}

export async function holdsCommit(target: Target, commit: string): Promise<boolean> {
  const { theirs, base } = target.store;
  const head = await theirs.resolve('HEAD');
  const known = [head ?? [], base.isCommit ? base.id : [], '--remotes'].flat();
  const walk = ['rev-list', '--boundary', '--topo-order', commit, '--not', ...known, '--'];
  const commits = records(await theirs.ask(walk), '\n');
  if (commits.length === 0) return true;

  const fork = commits.find((line) => line.startsWith('-'))?.slice(1);
  const start = fork ?? (await theirs.run(['hash-object', '-t', 'tree', '--stdin'])).trim();
  if (await holdsDifference(target, [start, commit])) return true;

  const picked = new Set(await patchesOf(theirs, ['HEAD', '--not', commit]));
  const patches = await patchesOf(theirs, [commit, '--not', ...known]);
  return patches.length > 0 && patches.every((patch) => picked.has(patch));
}

export async function holdsStash(target: Target, stash: string): Promise<boolean> {
  const untracked = await target.store.theirs.resolve(`${stash}^3`);
  if (untracked && !(await holdsDifference(target, ['--root', untracked]))) return false;
  return holdsDifference(target, [`${stash}^`, stash]);
}

/** For a file of another worktree that has not been committed. */
export async function holdsFile({ store }: Target, worktree: Git, path: string): Promise<boolean> {
  const id = await worktree.run(['cat-file', '--batch-check=%(objectname)'], `HEAD:${path}\n`);
  const before = /^\w+\n$/.test(id)
    ? await worktree.ask(['cat-file', 'blob', id.trim()])
    : undefined;
  const old = before === undefined ? undefined : Buffer.from(before, BYTES);
  return !path.endsWith('/') && holdsEdit(store.theirs.read(path), old, worktree.read(path));
}
