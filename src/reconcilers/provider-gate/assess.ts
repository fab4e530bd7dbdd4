// A gate's two parts in one look of the scheduler. `assess` says what it knows, before anything is
// routed. `offer` says what it lets start, once it is known which runs want it.
import type { Run } from '../../api/agent-run.js';
import { isBlocked, isFull, isOverBudget, type Gate } from '../../api/provider-gate.js';
import { earliest, parseInstant, type Instant } from '../../api/time.js';
import { periodAt } from '../../policy/period.js';
import { clip } from '../status.js';
import { budgetLimitOf } from './budget-limit.js';
import { isLive } from './evidence.js';
import { learn } from './learn.js';
import { limitOf, reviewLimit } from './learned-limit.js';
import { giveUpTime } from './probe-result.js';
import {
  chooseCanary,
  doubtsProbePod,
  hasProbePod,
  isQuiet,
  scheduleProbe,
  sendPod,
} from './send-probe.js';
import type { GateSnapshot, RunAttempt } from './snapshot.js';
import { countSpending, type Spending } from './spending.js';
import { INITIAL_WINDOW, roomIn } from './window.js';

export interface Assessment {
  seen: GateSnapshot;
  attempts: RunAttempt[];
  /** The gate with the status that it has by now. */
  gate: Gate;
  running: number;
  spending: Spending;
  /** The most attempts that its budget lets be live. A canary may go all the same. */
  budgetLimit: number;
}

export function assess(seen: GateSnapshot, attempts: RunAttempt[], now: Instant): Assessment {
  const { gate, refusal, strays = 0 } = seen;
  const { generation } = gate.metadata;
  const knownError =
    generation === gate.status.observedGeneration ? gate.status.probeError : undefined;
  const spending = countSpending(gate, attempts, now);
  const learnt = learn(seen, attempts, now);
  const status = {
    ...learnt,
    observedGeneration: generation,
    probeError: refusal?.permanent ? clip(refusal.message) : knownError,
    used: spending.used,
    estimate: spending.estimate,
    window: isBlocked(learnt) ? 0 : INITIAL_WINDOW,
  };
  const running = attempts.filter(isLive).length + strays;
  const budgetLimit = budgetLimitOf({ ...gate, status }, attempts, now);
  return { seen, attempts, gate: { ...gate, status }, running, spending, budgetLimit };
}

/** The runs that want a gate. */
export interface Demand {
  waiting: number;
  /** How many of those would start now, if the gate let them. */
  ready: number;
  /** The runs that would take it if it were not blocked, and so may be its canary. */
  hopeful: Run[];
  /** A run that would have preferred it is at work on a fallback. */
  missed: boolean;
}

export interface Offer extends Assessment {
  /** How many attempts may start. */
  places: number;
  /** The run that is to start although the gate is blocked. */
  canary?: Run;
  /** When to look again, should nothing change before. */
  wakeAt?: Instant;
}

const withStatus = (assessment: Assessment, status: Gate['status']): Assessment => ({
  ...assessment,
  gate: { ...assessment.gate, status },
});

export function offer(before: Assessment, demand: Demand, now: Instant): Offer {
  const { seen, attempts } = before;
  const scheduled = scheduleProbe(before.gate, seen.gate.status, attempts, demand.hopeful, now);
  const assessment = withStatus(before, scheduled);
  const { spec } = assessment.gate;
  const isClosed = spec.suspend || isOverBudget(scheduled) || before.spending.isBehind;
  const open = isBlocked(scheduled) ? offerProbe : offerPlaces;
  const made: Offer = isClosed ? { ...assessment, places: 0 } : open(assessment, demand, now);

  const { status } = made.gate;
  const times = [
    made.wakeAt,
    parseInstant(status.nextProbeTime),
    giveUpTime(status, seen, attempts),
    spec.budget && periodAt(spec.budget.per, now).end,
  ];
  return { ...made, wakeAt: earliest(...times.filter((time) => time !== undefined && time > now)) };
}

function offerProbe(assessment: Assessment, { hopeful, missed }: Demand, now: Instant): Offer {
  const { gate, attempts, running } = assessment;
  const nothing = { ...assessment, places: 0 };
  const isDue = now >= (parseInstant(gate.status.nextProbeTime) ?? Infinity);
  if (!isDue || (hopeful.length === 0 && !missed)) return nothing;

  const hasPlace = !isFull(gate.spec, running);
  const wantsCanary = !hasProbePod(gate) || doubtsProbePod(gate, attempts, now);
  const canary = hasPlace && wantsCanary ? chooseCanary(hopeful, gate, now) : undefined;
  if (canary) return { ...nothing, canary };
  return hasProbePod(gate) ? { ...withStatus(assessment, sendPod(gate, now)), places: 0 } : nothing;
}

function offerPlaces(assessment: Assessment, demand: Demand, now: Instant): Offer {
  const { gate, attempts, running } = assessment;
  const learnedLimit = reviewLimit(gate, attempts, { ...demand, running }, now);
  const reviewed = { ...gate, status: { ...gate.status, learnedLimit } };
  if (demand.ready === 0) return { ...assessment, gate: reviewed, places: 0 };

  const room = roomIn(gate, attempts, demand.ready, now);
  // A window that nobody has to wait for is shown as at rest, so that time alone causes no write.
  if (demand.ready > room.places) reviewed.status.window = room.window;
  const limit = Math.min(limitOf(reviewed), assessment.budgetLimit);
  const isBurst = demand.ready > room.places && limit - running >= room.places;
  const checksFirst = isBurst && hasProbePod(gate) && isQuiet(gate, now);
  return {
    ...withStatus(assessment, checksFirst ? sendPod(reviewed, now) : reviewed.status),
    places: Math.max(Math.min(room.places, limit - running), 0),
    wakeAt: earliest(
      ...[room.moreTime, parseInstant(learnedLimit?.raiseTime)].filter((time = now) => time > now),
    ),
  };
}
