// Which of its choices a run's next attempt takes. The scheduler admits by this, and the run
// reconciler explains the wait by it.
import { lastAttempt, type Run } from '../api/agent-run.js';
import type { Attempt, Trigger } from '../api/attempt.js';
import { choiceOf, type Choice, type Choices } from '../api/choice.js';
import { DEFAULT_GATE } from '../api/names.js';
import { isBlocked, isFull, isOverBudget, type Gate } from '../api/provider-gate.js';
import { earliest, MINUTE, parseInstant, type Duration, type Instant } from '../api/time.js';
import { attemptsOfTurn } from '../api/turns.js';
import { endedRefused } from './news.js';
import { periodAt } from './period.js';
import { isProbeOverdue } from './recheck.js';
import { shunnedTime } from './shun.js';

/** Gives the gate of this name in the run's namespace. */
export type GateLookup = (name: string) => Gate | { unreadable: object } | undefined;

export interface Option {
  choice: Choice;
  /** Absent if the choice has no gate, or its gate is missing. */
  gate?: Gate;
  /** Why a gate that the choice needs is not there. */
  missing?: 'NotFound' | 'Unreadable';
}

export interface Route extends Option {
  /** No choice can serve. The option is then the first. */
  held: boolean;
  /** The options that the run would take if their gates were not blocked or over budget. */
  preferred: Required<Pick<Option, 'choice' | 'gate'>>[];
  /** When a fallback will be allowed, if nothing changes before. */
  fallbackTime?: Instant;
}

function optionOf(choice: Choice, choices: Choices, lookUp: GateLookup): Option {
  const found = choice.gateName === undefined ? undefined : lookUp(choice.gateName);
  if (found) return 'spec' in found ? { choice, gate: found } : { choice, missing: 'Unreadable' };
  // The default gate is optional, but without a gate a run would never learn that it may fall back.
  const needsGate = Boolean(choice.settings.gateName) || choices.length > 1;
  return needsGate ? { choice, missing: 'NotFound' } : { choice };
}

/** A suspended gate is somebody's decision that its runs shall wait, so it causes no fallback. */
const cannotServe = ({ spec, status }: Gate): boolean =>
  !spec.suspend && (isBlocked(status) || isOverBudget(status));

/** How long runs wait for the answer to an overdue probe before they fall back. */
const PROBE_PATIENCE = 2 * MINUTE;

/**
 * A block that nobody has tested for long may be over, and a fallback is often paid for. So this is
 * the earliest time at which runs may fall back from it.
 */
function confirmedTime({ spec, status }: Gate, now: Instant): Instant {
  const { lastProbe, believedResetTime, running = 0 } = status;
  if ((parseInstant(believedResetTime) ?? now) > now) return -Infinity;
  if (lastProbe?.overdue && !lastProbe.result)
    return parseInstant(lastProbe.startTime) + PROBE_PATIENCE;
  const canProbe = !isFull(spec, running);
  return canProbe && isProbeOverdue(status, now) ? now + PROBE_PATIENCE : -Infinity;
}

/** When the gate will have been unable to serve for `after`. It is past if that is sure to happen. */
function outlasts(gate: Gate, after: Duration, now: Instant): Instant {
  const { spec, status } = gate;
  const spell = (since: string | undefined, end: Instant | undefined) => {
    const start = parseInstant(since);
    if (start === undefined) return Infinity;
    return end !== undefined && end - start >= after ? start : start + after;
  };
  const blockedTime = isBlocked(status) ? status.blockedTime : undefined;
  return Math.min(
    Math.max(spell(blockedTime, parseInstant(status.believedResetTime)), confirmedTime(gate, now)),
    spell(status.used?.exhaustedTime, spec.budget && periodAt(spec.budget.per, now).end),
  );
}

export function routeOf(run: Run, choices: Choices, lookUp: GateLookup, now: Instant): Route {
  const toOption = (choice: Choice) => optionOf(choice, choices, lookUp);
  const options: [Option, ...Option[]] = [toOption(choices[0]), ...choices.slice(1).map(toOption)];
  // A fallback's gate counts too, so that a wrong name shows now and not during an outage.
  const lacking = options.find(({ missing }) => missing);
  if (lacking) return { ...lacking, held: true, preferred: [] };

  const byGates = firstUsable(options, () => undefined, now);
  if (choices.length === 1) return byGates;
  // A run leaves an open gate only for a fallback that can serve, and is never held for its own refusals.
  const byRun = firstUsable(options, (gate) => shunnedTime(run, gate), now);
  return byRun.held || byRun.gate?.spec.suspend
    ? { ...byGates, fallbackTime: earliest(byGates.fallbackTime, byRun.fallbackTime) }
    : byRun;
}

function firstUsable(
  options: [Option, ...Option[]],
  shunnedSince: (gate: Gate) => Instant | undefined,
  now: Instant,
): Route {
  const leavingTime = (gate: Gate, after: Duration) =>
    Math.min(outlasts(gate, after, now), (shunnedSince(gate) ?? Infinity) + after);
  const down: Gate[] = [];
  const preferred: Route['preferred'] = [];
  let fallbackTime: Instant | undefined;
  for (const { choice, gate } of options) {
    const allowedTime = Math.max(...down.map((one) => leavingTime(one, choice.after)));
    const isAllowed = allowedTime <= now;
    if (!isAllowed) fallbackTime = earliest(fallbackTime, allowedTime);
    if (!gate || !(cannotServe(gate) || (shunnedSince(gate) && !gate.spec.suspend))) {
      if (isAllowed) return { choice, gate, held: false, preferred };
      break;
    }
    down.push(gate);
    if (isAllowed) preferred.push({ choice, gate });
  }
  return { choice: options[0].choice, gate: down[0], held: true, preferred, fallbackTime };
}

/** Any other run starts by itself when its wait is over. */
export const needsAdmission = ({ spec }: Run, { gate }: Route): boolean =>
  gate !== undefined || spec.concurrency !== undefined;

/** Runs with no gate are taken to use the same credential as the default gate. */
export const usedSameProvider = (attempt: Attempt, choice: Choice): boolean =>
  (attempt.gateName ?? DEFAULT_GATE) === (choice.gateName ?? DEFAULT_GATE) &&
  (attempt.gateName !== undefined || attempt.profileName === choice.profileName);

/**
 * When the wait after the last attempt ends, unless it has. A wait for a provider binds only the
 * choice that was refused.
 */
export function pendingWait({ status }: Run, choice: Choice, now: Instant): Instant | undefined {
  const attempt = lastAttempt(status);
  if (!attempt?.wait || status.retryRequestTime) return undefined;
  if (endedRefused(attempt) && !usedSameProvider(attempt, choice)) return undefined;
  const end = parseInstant(attempt.wait.endTime);
  return end > now ? end : undefined;
}

/** Why an attempt starts that has no wait ahead of it. */
export function triggerOf(run: Run, now: Instant): Trigger {
  if (run.status.retryRequestTime) return 'Manual';
  const waitEnd = parseInstant(lastAttempt(run.status)?.wait?.endTime) ?? now;
  if (waitEnd > now) return 'Switched';
  return attemptsOfTurn(run.status).length === 0 ? 'Initial' : 'Scheduled';
}

/** Says what is wrong if the choices could not be told apart by their gates. */
export function faultInFallbacks(choices: Choices): string | undefined {
  if (choices.length === 1 || choices.some(({ missing }) => missing)) return undefined;
  const named = ({ profileName }: Choice) =>
    profileName === undefined ? "the run's own template" : `the profile "${profileName}"`;
  for (const choice of choices) {
    if (choiceOf(choices, choice) !== choice)
      return `spec.fallbacks: ${named(choice)} is named twice.`;
    const { gateName } = choice;
    const first = choices.find((other) => other.gateName === gateName) ?? choice;
    if (gateName !== undefined && first === choice) continue;
    const fault = gateName
      ? `${named(first)} and ${named(choice)} both use the gate "${gateName}"`
      : `${named(choice)} has no gate`;
    return `spec.fallbacks: each choice needs a gate of its own, but ${fault}.`;
  }
  return undefined;
}
