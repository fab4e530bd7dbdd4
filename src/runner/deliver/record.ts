// Reads the result from the workspace. The agent could write anywhere there, so this is all that a
// delivery touches of it, and what it gives is untrusted.
import { createWriteStream } from 'node:fs';
import { realpath, type FileHandle } from 'node:fs/promises';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { ANSWER_OUTPUT } from '../../api/names.js';
import { commitSchema, type DeliveryPlan } from '../../api/runner/delivery.js';
import { BASE_OUTPUT, DIFF_OUTPUT, layoutOf } from '../../api/runner/layout.js';
import { MAX_DIFF_BYTES } from '../checkout/diff.js';
import { openPlainFile } from '../send-files.js';
import { DeliveryFault } from './fault.js';

/** More than a pull request can show. */
const MAX_TEXT_BYTES = 256 * 1024;

export interface Result {
  base: string;
  /** The path of our own copy. Absent if nothing changed. */
  diff?: string;
  answer?: string;
  commitMessage?: string;
}

const damaged = (path: string, how: string) =>
  new DeliveryFault('RecordDamaged', `The workspace's ${path} ${how}.`);

async function using<T>(path: string, read: (file: FileHandle) => Promise<T>) {
  const file = await openPlainFile(path);
  if (file === 'Missing') return undefined;
  if (typeof file === 'string') throw damaged(path, 'is not a plain file that can be read');
  try {
    return await read(file);
  } finally {
    await file.close();
  }
}

const startOf = (path: string) =>
  using(path, async (file) => {
    const { buffer, bytesRead } = await file.read(Buffer.alloc(MAX_TEXT_BYTES));
    return buffer.toString('utf8', 0, bytesRead);
  });

async function copyDiff(from: string, to: string): Promise<string | undefined> {
  const copied = await using(from, async (file) => {
    const { size } = await file.stat();
    if (size > MAX_DIFF_BYTES)
      throw damaged(from, 'is larger than any diff that the runner writes');
    if (size === 0) return size;
    const content = file.createReadStream({ end: size - 1, autoClose: false });
    await pipeline(content, createWriteStream(to));
    content.destroy();
    return size;
  });
  if (copied === undefined) throw damaged(from, 'is missing');
  return copied > 0 ? to : undefined;
}

export async function readResult({ workspace, scratch }: DeliveryPlan): Promise<Result> {
  const layout = layoutOf(await realpath(workspace));
  const output = (name: string) => join(layout.outputs, name);
  const base = commitSchema.safeParse((await startOf(output(BASE_OUTPUT)))?.trim()).data;
  if (base === undefined) throw damaged(output(BASE_OUTPUT), 'is missing, or names no commit');
  return {
    base,
    diff: await copyDiff(output(DIFF_OUTPUT), join(scratch, DIFF_OUTPUT)),
    answer: await startOf(output(ANSWER_OUTPUT)),
    commitMessage: await startOf(layout.commitMessage),
  };
}
