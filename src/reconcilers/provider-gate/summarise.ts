// Fills in the fields of a gate's status that are for people and tools.
import type { Condition } from '../../api/fields.js';
import { sentences } from '../../api/prose.js';
import { isBlocked, isOverBudget, type Gate, type GateStatus } from '../../api/provider-gate.js';
import type { Instant } from '../../api/time.js';
import { wasServed } from '../../policy/served.js';
import { clip, dated } from '../status.js';
import type { Offer } from './assess.js';
import { isLive } from './evidence.js';
import { limitOf } from './learned-limit.js';
import { describeFaults, describeGate, describeUnreported } from './messages.js';
import { probeOut } from './probe-pod.js';
import type { RunAttempt } from './snapshot.js';

/** How the gate's runs stand after this look's admissions. */
export interface Tally {
  admitted: number;
  waiting: number;
  /** How many of those would start now, if the gate let them. */
  ready: number;
}

const isUnproven = (one: RunAttempt) => isLive(one) && !wasServed(one.attempt);

/** A recovery lasts while runs are held for their round, or the first of them is unproven. */
function isRecovering(offer: Offer, running: number, ready: number): boolean {
  const { status } = offer.gate;
  const stored = offer.seen.gate.status;
  if (stored.state !== 'Recovering' && stored.reopenedTime === status.reopenedTime) return false;
  if (ready > 0 && running < Math.min(limitOf(offer.gate), offer.budgetLimit)) return true;
  const isUnconfirmed = (status.servedTime ?? '') < (status.reopenedTime ?? '');
  return isUnconfirmed && (running > offer.running || offer.attempts.some(isUnproven));
}

function stateOf(offer: Offer, running: number, ready: number): GateStatus['state'] {
  const { spec, status } = offer.gate;
  if (spec.suspend) return 'Suspended';
  if (isOverBudget(status)) return 'OverBudget';
  if (isBlocked(status)) return probeOut(status) ? 'Probing' : 'Blocked';
  return isRecovering(offer, running, ready) ? 'Recovering' : 'Available';
}

const admits = (state: GateStatus['state']) => state === 'Available' || state === 'Recovering';

type Finding = Omit<Condition, 'lastTransitionTime' | 'observedGeneration'>;

const finding = (type: string, holds: boolean, reason: string, message: string): Finding => ({
  type,
  status: holds ? 'True' : 'False',
  reason,
  message: clip(message),
});

/** Helm and Flux wait for Ready, so it says nothing of the provider: an outage must fail no deployment. */
function findingsOf(gate: Gate, description: string, faults: string): Finding[] {
  const { state = 'Available', family } = gate.status;
  const isDown = state === 'Blocked' || state === 'Probing';
  const valid = 'The spec is valid. The condition Available says whether runs can start.';
  const findings = [
    finding('Ready', !faults, faults ? 'InvalidSpec' : 'SpecValid', faults || valid),
    finding('Available', admits(state), isDown && family ? family : state, description),
  ];
  if (!gate.spec.budget) return findings;
  const unreported = describeUnreported(gate);
  return [
    ...findings,
    unreported
      ? finding('BudgetEnforced', false, 'UsageNotReported', unreported)
      : finding(
          'BudgetEnforced',
          true,
          'UsageReported',
          'No attempt in this period has worked without reporting what the budget limits.',
        ),
  ];
}

export function summarise(
  offer: Offer,
  { admitted, waiting, ready }: Tally,
  now: Instant,
): GateStatus {
  const running = offer.running + admitted;
  const state = stateOf(offer, running, ready);
  const isShort = admits(state) && ready > 0 && running >= offer.budgetLimit;
  const budgetLimit = isShort ? offer.budgetLimit : undefined;
  const status = { ...offer.gate.status, state, waiting, running, budgetLimit };
  const gate = { ...offer.gate, status };
  const description = describeGate(gate, offer.attempts, now);
  const faults = describeFaults(offer.seen.invalidRules, status.probeError);
  const { observedGeneration } = status;
  const findings = findingsOf(gate, description, faults);
  return {
    ...status,
    message: clip(sentences(description, describeUnreported(gate), faults)),
    conditions: dated(
      findings.map((one) => ({ ...one, observedGeneration })),
      status.conditions,
      now,
    ),
  };
}
