// What happens next to a run that waits, apart from its own next attempt.
import { lastAttempt, openEpisode, type Run } from '../../api/agent-run.js';
import { isBlocked, type Gate } from '../../api/provider-gate.js';
import { formatInstant, parseDuration, parseInstant } from '../../api/time.js';
import { isOnLastChance } from '../../policy/budget.js';
import { periodAt } from '../../policy/period.js';
import { shunnedTime } from '../../policy/shun.js';
import { LAST_CHANCE } from '../../reconcilers/agent-run/decide/gate-messages.js';
import { gateOf } from '../cluster/objects.js';
import { moment, withMoments } from '../terminal/moments.js';
import { fallbackOutlook } from './fallbacks.js';
import { describeBudget } from './spending.js';
import { waitsForProvider } from './standing.js';
import { gateNamed, type View } from './view.js';

export const gateFor = (view: View, run: Run): Gate | undefined =>
  gateNamed(view, run.metadata.namespace, gateOf(run));

function nextTest({ now }: View, { spec, status }: Gate, time: string): string {
  if (parseInstant(time) <= now) return 'as soon as a run can start';
  const how =
    spec.probe && !status.needsProgress
      ? 'with its probe pod or one waiting run'
      : 'by starting one waiting run';
  return `at ${moment(time, now)}, ${how}`;
}

/** A canary may take many minutes, in which nothing else seems to happen. */
function testerOf({ status: { lastProbe, needsProgress } }: Gate): string {
  if (!lastProbe?.runName) return '';
  const goal = needsProgress ? 'make real progress' : 'get an answer';
  return `, and waits for the run "${lastProbe.runName}" to start, finish any setup and ${goal}`;
}

/** An open gate has nothing to say about a run that may only be waiting for its group. */
const queuesFor = ({ spec, status }: Run, gate: Gate): boolean =>
  status.reason === 'Queued' && (!spec.concurrency || gate.status.budgetLimit !== undefined);

export const waitsItOut = (run: Run): boolean =>
  run.status.reason === 'ProviderThrottled' && isOnLastChance(run);

/** What the gate will do for a run that waits behind it. */
export function gateOutlook(view: View, run: Run): string | undefined {
  const gate = gateFor(view, run);
  const queued = run.status.reason === 'Queued';
  if (!gate || !(queued || waitsForProvider(run)) || waitsItOut(run)) return undefined;
  const { state, nextProbeTime, message } = gate.status;
  const subject = `The gate "${gate.metadata.name}"`;
  // A queued run's own message already says so.
  if (gate.spec.suspend)
    return queued
      ? undefined
      : `${subject} is suspended, and starts nothing until its spec.suspend is false.`;
  if (gate.spec.budget && state === 'OverBudget') {
    const end = formatInstant(periodAt(gate.spec.budget.per, view.now).end);
    return `${subject} has used ${describeBudget(gate) ?? 'its budget'}. It starts nothing until ${moment(end, view.now)}, unless you raise its spec.budget.`;
  }
  if (state === 'Recovering')
    return `${subject} has reopened, and starts its runs a few at a time.`;
  if (state === 'Probing') return `${subject} is testing the provider now${testerOf(gate)}.`;

  if (nextProbeTime)
    return `${subject} tests the provider again ${nextTest(view, gate, nextProbeTime)}.`;
  return queuesFor(run, gate) && message
    ? `${subject} says: ${withMoments(message, view.now)}`
    : undefined;
}

/** With no gate, the runs that share a credential take turns to test a reset that is far off. */
function earlyTry({ now }: View, run: Run): string | undefined {
  const { spec, status } = run;
  if (waitsItOut(run)) return LAST_CHANCE;
  if (gateOf(run) !== undefined || !waitsForProvider(run)) return undefined;
  if (lastAttempt(status)?.wait?.basis !== 'AdvertisedReset') return undefined;
  const { advertised, quota } = spec.retry.recheck;
  const gap = openEpisode(status)?.family === 'Quota' ? quota : advertised;
  if ((parseInstant(status.retryNotBefore) ?? now) - now <= parseDuration(gap)) return undefined;
  return `The provider may be back before that. So every ${gap}, one of the waiting runs that use the same key starts early as a test. If it gets through, any others start too.`;
}

export const stuckOutlook = ({ status }: Run): string | undefined =>
  status.reason === 'PodStuck'
    ? 'The attempt starts by itself once that is fixed. If the fault is in the run or its profile, edit that, and a new attempt replaces this one.'
    : undefined;

/** The ways in which a wait may end sooner than the run's own gate or reset would have it. */
export function shortcuts(view: View, run: Run): string[] {
  const gate = gateFor(view, run);
  const isWaiting = waitsForProvider(run) || run.status.reason === 'Queued';
  const mayMove =
    isWaiting &&
    gate &&
    (isBlocked(gate.status) || gate.status.state === 'OverBudget' || shunnedTime(run, gate));
  return [earlyTry(view, run) ?? [], mayMove ? fallbackOutlook(view, run) : []].flat();
}
