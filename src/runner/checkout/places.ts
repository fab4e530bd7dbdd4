// Lists what lies where no diff can hold it. Whether that is the agent's, and lost, is decided later.
import { createHash } from 'node:crypto';
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { FaultName } from '../../api/runner/faults.js';
import type { Marks } from './authorship.js';
import { holdsCommit, holdsFile, holdsStash, type Target } from './brought-in.js';
import { fromBytes, records, type Git } from './git.js';
import { isDissolved, MAX_CONTENT_BYTES } from './snapshot.js';
import type { Store } from './store.js';

export interface Place {
  /** The same for as long as the thing exists. */
  key: string;
  /** Changes whenever the thing does. */
  mark: string;
  fault: FaultName;
  where: string;
  /** Absent if the checkout cannot hold it. */
  isBroughtIn?: (target: Target) => Promise<boolean>;
}

export const placeMarks = (places: Place[]): Marks =>
  new Map(places.map(({ key, mark }) => [key, mark]));

function markOf(git: Git, path: string): string {
  const { size = 0, mtimeMs } = git.stat(path) ?? {};
  const content = size > MAX_CONTENT_BYTES ? String(mtimeMs) : git.read(path);
  return content === undefined ? '' : createHash('sha256').update(content).digest('base64');
}

async function uncommitted(git: Git): Promise<string[]> {
  const flags = ['--porcelain', '-z', '--untracked-files=all', '--no-renames'];
  const lines = records(await git.ask(['status', ...flags, '--ignore-submodules=none']));
  return lines.map((line) => line.slice(3));
}

async function stashes({ theirs }: Store): Promise<Place[]> {
  const ids = records(await theirs.ask(['rev-list', '--walk-reflogs', 'refs/stash', '--']), '\n');
  return ids.map((id, index) => ({
    key: `stash ${id}`,
    mark: id,
    fault: 'WorkInStash',
    where: `the stash stash@{${index}}`,
    isBroughtIn: (target) => holdsStash(target, id),
  }));
}

async function branches({ theirs }: Store): Promise<Place[]> {
  const format = '--format=%(objectname) %(refname:lstrip=2)';
  return records(await theirs.ask(['for-each-ref', format, 'refs/heads']), '\n').map((line) => {
    const [id = '', name = ''] = line.split(' ');
    return {
      key: `branch ${name}`,
      mark: id,
      fault: 'WorkOnBranch',
      where: `the branch ${fromBytes(name)}`,
      isBroughtIn: (target) => holdsCommit(target, id),
    };
  });
}

async function worktrees({ theirs }: Store): Promise<Place[]> {
  if (!theirs.stat('.git/worktrees')) return [];
  const listing = (await theirs.ask(['worktree', 'list', '--porcelain'])) ?? '';
  const others = [...listing.matchAll(/^worktree (.*)\nHEAD (\w+)$/gm)].slice(1);
  const places: Place[] = [];
  for (const [, name = '', id = ''] of others) {
    const directory = fromBytes(name);
    const place = { fault: 'WorkInWorktree', where: `the worktree ${directory}` } as const;
    const isBroughtIn = (target: Target) => holdsCommit(target, id);
    places.push({ ...place, key: `worktree ${name}`, mark: id, isBroughtIn });
    const git = theirs.in(directory);
    for (const path of existsSync(directory) ? await uncommitted(git) : []) {
      places.push({
        ...place,
        key: `worktree ${name}/${path}`,
        mark: markOf(git, path),
        isBroughtIn: (target) => holdsFile(target, git, path),
      });
    }
  }
  return places;
}

function filesBelow(git: Git, directory: string): string[] {
  return readdirSync(git.pathOf(directory), 'latin1').flatMap((name) => {
    const path = `${directory}/${name}`;
    return git.stat(path)?.isDirectory() ? filesBelow(git, path) : path;
  });
}

/** A submodule that was only moved to another published commit is in the diff, and holds no work. */
async function marksInSubmodule(parent: Git, path: string, id: string): Promise<string[][]> {
  if (!parent.stat(`${path}/.git`)) {
    return filesBelow(parent, path).map((file) => [file, markOf(parent, file)]);
  }
  const git = parent.in(join(parent.directory, fromBytes(path)));
  const own = ['HEAD', '--branches', '--glob=refs/stas[h]', '--not', '--remotes', '--tags', id];
  const commits = records(await git.ask(['rev-list', '--ignore-missing', ...own, '--']), '\n');
  const files = await uncommitted(git);
  return [...commits.map((one) => [one, one]), ...files.map((file) => [file, markOf(git, file)])];
}

async function submodules({ theirs, base }: Store): Promise<Place[]> {
  const places: Place[] = [];
  for (const [path, id] of base.submodules) {
    if (!theirs.stat(path)?.isDirectory() || isDissolved(theirs, path)) continue;
    const where = `the submodule ${fromBytes(path)}`;
    for (const [name = '', mark = ''] of await marksInSubmodule(theirs, path, id)) {
      places.push({ key: `submodule ${path} ${name}`, mark, fault: 'WorkInSubmodule', where });
    }
  }
  return places;
}

async function offBase({ theirs, base }: Store): Promise<Place[]> {
  if (!base.isCommit) return [];
  const descends = await theirs.ask(['merge-base', '--is-ancestor', base.id, 'HEAD']);
  // With no repository there is no other history, and the files are all that there is.
  if (descends !== undefined || !(await theirs.ask(['rev-parse', '--git-dir']))) return [];
  const where = `a HEAD that no longer descends from the starting commit ${base.id}`;
  return [{ key: 'HEAD', mark: 'off', fault: 'WorkOffBase', where }];
}

export async function listPlaces(store: Store): Promise<Place[]> {
  const kinds = [stashes, worktrees, branches, submodules, offBase];
  return (await Promise.all(kinds.map((list) => list(store)))).flat();
}
