// Compares a run's status before and after one write.
import type { Episode, RunStatus } from '../../../api/agent-run-status.js';
import { lastAttempt, openEpisode } from '../../../api/agent-run.js';
import { hasEnded, type Attempt, type EndedAttempt } from '../../../api/attempt.js';

/** What one status write did. */
export interface Transition {
  /** It was recorded, ahead of its Job. */
  begun?: Attempt;
  /** Its Job was created. */
  started?: Attempt;
  ended?: EndedAttempt;
  /** It ended, and a wait follows. */
  waiting?: EndedAttempt;
  closed: Episode[];
  /** The run has begun to wait for its result to be stored. */
  resultDelayed: boolean;
  /** The next turn has begun. */
  movedOn: boolean;
  finished: boolean;
}

export function transitionOf(before: RunStatus, after: RunStatus): Transition {
  const previous = lastAttempt(before);
  const same = after.recentAttempts?.find(({ number }) => number === previous?.number);
  const ended = previous && !hasEnded(previous) && same && hasEnded(same) ? same : undefined;
  const finished = after.finishTime !== undefined && after.finishTime !== before.finishTime;
  return {
    begun: after.latestAttempt === before.latestAttempt ? undefined : lastAttempt(after),
    started: same?.jobUID === previous?.jobUID ? undefined : same,
    ended,
    waiting: ended?.wait && !finished ? ended : undefined,
    closed: closedEpisodes(before, after),
    resultDelayed: !before.resultRetryEndTime && after.resultRetryEndTime !== undefined,
    movedOn: after.turn > before.turn,
    finished,
  };
}

export function closedEpisodes(
  before: RunStatus,
  { depBlockedEpisode: last }: RunStatus,
): Episode[] {
  if (!last) return [];
  const open = openEpisode(before);
  const earlier = before.depBlockedEpisode;
  const isSame = earlier?.type === last.type && earlier.startTime === last.startTime;
  // One write can close an episode and open the next, as a refusal after progress does.
  const replaced: Episode[] =
    open && !isSame ? [{ ...open, endTime: last.startTime, outcome: 'Recovered' }] : [];
  return last.endTime && (open || !isSame) ? [...replaced, last] : replaced;
}
