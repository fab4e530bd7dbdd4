// Writes a run's result to its ConfigMap. This comes before the status write that would show a
// decision to be stale, so it is safe to repeat, and never replaces the outputs of a later attempt.
import type { V1ConfigMap } from '@kubernetes/client-node';
import type { Attempt } from '../../../api/attempt.js';
import { AGENT_RUNS, ANSWER_OUTPUT, ATTEMPT_LABEL, RUN_LABEL } from '../../../api/names.js';
import {
  CONFIG_MAPS,
  decodeResult,
  encodeResult,
  whyNoAnswer,
  type Result,
} from '../../../api/result.js';
import { SECOND } from '../../../api/time.js';
import { ApiError } from '../../../controller/api-error.js';
import { readLog, type LogReading } from '../../workload/log.js';
import { ownedName, ownerReferences } from '../../workload/manifest.js';
import type { Pod } from '../../workload/pod.js';
import { isDenial } from '../../workload/refusal.js';
import { ownerOf, type Wire } from '../../workload/wire.js';
import type { Scope } from '../scope.js';
import type { Snapshot, Storing } from '../decide/snapshot.js';

export async function storeResult(
  scope: Scope,
  seen: Snapshot,
  attempt: Attempt,
): Promise<Storing> {
  try {
    return await store(scope, seen, attempt);
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    const fault = faultOf(error);
    if (fault) return { fault };
    // The error is logged, so it loses its message and keeps what decides when to try again.
    const { code, reason, retryAfterMs = 0 } = error;
    throw new ApiError({ code, reason, details: { retryAfterSeconds: retryAfterMs / SECOND } });
  }
}

async function store(scope: Scope, seen: Snapshot, attempt: Attempt): Promise<Storing> {
  const { client } = scope;
  const { metadata } = seen.run;
  const { namespace } = metadata;
  const name = ownedName(metadata, 'result');

  // The API server has checked it.
  const old = (await client.get(CONFIG_MAPS, namespace, name)) as Wire<V1ConfigMap> | undefined;
  if (old && ownerOf(old) !== metadata.uid) {
    return {
      fault: `A ConfigMap that is not this run's has the result's name. If nothing needs it, run \`kubectl delete configmap -n ${namespace} ${name}\`.`,
    };
  }
  if (old && Number(old.metadata.labels?.[ATTEMPT_LABEL]) >= attempt.number) {
    return stored(name, decodeResult(old));
  }

  const pod = seen.pods.find(({ jobUID }) => jobUID === attempt.jobUID);
  if (!pod) {
    const fault = `The pod of attempt ${attempt.number} is gone, and its log with it.`;
    return { fault, lasting: true };
  }
  const log = seen.log?.result ? seen.log : await readOutputs(scope, pod, attempt);
  const result = log && resultIn(log, attempt);
  if (!result) {
    // With these causes the attempt has already waited for its log as long as it may.
    const lasting = attempt.cause === 'LogUnreadable' || attempt.cause === 'LogLost';
    return { fault: `The log of attempt ${attempt.number} could not be read.`, lasting };
  }

  const encoded = encodeResult(result);
  if (old) await client.delete(CONFIG_MAPS, namespace, name, { uid: old.metadata.uid });
  await client.create(CONFIG_MAPS, namespace, {
    ...encoded,
    metadata: {
      ...encoded.metadata,
      name,
      labels: { [RUN_LABEL]: metadata.name, [ATTEMPT_LABEL]: String(attempt.number) },
      ownerReferences: ownerReferences({ resource: AGENT_RUNS, metadata }),
    },
    // Nobody can edit it, and a kubelet that mounts it need not watch it.
    immutable: true,
  });
  return stored(name, result);
}

const stored = (name: string, result: Result): Storing => ({
  name,
  omitted: result.omitted.size,
  whyNoAnswer: whyNoAnswer(result),
});

/** For a run that finishes later than its agent did, or whose first try at storing failed. */
async function readOutputs(
  scope: Scope,
  pod: Pod,
  { exitCode }: Attempt,
): Promise<LogReading | undefined> {
  const request = { pod, exitCode, at: scope.clock.now(), whole: true, withOutputs: true };
  return readLog(scope, request, []);
}

/** A last word that the log no longer shows went with the answer, and with whatever else was near it. */
function resultIn({ result, events }: LogReading, { lastWord }: Attempt): Result | undefined {
  if (!result || events || !lastWord || result.outputs.has(ANSWER_OUTPUT)) return result;
  return { ...result, omitted: new Map([[ANSWER_OUTPUT, 'Lost'], ...result.omitted]) };
}

/**
 * A refusal may quote the ConfigMap, as a policy that looks for secrets would, and so hold text from
 * the pod. Its message therefore only chooses among our own sentences.
 */
function faultOf({ code, message }: ApiError): string | undefined {
  if (message.includes('failed calling webhook')) {
    return 'An admission webhook for ConfigMaps does not answer.';
  }
  if (code === 403 && message.includes('exceeded quota')) {
    return 'A ResourceQuota allows no more ConfigMaps in the namespace. Raise it, or delete runs that have finished.';
  }
  if (code === 403 && /cannot \w+ resource "configmaps"/.test(message)) {
    return "The controller's role lacks the right to get, create or delete ConfigMaps. Upgrade the chart, or add those rights.";
  }
  // These pass by themselves, so the reconcile is simply tried again.
  const isTrouble = code >= 500 || [401, 408, 409, 429].includes(code);
  if (isTrouble && !isDenial(message)) return undefined;
  return `The API server refused the ConfigMap with HTTP ${code}. Look for an admission policy or webhook that denies ConfigMaps with the label ${RUN_LABEL}.`;
}
