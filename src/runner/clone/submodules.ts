// Clones each submodule to where `git submodule update` looks for it, so that it needs no host.
import { join } from 'node:path';
import { Fault } from '../fault.js';
import { cloneTo, commitOf, fetchCommit, type Clone, type Host } from './host.js';

interface Submodule {
  name: string;
  url: string;
  commit: string;
  /** The arguments that limit its history. */
  depth: string[];
}

async function settingsIn({ local }: Clone, source: string): Promise<Map<string, string>> {
  const entries = (await local('config', source, '--list', '-z')).matchAll(/([^\n\0]+)\n([^\0]*)/g);
  return new Map([...entries].map(([, key = '', value = '']) => [key, value]));
}

async function submodulesOf(clone: Clone, depth: string[]): Promise<Submodule[]> {
  await clone.local('read-tree', 'HEAD');
  // git resolves relative addresses, and refuses a name that leads out of its directory.
  await clone.local('submodule', 'init');
  const settings = await settingsIn(clone, '--local');
  const names = [...settings.keys()].flatMap(
    (key) => /^submodule\.(.+)\.url$/.exec(key)?.[1] ?? [],
  );
  if (names.length === 0) return [];

  const listed = await settingsIn(clone, '--blob=HEAD:.gitmodules');
  const submodules: Submodule[] = [];
  for (const name of names) {
    const setting = (key: string) =>
      settings.get(`submodule.${name}.${key}`) ?? listed.get(`submodule.${name}.${key}`) ?? '';
    if (setting('update') === 'none') continue;
    submodules.push({
      name,
      url: setting('url'),
      commit: await clone.local('rev-parse', '--verify', `HEAD:${setting('path')}`),
      depth: depth.length === 0 && setting('shallow') === 'true' ? ['--depth=1'] : depth,
    });
  }
  return submodules;
}

async function cloneAll(host: Host, parent: Clone, parentTarget: string, usualDepth: string[]) {
  for (const { name, url, commit, depth } of await submodulesOf(parent, usualDepth)) {
    const target = join(parentTarget, 'modules', name);
    await cloneTo({ ...host, remote: { ...host.remote, url } }, target, depth, async (clone) => {
      const found = (await commitOf(clone, commit)) ?? (await fetchCommit(clone, commit, depth));
      if (found === undefined) throw new Fault('RefNotFound', `${name} has no commit ${commit}.`);
      await clone.local('update-ref', '--no-deref', 'HEAD', commit);
      await cloneAll(host, clone, target, usualDepth);
    });
  }
}

/** Submodules often name their own host by SSH, for which a run that clones over HTTP has no key. */
function rewritesOf(url: string): string[] {
  if (!/^https?:/i.test(url)) return [];
  const { origin, hostname } = new URL(url);
  return [`git@${hostname}:`, `ssh://git@${hostname}/`].map(
    (prefix) => `url.${origin}/.insteadOf=${prefix}`,
  );
}

export async function addSubmodules(host: Host, clone: Clone, target: string, depth: string[]) {
  const { url, env } = host.remote;
  // git then refuses a local path, so a repository cannot make us read this container's files.
  const distrustful = { ...env, GIT_PROTOCOL_FROM_USER: '0' };
  const remote = { ...host.remote, env: distrustful, settings: rewritesOf(url) };
  try {
    await cloneAll({ ...host, remote }, clone, target, depth);
  } catch (error) {
    const isLasting =
      error instanceof Fault && !['GitHostUnavailable', 'WorkspaceFull'].includes(error.fault);
    if (!isLasting) throw error;
    throw new Fault('SubmoduleFailed', `A submodule could not be cloned. ${error.message}`);
  }
}
