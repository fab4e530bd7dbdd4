// Which parked runs need not wait out their own waits. This only ever shortens a wait.
//
// A gate that reopens wakes the runs that its outage parked. Runs that no blocked gate looks after
// may be waiting for a reset that is wrong, so now and then one of them goes early as a canary, and
// wakes the others on its credential if it is served.
import { lastAttempt, type Run } from '../../api/agent-run.js';
import type { Attempt, Trigger } from '../../api/attempt.js';
import { choiceOf, choicesOf, type Choice } from '../../api/choice.js';
import { credentialOf } from '../../api/credential.js';
import { earliest, MINUTE, parseDuration, parseInstant, type Instant } from '../../api/time.js';
import { isRefusedAlone } from '../../policy/blame.js';
import { endedRefused, later, refusedTimeOf } from '../../policy/news.js';
import { servedTimeOf } from '../../policy/served.js';
import { admittedAttempt } from './attempts.js';
import { inLine, type Entry } from './queue.js';
import type { Snapshot } from './snapshot.js';

/** This bounds the cost of a namespace with many credentials. */
const CANARIES_A_MINUTE = 5;

/** What is known of the runs that were refused for one family on one credential. */
interface Outage {
  /** When one of them was last served. */
  servedTime?: string;
  canaryTime?: string;
}

class Outages {
  readonly #outages = new Map<string, Outage>();
  readonly #credentials = new Map<object, string>();

  /** `gateName` and `choice` are those of the attempt after `refused`. */
  of(run: Run, refused: Attempt, gateName: string | undefined, choice: Choice | undefined): Outage {
    const key = `${refused.diagnosis?.family ?? ''} ${gateName ?? this.#credential(run, choice)}`;
    const outage = this.#outages.get(key) ?? {};
    this.#outages.set(key, outage);
    return outage;
  }

  #credential(run: Run, choice: Choice | undefined): string {
    const spec = choice?.profile?.spec;
    if (!spec) return run.credential ?? '';
    const credential = this.#credentials.get(spec) ?? credentialOf(spec);
    this.#credentials.set(spec, credential);
    return credential;
  }
}

/** Reads the attempts that followed a refusal. Also gives when the last minute's canaries went. */
function recall({ runs, deletedRuns, profileNamed }: Snapshot, now: Instant) {
  const outages = new Outages();
  const canaryTimes: Instant[] = [];
  for (const run of deletedRuns.length > 0 ? [...runs, ...deletedRuns] : runs) {
    const attempts = run.status.recentAttempts ?? [];
    const admitted = admittedAttempt(run, now);
    const [refused, next] = admitted
      ? [attempts.at(-1), admitted]
      : [attempts.at(-2), attempts.at(-1)];
    if (!refused || !next || !endedRefused(refused)) continue;
    const servedTime = servedTimeOf(next);
    const isCanary = next.trigger === 'Canary';
    if (!servedTime && !isCanary) continue;

    const choice = choiceOf(choicesOf(run, profileNamed), next);
    const outage = outages.of(run, refused, next.gateName, choice);
    outage.servedTime = later(outage.servedTime, servedTime);
    if (!isCanary) continue;
    outage.canaryTime = later(outage.canaryTime, next.startTime);
    const start = parseInstant(next.startTime);
    if (!next.gateName && start > now - MINUTE) canaryTimes.push(start);
  }
  return { outages, canaryTimes };
}

interface EarlyStart {
  trigger: Trigger;
  time: Instant;
}

function earlyStartOf(entry: Entry, last: Attempt, outage: Outage): EarlyStart | undefined {
  const refusedTime = refusedTimeOf(last) ?? '';
  const isBack = (outage.servedTime ?? '') > refusedTime;
  const hasReopened = (entry.route.gate?.status.reopenedTime ?? '') > refusedTime;
  // A run with a wrong key is refused while the provider is healthy, so a reopening alone is no
  // reason to try it again. It is, once another run that was refused has been served.
  if (hasReopened && (isBack || !isRefusedAlone(last))) return { trigger: 'GateOpened', time: 0 };

  const recheck = recheckOf(entry, last);
  if (!recheck) return undefined;
  const { gap, time } = recheck;
  if (isBack) return { trigger: 'ProviderBack', time };
  const afterLastCanary = outage.canaryTime ? parseInstant(outage.canaryTime) + gap : 0;
  return { trigger: 'Canary', time: Math.max(time, afterLastCanary) };
}

/** When a gap has passed since the run's last attempt. Gives nothing if its wait needs no recheck. */
function recheckOf({ run, route }: Entry, last: Attempt) {
  // A backoff is the run's own policy, and only a reset can be wrong.
  if (!last.wait || last.wait.basis === 'Backoff') return undefined;
  const { advertised, quota } = route.gate?.spec.recheck ?? run.spec.retry.recheck;
  const gap = parseDuration(last.diagnosis?.family === 'Quota' ? quota : advertised);
  const time = (parseInstant(last.endTime) ?? 0) + gap;
  return time < parseInstant(last.wait.endTime) ? { gap, time } : undefined;
}

/** Of the canaries that are due, one for each outage, gives those that the rate allows. */
function withinRate(due: Entry[], canaryTimes: Instant[], now: Instant) {
  const allowed = Math.max(CANARIES_A_MINUTE - canaryTimes.length, 0);
  const moreTime = due.length > allowed ? (earliest(...canaryTimes) ?? now) + MINUTE : Infinity;
  return { sent: due.toSorted(inLine).slice(0, allowed), moreTime };
}

/** Gives the entries with a trigger on those that may start early, and when to look again. */
export function withEarlyStarts(
  entries: Entry[],
  seen: Snapshot,
  mayStart: (run: Run) => boolean,
  now: Instant,
) {
  const parked = entries.filter(({ isParked, route }) => isParked && !route.held);
  if (parked.length === 0) return { entries };
  const { outages, canaryTimes } = recall(seen, now);
  const triggers = new Map<Entry, Trigger>();
  const canaries = new Map<Outage, Entry>();
  let wakeAt = Infinity;

  for (const entry of parked) {
    const { run, route } = entry;
    const last = lastAttempt(run.status);
    const outage = last && outages.of(run, last, route.gate?.metadata.name, route.choice);
    const start = outage && earlyStartOf(entry, last, outage);
    if (!start) continue;
    const rival = canaries.get(outage);
    if (start.time > now) wakeAt = Math.min(wakeAt, start.time);
    else if (start.trigger !== 'Canary') triggers.set(entry, start.trigger);
    else if (mayStart(run) && (!rival || inLine(entry, rival) < 0)) canaries.set(outage, entry);
  }

  const { sent, moreTime } = withinRate([...canaries.values()], canaryTimes, now);
  for (const entry of sent) triggers.set(entry, 'Canary');
  wakeAt = Math.min(wakeAt, moreTime);
  return {
    entries: entries.map((one) =>
      triggers.has(one) ? { ...one, trigger: triggers.get(one) } : one,
    ),
    wakeAt: wakeAt < Infinity ? wakeAt : undefined,
  };
}
