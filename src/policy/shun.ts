// When a run leaves a gate on its own account. The gate may well stay open, as when the provider
// refuses one model and serves another.
import type { Run } from '../api/agent-run.js';
import { hasEnded, type Attempt } from '../api/attempt.js';
import type { Gate } from '../api/provider-gate.js';
import { parseInstant, type Instant } from '../api/time.js';
import { isRefusedAlone } from './blame.js';
import { endedRefused } from './news.js';
import { servedTimeOf } from './served.js';

const REFUSALS_TO_SHUN = 3;

const isFruitless = (attempt: Attempt) => endedRefused(attempt) && !servedTimeOf(attempt);

/** When this gate's refusals began, if the run has had enough of them since it last got anywhere. */
export function shunnedTime({ status }: Run, gate: Gate): Instant | undefined {
  const ended = status.retryRequestTime ? [] : (status.recentAttempts ?? []).filter(hasEnded);
  const refused = ended
    .slice(ended.findLastIndex((attempt) => !isFruitless(attempt)) + 1)
    .filter(({ gateName }) => gateName === gate.metadata.name);
  // Unless others were served meanwhile, the refusals were an outage, which a reopening has ended.
  const hasReopened = (refused.at(-1)?.endTime ?? '') < (gate.status.reopenedTime ?? '');
  if (hasReopened && !refused.some(isRefusedAlone)) return undefined;
  // A canary is sent into an outage on purpose, so its refusal says nothing of the run.
  const own = refused.filter(({ trigger }) => trigger !== 'Canary');
  return own.length >= REFUSALS_TO_SHUN ? parseInstant(own[0]?.endTime) : undefined;
}
