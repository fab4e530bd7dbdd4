import type { Cause } from '../../src/api/attempt.js';
import type { Family } from '../../src/api/diagnosis.js';
import { CLAUDE_SUBSCRIPTION, type Pair } from './agents.js';
import type { Launch } from './capture.js';
import type { Answer, Refusal } from './provider/dialect.js';

export interface Case extends Launch {
  id: string;
  /** Why the provider refused, whatever the agent made of it. */
  family: Family;
  /** What else can be defended, where the agent's output leaves out what tells them apart. */
  alsoRight?: Family[];
  /** Why the agent left its work unfinished, if that was no refusal. */
  cause?: Cause;
  /** The agent or its wrapper exits 0 though the work is not done. */
  hidesFailure?: boolean;
  /** Which of the provider's claims the agent passes on, if any. */
  printsReset?: 'quota' | 'retry-after';
}

const FAMILY: Record<Refusal, Family> = {
  'rate-limit': 'RateLimit',
  'long-rate-limit': 'RateLimit',
  overload: 'Capacity',
  'stream-error': 'Capacity',
  quota: 'Quota',
  'plan-limit': 'Quota',
  billing: 'Billing',
  'bad-key': 'Auth',
  'too-long': 'Rejected',
};

type Details = Partial<Case> & { variant?: string };

function refused(agent: Pair, refuse: Refusal, { variant, ...details }: Details = {}): Case {
  const id = [agent, details.mode ?? 'profile', refuse, variant].filter(Boolean).join('-');
  return { id, agent, mode: 'profile', answers: [{ refuse }], family: FAMILY[refuse], ...details };
}

/** The refusal as the profile prints it, and as the agent prints it with no flags. */
const inBothModes = (agent: Pair, refuse: Refusal, details: Details = {}) => [
  refused(agent, refuse, details),
  refused(agent, refuse, { ...details, mode: 'text' }),
];

const stillRetrying = (agent: Pair, refuse: Refusal, details: Details = {}) =>
  refused(agent, refuse, { variant: 'retrying', stopAfterRequests: 2, ...details });

const EDIT = { runCommand: 'echo edited >> README' };

/** The model edits a file, and from then on the provider answers in this way. */
const afterAnEdit = (agent: Pair, name: string, answer: Answer, details: Details): Case => ({
  id: `${agent}-profile-${name}`,
  agent,
  mode: 'profile',
  answers: [EDIT, answer],
  family: 'None',
  ...details,
});

/** The provider, or a proxy before it, drops each connection: at once, or half way through. */
const dropped = (agent: Pair): Case[] => [
  afterAnEdit(agent, 'hang-up', 'hang-up', { answers: ['hang-up'], family: 'Capacity' }),
  afterAnEdit(agent, 'cut', 'cut', { family: 'Capacity' }),
];

const blocked = (agent: Pair, details: Details = {}) =>
  afterAnEdit(agent, 'blocked', 'blocked', { family: 'Rejected', ...details });

/** After a tool call, an empty response is a way to finish. As the first, it means that nothing was done. */
const empty = (agent: Pair): Case[] => [
  afterAnEdit(agent, 'empty', 'empty', {}),
  afterAnEdit(agent, 'empty-at-once', 'empty', {
    answers: ['empty'],
    family: 'Capacity',
    hidesFailure: true,
  }),
];

const turnLimit = (agent: Pair, wrapper: string) =>
  afterAnEdit(agent, 'turn-limit', EDIT, { wrapper, cause: 'MaxTurns' });

const diffAfterQuota = (name: string, wrapper: string, details: Details = {}) =>
  afterAnEdit(
    'claude-code',
    name,
    { refuse: 'quota' },
    { wrapper, family: 'Quota', printsReset: 'quota', ...details },
  );

/** Runs that must not be repeated, though a throttle or talk of one is in their logs. */
const successes = (agent: Pair): Case[] =>
  (['profile', 'text'] as const).map((mode) => ({
    id: `${agent}-${mode}-recovered`,
    agent,
    mode,
    answers: [
      { refuse: 'rate-limit' },
      { say: 'The client now retries after "429 Too Many Requests" and overloaded_error.' },
    ],
    family: 'None',
  }));

export const CASES: Case[] = [
  ...successes('claude-code'),
  ...inBothModes('claude-code', 'rate-limit'),
  refused('claude-code', 'long-rate-limit'),
  ...inBothModes('claude-code', 'overload'),
  ...inBothModes('claude-code', 'quota', { printsReset: 'quota' }),
  ...inBothModes('claude-code', 'plan-limit', { printsReset: 'quota', env: CLAUDE_SUBSCRIPTION }),
  ...inBothModes('claude-code', 'billing'),
  ...inBothModes('claude-code', 'bad-key'),
  refused('claude-code', 'too-long'),
  ...dropped('claude-code'),
  ...empty('claude-code'),
  blocked('claude-code'),
  turnLimit('claude-code', 'exec "$@" --max-turns=2'),
  diffAfterQuota('diff-after-quota', '"$@"; git diff', { hidesFailure: true }),
  diffAfterQuota('diff-after-quota-with-exit-code', '"$@"; code=$?; git diff; exit $code'),
  afterAnEdit(
    'claude-code',
    'killed-behind-a-pipe',
    { runCommand: 'sleep 1; kill -KILL $PPID' },
    { wrapper: '"$@" | cat', cause: 'Incomplete', hidesFailure: true },
  ),
  stillRetrying('claude-code', 'overload'),
  stillRetrying('claude-code', 'plan-limit', {
    printsReset: 'quota',
    env: { ...CLAUDE_SUBSCRIPTION, CLAUDE_CODE_RETRY_WATCHDOG: '1' },
    stopAfterRequests: 1,
  }),

  ...(['claude-code-bedrock', 'claude-code-vertex'] as const).flatMap((agent) => [
    afterAnEdit(agent, 'success', { say: 'Done.' }, {}),
    refused(agent, 'rate-limit'),
    refused(agent, 'overload'),
    refused(agent, 'bad-key'),
  ]),
  refused('claude-code-bedrock', 'quota'),

  ...successes('codex'),
  ...inBothModes('codex', 'rate-limit'),
  ...inBothModes('codex', 'overload'),
  ...inBothModes('codex', 'plan-limit', { printsReset: 'quota' }),
  ...inBothModes('codex', 'billing'),
  ...inBothModes('codex', 'bad-key'),
  refused('codex', 'too-long'),
  refused('codex', 'stream-error'),
  ...dropped('codex'),
  ...empty('codex'),
  blocked('codex'),
  stillRetrying('codex', 'rate-limit'),

  ...successes('gemini-cli'),
  ...inBothModes('gemini-cli', 'rate-limit', { printsReset: 'retry-after' }),
  ...inBothModes('gemini-cli', 'overload'),
  ...inBothModes('gemini-cli', 'quota', { printsReset: 'retry-after' }),
  ...inBothModes('gemini-cli', 'billing'),
  ...inBothModes('gemini-cli', 'bad-key'),
  refused('gemini-cli', 'too-long'),
  ...dropped('gemini-cli'),
  ...empty('gemini-cli'),
  blocked('gemini-cli', { hidesFailure: true }),
  turnLimit(
    'gemini-cli',
    `sed -i 's/"model":{/&"maxSessionTurns":2,/' ~/.gemini/settings.json; exec "$@"`,
  ),
  stillRetrying('gemini-cli', 'rate-limit', { printsReset: 'retry-after' }),
  stillRetrying('gemini-cli', 'overload'),

  ...successes('opencode'),
  refused('opencode', 'rate-limit', { printsReset: 'retry-after' }),
  refused('opencode', 'rate-limit', { mode: 'text' }),
  ...inBothModes('opencode', 'overload'),
  ...inBothModes('opencode', 'quota', { printsReset: 'quota' }),
  ...inBothModes('opencode', 'billing'),
  ...inBothModes('opencode', 'bad-key'),
  refused('opencode', 'too-long'),
  ...dropped('opencode'),
  ...empty('opencode'),
  blocked('opencode'),
  stillRetrying('opencode', 'overload'),
  stillRetrying('opencode', 'plan-limit', { alsoRight: ['RateLimit'], stopAfterRequests: 1 }),
];
