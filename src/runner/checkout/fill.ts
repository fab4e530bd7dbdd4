// Writes the files of a fresh clone. That is done here, where there is no credential, since git
// cannot write to the workspace without trusting it. A pod that is killed may leave any part done.
import { readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { Fault } from '../fault.js';
import { flush } from '../flush.js';
import type { Pod } from '../program.js';
import { Git, GitError, records } from './git.js';

const remove = (path: string) => {
  rmSync(path, { recursive: true, force: true });
};

function removeLeftovers(directory: string): void {
  const gitDirectory = join(directory, '.git');
  for (const name of readdirSync(directory)) if (name !== '.git') remove(join(directory, name));
  for (const name of readdirSync(gitDirectory, { recursive: true, encoding: 'utf8' })) {
    if (/\b(index|config|HEAD|refs\/.*)\.lock$/.test(name)) remove(join(gitDirectory, name));
  }
}

/** The clone's settings describe another disk. A volume such as an SMB share may lack modes or links. */
async function oddTraitsOfVolume(git: Git): Promise<string[][]> {
  const path = join(git.directory, '..', 'probe');
  remove(path);
  const probe = git.in(git.directory, path);
  await probe.run(['init', '--quiet', '--template=']);
  return records(await probe.run(['config', '--local', '--list']), '\n')
    .filter((line) => /^core\.(filemode=false|symlinks=false|ignorecase=true)$/.test(line))
    .map((line) => line.split('='));
}

async function checkOut(git: Git, hasSubmodules: boolean): Promise<void> {
  const traits = await oddTraitsOfVolume(git);
  for (const trait of traits) await git.run(['config', ...trait]);
  if ((await git.resolve('HEAD')) === undefined) return;
  await git.run(['read-tree', '--reset', '-u', 'HEAD']);
  if (!hasSubmodules) return;

  const settings = ['safe.directory=*', ...traits.map((trait) => trait.join('='))];
  const submodule = [...settings.flatMap((setting) => ['-c', setting]), 'submodule'];
  await git.run([...submodule, 'update', '--recursive', '--force', '--no-fetch']);
  for (const trait of traits) {
    await git.run([...submodule, 'foreach', '--recursive', 'git', 'config', ...trait]);
  }
}

export async function fillCheckout(pod: Pod, directory: string): Promise<void> {
  const git = new Git(directory, pod.env).in(directory).with({ GIT_ALLOW_PROTOCOL: 'none' });
  if (!git.stat('.git')) return;
  removeLeftovers(directory);
  try {
    await checkOut(git, git.stat('.git/modules') !== undefined);
  } catch (error) {
    if (!(error instanceof GitError)) throw error;
    throw new Fault('CloneError', `The clone could not be checked out.\n${error.message}`);
  }
  await flush(pod, directory);
}
