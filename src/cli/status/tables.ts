// Gates and runs, one to a row.
import { lastAttempt, openEpisode, type Run } from '../../api/agent-run.js';
import type { Gate } from '../../api/provider-gate.js';
import { formatDuration, parseInstant } from '../../api/time.js';
import { usageOfRun } from '../../policy/usage.js';
import type { KubeObject } from '../../controller/resource.js';
import { gateOf } from '../cluster/objects.js';
import { paragraph, table } from '../terminal/layout.js';
import { relative, withMoments } from '../terminal/moments.js';
import { briefDelivery } from './delivery.js';
import { profileOf } from './fallbacks.js';
import { gateFor } from './outlook.js';
import { blockedTimeOf, costOf, describeBudget, durationOf, tokensOf } from './spending.js';
import { briefOutlook, PHASE_TONES, phaseOf } from './standing.js';
import type { View } from './view.js';

type Columns<T> = Record<string, (object: T) => string | number | undefined>;

function tableOf<T extends KubeObject>(
  { namespace }: View,
  objects: T[],
  columns: Columns<T>,
): string[] {
  if (objects.length === 0) return [];
  const shown =
    namespace === undefined
      ? { NAMESPACE: ({ metadata }: T) => metadata.namespace, ...columns }
      : columns;
  const cells = (object: T) => Object.values(shown).map((cell) => String(cell(object) ?? '-'));
  return table([Object.keys(shown), ...objects.map(cells)]);
}

export function gateTable(view: View, gates: Gate[]): string[] {
  const { screen, now } = view;
  const rows = tableOf(view, gates, {
    GATE: ({ metadata }) => metadata.name,
    STATE: ({ status: { state } }) =>
      state && screen.paint(state === 'Available' ? 'green' : 'yellow', state),
    WHY: ({ status }) => status.family ?? (status.budgetLimit === undefined ? undefined : 'Budget'),
    WAITING: ({ status }) => status.waiting ?? 0,
    RUNNING: ({ status }) => status.running ?? 0,
    // A gate makes no test while no run waits, so its time may have passed.
    'NEXT TEST': ({ status: { nextProbeTime } }) =>
      nextProbeTime &&
      (parseInstant(nextProbeTime) > now ? relative(nextProbeTime, now) : 'when a run can start'),
    ...(gates.some(({ spec }) => spec.budget) && { 'BUDGET USED': describeBudget }),
  });
  const faults = gates.flatMap(({ metadata, status: { conditions = [] } }) =>
    conditions
      // The row already shows whether the gate is available.
      .filter(({ type, status }) => status === 'False' && type !== 'Available')
      .flatMap(({ message }) =>
        paragraph(
          screen.paint('red', `${metadata.name}: `),
          withMoments(message, now),
          screen.width,
        ),
      ),
  );
  return [...rows, ...faults];
}

/** These reasons come from outside the attempts, so the last attempt is not their cause. */
const OWN_REASONS = ['Cancelled', 'DependencyFailed', 'InvalidSpec', 'WaitingForRuns'];

/** What stopped the run or holds it up, in a word or two. */
function briefCause({ status }: Run): string | undefined {
  const { outcome, cause, diagnosis, exitCode } = lastAttempt(status) ?? {};
  if (status.reason?.startsWith('Deliver')) return status.delivery?.fault;
  if (status.reason === undefined || OWN_REASONS.includes(status.reason)) return undefined;
  const family = openEpisode(status)?.family ?? diagnosis?.family;
  if (family && family !== 'None') return family;
  return cause ?? (outcome === 'Failed' && exitCode !== undefined ? `exit ${exitCode}` : undefined);
}

const standing = ({ screen }: View): Columns<Run> => ({
  NAME: ({ metadata }) => metadata.name,
  PHASE: (run) => screen.paint(PHASE_TONES[phaseOf(run)], phaseOf(run)),
  REASON: ({ status }) => status.reason,
  CAUSE: briefCause,
});

const spending = ({ now }: View): Columns<Run> => ({
  COST: ({ status }) => costOf(usageOfRun(status)),
  TOKENS: ({ status }) => tokensOf(usageOfRun(status)),
  DURATION(run) {
    const duration = durationOf(run, now);
    return duration === undefined ? undefined : formatDuration(duration);
  },
  BLOCKED: (run) => formatDuration(blockedTimeOf(run, now)),
});

const deliveries = (runs: Run[]): Columns<Run> =>
  runs.some(({ status }) => status.delivery) ? { DELIVERY: briefDelivery } : {};

/** How each run of a batch went, and what it used. */
export const outcomeTable = (view: View, runs: Run[]): string[] =>
  tableOf(view, runs, {
    ...standing(view),
    ...(runs.some(({ spec }) => spec.fallbacks) && { PROFILE: (run: Run) => profileOf(view, run) }),
    ...spending(view),
    ...deliveries(runs),
  });

export const wideTable = (view: View, runs: Run[]): string[] =>
  tableOf(view, runs, {
    ...standing(view),
    ATTEMPT: ({ status }) => status.latestAttempt,
    GATE: gateOf,
    NEXT: (run) => briefOutlook(run, gateFor(view, run), view.now),
    AGE: ({ metadata }) => formatDuration(view.now - parseInstant(metadata.creationTimestamp)),
    PROFILE: (run: Run) => profileOf(view, run),
    ...spending(view),
    ...deliveries(runs),
  });
