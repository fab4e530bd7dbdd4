// Why did the agent end? Its own events decide. Text counts only where they leave the question open.
import { exitOf, readEnding, type Exit } from './ending.js';
import { readReport } from './events/report.js';
import type { EventStream, Report } from './events/stream.js';
import { readLines } from './log/lines.js';
import { readMessages } from './log/messages.js';
import { timeOf } from './log/stamp.js';
import type { Circumstances, LastWord } from './reading.js';
import { NO_REFUSAL, readRefusal, type Conclusion } from './refusal.js';
import { ruleMatcher, type RuleMatcher } from './rules.js';

interface Log {
  stream: EventStream;
  hasOutputs: boolean;
  /** The text before the agent's latest report. */
  textBefore: string;
  /** The text after its last event, which is all the text if it has no events. */
  textAfter: string;
}

export function conclude(log: Log, circumstances: Circumstances): Conclusion {
  const { stream } = log;
  const matchRule = ruleMatcher(circumstances.rules);
  const silence = meaningOfSilence(stream, circumstances.exitCode);
  // An agent that broke off has failed, whatever a pipe made of its exit code.
  const exit = silence && circumstances.exitCode === 0 ? 'failure' : exitOf(circumstances.exitCode);

  const reported = fromReports(log, matchRule, circumstances);
  const found = reported ?? fromText(log.textAfter, exit, matchRule, circumstances);
  const isRefused = found.diagnosis.family !== 'None';
  const hasMoreThanText = stream.last !== undefined || log.hasOutputs;
  return {
    ...found,
    ...(hasMoreThanText && !found.diagnosis.source && { diagnosis: NO_REFUSAL }),
    lastWorkTime: found.lastWorkTime ?? timeOf(stream.lastWork),
    lastWord: stream.lastWord ? lastWordOf(stream.lastWord, isRefused) : silence,
  };
}

function lastWordOf({ event }: Report, isRefused: boolean): LastWord {
  if (isRefused) return 'Refused';
  return event.kind === 'Finished' ? event.how : 'Error';
}

/** What it means that an agent ended with no last word. */
function meaningOfSilence(stream: EventStream, exitCode: number | undefined) {
  // The start of a long stream is lost when the kubelet rotates the log.
  const hasBegun = stream.started || stream.lastWork !== undefined;
  if (stream.lastWord || !hasBegun || exitCode === undefined) return undefined;
  const owesMore = stream.format?.alwaysHasLastWord === true || stream.awaits !== undefined;
  return stream.awaits === 'tool' || (exitCode === 0 && owesMore) ? 'Incomplete' : undefined;
}

/** Gives nothing if the agent has no last word, and has not been refused since it last worked. */
function fromReports(
  { stream, textBefore }: Log,
  matchRule: RuleMatcher,
  circumstances: Circumstances,
): Conclusion | undefined {
  const reports = stream.reports.toReversed().map((report) => readReport(report, matchRule));
  if (!reports[0]) return undefined;
  // It ended for a reason of its own, so it got past whatever came before.
  const [last] = reports;
  const repeatsRefusal = stream.reports.at(-2)?.event.kind === 'Refused';
  const isUnexplained = stream.lastWord && last.text && !last.cause && !repeatsRefusal;
  if (last.role === 'work' || isUnexplained) return { diagnosis: NO_REFUSAL };

  const before = readEnding(readMessages(readLines(textBefore)), 'stopped', matchRule).stretch;
  const found = readRefusal([...reports, ...before], circumstances);
  if (found.diagnosis.family === 'None') return stream.lastWord && found;
  const firstReport = timeOf(stream.firstReport);
  const times = [found.throttledSince, firstReport].filter((time) => time !== undefined);
  return { ...found, throttledSince: times.length > 0 ? Math.min(...times) : undefined };
}

function fromText(
  text: string,
  exit: Exit,
  matchRule: RuleMatcher,
  circumstances: Circumstances,
): Conclusion {
  const messages = readMessages(readLines(text));
  if (messages.length === 0) return { diagnosis: { family: 'None' } };
  const { stretch, lastWorkTime, looksLikeLimit } = readEnding(messages, exit, matchRule);
  if (looksLikeLimit) return { diagnosis: { ...NO_REFUSAL, looksLikeLimit }, lastWorkTime };
  return { ...readRefusal(stretch, circumstances), lastWorkTime };
}
