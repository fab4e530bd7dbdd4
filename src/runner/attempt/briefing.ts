// What an agent is told when it starts: the request, and whatever its conversation lacks.
import { VARIABLES } from '../../api/runner/plan.js';
import { fromBytes } from '../checkout/git.js';
import {
  aboutConflicts,
  aboutDependencies,
  aboutEarlierTurn,
  aboutNewCommits,
  AFTER_EARLIER_TURNS,
  BEFORE_EARLIER_TURNS,
  HALF_DONE,
  paragraphs,
} from './messages.js';
import type { Request } from './progress.js';
import type { Work } from './work.js';

export const conversationOf = ({ plan }: Work): string =>
  `${plan.profileName ?? ''}/${plan.agent.name}`;

export function briefing(work: Work, request: Request): string {
  const { plan, env, progress } = work;
  const { turn, heard } = progress.value;
  const lastHeard = heard[conversationOf(work)] ?? 0;
  if (lastHeard === turn.number && request.about !== 'Prompt') return request.text ?? '';

  const missed = missedTurns(work, lastHeard);
  const { branch, conflicts } = work.checkout.followed;
  return paragraphs(
    ...(missed.length > 0 ? [BEFORE_EARLIER_TURNS, ...missed, AFTER_EARLIER_TURNS] : []),
    env[VARIABLES.prompt],
    lastHeard === 0 && plan.dependencies !== undefined && aboutDependencies(plan.dependencies),
    branch !== undefined && aboutNewCommits(branch),
    conflicts.length > 0 && aboutConflicts(conflicts.map(fromBytes)),
    turn.hasBegun && HALF_DONE,
    request.text,
  );
}

/** A conversation has also missed the end of a turn that it began and another finished. */
function missedTurns(work: Work, lastHeard: number): string[] {
  const { turn, answers } = work.progress.value;
  const finisher = answers[lastHeard]?.conversation ?? conversationOf(work);
  const first = finisher === conversationOf(work) ? lastHeard + 1 : lastHeard;
  return Array.from({ length: Math.max(turn.number - first, 0) }, (_, index) => {
    const number = first + index;
    const prompt = work.env[`${VARIABLES.earlierPrompt}${number}`] ?? '';
    return aboutEarlierTurn(number, prompt, answers[number]?.text);
  });
}
