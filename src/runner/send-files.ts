// The reader's side of src/api/runner/record.ts. The agent could write anywhere in the workspace, so
// only a plain file that no link leads to is sent.
import { createHash } from 'node:crypto';
import { constants } from 'node:fs';
import { open, readlink, type FileHandle } from 'node:fs/promises';
import type { FileFault, FileRequest, Header, Trailer } from '../api/runner/record.js';

/** Without O_NONBLOCK, opening a named pipe would wait for a writer. */
const FLAGS = constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK;

const FAULTS: Record<string, FileFault> = {
  ENOENT: 'Missing',
  ELOOP: 'NotAFile',
  ENOTDIR: 'NotAFile',
};

const line = (message: Header | Trailer) => Buffer.from(`${JSON.stringify(message)}\n`);

export async function openPlainFile(path: string): Promise<FileHandle | FileFault> {
  let file: FileHandle;
  try {
    file = await open(path, FLAGS);
  } catch (error) {
    // The cast is safe: this is all that `open` throws.
    return FAULTS[(error as NodeJS.ErrnoException).code ?? ''] ?? 'Unreadable';
  }
  // The kernel says what was opened, so a directory cannot become a link between check and use.
  const opened = await readlink(`/proc/self/fd/${file.fd}`);
  if (opened === path && (await file.stat()).isFile()) return file;
  await file.close();
  return 'NotAFile';
}

/** A live attempt's transcript grows, so the file counts as it was when it was opened. */
async function* send(file: FileHandle, offset: number): AsyncGenerator<Buffer> {
  const { size } = await file.stat();
  yield line({ size });
  const hash = createHash('sha256');
  let position = 0;
  const chunks: AsyncIterable<Buffer> | Buffer[] =
    size === 0 ? [] : file.createReadStream({ end: size - 1, autoClose: false });
  for await (const chunk of chunks) {
    hash.update(chunk);
    yield chunk.subarray(Math.max(offset - position, 0));
    position += chunk.length;
  }
  if (position < size) throw new Error('The file shrank while it was being read.');
  yield line({ sha256: hash.digest('hex') });
}

export async function* sendFiles(record: string, requests: FileRequest[]): AsyncGenerator<Buffer> {
  for (const { path, offset } of requests) {
    const file = path.startsWith(`${record}/`) ? await openPlainFile(path) : 'NotAFile';
    if (typeof file === 'string') {
      yield line({ fault: file });
      continue;
    }
    try {
      yield* send(file, offset);
    } finally {
      await file.close();
    }
  }
}
