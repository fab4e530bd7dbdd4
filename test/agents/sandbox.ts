// Runs a real agent as a process against the mock provider, with none of the caller's variables or files.
import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import * as fs from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { layoutOf, type Layout } from '../../src/api/runner/layout.js';
import { LAUNCHERS } from '../../src/runner/agents/index.js';
import type { Task } from '../../src/runner/agents/launcher.js';
import { makeOrigin } from '../runner/git-server.js';
import { AS_A_PROCESS, PAIRS, type Pair } from './agents.js';
import { CACHE } from './cache.js';
import { startMockProvider, type MockProvider } from './provider/server.js';

/** Arguments to setpriv that end an agent and its children with us, since some would sleep for hours. */
const TIED_TO_US = ['--pdeathsig=KILL', 'unshare', '--pid', '--mount-proc', '--kill-child', '--'];

export async function put(path: string, content: string) {
  await fs.mkdir(dirname(path), { recursive: true });
  await fs.writeFile(path, content);
}

/** Laid out like a pod's files, so that a log with the root cut from its paths reads like a pod's. */
export class Sandbox {
  readonly layout: Layout;
  readonly logFile: string;
  #child?: ChildProcess;

  private constructor(
    readonly root: string,
    readonly provider: MockProvider,
  ) {
    this.layout = layoutOf(join(root, 'workspace'));
    this.logFile = join(root, 'log');
  }

  static async open() {
    const root = await fs.mkdtemp(join(CACHE, 'scratch-'));
    const sandbox = new Sandbox(root, await startMockProvider('127.0.0.1'));
    const { home, checkout } = sandbox.layout;
    await fs.mkdir(join(root, 'tmp'));
    await fs.mkdir(home, { recursive: true });
    await fs.rename(await makeOrigin(root), checkout);
    return sandbox;
  }

  /** Writes what the launcher asks for, and gives its command and variables. */
  async prepare(pair: Pair, changes: Partial<Task> = {}, profile: string = pair) {
    const [name, provider] = PAIRS[pair];
    const { program, conversationPaths, launch } = LAUNCHERS[name];
    const { home, profileHome } = this.layout;
    for (const path of conversationPaths) {
      await fs.mkdir(join(profileHome(profile), path), { recursive: true });
      await fs.mkdir(dirname(join(home, path)), { recursive: true });
      await fs.rm(join(home, path), { force: true });
      await fs.symlink(join(profileHome(profile), path), join(home, path));
    }
    const { args, env, files } = launch({
      provider,
      baseURL: this.provider.url,
      hasProxy: true,
      region: provider === 'Vertex' ? 'global' : 'us-east-1',
      instructions: 'Work alone.',
      mcpServers: {},
      args: [],
      env: {},
      home,
      scratch: await fs.mkdtemp(join(this.root, 'tmp', 'settings-')),
      ...changes,
    });
    for (const [path, content] of Object.entries(files ?? {})) await put(path, content);
    return { command: [program, ...args], env: { ...changes.env, ...env } };
  }

  /** Resolves with the exit code. What it prints replaces the log. */
  async run({ command, env }: { command: string[]; env: NodeJS.ProcessEnv }, prompt: string) {
    const output = await fs.open(this.logFile, 'w');
    const child = spawn('setpriv', [...TIED_TO_US, 'sh', '-c', '"$@"; exit', 'sh', ...command], {
      cwd: this.layout.checkout,
      stdio: ['pipe', output.fd, output.fd],
      env: {
        ...AS_A_PROCESS,
        HOME: this.layout.home,
        TMPDIR: join(this.root, 'tmp'),
        ...env,
      },
    });
    this.#child = child;
    child.stdin.end(prompt);
    const [[exitCode]] = await Promise.all([once(child, 'exit'), output.close()]);
    return exitCode as number | null;
  }

  async log() {
    return (
      (await fs.readFile(this.logFile, 'utf8'))
        .replaceAll(this.root, '')
        // Claude Code names a directory after the working directory.
        .replaceAll(this.root.replace(/[^a-z0-9]/gi, '-'), '')
        .replaceAll(CACHE, '/usr/local/lib')
    );
  }

  kill() {
    this.#child?.kill('SIGKILL');
  }

  async close() {
    this.kill();
    this.provider.close();
    await fs.rm(this.root, { recursive: true, force: true, maxRetries: 3 });
  }
}
