// A run's turns: the first has spec.prompt, and each later one a follow-up.
import type { RunStatus } from './agent-run-status.js';
import type { Attempt } from './attempt.js';

interface WithTurns {
  followUpCount?: number;
  status: RunStatus;
}

export const turnsAsked = ({ followUpCount = 0 }: WithTurns): number => 1 + followUpCount;

/** How many follow-ups have yet to begin. */
export const turnsWaiting = (run: WithTurns): number => turnsAsked(run) - run.status.turn;

/** A follow-up was added since the controller last wrote the status. */
export const hasNewFollowUp = ({ followUpCount = 0, status }: WithTurns): boolean =>
  followUpCount > (status.observedFollowUps ?? 0);

/** Those that status still lists, oldest first. */
export const attemptsOfTurn = ({ recentAttempts = [], turn }: RunStatus): Attempt[] =>
  recentAttempts.filter((attempt) => attempt.turn === turn);

interface WithPrompts {
  spec: { prompt?: string; followUps?: { prompt: string }[] };
  status: RunStatus;
}

/** The prompt of the run's present turn, and those of the turns before it in order. */
export function promptsOf({ spec, status }: WithPrompts) {
  const all = [spec.prompt, ...(spec.followUps ?? []).map(({ prompt }) => prompt)];
  return { prompt: all[status.turn - 1], earlierPrompts: all.slice(0, status.turn - 1) };
}
