// What a run has used and how long it was blocked, over all its attempts and revivals. Each figure is
// added in the status write that ends its attempt or episode, which happens exactly once.
import type { RunStatus } from '../../../api/agent-run-status.js';
import { lastAttempt, liveAttempt, type Run } from '../../../api/agent-run.js';
import type { Attempt } from '../../../api/attempt.js';
import { parseInstant, SECOND } from '../../../api/time.js';
import { addUsage } from '../../../api/usage.js';
import { countLedger, totalOf } from '../../../policy/runner-usage.js';
import { lacksFirstAnswer, mayHaveRun, wasServed } from '../../../policy/served.js';
import { countOnce, usageOfAttempt, usageOfRun, type UsageReport } from '../../../policy/usage.js';
import { withLastAttempt, withStatus } from './decision.js';
import type { Snapshot } from './snapshot.js';
import { closedEpisodes } from './status-change.js';

export function recordUsage(run: Run, seen: Snapshot): Run {
  const attempt = lastAttempt(run.status);
  const justEnded = liveAttempt(seen.run.status) && !liveAttempt(run.status);
  if (!attempt || !justEnded) return run;
  if (attempt.runner) return recordLedger(run, attempt, seen);
  const { runnerUsage } = run.status;
  const report = reportIn(seen.log, attempt);
  const counted = report && countOnce(report, attempt.profileName, run.status.conversations);
  const usage = usageOfAttempt({ ...attempt, usage: counted?.usage });
  return withStatus(withLastAttempt(run, { ...attempt, usage }), {
    usage: addUsage(usageOfRun(seen.run.status), usage),
    conversations: counted?.conversations ?? run.status.conversations,
    runnerUsage: runnerUsage && { ...runnerUsage, other: addUsage(runnerUsage.other, usage) },
  });
}

function recordLedger(run: Run, attempt: Attempt, { log }: Snapshot): Run {
  const last = log?.runningTotals?.at(-1);
  const { partial, partialIn } = log?.usage ?? {};
  const hasEnded = log?.runner?.how !== undefined;
  // An agent whose log shows that it was never served has used nothing, however it ended.
  const mayHaveUsed = log?.events ? wasServed(attempt) : mayHaveRun(attempt);
  const { added, known } = countLedger(
    {
      ledger: last?.conversation,
      total: last && { ...last.usage, partial, partialIn },
      isCutShort: mayHaveUsed && !(hasEnded && last),
    },
    run.status.runnerUsage ?? { other: usageOfRun(run.status) },
  );
  const recorded = withLastAttempt(run, { ...attempt, usage: added });
  return withStatus(recorded, { usage: totalOf(known), runnerUsage: known });
}

/** Some agents begin each step as they begin a run, so a rotated log can look whole. */
function reportIn(log: Snapshot['log'], attempt: Attempt): UsageReport | undefined {
  if (!log?.usage) return undefined;
  const usage = lacksFirstAnswer(attempt, log) ? { ...log.usage, partial: true } : log.usage;
  return { usage, runningTotals: log.runningTotals };
}

export function withBlockedTime(before: RunStatus, status: RunStatus): RunStatus {
  const lengths = closedEpisodes(before, status)
    .filter(({ type }) => type === 'Provider')
    .map(({ startTime, endTime = startTime }) => parseInstant(endTime) - parseInstant(startTime));
  if (lengths.length === 0) return status;
  const seconds = Math.round(
    lengths.reduce((sum, length) => sum + Math.max(length, 0), 0) / SECOND,
  );
  return { ...status, blockedSeconds: (before.blockedSeconds ?? 0) + seconds };
}
