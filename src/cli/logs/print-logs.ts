import type { Run } from '../../api/agent-run.js';
import { hasEnded } from '../../api/attempt.js';
import { withProfileSettings } from '../../api/choice.js';
import type { ClusterFlags } from '../cluster/flags.js';
import { findRun, type Read } from '../cluster/objects.js';
import { watchRun } from '../cluster/run-watch.js';
import type { Session } from '../cluster/session.js';
import { progressLine } from '../status/standing.js';
import { AttemptLog, type LogOptions } from './attempt-log.js';
import { deliveryLogs, printDeliveryLog } from './delivery-logs.js';
import { Follower } from './follower.js';
import { hasTranscripts, KeptTranscripts } from './kept-transcripts.js';
import { announce, note } from './notes.js';
import { ReaderGone } from './printer.js';
import { checkContainer, listSources, noAttempt, type Source } from './sources.js';

export type LogsFlags = ClusterFlags & LogOptions;

export async function printLogs(session: Session, name: string, flags: LogsFlags): Promise<void> {
  try {
    if (flags.follow) await new Follower(session, await watchRun(session, name), flags).run();
    else await printKept(session, await findRun(session, name), flags);
  } catch (error) {
    if (!(error instanceof ReaderGone)) throw error;
  }
}

/** The attempts that were asked for, and have a log in a pod or may have one in the workspace. */
function chosenAttempts(run: Run, sources: Source[], flags: LogsFlags): number[] {
  const { latestAttempt = 0, recentAttempts = [] } = run.status;
  const isGone = (attempt: number) =>
    !sources.some((source) => source.attempt === attempt) &&
    recentAttempts.every((one) => one.number !== attempt || hasEnded(one));
  const length = hasTranscripts(run, flags) ? latestAttempt : 0;
  return Array.from({ length }, (_, index) => index + 1)
    .filter(isGone)
    .concat(sources.filter(({ started }) => started).map(({ attempt }) => attempt))
    .filter((attempt) => flags.attempt === undefined || attempt === flags.attempt)
    .sort((a, b) => a - b)
    .slice(flags.tail === undefined ? 0 : -1);
}

async function printKept(session: Session, run: Read<Run>, flags: LogsFlags): Promise<void> {
  const sources = await listSources(session, run, flags.container);
  const sourceOf = (attempt?: number) => sources.find((source) => source.attempt === attempt);
  const newest = flags.attempt === undefined ? sources.at(-1) : sourceOf(flags.attempt);
  if (newest) checkContainer(newest);
  const attempts = chosenAttempts(run, sources, flags);
  const gone = attempts.filter((attempt) => !sourceOf(attempt));
  const transcripts = new KeptTranscripts(session, flags);
  const deliveries = await deliveryLogs(session, run, flags);
  let printed = 0;
  const printDeliveries = async (isDue: (attempt: number) => boolean) => {
    for (const source of deliveries.filter(({ attempt }) => isDue(attempt))) {
      deliveries.splice(deliveries.indexOf(source), 1);
      await printDeliveryLog(session, source, flags);
      printed++;
    }
  };
  await transcripts.with(run, gone, async (transcriptOf) => {
    for (const attempt of attempts) {
      if (flags.tail === undefined) await printDeliveries((before) => before < attempt);
      const source = sourceOf(attempt);
      if (!source) {
        if (await transcripts.print(attempt, transcriptOf(attempt), flags.tail)) printed++;
        continue;
      }
      announce(session, source, run);
      const log = new AttemptLog(session, attempt, flags);
      await log.read(source);
      const isWhole = await transcripts.finish(run, attempt, log);
      if (!isWhole) note(session, `The pod of attempt ${attempt} has just been deleted.`);
      printed++;
    }
  });
  await printDeliveries((before) => before >= (attempts.at(-1) ?? 0));
  if (printed > 0) return;
  if (flags.attempt === undefined) throw new Error(noLog(run, session.clock.now()));
  if (!newest) throw new Error(noAttempt(run, flags.attempt, sources));
  throw new Error(`Attempt ${flags.attempt} has no log, because its container has not started.`);
}

function noLog(run: Run, now: number): string {
  const { metadata, status } = run;
  if (status.phase === 'Succeeded' && withProfileSettings(run).spec.workspace?.deleteOnSuccess) {
    return `The log of "${metadata.name}" was deleted with its workspace, because workspace.deleteOnSuccess is set.`;
  }
  const hadOne = status.recentAttempts?.some(({ agentStartTime }) => agentStartTime);
  const lack = hadOne
    ? 'no longer has a pod with a log'
    : 'has no log, because its agent has not started';
  return `The run "${metadata.name}" ${lack}. It is ${progressLine(run, now)}`;
}
