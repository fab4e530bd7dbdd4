// Stands in for Kubernetes: versioned runs, gates and profiles, and Jobs whose pods call a provider.
import { profileSchema, type Profile } from '../../../src/api/agent-profile.js';
import { liveAttempt, runSchema, type Run } from '../../../src/api/agent-run.js';
import { UID_ANNOTATION } from '../../../src/api/names.js';
import { gateSchema, type Gate } from '../../../src/api/provider-gate.js';
import { formatInstant, SECOND } from '../../../src/api/time.js';
import type { Job } from '../../../src/reconcilers/workload/job.js';
import type { Pod } from '../../../src/reconcilers/workload/pod.js';
import { logOf, preparationLog } from './agent-log.js';
import {
  isFirstStart,
  outcomeOf,
  USUAL_STARTS,
  type Agent,
  type PodRecord,
  type Provider,
} from './provider.js';
import type { Timeline } from './timeline.js';

export const NAMESPACE = 'agents';

export type Kind = 'runs' | 'gates';

export interface Change {
  kind: Kind;
  name: string;
  version: string;
  /** Absent if it was deleted. */
  object?: Run | Gate;
}

export interface Workload {
  job: Job;
  pod: Pod;
  /** What its agent has printed so far, with the kubelet's timestamps. */
  log: () => string;
}

type NewPod = Omit<PodRecord, keyof ReturnType<typeof outcomeOf>>;

const toSecond = (instant: number) => instant - (instant % SECOND);

export const runName = (index: number) => `run-${String(index).padStart(5, '0')}`;

/** The product tells credentials apart by the Secrets that a template names. */
export const templateFor = (secret = 'api-key') => ({
  spec: {
    containers: [{ name: 'agent', image: 'agent', envFrom: [{ secretRef: { name: secret } }] }],
  },
});

/** What a run or a profile says in order to get this kind of agent. */
export const podFor = (agent: Agent, secret = 'api-key') =>
  agent === 'runner'
    ? { agent: { name: 'claude-code', secretName: secret } }
    : { template: templateFor(secret) };

export class Cluster {
  readonly runs = new Map<string, Run>();
  readonly gates = new Map<string, Gate>();
  /** They are created before any controller starts, and never change. */
  readonly profiles = new Map<string, Profile>();
  /** Every pod whose agent started. */
  readonly pods: PodRecord[] = [];
  readonly watchers = new Set<(change: Change) => void>();
  /** They hear the kind and name of the owner of a Job or pod that changed. */
  readonly workloadWatchers = new Set<(kind: Kind, name: string) => void>();
  version = 0;
  /** By the UID of their owner. */
  readonly #workloads = new Map<string, Workload[]>();
  /** How many agents each provider is serving. */
  readonly #working = new Map<string | undefined, number>();

  constructor(
    readonly timeline: Timeline,
    public provider: Provider,
    /** It goes into every UID, and so decides jitter and the choice of canary. */
    readonly seed = 0,
    readonly starts = USUAL_STARTS,
  ) {}

  createRun(index: number, fields: object = {}) {
    const hasPod = 'profileName' in fields || 'agent' in fields;
    const spec = { prompt: 'Fix the flaky test', ...(!hasPod && podFor('silent')), ...fields };
    const metadata = this.#metadata(runName(index));
    const annotations = { [UID_ANNOTATION]: metadata.uid };
    this.write('runs', runSchema.parse({ metadata: { ...metadata, annotations }, spec }));
  }

  createGate(spec = {}, name = 'default') {
    this.write('gates', gateSchema.parse({ metadata: this.#metadata(name), spec }));
  }

  /** A provider shares its name with its gate, its profile and its Secret. */
  createProvider(name: string, agent: Agent, gateSpec = {}) {
    this.createGate(gateSpec, name);
    const metadata = { ...this.#metadata(name), resourceVersion: String(++this.version) };
    const spec = { ...podFor(agent, name), gateName: name };
    this.profiles.set(name, profileSchema.parse({ metadata, spec }));
  }

  edit(kind: Kind, name: string, change: object) {
    const { metadata, spec, status } = this[kind].get(name)!;
    const edited = { ...metadata, generation: metadata.generation + 1 };
    this.write(kind, { metadata: edited, spec: { ...spec, ...change }, status } as Run | Gate);
  }

  annotate(kind: Kind, name: string, more: Record<string, string>) {
    const object = this[kind].get(name)!;
    const annotations = { ...object.metadata.annotations, ...more };
    this.write(kind, { ...object, metadata: { ...object.metadata, annotations } });
  }

  delete(kind: Kind, name: string) {
    for (const { job } of this.workloadsOf(this[kind].get(name)!)) this.deleteJob(job);
    this[kind].delete(name);
    const change = { kind, name, version: String(++this.version) };
    for (const watcher of this.watchers) watcher(change);
  }

  isLatest(kind: Kind, { metadata }: Run | Gate) {
    return this[kind].get(metadata.name)?.metadata.resourceVersion === metadata.resourceVersion;
  }

  write<T extends Run | Gate>(kind: Kind, next: T): T {
    const version = String(++this.version);
    const object = { ...next, metadata: { ...next.metadata, resourceVersion: version } };
    (this[kind] as Map<string, Run | Gate>).set(object.metadata.name, object);
    const change = { kind, name: object.metadata.name, version, object };
    for (const watcher of this.watchers) watcher(change);
    return object;
  }

  workloadsOf({ metadata }: Run | Gate): Workload[] {
    return this.#workloads.get(metadata.uid) ?? [];
  }

  createJob(kind: Kind, owner: Run | Gate, name: string, attempt: number) {
    const { uid: ownerUID, name: ownerName } = owner.metadata;
    if (this.workloadsOf(owner).some(({ job }) => job.metadata.name === name)) return;
    const metadata = {
      name,
      namespace: NAMESPACE,
      uid: `job-${++this.version}`,
      resourceVersion: '1',
    };
    const live = kind === 'runs' ? liveAttempt((owner as Run).status) : undefined;
    const probeOf = kind === 'gates' ? ownerName : undefined;
    const lineage = { metadata, attempt, probeOf, runName: probeOf ? undefined : ownerName };
    const workload: Workload = {
      job: { ...lineage, ownerUID, deleting: false },
      pod: {
        ...lineage,
        runUID: ownerUID,
        gateName: live?.gateName,
        jobUID: metadata.uid,
        agentContainer: 'agent',
        scheduled: true,
        idle: true,
        agentEnded: false,
        finished: false,
        hasSidecar: false,
        stopping: false,
        overLimit: false,
      },
      log: () => '',
    };
    this.#workloads.set(ownerUID, [...this.workloadsOf(owner), workload]);

    const changed = () => this.workloadWatchers.forEach((watcher) => watcher(kind, ownerName));
    const run = kind === 'runs' ? Number(ownerName.split('-')[1]) : undefined;
    const provider = probeOf ?? live?.profileName ?? live?.gateName;
    const record = { run, attempt, provider, trigger: live?.trigger, createdAt: this.timeline.now };
    const isFirst = isFirstStart(record);
    const startUp = isFirst ? this.starts.first : this.starts.resumed;
    // The runner spends half of a first start in setup, which is in the agent's container.
    if (live?.runner) {
      this.timeline.after(isFirst ? startUp / 2 : startUp, () => {
        this.#startContainer(workload, 'runner');
        changed();
      });
    }
    this.timeline.after(startUp, () => this.#start(workload, record, changed));
  }

  deleteJob({ metadata, ownerUID = '' }: Job) {
    const workloads = this.#workloads.get(ownerUID) ?? [];
    for (const { job } of workloads) job.deleting ||= job.metadata.uid === metadata.uid;
    this.#workloads.set(
      ownerUID,
      workloads.filter(({ job }) => !job.deleting),
    );
  }

  #startContainer(workload: Workload, agent: Agent) {
    const { now } = this.timeline;
    const log = preparationLog(agent, now);
    workload.log = () => log;
    workload.pod = {
      ...workload.pod,
      idle: false,
      stuck: undefined,
      agentStartTime: toSecond(now),
    };
  }

  #start(workload: Workload, record: NewPod, changed: () => void) {
    const { timeline } = this;
    if (workload.job.deleting) return;
    const start = timeline.now;
    const working = () => this.#working.get(record.provider) ?? 0;
    const behaviour = this.provider({ ...record, now: start, working: working() });
    if (behaviour.pending) {
      workload.pod = { ...workload.pod, stuck: 'Its image cannot be pulled.' };
      changed();
      timeline.after(behaviour.pending, () => this.#start(workload, record, changed));
      return;
    }
    const outcome = outcomeOf(behaviour, start);
    this.pods.push({ ...record, ...outcome });
    if (workload.pod.idle) {
      this.#startContainer(workload, behaviour.agent ?? 'silent');
      changed();
    }
    const prepared = workload.log();
    workload.log = () => prepared + logOf(behaviour, start, timeline.now);

    if (outcome.served > 0) {
      this.#working.set(record.provider, working() + 1);
      timeline.after(outcome.served, () => this.#working.set(record.provider, working() - 1));
    }
    timeline.after(behaviour.lasts, () => {
      const exit = { code: outcome.refused ? 1 : 0, time: toSecond(timeline.now) };
      workload.pod = { ...workload.pod, finished: true, agentEnded: true, exit };
      workload.job.result = outcome.refused ? 'Failed' : 'Complete';
      changed();
    });
  }

  #metadata(name: string) {
    return {
      name,
      namespace: NAMESPACE,
      uid: `${this.seed}-${name}-${this.version}`,
      resourceVersion: '0',
      generation: 1,
      creationTimestamp: formatInstant(toSecond(this.timeline.now)),
    };
  }
}
