// One pass of the scheduler over a namespace. It is pure: from a snapshot and the time, it gives
// the next status of the gates and of the runs that start. Deciding again on the result changes
// nothing, so a restart costs no write.
import type { RunStatus } from '../../api/agent-run-status.js';
import type { Run } from '../../api/agent-run.js';
import type { Gate, GateStatus } from '../../api/provider-gate.js';
import { earliest, type Instant } from '../../api/time.js';
import { needsAdmission, type GateLookup } from '../../policy/route.js';
import { assess, offer, type Assessment, type Offer } from '../provider-gate/assess.js';
import { probePodActions, type Action } from '../provider-gate/probe-pod.js';
import { summarise } from '../provider-gate/summarise.js';
import { admit, Places, type Admitted } from './admit.js';
import { attemptsByGate, nextLapse } from './attempts.js';
import { withEarlyStarts } from './early-starts.js';
import { demandsOf, lineUp, type Entry } from './queue.js';
import type { Snapshot } from './snapshot.js';

/** A budget that is added to a busy gate has many attempts to mark, and they can wait. */
const MARKS_A_LOOK = 20;

export interface GateDecision {
  gate: Gate;
  status: GateStatus;
  actions: Action[];
}

export interface RunDecision {
  run: Run;
  status: RunStatus;
  /** The gates whose new status must be stored before this one is. */
  gateNames: string[];
}

export interface Decision {
  gates: GateDecision[];
  runs: RunDecision[];
  /** When to decide again, should nothing change before. */
  wakeAt?: Instant;
}

export function decide(seen: Snapshot, now: Instant): Decision {
  const attempts = attemptsByGate(seen, now);
  const assessments = seen.gates.map((one) => {
    const { name } = one.gate.metadata;
    const strays = seen.strays?.filter(({ gateName }) => gateName === name).length;
    return assess({ ...one, strays }, attempts.get(name) ?? [], now);
  });
  const places = new Places(seen, now);
  const mayStart = (run: Run) => places.groupHasRoom(run);
  const waiting = lineUp(seen, lookupOf(assessments, seen), now);
  const { entries, wakeAt: nextEarlyStart } = withEarlyStarts(waiting, seen, mayStart, now);

  const demandOn = demandsOf(entries, seen, mayStart);
  const offers = assessments.map((one) => offer(one, demandOn(one.gate.metadata.name), now));
  const admitted = admit(entries, offers, places, now);

  const left = entries.filter(({ run }) => !admitted.admissions.has(run));
  const leftOn = admitted.admissions.size > 0 ? demandsOf(left, seen, mayStart) : demandOn;
  return {
    gates: offers.map((one) => decideGate(one, admitted, leftOn(one.gate.metadata.name), now)),
    runs: decideRuns(offers, admitted, seen),
    wakeAt: earliest(
      nextEarlyStart,
      nextChange(left),
      left.length > 0 ? nextLapse(seen.runs, now) : undefined,
      ...(seen.setAside?.values() ?? []),
      admitted.isPaced ? places.nextTurn : undefined,
      ...offers.map(({ wakeAt }) => wakeAt),
    ),
  };
}

/** Runs are routed by what each gate knows now, and not by what it last stored. */
function lookupOf(assessments: Assessment[], { unreadableGates }: Snapshot): GateLookup {
  const gates = [...assessments.map(({ gate }) => gate), ...unreadableGates];
  const byName = new Map(gates.map((gate) => [gate.metadata.name, gate]));
  return (name) => byName.get(name);
}

function decideGate(
  offered: Offer,
  { admissions }: Admitted,
  left: { waiting: number; ready: number },
  now: Instant,
): GateDecision {
  const { gate } = offered.seen;
  const through = [...admissions.values()].filter(
    ({ gateName }) => gateName === gate.metadata.name,
  );
  const status = summarise(offered, { ...left, admitted: through.length }, now);
  return { gate, status, actions: probePodActions(status, offered.seen) };
}

function decideRuns(offers: Offer[], { admissions }: Admitted, seen: Snapshot): RunDecision[] {
  const decisions = new Map<Run, RunDecision>();
  const change = (run: Run, gateName: string | undefined, next: (now: RunStatus) => RunStatus) => {
    const { status, gateNames = [] }: Pick<RunDecision, 'status'> & Partial<RunDecision> =
      decisions.get(run) ?? { status: { ...run.status, admissionError: undefined } };
    decisions.set(run, { run, status: next(status), gateNames: gateNames.concat(gateName ?? []) });
  };
  for (const [run, admission] of admissions) {
    change(run, admission.gateName, (status) => ({ ...status, admission }));
  }
  const unmarked = offers
    .flatMap((one) => one.spending.unmarked)
    .filter(({ run }) => !seen.deletedRuns.includes(run) && !seen.setAside?.has(run));
  for (const { run, attempt } of unmarked.slice(0, MARKS_A_LOOK)) {
    change(run, attempt.gateName, (status) => ({
      ...status,
      recentAttempts: status.recentAttempts?.map((one) =>
        one.number === attempt.number ? { ...one, counted: true } : one,
      ),
    }));
  }
  return [...decisions.values()];
}

/** When a wait ends or a fallback is allowed, for a run that cannot start without the scheduler. */
function nextChange(entries: Entry[]): Instant | undefined {
  let next = Infinity;
  for (const { run, route, waitEnd = Infinity } of entries) {
    if (needsAdmission(run, route)) next = Math.min(next, waitEnd, route.fallbackTime ?? Infinity);
  }
  return next < Infinity ? next : undefined;
}
