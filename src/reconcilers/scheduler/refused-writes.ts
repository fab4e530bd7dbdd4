// The runs whose admission, or whose start after it, keeps failing to be written. Each would be first
// in line again at every pass, so it is set aside for a while, and the others go past it. If this
// state is lost, the only cost is one more try.
import type { Run } from '../../api/agent-run.js';
import { AGENT_RUNS } from '../../api/names.js';
import { MINUTE, SECOND, type Instant } from '../../api/time.js';
import { ApiError } from '../../controller/api-error.js';
import { unusedAdmission } from '../../policy/admission.js';
import { refusedAdmissionMessage } from '../agent-run/decide/gate-messages.js';
import type { Caches } from '../caches.js';
import type { Context } from '../context.js';
import { recordEvent } from '../events.js';
import { clip, differs, writeStatus } from '../status.js';
import { isStale, refusalOf } from '../workload/refusal.js';

const FIRST_PAUSE = 10 * SECOND;
const LONGEST_PAUSE = 5 * MINUTE;

/** An error that may pass by itself is taken for a refusal once it has come this often in a row. */
const TIMES_TO_DOUBT = 3;

interface Failures {
  count: number;
  pausedUntil: Instant;
}

export class RefusedWrites {
  /** By the run's UID. */
  readonly #failures = new Map<string, Failures>();

  /** Those of the runs that are set aside now, each with the end of its pause. */
  setAside(runs: Run[], now: Instant): Map<Run, Instant> {
    const paused = new Map<Run, Instant>();
    for (const run of this.#failures.size > 0 ? runs : []) {
      const until = this.#failures.get(run.metadata.uid)?.pausedUntil ?? now;
      if (until > now) paused.set(run, until);
    }
    return paused;
  }

  /** Notes a failed write. Gives its cause if the run is set aside for it. */
  note({ metadata: { uid } }: Run, error: unknown, now: Instant): string | undefined {
    // With no answer from the API server, or one to an old version, nothing points at this run.
    if (!(error instanceof ApiError) || isStale(error)) return undefined;
    const count = (this.#failures.get(uid)?.count ?? 0) + 1;
    const cause =
      refusalOf(error)?.message ?? (count >= TIMES_TO_DOUBT ? error.message : undefined);
    const pause = cause === undefined ? 0 : Math.min(FIRST_PAUSE * 2 ** (count - 1), LONGEST_PAUSE);
    this.#failures.set(uid, { count, pausedUntil: now + pause });
    return cause;
  }

  forget({ metadata }: Run): void {
    this.#failures.delete(metadata.uid);
  }
}

/**
 * Records the cause, and gives back the place that the run holds. It never rejects. The run may refuse
 * this write too, so the cause also goes in an event and the log.
 */
export async function reportRefusedWrite(
  scope: Context & { caches: Caches },
  run: Run,
  cause: string,
): Promise<void> {
  const { client, caches, logger } = scope;
  const { metadata, status } = run;
  const admissionError = clip(cause);
  logger.warn({ run: metadata.name, cause }, 'A write that would start a run was refused');
  const message = clip(refusedAdmissionMessage(cause));
  await recordEvent(scope, AGENT_RUNS, run, {
    type: 'Warning',
    reason: 'AdmissionRefused',
    message,
  });
  const admission = unusedAdmission(run) ? undefined : status.admission;
  const next = { ...status, admission, admissionError };
  if (!differs(status, next)) return;
  try {
    caches.runs.absorb(await writeStatus(client, AGENT_RUNS, run, next));
  } catch (error) {
    logger.debug({ run: metadata.name, err: error }, 'Could not record that in its status');
  }
}
