// Finds the files that differ from the base. It stores none of them, and writes no index as large as
// the repository, so it costs about as much as `git status`.
import { createHash } from 'node:crypto';
import { constants, copyFileSync, existsSync, readdirSync, rmSync, type Stats } from 'node:fs';
import { join } from 'node:path';
import {
  ABSENT,
  asInput,
  BYTES,
  differences,
  GITLINK,
  parentsOf,
  records,
  setEntries,
} from './git.js';
import type { Git, Version } from './git.js';
import { sideIndex, type Store } from './store.js';

/** The most new content that the changes may hold. A larger file is not even read. */
export const MAX_CONTENT_BYTES = 256 * 1024 * 1024;

const MANY_FILES = 1000;

export interface Change {
  before?: Version;
  after?: Version;
  stats?: Stats;
}
export type Snapshot = Map<string, Change>;

export const nameOf = (version?: Version): string =>
  version ? `${version.mode} ${version.id}` : ABSENT;

/** The agent has put plain files in a submodule's place. */
export function isDissolved(git: Git, path: string): boolean {
  if (!git.stat(path)?.isDirectory() || git.stat(`${path}/.git`)) return false;
  const modules = git.read('.gitmodules')?.toString(BYTES) ?? '';
  const listed = [...modules.matchAll(/^\s*path\s*=\s*"?(.*?)"?\s*$/gim)].map((match) => match[1]);
  return !listed.includes(path) && readdirSync(git.pathOf(path)).length > 0;
}

const isWorktree = (git: Git, path: string) =>
  /\/\.git\/worktrees\/[^/]+$/.test(git.read(`${path}/.git`)?.toString() ?? '');

function excludes({ ours }: Store): string[] {
  const file = ours.stat('.git/info/exclude')?.isFile() ? '.git/info/exclude' : '/dev/null';
  return ['-c', `core.excludesFile=${file}`];
}

const listOthers = async (store: Store, git: Git) =>
  records(await git.run([...excludes(store), 'ls-files', '-z', '--others', '--exclude-standard']));

/**
 * git lists a repository inside the checkout as `name/`, and looks into it only if the index has a
 * file there. So each is given one, in a copy of the index.
 */
async function withInnerFiles(store: Store, listed: string[], closed: string[]): Promise<string[]> {
  const isFile = (path: string) => !path.endsWith('/');
  const inner = (paths: string[]) =>
    paths.filter((path) => !isFile(path) && !isWorktree(store.ours, path));
  let paths = listed;
  let directories = [...inner(paths), ...closed.map((path) => `${path}/`)];
  if (directories.length === 0) return paths.filter(isFile);

  const { git, path: index } = sideIndex(store, 'inner');
  rmSync(index, { force: true });
  if (store.base.isCommit) copyFileSync(join(store.directory, 'git', 'index'), index);
  const opened = new Set<string>();
  while (directories.length > 0) {
    const version = { mode: '100644', id: store.base.id };
    await setEntries(
      git,
      directories.map((directory) => [`${directory}.agentrun-placeholder`, version]),
    );
    for (const directory of directories) opened.add(directory);
    paths = await listOthers(store, git);
    directories = inner(paths).filter((directory) => !opened.has(directory));
  }
  return paths.filter(isFile);
}

/** The ignored files that were added with `git add --force`, and that the base does not have. */
async function listForced(store: Store): Promise<string[]> {
  const args = [
    ...excludes(store),
    'ls-files',
    '-z',
    '--cached',
    '--ignored',
    '--exclude-standard',
  ];
  const added = records(await store.theirs.ask(args));
  const tracked = new Set(added.length > 0 ? records(await store.ours.run(args)) : []);
  const isBehindLink = (path: string) =>
    parentsOf(path).some((parent) => store.ours.stat(parent)?.isSymbolicLink());
  return added.filter((path) => !tracked.has(path) && !isBehindLink(path));
}

async function entriesOf(git: Git): Promise<Map<string, Version>> {
  const lines = records(await git.run(['ls-files', '-z', '--stage']));
  return new Map(
    lines.map((line) => {
      const [, mode = '', id = '', path = ''] = /^(\d+) (\w+) \d\t(.*)$/s.exec(line) ?? [];
      return [path, { mode, id }];
    }),
  );
}

/** Reads the files as `git add` would. The index is kept, so that a file is read again only if it changed. */
async function identify(store: Store, files: Snapshot): Promise<Map<string, Version>> {
  if (files.size === 0) return new Map();
  const { git, path: index } = sideIndex(store, 'changed');
  const known = existsSync(index) ? await entriesOf(git) : new Map<string, Version>();
  // How git treats line ends and modes depends on what the base has.
  await setEntries(
    git,
    [...files].flatMap(([path, { before }]) =>
      before && !known.has(path) ? [[path, before] satisfies [string, Version]] : [],
    ),
  );
  const flags = ['--add', '--remove', '--replace', '--info-only', '-z', '--stdin'];
  await git.run(['update-index', ...flags], asInput([...files.keys()]));
  return entriesOf(git);
}

/** The base's files whose size or time has changed, and the submodules that have. */
async function listSuspects({ directory, ours, base }: Store): Promise<Snapshot> {
  const list = async () =>
    differences(await ours.run(['diff-files', '-z', '--ignore-submodules=dirty']));
  let found = await list();
  // The kubelet touches every file when it mounts a volume for a group, so note the new times once.
  if (found.length > MANY_FILES) {
    rmSync(join(directory, 'git', 'index.lock'), { force: true });
    await ours.run(['update-index', '-q', '--ignore-submodules', '--refresh']);
    found = await list();
  }
  const suspects: Snapshot = new Map();
  for (const { path, before, after } of found) {
    suspects.set(path, { before, stats: after.mode === ABSENT ? undefined : ours.stat(path) });
  }
  for (const [path, id] of base.submodules) {
    if (isDissolved(ours, path)) suspects.set(path, { before: { mode: GITLINK, id } });
  }
  return suspects;
}

/** Such a file is known by its size and time, so that one which a command left stops nothing. */
const isUnread = ({ stats }: Change) =>
  stats !== undefined && (stats.size > MAX_CONTENT_BYTES || !(stats.mode & constants.S_IRUSR));

function isStorable({ before, stats }: Change): boolean {
  if (stats?.isDirectory()) return before?.mode === GITLINK;
  return stats !== undefined && (stats.isFile() || stats.isSymbolicLink());
}

/** git calls a file modified if it was committed with other line ends than its attributes ask for. */
function isAsCommitted(git: Git, path: string, { before, after, stats }: Change): boolean {
  if (!before || before.mode !== after?.mode || !stats?.isFile() || isUnread({ stats }))
    return false;
  const content = git.read(path) ?? '';
  const hash = createHash(before.id.length === 40 ? 'sha1' : 'sha256');
  return hash.update(`blob ${content.length}\0`).update(content).digest('hex') === before.id;
}

export async function takeSnapshot(store: Store): Promise<Snapshot> {
  const { ours } = store;
  const [files, others, forced] = await Promise.all([
    listSuspects(store),
    listOthers(store, ours),
    listForced(store),
  ]);
  const replaced = [...files].flatMap(([path, change]) =>
    !isStorable(change) && ours.stat(path)?.isDirectory() ? path : [],
  );
  for (const path of [...(await withInnerFiles(store, others, replaced)), ...forced]) {
    files.set(path, { stats: ours.stat(path) });
  }

  const present = [...files].filter(([, change]) => isStorable(change));
  const versions = await identify(store, new Map(present.filter(([, file]) => !isUnread(file))));
  for (const [path, file] of present) {
    const unread = { mode: '100644', id: [file.stats?.size, file.stats?.mtimeMs].join('@') };
    file.after = isUnread(file) ? unread : versions.get(path);
  }
  const differs = ([path, file]: [string, Change]) =>
    nameOf(file.before) !== nameOf(file.after) && !isAsCommitted(ours, path, file);
  return new Map([...files].filter(differs));
}
