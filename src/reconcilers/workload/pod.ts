// What we keep of a pod. Only `copiedLog` is text that the pod wrote.
import type { V1ContainerStateTerminated, V1Pod } from '@kubernetes/client-node';
import type { Diagnosis } from '../../api/diagnosis.js';
import {
  AGENT_CONTAINER_ANNOTATION,
  ATTEMPT_LABEL,
  DELIVERY_LABEL,
  GATE_LABEL,
  GROUP_LABEL,
  PROBE_LABEL,
  RUN_LABEL,
  UID_ANNOTATION,
} from '../../api/names.js';
import { earliest, MINUTE, parseInstant, SECOND, type Instant } from '../../api/time.js';
import type { KubeObject } from '../../controller/resource.js';
import { readHint } from '../../diagnosis/index.js';
import { awaitsVolume, containerStatuses, whyStuck } from './stuck.js';
import { identity, type Json, type Wire } from './wire.js';

/** The activeDeadlineSeconds that stops a pod and keeps its log. It is the least allowed. */
export const STOP_DEADLINE_SECONDS = 1;

/** Text from the pod. Nothing that prints, serialises or compares an object can see it. */
class Concealed {
  readonly #text: string;

  constructor(text: string) {
    this.#text = text;
  }

  reveal(): string {
    return this.#text;
  }
}

export interface Exit {
  code: number;
  /** By the node's clock, cut to the second. */
  time: Instant;
  cause?: 'OOMKilled' | 'StartError';
  hint?: Diagnosis;
  /** The end of the log, if the user asked Kubernetes to copy it to the termination message. */
  copiedLog?: Concealed;
}

export interface Pod extends KubeObject {
  runName?: string;
  /** The gate whose probe it is. */
  probeOf?: string;
  /** The UID of the run that it was made for. */
  runUID?: string;
  attempt: number;
  /** The number of its try, if it is a delivery's. It then has no attempt. */
  delivery?: number;
  /** The gate that admitted its attempt. */
  gateName?: string;
  /** The concurrency group that its run was in when the attempt began. */
  group?: string;
  jobUID?: string;
  agentContainer: string;
  timeZone?: string;
  /** In a terminal phase, so that none of its containers runs. */
  finished: boolean;
  /** It has a plain container beside the agent, which would outlive it. */
  hasSidecar: boolean;
  /** It has been told to stop, by deletion or by our deadline. */
  stopping: boolean;
  deleting?: boolean;
  /** Its object has been removed, and its log with it. */
  gone?: boolean;
  /** It has a node, so its agent may start at any moment. */
  scheduled?: boolean;
  /** None of its containers has started, so its volumes may not be mounted yet. */
  idle: boolean;
  agentStartTime?: Instant;
  /** With no `exit`, its node lost it. */
  agentEnded: boolean;
  exit?: Exit;
  /** Its agent has exited, and until this instant the kubelet may yet say that it caused that. */
  settleTime?: Instant;
  /** The kubelet's reason for refusing to run it, such as OutOfcpu. */
  rejection?: string;
  initFailure?: { containerName: string; exitCode: number; cause?: Exit['cause'] };
  /** When its deletion or eviction began. */
  disruptionTime?: Instant;
  /** When its deadline fell, if the kubelet stopped it for that. */
  deadlineTime?: Instant;
  /** It was evicted for passing a limit of its own. */
  overLimit: boolean;
  /** Why its agent cannot start, as a sentence. */
  stuck?: string;
  /** It is stuck only on a claim that may still be getting its volume, until this instant. */
  bindingEndTime?: Instant;
}

type RawPod = Wire<V1Pod>;

export function parsePod(raw: unknown): Pod {
  // The API server has checked it.
  const pod = raw as RawPod;
  const { spec, status } = pod;
  const agent = agentOf(pod);
  const finished = status?.phase === 'Succeeded' || status?.phase === 'Failed';
  const deleting = pod.metadata.deletionTimestamp !== undefined;
  return {
    metadata: identity(pod),
    ...lineage(pod),
    ...agent,
    finished,
    hasSidecar: (spec?.containers.length ?? 0) > 1,
    stopping: deleting || spec?.activeDeadlineSeconds === STOP_DEADLINE_SECONDS,
    deleting,
    scheduled: Boolean(spec?.nodeName),
    idle: containerStatuses(status).every(({ state }) => state?.waiting),
    settleTime: finished ? undefined : settleTime(pod, agent),
    rejection: rejection(pod),
    initFailure: initFailure(pod),
    disruptionTime: evictionStart(pod) ?? deletionStart(pod, agent.exit !== undefined),
    deadlineTime: deadlineTime(pod),
    overLimit: isOverLimit(pod),
    stuck: status?.phase === 'Pending' ? whyStuck(spec, status, pod.metadata.namespace) : undefined,
    bindingEndTime: bindingEndTime(pod),
  };
}

/** A cloud takes some seconds to make a volume, and every new workspace waits for one. */
const bindingEndTime = ({ metadata, status }: RawPod): Instant | undefined =>
  awaitsVolume(status) ? (parseInstant(metadata.creationTimestamp) ?? 0) + MINUTE : undefined;

function lineage({ metadata: { labels, annotations, ownerReferences } }: RawPod) {
  return {
    runName: labels?.[RUN_LABEL],
    probeOf: labels?.[PROBE_LABEL],
    runUID: annotations?.[UID_ANNOTATION],
    attempt: Number(labels?.[ATTEMPT_LABEL]),
    delivery: Number(labels?.[DELIVERY_LABEL]) || undefined,
    gateName: labels?.[GATE_LABEL],
    group: labels?.[GROUP_LABEL],
    // An orphaned pod loses its owner and keeps the label.
    jobUID: labels?.['batch.kubernetes.io/controller-uid'] ?? ownerReferences?.[0]?.uid,
  };
}

function agentOf({ metadata, spec, status }: RawPod) {
  const agentContainer = metadata.annotations?.[AGENT_CONTAINER_ANNOTATION] ?? '';
  const isAgent = ({ name }: { name: string }) => name === agentContainer;
  const { env, terminationMessagePolicy } = spec?.containers.find(isAgent) ?? {};
  const { running, terminated } = status?.containerStatuses?.find(isAgent)?.state ?? {};
  return {
    agentContainer,
    timeZone: env?.findLast(({ name }) => name === 'TZ')?.value,
    agentStartTime: startOf(running ?? terminated),
    agentEnded: terminated !== undefined,
    exit: terminated && exitOf(terminated, terminationMessagePolicy),
  };
}

/** A container that could not be started gives the epoch, or null. */
function startOf(state: { startedAt?: string | null } | undefined): Instant | undefined {
  const start = Date.parse(state?.startedAt ?? '');
  return start > 0 ? start : undefined;
}

function exitOf(state: Json<V1ContainerStateTerminated>, messagePolicy?: string): Exit | undefined {
  const { exitCode, reason, finishedAt, message } = state;
  // The kubelet makes these up for a container that it has lost.
  if (!finishedAt || reason === 'ContainerStatusUnknown' || reason === 'Unknown') return undefined;
  const time = parseInstant(finishedAt);
  // The kernel may kill a child for memory while the agent goes on to succeed.
  const killed = reason === 'OOMKilled' && exitCode !== 0;
  const cause = killed || reason === 'StartError' ? reason : undefined;
  const copiedLog =
    message && messagePolicy === 'FallbackToLogsOnError' ? new Concealed(message) : undefined;
  return { code: exitCode, time, cause, hint: readHint(message, time), copiedLog };
}

/** The exit codes of a process that SIGKILL or SIGTERM ended. */
export const SIGNAL_EXITS = [137, 143];

/** Time for the kubelet to report, once the grace period of the pod's last container is over. */
const SETTLE_MARGIN = 30 * SECOND;

/**
 * The kubelet reports an eviction or a shutdown only with the pod's terminal phase, which comes after
 * the containers' exits. A plain sidecar that still runs puts that phase off for ever, so beside one
 * we wait only if a signal ended the agent.
 */
function settleTime(
  { spec, status }: RawPod,
  { agentContainer, exit }: Pick<Pod, 'agentContainer' | 'exit'>,
): Instant | undefined {
  if (!exit) return undefined;
  const hasEnded = (name: string) =>
    status?.containerStatuses?.some((one) => one.name === name && one.state?.terminated);
  const sidecarRuns = spec?.containers.some(
    ({ name }) => name !== agentContainer && !hasEnded(name),
  );
  if (sidecarRuns && !SIGNAL_EXITS.includes(exit.code)) return undefined;
  return exit.time + (spec?.terminationGracePeriodSeconds ?? 0) * SECOND + SETTLE_MARGIN;
}

/** A rejection may have any reason, even Evicted, so only its message tells it from an eviction. */
const rejection = ({ status }: RawPod): string | undefined =>
  status?.message?.startsWith('Pod was rejected') ? status.reason : undefined;

function initFailure({ spec, status }: RawPod): Pod['initFailure'] {
  for (const { name, state } of status?.initContainerStatuses ?? []) {
    const isSidecar = spec?.initContainers?.some((one) => one.name === name && one.restartPolicy);
    const exit = state?.terminated && exitOf(state.terminated);
    if (exit?.code && !isSidecar)
      return { containerName: name, exitCode: exit.code, cause: exit.cause };
  }
  return undefined;
}

function deletionStart({ metadata, status }: RawPod, exited: boolean): Instant | undefined {
  const end = parseInstant(metadata.deletionTimestamp);
  if (end === undefined) return undefined;
  const grace = metadata.deletionGracePeriodSeconds ?? 0;
  const target = status?.conditions?.find(
    (one) => one.type === 'DisruptionTarget' && one.status === 'True',
  );
  return earliest(
    parseInstant(target?.lastTransitionTime),
    // A pod that had already ended gets no grace, so an exit in that same second came first.
    grace === 0 && exited ? end + SECOND : end - grace * SECOND,
  );
}

/** The kubelet's own delete moves a pod's mark to after the exit, so the first that we saw stands. */
export function withHistory(pod: Pod, before: Pod | undefined): Pod {
  if (before?.disruptionTime === undefined || before.metadata.uid !== pod.metadata.uid) return pod;
  return { ...pod, disruptionTime: earliest(before.disruptionTime, pod.disruptionTime) };
}

const KUBELET_DISRUPTIONS = ['Evicted', 'Preempting', 'Terminated', 'NodeShutdown'];

function evictionStart({ metadata, spec, status }: RawPod): Instant | undefined {
  const condition = status?.conditions?.find(({ reason }) => reason === 'TerminationByKubelet');
  const marked = parseInstant(condition?.lastTransitionTime);
  // The kubelet may mark the pod only after it has stopped the containers.
  if (marked !== undefined)
    return marked - ((spec?.terminationGracePeriodSeconds ?? 0) + 2) * SECOND;
  const disrupted = KUBELET_DISRUPTIONS.includes(status?.reason ?? '');
  return disrupted ? parseInstant(metadata.creationTimestamp) : undefined;
}

function deadlineTime({ spec, status }: RawPod): Instant | undefined {
  if (status?.reason !== 'DeadlineExceeded') return undefined;
  return (parseInstant(status.startTime) ?? 0) + (spec?.activeDeadlineSeconds ?? 0) * SECOND;
}

/** Only the message tells a pod's own storage limits from pressure on its node. */
const isOverLimit = ({ status }: RawPod): boolean =>
  status?.reason === 'Evicted' &&
  /exceed(s|ed) (the total|the|its local ephemeral storage) limit/.test(status.message ?? '');
