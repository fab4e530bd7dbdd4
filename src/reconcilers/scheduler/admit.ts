// Chooses who starts, within what the gates offer, the concurrency groups and the rate.
import type { Admission } from '../../api/agent-run-status.js';
import { liveAttempt, type Run } from '../../api/agent-run.js';
import type { Trigger } from '../../api/attempt.js';
import { formatInstant, parseInstant, SECOND, type Instant } from '../../api/time.js';
import { nextAttempt } from '../../policy/admission.js';
import type { Option } from '../../policy/route.js';
import type { Offer } from '../provider-gate/assess.js';
import { admittedAttempt } from './attempts.js';
import { inLine, type Entry } from './queue.js';
import type { Snapshot } from './snapshot.js';

/** This applies to each gate, and to all the runs with no gate together. */
const ADMISSIONS_A_SECOND = 20;

/** The places that are taken in a namespace, by earlier passes and by this one. */
export class Places {
  readonly #liveInGroup = new Map<string, number>();
  readonly #inLastSecond = new Map<string | undefined, number>();
  /** When the oldest admission of the last second stops counting against the rate. */
  readonly nextTurn: Instant;

  constructor({ runs, strays = [] }: Snapshot, now: Instant) {
    const since = formatInstant(now - SECOND);
    let oldest = formatInstant(now);
    for (const run of runs) {
      const { admission } = run.status;
      if (admission && admission.time > since) {
        increase(this.#inLastSecond, admission.gateName);
        if (admission.time < oldest) oldest = admission.time;
      }
      const group = run.spec.concurrency?.group;
      if (!group || run.metadata.deletionTimestamp) continue;
      const attempt = liveAttempt(run.status) ?? admittedAttempt(run, now);
      if (attempt && !attempt.endTime) increase(this.#liveInGroup, group);
    }
    for (const { group } of strays) if (group) increase(this.#liveInGroup, group);
    this.nextTurn = parseInstant(oldest) + SECOND;
  }

  groupHasRoom({ spec: { concurrency } }: Run): boolean {
    return !concurrency || (this.#liveInGroup.get(concurrency.group) ?? 0) < concurrency.limit;
  }

  rateAllows(gateName: string | undefined): boolean {
    return (this.#inLastSecond.get(gateName) ?? 0) < ADMISSIONS_A_SECOND;
  }

  take({ spec: { concurrency } }: Run, gateName: string | undefined): void {
    if (concurrency) increase(this.#liveInGroup, concurrency.group);
    increase(this.#inLastSecond, gateName);
  }
}

const increase = <Key>(counts: Map<Key, number>, key: Key) =>
  counts.set(key, (counts.get(key) ?? 0) + 1);

export interface Admitted {
  admissions: Map<Run, Admission>;
  /** Some run was held back by the rate alone. */
  isPaced: boolean;
}

export function admit(entries: Entry[], offers: Offer[], places: Places, now: Instant): Admitted {
  const admissions = new Map<Run, Admission>();
  const grant = (run: Run, { choice, gate }: Option, trigger: Trigger) => {
    const gateName = gate?.metadata.name;
    const { profileName } = choice;
    const time = formatInstant(now);
    admissions.set(run, { attempt: nextAttempt(run), gateName, profileName, trigger, time });
    places.take(run, gateName);
  };
  const isFree = (run: Run) => !admissions.has(run) && places.groupHasRoom(run);

  // Canaries go first. Otherwise every run would take its fallback, and none would ever come back.
  for (const { canary, gate } of offers) {
    const route = canary && entries.find(({ run }) => run === canary)?.route;
    const option = route?.preferred.find((one) => one.gate.metadata.uid === gate.metadata.uid);
    if (canary && option && isFree(canary)) grant(canary, option, 'Canary');
  }

  const left = new Map<string | undefined, number>(
    offers.map(({ gate, places }) => [gate.metadata.name, places]),
  );
  const hasPlace = ({ run, route }: Entry) =>
    (left.get(route.gate?.metadata.name) ?? Infinity) > 0 && isFree(run);
  const hasTurn = ({ route }: Entry) => places.rateAllows(route.gate?.metadata.name);
  const ready = entries.filter((entry) => entry.trigger && hasPlace(entry));
  for (const entry of ready.filter(hasTurn).sort(inLine)) {
    if (!entry.trigger || !hasPlace(entry) || !hasTurn(entry)) continue;
    const gateName = entry.route.gate?.metadata.name;
    left.set(gateName, (left.get(gateName) ?? Infinity) - 1);
    grant(entry.run, entry.route, entry.trigger);
  }
  return { admissions, isPaced: ready.some(hasPlace) };
}
