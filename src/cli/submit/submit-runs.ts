import { z } from 'zod';
import type { Run } from '../../api/agent-run.js';
import { AWAITS_SUMMARY_ANNOTATION, BATCH_LABEL, PARTIAL_BATCH_LABEL } from '../../api/names.js';
import { counted, listed, sentences } from '../../api/prose.js';
import { describeFault } from '../cluster/faults.js';
import { listRuns, patchRun, type Read } from '../cluster/objects.js';
import { printObjects } from '../cluster/print-objects.js';
import { suggestion, type Session } from '../cluster/session.js';
import { stayWithRuns } from '../wait/stay-with-runs.js';
import { checkProfiles } from './check-profiles.js';
import { createRun, differenceOf } from './create-run.js';
import { freshName, planRuns, type Manifest } from './plan.js';
import type { Submission, SubmitFlags } from './submission.js';

const labelledSchema = z.object({
  metadata: z.object({ labels: z.record(z.string(), z.string()).default({}) }),
});
const labelsOf = ({ raw }: Read<Run>) => labelledSchema.parse(raw).metadata.labels;

const runsOfBatch = (session: Session, name = '') =>
  listRuns(session, { labelSelector: `${BATCH_LABEL}=${name}` });

const isMadeFrom = (manifest: Manifest, run: Read<Run>): boolean =>
  manifest.metadata.name === run.metadata.name &&
  differenceOf(run, manifest) === undefined &&
  Object.entries(manifest.metadata.labels ?? {}).every(([key, its]) => labelsOf(run)[key] === its);

/** The name of a batch of this same work whose submission stopped part way, if there is one. */
async function partialBatch(session: Session, submission: Submission): Promise<string | undefined> {
  if (!submission.batch) return undefined;
  for (const first of await listRuns(session, { labelSelector: PARTIAL_BATCH_LABEL })) {
    const name = labelsOf(first)[BATCH_LABEL];
    if (name === undefined) continue;
    // The list may have lost any line since, even the first.
    const runs = await runsOfBatch(session, name);
    const planned = planRuns(submission, name);
    if (!planned.some((manifest) => runs.some((run) => isMadeFrom(manifest, run)))) continue;
    session.stderr.print(
      `The batch "${name}" was submitted only in part, so this completes it. To start a new batch instead, give it a --name.`,
    );
    return name;
  }
  return undefined;
}

/** A batch with no --name is found again by a mark that its first run has until the last exists. */
function markFirst([first, ...rest]: Manifest[]): Manifest[] {
  if (!first) return rest;
  const labels = { ...first.metadata.labels, [PARTIAL_BATCH_LABEL]: 'true' };
  return [{ ...first, metadata: { ...first.metadata, labels } }, ...rest];
}

/** A TTL waits only for a dependant that exists, and a run may finish while the rest are created. */
function holdForSummary(manifests: Manifest[]): Manifest[] {
  const awaited = new Set(manifests.at(-1)?.spec.dependsOn);
  const annotations = { [AWAITS_SUMMARY_ANNOTATION]: 'true' };
  return manifests.map((one) =>
    awaited.has(one.metadata.name) && one.spec.ttlSecondsAfterFinished !== undefined
      ? { ...one, metadata: { ...one.metadata, annotations } }
      : one,
  );
}

const isHeld = ({ metadata }: Run) => AWAITS_SUMMARY_ANNOTATION in (metadata.annotations ?? {});
const isFirst = (run: Read<Run>) => PARTIAL_BATCH_LABEL in labelsOf(run);

async function removeMarks(session: Session, manifests: Manifest[], runs: Read<Run>[]) {
  const { labels = {} } = manifests[0]?.metadata ?? {};
  if (!(PARTIAL_BATCH_LABEL in labels) && !runs.some((one) => isHeld(one) || isFirst(one))) return;
  // An earlier submission may have created runs that the list no longer has.
  const all = await runsOfBatch(session, labels[BATCH_LABEL]);
  // The first run goes last, since an interrupted submission is found by it.
  for (const run of [
    ...all.filter((one) => isHeld(one) && !isFirst(one)),
    ...all.filter(isFirst),
  ]) {
    const metadata = {
      labels: { [PARTIAL_BATCH_LABEL]: null },
      annotations: { [AWAITS_SUMMARY_ANNOTATION]: null },
    };
    await patchRun(session, run, { metadata });
  }
}

/** Creates the runs in order, and prints each name as soon as its run exists. */
async function createAll(
  session: Session,
  namespace: string,
  manifests: Manifest[],
  { output }: SubmitFlags,
): Promise<Read<Run>[]> {
  const { stdout, stderr, server } = session;
  const runs: Read<Run>[] = [];
  const old: string[] = [];
  try {
    for (const manifest of manifests) {
      const { run, isNew } = await createRun(session, namespace, manifest);
      runs.push(run);
      if (!isNew) old.push(run.metadata.name);
      if (!output) stdout.print(run.metadata.name);
    }
    await removeMarks(session, manifests, runs);
    return runs;
  } catch (error) {
    if (runs.length === 0) throw error;
    const names = listed(runs.map(({ metadata }) => metadata.name));
    const failed = manifests[runs.length]?.metadata.name;
    const message = sentences(
      failed && `The run "${failed}" could not be submitted.`,
      describeFault(error, server).replace(/\.?$/, '.'),
      `${runs.length} of the ${manifests.length} runs exist and will go ahead: ${names}.`,
      'Once the cause is fixed, run the same command again. It creates only the missing runs.',
    );
    throw new Error(message, { cause: error });
  } finally {
    if (old.length > 0) stderr.print(`Already submitted, and not started again: ${listed(old)}.`);
  }
}

/** Returns the exit code. */
export async function submitRuns(
  session: Session,
  given: Submission,
  flags: SubmitFlags,
): Promise<number> {
  const { stdout, stderr, namespace = '' } = session;
  const submission = await checkProfiles(session, namespace, given, flags);
  const { batch } = submission;
  const name = flags.name ?? (await partialBatch(session, submission)) ?? freshName(submission);
  const planned = holdForSummary(planRuns(submission, name));
  const manifests = batch && flags.name === undefined ? markFirst(planned) : planned;
  const runs = await createAll(session, namespace, manifests, flags);

  const [onlyRun] = batch ? [] : runs;
  if (flags.output) printObjects(stdout, flags.output, onlyRun ?? runs);
  const selection = batch && ['-l', `${BATCH_LABEL}=${name}`];
  if (selection) {
    const status = suggestion(session, namespace, 'status', ...selection);
    stderr.print(
      `The batch "${name}" has ${counted(runs.length, 'run')}. To see them, run ${status}.`,
    );
  }
  const { wait, follow, timeout } = flags;
  if (!wait && !follow) return 0;
  return stayWithRuns({ ...session, stdout: stderr }, runs, { follow, timeout, selection });
}
