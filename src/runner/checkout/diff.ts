// Writes the diff of some changed files. It compares two trees that hold only those files.
import { createWriteStream, mkdirSync, renameSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { Fault } from '../fault.js';
import {
  ABSENT,
  asInput,
  differences,
  fromBytes,
  GITLINK,
  LINK,
  parentsOf,
  setEntries,
  toBytes,
} from './git.js';
import type { Difference, Git, Version } from './git.js';
import { MAX_CONTENT_BYTES, type Snapshot } from './snapshot.js';
import type { Store } from './store.js';

/** `git apply` takes no more. */
export const MAX_DIFF_BYTES = 1023 * 1024 * 1024;

const mebibytes = (bytes: number) => `${Math.ceil(bytes / 1024 / 1024)} MiB`;

function checkSize(changes: Snapshot): void {
  const old = new Set([...changes.values()].map(({ before }) => before?.id));
  const sizes = [...changes]
    .filter(([, { after }]) => after && !old.has(after.id))
    .map(([path, { stats }]) => ({ path, size: stats?.size ?? 0 }));
  const total = sizes.reduce((sum, { size }) => sum + size, 0);
  if (total <= MAX_CONTENT_BYTES) return;
  const largest = sizes.reduce((one, other) => (other.size > one.size ? other : one));
  throw new Fault(
    'ChangesTooLarge',
    `The changed files hold ${mebibytes(total)}, and the limit is ${mebibytes(MAX_CONTENT_BYTES)}. ` +
      `The largest is ${fromBytes(largest.path)}. They are still in the workspace.`,
  );
}

/** Fills the index with the files as they are now, and gives the tree of the same files in the base. */
async function stage(git: Git, changes: Snapshot): Promise<string> {
  const olds = [...changes].flatMap(([path, { before, after }]) =>
    before ? { path, before, after } : [],
  );
  await setEntries(
    git,
    olds.map(({ path, before }) => [path, before]),
  );
  const tree = (await git.run(['write-tree'])).trim();
  const gone = olds.filter(({ after }) => !after);
  await setEntries(
    git,
    gone.map(({ path, before }): [string, Version] => [path, { ...before, mode: ABSENT }]),
  );
  const present = [...changes].flatMap(([path, { after }]) => (after ? path : []));
  await git.run(['update-index', '--add', '--replace', '-z', '--stdin'], asInput(present));
  return tree;
}

async function addsOneOf(secrets: string[], git: Git, file: Difference): Promise<boolean> {
  const { path, oldPath, before, after } = file;
  if (after.mode === ABSENT) return false;
  const isNew = before.mode === ABSENT;
  const isIn = (name: string, secret: string) => name.includes(toBytes(secret));
  if (secrets.some((one) => isIn(path, one) && (isNew || !isIn(oldPath, one)))) return true;

  const holds = (content: Buffer | undefined, secret: string) =>
    [secret, secret.replaceAll(/\r?\n/g, '\n'), secret.replaceAll(/\r?\n/g, '\r\n')].some(
      (form, index, forms) => forms.indexOf(form) === index && content?.includes(form),
    );
  const content = git.read(path);
  const found = secrets.filter((secret) => holds(content, secret));
  if (found.length === 0) return false;
  const old = isNew || before.mode === GITLINK ? undefined : await git.blob(before.id);
  return found.some((secret) => !holds(old, secret));
}

async function* limited(chunks: AsyncIterable<Buffer>): AsyncIterable<Buffer> {
  let size = 0;
  for await (const chunk of chunks) {
    size += chunk.length;
    if (size > MAX_DIFF_BYTES) {
      throw new Fault(
        'ChangesTooLarge',
        `The diff is larger than ${mebibytes(MAX_DIFF_BYTES)}. The files are still in the workspace.`,
      );
    }
    yield chunk;
  }
}

/** `git apply` puts a directory in the place of a link that is deleted, but not of one that is renamed. */
const replacesLink = (changes: Snapshot) =>
  [...changes.keys()].flatMap(parentsOf).some((path) => changes.get(path)?.before?.mode === LINK);

export interface Written {
  isEmpty: boolean;
  addsSecret: boolean;
}

async function writeWith(git: Git, changes: Snapshot, secrets: string[], path: string) {
  const compare = ['diff-index', '--cached', '-M', '--ignore-submodules=none'];
  const tree = await stage(git, changes);
  const files = differences(await git.run([...compare, '-z', tree, '--']));
  for (const file of secrets.length > 0 ? files : []) {
    if (await addsOneOf(secrets, git, file)) return { isEmpty: false, addsSecret: true };
  }
  const renames = replacesLink(changes) ? ['--no-renames'] : [];
  await git.stream([...compare, ...renames, '--binary', tree, '--'], (output) =>
    pipeline(output, limited, createWriteStream(path, { flush: true })),
  );
  return { isEmpty: files.length === 0, addsSecret: false };
}

/** Changes that are refused take an older diff with them, since it would pass for theirs. */
export async function writeDiff(
  store: Store,
  changes: Snapshot,
  secrets: string[],
  path: string,
): Promise<Written> {
  // New objects go here, so that neither a secret nor a second copy of the work stays behind.
  const scratch = join(store.directory, 'scratch');
  rmSync(scratch, { recursive: true, force: true });
  mkdirSync(join(scratch, 'objects'), { recursive: true });
  mkdirSync(dirname(path), { recursive: true });
  const git = store.ours.with({
    GIT_INDEX_FILE: join(scratch, 'index'),
    GIT_OBJECT_DIRECTORY: join(scratch, 'objects'),
    GIT_ALTERNATE_OBJECT_DIRECTORIES: JSON.stringify(join(store.directory, 'git', 'objects')),
  });
  const partial = `${path}.partial`;
  try {
    checkSize(changes);
    const written = await writeWith(git, changes, secrets, partial);
    if (written.addsSecret) rmSync(path, { force: true });
    else renameSync(partial, path);
    return written;
  } catch (error) {
    if (error instanceof Fault) rmSync(path, { force: true });
    throw error;
  } finally {
    for (const left of [scratch, partial]) rmSync(left, { recursive: true, force: true });
  }
}
