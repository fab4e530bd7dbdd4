// What must hold of every status that the controller writes for a run.
import assert from 'node:assert/strict';
import { isDeepStrictEqual } from 'node:util';
import { REASONS, runStatusSchema } from '../../src/api/agent-run-status.js';

const holds = (status, type: string) =>
  status.conditions.some((condition) => condition.type === type && condition.status === 'True');

export function assertStatusInvariants(status, before = undefined) {
  const { phase, reason, recentAttempts: attempts = [], depBlockedEpisode: episode } = status;
  const finished = phase === 'Succeeded' || phase === 'Failed';
  const last = attempts.at(-1);

  assert.deepEqual(runStatusSchema.parse(status), status, 'the schema keeps it whole');
  assert(reason === undefined || REASONS[phase].includes(reason), `${reason} suits ${phase}`);
  assert(reason || !['Pending', 'Blocked', 'Failed'].includes(phase), `${phase} has a reason`);
  assert(status.message && !/BackoffLimitExceeded|undefined|NaN/.test(status.message));
  assert.equal(status.finishTime !== undefined, finished, 'finishTime marks a finished run');
  assert.equal(holds(status, 'Ready'), phase === 'Succeeded');
  assert.equal(holds(status, 'Stalled'), phase === 'Failed');
  assert.equal(holds(status, 'Reconciling'), !finished);

  const waiting = reason === 'ProviderThrottled' || reason === 'BackingOff';
  assert.equal(status.retryNotBefore, waiting ? last.wait.endTime : undefined);
  assert.equal(status.latestAttempt, last?.number);
  for (const [index, attempt] of attempts.entries()) {
    assert.equal(attempt.number, last.number - attempts.length + 1 + index, 'numbers are in order');
    const mayBeLive = attempt === last && ['Pending', 'Running'].includes(phase);
    assert(attempt.outcome || mayBeLive, 'only the last attempt of a working run is live');
    assert(!(attempt.endTime < attempt.startTime), 'an attempt ends after it starts');
  }

  const open = episode !== undefined && episode.endTime === undefined;
  assert(open || phase !== 'Blocked', 'a Blocked run has an open episode');
  assert(!(open && finished), 'a finished run has no open episode');
  assert.equal(episode?.outcome === undefined, episode?.endTime === undefined);
  if (before?.phase) assertFollows(before, status);
}

function assertFollows(before, status) {
  const staysDone =
    status.phase === 'Succeeded' ||
    status.turn > before.turn ||
    !isDeepStrictEqual(status.delivery, before.delivery);
  assert(before.phase !== 'Succeeded' || staysDone, "a turn's success is final");
  assert((status.latestAttempt ?? 0) >= (before.latestAttempt ?? 0), 'numbers never restart');

  for (const attempt of status.recentAttempts ?? []) {
    const earlier = before.recentAttempts?.find(({ number }) => number === attempt.number);
    for (const field of ['startTime', 'jobName', 'jobUID', 'endTime', 'outcome']) {
      assert.equal(attempt[field], earlier?.[field] ?? attempt[field], `${field} is written once`);
    }
    const due = status.recentAttempts.at(-2)?.wait?.endTime;
    if (!earlier && attempt.trigger === 'Scheduled')
      assert(!(attempt.startTime < due), 'too early');
  }

  // These close an episode, and the same write may open the next.
  const [was, is] = [before.depBlockedEpisode, status.depBlockedEpisode];
  const [wasLast, last] = [before.recentAttempts?.at(-1), status.recentAttempts?.at(-1)];
  const worked =
    !wasLast?.outcome && (last?.progressTime || last?.servedTime || last?.outcome === 'Failed');
  const mayReopen = worked || before.gateName !== status.gateName;
  if (was && !was.endTime && was.type === is.type && !mayReopen) {
    assert.equal(is.startTime, was.startTime, "an episode's start is written once");
  }
}
