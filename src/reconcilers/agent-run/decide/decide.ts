// This is pure: from a snapshot and the time, it gives the next status and the actions to take.
// Deciding again on the result changes nothing, which is why a restart or a re-sync costs no write.
import type { RunStatus } from '../../../api/agent-run-status.js';
import { isFinished, liveAttempt, type Run } from '../../../api/agent-run.js';
import { isDelivering } from '../../../api/delivery-status.js';
import { earliest, type Instant } from '../../../api/time.js';
import { deliverTurn } from '../../delivery/decide/decide.js';
import { planDelivery, reopenToDeliver } from '../../delivery/decide/plan.js';
import { recordDelivery } from '../../delivery/decide/record.js';
import { dated } from '../../status.js';
import { cleanUp } from './clean-up.js';
import type { Action, Decision } from './decision.js';
import { recordDependencies, waitForRuns } from './dependencies.js';
import { expiryOf, finishIfDone, keepFinished } from './finish.js';
import { followLiveAttempt } from './follow-attempt.js';
import { endUntestedEpisode, followGate, reviewAdmission, waitForAdmission } from './gate.js';
import { waitForProfiles, waitForRunnerImage } from './profiles.js';
import { recordLiveAttempt } from './record-attempt.js';
import { applyRetryRequest, applySpec, holdIfSuspended } from './requests.js';
import { withResult } from './result.js';
import type { Snapshot } from './snapshot.js';
import { park, startAttempt, waitForPods } from './start-attempt.js';
import { recordUsage, withBlockedTime } from './totals.js';
import { applyFollowUps, nextTurn, recordTurn, withEarlierResult } from './turns.js';
import { freeWorkspaceIfDue, withWorkspaceNote } from './workspace.js';

export function decide(seen: Snapshot, now: Instant): Decision {
  const steps = [
    applySpec,
    recordLiveAttempt,
    recordUsage,
    recordTurn,
    applyRetryRequest,
    applyFollowUps,
    reopenToDeliver,
    recordDelivery,
    planDelivery,
    recordDependencies,
    followGate,
    endUntestedEpisode,
    reviewAdmission,
  ];
  const run = steps.reduce((current, step) => step(current, seen, now), seen.run);
  const present = withResult(run, proceed(run, seen, now), seen, now);
  const following = nextTurn({ ...run, status: withEarlierResult(present.status) });
  const decision = following ? proceed(followGate(following, seen, now), seen, now) : present;

  const noted = withWorkspaceNote(seen.run, { ...run, status: withEarlierResult(decision.status) });
  const freed = freeWorkspaceIfDue(noted, now);
  const status = withConditions(withBlockedTime(seen.run.status, freed.status), now);
  const decided = { ...run, status };
  const tidying = cleanUp(decided, seen, now);
  const expiry = isFinished(status) ? undefined : expiryOf(decided);
  return {
    status,
    actions: [...decision.actions, ...checkEarly(decided, seen), ...tidying.actions],
    wakeAt: earliest(decision.wakeAt, tidying.wakeAt, expiry && expiry > now ? expiry : undefined),
  };
}

/** The first of these that applies says where the run stands in its turn. */
const proceed = (run: Run, seen: Snapshot, now: Instant): Decision =>
  keepFinished(run) ??
  followLiveAttempt(run, seen, now) ??
  deliverTurn(run, seen, now) ??
  finishIfDone(run, seen, now) ??
  holdIfSuspended(run) ??
  waitForProfiles(run, seen) ??
  waitForRunnerImage(run, seen) ??
  waitForRuns(run, seen, now) ??
  park(run, seen, now) ??
  waitForPods(run, seen) ??
  waitForAdmission(run, seen, now) ??
  startAttempt(run, seen, now);

/** A run that has to wait learns of a typo in a new template now, not when its turn comes. */
function checkEarly({ status }: Run, seen: Snapshot): Action[] {
  const edited = status.observedGeneration !== seen.run.status.observedGeneration;
  const isWaiting = !isFinished(status) && !liveAttempt(status) && !isDelivering(status);
  return edited && isWaiting ? [{ kind: 'CheckJob' }] : [];
}

/** As kstatus reads them: Reconciling and Stalled are present only while true. */
function withConditions(status: RunStatus, now: Instant): RunStatus {
  const { phase = 'Pending', reason = phase, message = '', observedGeneration } = status;
  const condition = (type: string, holds: boolean) =>
    ({ type, status: holds ? 'True' : 'False', reason, message, observedGeneration }) as const;
  const conditions = [condition('Ready', phase === 'Succeeded')];
  if (phase === 'Failed') conditions.push(condition('Stalled', true));
  if (!isFinished(status)) conditions.push(condition('Reconciling', true));
  return { ...status, conditions: dated(conditions, status.conditions, now) };
}
