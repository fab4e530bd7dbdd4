// Runs git on local files, with none of the image's or the user's settings.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { lstatSync, readFileSync, readlinkSync, type Stats } from 'node:fs';
import { join } from 'node:path';
import type { Readable } from 'node:stream';
import { buffer, text } from 'node:stream/consumers';

/** A file's name need not be UTF-8, so git's input and output are strings of one character a byte. */
export const BYTES = 'latin1';
export const toBytes = (words: string): string => Buffer.from(words).toString(BYTES);
export const fromBytes = (bytes: string): string => Buffer.from(bytes, BYTES).toString();

export const GITLINK = '160000';
export const LINK = '120000';
export const ABSENT = '000000';

const SETTINGS = [
  'core.fsmonitor=',
  'core.hooksPath=/dev/null',
  'core.safecrlf=false',
  // A large diff has to be written in the seconds that an evicted pod has left.
  'core.compression=1',
  'core.looseCompression=0',
].flatMap((setting) => ['-c', setting]);

const isInherited = (name: string) => name === 'GIT_EXEC_PATH' || !/^(GIT|XDG)_/.test(name);

export class GitError extends Error {}

export class Git {
  constructor(
    readonly directory: string,
    private readonly env: NodeJS.ProcessEnv,
    private readonly variables: Record<string, string> = {},
  ) {}

  with(variables: Record<string, string>): Git {
    return new Git(this.directory, this.env, { ...this.variables, ...variables });
  }

  /** Naming the repository keeps git from using one further up, and from asking who owns it. */
  in(directory: string, gitDirectory = join(directory, '.git')): Git {
    return new Git(directory, this.env, { GIT_DIR: gitDirectory, GIT_WORK_TREE: directory });
  }

  /** The same repository, with other files. */
  at(directory: string): Git {
    return new Git(directory, this.env, { ...this.variables, GIT_WORK_TREE: directory });
  }

  async stream<T>(args: string[], read: (output: Readable) => Promise<T>, input = ''): Promise<T> {
    const env = {
      ...Object.fromEntries(Object.entries(this.env).filter(([name]) => isInherited(name))),
      HOME: '/dev/null',
      GIT_CONFIG_NOSYSTEM: '1',
      GIT_ATTR_NOSYSTEM: '1',
      GIT_OPTIONAL_LOCKS: '0',
      ...this.variables,
    };
    const child = spawn('git', [...SETTINGS, ...args], { cwd: this.directory, env });
    // Its exit code says why it did not read on.
    child.stdin.on('error', () => undefined).end(input, BYTES);
    try {
      const [result, errors] = await Promise.all([
        read(child.stdout),
        text(child.stderr),
        once(child, 'close'),
      ]);
      if (child.exitCode !== 0) throw new GitError(`git ${args.join(' ')} failed: ${errors}`);
      return result;
    } finally {
      child.kill();
    }
  }

  async run(args: string[], input?: string): Promise<string> {
    return (await this.stream(args, buffer, input)).toString(BYTES);
  }

  /** For a question that git answers by failing, and for a repository that the agent may have broken. */
  async ask(args: string[]): Promise<string | undefined> {
    try {
      return await this.run(args);
    } catch (error) {
      if (error instanceof GitError) return undefined;
      throw error;
    }
  }

  async resolve(revision: string): Promise<string | undefined> {
    return (await this.ask(['rev-parse', '--quiet', '--verify', revision]))?.trim();
  }

  pathOf(path: string): Buffer {
    return Buffer.from(`${toBytes(this.directory)}/${path}`, BYTES);
  }

  stat(path: string): Stats | undefined {
    try {
      return lstatSync(this.pathOf(path));
    } catch {
      return undefined;
    }
  }

  /** A file's bytes, or a link's target. */
  read(path: string): Buffer | undefined {
    const entry = this.stat(path);
    if (entry?.isSymbolicLink()) return readlinkSync(this.pathOf(path), 'buffer');
    return entry?.isFile() ? readFileSync(this.pathOf(path)) : undefined;
  }

  blob(id: string): Promise<Buffer> {
    return this.stream(['cat-file', 'blob', id], buffer);
  }
}

export const records = (output = '', end = '\0'): string[] => output.split(end).slice(0, -1);
export const asInput = (lines: string[]): string => lines.map((line) => `${line}\0`).join('');

export const parentsOf = (path: string): string[] =>
  [...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index));

export interface Version {
  mode: string;
  id: string;
}

export interface Difference {
  path: string;
  /** Another than `path` if the file was renamed. */
  oldPath: string;
  before: Version;
  after: Version;
}

const RAW = /:(\d+) (\d+) (\w+) (\w+) (?:R\d+\0([^\0]+)|\w+)\0([^\0]+)\0/g;

/** Reads what git prints for `--raw -z`. */
export const differences = (output = ''): Difference[] =>
  [...output.matchAll(RAW)].map(
    ([, oldMode = '', mode = '', oldId = '', id = '', oldPath, path = '']) => ({
      path,
      oldPath: oldPath ?? path,
      before: { mode: oldMode, id: oldId },
      after: { mode, id },
    }),
  );

/** Puts entries in an index without looking at the files. The mode ABSENT takes one out. */
export async function setEntries(git: Git, entries: [string, Version][]): Promise<void> {
  if (entries.length === 0) return;
  const lines = entries.map(([path, { mode, id }]) => `${mode} ${id}\t${path}`);
  await git.run(['update-index', '-z', '--index-info'], asInput(lines));
}
