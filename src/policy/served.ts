// Was this attempt served by its provider? Only this file writes or reads the three times that say so.
//
//   servedTime    The agent's events showed an answer from the model.
//   progressTime  The agent was still at work after its start-up.
//   proofTime     Others were waiting for the news, and got it: an answer, or, from an agent that
//                 prints no events, long enough without a refusal.
//
// Each is written once, since the log that showed it may be rotated away.
import type { Attempt } from '../api/attempt.js';
import {
  formatInstant,
  HOUR,
  MINUTE,
  parseDuration,
  parseInstant,
  type Instant,
} from '../api/time.js';
import type { Reading } from '../diagnosis/index.js';

/**
 * The runner can take up finished work and succeed with no request to the model. A false start was
 * answered, even if its gate did not count the answer.
 */
export const wasServed = (attempt: Attempt): boolean =>
  (attempt.outcome === 'Succeeded' && !attempt.runner) ||
  attempt.falseStart === true ||
  (attempt.proofTime ?? attempt.servedTime ?? attempt.progressTime) !== undefined;

/** A pod can start, work and vanish while the controller is away. */
export const mayHaveRun = ({ agentStartTime, outcome, cause }: Attempt): boolean =>
  agentStartTime !== undefined ||
  outcome === 'Succeeded' ||
  cause === 'PodLost' ||
  cause === 'JobLost' ||
  cause === 'LogLost';

/** Stronger than `wasServed`, for which a quiet start is enough. This ends the run's episode. */
export const wasSeenWorking = ({ servedTime, progressTime }: Attempt): boolean =>
  (servedTime ?? progressTime) !== undefined;

/** Stronger still, since a provider that is down may let a request or two through. */
export const hasProgressed = ({ progressTime }: Attempt): boolean => progressTime !== undefined;

/** The runner stops its own agent, so all that a live log can tell us is that the model answers. */
export const needsNoWatching = (attempt: Attempt): boolean =>
  attempt.runner !== undefined && wasSeenWorking(attempt);

export const isProved = ({ proofTime }: Attempt): boolean => proofTime !== undefined;

/** Its events would show an answer from the model, so its silence shows nothing. */
export const printsEvents = ({ runner, streamStartTime }: Attempt): boolean =>
  (runner ?? streamStartTime) !== undefined;

/** Its pod is still pulling, cloning, installing or in setup, so the provider has not heard from it. */
export const isPreparing = ({ runner, streamStartTime, agentStartTime }: Attempt): boolean =>
  (runner ? streamStartTime : agentStartTime) === undefined;

/**
 * When the agent could first ask its provider. That is by its node's clock, so it is held between
 * the attempt's start and the first thing that we learnt of the answer.
 */
export function askTimeOf(attempt: Attempt): string {
  const { startTime, agentStartTime = startTime, streamStartTime = agentStartTime } = attempt;
  const { servedTime, refusalTime, proofTime, progressTime, endTime } = attempt;
  let time = streamStartTime;
  for (const answer of [servedTime, refusalTime, proofTime, progressTime, endTime]) {
    if (answer !== undefined && answer < time) time = answer;
  }
  return time < startTime ? startTime : time;
}

/**
 * When the provider is known to have served the attempt. That is when it first asked, since a later
 * answer may be to an earlier request. For an agent that was refused and then got through, it is
 * when it got through. A false start is no such evidence.
 */
export function servedTimeOf(attempt: Attempt): string | undefined {
  if (!wasServed(attempt) || attempt.falseStart) return undefined;
  const { refusalTime, proofTime, progressTime, endTime } = attempt;
  return refusalTime ? (proofTime ?? progressTime ?? endTime) : askTimeOf(attempt);
}

/** When others could first know that a served attempt was served. */
export const heardTimeOf = ({ proofTime, endTime }: Attempt): string | undefined =>
  proofTime ?? endTime;

/** Output before this is start-up: a clone, an install, a banner. */
export const START_UP = 10 * MINUTE;

/** No agent retries without a word for this long. */
const SILENT_WORK = HOUR;

export interface Life {
  agentStart: Instant;
  /** When the agent ended, or now. */
  end: Instant;
  printsEvents?: boolean;
  /** When the model last answered. Without events, when it last printed anything but a refusal. */
  lastWork?: Instant;
  /** When the refusals at the end of its log began. */
  throttledSince?: Instant;
}

/**
 * Whether the agent really worked. Silence alone does not show it: some agents retry for minutes
 * and print nothing.
 */
export function madeProgress(life: Life): boolean {
  const { agentStart, end, lastWork, throttledSince } = life;
  const spokeAfterStartUp = lastWork !== undefined && lastWork - agentStart > START_UP;
  return (
    spokeAfterStartUp || (!life.printsEvents && (throttledSince ?? end) - agentStart >= SILENT_WORK)
  );
}

/** Records what one read of the log shows. `attempt` already says whether the agent prints events. */
export function noteService(attempt: Attempt, log: Reading, life: Life): Attempt {
  const { firstServedTime, lastServedTime } = log.events ?? {};
  const progressed = madeProgress(
    printsEvents(attempt)
      ? { ...life, printsEvents: true, lastWork: lastServedTime }
      : { ...life, lastWork: log.lastWorkTime },
  );
  const answered = firstServedTime === undefined ? undefined : formatInstant(firstServedTime);
  return {
    ...attempt,
    servedTime: attempt.servedTime ?? answered,
    progressTime: attempt.progressTime ?? (progressed ? formatInstant(life.end) : undefined),
  };
}

export interface Settling {
  settle: string;
  /** Set if `settle` is raised. Output later than this after the start is no start-up, and ends the wait. */
  startUp?: string;
}

/** Whether a log lacks the first answer that an earlier read of it showed. */
export const lacksFirstAnswer = ({ servedTime }: Attempt, { events }: Reading): boolean =>
  (events?.firstServedTime ?? Infinity) > (parseInstant(servedTime) ?? Infinity);

/** `least` is `settle` before anything raised it. */
export type Patience = Settling & { least: string };

/** When a log with no events and no refusal at its end will count as served. */
export function settledTime(
  { agentStartTime }: Attempt,
  log: Reading | undefined,
  { settle, startUp, least }: Patience,
): Instant | undefined {
  const start = parseInstant(agentStartTime);
  if (start === undefined) return undefined;
  const spokeAfter = (log?.lastWorkTime ?? start) - start;
  const isAtWork = startUp !== undefined && spokeAfter > parseDuration(startUp);
  return start + parseDuration(isAtWork ? least : settle);
}

/** Gives the live attempt with its proof, or nothing if its log proves nothing yet. */
export function withProof(
  attempt: Attempt,
  { diagnosis }: Reading,
  settled: Instant,
  now: Instant,
): Attempt | undefined {
  // An agent that prints events says when it is served, so its silence proves nothing.
  const hasSettled = !printsEvents(attempt) && (now >= settled || hasProgressed(attempt));
  return attempt.servedTime || (hasSettled && diagnosis.family === 'None')
    ? { ...attempt, proofTime: formatInstant(now) }
    : undefined;
}
