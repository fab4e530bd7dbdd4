// The tests' fake API server, playing the Job controller and a node whose agents never end. Its
// Jobs and claims are the ones that the controller makes.
import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { systemClock } from '../../src/cli/system-clock.js';
import { ApiError } from '../../src/controller/api-error.js';
import { ApiServer, stamp } from '../../test/fake-api/api-server.js';
import { HttpFront } from '../../test/fake-api/http.js';
import type { LogAt } from './live-logs.js';
import { podNameOf, podOf, podStatus, withJobDefaults, withManagedFields } from './live-objects.js';
import { renaming } from './specimen.js';

const STEP_MS = 1000;
/** How many changes a watch can look back over, at least. */
const HISTORY = 2000;

export class LiveStandIn extends ApiServer {
  readonly front = new HttpFront(this);

  constructor(logAt: LogAt) {
    super(systemClock);
    this.front.logOf = (pod) => {
      const [{ state }] = this.get('Pod', pod).status.containerStatuses;
      return logAt(Date.parse(state.running.startedAt));
    };
    this.listeners.add(() => {
      if (this.history.length > 2 * HISTORY) this.compact(HISTORY);
    });
  }

  get runs() {
    return this.list('AgentRun');
  }

  /** Adds copies of the first run, each with its Job, pod and claim, until there are this many. */
  copyUpTo(size: number) {
    const { runs } = this;
    if (runs.length >= size) return;
    const [run] = runs;
    const job = this.get('Job', run.status.recentAttempts[0].jobName);
    const pod = this.get('Pod', podNameOf(job));
    const claims = this.list('PersistentVolumeClaim').filter(
      ({ metadata }) => metadata.ownerReferences[0].uid === run.metadata.uid,
    );
    const original = JSON.stringify([run, job, pod, ...claims]);
    for (let index = runs.length; index < size; index++) {
      const copies = JSON.parse(renaming({ run, job, pod }, index)(original));
      for (const object of copies) this.put(object);
    }
  }

  create(kind: string, body, options?) {
    const checked = super.create(kind, body, { ...options, dryRun: true });
    if (options?.dryRun) return checked;
    const object = { ...checked, metadata: { ...checked.metadata, uid: randomUUID() } };
    if (kind !== 'Job') return this.put(withManagedFields(object));
    const job = this.put(withManagedFields(withJobDefaults(object)));
    void this.#runJob(job);
    return job;
  }

  replaceStatus(kind: string, body) {
    const stored = this.get(kind, body.metadata.name);
    if (stored.metadata.resourceVersion !== body.metadata.resourceVersion) {
      throw new ApiError({ code: 409 });
    }
    return this.put(withManagedFields({ ...stored, status: body.status }));
  }

  /** The pod's containers start one after another, and its last one keeps running. */
  async #runJob(job) {
    const report = (object, status) => this.put(withManagedFields({ ...object, status }));
    const reportJob = (ready: number) =>
      report(job, { startTime: job.metadata.creationTimestamp, active: 1, ready });
    await sleep(STEP_MS);
    const pod = this.create('Pod', podOf(job));
    reportJob(0);
    const { initContainers = [], containers } = pod.spec;
    for (let started = 0; started <= initContainers.length + containers.length; started++) {
      await sleep(STEP_MS);
      report(pod, podStatus(pod, started, stamp(Date.now())));
    }
    reportJob(1);
  }
}
