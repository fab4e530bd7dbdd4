// Whether a turn that has succeeded owes a delivery.
import { isFinished, type Run } from '../../../api/agent-run.js';
import type { Attempt } from '../../../api/attempt.js';
import { asksForDelivery, deliveryOfTurn, type Delivery } from '../../../api/delivery-status.js';
import { attemptsOfTurn } from '../../../api/turns.js';
import { withStatus } from '../../agent-run/decide/decision.js';
import type { Snapshot } from '../../agent-run/decide/snapshot.js';
import { deliveringChoice } from './try.js';

/** Only a run's own field does this, so an edit of a profile pushes nothing that is old. */
export function reopenToDeliver(run: Run): Run {
  const { phase, workspaceFreedTime } = run.status;
  if (phase !== 'Succeeded' || workspaceFreedTime || !asksForDelivery(run)) return run;
  return withStatus(run, { phase: 'Running', finishTime: undefined });
}

/** A profile's field counts if it was there when the attempt began, and is not known to have gone. */
function isAsked(run: Run, attempt: Attempt, { choices }: Snapshot): boolean {
  if (run.spec.deliver) return true;
  if (!attempt.runner?.delivers) return false;
  const { deliver } = deliveringChoice(run, choices).settings;
  return deliver !== undefined || choices.some(({ missing }) => missing);
}

function begun({ status }: Run, attempt: Attempt): Delivery {
  const { branch, commit, pullRequestURL, tries = 0 } = status.delivery ?? {};
  const { turn } = status;
  return attempt.runner?.work === 'None' && commit === undefined
    ? { state: 'NoChanges', turn, tries }
    : { state: 'Pending', turn, tries, branch, commit, pullRequestURL };
}

function isOwed(run: Run, present: Delivery | undefined): boolean {
  if (!present || present.state === 'Skipped') return true;
  return present.state === 'Failed' ? !!run.status.retryRequestTime : asksForDelivery(run);
}

export function planDelivery(run: Run, seen: Snapshot): Run {
  const attempt = attemptsOfTurn(run.status).at(-1);
  if (isFinished(run.status) || attempt?.outcome !== 'Succeeded') return run;
  const present = deliveryOfTurn(run.status);
  if (isAsked(run, attempt, seen)) {
    return isOwed(run, present) ? withStatus(run, { delivery: begun(run, attempt) }) : run;
  }
  if (present?.state !== 'Pending' && present?.state !== 'Failed') return run;
  return withStatus(run, { delivery: { ...present, state: 'Skipped' } });
}
