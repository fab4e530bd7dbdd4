// Appends one follow-up to a run, exactly once. The patch holds only for the version that was read,
// so it never replaces someone else's. It also leaves a mark on the run, which tells after a lost
// answer whether it arrived, even if another person has sent the same words.
import { randomUUID } from 'node:crypto';
import { agentRunSchema, isSettled, type Run } from '../../api/agent-run.js';
import { MAX_FOLLOW_UP_BYTES, MAX_FOLLOW_UPS } from '../../api/follow-ups.js';
import { turnAnnotation } from '../../api/names.js';
import { turnsAsked } from '../../api/turns.js';
import { ApiError, hasCode } from '../../controller/api-error.js';
import { retryDelay } from '../../controller/backoff.js';
import { sleep } from '../../controller/clock.js';
import { describeFault } from '../cluster/faults.js';
import { findRun, patchRun, type Read } from '../cluster/objects.js';
import { persistently } from '../cluster/persistence.js';
import { suggestion, type Session } from '../cluster/session.js';

/** Each conflict means that another write got through, and a run takes only so many follow-ups. */
const TRIES = 2 * MAX_FOLLOW_UPS;
const BACKOFF = { firstMs: 20, maxMs: 500 };

export type Addition = { run: Read<Run>; turn: number } | { refusal: string };

const DELETED = 'It has been deleted.';

const followUpsOf = ({ raw }: Read<Run>) => agentRunSchema.parse(raw).spec.followUps ?? [];

function whyRefused(run: Read<Run>, prompt: string, mayUncancel: boolean): string | undefined {
  const { metadata, spec, status } = run;
  if (metadata.deletionTimestamp) return DELETED;
  if (status.workspaceFreedTime) {
    return 'Its workspace has been deleted, so it cannot go on from its earlier work. Submit a new run.';
  }
  if (spec.cancel && !mayUncancel) return 'It was cancelled. To continue it anyway, name it.';
  if (spec.cancel && !isSettled(run)) {
    return 'It is being cancelled. Continue it once it has finished.';
  }
  const prompts = [...followUpsOf(run).map((one) => one.prompt), prompt];
  if (prompts.length > MAX_FOLLOW_UPS) {
    return `It has ${MAX_FOLLOW_UPS} follow-ups, which is the most that a run may have. Submit a new run.`;
  }
  return Buffer.byteLength(prompts.join('')) > MAX_FOLLOW_UP_BYTES
    ? `Its follow-ups would take more than ${MAX_FOLLOW_UP_BYTES / 1024} KiB together. Shorten the prompt, or submit a new run.`
    : undefined;
}

function mayHaveArrived(session: Session, { metadata }: Run, error: unknown): Error {
  const status = suggestion(session, metadata.namespace, 'status', metadata.name);
  const fault = describeFault(error, session.server);
  return new Error(
    `${fault} The follow-up may have reached "${metadata.name}", so run ${status} before you send it again.`,
    { cause: error },
  );
}

/** Gives the run as it is afterwards, with or without the follow-up, or nothing if it has gone. */
async function tryToAdd(session: Session, run: Read<Run>, prompt: string, mark: string) {
  const { name, uid, resourceVersion } = run.metadata;
  try {
    return await patchRun(session, run, {
      metadata: { resourceVersion, annotations: { [turnAnnotation(turnsAsked(run) + 1)]: mark } },
      spec: { followUps: [...followUpsOf(run), { prompt }], cancel: false },
    });
  } catch (error) {
    const isRefusal = error instanceof ApiError && error.code < 500;
    if (!hasCode(error, 409)) throw isRefusal ? error : mayHaveArrived(session, run, error);
  }
  const latest = await persistently(session.clock, () => findRun(session, name)).catch(
    (error: unknown) => {
      throw mayHaveArrived(session, run, error);
    },
  );
  return latest.metadata.uid === uid ? latest : undefined;
}

export async function addFollowUp(
  session: Session,
  chosen: Read<Run>,
  prompt: string,
  { mayUncancel }: { mayUncancel: boolean },
): Promise<Addition> {
  const mark = randomUUID();
  let run = chosen;
  for (let tries = 1; tries <= TRIES; tries++) {
    const refusal = whyRefused(run, prompt, mayUncancel);
    if (refusal) return { refusal };
    const turn = turnsAsked(run) + 1;
    const after = await tryToAdd(session, run, prompt, mark);
    if (!after) return { refusal: DELETED };
    if (after.metadata.annotations?.[turnAnnotation(turn)] === mark) {
      // An older CRD drops the field without a word.
      return turnsAsked(after) >= turn
        ? { run: after, turn }
        : { refusal: "The cluster's CRDs know no follow-ups. Upgrade the operator." };
    }
    run = after;
    await sleep(session.clock, retryDelay(BACKOFF, tries, undefined, Math.random));
  }
  return { refusal: 'Others keep changing it. Try again.' };
}
