import { stat } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { until } from '../e2e/harness/until.js';
import { AWKWARD_PROMPT, type Pair } from './agents.js';
import type { Answer } from './provider/dialect.js';
import { Sandbox } from './sandbox.js';

export interface Launch {
  agent: Pair;
  /** With the launcher's flags, or without those that ask for readable errors. */
  mode: 'profile' | 'text';
  /** One for each request. The last is repeated. */
  answers: Answer[];
  env?: Record<string, string>;
  /** A shell script that runs the agent as "$@". Its exit code is the container's. */
  wrapper?: string;
  /** Takes the log while the agent waits to retry, after this many requests. */
  stopAfterRequests?: number;
}

const TIME_TO_PRINT = 3000;
const ASKS_FOR_EVENTS = /^--(json|output-format|format|verbose|print-logs|log-level)\b/;

/** Gemini CLI's own ten tries take minutes. */
const FEWER_TRIES = `sed -i 's/"general":{/&"maxAttempts":3,/' ~/.gemini/settings.json;`;

/** What an agent prints with no runner around it, as in a user's own template. */
export async function capture(launch: Launch) {
  const { agent, mode, answers, wrapper = 'exec "$@"', stopAfterRequests = Infinity } = launch;
  const sandbox = await Sandbox.open();
  const { provider } = sandbox;
  provider.answerWith(...answers);
  try {
    const { command, env } = await sandbox.prepare(agent);
    const words = command.filter((word) => mode === 'profile' || !ASKS_FOR_EVENTS.test(word));
    const script = agent === 'gemini-cli' ? `${FEWER_TRIES} ${wrapper}` : wrapper;
    let exitCode: number | null = null;
    const ended = sandbox
      .run(
        { command: ['sh', '-c', script, 'sh', ...words], env: { ...env, ...launch.env } },
        AWKWARD_PROMPT,
      )
      .then((code) => (exitCode = code));

    const hasEnded = () => exitCode !== null;
    const isRetrying = () => provider.requests.length >= stopAfterRequests;
    await Promise.race([ended, until(`${agent} to end`, () => hasEnded() || isRetrying(), 300)]);
    if (!hasEnded()) await sleep(TIME_TO_PRINT);
    return {
      log: await sandbox.log(),
      at: (await stat(sandbox.logFile)).mtime,
      exitCode,
      reset: provider.reset,
      requests: provider.requests,
      served: provider.served,
      seconds: provider.secondsAsked(),
    };
  } finally {
    await sandbox.close();
  }
}
