// Sorts the attempts of a namespace by gate. This pass reads every run, so it parses no instant.
import { openEpisode, type Run } from '../../api/agent-run.js';
import type { Attempt } from '../../api/attempt.js';
import { DEFAULT_GATE } from '../../api/names.js';
import type { Gate } from '../../api/provider-gate.js';
import { formatInstant, parseInstant, type Instant } from '../../api/time.js';
import { isWaiting, lapseTime, unusedAdmission } from '../../policy/admission.js';
import { later } from '../../policy/news.js';
import { periodAt } from '../../policy/period.js';
import { wasServed } from '../../policy/served.js';
import type { RunAttempt } from '../provider-gate/snapshot.js';
import { PROOF_LIFE } from '../provider-gate/window.js';
import type { Snapshot } from './snapshot.js';

/** An admission holds its place from the moment that it is made, as the attempt that it will be. */
export function admittedAttempt(run: Run, now: Instant): Attempt | undefined {
  const admission = isWaiting(run) ? unusedAdmission(run) : undefined;
  if (!admission || now >= lapseTime(admission)) return undefined;
  const { attempt: number, time: startTime, trigger, gateName, profileName } = admission;
  return { number, startTime, trigger, gateName, profileName, turn: run.status.turn, jobName: '' };
}

/** When an admission that is not used next gives up its place. */
export function nextLapse(runs: Run[], now: Instant): Instant | undefined {
  let next = Infinity;
  for (const run of runs) {
    const admission = unusedAdmission(run);
    if (admission && lapseTime(admission) > now) next = Math.min(next, lapseTime(admission));
  }
  return next < Infinity ? next : undefined;
}

/** The live attempt of a deleted run will never say what it spent, and a budget has to admit that. */
const cutOff = (attempt: Attempt, now: Instant): Attempt => ({
  ...attempt,
  outcome: 'Stopped',
  endTime: attempt.endTime ?? formatInstant(now),
  usage: { partial: true },
});

/** An attempt that ended before this can no longer change anything about the gate. */
function horizonOf({ spec, status }: Gate, now: Instant): string {
  const recent = Math.min(
    now - PROOF_LIFE,
    spec.budget ? periodAt(spec.budget.per, now).start : now,
  );
  const servedTime = later(status.servedTime, status.reopenedTime);
  const { falseStartTime = servedTime } = status;
  const lastNews = falseStartTime < servedTime ? falseStartTime : servedTime;
  return lastNews < formatInstant(recent) ? lastNews : formatInstant(recent);
}

export function attemptsByGate(seen: Snapshot, now: Instant): Map<string, RunAttempt[]> {
  const gates = new Map(
    seen.gates.map(({ gate }) => {
      const created = formatInstant(parseInstant(gate.metadata.creationTimestamp));
      const attempts: RunAttempt[] = [];
      return [gate.metadata.name, { created, horizon: horizonOf(gate, now), attempts }];
    }),
  );
  const add = (run: Run, attempt: Attempt) => {
    // An attempt from before there was a default gate used the credential that it stands for.
    const inherited = run.status.gateName === DEFAULT_GATE ? DEFAULT_GATE : '';
    const gate = gates.get(attempt.gateName ?? inherited);
    const { outcome, endTime = '' } = attempt;
    if (!gate || (outcome && endTime < gate.horizon)) return;
    // A gate that is created during an outage learns of it, and of none that is over.
    const isHistory = outcome && endTime < gate.created && !openEpisode(run.status);
    if (!isHistory) gate.attempts.push({ run, attempt });
  };
  for (const run of gates.size > 0 ? seen.runs : []) {
    for (const attempt of run.status.recentAttempts ?? []) {
      // Nobody keeps the status of a run that is being deleted, so its pod stands for a live attempt.
      if (attempt.outcome || !run.metadata.deletionTimestamp) add(run, attempt);
    }
    const admitted = admittedAttempt(run, now);
    if (admitted) add(run, admitted);
  }
  for (const run of seen.deletedRuns) {
    for (const attempt of run.status.recentAttempts ?? []) {
      if (attempt.outcome) add(run, attempt);
      else if (wasServed(attempt)) add(run, cutOff(attempt, now));
    }
  }
  return new Map([...gates].map(([name, { attempts }]) => [name, attempts]));
}
