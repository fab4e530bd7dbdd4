import { MINUTE, type Duration, type Instant } from '../../src/api/time.js';
import type { PodRecord } from './simulator/provider.js';
import { isTotal, type World } from './world.js';

export interface Score {
  /** Pods that were refused, probe pods and those cut off at work included. */
  wasted: number;
  /**
   * The mean time that a run lost while the provider was up: from its arrival to the attempt that
   * succeeds, less the total outages and less the time in which its earlier attempts were served.
   * A partial outage excuses nothing, and in one only the work that a run keeps counts as served.
   */
  late: Duration;
  /** The share of runs that never succeed. */
  stranded: number;
}

export interface Span {
  from: Instant;
  until: Instant;
}

export const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);
const mean = (values: number[]) => sum(values) / values.length;

/** How much of a span lies in none of the others, which may overlap. */
function uncovered({ from, until }: Span, others: Span[]): Duration {
  let [total, reached] = [0, from];
  for (const other of others.toSorted((one, next) => one.from - next.from)) {
    total += Math.max(Math.min(other.from, until) - reached, 0);
    reached = Math.max(reached, other.until);
  }
  return total + Math.max(until - reached, 0);
}

/** Each run's pods, in the order in which they started. */
export function podsByRun({ tasks }: World, pods: PodRecord[]): PodRecord[][] {
  const byRun = tasks.map((): PodRecord[] => []);
  for (const pod of pods) if (pod.run !== undefined) byRun[pod.run]?.push(pod);
  return byRun;
}

/** The time that a pod which was served does not count as lost. */
function atWork(world: World, { createdAt, askedAt, served }: PodRecord): Span {
  const until = askedAt + served;
  const isPartial = world.outages.some(
    (outage) => !isTotal(outage) && outage.from <= until && until < outage.until,
  );
  if (!isPartial) return { from: createdAt, until };
  return { from: world.resumes ? askedAt : until, until };
}

/** `down` is when no provider could have served a run. */
export function score(
  world: World,
  pods: PodRecord[],
  down: Span[] = world.outages.filter(isTotal),
): Score {
  const byRun = podsByRun(world, pods);
  const delays = world.tasks.flatMap(({ arrival, unscored }, run) => {
    const own = byRun[run] ?? [];
    const success = own.find(({ refused }) => !refused);
    if (!success || unscored) return [];
    const working = own.filter(({ served }) => served > 0).map((pod) => atWork(world, pod));
    return uncovered({ from: arrival, until: success.createdAt }, [...down, ...working]);
  });
  return {
    wasted: pods.filter(({ refused }) => refused).length,
    late: mean(delays),
    stranded: byRun.filter((own) => own.every(({ refused }) => refused)).length / byRun.length,
  };
}

export const meanScore = (scores: Score[]): Score => ({
  wasted: mean(scores.map(({ wasted }) => wasted)),
  late: mean(scores.map(({ late }) => late)),
  stranded: mean(scores.map(({ stranded }) => stranded)),
});

export function formatDelay(delay: Duration): string {
  const minutes = delay / MINUTE;
  return minutes > 600 ? `${(minutes / 60).toFixed(0)} h` : `${minutes.toFixed(1)} min`;
}

export function formatScore({ wasted, late, stranded }: Score): string {
  if (stranded > 0) return `strands ${Math.max(Math.round(stranded * 100), 1)}%`;
  return `${Math.round(wasted).toLocaleString('en-US')}, ${formatDelay(late)}`;
}
