// The runner keeps one total for all the attempts in a workspace, with its own word on what that
// lacks. So a later attempt reports what a lost pod could not, and the gap that it left closes.
import type { RunnerUsage } from '../api/agent-run-status.js';
import { addUsage, combine, isPartial, totalTokens, withGaps, type Usage } from '../api/usage.js';

export interface LedgerReport {
  /** A hash of the ledger's name. */
  ledger?: string;
  /** The last that the log shows. */
  total?: Usage;
  /** The attempt may have used more than that. */
  isCutShort: boolean;
}

/** A ledger that could not be saved may fall back a little, and that is not counted again. */
const growth = (total: Usage, before: Usage): Usage =>
  combine(total, before, (now, then = 0) => now && Math.max(now - then, 0));

/** Gives what the attempt adds, which may include what the one before it could not report. */
export function countLedger(
  { ledger, total, isCutShort }: LedgerReport,
  known: RunnerUsage,
): { added?: Usage; known: RunnerUsage } {
  if (!total && !isCutShort) return { known };
  // A new ledger means that the old one was lost, so what that lacked stays missing.
  const isNew = ledger !== undefined && known.ledger !== undefined && ledger !== known.ledger;
  const { total: before = {}, other } = isNew ? { other: totalOf(known) } : known;

  const grown = growth(total ?? {}, before);
  const marked = (usage: Usage) =>
    withGaps(usage, (figure) => isCutShort || isPartial(total ?? {}, figure));
  const sum = addUsage({ ...before, partial: undefined }, grown) ?? {};
  const hasGrown = totalTokens(grown) > 0 || Number(grown.costUSD) > 0;
  return {
    added: hasGrown || isCutShort ? marked(grown) : undefined,
    known: { ledger: ledger ?? known.ledger, total: marked(sum), other },
  };
}

export const totalOf = ({ total, other }: RunnerUsage): Usage | undefined => addUsage(other, total);
