// How the command line gets files of a workspace's record from `read`, which runs in a pod of its own.
// The two may be of different releases, so a new field must be optional.
//
// Each argument of `read` asks for one file, as OFFSET:PATH. It answers each in turn with a header on
// one line. Unless that holds a fault, the file's bytes from OFFSET follow, and then a trailer on one line.
import { z } from 'zod';
import { count } from '../fields.js';
import { layoutOf } from './layout.js';

/** The workspace as the reader's pod mounts it, wherever the run's pods do. */
export const READER_LAYOUT = layoutOf('/workspace');

export interface FileRequest {
  path: string;
  offset: number;
}

export const formatRequest = ({ path, offset }: FileRequest): string => `${offset}:${path}`;

export function parseRequest(text: string): FileRequest {
  const [, offset, path] = /^(\d+):(.+)$/s.exec(text) ?? [];
  if (path === undefined) throw new Error(`"${text}" is not of the form OFFSET:PATH.`);
  return { path, offset: Number(offset) };
}

export const headerSchema = z.union([
  z.object({ size: count() }),
  z.object({ fault: z.enum(['Missing', 'NotAFile', 'Unreadable']) }),
]);
export type Header = z.infer<typeof headerSchema>;
export type FileFault = Extract<Header, { fault: string }>['fault'];

/** The hash is of the whole file, so it also shows that a read which was resumed is of one file. */
export const trailerSchema = z.object({ sha256: z.string() });
export type Trailer = z.infer<typeof trailerSchema>;
