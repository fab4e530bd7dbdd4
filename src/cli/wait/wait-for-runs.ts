import { isSettled, type Run } from '../../api/agent-run.js';
import { AGENT_RUNS } from '../../api/names.js';
import { counted } from '../../api/prose.js';
import { formatDuration, SECOND, type Duration } from '../../api/time.js';
import type { KubeObject } from '../../controller/resource.js';
import { foundNothing } from '../cluster/existence.js';
import { describeFault } from '../cluster/faults.js';
import type { ClusterFlags, ObjectFormat } from '../cluster/flags.js';
import { LiveList } from '../cluster/live-list.js';
import { byName, checkChoice, patchRun, readRun, theRun, type Read } from '../cluster/objects.js';
import { printObjects } from '../cluster/print-objects.js';
import type { Session } from '../cluster/session.js';
import { dependantsFirst } from '../requests/dependency-order.js';
import {
  messageOf,
  PHASE_TONES,
  phaseOf,
  progressLine,
  stateOf,
  tally,
} from '../status/standing.js';
import { progressReporter } from './progress.js';

export interface WaitFlags extends ClusterFlags {
  selector?: string;
  timeout?: Duration;
  cancelOnTimeout?: boolean;
  quiet?: boolean;
  output?: ObjectFormat;
}

const EXIT = { succeeded: 0, failed: 1, timedOut: 2 };

/** One watch serves any number of runs. A run that gets the labels later is waited for too. */
async function watchChosen(session: Session, names: string[], { selector }: WaitFlags) {
  checkChoice(names, selector !== undefined, '-l');
  const wanted = new Set(names);
  const [onlyName] = wanted.size === 1 ? wanted : [];
  const isChosen = ({ metadata }: KubeObject) => wanted.size === 0 || wanted.has(metadata.name);
  const list = await LiveList.start(session, {
    resource: AGENT_RUNS,
    parse: (raw) => (isChosen(raw) ? readRun(raw) : undefined),
    ...(onlyName ? byName(onlyName) : { labelSelector: selector }),
  });
  const found = list.seen;
  if (selector !== undefined) {
    if (found.length === 0) throw new Error(await foundNothing(session, 'No runs match'));
    return { list, chosen: () => list.seen };
  }
  const named = await Promise.all([...wanted].map((name) => theRun(session, name, found)));
  return { list, chosen: () => named.map((run) => list.latest(run)) };
}

/** Returns the exit code. An ending is reported only after `transcript`, so that it comes last. */
export async function waitForRuns(
  session: Session,
  names: string[],
  flags: WaitFlags,
  transcript?: Promise<void>,
): Promise<number> {
  const { clock, stderr } = session;
  const { timeout = Infinity, quiet } = flags;
  const start = clock.monotonic();
  const { list, chosen } = await watchChosen(session, names, flags);
  const report = progressReporter(session);
  const ended = new Map<string, Read<Run>>();
  const unfinished = () => chosen().filter(({ metadata }) => !ended.has(metadata.uid));

  for (;;) {
    for (const run of unfinished()) {
      if (!isSettled(run) && !list.isDeleted(run)) continue;
      ended.set(run.metadata.uid, run);
      await transcript;
      reportEnd(session, run, flags);
    }
    const waited = clock.monotonic() - start;
    if (unfinished().length === 0 || waited >= timeout) break;
    if (!quiet) report(chosen(), unfinished(), waited);
    await list.changed(Math.min(timeout - waited, stderr.isTerminal ? SECOND : Infinity));
  }

  let hasTimedOut = false;
  for (const seen of dependantsFirst(unfinished())) {
    const run = await giveUp(session, seen, flags);
    ended.set(run.metadata.uid, run);
    if (isSettled(run)) reportEnd(session, run, flags);
    else hasTimedOut = true;
  }
  const runs = chosen().flatMap(({ metadata }) => ended.get(metadata.uid) ?? []);
  const exitCode = conclude(session, runs, names, flags);
  return hasTimedOut ? EXIT.timedOut : exitCode;
}

function conclude(
  { stdout, stderr }: Session,
  runs: Read<Run>[],
  names: string[],
  { output }: WaitFlags,
): number {
  const [onlyRun] = names.length === 1 ? runs : [];
  if (runs.length > 1) stderr.print(`${counted(runs.length, 'run')}: ${tally(runs)}`);
  if (output) printObjects(stdout, output, onlyRun ?? runs);
  return runs.every(({ status }) => status.phase === 'Succeeded') ? EXIT.succeeded : EXIT.failed;
}

function reportEnd(session: Session, run: Run, { output }: WaitFlags): void {
  const { stdout, stderr, clock, nameOf } = session;
  if (!isSettled(run)) {
    stderr.print(`${nameOf(run)}: ${deletion(run)}`);
    return;
  }
  const screen = run.status.phase === 'Succeeded' && !output ? stdout : stderr;
  const state = screen.paint(PHASE_TONES[phaseOf(run)], stateOf(run));
  stderr.eraseLiveLine();
  screen.print(`${nameOf(run)}: ${state}: ${messageOf(run, clock.now())}`);
}

const deletion = (run: Run) =>
  `The run was deleted before it was seen to finish. It was last ${stateOf(run)}.` +
  (run.spec.ttlSecondsAfterFinished === undefined
    ? ''
    : ' If it finished while the cluster was out of reach, its ttlSecondsAfterFinished removed it.');

/** Returns the run as it now stands, since it may finish just before a cancellation reaches it. */
async function giveUp(session: Session, seen: Read<Run>, flags: WaitFlags): Promise<Read<Run>> {
  const { stderr, clock, server, nameOf } = session;
  let run = seen;
  let fate = 'The run goes on.';
  if (flags.cancelOnTimeout) {
    try {
      run = (await patchRun(session, seen, { spec: { cancel: true } })) ?? seen;
      fate = 'The run is cancelled.';
    } catch (error) {
      fate = `The run could not be cancelled, and goes on. ${describeFault(error, server)}`;
    }
  }
  if (!isSettled(run)) {
    stderr.print(
      `${nameOf(run)}: ${progressLine(run, clock.now())}`,
      `${nameOf(run)}: Timed out after ${formatDuration(flags.timeout ?? 0)}. ${fate}`,
    );
  }
  return run;
}
