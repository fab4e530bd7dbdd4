import type { FailureReason } from '../../api/agent-run-status.js';
import type { Cause, Wait } from '../../api/attempt.js';
import type { Diagnosis, Family } from '../../api/diagnosis.js';
import { formatDuration, parseInstant, type Instant } from '../../api/time.js';
import { faultOf } from '../../policy/faults.js';
import type { Explanation } from './explanation.js';
import type { Settings } from './settings.js';

export function toJson({ reading, attempt, verdict }: Explanation): string {
  const { diagnosis } = reading;
  const wait = verdict.action === 'Wait' ? verdict.wait : undefined;
  const fields = {
    family: diagnosis.family,
    origin: diagnosis.origin,
    httpStatus: diagnosis.httpStatus,
    advertisedResetTime: diagnosis.advertisedResetTime,
    rule: diagnosis.rule,
    looksLikeLimit: diagnosis.looksLikeLimit ?? false,
    lastWord: reading.events?.lastWord,
    permissionDenials: reading.permissionDenials ?? 0,
    outcome: attempt.outcome,
    cause: attempt.cause,
    action: verdict.action,
    reason: verdict.action === 'Fail' ? verdict.reason : undefined,
    basis: wait?.basis,
    retryNotBefore: wait?.endTime,
  };
  return JSON.stringify(fields, (_, value: unknown) => value ?? null, 2);
}

const MEANINGS: Record<Family, string> = {
  RateLimit: 'a short window of requests, tokens or concurrency is full',
  Capacity: 'the provider is overloaded, down or out of reach',
  Quota: "the plan's allowance is used up, and comes back by itself",
  Billing: 'the account is out of credit',
  Auth: 'the provider refused the credential',
  Rejected: 'the request can never pass',
  None: 'the provider is not why the agent ended',
};

/** How the agent itself ended, and what to do about it. */
const CAUSES: Partial<Record<Cause, { meaning: string; advice: string }>> = {
  MaxTurns: {
    meaning: 'the agent reached its limit of turns',
    advice: 'Raise that limit (--max-turns for Claude Code), or make the task smaller.',
  },
  MaxBudget: {
    meaning: 'the agent reached its own limit on cost',
    advice: 'Raise that limit (--max-budget-usd for Claude Code), or make the task smaller.',
  },
  Error: {
    meaning: 'the agent reported that it ended with an error',
    advice:
      'Its last event says why. If a provider did refuse it, add a rule to spec.rules that matches that event.',
  },
  Disrupted: { meaning: 'the pod was told to stop', advice: '' },
  Incomplete: {
    meaning: 'the agent stopped before it had finished',
    advice:
      'It ended in the middle of a tool call, or without its final result. Check that nothing kills it or filters its output.',
  },
};

const INDENT = '\n         ';

function meaningOf({ family, origin, source }: Diagnosis): string {
  if (!source) return 'the log is empty, so the exit code alone decides';
  return origin === 'OtherService'
    ? 'a service other than the model provider set this limit, so no gate is blocked'
    : MEANINGS[family];
}

function denials(count: number): string {
  const calls = count === 1 ? '1 tool call' : `${count} tool calls`;
  return `The agent was denied permission for ${calls}, so some of its work may be missing.`;
}

export function toText(explanation: Explanation, settings: Settings): string {
  const { reading, attempt, at, quote } = explanation;
  const { diagnosis, permissionDenials } = reading;
  const { family, httpStatus, advertisedResetTime, rule } = diagnosis;
  const { cause } = attempt;
  const rows = {
    Family: `${family}${httpStatus ? ` (HTTP ${httpStatus})` : ''}: ${meaningOf(diagnosis)}`,
    Cause: cause && `${cause}: ${faultOf(attempt)?.cause ?? CAUSES[cause]?.meaning ?? ''}`,
    Denied: permissionDenials ? denials(permissionDenials) : undefined,
    Reset: advertisedResetTime && when(advertisedResetTime, at),
    Rule: rule,
    Matched: quote && harmless(quote),
    Action: action(explanation, settings),
  };
  return Object.entries(rows)
    .flatMap(([label, text]) => (text ? `${label}:`.padEnd(9) + text : []))
    .join('\n');
}

/** In the reader's own zone. */
function when(instant: string, end: Instant): string {
  const time = parseInstant(instant);
  const local = new Date(time).toLocaleString('en-GB', { dateStyle: 'medium', timeStyle: 'long' });
  return `${local}, ${formatDuration(time - end)} after the agent ended`;
}

const MAX_QUOTE = 400;

/** No character that a terminal would act on or hide, such as an escape or a change of direction. */
function harmless(text: string): string {
  const shown = text.length > MAX_QUOTE ? `${text.slice(0, MAX_QUOTE)}…` : text;
  return shown.replace(/[\p{C}\p{Zl}\p{Zp}]/gu, ' ').trim();
}

function action(explanation: Explanation, settings: Settings): string {
  const { verdict, at, reading } = explanation;
  if (verdict.action === 'Succeed') return 'Succeed.';
  if (verdict.action === 'Fail') {
    return `Fail the run as ${verdict.reason}. ${remedy(verdict.reason, explanation, settings)}`;
  }
  if (!verdict.wait) return 'Start another attempt.';
  const { gateName } = settings;
  return [
    `Wait until ${when(verdict.wait.endTime, at)}, then start another attempt.`,
    basis(verdict.wait, settings),
    gateName &&
      reading.diagnosis.origin === 'Provider' &&
      `The gate "${gateName}" decides when it may start.`,
    reading.diagnosis.looksLikeLimit && SUGGEST_RULE,
  ]
    .filter(Boolean)
    .join(INDENT);
}

function basis(wait: Wait, { retry }: Settings): string {
  switch (wait.basis) {
    case 'AdvertisedReset':
      return 'That is the reset that the provider named, plus jitter.';
    case 'Clamped':
      return `The reset is beyond retry.maxAdvertisedWait (${retry.maxAdvertisedWait}), so the wait is retry.maxBackoff (${retry.maxBackoff}), plus jitter.`;
    case 'Backoff':
      return `That is the first backoff, plus jitter. It doubles up to retry.maxBackoff (${retry.maxBackoff}).`;
  }
}

const SUGGEST_RULE =
  'The log ends with what looks like a limit, but nothing shows that a model provider set it. If one did, add a rule that matches the message to spec.rules.';

function whyAgentFailed({ reading, attempt: { cause, exitCode = 0 } }: Explanation): string {
  const advice = cause && CAUSES[cause]?.advice;
  if (advice) return advice;
  if (reading.events?.lastWord === 'Completed') {
    return `The agent finished, and then something after it failed with code ${exitCode}.`;
  }
  const exited = `The agent exited with code ${exitCode}.`;
  return reading.diagnosis.looksLikeLimit ? exited + INDENT + SUGGEST_RULE : exited;
}

function remedy(reason: FailureReason, explanation: Explanation, { retry }: Settings): string {
  const fault = faultOf(explanation.attempt);
  if (fault?.outcome === 'Failed') return `${fault.remedy} use \`agentrun ${fault.next}\`.`;
  const remedies: Partial<Record<FailureReason, string>> = {
    AgentFailed: whyAgentFailed(explanation),
    AgentIncomplete: whyAgentFailed(explanation),
    ProviderBilling: 'Waiting will not help. Top up the account.',
    ProviderAuth: 'Waiting will not help. Fix or replace the credential.',
    RequestRejected: 'Waiting will not help. Change the prompt or the model.',
    ResetBeyondBudget: `To wait for the reset, raise retry.maxBlocked (${retry.maxBlocked}).`,
  };
  return remedies[reason] ?? 'The limits in spec.retry allow no other attempt.';
}
