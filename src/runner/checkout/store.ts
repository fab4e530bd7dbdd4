// A repository of the runner's own beside the agent's, so that nothing the agent does to .git can
// change the diff. It holds the base's objects, and its index always lists the base's files.
import { copyFileSync, linkSync, mkdirSync, readdirSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { BASE_REF } from '../handover.js';
import type { Pod } from '../program.js';
import { Git, GITLINK, records } from './git.js';

export const baseSchema = z.object({
  /** The commit that the diff applies to, or the empty tree. */
  id: z.string(),
  isCommit: z.boolean(),
  /** The path and the commit of each submodule. */
  submodules: z.array(z.tuple([z.string(), z.string()])),
});
export type Base = z.infer<typeof baseSchema>;

export interface Store {
  directory: string;
  /** Our repository, with the checkout as its files. */
  ours: Git;
  /** The agent's repository, which we only read. It may be broken or gone. */
  theirs: Git;
  base: Base;
}

export const storeDirectory = ({ layout }: Pod): string => join(layout.record, 'checkout');

export function storeOf(pod: Pod): Omit<Store, 'base'> {
  const { checkout } = pod.layout;
  const directory = storeDirectory(pod);
  const git = new Git(checkout, pod.env);
  return { directory, ours: git.in(checkout, join(directory, 'git')), theirs: git.in(checkout) };
}

const sizeOf = (path: string) => statSync(path, { throwIfNoEntry: false })?.size;

/** git never changes an object's file, so a hard link is as safe as a copy and takes no room. */
export function shareObjects(from: string, to: string): void {
  mkdirSync(to, { recursive: true });
  for (const entry of readdirSync(from, { withFileTypes: true })) {
    const [source, target] = [join(from, entry.name), join(to, entry.name)];
    if (entry.isDirectory()) shareObjects(source, target);
    else if (sizeOf(target) !== sizeOf(source)) {
      try {
        linkSync(source, target);
      } catch {
        // Some volumes, such as SMB shares, have no hard links.
        copyFileSync(source, target);
      }
    }
  }
}

async function submodulesOf(git: Git, base: string): Promise<Base['submodules']> {
  return records(await git.run(['ls-tree', '-r', '-d', '-z', base])).flatMap((line) => {
    const [, mode, id = '', path = ''] = /^(\d+) \w+ (\w+)\t(.*)$/s.exec(line) ?? [];
    return mode === GITLINK ? [[path, id] satisfies [string, string]] : [];
  });
}

/** `isUntouched` says that nothing has run in the checkout since it was cloned. */
export async function makeStore(pod: Pod, isUntouched: boolean): Promise<Base> {
  const { directory, ours, theirs } = storeOf(pod);
  const [ourGit, theirGit] = [join(directory, 'git'), join(pod.layout.checkout, '.git')];
  rmSync(directory, { recursive: true, force: true });
  mkdirSync(directory, { recursive: true });

  const commit = await theirs.resolve(`${BASE_REF}^{commit}`);
  const format = (await theirs.ask(['rev-parse', '--show-object-format']))?.trim() ?? 'sha1';
  await ours.with({ GIT_DEFAULT_HASH: format }).run(['init', '--quiet', '--template=']);
  if (commit === undefined) {
    return { id: (await ours.run(['mktree'])).trim(), isCommit: false, submodules: [] };
  }

  shareObjects(join(theirGit, 'objects'), join(ourGit, 'objects'));
  // The clone's index knows each file's size and time, which saves reading them all.
  if (isUntouched) copyFileSync(join(theirGit, 'index'), join(ourGit, 'index'));
  else await ours.run(['read-tree', commit]);
  return { id: commit, isCommit: true, submodules: await submodulesOf(ours, commit) };
}

/** The store has the commit's objects already. */
export async function rebaseStore(store: Store, commit: string): Promise<Store> {
  const { directory, ours } = store;
  rmSync(join(directory, 'git', 'index.lock'), { force: true });
  await ours.run(['read-tree', '--reset', commit]);
  const submodules = await submodulesOf(ours, commit);
  return { ...store, base: { id: commit, isCommit: true, submodules } };
}

/** An index for one piece of work. A pod that was killed may have left its lock behind. */
export function sideIndex({ directory, ours }: Store, name: string): { git: Git; path: string } {
  const path = join(directory, `${name}.index`);
  rmSync(`${path}.lock`, { force: true });
  return { git: ours.with({ GIT_INDEX_FILE: path }), path };
}
