// The runs that wait to start, each with the choice that it would take.
import { lastAttempt, liveAttempt, type Run } from '../../api/agent-run.js';
import type { Trigger } from '../../api/attempt.js';
import { choicesOf } from '../../api/choice.js';
import type { Instant } from '../../api/time.js';
import { isWaiting, unusedAdmission } from '../../policy/admission.js';
import { isOnLastChance } from '../../policy/budget.js';
import { endedRefused } from '../../policy/news.js';
import {
  needsAdmission,
  pendingWait,
  routeOf,
  triggerOf,
  type GateLookup,
  type Route,
} from '../../policy/route.js';
import type { Demand } from '../provider-gate/assess.js';
import type { Snapshot } from './snapshot.js';

export interface Entry {
  run: Run;
  route: Route;
  /** When its own wait ends, unless it has. */
  waitEnd?: Instant;
  /** The wait is for its provider, and good news of the provider may end it. */
  isParked: boolean;
  /** Why it would start now. Absent if it has to wait. */
  trigger?: Trigger;
}

export function lineUp(seen: Snapshot, gateNamed: GateLookup, now: Instant): Entry[] {
  const entries: Entry[] = [];
  for (const run of seen.runs) {
    if (!isWaiting(run) || unusedAdmission(run) || seen.setAside?.has(run)) continue;
    const choices = choicesOf(run, seen.profileNamed);
    if (choices.some(({ missing }) => missing)) continue;
    const route = routeOf(run, choices, gateNamed, now);
    const waitEnd = pendingWait(run, route.choice, now);
    const last = lastAttempt(run.status);
    const isRefused = last !== undefined && endedRefused(last);
    const isParked = waitEnd !== undefined && isRefused && !isOnLastChance(run);
    const trigger = route.held || waitEnd !== undefined ? undefined : triggerOf(run, now);
    if (isParked || needsAdmission(run, route))
      entries.push({ run, route, waitEnd, isParked, trigger });
  }
  return entries;
}

/** The gates that runs at work on a fallback would have preferred. */
function missedGates({ runs, profileNamed }: Snapshot): Set<string | undefined> {
  const names = runs.flatMap((run) => {
    const live = run.spec.fallbacks && liveAttempt(run.status);
    if (!live) return [];
    const gateNames = choicesOf(run, profileNamed).map(({ gateName }) => gateName);
    return gateNames.slice(0, Math.max(gateNames.indexOf(live.gateName), 0));
  });
  return new Set(names);
}

/** `mayStart` says whether a run's concurrency group has room for it. */
export function demandsOf(
  entries: Entry[],
  seen: Snapshot,
  mayStart: (run: Run) => boolean,
): (gateName: string) => Demand {
  const missed = missedGates(seen);
  const demands = new Map<string, Demand>();
  const demandOn = (name: string) => {
    const demand = demands.get(name) ?? {
      waiting: 0,
      ready: 0,
      hopeful: [],
      missed: missed.has(name),
    };
    demands.set(name, demand);
    return demand;
  };
  for (const { run, route, waitEnd, isParked, trigger } of entries) {
    if (!route.gate || (waitEnd !== undefined && !isParked)) continue;
    const demand = demandOn(route.gate.metadata.name);
    demand.waiting++;
    if (!mayStart(run)) continue;
    if (trigger) demand.ready++;
    for (const { gate } of route.preferred) demandOn(gate.metadata.name).hopeful.push(run);
  }
  return demandOn;
}

const byText = (one: string, other: string) => (one < other ? -1 : one > other ? 1 : 0);

const triedTime = ({ status }: Run) => lastAttempt(status)?.startTime ?? '';

/** Higher priority first, then the least recently tried, then the oldest. */
export const inLine = ({ run: one }: Entry, { run: other }: Entry): number =>
  other.spec.priority - one.spec.priority ||
  byText(triedTime(one), triedTime(other)) ||
  byText(one.metadata.creationTimestamp, other.metadata.creationTimestamp) ||
  byText(one.metadata.name, other.metadata.name);
