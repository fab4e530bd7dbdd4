/**
 * What one receiver is told of gates, and when. It compares each gate's condition Available with
 * what it last told, so a gate that flaps between two looks says nothing. It has no timers and
 * makes no calls.
 */
import { isFinished, type Run } from '../api/agent-run.js';
import type { Gate } from '../api/provider-gate.js';
import { HOUR, MINUTE, parseInstant, SECOND, type Instant } from '../api/time.js';
import { MAX_LISTED, type GateFacts, type GateNotice } from './notice.js';
import { covers, coversNamespace, type Receiver } from './receiver.js';

/** A shorter outage is not told, and meanwhile the provider's other gates block too. */
const DOWN_FOR = 20 * SECOND;
/** How long a gate must stay available for that to be told. Each relapse makes it four times as long. */
const UP_FOR = { first: MINUTE, max: HOUR };
/** An outage that begins this long after the last was told over is no relapse. */
const RELAPSE_WITHIN = 2 * HOUR;
/** The least time between two messages of one kind. Gates that change meanwhile share the next. */
const GAP = 5 * MINUTE;

interface Told {
  relapses: number;
  /** When the outage was told over. Absent while it lasts. */
  overAt?: Instant;
}

const availabilityOf = ({ status }: Gate) =>
  status.conditions?.find(({ type }) => type === 'Available');
const isDown = (gate: Gate) => availabilityOf(gate)?.status === 'False';
const sinceOf = (gate: Gate) =>
  availabilityOf(gate)?.lastTransitionTime ?? gate.metadata.creationTimestamp;

function factsOf(gate: Gate): GateFacts {
  const { namespace, name } = gate.metadata;
  const { state, family, waiting = 0, believedResetTime } = gate.status;
  const facts = { namespace, name, since: sinceOf(gate) };
  if (!isDown(gate)) return facts;
  return state === 'Suspended' || state === 'OverBudget'
    ? { ...facts, reason: state, waiting }
    : { ...facts, reason: family, waiting, resetTime: believedResetTime };
}

export interface GateView {
  gates(): Gate[];
  runsBehind(gate: Gate): Run[];
}

export class GateNews {
  readonly #receiver: Receiver;
  readonly #view: GateView;
  /** By the gate's UID. */
  readonly #told = new Map<string, Told>();
  readonly #lastTold = { GateUnavailable: -Infinity, GateAvailable: -Infinity };

  /** An outage that is under way was an earlier leader's to tell. Its end is ours. */
  constructor(receiver: Receiver, view: GateView) {
    this.#receiver = receiver;
    this.#view = view;
    for (const gate of view.gates()) {
      if (isDown(gate) && this.#concerns(gate)) this.#told.set(gate.metadata.uid, { relapses: 0 });
    }
  }

  due(now: Instant): GateNotice[] {
    const gates = this.#view.gates();
    const present = new Set(gates.map(({ metadata }) => metadata.uid));
    for (const [uid, { overAt = now }] of this.#told) {
      if (!present.has(uid) || now - overAt > RELAPSE_WITHIN) this.#told.delete(uid);
    }
    return [...this.#outages(gates, now), ...this.#recoveries(gates, now)];
  }

  #outages(gates: Gate[], now: Instant): GateNotice[] {
    if (now - this.#lastTold.GateUnavailable < GAP) return [];
    const down = gates.filter(
      (gate) => isDown(gate) && !this.#outageOf(gate) && this.#concerns(gate),
    );
    if (!down.some((gate) => now - parseInstant(sinceOf(gate)) >= DOWN_FOR)) return [];
    for (const { metadata } of down) {
      const earlier = this.#told.get(metadata.uid);
      this.#told.set(metadata.uid, { relapses: earlier ? earlier.relapses + 1 : 0 });
    }
    return this.#tell('GateUnavailable', down, now);
  }

  #recoveries(gates: Gate[], now: Instant): GateNotice[] {
    if (now - this.#lastTold.GateAvailable < GAP) return [];
    const back: Gate[] = [];
    for (const gate of gates) {
      const outage = this.#outageOf(gate);
      if (!outage || isDown(gate)) continue;
      const needed = Math.min(UP_FOR.first * 4 ** outage.relapses, UP_FOR.max);
      if (now - parseInstant(sinceOf(gate)) < needed) continue;
      outage.overAt = now;
      back.push(gate);
    }
    return back.length > 0 ? this.#tell('GateAvailable', back, now) : [];
  }

  #outageOf({ metadata }: Gate): Told | undefined {
    const told = this.#told.get(metadata.uid);
    return told?.overAt === undefined ? told : undefined;
  }

  /** A team that selects its runs by a label wants to hear of the gate that holds them. */
  #concerns(gate: Gate): boolean {
    const receiver = this.#receiver;
    if (!coversNamespace(receiver, gate)) return false;
    const isHeld = (run: Run) => !isFinished(run.status) && covers(receiver, run);
    return covers(receiver, gate) || this.#view.runsBehind(gate).some(isHeld);
  }

  #tell(event: GateNotice['event'], gates: Gate[], now: Instant): GateNotice[] {
    this.#lastTold[event] = now;
    if (!this.#receiver.events.includes(event)) return [];
    const listed = gates.slice(0, MAX_LISTED).map(factsOf);
    return [{ event, gates: listed, omitted: gates.length - listed.length }];
  }
}
