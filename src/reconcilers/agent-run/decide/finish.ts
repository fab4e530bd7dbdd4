// When a run with no live attempt is over.
import { isFinished, type Run } from '../../../api/agent-run.js';
import { hasEnded } from '../../../api/attempt.js';
import { sentences } from '../../../api/prose.js';
import { formatInstant, parseDuration, parseInstant, type Instant } from '../../../api/time.js';
import { attemptsOfTurn } from '../../../api/turns.js';
import { reasonToGiveUp, type SpentReason } from '../../../policy/budget.js';
import { faultInChoices } from '../../../policy/choices.js';
import { faultInFallbacks } from '../../../policy/route.js';
import { delivered } from '../../delivery/decide/messages.js';
import { fail, stand, withStatus, type Decision } from './decision.js';
import { failureMessage, invalidSpecMessage, successMessage } from './messages.js';
import { withObservedProfiles } from './profiles.js';
import { ledgerOf, type Snapshot } from './snapshot.js';

/** Its conditions keep the message, which a note that the run was unreadable may have replaced. */
export function keepFinished({ status }: Run): Decision | undefined {
  const message = status.conditions?.[0]?.message ?? status.message;
  return isFinished(status) ? { status: { ...status, message }, actions: [] } : undefined;
}

export function expiryOf({ metadata, spec, status }: Run): Instant | undefined {
  if (spec.expireAfter === undefined) return undefined;
  const births = [metadata.creationTimestamp, status.revivalTime, status.followUpTime];
  return (
    Math.max(...births.map((time) => parseInstant(time) ?? 0)) + parseDuration(spec.expireAfter)
  );
}

export const isExpired = (run: Run, now: Instant): boolean => now >= (expiryOf(run) ?? Infinity);

function specFault({ run, invalidRules, refusal, cycle, choices }: Snapshot): string | undefined {
  if (cycle) return `spec.dependsOn forms a cycle: ${cycle.join(' -> ')}`;
  return (
    invalidRules ??
    faultInFallbacks(choices) ??
    faultInChoices(run, choices) ??
    (refusal?.permanent ? refusal.message : undefined)
  );
}

export function finishIfDone(run: Run, seen: Snapshot, now: Instant): Decision | undefined {
  const giveUp = (reason: SpentReason) => fail(run, reason, failureMessage(run, reason), now);
  const last = attemptsOfTurn(run.status).at(-1);

  if (last?.outcome === 'Succeeded') {
    const finished = withStatus(run, {
      finishTime: formatInstant(now),
      retryRequestTime: undefined,
    });
    return stand(finished, 'Succeeded', undefined, sentences(successMessage(last), delivered(run)));
  }
  if (run.spec.cancel) return giveUp('Cancelled');
  if (seen.refusal?.isWorkspaceLost) {
    const lost = withStatus(run, { workspaceFreedTime: formatInstant(now) });
    return fail(lost, 'WorkspaceLost', seen.refusal.message, now);
  }
  const fault = specFault(seen);
  if (fault !== undefined) {
    return fail(
      withObservedProfiles(run, seen),
      'InvalidSpec',
      invalidSpecMessage(fault, seen),
      now,
    );
  }
  const spent = last && hasEnded(last) && reasonToGiveUp(ledgerOf(run), last, run.spec.retry);
  if (spent) return giveUp(spent);
  return isExpired(run, now) ? giveUp('Expired') : undefined;
}
