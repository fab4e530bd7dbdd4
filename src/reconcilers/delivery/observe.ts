// What a decision about a live try needs besides its Job and pod. Of the pod's log, only a commit's
// hash, a number and a time leave this file.
import { outcomeSchema, type Outcome } from '../../api/runner/delivery.js';
import { parseEvent } from '../../api/runner/events.js';
import { parseInstant, SECOND, type Instant } from '../../api/time.js';
import { SLOW_START, slowPart } from '../agent-run/decide/obstacle.js';
import type { Snapshot } from '../agent-run/decide/snapshot.js';
import type { Scope } from '../agent-run/scope.js';
import type { Pod } from '../workload/pod.js';
import { liveTry } from './decide/try.js';

const LAST_LINES = 20;
const TIMEOUT = 15 * SECOND;

function outcomeIn(line: string): Outcome | undefined {
  try {
    const event = parseEvent(JSON.parse(line.slice(line.indexOf('{'))));
    return event?.type === 'runner.delivered' ? outcomeSchema.parse(event) : undefined;
  } catch {
    return undefined;
  }
}

async function readOutcome({ client, logger }: Scope, pod: Pod): Promise<Outcome | undefined> {
  const { namespace, name } = pod.metadata;
  const part = { container: pod.agentContainer, tailLines: LAST_LINES, timeoutMs: TIMEOUT };
  let log = '';
  try {
    await client.readLog(namespace, name, part, (text) => (log += text));
  } catch (error) {
    logger.warn({ pod: name, err: error }, 'Could not read the log');
  }
  return log.split('\n').map(outcomeIn).findLast(Boolean);
}

export async function observeDelivery(
  scope: Scope,
  seen: Snapshot,
  now: Instant,
): Promise<Partial<Snapshot>> {
  const live = liveTry(seen.run, seen);
  if (!live) return {};
  if (live.pod?.exit) return { outcome: await readOutcome(scope, live.pod) };
  const isSlow = now - (parseInstant(live.delivery.startTime) ?? now) >= SLOW_START;
  const slow = isSlow ? slowPart(live) : undefined;
  return slow ? { stuckEvent: await scope.stuckEvents.about(slow) } : {};
}
