import type { Run } from '../../api/agent-run.js';
import type { Choices } from '../../api/choice.js';
import { AGENT_RUNS } from '../../api/names.js';
import type { Instant } from '../../api/time.js';
import type { Result } from '../../controller/controller.js';
import { keyOf } from '../../controller/resource.js';
import { choicesIn, type Caches } from '../caches.js';
import type { Context } from '../context.js';
import { DeliveryQueue } from '../delivery/queue.js';
import type { RefusedWrites } from '../scheduler/refused-writes.js';
import { isReadable, reportUnreadable } from '../unreadable.js';
import type { Refusal } from '../workload/refusal.js';
import { StuckEvents } from '../workload/stuck-events.js';
import { apply } from './apply/apply.js';
import { decide } from './decide/decide.js';
import type { Decision } from './decide/decision.js';
import type { RunMetrics } from './report/metrics.js';
import { observe } from './observe/observe.js';
import { resultDue } from './decide/result.js';
import type { Scope } from './scope.js';
import type { Snapshot } from './decide/snapshot.js';
import { storeResult } from './apply/store-result.js';
import { Workloads } from './observe/workloads.js';

export function runReconciler(
  context: Context,
  caches: Caches,
  runMetrics: RunMetrics,
  refusedWrites: RefusedWrites,
): (key: string) => Promise<Result> {
  const workloads = new Workloads(context, caches);
  const shared = {
    ...context,
    caches,
    workloads,
    stuckEvents: new StuckEvents(context),
    deliveries: new DeliveryQueue(caches.runs),
    runMetrics,
    refusedWrites,
  };

  return (key) =>
    workloads.accountFor(key, async () => {
      const run = caches.runs.get(key);
      if (!run) {
        shared.deliveries.leave(key, context.clock.now());
        return { kind: 'Done' };
      }
      if (!isReadable(run)) {
        await reportUnreadable(context, AGENT_RUNS, run);
        return { kind: 'Done' };
      }
      // Garbage collection takes its Jobs, pods and workspace.
      if (run.metadata.deletionTimestamp) return { kind: 'Done' };
      const logger = context.logger.child({
        namespace: run.metadata.namespace,
        run: run.metadata.name,
      });
      return reconcile({ ...shared, logger }, run, choicesIn(caches, run));
    });
}

async function reconcile(
  scope: Scope,
  run: Run,
  choices: Choices,
  refusal?: Refusal,
): Promise<Result> {
  const now = scope.clock.now();
  const seen = await observe(scope, run, choices, now);
  const decision = await decideAndStore(scope, { ...seen, refusal }, now);
  const answer = await apply(scope, seen, decision);

  // A new Job's UID, or a refusal, is recorded without another turn in the queue. The choices stay
  // the same, so that a refused Job is never blamed on a profile that has been corrected since.
  if (answer) return reconcile(scope, answer.run, choices, answer.refusal);
  if (refusal && !refusal.permanent) return { kind: 'Retry', error: new Error(refusal.message) };
  return decision.wakeAt === undefined ? { kind: 'Done' } : { kind: 'WakeAt', at: decision.wakeAt };
}

/** A decision that finishes the run is made again once it is known how storing the result went. */
async function decideAndStore(scope: Scope, observed: Snapshot, now: Instant): Promise<Decision> {
  const [seen, decision] = decideInQueue(scope, observed, now);
  const attempt = resultDue(seen, decision.status);
  if (!attempt) return decision;
  return decide({ ...seen, storing: await storeResult(scope, seen, attempt) }, now);
}

/** So is one that is ready to deliver, once the queue has said when. */
function decideInQueue({ deliveries }: Scope, seen: Snapshot, now: Instant): [Snapshot, Decision] {
  const decision = decide(seen, now);
  const request = decision.actions.find((action) => action.kind === 'JoinDeliveryQueue');
  if (!request) {
    deliveries.leave(keyOf(seen.run), now);
    return [seen, decision];
  }
  const run = { ...seen.run, status: decision.status };
  const cleared = { ...seen, clearance: deliveries.join(run, request.isRationed, now) };
  return [cleared, decide(cleared, now)];
}
