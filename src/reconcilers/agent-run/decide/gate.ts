// The run's side of the scheduler: it starts only on an admission, and says what it is waiting for.
import { NOTHING_SPENT, type Admission } from '../../../api/agent-run-status.js';
import {
  isFinished,
  lastAttempt,
  liveAttempt,
  openEpisode,
  type Run,
} from '../../../api/agent-run.js';
import type { Attempt } from '../../../api/attempt.js';
import { choiceOf } from '../../../api/choice.js';
import { DEFAULT_GATE } from '../../../api/names.js';
import { isBlocked, isFull, isOverBudget, type Gate } from '../../../api/provider-gate.js';
import { earliest, parseInstant, type Instant } from '../../../api/time.js';
import { attemptsOfTurn } from '../../../api/turns.js';
import { isTooOldToUse, unusedAdmission } from '../../../policy/admission.js';
import { isRefusedAlone } from '../../../policy/blame.js';
import { afterHold, closeEpisode } from '../../../policy/episode.js';
import { later } from '../../../policy/news.js';
import { needsAdmission, routeOf, usedSameProvider, type Route } from '../../../policy/route.js';
import { fail, stand, withStatus, type Decision } from './decision.js';
import { unmetDependencies } from './dependencies.js';
import { heldMessage, missingGateMessage, queuedMessage } from './gate-messages.js';
import { failureMessage } from './messages.js';
import { gateOf, type Snapshot } from './snapshot.js';

export const routeIn = (run: Run, { choices, gateNamed }: Snapshot, now: Instant): Route =>
  routeOf(run, choices, gateNamed, now);

/** Keeps status.gateName, and ends the episode if the run is given another provider. */
export function followGate(run: Run, seen: Snapshot, now: Instant): Run {
  const isDone =
    isFinished(run.status) || attemptsOfTurn(run.status).at(-1)?.outcome === 'Succeeded';
  if (isDone || seen.choices.some(({ missing }) => missing)) return run;
  const route = routeIn(run, seen, now);
  const gateName = route.gate || route.missing ? route.choice.gateName : undefined;
  const live = liveAttempt(run.status);
  // An edit applies from the next attempt. Only a default gate that is created meanwhile concerns this one.
  if (live) return usedSameProvider(live, route.choice) ? withStatus(run, { gateName }) : run;

  const { depBlockedEpisode: episode, spent = NOTHING_SPENT, gateName: before } = run.status;
  const stays = seen.choices.some(
    (one) => (one.gateName ?? DEFAULT_GATE) === (before ?? DEFAULT_GATE),
  );
  if (stays || episode?.type !== 'Provider') return withStatus(run, { gateName });
  // Another gate stands for another credential, so the old refusals no longer matter.
  return withStatus(run, {
    gateName,
    depBlockedEpisode: closeEpisode(episode, 'Cancelled', now),
    spent: { ...spent, streak: 0 },
  });
}

/** Whether what the scheduler decided on is still so. */
function stillHolds(admission: Admission, seen: Snapshot): boolean {
  const choice = choiceOf(seen.choices, admission);
  if (!choice || seen.choices.some(({ missing }) => missing)) return false;
  const gate = gateOf(seen, admission);
  if (!gate) return admission.gateName === undefined && !seen.gateNamed(choice.gateName ?? '');
  const { spec, status } = gate;
  const closedTime = later(status.blockedTime, status.used?.exhaustedTime);
  return choice.gateName === admission.gateName && !spec.suspend && closedTime <= admission.time;
}

/** Gives back an admission that the run has not used, if what it rested on has changed since. */
export function reviewAdmission(run: Run, seen: Snapshot, now: Instant): Run {
  const admission = unusedAdmission(run);
  if (!admission) return run;
  const isGood = stillHolds(admission, seen) && unmetDependencies(run).length === 0;
  return isGood && !isTooOldToUse(admission, now) ? run : withStatus(run, { admission: undefined });
}

/** An attempt that cannot start should make way: its gate has blocked, or a better choice is back. */
export function isRecalled(attempt: Attempt, seen: Snapshot, now: Instant): boolean {
  const { choice, held } = routeIn(seen.run, seen, now);
  const own = choiceOf(seen.choices, attempt) ?? choice;
  if (!held && seen.choices.indexOf(choice) < seen.choices.indexOf(own)) return true;

  const gate = gateOf(seen, attempt);
  if (!gate || !isBlocked(gate.status)) return false;
  const { blockedTime, lastProbe, running = 0 } = gate.status;
  // A canary that was given up may hold the only place in which the next one could go.
  const isInTheWay =
    lastProbe?.runName === seen.run.metadata.name &&
    lastProbe.result === 'Inconclusive' &&
    (lastProbe.endTime ?? '') > attempt.startTime &&
    isFull(gate.spec, running);
  return isInTheWay || (blockedTime ?? '') > attempt.startTime;
}

/** A gate that is suspended or over budget sends no probe, so it cannot know that the outage lasts. */
const sendsProbes = ({ spec, status }: Gate): boolean => !spec.suspend && !isOverBudget(status);

const rations = ({ spec, status }: Gate): boolean =>
  spec.budget !== undefined && !isBlocked(status);

const giveUpTimeOf = ({ status }: Run) => parseInstant(openEpisode(status)?.giveUpTime);

/**
 * If maxBlocked runs out behind a gate that sends no probe, or in a queue that a budget may be
 * holding, the episode ends and the run goes on.
 */
export function endUntestedEpisode(run: Run, seen: Snapshot, now: Instant): Run {
  if (now < (giveUpTimeOf(run) ?? Infinity) || liveAttempt(run.status)) return run;
  const { gate } = routeIn(run, seen, now);
  if (!gate) return run;
  const isRationed = rations(gate) && run.status.reason === 'Queued';
  if (sendsProbes(gate) && !isRationed) return run;
  return withStatus(run, {
    depBlockedEpisode: closeEpisode(run.status.depBlockedEpisode, 'Cancelled', now),
  });
}

/** Behind a gate a run may never be refused itself, so it gives up by the clock. */
export function giveUpBehindGate(run: Run, now: Instant): Decision | undefined {
  if (now < (giveUpTimeOf(run) ?? Infinity)) return undefined;
  return fail(run, 'BlockedTooLong', failureMessage(run, 'BlockedTooLong'), now);
}

export function waitForAdmission(run: Run, seen: Snapshot, now: Instant): Decision | undefined {
  const route = routeIn(run, seen, now);
  if (unusedAdmission(run)) return undefined;
  if (route.missing) return stand(run, 'Pending', 'GateNotFound', missingGateMessage(run, route));
  if (!needsAdmission(run, route)) return undefined;

  const { gate, fallbackTime } = route;
  const isSpared = gate && (!sendsProbes(gate) || rations(gate));
  const wakeAt = earliest(fallbackTime, isSpared ? giveUpTimeOf(run) : undefined);
  const queue = (queued: Run) =>
    stand(queued, 'Pending', 'Queued', queuedMessage(run, route), { wakeAt });
  if (!gate) return queue(run);
  if (isBlocked(gate.status))
    return sendsProbes(gate) ? hold(run, gate, fallbackTime, now) : queue(run);

  // A held run stays held while its gate recovers, so that the gate's changes cost it no write.
  const wasHeld =
    run.status.reason === 'GateBlocked' && seen.run.status.gateName === gate.metadata.name;
  if (wasHeld && gate.status.state === 'Recovering' && openEpisode(run.status)) {
    return { status: run.status, actions: [] };
  }
  // One episode spans every switch, so only the first choice's return can end it here.
  return queue(route.choice === seen.choices[0] ? endOutage(run, gate, now) : run);
}

function hold(run: Run, gate: Gate, fallbackTime: Instant | undefined, now: Instant): Decision {
  const episode = afterHold(run.status.depBlockedEpisode, gate.status.family, now, run.spec.retry);
  const held = withStatus(run, { depBlockedEpisode: episode });
  const wakeAt = earliest(parseInstant(episode.giveUpTime), fallbackTime);
  return (
    giveUpBehindGate(held, now) ??
    stand(held, 'Blocked', 'GateBlocked', heldMessage(gate), { wakeAt })
  );
}

/** A queue behind a gate whose provider serves is no outage, and must not use up maxBlocked. */
function endOutage(run: Run, { status: gate }: Gate, now: Instant): Run {
  const episode = openEpisode(run.status);
  if (episode?.type !== 'Provider') return run;
  const last = episode.attemptCount > 0 ? lastAttempt(run.status) : undefined;
  const isOver = !last || ((gate.servedTime ?? '') > (last.endTime ?? '') && !isRefusedAlone(last));
  return isOver
    ? withStatus(run, { depBlockedEpisode: closeEpisode(episode, 'Recovered', now) })
    : run;
}
