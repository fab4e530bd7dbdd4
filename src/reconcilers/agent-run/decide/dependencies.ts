// spec.dependsOn, and the episode of type Runs.
import type { RunStatus } from '../../../api/agent-run-status.js';
import { isFinished, isSettled, openEpisode, type Run } from '../../../api/agent-run.js';
import { listed } from '../../../api/prose.js';
import { earliest, formatInstant, HOUR, parseInstant, type Instant } from '../../../api/time.js';
import { closeEpisode, whileWaitingOn } from '../../../policy/episode.js';
import { fail, stand, withStatus, type Decision } from './decision.js';
import { toRevive } from './messages.js';
import type { Snapshot } from './snapshot.js';

/** Long enough for the rest of a batch to be applied, and short enough to catch a typo. */
const MISSING_LIMIT = HOUR;

export function unmetDependencies({ spec, status }: Run): string[] {
  if (!spec.dependsOn) return [];
  const met = new Set(status.dependencies?.met);
  return spec.dependsOn.filter((name) => !met.has(name));
}

/** A revived run begins anew, so only an agent that started since then counts. */
const hasStarted = ({ recentAttempts = [], revivalTime = '' }: RunStatus): boolean =>
  recentAttempts.some(
    ({ agentStartTime, startTime }) => agentStartTime && startTime >= revivalTime,
  );

/** Until its agent starts, a run also looks at the dependencies that are met, since one may be revived. */
export function dependenciesToObserve(run: Run): string[] {
  if (isSettled(run)) return [];
  const isUnderWay = run.status.phase !== 'Failed' && hasStarted(run.status);
  return isUnderWay ? unmetDependencies(run) : (run.spec.dependsOn ?? []);
}

export const awaitsDependency = ({ dependencies }: Snapshot): boolean =>
  [...(dependencies?.values() ?? [])].includes('Unfinished');

/** Writes down each run that is done, so that it stays done when it is deleted. */
export function recordDependencies(stored: Run, seen: Snapshot, now: Instant): Run {
  if (isFinished(stored.status) || !seen.dependencies?.size || seen.cycle) return stored;
  const before = stored.status.dependencies;
  const met = new Set(before?.met);
  const since = new Map(Object.entries(before?.missing ?? {}));
  const missing: Record<string, string> = {};
  const failureIsDone = stored.spec.dependsOnPolicy === 'Finished';
  for (const [name, state] of seen.dependencies) {
    if (state === 'Succeeded' || (state === 'Failed' && failureIsDone)) met.add(name);
    else if (state !== 'Missing') met.delete(name);
    else if (!met.has(name)) missing[name] = since.get(name) ?? formatInstant(now);
  }
  const run = withStatus(stored, { dependencies: { met: [...met], missing } });
  return withStatus(run, { depBlockedEpisode: followEpisode(run, now) });
}

function followEpisode(run: Run, now: Instant) {
  const episode = run.status.depBlockedEpisode;
  if (openEpisode(run.status)?.type !== 'Runs') return episode;
  const unmet = unmetDependencies(run);
  return unmet.length > 0
    ? whileWaitingOn(episode, unmet, now)
    : closeEpisode(episode, 'Recovered', now);
}

export function waitForRuns(stored: Run, seen: Snapshot, now: Instant): Decision | undefined {
  const unmet = unmetDependencies(stored);
  if (unmet.length === 0) return undefined;
  const depBlockedEpisode = whileWaitingOn(stored.status.depBlockedEpisode, unmet, now);
  const run = withStatus(stored, { depBlockedEpisode });

  const failed = unmet.filter((name) => seen.dependencies?.get(name) === 'Failed');
  if (failed.length > 0) {
    const message = `The run depends on ${listed(failed)}, which failed. Retry that first. Without waiting for it to finish, you can then ${toRevive(run)}`;
    return fail(run, 'DependencyFailed', message, now);
  }

  const missing = Object.entries(run.status.dependencies?.missing ?? {}).map(([name, since]) => ({
    name,
    limit: parseInstant(since) + MISSING_LIMIT,
  }));
  const lost = missing.filter(({ limit }) => limit <= now).map(({ name }) => name);
  if (lost.length > 0) {
    const message = `For an hour no run in this namespace has had the name ${listed(lost)}. Create it, then ${toRevive(run)}`;
    return fail(run, 'DependencyFailed', message, now);
  }

  const absent =
    missing.length > 0 ? ` Not found: ${listed(missing.map(({ name }) => name))}.` : '';
  return stand(
    run,
    'Blocked',
    'WaitingForRuns',
    `Waiting for the runs that it depends on: ${listed(unmet)}.${absent}`,
    {
      wakeAt: earliest(...missing.map(({ limit }) => limit)),
    },
  );
}

/** A path from `start` back to itself. `next` gives the names that a run still waits for. */
export function findCycle(start: string, next: (name: string) => string[]): string[] | undefined {
  const cameFrom = new Map<string, string>();
  const queue = [start];
  for (const name of queue) {
    for (const dependency of next(name)) {
      if (cameFrom.has(dependency)) continue;
      cameFrom.set(dependency, name);
      queue.push(dependency);
    }
    if (cameFrom.has(start)) break;
  }
  if (!cameFrom.has(start)) return undefined;
  const path = [start];
  for (let name = cameFrom.get(start); name && name !== start; name = cameFrom.get(name)) {
    path.push(name);
  }
  return [...path, start].reverse();
}
