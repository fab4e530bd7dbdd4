// Writes down what has become of the live attempt, and charges it to the run once it has ended.
import type { Run } from '../../../api/agent-run.js';
import { hasEnded, type Attempt, type EndedAttempt, type Stop } from '../../../api/attempt.js';
import { formatInstant, HOUR, parseInstant, type Instant } from '../../../api/time.js';
import { charge, creditWork } from '../../../policy/budget.js';
import { verdict } from '../../../policy/verdict.js';
import { disruptionStart, ending, type Ending } from '../../workload/ending.js';
import type { LogReading } from '../../workload/log.js';
import { withLastAttempt, withStatus } from './decision.js';
import { judgeRunner } from './judge-runner.js';
import { judge } from './judge.js';
import { noteLog, printed } from './note-log.js';
import { withEvidence, withRefusalFacts } from './proof.js';
import { ledgerOf, liveOf, type Live, type Snapshot } from './snapshot.js';
import { noteEmptyLog, reasonToStop } from './stop.js';

/** How long the log of an ended pod is tried. Managed clusters lose their way to nodes for hours. */
const LOG_RETRY = 6 * HOUR;

/** How the attempt ended, as first recorded or as Kubernetes shows it now. */
export function endingOf(live: Live, now: Instant): Ending | undefined {
  const { endTime, exitCode, cause, jobUID, stop } = live.attempt;
  if (endTime) return { time: parseInstant(endTime), exitCode, cause };
  if (live.nameTaken) return { outcome: 'Interrupted', cause: 'JobNameTaken' };
  if (jobUID === undefined && !stop) return undefined;
  const end = ending(live.attempt, live);
  // An exit is not put down to the agent while the kubelet may yet say that it evicted the pod.
  return !end?.outcome && now < (live.pod?.settleTime ?? now) ? undefined : end;
}

export function recordLiveAttempt(run: Run, seen: Snapshot, now: Instant): Run {
  const found = liveOf(seen, run);
  if (!found) return run;
  const agentStartTime = found.attempt.agentStartTime ?? printed(found.pod?.agentStartTime);
  const live = { ...found, attempt: { ...found.attempt, agentStartTime } };

  const refused = seen.refusal?.permanent && live.attempt.jobUID === undefined;
  const end: Ending | undefined = refused
    ? { outcome: 'Stopped', cause: 'JobRefused' }
    : endingOf(live, now);
  if (!end) return recordLife(run, live, seen, now);

  const attempt = withRefusalFacts(recordEnd(run, live, end, seen, now), seen);
  return hasEnded(attempt) ? chargeRun(run, attempt) : withLastAttempt(run, attempt);
}

function recordLife(run: Run, live: Live, seen: Snapshot, now: Instant): Run {
  const disruptionTime = live.pod ? printed(disruptionStart(live.attempt, live.pod)) : undefined;
  const noted = noteEmptyLog(run, noteLog(live.attempt, seen, now), seen, now);
  const attempt = { ...withEvidence(noted, seen, now) };
  attempt.disruptionTime = disruptionTime ?? attempt.disruptionTime;
  // The Job is about to be deleted, and with it the only sign of why its pod was.
  if (attempt.disruptionTime && live.job?.suspended) attempt.cause = 'JobSuspended';

  const reason = reasonToStop(run, { ...live, attempt }, seen, now);
  const recorded = withLastAttempt(run, withStop(attempt, reason, seen.log, now));
  return withStatus(recorded, creditWork(ledgerOf(run), attempt, now));
}

function withStop(
  attempt: Attempt,
  reason: Stop['reason'] | undefined,
  log: LogReading | undefined,
  now: Instant,
): Attempt {
  if (reason === attempt.stop?.reason) return attempt;
  // What the agent prints as it is stopped may hide the refusal that it was stopped for.
  const refusal = log?.diagnosis.family === 'None' ? undefined : log?.diagnosis;
  return {
    ...attempt,
    stop: reason && { reason, time: attempt.stop?.time ?? formatInstant(now) },
    diagnosis: refusal ?? (attempt.lastWord && attempt.diagnosis),
  };
}

function recordEnd(run: Run, live: Live, end: Ending, seen: Snapshot, now: Instant): Attempt {
  const { log } = seen;
  const { time = now, ...facts } = end;
  // A node's clock may be off, but the end came after the start and before this moment.
  const claimed = Math.max(time, log?.lastLineTime ?? time);
  const held = Math.max(Math.min(claimed, now), parseInstant(live.attempt.startTime));
  const noted = noteLog({ ...live.attempt, endTime: printed(held) }, seen, claimed);
  const attempt: Attempt = {
    ...noted,
    ...facts,
    cause: facts.cause,
    endTime: live.attempt.endTime ?? formatInstant(held),
    throttledSince: undefined,
    emptyLogSince: undefined,
  };
  const retryEnd = parseInstant(attempt.logRetryEndTime) ?? now + LOG_RETRY;
  const mayWait = now < retryEnd && !run.spec.cancel;
  const judged = (noted.runner ? judgeRunner : judge)(
    { ...live, attempt: noted },
    end,
    log,
    mayWait,
  );
  if (!judged) return { ...attempt, logRetryEndTime: formatInstant(retryEnd) };
  const { outcome, cause, diagnosis } = judged;
  return { ...attempt, outcome, cause, diagnosis, logRetryEndTime: undefined };
}

function chargeRun(run: Run, attempt: EndedAttempt): Run {
  const ledger = charge(ledgerOf(run), attempt, run.spec.retry);
  const next = verdict(ledger, attempt, run.spec.retry, run.metadata.uid);
  const wait = next.action === 'Wait' && !run.spec.cancel ? next.wait : undefined;
  return withStatus(withLastAttempt(run, { ...attempt, wait }), ledger);
}
