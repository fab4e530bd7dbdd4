// A bare repository of the delivery's own. It gets commits alone, and then only the trees and files
// that the changes need, so its size does not depend on the repository's.
import { mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Credential } from '../../api/repository-url.js';
import { Git, records } from '../checkout/git.js';
import { surveyRefs, type Refs } from '../clone/refs.js';
import { runGit } from '../clone/remote.js';
import { WAITS } from '../persist.js';
import type { Job } from './job.js';

const FETCH = ['fetch', '--progress', '--no-tags', '--no-recurse-submodules'];
/** As many as a command line holds with ease. */
const BATCH = 2000;

export interface Scratch {
  refs: Refs;
  /** Has no credential, and can reach no host. */
  local: Git;
  online: (...args: string[]) => Promise<string>;
}

export async function openScratch(job: Job, credential: Credential): Promise<Scratch> {
  const { plan, url, env, signal } = job;
  const directory = join(plan.scratch, 'repository.git');
  rmSync(directory, { recursive: true, force: true });
  mkdirSync(directory);
  const objects = join(directory, 'objects');
  const remote = { url, credentials: [credential], env, signal, stall: WAITS.stall, objects };
  const refs = await surveyRefs(
    (...args) => runGit(remote, '/', args),
    { url, ref: plan.repository.ref },
    plan.deliver.branch,
  );

  const isSha256 = [...refs.tips.values()][0]?.length === 64;
  const local = new Git(directory, env, { GIT_DIR: directory, GIT_ALLOW_PROTOCOL: 'none' });
  const format = `--object-format=${isSha256 ? 'sha256' : 'sha1'}`;
  await local.run(['init', '--quiet', '--bare', '--template=', format]);
  await local.run(['config', '--', 'remote.origin.url', url]);
  const online = (...args: string[]) => runGit(remote, directory, ['--git-dir=.', ...args]);
  return { refs, local, online };
}

export async function fetchCommits({ online }: Scratch, refspecs: string[], depth: number) {
  await online(...FETCH, '--filter=tree:0', `--depth=${depth}`, 'origin', ...refspecs);
}

/** Those of the objects that we lack, with the trees below them. A host with no filters has sent all. */
async function fetchMissing(scratch: Scratch, roots: string[], isWanted: (id: string) => boolean) {
  const walk = ['rev-list', '--objects', '--no-object-names', '--missing=print', '--no-walk'];
  const missing = records(await scratch.local.run([...walk, ...roots]), '\n')
    .flatMap((line) => (line.startsWith('?') ? line.slice(1) : []))
    .filter(isWanted);
  const fetch = ['-c', 'fetch.negotiationAlgorithm=noop', ...FETCH, '--filter=blob:none'];
  for (let from = 0; from < missing.length; from += BATCH) {
    await scratch.online(...fetch, 'origin', ...missing.slice(from, from + BATCH));
  }
}

/** It is called once, before any of the commits has its tree. */
export const fetchTrees = (scratch: Scratch, commits: string[]): Promise<void> =>
  fetchMissing(scratch, commits, () => true);

export async function fetchFiles(scratch: Scratch, tree: string, ids: string[]): Promise<void> {
  const wanted = new Set(ids);
  if (wanted.size > 0) await fetchMissing(scratch, [tree], (id) => wanted.has(id));
}

export interface Entry {
  mode: string;
  id: string;
  path: string;
}

export async function entriesOf({ local }: Scratch, tree: string): Promise<Entry[]> {
  return records(await local.run(['ls-tree', '-r', '-z', tree])).map((line) => {
    const [, mode = '', id = '', path = ''] = /^(\d+) \w+ (\w+)\t(.*)$/s.exec(line) ?? [];
    return { mode, id, path };
  });
}
