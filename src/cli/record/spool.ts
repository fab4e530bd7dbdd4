// Holds the files that come from a workspace until each is known to be whole. So no part of a diff
// reaches `git apply` unless all of it will, and a slow reader of ours does not keep the pod.
import { createHash, randomUUID } from 'node:crypto';
import { open, unlink, type FileHandle } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import {
  headerSchema,
  trailerSchema,
  type FileFault,
  type FileRequest,
} from '../../api/runner/record.js';
import type { ByteReader } from './byte-reader.js';

const CHUNK = 256 * 1024;
const MAX_LINE = 1024;

/** Bytes of any number. Each call reads them from the start. */
export type Content = () => AsyncIterable<Buffer> | Iterable<Buffer>;

/** Its first chunk, which is all of any but a large one. */
export async function startOf(content: Content): Promise<Buffer> {
  for await (const chunk of content()) return chunk;
  return Buffer.alloc(0);
}

/** Another try would not help. */
export class SpoolFault extends Error {}

export class Spool {
  /** Those that have come whole, or that the workspace cannot give. */
  readonly files = new Map<string, Content | FileFault>();
  readonly #file: FileHandle;
  readonly #paths: string[];
  /** Where the file that is arriving begins, and how far it has come. */
  #start = 0;
  #end = 0;
  #hash = createHash('sha256');

  private constructor(file: FileHandle, paths: string[]) {
    this.#file = file;
    this.#paths = paths;
  }

  /** Its file has no name, so nothing is left behind even if the command is killed. */
  static async open(paths: string[]): Promise<Spool> {
    const path = join(tmpdir(), `agentrun-${randomUUID()}`);
    const file = await open(path, 'wx+', 0o600);
    await unlink(path);
    return new Spool(file, paths);
  }

  /** It rises whenever anything arrives. */
  get progress(): number {
    return this.#end + this.files.size;
  }

  get lacking(): FileRequest[] {
    return this.#paths
      .filter((path) => !this.files.has(path))
      .map((path, index) => ({ path, offset: index === 0 ? this.#end - this.#start : 0 }));
  }

  /** Takes the reader's answer to `lacking`. If that breaks off, what came of it is kept. */
  async receive(answer: ByteReader): Promise<void> {
    const message = async (): Promise<unknown> => JSON.parse(await answer.line(MAX_LINE));
    for (const { path, offset } of this.lacking) {
      const header = headerSchema.parse(await message());
      if ('fault' in header) {
        this.#settle(path, header.fault);
        continue;
      }
      for await (const piece of answer.stream(header.size - offset)) await this.#append(piece);
      const { sha256 } = trailerSchema.parse(await message());
      if (sha256 !== this.#hash.digest('hex')) {
        throw new SpoolFault('A file changed or was damaged on its way. Run the command again.');
      }
      const [start, end] = [this.#start, this.#end];
      this.#settle(path, () => this.#read(start, end));
    }
  }

  close(): Promise<void> {
    return this.#file.close();
  }

  #settle(path: string, content: Content | FileFault): void {
    this.files.set(path, content);
    this.#start = this.#end;
    this.#hash = createHash('sha256');
  }

  async #append(piece: Buffer): Promise<void> {
    try {
      await this.#file.appendFile(piece);
    } catch (error) {
      throw new SpoolFault(
        `A temporary file in ${tmpdir()} cannot be written (${String(error)}). Make room, or set TMPDIR.`,
      );
    }
    this.#hash.update(piece);
    this.#end += piece.length;
  }

  async *#read(start: number, end: number): AsyncGenerator<Buffer> {
    for (let position = start; position < end;) {
      const buffer = Buffer.alloc(Math.min(CHUNK, end - position));
      const { bytesRead } = await this.#file.read({ buffer, position });
      position += bytesRead;
      yield buffer.subarray(0, bytesRead);
    }
  }
}
