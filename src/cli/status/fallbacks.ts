// Which of its choices a run is on, why, and when it moves.
import { isFinished, lastAttempt, liveAttempt, type Run } from '../../api/agent-run.js';
import { choicesOf, type Choice, type Choices } from '../../api/choice.js';
import type { Family } from '../../api/diagnosis.js';
import { sentences } from '../../api/prose.js';
import { isBlocked, isOverBudget, type Gate } from '../../api/provider-gate.js';
import { formatInstant, parseInstant } from '../../api/time.js';
import { routeOf } from '../../policy/route.js';
import { shunnedTime } from '../../policy/shun.js';
import { moment } from '../terminal/moments.js';
import { describeBudget } from './spending.js';
import { gateNamed, type Surroundings, type View } from './view.js';

const TROUBLES: Record<Family, string> = {
  RateLimit: 'rate limited',
  Capacity: 'overloaded or down',
  Quota: 'out of quota',
  Billing: 'out of credit',
  Auth: 'unable to authenticate',
  Rejected: 'blocked',
  None: 'blocked',
};

/** The profile of the run's live or final attempt. For a waiting run, the one whose gate it is behind. */
export function profileOf(view: View, run: Run): string | undefined {
  const { spec, status } = run;
  const isWaiting = spec.fallbacks && !isFinished(status) && !liveAttempt(status);
  const choices = isWaiting ? choicesIn(view, run) : [];
  const next = choices.find(({ missing, gateName }) => !missing && gateName === status.gateName);
  return (next ?? lastAttempt(status) ?? spec).profileName;
}

/** That profile, if it is a fallback. */
export function fallbackOf(view: View, run: Run): string | undefined {
  const profile = profileOf(view, run);
  return run.spec.fallbacks?.some(({ profileName }) => profileName === profile)
    ? profile
    : undefined;
}

/** When the unbroken series of attempts with that profile began, if it has. */
export function onProfileSince(view: View, run: Run): string | undefined {
  const { recentAttempts = [] } = run.status;
  const profile = profileOf(view, run);
  const other = recentAttempts.findLastIndex(({ profileName }) => profileName !== profile);
  return recentAttempts[other + 1]?.startTime;
}

export function choicesIn({ profiles }: Surroundings, run: Run): Choices {
  return choicesOf(run, (name) =>
    profiles.find(
      ({ metadata }) => metadata.namespace === run.metadata.namespace && metadata.name === name,
    ),
  );
}

const gateOfChoice = (view: View, { metadata }: Run, { missing, gateName }: Choice) =>
  missing ? undefined : gateNamed(view, metadata.namespace, gateName);

/** Why a gate lets nothing through, if that is a reason to fall back. */
function troubleOf(gate: Gate, { now }: View): string | undefined {
  const { family = 'None', blockedTime } = gate.status;
  const subject = `the gate "${gate.metadata.name}"`;
  if (isOverBudget(gate.status))
    return `${subject} has spent its budget (${describeBudget(gate) ?? ''})`;
  if (!isBlocked(gate.status)) return undefined;
  return blockedTime
    ? `${subject} has been ${TROUBLES[family]} since ${moment(blockedTime, now)}`
    : `${subject} is ${TROUBLES[family]}`;
}

/** Why the run has left a gate that may still be open. */
const ownTroubleOf = (run: Run, gate: Gate): string | undefined =>
  shunnedTime(run, gate) === undefined
    ? undefined
    : `the provider behind the gate "${gate.metadata.name}" refused this run again and again before it made real progress`;

function returnFrom({ now }: View, run: Run, first: Choice, gate: Gate | undefined): string {
  const home = first.profileName ?? 'its own template';
  const { state, nextProbeTime } = gate?.status ?? {};
  const stays = liveAttempt(run.status) && 'An agent that is running finishes where it is.';
  if (gate && state === 'OverBudget') {
    return sentences(
      stays,
      `A new attempt returns to ${home} when the budget is renewed or raised.`,
    );
  }
  if (gate && (state === 'Available' || state === 'Recovering')) {
    return sentences(
      stays,
      ownTroubleOf(run, gate)
        ? `The gate "${gate.metadata.name}" is open, so a later attempt may return to ${home}.`
        : `The gate "${gate.metadata.name}" is open again, so a new attempt returns to ${home}.`,
    );
  }
  // A gate makes no test while no run waits, so its time may have passed.
  const test =
    nextProbeTime && parseInstant(nextProbeTime) > now
      ? `Its gate tests it again at ${moment(nextProbeTime, now)}.`
      : 'Its gate tests it when a run next needs to start.';
  return sentences(stays, `A new attempt returns to ${home} once that provider is back.`, test);
}

/** Says why an unfinished run is on a fallback, and when it returns. */
export function describeFallback(
  view: View,
  run: Run,
  since = onProfileSince(view, run),
): string[] {
  const fallback = fallbackOf(view, run);
  if (fallback === undefined || isFinished(run.status)) return [];
  const choices = choicesIn(view, run);
  const passed = choices.slice(
    0,
    choices.findLastIndex(({ profileName }) => profileName === fallback),
  );
  const gates = passed.map((choice) => gateOfChoice(view, run, choice));
  const troubles = gates.flatMap(
    (gate) => (gate && (troubleOf(gate, view) ?? ownTroubleOf(run, gate))) ?? [],
  );
  const why =
    troubles.length > 0 ? troubles.join(', and ') : 'its first choice could not serve then';
  return [
    `On ${fallback}${since ? ` since ${moment(since, view.now)}` : ''}, because ${why}.`,
    ...passed.slice(0, 1).map((first) => returnFrom(view, run, first, gates[0])),
  ];
}

/** For a run that its gate holds: when it can move to each fallback, or why it cannot. */
export function fallbackOutlook(view: View, run: Run): string[] {
  const [first, ...fallbacks] = choicesIn(view, run);
  const lookUp = (name: string) => gateNamed(view, run.metadata.namespace, name);
  return fallbacks.flatMap((choice, index) => {
    const { profileName = '' } = choice;
    const gate = gateOfChoice(view, run, choice);
    if (!gate || profileName === profileOf(view, run)) return [];
    const trouble = troubleOf(gate, view);
    if (trouble) return `It cannot move to ${profileName}, because ${trouble}.`;
    // With no wait for the earlier fallbacks, the only time left for the route to give is this one's.
    const earlier = fallbacks.slice(0, index).map((one) => ({ ...one, after: 0 }));
    const { fallbackTime } = routeOf(run, [first, ...earlier, choice], lookUp, view.now);
    if (fallbackTime === undefined || !Number.isFinite(fallbackTime)) return [];
    return `It moves to ${profileName} at ${moment(formatInstant(fallbackTime), view.now)}, unless an earlier choice can serve by then.`;
  });
}
