// Each turn of a run, with its checks and what it used.
import type { Turn } from '../../api/agent-run-status.js';
import { isFinished, type Run } from '../../api/agent-run.js';
import { counted } from '../../api/prose.js';
import { turnsAsked } from '../../api/turns.js';
import { turnsOf } from '../../policy/turns.js';
import { describeUsage } from './spending.js';

function describeChecks({ checks }: Turn): string | undefined {
  if (!checks) return undefined;
  const { failed, passed } = checks;
  if (failed === 0) return passed ? 'the check passed' : undefined;
  return passed
    ? `the check passed after ${counted(failed, 'failure')}`
    : `the check failed ${counted(failed, 'time')}`;
}

function stateOfTurn({ status }: Run, number: number, { failure }: Turn): string {
  const isPresent = number === status.turn;
  if (isPresent && !isFinished(status)) return 'is under way';
  const reason = isPresent ? status.reason : failure;
  return reason ? `failed (${reason})` : 'succeeded';
}

/** A run with one turn and no check has nothing here that its history does not say. */
export function describeTurns(run: Run): string[] {
  const turns = turnsOf(run.status);
  if (turnsAsked(run) === 1 && !turns.some(describeChecks)) return [];
  return Array.from({ length: turnsAsked(run) }, (_, at) => {
    const [turn, number] = [turns[at], at + 1];
    if (!turn) return `Turn ${number} is waiting.`;
    const facts = [
      turn.attempts > 1 && counted(turn.attempts, 'attempt'),
      describeChecks(turn),
      describeUsage(turn.usage),
    ].filter(Boolean);
    const state = stateOfTurn(run, number, turn);
    return `Turn ${number} ${state}${facts.length > 0 ? ': ' : ''}${facts.join(', ')}.`;
  });
}
