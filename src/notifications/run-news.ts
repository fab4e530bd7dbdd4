/**
 * What one receiver is told of runs, and when. A run is told as it finishes, and a batch once it
 * has come to rest. Each outcome is noted when it happens, because a TTL may delete a run long
 * before its batch ends. It has no timers and makes no calls.
 */
import { isFinished, isSettled, type Run } from '../api/agent-run.js';
import { BATCH_LABEL, PARTIAL_BATCH_LABEL } from '../api/names.js';
import { formatInstant, MINUTE, SECOND, type Instant } from '../api/time.js';
import { finishOf, isAtRest, mayRest, untoldAmong } from './batch-rest.js';
import { labelOf } from './labels.js';
import {
  eventOf,
  MAX_LISTED,
  outcomeOf,
  runNotice,
  totalCost,
  type News,
  type RunOutcome,
} from './notice.js';
import { covers, type Receiver } from './receiver.js';

/** A batch's first run can finish before its second is created. */
const QUIET = 10 * SECOND;
/** The mark of a submission that is under way stays for good if the submission was given up. */
const QUIET_IF_PARTIAL = 10 * MINUTE;
/** Past this many untold outcomes in all, a batch is told as it stands. */
export const MAX_UNTOLD = 20_000;

interface Batch {
  namespace: string;
  name: string;
  /** By the run's UID. */
  untold: Map<string, RunOutcome>;
  /** The UID of the run that has the mark of a partial batch. */
  marked?: string;
  /** When it may have ended. Absent while it is known to have a run left. */
  quietSince?: Instant;
}

const failedFirst = (a: RunOutcome, b: RunOutcome) =>
  a.phase.localeCompare(b.phase) || a.name.localeCompare(b.name);

export class RunNews {
  readonly #receiver: Receiver;
  readonly #runs: () => Iterable<Run>;
  readonly #start: string;
  readonly #batches = new Map<string, Batch>();
  #untold = 0;

  /** What finished before `start` was an earlier leader's to tell, unless its batch is still busy. */
  constructor(receiver: Receiver, runs: () => Iterable<Run>, start: Instant) {
    this.#receiver = receiver;
    this.#runs = runs;
    this.#start = formatInstant(start);
    const batches = new Map<string, Run[]>();
    for (const run of runs()) {
      const key = this.#keyOf(run);
      if (!key) continue;
      const members = batches.get(key) ?? [];
      members.push(run);
      batches.set(key, members);
    }
    for (const [key, members] of batches) {
      for (const run of untoldAmong(members)) this.#note(key, run);
    }
  }

  see(before: Run | undefined, after: Run | undefined, now: Instant): News[] {
    const key = after && this.#keyOf(after);
    if (before && this.#keyOf(before) !== key) this.#leave(before, now);
    if (!after || !covers(this.#receiver, after)) return [];
    const hasFinished = before !== undefined && this.#hasJustFinished(before, after);
    if (key) return this.#follow(key, after, hasFinished, now);
    if (!hasFinished) return [];
    return [runNotice(after)].filter(({ event }) => this.#receiver.events.includes(event));
  }

  /** The batches that have come to rest. */
  due(now: Instant): News[] {
    const unsettled = new Map<string, Run[]>();
    for (const [key, batch] of this.#batches) {
      if (now < (batch.quietSince ?? Infinity) + (batch.marked ? QUIET_IF_PARTIAL : QUIET))
        continue;
      batch.quietSince = undefined;
      unsettled.set(key, []);
    }
    if (unsettled.size === 0) return [];
    for (const run of this.#runs()) {
      if (!isSettled(run)) unsettled.get(this.#keyOf(run) ?? '')?.push(run);
    }
    return [...unsettled].flatMap(([key, left]) =>
      isAtRest(left) ? this.#close(key, left.length) : [],
    );
  }

  #keyOf(run: Run): string | undefined {
    const name = labelOf(run, BATCH_LABEL);
    return name && covers(this.#receiver, run) ? `${run.metadata.namespace}/${name}` : undefined;
  }

  /** A run finishes anew after each revival and each follow-up. */
  #hasJustFinished(before: Run, after: Run): boolean {
    const time = finishOf(after);
    return isFinished(after.status) && time >= this.#start && time !== before.status.finishTime;
  }

  #follow(key: string, run: Run, hasFinished: boolean, now: Instant): News[] {
    const isNoted = this.#batches.get(key)?.untold.has(run.metadata.uid);
    if (hasFinished || (isNoted && isFinished(run.status))) this.#note(key, run);
    const batch = this.#batches.get(key);
    if (batch && mayRest(run)) batch.quietSince = now;
    return this.#untold > MAX_UNTOLD ? this.#close(key) : [];
  }

  /** The run was deleted or relabelled, so its batch no longer waits for it or for its mark. */
  #leave(run: Run, now: Instant): void {
    const batch = this.#batches.get(this.#keyOf(run) ?? '');
    if (!batch) return;
    batch.quietSince = now;
    if (batch.marked === run.metadata.uid) batch.marked = undefined;
  }

  #note(key: string, run: Run): void {
    const { namespace, uid } = run.metadata;
    const name = labelOf(run, BATCH_LABEL) ?? '';
    const batch: Batch = this.#batches.get(key) ?? { namespace, name, untold: new Map() };
    this.#batches.set(key, batch);
    if (!batch.untold.has(uid)) this.#untold++;
    batch.untold.set(uid, outcomeOf(run));
    if (labelOf(run, PARTIAL_BATCH_LABEL) !== undefined) batch.marked = uid;
    else if (batch.marked === uid) batch.marked = undefined;
  }

  #close(key: string, unfinished = 0): News[] {
    const batch = this.#batches.get(key);
    if (!batch) return [];
    const { namespace, name, untold, marked } = batch;
    this.#batches.delete(key);
    this.#untold -= untold.size;

    const all = [...untold.values()];
    const wanted = all.filter((run) => this.#receiver.events.includes(eventOf(run)));
    if (wanted.length === 0) return [];
    const runs = wanted.sort(failedFirst).slice(0, MAX_LISTED);
    const failed = all.filter(({ phase }) => phase === 'Failed').length;
    const counts = {
      succeeded: all.length - failed,
      failed,
      ...(unfinished > 0 && { unfinished }),
    };
    return [
      {
        event: 'BatchFinished',
        namespace,
        batch: { name, ...counts, cost: totalCost(all), submittedInPart: marked !== undefined },
        runs,
        omitted: wanted.length - runs.length,
      },
    ];
  }
}
