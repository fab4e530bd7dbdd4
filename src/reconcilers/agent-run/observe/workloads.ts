// The Jobs and pods that bear a run's name. The caches may lag, so wherever a decision would rest
// on something being absent, a live read confirms it.
import { liveAttempt, type Run } from '../../../api/agent-run.js';
import { RUN_LABEL } from '../../../api/names.js';
import { keyOf, PODS, type KubeObject } from '../../../controller/resource.js';
import { runKeys, type Caches } from '../../caches.js';
import type { Context } from '../../context.js';
import { jobNameOf, liveTry, type Try } from '../../delivery/decide/try.js';
import { isReadable } from '../../unreadable.js';
import { hadPod } from '../../workload/ending.js';
import { JOBS, mayMakePod, type Job } from '../../workload/job.js';
import type { Pod } from '../../workload/pod.js';
import { liveOf, type Snapshot } from '../decide/snapshot.js';

/** What has gone from the caches since a run was last reconciled. */
interface Departures {
  jobs: Job[];
  /** Only those whose agent had exited: that exit stands. */
  pods: Pod[];
  /**
   * A Job or pod was deleted while its work was under way, and may have left a pod that we have not
   * seen.
   */
  unfinished: boolean;
}

const NONE: Departures = { jobs: [], pods: [], unfinished: false };

/** Of two versions of one object, the later list's wins. */
const merged = <T extends KubeObject>(...lists: T[][]): T[] => [
  ...new Map(lists.flat().map((object) => [object.metadata.uid, object])).values(),
];

export class Workloads {
  readonly #client: Context['client'];
  readonly #caches: Caches;
  readonly #departures = new Map<string, Departures>();
  /** UIDs of the cached Jobs that we have deleted. */
  readonly #deleted = new Set<string>();

  constructor({ client }: Context, caches: Caches) {
    this.#client = client;
    this.#caches = caches;
    caches.jobs.onChange((job, after) => {
      if (!job || after) return;
      this.#deleted.delete(job.metadata.uid);
      this.#depart(runKeys(job), { ...NONE, jobs: [job], unfinished: !job.result });
    });
    caches.pods.onChange((pod, after) => {
      if (!pod?.exit || after) return;
      this.#depart(runKeys(pod), {
        ...NONE,
        pods: [{ ...pod, finished: true, deleting: true, gone: true, settleTime: undefined }],
      });
    });
    caches.runs.onChange((run, after) => {
      if (after || !isReadable(run) || !liveAttempt(run.status)) return;
      this.#depart([keyOf(run)], { ...NONE, unfinished: true });
    });
  }

  /** Runs `reconcile`. If it ends well, the departures from before it have been dealt with. */
  async accountFor<T>(key: string, reconcile: () => Promise<T>): Promise<T> {
    const departures = this.#departures.get(key);
    if (departures?.unfinished) await this.#livePods(key);
    const result = await reconcile();
    if (this.#departures.get(key) === departures) this.#departures.delete(key);
    return result;
  }

  async of(known: Omit<Snapshot, 'jobs' | 'pods'>): Promise<Snapshot> {
    const { run } = known;
    const key = keyOf(run);
    const departed = this.#departures.get(key) ?? NONE;
    const seen = {
      ...known,
      jobs: this.#caches.jobs
        .byIndex('run', key)
        .map((job) => (this.#deleted.has(job.metadata.uid) ? { ...job, deleting: true } : job)),
      pods: merged(departed.pods, this.#caches.pods.byIndex('run', key)),
      deletedJobs: departed.jobs,
    };
    const trying = liveTry(run, seen);
    return trying ? this.#confirmTry(seen, trying) : this.#confirmAttempt(seen);
  }

  async #confirmAttempt(seen: Snapshot): Promise<Snapshot> {
    const { run } = seen;
    const key = keyOf(run);
    const cached = liveOf(seen);
    if (!cached || cached.attempt.endTime) {
      // Clean-up deletes such a Job with its log, and an attempt with no pod stops waiting for one.
      const inDoubt = cached
        ? !cached.pod
        : seen.jobs.some((job) => !job.deleting && mayMakePod(job, seen.pods));
      return inDoubt ? { ...seen, pods: merged(seen.pods, await this.#livePods(key)) } : seen;
    }

    // The Job is read first: once it is finished or gone, it makes no more pods.
    if (!cached.job)
      seen.jobs = merged(seen.jobs, await this.#liveJob(run, cached.attempt.jobName));
    const { job, pod } = liveOf(seen) ?? cached;
    const inDoubt = pod
      ? cached.attempt.stop && pod.agentStartTime === undefined && !pod.stopping
      : !job || job.result !== undefined || cached.attempt.stop || hadPod(cached.attempt);
    if (inDoubt) seen.pods = merged(seen.pods, await this.#livePods(key));
    return seen;
  }

  async deleteJob(job: Job): Promise<void> {
    const { namespace, name, uid } = job.metadata;
    await this.#client.delete(JOBS, namespace, name, { uid });
    if (this.#caches.jobs.get(keyOf(job))?.metadata.uid === uid) this.#deleted.add(uid);
  }

  async #confirmTry(seen: Snapshot, { delivery, job, pod }: Try): Promise<Snapshot> {
    const { run } = seen;
    const jobs = job ? [] : await this.#liveJob(run, jobNameOf(run, delivery));
    const pods = pod ? [] : await this.#livePods(keyOf(run));
    return { ...seen, jobs: merged(seen.jobs, jobs), pods: merged(seen.pods, pods) };
  }

  #depart(keys: string[], more: Departures): void {
    for (const key of keys) {
      const { jobs, pods, unfinished } = this.#departures.get(key) ?? NONE;
      this.#departures.set(key, {
        jobs: [...jobs, ...more.jobs],
        pods: [...pods, ...more.pods],
        unfinished: unfinished || more.unfinished,
      });
    }
  }

  async #liveJob({ metadata }: Run, name: string): Promise<Job[]> {
    const raw = await this.#client.get(JOBS, metadata.namespace, name);
    return raw === undefined ? [] : [this.#caches.jobs.absorb(raw)];
  }

  async #livePods(key: string): Promise<Pod[]> {
    const [namespace, name = ''] = key.split('/');
    const listed = await this.#client.list(PODS, {
      namespace,
      labelSelector: `${RUN_LABEL}=${name}`,
    });
    return listed.map((raw) => this.#caches.pods.absorb(raw));
  }
}
