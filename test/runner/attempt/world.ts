// One run's workspace, provider and origin, with its pods' containers played in this process.
import { cpSync, mkdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';
import { hasProxy } from '../../../src/api/agent.js';
import { layoutOf } from '../../../src/api/runner/layout.js';
import { planSchema } from '../../../src/api/runner/plan.js';
import { diagnose } from '../../../src/diagnosis/index.js';
import { runAttempt } from '../../../src/runner/attempt/attempt.js';
import { clone } from '../../../src/runner/clone/index.js';
import { Journal } from '../../../src/runner/journal.js';
import { startProxy } from '../../../src/runner/proxy/server.js';
import { secretsOf } from '../../../src/runner/secrets.js';
import { startMockProvider } from '../../agents/provider/server.js';
import { makeOrigin, startGitServer } from '../git-server.js';

const FAKE_AGENT = fileURLToPath(new URL('../fake-agent.js', import.meta.url));

export const PROMPT = 'Fix the flaky test';

interface Attempt {
  env?: object;
  budget?: object;
  /** The pod gets SIGTERM at the first event that passes. */
  evictAt?: (event) => boolean;
  /** The node dies at the first event that passes: the workspace keeps nothing from after that. */
  loseAt?: (event) => boolean;
  [planField: string]: unknown;
}

export async function aWorld(common: Attempt = {}) {
  const directory = await mkdtemp(join(tmpdir(), 'agentrun-attempt-'));
  const [workspace, bin, lost] = ['workspace', 'bin', 'lost'].map((one) => join(directory, one));
  for (const path of [workspace, bin]) mkdirSync(path);
  symlinkSync(FAKE_AGENT, join(bin, 'claude'));
  // Writing out a whole disk that other tests are using takes seconds.
  writeFileSync(join(bin, 'sync'), '#!/bin/sh\n', { mode: 0o755 });
  const origin = await makeOrigin(directory);
  const gitServer = await startGitServer('127.0.0.1', origin);
  const provider = await startMockProvider('127.0.0.1');
  onTestFinished(async () => {
    for (const server of [gitServer, provider]) server.close();
    await rm(directory, { recursive: true, force: true });
  });
  const layout = layoutOf(workspace);
  const agent = { name: 'claude-code', secretName: 'anthropic', baseURL: provider.url };
  let number = 0;

  async function attempt(changes: Attempt = {}) {
    const { evictAt, loseAt, budget, ...fields } = { ...common, ...changes };
    const plan = planSchema.parse({
      ...{ workspace, attempt: ++number, turn: 1, profileName: 'claude-code', image: 'node' },
      ...{ stopThrottledAfter: '5m', stopSilentAfter: '30m', stopFinishedAfter: '2m' },
      ...{ agent, repository: { url: gitServer.url }, ...fields },
    });
    const env = {
      PATH: `${bin}:${process.env.PATH}`,
      AGENTRUN_PROMPT: PROMPT,
      ...common.env,
      ...changes.env,
    };
    const stop = new AbortController();
    const events = [];
    let log = '';
    let isLost = false;
    const print = (line: string) => {
      if (isLost) return;
      log += line;
      if (!line.startsWith('{')) return;
      const event = JSON.parse(line);
      events.push(event);
      isLost = loseAt?.(event) ?? false;
      if (isLost) cpSync(workspace, lost, { recursive: true, verbatimSymlinks: true });
      if (isLost || evictAt?.(event)) stop.abort();
    };
    const container = (env, signal: AbortSignal, print) => {
      const secrets = secretsOf(env);
      const journal = new Journal({ step: 'Clone', secrets, print, now: Date.now });
      return { plan, layout, env, secrets, journal, signal };
    };
    const cloneEnv = { PATH: env.PATH, GIT_CREDENTIALS: gitServer.credentials };
    await clone(container(cloneEnv, new AbortController().signal, () => {}));

    const proxy = hasProxy(plan.agent)
      ? await startProxy({ plan: { agent: plan.agent, budget }, credential: 'key', port: 0 })
      : undefined;
    const exitCode = await runAttempt(container(env, stop.signal, print), proxy?.port);
    await proxy?.close();
    if (isLost) {
      rmSync(workspace, { recursive: true });
      cpSync(lost, workspace, { recursive: true, verbatimSymlinks: true });
      for (const path of [lost, join(workspace, 'runner.lock')]) rmSync(path, { recursive: true });
    }

    const declared = [...log.matchAll(/^::agentrun-output (\S+) (.*)$/gm)].map(([, name, text]) => [
      name,
      text.startsWith('!') ? text : Buffer.from(text, 'base64').toString(),
    ]);
    return {
      exitCode,
      log,
      events,
      ended: events.at(-1),
      steps: events.filter(({ type }) => type === 'runner.step').map(({ step }) => step),
      outputs: Object.fromEntries(declared),
      /** As the controller reads the log. */
      reading: diagnose({ log, exitCode, at: Date.now(), rules: [] }),
    };
  }

  return {
    attempt,
    provider,
    agent,
    bin,
    layout,
    origin,
    read: (path: string) => readFileSync(join(workspace, path), 'utf8'),
    /** The last thing that the agent was told in the request with this index. */
    told: (index: number) => JSON.parse(provider.requests.at(index)).messages.at(-1).content,
  };
}
