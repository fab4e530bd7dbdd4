// The watch caches that both reconcilers read.
import { profileSchema, type Profile } from '../api/agent-profile.js';
import { isFinished, liveAttempt, runSchema, type Run } from '../api/agent-run.js';
import { choicesOf, profileNamesOf, type Choices } from '../api/choice.js';
import {
  AGENT_PROFILES,
  AGENT_RUNS,
  DEFAULT_GATE,
  PROVIDER_GATES,
  RUN_LABEL,
} from '../api/names.js';
import { gateSchema, type Gate } from '../api/provider-gate.js';
import { WatchCache } from '../controller/cache.js';
import { keyOf, PODS, type KubeObject } from '../controller/resource.js';
import { keepingLabels } from '../notifications/labels.js';
import { isWaiting } from '../policy/admission.js';
import { wasServed } from '../policy/served.js';
import type { Context } from './context.js';
import { heldLaneKeys, laneKeys } from './delivery/decide/lane.js';
import { isReadable, parserOf, type Unreadable } from './unreadable.js';
import { JOBS, parseJob, type Job } from './workload/job.js';
import { parsePod, withHistory, type Pod } from './workload/pod.js';

export type Caches = {
  /** Indexed as `RUN_INDEXES` says. */
  runs: WatchCache<Run | Unreadable>;
  /** Indexed by `namespace`. */
  gates: WatchCache<Gate | Unreadable>;
  profiles: WatchCache<Profile | Unreadable>;
  /**
   * Indexed by the key of their `run`, or of the gate whose `probe` they are, and by their namespace
   * while they hold a `place`. So are pods.
   */
  jobs: WatchCache<Job>;
  pods: WatchCache<Pod>;
};

/** The key of what has this name in the object's namespace. */
export const keyBeside = ({ metadata }: KubeObject, name: string): string =>
  `${metadata.namespace}/${name}`;

export const runKeys = (object: Job | Pod): string[] =>
  object.runName ? [keyBeside(object, object.runName)] : [];

const probeKeys = (object: Job | Pod | undefined): string[] =>
  object?.probeOf ? [keyBeside(object, object.probeOf)] : [];

/** Whether it counts towards the limits of a gate or a group. An orphaned Job might do so for ever. */
export function holdsPlace(object: Job | Pod | undefined): boolean {
  if (!object || (object.gateName ?? object.group) === undefined) return false;
  return 'finished' in object ? !object.finished : !object.result && object.ownerUID !== undefined;
}

const placeKeys = (object: Job | Pod) => (holdsPlace(object) ? [object.metadata.namespace] : []);

export const dependencyKeys = (run: Run | Unreadable | undefined): string[] =>
  isReadable(run) && !isFinished(run.status)
    ? (run.spec.dependsOn ?? []).map((name) => keyBeside(run, name))
    : [];

const profileKeys = (run: Run | Unreadable): string[] =>
  isReadable(run) ? profileNamesOf(run).map((name) => keyBeside(run, name)) : [];

/** The run's choices, by the profiles as they are now. */
export const choicesIn = ({ profiles }: Pick<Caches, 'profiles'>, run: Run): Choices =>
  choicesOf(run, (name) => profiles.get(keyBeside(run, name)));

export const BY_NAMESPACE = { namespace: ({ metadata }: KubeObject) => [metadata.namespace] };

const ofReadable = (keysOf: (run: Run) => string[]) => (run: Run | Unreadable) =>
  isReadable(run) ? keysOf(run) : [];

const gateKeys = (run: Run) => [keyBeside(run, run.status.gateName ?? DEFAULT_GATE)];

function isUnanswered(run: Run): boolean {
  const live = liveAttempt(run.status);
  return live ? !wasServed(live) : isWaiting(run);
}

export const RUN_INDEXES = {
  ...BY_NAMESPACE,
  /** The gate that the run is behind, or would be if there were a default one. */
  gate: ofReadable(gateKeys),
  /** That gate, while the run has yet to be served or refused. */
  unanswered: ofReadable((run) => (isUnanswered(run) ? gateKeys(run) : [])),
  /** Its namespace, if it may move between gates. */
  fallbacks: ofReadable(({ metadata, spec }) => (spec.fallbacks ? [metadata.namespace] : [])),
  profile: profileKeys,
  dependsOn: dependencyKeys,
  /** The lane of its delivery, until that is done. */
  lane: ofReadable(laneKeys),
  /** That lane, while its delivery has met something that holds the others too. */
  heldLane: ofReadable(heldLaneKeys),
};

export function createCaches(context: Context): Caches {
  const indexes = { run: runKeys, probe: probeKeys, place: placeKeys };
  const labelled = { ...context, labelSelector: RUN_LABEL, indexes };
  const pods: WatchCache<Pod> = new WatchCache<Pod>({
    ...labelled,
    resource: PODS,
    parse: (raw) => {
      const pod = parsePod(raw);
      return withHistory(pod, pods.get(keyOf(pod)));
    },
  });
  return {
    runs: new WatchCache<Run | Unreadable>({
      ...context,
      resource: AGENT_RUNS,
      parse: keepingLabels(context.receivers, parserOf(runSchema)),
      indexes: RUN_INDEXES,
    }),
    gates: new WatchCache({
      ...context,
      resource: PROVIDER_GATES,
      parse: keepingLabels(context.receivers, parserOf(gateSchema)),
      indexes: BY_NAMESPACE,
    }),
    profiles: new WatchCache({
      ...context,
      resource: AGENT_PROFILES,
      parse: parserOf(profileSchema),
    }),
    jobs: new WatchCache<Job>({ ...labelled, resource: JOBS, parse: parseJob }),
    pods,
  };
}
