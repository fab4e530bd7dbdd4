// How a run gets from one turn to the next. The write that ends a turn also begins the next, so no
// status says Succeeded while a follow-up waits, and a crash can neither skip a turn nor repeat one.
import { NOTHING_SPENT, type RunStatus } from '../../../api/agent-run-status.js';
import { isFinished, lastAttempt, liveAttempt, type Run } from '../../../api/agent-run.js';
import { formatInstant, type Instant } from '../../../api/time.js';
import { hasNewFollowUp, turnsWaiting } from '../../../api/turns.js';
import { addUsage } from '../../../api/usage.js';
import { isTurnSpent, turnsOf } from '../../../policy/turns.js';
import { withStatus } from './decision.js';
import { revive } from './requests.js';
import { resultAttempt } from './result.js';
import type { Snapshot } from './snapshot.js';

/** Adds the attempt that has just ended to its turn. */
export function recordTurn(run: Run, seen: Snapshot): Run {
  const { turns } = run.status;
  const [turn, attempt] = [turns?.at(-1), lastAttempt(run.status)];
  const justEnded = liveAttempt(seen.run.status) && !liveAttempt(run.status);
  if (!turns || !turn || !attempt || !justEnded) return run;
  const charged = {
    attempts: turn.attempts + 1,
    checks: attempt.runner?.checks ?? turn.checks,
    usage: addUsage(turn.usage, attempt.usage),
  };
  return withStatus(run, { turns: turns.with(-1, charged) });
}

/** `run` is finished. */
function beginTurn(run: Run): Run {
  const { status } = run;
  const { turn, reason, resultName: name, omittedOutputs, earlierResult } = status;
  const failure = status.phase === 'Failed' ? reason : undefined;
  const ended = turnsOf(status).map((one, at) => (at === turn - 1 ? { ...one, failure } : one));
  return withStatus(run, {
    phase: 'Pending',
    reason: undefined,
    turn: turn + 1,
    turns: [...ended, { attempts: 0 }],
    spent: NOTHING_SPENT,
    finishTime: undefined,
    resultName: undefined,
    omittedOutputs: undefined,
    earlierResult:
      earlierResult ?? (name === undefined ? undefined : { name, turn, omittedOutputs }),
  });
}

/** Takes note of new follow-ups, which revive a failed run. A retry request has been applied before. */
export function applyFollowUps(stored: Run, seen: Snapshot, now: Instant): Run {
  if (!hasNewFollowUp(stored) || stored.status.workspaceFreedTime) return stored;
  const cameWithRun = seen.run.status.observedGeneration < 0;
  const run = withStatus(stored, {
    observedFollowUps: stored.followUpCount,
    followUpTime: cameWithRun ? undefined : formatInstant(now),
  });
  if (run.status.phase !== 'Failed') return run;
  return revive(isTurnSpent(run.status) ? beginTurn(run) : run, now);
}

/** The run in its next turn, if this one has succeeded with all that belongs to it and a follow-up waits. */
export function nextTurn(run: Run): Run | undefined {
  const { phase, workspaceFreedTime } = run.status;
  const isOver = phase === 'Succeeded' && !workspaceFreedTime;
  return isOver && turnsWaiting(run) > 0 ? beginTurn(run) : undefined;
}

/** A run that ends before its turn's agent has started has the result that it had before. */
export function withEarlierResult(status: RunStatus): RunStatus {
  const { earlierResult, resultName: name, omittedOutputs } = status;
  if (!earlierResult || !isFinished(status)) return status;
  const { turn } = resultAttempt(status) ?? earlierResult;
  if (turn === status.turn) return name ? { ...status, earlierResult: undefined } : status;
  if (name) return { ...status, earlierResult: { name, turn, omittedOutputs } };
  return {
    ...status,
    resultName: earlierResult.name,
    omittedOutputs: earlierResult.omittedOutputs,
  };
}
