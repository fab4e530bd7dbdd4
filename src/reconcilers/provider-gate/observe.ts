// Gathers what there is to know of a gate besides its runs. Only a probe pod ever costs an API call.
import type { Gate } from '../../api/provider-gate.js';
import type { Instant } from '../../api/time.js';
import { keyOf } from '../../controller/resource.js';
import { compileRules } from '../../diagnosis/index.js';
import { usableRules } from '../gate-rules.js';
import { readLog } from '../workload/log.js';
import { ownedName } from '../workload/manifest.js';
import { lastingRefusalOf, type Refusal } from '../workload/refusal.js';
import { probeJob, probeLogRequest } from './probe-pod.js';
import type { Scope } from './scope.js';
import type { GateSnapshot } from './snapshot.js';

export async function observeGate(scope: Scope, gate: Gate, now: Instant): Promise<GateSnapshot> {
  const { jobs, pods } = scope.caches;
  const key = keyOf(gate);
  const rules = compileRules(gate.spec.rules ?? [], 'spec.rules');
  const seen: GateSnapshot = {
    gate,
    jobs: jobs.byIndex('probe', key),
    pods: pods.byIndex('probe', key),
    invalidRules: 'error' in rules ? rules.error : undefined,
  };

  const request = probeLogRequest(seen, now);
  if (request) seen.log = await readLog(scope, request, usableRules(gate));
  if (gate.metadata.generation !== gate.status.observedGeneration) {
    seen.refusal = await checkProbe(scope, gate);
  }
  return seen;
}

/** A typo in a new template shows now, and not in the middle of an outage. */
async function checkProbe({ client }: Scope, gate: Gate): Promise<Refusal | undefined> {
  const {
    metadata,
    spec: { probe },
  } = gate;
  if (!probe) return undefined;
  const makeJob = () => probeJob(gate, probe.template, ownedName(metadata, 'probe'), 0);
  return lastingRefusalOf(client, metadata.namespace, makeJob);
}
