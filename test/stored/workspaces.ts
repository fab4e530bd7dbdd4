// A finished run's workspace, as each release left it. It is one file, since git holds no .git.
import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { isUtf8 } from 'node:buffer';
import { basename, join } from 'node:path';
import { parse, stringify } from 'yaml';

export const WORKSPACES = new URL('workspaces/', import.meta.url);

/** The runner installs a missing agent again, and git never reads its samples. */
const LEFT_OUT = /^agents\/|\.sample$/;

/** A map from each path to its text or bytes, or to null for a directory. */
export function packWorkspace(root: string): string {
  const paths = readdirSync(root, { recursive: true, encoding: 'utf8' });
  const contentOf = (path: string) => {
    if (statSync(path).isDirectory()) return null;
    const bytes = readFileSync(path);
    return isUtf8(bytes) && !bytes.includes(0) ? bytes.toString() : bytes;
  };
  const kept = paths.filter((path) => !LEFT_OUT.test(path)).sort();
  const files = Object.fromEntries(kept.map((path) => [path, contentOf(join(root, path))]));
  return stringify(files, { customTags: ['binary'], lineWidth: 0 });
}

export function unpackWorkspace(files: object, root: string) {
  for (const [path, content] of Object.entries(files)) {
    if (content === null) mkdirSync(join(root, path), { recursive: true });
    else writeFileSync(join(root, path), content);
  }
}

export const readWorkspaces = () =>
  readdirSync(WORKSPACES).map((file) => ({
    release: basename(file, '.yaml'),
    files: parse(readFileSync(new URL(file, WORKSPACES), 'utf8'), { customTags: ['binary'] }),
  }));
