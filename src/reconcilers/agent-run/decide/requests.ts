// What users ask of a run: an edit, a retry, a suspension.
import { NOTHING_SPENT } from '../../../api/agent-run-status.js';
import {
  isFinal,
  isFinished,
  lastAttempt,
  liveAttempt,
  unhandledRetryRequest,
  type Run,
} from '../../../api/agent-run.js';
import { hasEnded } from '../../../api/attempt.js';
import { UID_ANNOTATION } from '../../../api/names.js';
import { formatInstant, type Instant } from '../../../api/time.js';
import { unusedAdmission } from '../../../policy/admission.js';
import { withBudget } from '../../../policy/episode.js';
import { pendingWait } from '../../../policy/route.js';
import { waitAfter } from '../../../policy/verdict.js';
import { stand, withLastAttempt, withStatus, type Decision } from './decision.js';
import { toRevive, unsetCommand } from './messages.js';
import { routeIn } from './gate.js';
import { isProfileEdited } from './profiles.js';
import type { Snapshot } from './snapshot.js';

const isNew = (run: Run) => run.status.observedGeneration < 0;

/** A Job that was up to date still is, so one that waits in a queue keeps its place. */
function keepCurrent(stored: Run): Run {
  const { generation } = stored.metadata;
  const { delivery, observedGeneration } = stored.status;
  const attempt = liveAttempt(stored.status);
  if (attempt?.generation === observedGeneration) {
    return withLastAttempt(stored, { ...attempt, generation });
  }
  return delivery?.generation === observedGeneration
    ? withStatus(stored, { delivery: { ...delivery, generation } })
    : stored;
}

export function applySpec(stored: Run, seen: Snapshot, now: Instant): Run {
  const { generation } = stored.metadata;
  const edited = generation !== stored.status.observedGeneration;
  // A follow-up changes nothing that a live Job was made from.
  const isOnlyContinued = edited && stored.specHash === stored.status.observedSpecHash;
  let run = withStatus(isOnlyContinued ? keepCurrent(stored) : stored, {
    observedGeneration: generation,
    ...(edited && { observedSpecHash: stored.specHash }),
  });
  const isCorrected = run.status.reason === 'InvalidSpec' && (edited || isProfileEdited(run, seen));
  if (isCorrected && !isFinal(run.status)) {
    run = revive(run, now);
  }
  if (isFinished(run.status)) return run;

  if (edited) run = replan(withoutAdmission(run), seen, now);
  return withStatus(run, { spent: run.status.spent ?? NOTHING_SPENT });
}

/** The scheduler decides again, on the run as it now is. */
const withoutAdmission = (run: Run): Run =>
  unusedAdmission(run) ? withStatus(run, { admission: undefined }) : run;

function replan(stored: Run, seen: Snapshot, now: Instant): Run {
  const { retry } = stored.spec;
  const { depBlockedEpisode: episode, spent = NOTHING_SPENT } = stored.status;
  const run = withStatus(stored, { depBlockedEpisode: episode && withBudget(episode, retry) });
  const attempt = lastAttempt(run.status);
  const isPending = pendingWait(run, routeIn(run, seen, now).choice, now) !== undefined;
  if (!attempt || !hasEnded(attempt) || !isPending) return run;
  const wait = waitAfter(attempt, spent.streak, retry, run.metadata.uid);
  return withLastAttempt(run, { ...attempt, wait });
}

export const revive = (run: Run, now: Instant): Run =>
  withStatus(withoutAdmission(run), {
    phase: 'Pending',
    spent: NOTHING_SPENT,
    dependencies: run.status.dependencies && { met: run.status.dependencies.met },
    finishTime: undefined,
    revivalTime: formatInstant(now),
  });

export function applyRetryRequest(stored: Run, seen: Snapshot, now: Instant): Run {
  const request = unhandledRetryRequest(stored);
  if (request === undefined) return stored;
  const run = withStatus(stored, { lastHandledRetryRequest: request });
  // A value that came with the object asks for nothing: a restore brings the old one back.
  if (isNew(seen.run) || run.spec.cancel || isFinal(run.status)) return run;
  // An attempt that was live when the request came has answered it.
  if (liveAttempt(seen.run.status)) return run;
  const alive = run.status.phase === 'Failed' ? revive(run, now) : run;
  return withStatus(alive, { retryRequestTime: formatInstant(now) });
}

/** It was annotated under another UID, so its agent may have run already. */
export function isRestored({ metadata, status }: Run): boolean {
  const mark = metadata.annotations?.[UID_ANNOTATION];
  return mark !== undefined && mark !== metadata.uid && !status.retryRequestTime;
}

export function holdIfSuspended(run: Run): Decision | undefined {
  if (isRestored(run)) {
    const message = `This is a restored or copied run, so its agent may have run already. To start it anyway, ${toRevive(run)}`;
    return stand(run, 'Suspended', 'Restored', message);
  }
  if (!run.spec.suspend) return undefined;
  const message = `No attempt starts while spec.suspend is true. To resume the run, run ${unsetCommand('arun', run, 'suspend')}.`;
  return stand(run, 'Suspended', undefined, message);
}
