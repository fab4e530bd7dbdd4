// What a simulated agent has printed so far. The product reads these lines for itself.
// A log is made when it is read. It has its first turns and its end, and leaves out the turns between.
import { formatInstant, SECOND, type Duration, type Instant } from '../../../src/api/time.js';
import { dollarsFor, servedFor, type Agent, type Behaviour, type Refusal } from './provider.js';

/** How long the model takes to answer a request. */
const ANSWERS_AFTER = 3 * SECOND;
const MAX_RETRIES = 10;
const FIRST_TURNS = 6;

/** The lines that one kind of agent prints at each point in its life. */
interface Voice {
  /** What its container prints before it starts the agent. */
  prepare?: string[];
  start: string[];
  answer: (turn: number) => string[];
  retry: (refusal: Refusal, attempt: number, delay: Duration, now: Instant) => string[];
  giveUp: (refusal: Refusal, now: Instant, served: Duration) => string[];
  finish: (served: Duration, now: Instant) => string[];
}

const MODEL = 'claude-sonnet-4-5';

const event = (fields: object) =>
  JSON.stringify({ ...fields, session_id: 'bfbf7b70-7d53-4304-ad03-ba531eaefd7c' });

const assistant = (id: string, model: string, text: string, more = {}) =>
  event({
    type: 'assistant',
    message: { id, type: 'message', role: 'assistant', model, content: [{ type: 'text', text }] },
    parent_tool_use_id: null,
    ...more,
  });

const tokensFor = (served: Duration) => ({
  inputTokens: Math.round(served / 5),
  outputTokens: Math.round(served / 50),
});

function result(text: string, served: Duration, more: object) {
  const { inputTokens, outputTokens } = tokensFor(served);
  const costUSD = dollarsFor(served);
  const cache = { cacheReadInputTokens: 0, cacheCreationInputTokens: 0 };
  const byModel = served ? { [MODEL]: { inputTokens, outputTokens, ...cache, costUSD } } : {};
  return event({
    type: 'result',
    subtype: 'success',
    ...more,
    result: text,
    total_cost_usd: costUSD,
    usage: { input_tokens: inputTokens, output_tokens: outputTokens },
    modelUsage: byModel,
    model_usage_since_last_result: byModel,
  });
}

const planLimit = (reset: Instant) =>
  event({
    type: 'rate_limit_event',
    rate_limit_info: {
      status: 'rejected',
      resetsAt: Math.ceil(reset / SECOND),
      rateLimitType: 'five_hour',
      overageStatus: 'rejected',
    },
  });

/** Claude Code's stream-json, less the fields that say nothing of the provider. */
const events: Voice = {
  start: [event({ type: 'system', subtype: 'init', cwd: '/workspace', tools: [], model: MODEL })],
  answer: (turn) => [
    assistant(`msg_${turn}`, MODEL, 'Next I will run the tests.'),
    event({ type: 'user', message: { content: [{ type: 'tool_result', content: 'ok' }] } }),
  ],
  retry: ({ status, error }, attempt, delay) => [
    event({
      type: 'system',
      subtype: 'api_retry',
      attempt,
      max_retries: MAX_RETRIES,
      retry_delay_ms: delay,
      error_status: status,
      error,
    }),
  ],
  giveUp({ status, error, line, reset, isQuota }, now, served) {
    const failed = { api_error_status: status };
    return [
      ...(isQuota && reset ? [planLimit(reset(now))] : []),
      assistant('error', '<synthetic>', line(now), { error, ...failed }),
      result(line(now), served, { is_error: true, terminal_reason: 'api_error', ...failed }),
    ];
  },
  finish: (served) => [
    assistant('msg_last', MODEL, 'All done.'),
    result('All done.', served, { is_error: false, terminal_reason: 'completed' }),
  ],
};

const told = (type: string, fields: object, step = 'Agent') =>
  JSON.stringify({ type: `runner.${type}`, v: 1, time: formatInstant(0), step, ...fields });

const heard = ({ family, status, line, reset }: Refusal, now: Instant) => ({
  message: line(now),
  family,
  httpStatus: status,
  resetTime: reset && formatInstant(reset(now)),
});

/** The run's total would need its earlier attempts, so each attempt has a ledger of its own. */
const usage = (served: Duration, now: Instant) =>
  told('usage', {
    ledger: String(now),
    total: { ...tokensFor(served), costUSD: String(dollarsFor(served)) },
  });

/** Our runner, around Claude Code. */
const runner: Voice = {
  prepare: [
    told('started', { attempt: 1, turn: 1, agent: 'claude-code' }, 'Setup'),
    told('printed', { text: 'added 429 packages' }, 'Setup'),
  ],
  start: [told('asked', { text: 'Fix the flaky test' })],
  answer: () => [
    told('called', { tool: 'Bash', input: 'npm test' }),
    told('returned', { output: 'ok' }),
  ],
  retry: (refusal, _attempt, _delay, now) => [told('retrying', heard(refusal, now))],
  giveUp: (refusal, now, served) => [
    usage(served, now),
    told('ended', { how: 'Refused', refusal: heard(refusal, now) }),
  ],
  finish: (served, now) => [
    told('said', { text: 'All done.' }),
    usage(served, now),
    told('ended', { how: 'Completed' }),
  ],
};

const silent: Voice = {
  start: [],
  answer: () => [],
  retry: () => [],
  giveUp: ({ line }, now) => [line(now)],
  finish: () => ['All done.'],
};

const chatty: Voice = {
  ...silent,
  start: ['Starting work in /workspace'],
  answer: (turn) => [`Step ${turn + 1}: edited src/ledger.ts and ran the tests`],
  retry: ({ status }, attempt, delay) => [
    `API Error (${status}) · Retrying in ${delay / SECOND} seconds… (attempt ${attempt}/${MAX_RETRIES})`,
  ],
};

const VOICES: Record<Agent, Voice> = { runner, events, chatty, silent };

const stamped = (time: Instant, lines: string[]) =>
  lines.map((line) => `${formatInstant(time)} ${line}\n`).join('');

export const preparationLog = (agent: Agent, start: Instant): string =>
  stamped(start, VOICES[agent].prepare ?? []);

/** The first turns and the latest one that have been answered. */
function turnsShown(behaviour: Behaviour, turn: Duration, age: Duration): number[] {
  const latest = Math.floor((Math.min(age, servedFor(behaviour)) - ANSWERS_AFTER) / turn);
  const first = Array.from({ length: Math.min(latest, FIRST_TURNS) }, (_, index) => index);
  return latest < 0 ? [] : [...first, latest];
}

export function logOf(behaviour: Behaviour, start: Instant, now: Instant): string {
  const { agent = 'silent', turn = 30 * SECOND, lasts, refusal, printsAfter = lasts } = behaviour;
  const voice = VOICES[agent];
  const served = servedFor(behaviour);
  const age = now - start;
  let log = '';
  const print = (after: Duration, lines: string[]) => {
    log += stamped(start + Math.round(after), lines);
  };

  print(0, voice.start);
  for (const index of turnsShown(behaviour, turn, age)) {
    print(index * turn + ANSWERS_AFTER, voice.answer(index));
  }
  if (!refusal) {
    if (age >= Math.round(lasts)) print(lasts, voice.finish(served, start + lasts));
    return log;
  }

  const retries = behaviour.hangs || refusal.isQuota ? 0 : MAX_RETRIES;
  let after = served + SECOND;
  for (let attempt = 1; attempt <= retries && after <= age && after < printsAfter; attempt++) {
    const delay = Math.min(2 ** (attempt - 1), 32) * SECOND;
    print(after, voice.retry(refusal, attempt, delay, start + after));
    after += delay;
  }
  if (age >= Math.round(printsAfter)) {
    print(printsAfter, voice.giveUp(refusal, start + printsAfter, served));
  }
  return log;
}
