// Where a run stands and what happens to it next, in words that every command uses.
import type { Phase } from '../../api/agent-run-status.js';
import {
  isFinished,
  isSettled,
  lastAttempt,
  unhandledRetryRequest,
  type Run,
} from '../../api/agent-run.js';
import { asksForDelivery } from '../../api/delivery-status.js';
import { isBlocked, type Gate } from '../../api/provider-gate.js';
import { MINUTE, parseInstant, type Instant } from '../../api/time.js';
import { hasNewFollowUp } from '../../api/turns.js';
import { nextAttempt } from '../../policy/admission.js';
import { moment, relative, withMoments } from '../terminal/moments.js';
import type { Screen, Tone } from '../terminal/screen.js';

export const PHASE_TONES: Record<Phase, Tone> = {
  Pending: 'cyan',
  Running: 'cyan',
  Blocked: 'yellow',
  Suspended: 'yellow',
  Succeeded: 'green',
  Failed: 'red',
};

export const phaseOf = ({ status }: Run): Phase => status.phase ?? 'Pending';

/** What needs a person comes first. */
export const PHASE_ORDER: Phase[] = [
  'Blocked',
  'Failed',
  'Suspended',
  'Pending',
  'Running',
  'Succeeded',
];

/** `2 Blocked, 5 Running`, in colour if a screen is given. */
export const tally = (runs: Run[], screen?: Screen): string =>
  PHASE_ORDER.flatMap((phase) => {
    const { length } = runs.filter((run) => phaseOf(run) === phase);
    const text = `${length} ${phase}`;
    return length > 0 ? (screen?.paint(PHASE_TONES[phase], text) ?? text) : [];
  }).join(', ');

/** `Blocked (ProviderThrottled)`. */
export const stateOf = (run: Run): string =>
  phaseOf(run) + (run.status.reason ? ` (${run.status.reason})` : '');

export const messageOf = ({ status }: Run, now: Instant): string =>
  withMoments(status.message ?? 'The controller has not seen this run yet.', now);

/** The controller should have acted on the run a while ago. */
export function isOverdue({ metadata, status }: Run, now: Instant): boolean {
  const due = status.phase ? status.retryNotBefore : metadata.creationTimestamp;
  return due !== undefined && now - parseInstant(due) > MINUTE;
}

export const OVERDUE =
  'The controller should have acted by now. Check that it is running and watches this namespace.';

export const waitsForProvider = ({ status }: Run): boolean =>
  status.reason === 'ProviderThrottled' || status.reason === 'GateBlocked';

/** A few words on what comes next, for a table or a live line. */
export function briefOutlook(run: Run, gate: Gate | undefined, now: Instant): string | undefined {
  const { status } = run;
  if (isOverdue(run, now)) return 'overdue';
  if (unhandledRetryRequest(run) !== undefined) return 'retry requested';
  if (isFinished(status)) return hasNewFollowUp(run) ? 'follow-up added' : undefined;
  if (gate && isBlocked(gate.status) && waitsForProvider(run)) {
    const { nextProbeTime } = gate.status;
    return `gate test ${nextProbeTime ? relative(nextProbeTime, now) : 'under way'}`;
  }
  const { retryNotBefore } = status;
  return retryNotBefore && `attempt ${nextAttempt(run)} ${relative(retryNotBefore, now)}`;
}

/** Changes whenever `progressLine` has something new to say, and not as time passes. */
export const newsOf = (run: Run): string => progressLine(run, 0);

/** One line, for a command that reports on a run as it goes. */
export function progressLine(run: Run, now: Instant): string {
  const { retryNotBefore } = run.status;
  if (isFinished(run.status) && !isSettled(run)) {
    const next = asksForDelivery(run) ? 'deliver the changes' : 'begin the next turn';
    const act = run.status.phase === 'Failed' ? 'revive the run' : next;
    return `Waiting for the controller to ${act}.`;
  }
  const isSaid = run.status.message?.endsWith(`by itself at ${retryNotBefore ?? ''}.`);
  const isGated = run.status.phase === 'Blocked' && lastAttempt(run.status)?.gateName;
  const orSooner = isGated ? ', or sooner if the gate finds the provider back' : '';
  const next =
    retryNotBefore &&
    !isSaid &&
    `Attempt ${nextAttempt(run)} is due at ${moment(retryNotBefore, now)}${orSooner}.`;
  return [`${stateOf(run)}:`, messageOf(run, now), next].filter(Boolean).join(' ');
}
