import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { execa } from 'execa';
import { onTestFinished, vi } from 'vitest';
import { layoutOf } from '../../../src/api/runner/layout.js';
import type { Plan } from '../../../src/api/runner/plan.js';
import { openCheckout } from '../../../src/runner/checkout/index.js';
import { clone } from '../../../src/runner/clone/index.js';
import { Journal } from '../../../src/runner/journal.js';
import type { Pod } from '../../../src/runner/program.js';
import { Secrets } from '../../../src/runner/secrets.js';
import { git, makeOrigin } from '../git-server.js';

// Writing out a whole disk that other tests are using takes seconds.
vi.mock('../../../src/runner/flush.js', () => ({ flush: vi.fn(), flushNow: vi.fn() }));

export const SECRET = 'a-secret-of-some-length';
export const QUICK = { stall: 20_000, pause: 10, total: 0 };

/** An empty workspace, and beside it a repository with one commit. */
export async function makeWorkspace() {
  const root = realpathSync(mkdtempSync(join(tmpdir(), 'agentrun-git-')));
  onTestFinished(() => rmSync(root, { recursive: true, force: true }));
  const layout = layoutOf(join(root, 'workspace'));
  mkdirSync(layout.root);
  const origin = await makeOrigin(root);
  const diffPath = join(layout.outputs, 'diff');
  const log: string[] = [];

  const pod = (plan: Partial<Plan> = {}, env = {}, signal = new AbortController().signal): Pod => {
    const secrets = new Secrets([SECRET]);
    const print = (line: string) => log.push(line);
    const whole = { attempt: 1, agent: { name: 'codex' }, image: 'golang', ...plan };
    return {
      plan: { repository: { url: origin }, ...whole } as Plan,
      layout,
      env: { PATH: process.env.PATH, ...env },
      journal: new Journal({ step: 'Clone', secrets, print, now: Date.now }),
      secrets,
      signal,
    };
  };

  /** Runs a script as the agent would, by default in the checkout. */
  const sh = async (script: string, cwd = layout.checkout) => {
    const people = ['AUTHOR', 'COMMITTER'].flatMap((role) => [
      [`GIT_${role}_NAME`, 'test'],
      [`GIT_${role}_EMAIL`, 'test@example.com'],
    ]);
    const env = {
      PATH: process.env.PATH,
      HOME: layout.home,
      GIT_ALLOW_PROTOCOL: 'file:http',
      ...Object.fromEntries(people),
    };
    return (await execa('bash', ['-ec', script], { cwd, env, extendEnv: false })).stdout;
  };

  return {
    root,
    layout,
    origin,
    diffPath,
    log,
    pod,
    sh,
    commit: (script: string) => sh(`${script}; git add -A; git commit -qm More`, origin),
    async open(plan?: Partial<Plan>) {
      await clone(pod(plan), QUICK);
      return openCheckout(pod(plan));
    },
    /** Applies the diff to the origin, and lists what it changed there. */
    async apply() {
      const diff = readFileSync(diffPath);
      if (diff.length > 0) await git(origin, ['apply', '--index'], diff);
      return (await git(origin, ['status', '--short'])).stdout.split('\n').filter(Boolean);
    },
  };
}
