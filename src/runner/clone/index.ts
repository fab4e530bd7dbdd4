// The clone container. It holds the read token, so it trusts nothing in the workspace: it follows no
// link there, and gives git no settings from there.
import { randomUUID } from 'node:crypto';
import { lstatSync, mkdirSync, readdirSync, readFileSync, renameSync } from 'node:fs';
import { rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { splitURL } from '../../api/repository-url.js';
import { flush } from '../flush.js';
import { BRANCH_PREFIX, branchDirectory, cloneIn, readyDirectory } from '../handover.js';
import { withLock } from '../lock.js';
import { WAITS, type Waits } from '../persist.js';
import { fullWorkspace, type Pod } from '../program.js';
import { fetchBranch } from './branch.js';
import { fetchRepository } from './fetch.js';
import { hostOf, type Repository } from './host.js';

const PARTIAL = 'clone.partial.';
const MAX_LABEL_BYTES = 8192;

/** It has no token, so a new token in the URL is no reason to clone again. */
function labelOf({ url, ref = '', depth, submodules }: Repository = { url: '' }): string {
  const options = [depth === undefined ? [] : `depth=${depth}`, submodules ? 'submodules' : []];
  return [splitURL(url).url, ref, ...options.flat()].join(' ');
}

const entryAt = (path: string) => lstatSync(path, { throwIfNoEntry: false });

function readLabel(directory: string): string | undefined {
  const { label } = cloneIn(directory);
  const entry = entryAt(label);
  if (!entry?.isFile() || entry.size > MAX_LABEL_BYTES) return undefined;
  // 0.2.0 wrote the URL as it was given.
  return readFileSync(label, 'utf8').replace(/^\S+/, (url) => splitURL(url).url);
}

const remove = (path: string) => rm(path, { recursive: true, force: true });

/** Fills a new directory, which gets its name only when it is whole. */
async function makeWhole(pod: Pod, path: string, fill: (directory: string) => Promise<void>) {
  const directory = join(pod.layout.root, `${PARTIAL}${randomUUID()}`);
  mkdirSync(directory);
  try {
    await fill(directory);
    await flush(pod, directory);
    renameSync(directory, path);
  } catch (error) {
    // Once the files are gone, nothing shows that the volume was full.
    throw fullWorkspace(pod) ?? error;
  } finally {
    await remove(directory);
  }
}

async function removeBranches({ layout: { root } }: Pod): Promise<void> {
  const names = readdirSync(root).filter((name) => name.startsWith(BRANCH_PREFIX));
  for (const name of names) await remove(join(root, name));
}

async function cloneOnce(pod: Pod, waits: Waits): Promise<void> {
  const { layout, plan, journal } = pod;
  const wanted = labelOf(plan.repository);
  const ready = readyDirectory(layout);
  if (entryAt(ready)?.isDirectory() && readLabel(ready) === wanted) return;

  const partials = readdirSync(layout.root).filter((name) => name.startsWith(PARTIAL));
  for (const name of [...partials, 'repo.partial']) await remove(join(layout.root, name));
  if (entryAt(ready)) {
    // Half of it must never be left under that name.
    const discarded = join(layout.root, `${PARTIAL}old`);
    renameSync(ready, discarded);
    await remove(discarded);
  }
  if (entryAt(layout.checkout) && (readLabel(layout.root) ?? wanted) === wanted) return;

  await removeBranches(pod);
  await makeWhole(pod, ready, async (directory) => {
    const { checkout, label } = cloneIn(directory);
    if (plan.repository) {
      journal.begin('Clone', splitURL(plan.repository.url).url);
      await fetchRepository(hostOf(pod, plan.repository, waits), plan.repository, checkout);
    } else mkdirSync(checkout);
    await writeFile(label, wanted, { flag: 'wx' });
  });
}

async function fetchBranchOnce(pod: Pod, waits: Waits): Promise<void> {
  const { layout, plan, journal } = pod;
  const { repository, delivered, turn } = plan;
  if (!repository || !delivered) return;
  const ready = branchDirectory(layout, turn);
  if (entryAt(ready)?.isDirectory()) return;

  await removeBranches(pod);
  // A new clone, as after the workspace was lost, lacks even what the run itself has delivered.
  const held = entryAt(readyDirectory(layout)) ? { branch: delivered.branch } : delivered;
  journal.begin('Clone', `${splitURL(repository.url).url} ${delivered.branch}`);
  const host = hostOf(pod, repository, waits);
  await makeWhole(pod, ready, (directory) => fetchBranch(host, repository, held, directory));
}

export const clone = (pod: Pod, waits = WAITS): Promise<void> =>
  withLock(pod, async () => {
    await cloneOnce(pod, waits);
    await fetchBranchOnce(pod, waits);
  });
