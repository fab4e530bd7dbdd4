// Makes the result's tree in an index. No file is checked out, so no attribute, filter or link acts.
import { join } from 'node:path';
import { GitError, records } from '../checkout/git.js';
import { DeliveryFault } from './fault.js';
import type { Result } from './record.js';
import { entriesOf, fetchFiles, type Scratch } from './scratch.js';

/** With these git refuses .git in each spelling that some file system takes for it. */
const PROTECTED = ['-c', 'core.protectHFS=true', '-c', 'core.protectNTFS=true'];
const APPLY = [...PROTECTED, 'apply', '--cached', '--whitespace=nowarn'];

const reasonOf = ({ message }: GitError) => message.replace(/^.*? failed: /, '');

function refuse(error: unknown): never {
  if (!(error instanceof GitError) || error.message.includes('No space left')) throw error;
  const reason = reasonOf(error);
  if (/^error: (invalid path|.* beyond a symbolic link)/m.test(reason)) {
    throw new DeliveryFault('UnsafeChanges', `The diff names a path that git forbids.\n${reason}`);
  }
  throw new DeliveryFault('DiffDoesNotApply', `The diff does not apply to its base.\n${reason}`);
}

export async function treeOf(scratch: Scratch, { base, diff }: Result): Promise<string> {
  const { local } = scratch;
  if (diff === undefined) return (await local.run(['rev-parse', `${base}^{tree}`])).trim();

  // In reverse, git names the file that each change reads.
  const counts = await local.run(['apply', '--reverse', '--numstat', '-z', diff]).catch(refuse);
  const read = new Set(records(counts).map((line) => line.replace(/^\S+\t\S+\t/, '')));
  const needed = (await entriesOf(scratch, base)).filter(({ path }) => read.has(path));
  await fetchFiles(
    scratch,
    base,
    needed.map(({ id }) => id),
  );
  await local.run(['read-tree', base]);
  await local.run([...APPLY, diff]).catch(refuse);
  return (await local.run(['write-tree', '--missing-ok']).catch(refuse)).trim();
}

/** The checks of a careful host, such as for a .gitmodules that would attack whoever clones it. */
export async function checkObjects({ local }: Scratch, commit: string): Promise<void> {
  const prefix = join(local.directory, 'new');
  const pack = ['pack-objects', '--quiet', '--revs', '--window=0', prefix];
  const name = (await local.run(pack, `${commit}\n^${commit}^\n`)).trim();
  try {
    await local.run(['index-pack', '--fsck-objects', `${prefix}-${name}.pack`]);
  } catch (error) {
    if (!(error instanceof GitError) || !error.message.includes('fsck error')) throw error;
    throw new DeliveryFault('UnsafeChanges', `git finds the changes unsafe.\n${reasonOf(error)}`);
  }
}
