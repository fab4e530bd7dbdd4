// Which containers of which pod hold each attempt's log.
import type { V1ContainerStatus, V1Pod } from '@kubernetes/client-node';
import type { Run } from '../../api/agent-run.js';
import {
  AGENT_CONTAINER_ANNOTATION,
  ATTEMPT_LABEL,
  DELIVERY_LABEL,
  RUN_LABEL,
  UID_ANNOTATION,
} from '../../api/names.js';
import { counted, sentences } from '../../api/prose.js';
import { copiedCommand } from '../../api/runner/layout.js';
import { parseInstant } from '../../api/time.js';
import { PODS } from '../../controller/resource.js';
import { containerStatuses } from '../../reconcilers/workload/stuck.js';
import type { Json, Wire } from '../../reconcilers/workload/wire.js';
import type { Session } from '../cluster/session.js';

/** One container's share of an attempt's log. */
export interface Part {
  container: string;
  /** It has a log. */
  started: boolean;
  /** Nothing more will be written. */
  ended: boolean;
}

export interface Source extends Omit<Part, 'container'> {
  attempt: number;
  namespace: string;
  pod: string;
  /** In the order in which they run. */
  parts: Part[];
  /** All of the pod's containers. */
  containers: string[];
  /** The init container whose failure kept the agent from starting. */
  failedInit?: string;
  /** The runner prints its log, and not a template's own command. */
  isRunner: boolean;
}

type Pod = Wire<V1Pod>;

/** The runner's containers that tell of its steps before the agent's does. */
const PREPARING = ['clone', 'install'];

const stateOf = ({ status }: Pod, container: string) =>
  containerStatuses(status).find(({ name }) => name === container)?.state;

const containersOf = ({ spec }: Pod) => [
  ...(spec?.initContainers ?? []),
  ...(spec?.containers ?? []),
];

const attemptOf = ({ metadata }: Pod) => Number(metadata.labels?.[ATTEMPT_LABEL]);

export const isOver = ({ status }: Pod): boolean =>
  ['Failed', 'Succeeded'].includes(status?.phase ?? '');

/** A sidecar is ended with the pod, so its exit explains nothing. */
function failedInitOf(pod: Pod, agent: string): string | undefined {
  if (pod.status?.phase !== 'Failed' || hasRun(stateOf(pod, agent))) return undefined;
  return pod.spec?.initContainers?.findLast(({ name, restartPolicy }) => {
    const state = stateOf(pod, name);
    return restartPolicy !== 'Always' && hasRun(state) && state?.terminated?.exitCode;
  })?.name;
}

function sourceOf(pod: Pod, chosen: string | undefined): Source {
  const { metadata } = pod;
  const agent = metadata.annotations?.[AGENT_CONTAINER_ANNOTATION] ?? '';
  const { command } = containersOf(pod).find(({ name }) => name === agent) ?? {};
  const isRunner = command?.join() === copiedCommand('agent').join();
  const containers = containersOf(pod).map(({ name }) => name);
  const failedInit = chosen === undefined ? failedInitOf(pod, agent) : undefined;
  const shown =
    isRunner && chosen === undefined
      ? containers.filter((name) => [...PREPARING, failedInit, agent].includes(name))
      : [chosen ?? failedInit ?? agent];
  const parts = shown.map((container) => {
    const state = stateOf(pod, container);
    const ended = state?.terminated !== undefined || isOver(pod);
    return { container, started: hasRun(state), ended };
  });
  return {
    attempt: attemptOf(pod),
    namespace: metadata.namespace,
    pod: metadata.name,
    parts,
    containers,
    failedInit,
    isRunner,
    started: parts.some(({ started }) => started),
    ended: parts.every(({ ended }) => ended),
  };
}

export function checkContainer({ parts, containers }: Source): void {
  const unknown = parts.find(({ container }) => !containers.includes(container));
  if (!unknown) return;
  throw new Error(
    `The pod has no container "${unknown.container}", only ${containers.join(', ')}.`,
  );
}

/** The kubelet makes up an end for a container that never began. */
const hasRun = (state: Json<V1ContainerStatus>['state']) =>
  Boolean(state?.running ?? state?.terminated?.containerID);

const isDelivery = ({ metadata }: Pod): boolean => DELIVERY_LABEL in (metadata.labels ?? {});

/** Those of the run's attempts and deliveries, in no order. */
export async function allPodsOf({ client }: Session, { metadata }: Run): Promise<Pod[]> {
  const labelSelector = `${RUN_LABEL}=${metadata.name}`;
  // The API server has checked them.
  const pods = (await client.list(PODS, {
    namespace: metadata.namespace,
    labelSelector,
  })) as Pod[];
  return pods.filter((pod) => pod.metadata.annotations?.[UID_ANNOTATION] === metadata.uid);
}

/** Oldest first. */
export const ofAttempts = (pods: Pod[]): Pod[] =>
  pods.filter((pod) => !isDelivery(pod)).sort((a, b) => attemptOf(a) - attemptOf(b));

/** Each has the number of the attempt that it follows. */
export async function listDeliverySources(session: Session, run: Run): Promise<Source[]> {
  return (await allPodsOf(session, run)).filter(isDelivery).map((pod) => {
    const created = parseInstant(pod.metadata.creationTimestamp) ?? Infinity;
    const before = run.status.recentAttempts?.findLast(
      ({ startTime }) => parseInstant(startTime) < created,
    );
    return { ...sourceOf(pod, undefined), attempt: before?.number ?? 1, isRunner: true };
  });
}

/** One for each attempt that still has a pod, oldest first. */
export const listSources = async (
  session: Session,
  run: Run,
  container: string | undefined,
): Promise<Source[]> =>
  ofAttempts(await allPodsOf(session, run)).map((pod) => sourceOf(pod, container));

/** Says why an attempt that was asked for by its number has no log. */
export function noAttempt({ metadata, status }: Run, attempt: number, kept: Source[]): string {
  const { latestAttempt = 0 } = status;
  const numbers = kept.filter(({ started }) => started).map((source) => source.attempt);
  return sentences(
    attempt > latestAttempt
      ? `The run "${metadata.name}" has had ${counted(latestAttempt, 'attempt')}, so there is no attempt ${attempt}.`
      : `Attempt ${attempt} of "${metadata.name}" has no pod, so it has no log.`,
    numbers.length > 0 && `These attempts have a log: ${numbers.join(', ')}.`,
  );
}
