import { mkdirSync, mkdtempSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import type { Deliver, ForgeName } from '../../../src/api/delivery.js';
import { deliveryFaultOfExit, type DeliveryPlan } from '../../../src/api/runner/delivery.js';
import { parseEvent } from '../../../src/api/runner/events.js';
import { deliver } from '../../../src/runner/deliver/index.js';
import { READ_TOKEN, startForge, WRITE_TOKEN } from '../forge/index.js';
import { makeWorkspace } from '../git/workspace.js';

export const BRANCH = 'agent/flaky';

export interface Options {
  kind?: ForgeName;
  /** Makes a second commit on main, before the forge gets the repository. */
  files?: string;
  ref?: string;
  depth?: number;
  branch?: string;
}

export interface Try {
  deliver?: Partial<Deliver>;
  plan?: Partial<DeliveryPlan>;
  /** The Secret's keys. */
  secret?: Record<string, string>;
  /** The controller never learns its outcome. */
  isLost?: boolean;
}

/** A run on a mock forge. It keeps what the controller would keep of each outcome. */
export async function makeRun({
  kind = 'GitHub',
  files,
  ref,
  depth,
  branch = BRANCH,
}: Options = {}) {
  const [workspace, forge] = await Promise.all([makeWorkspace(), startForge(kind)]);
  const { layout, root, origin, sh } = workspace;
  if (files) await workspace.commit(files);
  const repository = await forge.addRepository('team/ledger', origin);
  const url = repository.url.replace('//', `//agent:${READ_TOKEN}@`);
  const prompts: string[] = [];
  const delivered: NonNullable<DeliveryPlan['delivered']> = {};
  const printed: string[] = [];
  let hasTried = false;
  onTestFinished(async () => {
    await forge.close();
    expect(forge.violations).toEqual([]);
    expect([...printed, ...workspace.log].join()).not.toContain(WRITE_TOKEN);
  });

  const planOfTurn = () => ({
    turn: prompts.length,
    repository: { url, ref, depth },
    delivered: hasTried ? { branch, commit: delivered.commit } : undefined,
  });

  function envOf({ secret = { credentials: forge.writeCredentials }, ...more }: Try = {}) {
    const plan = {
      workspace: layout.root,
      scratch: mkdtempSync(join(root, 'scratch-')),
      run: { namespace: 'team', name: 'flaky', uid: '0a1b2c3d-4e5f' },
      turn: prompts.length,
      time: `2026-03-04T05:06:${String(6 + prompts.length).padStart(2, '0')}Z`,
      repository: { url, ref },
      deliver: { branch, forge: kind, ...more.deliver },
      delivered,
      ...more.plan,
    };
    return Object.fromEntries([
      ['PATH', process.env.PATH],
      ['AGENTRUN_DELIVERY_PLAN', JSON.stringify(plan)],
      ['AGENTRUN_PROMPT', prompts.at(-1)],
      ...prompts.slice(0, -1).map((prompt, index) => [`AGENTRUN_PROMPT_${index + 1}`, prompt]),
      ...Object.entries(secret).map(([key, value]) => [`AGENTRUN_SECRET_${key}`, value]),
    ]) as NodeJS.ProcessEnv;
  }

  function write(name: string, content: string | Buffer) {
    mkdirSync(layout.outputs, { recursive: true });
    writeFileSync(join(layout.outputs, name), content);
  }

  /** One more attempt of the turn, through the real clone and checkout. */
  async function attempt(script: string) {
    const checkout = await workspace.open(planOfTurn());
    await checkout.handTo('Agent');
    await sh(script);
    const { base } = await checkout.writeChanges(workspace.diffPath);
    write('base', base);
    write('answer', `The answer of turn ${prompts.length}.`);
    return checkout;
  }

  return {
    ...{ workspace, forge, repository, prompts, delivered, printed },
    ...{ envOf, planOfTurn, write, attempt },

    turn(script: string, prompt = `Do task ${prompts.length + 1}`) {
      prompts.push(prompt);
      return attempt(script);
    },

    /** A result that no runner made. */
    async forgeResult(diff: string | Buffer, base?: string) {
      prompts.splice(0, Infinity, 'Do task 1');
      write('base', base ?? (await repository.tip('main')));
      write('diff', diff);
    },

    /** A person commits on top of `from`, and pushes that to a branch. */
    async personPushes(to: string, script: string, from = `refs/heads/${to}`) {
      const name = to.startsWith('refs/') ? to : `refs/heads/${to}`;
      const steps = [
        `git fetch -q ${repository.directory} ${from}; git checkout -qf --detach FETCH_HEAD`,
        `${script}\ngit add -A; git commit -q --allow-empty -m 'By a person'`,
        `git push -qf ${repository.directory} HEAD:${name}; git rev-parse HEAD`,
      ];
      return (await sh(steps.join('\n'), origin)).split('\n').at(-1)!;
    },

    async deliver(options?: Try) {
      hasTried = true;
      const print = (line: string) => printed.push(line);
      const code = await deliver(envOf(options), print, new AbortController().signal);
      const event = parseEvent(JSON.parse(printed.at(-1)!));
      if (event?.type !== 'runner.delivered') throw new Error('There is no outcome.');
      const { commit, pullRequest, retryTime, text } = event;
      if (!options?.isLost) {
        delivered.commit = commit ?? delivered.commit;
        delivered.pullRequest = pullRequest ?? delivered.pullRequest;
      }
      const how = code === 0 ? 'Done' : deliveryFaultOfExit(code);
      return { how, commit, pullRequest, retryTime, text };
    },
  };
}
export type Run = Awaited<ReturnType<typeof makeRun>>;

/** A diff that adds one file. */
export const adding = (path: string, content = 'new', mode = '100644') =>
  `diff --git a/${path} b/${path}\nnew file mode ${mode}\n--- /dev/null\n+++ b/${path}\n` +
  `@@ -0,0 +1,${content.split('\n').length} @@\n${content.replaceAll(/^/gm, '+')}\n`;
