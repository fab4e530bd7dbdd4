// Lists a namespace at a moment when the controller has nothing to do in it.
import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { until } from '../../e2e/harness/index.js';

export const PATIENCE_SECONDS = 600;

const GATE_STATES = {
  blocked: 'Blocked',
  probing: 'Probing',
  recovering: 'Recovering',
  exhausted: 'Blocked',
  'half-broken': 'Blocked',
  paid: 'OverBudget',
};

export const KINDS = [
  'AgentRun',
  'ProviderGate',
  'AgentProfile',
  'ConfigMap',
  'Job',
  'Pod',
  'PersistentVolumeClaim',
];

/** Everything but the ConfigMap that Kubernetes puts in each namespace. */
async function listAll(ns) {
  const list = async (kind: string) =>
    (await ns.list(kind)).map(({ metadata, ...object }) => ({
      kind,
      metadata: { ...metadata, managedFields: undefined },
      ...object,
    }));
  const objects = (await Promise.all(KINDS.map(list))).flat();
  return objects.filter(({ metadata }) => metadata.name !== 'kube-root-ca.crt');
}

/** Whether the controller has yet to act on what the object shows. A blocked gate goes on probing. */
function isBusy({ kind, metadata: { name }, status }, objects): boolean {
  if (kind === 'ProviderGate') {
    const probesSoon = status.waiting > 0 && Date.parse(status.nextProbeTime) < Date.now() + 5000;
    return probesSoon || status.state !== (GATE_STATES[name] ?? status.state);
  }
  if (kind !== 'AgentRun') return false;
  const isLive = (one) =>
    one.metadata.labels?.['agentrun.dev/run'] === name && one.status?.phase === 'Running';
  return (
    status.reason === 'Starting' ||
    status.admission?.attempt > (status.latestAttempt ?? 0) ||
    (status.phase === 'Running') !== objects.some(isLive)
  );
}

/** Gives the objects if nothing is about to happen to them. */
async function listAtRest(ns) {
  const objects = await listAll(ns);
  if (objects.some((one) => isBusy(one, objects))) return undefined;
  await sleep(3000);
  return isDeepStrictEqual(objects, await listAll(ns)) && objects;
}

export const untilAtRest = (ns) =>
  until('everything to rest', () => listAtRest(ns), PATIENCE_SECONDS);
