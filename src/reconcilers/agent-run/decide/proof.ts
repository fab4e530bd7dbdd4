// What an attempt records for the scheduler to read: that its provider serves it, or refuses it.
import { attemptBefore } from '../../../api/agent-run.js';
import type { Attempt } from '../../../api/attempt.js';
import {
  formatInstant,
  parseDuration,
  parseInstant,
  SECOND,
  type Instant,
} from '../../../api/time.js';
import { withBlame } from '../../../policy/blame.js';
import { isUnderWay, UNDER_WAY_AFTER } from '../../../policy/false-start.js';
import { concernsGate, endedRefused } from '../../../policy/news.js';
import {
  hasProgressed,
  isProved,
  printsEvents,
  settledTime,
  wasServed,
  withProof,
  type Patience,
} from '../../../policy/served.js';
import { DEFAULT_SETTLE, settlingAfter } from '../../../policy/settle.js';
import { gateOf, type Snapshot } from './snapshot.js';

/**
 * How long the agent must run without a refusal to count as served, if it prints no events. Absent
 * if nothing depends on the answer. Its gate does, and so do runs that wait for the same reset.
 */
function settlingOf(attempt: Attempt, seen: Snapshot): Patience | undefined {
  if (isProved(attempt)) return undefined;
  const gate = gateOf(seen, attempt);
  if (gate) {
    const { settle = gate.spec.settle, startUp } = gate.status;
    return { settle, startUp, least: gate.spec.settle };
  }
  const before = attemptBefore(seen.run.status, attempt.number);
  const waitedForReset = before && endedRefused(before) && before.wait?.basis !== 'Backoff';
  return waitedForReset
    ? { ...settlingAfter([before], DEFAULT_SETTLE), least: DEFAULT_SETTLE }
    : undefined;
}

const needsProgress = (attempt: Attempt, seen: Snapshot): boolean =>
  gateOf(seen, attempt)?.status.needsProgress === true;

/**
 * Behind a gate that false starts have blocked, an answer counts only once the attempt has made real
 * progress, or has ended without a refusal.
 */
export function mayCountAnswer(attempt: Attempt, seen: Snapshot, at: Instant): boolean {
  const { log } = seen;
  if (!log || wasServed(attempt) || !needsProgress(attempt, seen)) return true;
  return isUnderWay(attempt, log, at) || (!!attempt.endTime && !concernsGate(log.diagnosis));
}

/** It also knows of answers that `mayCountAnswer` kept out of status. `end` is the agent's, or now. */
function seemsServed(attempt: Attempt, seen: Snapshot, end: Instant): boolean {
  const { log } = seen;
  if (wasServed(attempt)) return true;
  if (printsEvents(attempt)) return log?.events?.firstServedTime !== undefined;
  const settling = settlingOf(attempt, seen);
  const settled = settling && settledTime(attempt, log, settling);
  return (log?.throttledSince ?? end) >= (settled ?? Infinity);
}

/** When a log with no events and no refusal at its end will count as served. */
export function proofDue(attempt: Attempt, seen: Snapshot): Instant | undefined {
  const settling = settlingOf(attempt, seen);
  const settled = settling && settledTime(attempt, seen.log, settling);
  const start = parseInstant(attempt.agentStartTime);
  if (settled === undefined || start === undefined) return undefined;
  const wait = Math.max(settled - start, needsProgress(attempt, seen) ? UNDER_WAY_AFTER : 0);
  // A node's clock may be behind, but no agent starts before its attempt.
  return Math.max(start, parseInstant(attempt.startTime)) + wait;
}

/** Other runs are held until this attempt shows something, so its log is followed closely. */
export const holdsOthersUp = (attempt: Attempt, seen: Snapshot): boolean =>
  proofDue(attempt, seen) !== undefined &&
  (attempt.gateName !== undefined || attempt.trigger === 'Canary');

/**
 * Records what the live agent's log shows: that it is served, or that it only retries refused
 * requests. An agent that retries is left to run, since it may get through, or have got through
 * without a word.
 */
export function withEvidence(attempt: Attempt, seen: Snapshot, now: Instant): Attempt {
  const due = proofDue(attempt, seen);
  if (due === undefined || !seen.log) return attempt;
  const proved = withProof(attempt, seen.log, due, now);
  if (proved) return proved;
  const { diagnosis } = seen.log;
  const patience = parseDuration(gateOf(seen, attempt)?.spec.settle ?? DEFAULT_SETTLE);
  const sat = now - (parseInstant(attempt.throttledSince) ?? now);
  const isRefused = concernsGate(diagnosis) && sat >= patience && !attempt.refusalTime;
  // If the gate took an answered canary for one that got no answer, it would stop asking for progress.
  return isRefused && !(needsProgress(attempt, seen) && seemsServed(attempt, seen, now))
    ? {
        ...attempt,
        refusalTime: formatInstant(now),
        diagnosis,
        silentSeconds: silentSeconds(attempt, seen),
      }
    : attempt;
}

function silentSeconds(attempt: Attempt, { log }: Snapshot): number | undefined {
  const start = parseInstant(attempt.agentStartTime);
  if (start === undefined || printsEvents(attempt) || hasProgressed(attempt)) return undefined;
  const refusal = log?.throttledSince ?? parseInstant(attempt.endTime) ?? start;
  return Math.max(Math.floor((refusal - Math.max(log?.lastWorkTime ?? start, start)) / SECOND), 0);
}

function isFalseStart(attempt: Attempt, seen: Snapshot): boolean {
  const { log } = seen;
  const end = parseInstant(attempt.endTime);
  if (!log || end === undefined || hasProgressed(attempt)) return false;
  return seemsServed(attempt, seen, end) && !isUnderWay(attempt, log, end);
}

/** Adds to a refused attempt what a gate needs in order to weigh the refusal. */
export function withRefusalFacts(ended: Attempt, seen: Snapshot): Attempt {
  if (!endedRefused(ended)) return ended;
  const attempt = {
    ...ended,
    falseStart: isFalseStart(ended, seen) || undefined,
    silentSeconds: silentSeconds(ended, seen),
  };
  const gate = gateOf(seen, attempt);
  if (!gate) return attempt;
  const mayWait = seen.othersToCome === true || seen.choices.length > 1;
  const company = { servedTime: gate.status.servedTime, mayWait };
  return withBlame(attempt, attemptBefore(seen.run.status, attempt.number), company);
}
