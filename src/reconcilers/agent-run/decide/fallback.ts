// Tells from a run's attempts when it has moved to a fallback.
import { attemptBefore, type Run } from '../../../api/agent-run.js';
import type { Attempt } from '../../../api/attempt.js';
import { profileOrder } from '../../../api/choice.js';

export interface Switch {
  /** Absent if that was the run's own template. */
  from?: string;
  to: string;
}

/** Gives nothing if the attempt keeps the choice of the one before it, or returns to an earlier one. */
export function switchOf(run: Run, attempt: Attempt): Switch | undefined {
  const order = profileOrder(run);
  const before = attemptBefore(run.status, attempt.number);
  const place = Math.max(before ? order.indexOf(before.profileName) : 0, 0);
  const { profileName: to } = attempt;
  return to !== undefined && order.indexOf(to) > place ? { from: order[place], to } : undefined;
}
