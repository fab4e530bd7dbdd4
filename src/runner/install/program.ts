// Finds a program, and how to start it.
import { accessSync, closeSync, constants, openSync, readSync, statSync } from 'node:fs';
import { delimiter, isAbsolute, join } from 'node:path';

export interface Program {
  program: string;
  args: string[];
}

function isExecutable(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

export const findOnPath = (name: string, { PATH = '' }: NodeJS.ProcessEnv): string | undefined =>
  PATH.split(delimiter)
    .map((directory) => join(directory, name))
    .find((path) => isAbsolute(path) && isExecutable(path));

function startOf(path: string): string {
  const start = Buffer.alloc(256);
  const file = openSync(path, 'r');
  try {
    return start.toString('utf8', 0, readSync(file, start));
  } finally {
    closeSync(file);
  }
}

/** A Node script runs on our Node, since the image's may be too old for it, or absent. */
export function onOurNode(path: string): Program {
  const flags = /^#!(?:.*[/ ])?node(?=\s)(.*)/.exec(startOf(path))?.[1];
  if (flags === undefined) return { program: path, args: [] };
  return { program: process.execPath, args: [...(flags.match(/\S+/g) ?? []), path] };
}
