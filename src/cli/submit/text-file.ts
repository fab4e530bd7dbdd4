import { createReadStream } from 'node:fs';
import { getSystemErrorMap } from 'node:util';

/** Far more than the longest prompt or list that a run can hold. */
const MAX_BYTES = 4 * 1024 * 1024;

export const fileName = (file: string): string => (file === '-' ? 'standard input' : file);

async function readBytes(file: string): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  const stream: AsyncIterable<Buffer> = file === '-' ? process.stdin : createReadStream(file);
  for await (const chunk of stream) {
    chunks.push(chunk);
    size += chunk.length;
    if (size > MAX_BYTES) throw new Error('it is larger than 4 MiB');
  }
  return Buffer.concat(chunks);
}

function causeOf(error: unknown): string {
  if (error instanceof TypeError) return 'it is not UTF-8 text. Save it as UTF-8';
  if (!(error instanceof Error)) return String(error);
  const known = 'errno' in error ? getSystemErrorMap().get(Number(error.errno)) : undefined;
  return known?.[1] ?? error.message;
}

/** Reads a UTF-8 file, less its byte order mark. `-` is standard input. */
export async function readTextFile(file: string): Promise<string> {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(await readBytes(file));
  } catch (error) {
    throw new Error(`Cannot read ${fileName(file)}: ${causeOf(error)}.`, { cause: error });
  }
}

/** Refuses a text that cannot be given to an agent. */
export function checkedText(text: string, subject: string, limit: number): string {
  if (text.trim() === '') throw new Error(`${subject} is empty.`);
  if (text.includes('\0')) {
    throw new Error(
      `${subject} holds a NUL character, which cannot reach an agent. Save it as UTF-8 text.`,
    );
  }
  // Kubernetes counts code points, and JavaScript counts some of them twice.
  const { length } = Array.from(text);
  if (length <= limit) return text;
  throw new Error(
    `${subject} has ${length} characters, and a run holds at most ${limit}. Put long material in the repository, and name its file in the prompt.`,
  );
}
