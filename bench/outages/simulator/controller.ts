// One controller process. Its decisions, its diagnosis and its watches are the product's own. Only
// the I/O around them is simulated, with late watches and writes that conflict.
import { liveAttempt, type Run } from '../../../src/api/agent-run.js';
import type { Gate } from '../../../src/api/provider-gate.js';
import { decide as decideRun } from '../../../src/reconcilers/agent-run/decide/decide.js';
import { logRequest } from '../../../src/reconcilers/agent-run/decide/log-request.js';
import { observeGates } from '../../../src/reconcilers/agent-run/observe/observe.js';
import { watchRuns } from '../../../src/reconcilers/agent-run/watches.js';
import {
  BY_NAMESPACE,
  choicesIn,
  RUN_INDEXES,
  type Caches,
} from '../../../src/reconcilers/caches.js';
import { probeLogRequest } from '../../../src/reconcilers/provider-gate/probe-pod.js';
import { decide as decideNamespace } from '../../../src/reconcilers/scheduler/decide.js';
import { fenced } from '../../../src/reconcilers/scheduler/fence.js';
import { observe } from '../../../src/reconcilers/scheduler/observe.js';
import { Pacer } from '../../../src/reconcilers/scheduler/pacer.js';
import { watchNamespaces } from '../../../src/reconcilers/scheduler/watches.js';
import { readTail, type LogRequest } from '../../../src/reconcilers/workload/log.js';
import { NAMESPACE, type Change, type Cluster, type Kind, type Workload } from './cluster.js';
import { View } from './view.js';

const keyOf = (name: string) => `${NAMESPACE}/${name}`;

const partsOf = (workloads: Workload[]) => ({
  jobs: workloads.map(({ job }) => job),
  pods: workloads.map(({ pod }) => pod),
});

const read = (request: LogRequest | undefined, workloads: Workload[]) =>
  request && readTail(workloads.find(({ pod }) => pod === request.pod)!.log(), request, []);

const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null;

/** Equal as JSON. A round trip through JSON would be most of the benchmark's time. */
function isSame(one: unknown, other: unknown): boolean {
  if (one === other) return true;
  if (!isObject(one) || !isObject(other)) return false;
  for (const key in one) if (!isSame(one[key], other[key])) return false;
  for (const key in other) if (other[key] !== undefined && one[key] === undefined) return false;
  return true;
}

export class SimulatedController {
  readonly #cluster: Cluster;
  readonly #views: { runs: View<Run>; gates: View<Gate> };
  readonly #caches: Caches;
  readonly #pacer = new Pacer();
  readonly #queued = new Set<string>();
  readonly #alarms = new Map<string, number | undefined>();
  #deletedRuns: Run[] = [];
  #stopped = false;

  /** `lag` gives how late each event of a watch is. Events still arrive in order. */
  constructor(cluster: Cluster, lag: (kind: Kind) => number = () => 10) {
    this.#cluster = cluster;
    const version = String(cluster.version);
    this.#views = {
      runs: new View(cluster.runs.values(), version, RUN_INDEXES),
      gates: new View(cluster.gates.values(), version, BY_NAMESPACE),
    };
    // Jobs and pods are read from the cluster itself.
    const none = new View();
    const workloads = { jobs: none, pods: none, profiles: none };
    const profiles = new View(cluster.profiles.values(), version);
    this.#caches = { ...this.#views, ...workloads, profiles } as unknown as Caches;
    watchRuns(this.#caches, (key) => this.#enqueue('runs', key));
    watchNamespaces(
      this.#caches,
      () => this.#enqueue('gates', NAMESPACE),
      (run) => this.#deletedRuns.push(run),
    );

    const { timeline } = cluster;
    const arrivals = { runs: 0, gates: 0 };
    cluster.watchers.add(({ kind, name, version, object }: Change) => {
      if (this.#stopped) return;
      arrivals[kind] = Math.max(arrivals[kind], timeline.now + Math.round(lag(kind)));
      timeline.after(arrivals[kind] - timeline.now, () =>
        (this.#views[kind] as View<Run | Gate>).hear(keyOf(name), version, object),
      );
    });
    cluster.workloadWatchers.add((kind, name) =>
      this.#enqueue(kind, kind === 'runs' ? keyOf(name) : NAMESPACE),
    );
  }

  stop() {
    this.#stopped = true;
  }

  #enqueue(kind: Kind, key: string) {
    const { timeline } = this.#cluster;
    const id = kind + key;
    if (this.#stopped || this.#queued.has(id)) return;
    this.#queued.add(id);
    timeline.after(0, () => {
      this.#queued.delete(id);
      if (this.#stopped) return;
      const wakeAt = kind === 'runs' ? this.#reconcileRun(key) : this.#schedule();
      if (wakeAt === this.#alarms.get(id)) return;
      this.#alarms.set(id, wakeAt);
      if (wakeAt === undefined) return;
      timeline.after(wakeAt - timeline.now, () => {
        if (this.#alarms.get(id) !== wakeAt) return;
        this.#alarms.delete(id);
        this.#enqueue(kind, key);
      });
    });
  }

  /** Gives nothing on a conflict. The watch then brings the newer version. */
  #record<T extends Run | Gate>(kind: Kind, object: T, status: T['status']): T | undefined {
    if (!this.#cluster.isLatest(kind, object)) return undefined;
    const written = this.#cluster.write(kind, { ...object, status });
    (this.#views[kind] as View<Run | Gate>).absorb(written);
    return written;
  }

  #reconcileRun(key: string) {
    const cluster = this.#cluster;
    const { now } = cluster.timeline;
    const run = this.#views.runs.get(key);
    if (!run) return undefined;
    const workloads = cluster.workloadsOf(run);
    const choices = choicesIn(this.#caches, run);
    const seen = {
      run,
      choices,
      runner: { image: 'agentrun' },
      ...observeGates(this.#caches, run, choices),
      ...partsOf(workloads),
    };
    const log = read(logRequest(seen, now), workloads);
    const { status, actions, wakeAt } = decideRun({ ...seen, log }, now);

    const written = isSame(run.status, status) ? run : this.#record('runs', run, status);
    if (!written || !cluster.isLatest('runs', written)) return undefined;
    for (const action of actions) {
      if (action.kind === 'DeleteJob') cluster.deleteJob(action.job);
      if (action.kind === 'StopPod') throw new Error('The simulator cannot stop a pod.');
      if (action.kind === 'CreateJob') {
        const { jobName, number } = liveAttempt(status)!;
        cluster.createJob('runs', written, jobName, number);
      }
      if (action.kind !== 'CheckJob') this.#enqueue('runs', key);
    }
    return wakeAt;
  }

  #schedule() {
    const cluster = this.#cluster;
    const { now } = cluster.timeline;
    const gates = [...this.#views.gates.values()];
    const delay = this.#pacer.delayFor(NAMESPACE, gates, this.#caches.runs, now);
    if (delay > 0) return now + delay;

    const gatesSeen = gates.map((gate) => {
      const workloads = cluster.workloadsOf(gate);
      const seen = { gate, ...partsOf(workloads) };
      return { ...seen, log: read(probeLogRequest(seen, now), workloads) };
    });
    const seen = observe(this.#caches, NAMESPACE, gatesSeen, this.#deletedRuns);
    const decision = decideNamespace(seen, now);

    const relied = new Set(decision.runs.flatMap(({ gateNames }) => gateNames));
    const stored = new Map<string, Gate>();
    for (const { gate, status, actions } of decision.gates) {
      const { name } = gate.metadata;
      const isKept = !relied.has(name) && isSame(gate.status, status);
      const written = isKept ? gate : this.#record('gates', gate, fenced(gate, status, seen));
      if (!written) continue;
      stored.set(name, written);
      for (const action of actions) {
        if (action.kind === 'DeleteJob') cluster.deleteJob(action.job);
        else cluster.createJob('gates', written, action.probe.jobName!, action.probe.number);
      }
    }
    for (const { run, status, gateNames } of decision.runs) {
      if (gateNames.every((name) => stored.has(name))) this.#record('runs', run, status);
    }
    if (stored.size === gates.length) this.#deletedRuns = [];
    const load = { runs: seen.runs.length, admits: decision.runs.length > 0 };
    this.#pacer.pause(NAMESPACE, [...stored.values()], load, now);
    return decision.wakeAt;
  }
}
