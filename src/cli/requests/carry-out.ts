// What `retry`, `cancel` and `deliver` share: changing runs, and accounting for each.
import type { Run } from '../../api/agent-run.js';
import { counted, listed } from '../../api/prose.js';
import type { Duration } from '../../api/time.js';
import { sleep } from '../../controller/clock.js';
import { foundNothing } from '../cluster/existence.js';
import type { RequestFlags } from '../cluster/flags.js';
import { patchRun, type Read } from '../cluster/objects.js';
import { printObjects } from '../cluster/print-objects.js';
import type { Session } from '../cluster/session.js';
import { paragraph } from '../terminal/layout.js';

type Patch = Parameters<typeof patchRun>[2];

/** What to do about one run. `done` is for the report, and `skip` is the reason to do nothing. */
export type Step<R extends Run = Read<Run>> =
  { run: R; done: string; patch?: Patch } | { run: R; skip: string };

export interface Request {
  steps: Step[];
  /** For the steps that have none of their own. */
  patch: Patch;
  /** The least time from one change to the next. */
  spacing?: Duration;
}

/** Changes one run at a time, in order, and reports each as it is done. */
export async function carryOut(
  session: Session,
  { steps, patch, spacing = 0 }: Request,
  { dryRun, output }: RequestFlags,
): Promise<void> {
  const { stdout, stderr, clock, nameOf } = session;
  const changed: Read<Run>[] = [];
  const skipped = new Map<string, string[]>();
  const skip = (run: Run, why: string) => {
    const names = skipped.get(why) ?? [];
    names.push(nameOf(run));
    skipped.set(why, names);
  };
  const take = async (step: { run: Read<Run>; done: string; patch?: Patch }) => {
    const run = dryRun ? step.run : await patchRun(session, step.run, step.patch ?? patch);
    if (run) changed.push(run);
    else skip(step.run, 'It was deleted in the meantime.');
    if (run && !output) stdout.print(`${nameOf(run)} ${step.done}${dryRun ? ' (dry run)' : ''}`);
  };

  let due = 0;
  let failure: { error: unknown; at: string } | undefined;
  for (const step of steps) {
    if ('skip' in step) {
      skip(step.run, step.skip);
      continue;
    }
    // A later step may be safe only after the one that failed.
    if (failure) {
      skip(step.run, `The command stopped at the error with ${failure.at}.`);
      continue;
    }
    if (!dryRun && due > clock.monotonic()) await sleep(clock, due - clock.monotonic());
    due = clock.monotonic() + spacing;
    try {
      await take(step);
    } catch (error) {
      failure = { error, at: nameOf(step.run) };
    }
  }

  if (output) printObjects(stdout, output, changed);
  if (steps.length === 0) stderr.print(await foundNothing(session, 'No runs match'));
  reportSkipped(session, skipped);
  if (failure) throw failure.error;
}

function reportSkipped({ stderr }: Session, skipped: Map<string, string[]>): void {
  for (const [why, names] of skipped) {
    const which =
      names.length > 1 ? `${counted(names.length, 'run')} (${listed(names)})` : names.join();
    stderr.print(...paragraph('Skipped ', `${which}: ${why}`, stderr.width));
  }
}
