// When a gate blocks and reopens, and what it believes in between. docs/gates.md gives these rules.
import { isBlocked, type GateSpec, type GateStatus } from '../../api/provider-gate.js';
import { formatInstant, parseDuration, parseInstant, type Instant } from '../../api/time.js';
import { later } from '../../policy/news.js';
import { preparationOf, settlingAfter, silenceOf } from '../../policy/settle.js';
import {
  claimOf,
  freshRefusals,
  isConclusive,
  lastServedTime,
  newest,
  unanswered,
  type Claim,
  type RefusedAttempt,
} from './evidence.js';
import { falseStartsIn, needsProgress, type FalseStarts } from './false-starts.js';
import { explainedBy, learnLimit } from './learned-limit.js';
import { endedProbe, withCanary } from './probe-result.js';
import type { GateSnapshot, RunAttempt } from './snapshot.js';

const REFUSALS_TO_BLOCK = 3;

const beliefIn = (claim: Claim | undefined) => ({
  family: claim?.diagnosis.family,
  advertisedResetTime: claim?.diagnosis.advertisedResetTime,
  believedResetTime:
    claim?.believedReset === undefined ? undefined : formatInstant(claim.believedReset),
});

const block = (status: GateStatus, claim: Claim, now: Instant): GateStatus => ({
  ...status,
  ...beliefIn(claim),
  blockedTime: formatInstant(now),
});

const reopen = (status: GateStatus, now: Instant): GateStatus => ({
  ...status,
  ...beliefIn(undefined),
  reopenedTime: formatInstant(now),
  needsProgress: undefined,
  falseStartTime: status.needsProgress ? undefined : status.falseStartTime,
});

/** The refusal that says the most. */
const strongest = (refusals: RefusedAttempt[]) =>
  newest(refusals.filter(isConclusive)) ?? newest(refusals);

/**
 * When many attempts start together, a few may be refused before any is served. So the refusals
 * must also outnumber the attempts that have no answer yet.
 */
const areAnOutage = (refusals: RefusedAttempt[], answersToCome: number): boolean =>
  refusals.some(isConclusive) || refusals.length >= Math.max(REFUSALS_TO_BLOCK, answersToCome);

/**
 * A refused probe's claim replaces the gate's. But a provider that says "retry in 1s" for hours
 * must not get a probe each time, so once a reset has passed and the provider still refuses, a near
 * one is not believed.
 */
function withClaim(status: GateStatus, claim: Claim, spec: GateSpec, now: Instant): GateStatus {
  const { believedResetTime } = status;
  const wasMissed = (parseInstant(believedResetTime) ?? Infinity) <= now;
  const isNear = (claim.believedReset ?? now) < now + parseDuration(spec.recheck.unknown);
  return { ...status, ...beliefIn(claim), ...(wasMissed && isNear && { believedResetTime }) };
}

function learnFromProbe(
  before: GateStatus,
  seen: GateSnapshot,
  attempts: RunAttempt[],
  now: Instant,
): GateStatus {
  const ended = endedProbe(before, seen, attempts, now);
  if (!ended) return before;
  const { probe, claim, result } = ended;
  const status = { ...before, lastProbe: probe };
  // A probe from before the gate last blocked or reopened met a provider that has since changed.
  const since = isBlocked(status) ? status.blockedTime : status.reopenedTime;
  if (probe.startTime < (since ?? '')) return status;
  if (!isBlocked(status)) return claim && probe.jobName ? block(status, claim, now) : status;
  if (claim) return withClaim(status, claim, seen.gate.spec, now);
  return result === 'Proved' ? reopen(status, now) : status;
}

/** The refusals since false starts began, if they are enough to show that the answers meant nothing. */
function refusalsAmongAnswers(status: GateStatus, attempts: RunAttempt[]): RefusedAttempt[] {
  const { falseStartTime, reopenedTime } = status;
  if (falseStartTime === undefined) return [];
  const refusals = freshRefusals(attempts, { reopenedTime: later(reopenedTime, falseStartTime) });
  return refusals.length >= REFUSALS_TO_BLOCK ? refusals : [];
}

function whileOpen(
  before: GateStatus,
  attempts: RunAttempt[],
  falseStarts: FalseStarts,
  spec: GateSpec,
  now: Instant,
): GateStatus {
  const answersToCome = unanswered(attempts, spec.settle, now).length;
  const isOutage = (refusals: RefusedAttempt[]) => areAnOutage(refusals, answersToCome);
  const fresh = freshRefusals(attempts, before);
  const learnedLimit = learnLimit(before.learnedLimit, { attempts, fresh, isOutage }, spec, now);
  const refusals = fresh.filter((one) => !explainedBy(learnedLimit, one));
  const amongAnswers = falseStarts.areTheRule ? refusalsAmongAnswers(before, attempts) : [];
  const cause = strongest(isOutage(refusals) ? refusals : amongAnswers);
  return cause
    ? block({ ...before, learnedLimit: undefined }, claimOf(cause), now)
    : { ...before, learnedLimit };
}

function whileBlocked(status: GateStatus, attempts: RunAttempt[], spec: GateSpec): GateStatus {
  const { blockedTime = '', lastProbe } = status;
  const refusals = freshRefusals(attempts, status);
  // A probe's answer is newer than any refusal that is recorded late.
  const cause = (lastProbe?.startTime ?? '') < blockedTime ? strongest(refusals) : undefined;

  // An ordinary attempt may have been working during the silence before its refusal. A refused
  // canary cannot have been, so its silence is the better measure.
  const canaries = refusals.filter(({ attempt }) => attempt.startTime >= blockedTime);
  const refused = (canaries.length > 0 ? canaries : refusals).map(({ attempt }) => attempt);
  const hasNews =
    canaries.length > 0 ||
    refused.some((one) => silenceOf(one) !== undefined || preparationOf(one) > 0);
  const settling = hasNews
    ? settlingAfter(refused, spec.settle)
    : { settle: longer(status.settle, spec.settle) };
  return { ...status, ...(cause && beliefIn(claimOf(cause))), ...settling };
}

const longer = (one: string | undefined, other: string) =>
  one !== undefined && parseDuration(one) > parseDuration(other) ? one : other;

/** What the gate knows of its provider, given all that its attempts and its probe show by now. */
export function learn(seen: GateSnapshot, attempts: RunAttempt[], now: Instant): GateStatus {
  const { spec, status: stored } = seen.gate;
  const servedTime = lastServedTime(attempts, stored);
  const falseStarts = falseStartsIn(attempts, stored);
  const heard = { ...stored, servedTime, falseStartTime: falseStarts.firstTime };
  let status = learnFromProbe(withCanary(heard, attempts), seen, attempts, now);
  if (isBlocked(status) && (servedTime ?? '') >= (status.blockedTime ?? '')) {
    status = reopen(status, now);
  }
  if (!isBlocked(status)) {
    status = whileOpen(
      { ...status, settle: spec.settle, startUp: undefined },
      attempts,
      falseStarts,
      spec,
      now,
    );
  }
  if (!isBlocked(status)) return status;
  const doubting = {
    ...status,
    needsProgress: needsProgress(status, falseStarts, attempts) || undefined,
  };
  return whileBlocked(doubting, attempts, spec);
}
