// What the operator would make of a run's first attempt, by its own diagnosis and policy.
import { NOTHING_SPENT } from '../../api/agent-run-status.js';
import { AGENT_NAMES } from '../../api/agent.js';
import type { EndedAttempt } from '../../api/attempt.js';
import { exitCodeOf } from '../../api/runner/events.js';
import { formatInstant, type Instant } from '../../api/time.js';
import { LogReader, type Reading } from '../../diagnosis/index.js';
import { charge } from '../../policy/budget.js';
import { outcomeOf, outcomeOfRunner, verdict, type Verdict } from '../../policy/verdict.js';
import type { Settings } from './settings.js';

export interface Ended {
  log: AsyncIterable<string> | Iterable<string>;
  /** Without it, the runner's last event says. Any other agent is taken to have failed. */
  exitCode?: number;
  terminationMessage?: string;
  /** Without it, the agent ended at the log's last timestamp, or else now. */
  at?: Instant;
}

export interface Explanation {
  reading: Reading;
  attempt: EndedAttempt;
  verdict: Verdict;
  at: Instant;
  /** The message that decided, in the agent's own untrusted words. */
  quote?: string;
}

/** A wait after a later time could not be written down. */
export const LATEST_END = Date.parse('9000-01-01T00:00:00Z');

export async function explain(ended: Ended, settings: Settings): Promise<Explanation> {
  const { terminationMessage } = ended;
  const { retry, rules, uid, gateName, timeZone } = settings;
  let quote: string | undefined;
  const reader = new LogReader({ onQuote: (text) => (quote = text) });
  for await (const chunk of ended.log) reader.write(chunk);
  reader.write('\n');

  const { lastLineTime = Infinity } = reader;
  const at = ended.at ?? (lastLineTime < LATEST_END ? lastLineTime : Date.now());
  const reading = reader.finish({
    exitCode: ended.exitCode ?? 1,
    terminationMessage,
    at,
    rules,
    timeZone,
  });
  const { runner } = reading;
  const exitCode = ended.exitCode ?? exitCodeOf(runner?.how);
  const attempt: EndedAttempt = {
    number: 1,
    jobName: '',
    turn: 1,
    trigger: 'Initial',
    startTime: formatInstant(at),
    endTime: formatInstant(at),
    gateName,
    exitCode,
    // Which agent it was makes no difference.
    runner: runner && { agent: AGENT_NAMES[0] },
    diagnosis: reading.diagnosis,
    ...(runner ? outcomeOfRunner : outcomeOf)(reading, exitCode, gateName !== undefined),
  };
  const ledger = charge({ spent: { ...NOTHING_SPENT, attempts: 1 } }, attempt, retry);
  return { reading, attempt, verdict: verdict(ledger, attempt, retry, uid), at, quote };
}
