// Pure: which of the chosen runs a retry request would help, and how many may be woken at once.
import type { Reason } from '../../api/agent-run-status.js';
import { isSettled, lastAttempt, liveAttempt, type Run } from '../../api/agent-run.js';
import { listed } from '../../api/prose.js';
import { isBlocked, type Gate } from '../../api/provider-gate.js';
import { keyOf } from '../../controller/resource.js';
import { gateFinder } from '../cluster/objects.js';
import type { Step } from './carry-out.js';
import { dependenciesFirst, neededBy } from './dependency-order.js';

export interface RetryScene<R extends Run> {
  chosen: R[];
  /** Holds at least the runs that the chosen ones depend on. */
  others: Run[];
  gates: Gate[];
  /** The most specific way in which they were chosen. A broad selection revives fewer runs. */
  by: 'name' | 'reason' | 'label' | 'gate';
  maxUngated: number;
}

const IN_LINE = 'It is already in line to start.';

const OTHER_WAITS: Partial<Record<Reason, string>> = {
  WaitingForRuns: 'It is waiting for other runs to finish, and a retry cannot skip that.',
  GateNotFound: 'Its gate does not exist.',
  ProfileNotFound: 'Its profile does not exist.',
  NoRunnerImage: 'The controller has no --runner-image.',
  Queued: IN_LINE,
  Starting: IN_LINE,
};

/** Why the controller would take a request and do nothing. */
function whyUseless(run: Run): string | undefined {
  const { spec, status } = run;
  if (status.phase === 'Succeeded') return 'It has already succeeded.';
  if (status.workspaceFreedTime) {
    return 'Its workspace has been deleted, so it cannot go on from its earlier work. Submit a new run.';
  }
  if (spec.cancel) return 'It was cancelled. To run it again, first set spec.cancel to false.';
  if (spec.suspend) return 'It is suspended. First set spec.suspend to false.';
  if (liveAttempt(status)) return 'An attempt is under way.';
  if (status.phase === undefined) return 'The controller has not seen it yet.';
  if (status.reason === 'Delivering') {
    return status.delivery?.retryTime ? undefined : 'Its delivery is under way, or in line.';
  }
  return status.reason && OTHER_WAITS[status.reason];
}

/** A broad selection must not start an agent again that the user did not have in mind. */
function whyUnintended({ status }: Run, by: RetryScene<Run>['by']): string | undefined {
  if (status.reason === 'Restored' && (by === 'label' || by === 'gate')) {
    return 'It was restored from a backup, so its agent may have run already. To run it, name it or add --reason Restored.';
  }
  if (status.phase === 'Failed' && by === 'gate') {
    return `It has failed, and --gate alone does not revive failed runs. To revive it, add --reason ${status.reason ?? ''}.`;
  }
  return undefined;
}

const isParked = ({ status }: Run) => status.phase !== 'Failed' && status.reason !== 'Restored';

const lastTried = ({ status }: Run) => lastAttempt(status)?.startTime ?? '';

/** Why the gate would not start the run any sooner for being asked. */
function obstacleAt({ metadata, spec, status }: Gate, run: Run): string | undefined {
  if (spec.suspend) return `The gate "${metadata.name}" is suspended.`;
  if (status.state === 'OverBudget') return `The gate "${metadata.name}" has spent its budget.`;
  return !isBlocked(status) && run.status.reason === 'GateBlocked' ? IN_LINE : undefined;
}

/** Says, for each waiting run in turn, why waking it as well would flood the provider. */
function rationing({ gates, by, maxUngated }: RetryScene<Run>): (run: Run) => string | undefined {
  const gateFor = gateFinder(gates);
  const asked = new Set<Gate>();
  let ungated = 0;
  return (run) => {
    const gate = gateFor(run);
    const obstacle = gate && obstacleAt(gate, run);
    if (obstacle) return obstacle;
    if (by === 'name') return undefined;
    if (!gate) {
      if (run.status.reason !== 'ProviderThrottled' || ++ungated <= maxUngated) return undefined;
      return `No gate paces these runs, so at most ${maxUngated} are woken at once. If those get through, repeat this with a higher --max-ungated.`;
    }
    // An open gate paces its runs itself.
    if (!isBlocked(gate.status)) return undefined;
    const subject = `The gate "${gate.metadata.name}"`;
    const rest = 'If the provider is back, the gate starts the rest.';
    if (gate.status.state === 'Probing')
      return `${subject} is already testing the provider. ${rest}`;
    if (asked.has(gate)) return `${subject} tests the provider with one run only. ${rest}`;
    asked.add(gate);
    return undefined;
  };
}

/** The steps come in an order that is safe to take them in: dependencies before their dependants. */
export function planRetry<R extends Run>(scene: RetryScene<R>): Step<R>[] {
  const { chosen, others, gates, by } = scene;
  const gateFor = gateFinder(gates);
  const ration = rationing(scene);
  const failed = new Map(
    [...others, ...chosen]
      .filter((run) => run.status.phase === 'Failed' && isSettled(run))
      .map((run) => [keyOf(run), run.metadata.name]),
  );
  const whyDoomed = (run: Run) => {
    const lost = run.spec.dependsOnPolicy === 'Succeeded' ? neededBy(run) : [];
    const names = lost.flatMap((key) => failed.get(key) ?? []);
    return names.length > 0
      ? `It would fail again, unless you also revive ${listed(names)}.`
      : undefined;
  };

  const inTurn = chosen.toSorted((a, b) => lastTried(a).localeCompare(lastTried(b)));
  return dependenciesFirst(inTurn).map((run) => {
    // A delivery uses no gate.
    if (run.status.reason === 'Delivering') {
      const why = whyUseless(run) ?? (by === 'gate' ? 'Its delivery uses no gate.' : undefined);
      return why === undefined ? { run, done: 'woken' } : { run, skip: why };
    }
    const parked = isParked(run);
    const skip =
      whyUseless(run) ?? whyUnintended(run, by) ?? (parked ? ration(run) : whyDoomed(run));
    if (skip !== undefined) return { run, skip };
    failed.delete(keyOf(run));
    if (!parked) return { run, done: run.status.phase === 'Failed' ? 'revived' : 'released' };
    const gate = gateFor(run);
    const held = gate && isBlocked(gate.status);
    return {
      run,
      done: held ? `asked the gate "${gate.metadata.name}" to test the provider now` : 'woken',
    };
  });
}
