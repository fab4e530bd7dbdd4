// The metrics of runs. Only the leader gives the gauges, so that a sum over replicas is right.
import {
  EPISODE_OUTCOMES,
  EPISODE_TYPES,
  FAILURE_REASONS,
  PHASES,
  REASONS,
} from '../../../api/agent-run-status.js';
import { lastAttempt, openEpisode, type Run } from '../../../api/agent-run.js';
import { OUTCOMES, WAIT_BASES } from '../../../api/attempt.js';
import { FAMILIES } from '../../../api/diagnosis.js';
import { HOUR, parseInstant, SECOND, type Instant } from '../../../api/time.js';
import type { KubeObject } from '../../../controller/resource.js';
import type { Metrics } from '../../../telemetry/metrics.js';
import { DeliveryMetrics } from '../../delivery/metrics.js';
import { FallbackMetrics } from './fallback-metrics.js';
import type { Transition } from '../decide/status-change.js';
import { TurnMetrics } from './turn-metrics.js';
import { UsageMetrics } from './usage-metrics.js';

const WAIT_BUCKETS = [10, 30, 60, 300, 900, 1800, 3600, 10_800, 21_600, 86_400, 259_200, 691_200];
const LATENESS_BUCKETS = [0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 5, 15, 60, 300];

const secondsBetween = (from: string, to: string) =>
  (parseInstant(to) - parseInstant(from)) / SECOND;

/** When the next attempt was due, unless a gate or a suspension has held the run since. */
function dueTime({ status }: Run, { waiting }: Transition): string | undefined {
  // A wait that was over when we saw the exit, or before the pod ended, leaves no retryNotBefore.
  const previous = waiting ?? (status.reason === 'Starting' ? lastAttempt(status) : undefined);
  return status.retryNotBefore ?? previous?.wait?.endTime;
}

const define = (metrics: Metrics) => ({
  runs: metrics.gauge({
    name: 'agentrun_runs',
    help: 'Runs in each phase.',
    labelNames: ['namespace', 'phase'],
  }),
  pending: metrics.gauge({
    name: 'agentrun_pending_runs',
    help: 'Pending runs, by what they wait for.',
    labelNames: ['namespace', 'reason'],
  }),
  attempts: metrics.counter({
    name: 'agentrun_attempts_total',
    help: 'Attempts that have ended.',
    labelNames: ['outcome', 'family'],
  }),
  retries: metrics.counter({
    name: 'agentrun_retries_scheduled_total',
    help: 'Waits that were scheduled after an attempt.',
    labelNames: ['family', 'basis'],
  }),
  waits: metrics.histogram({
    name: 'agentrun_retry_wait_seconds',
    help: 'The length of each scheduled wait, jitter included.',
    buckets: WAIT_BUCKETS,
  }),
  lateness: metrics.histogram({
    name: 'agentrun_retry_lateness_seconds',
    help: 'How long after its retryNotBefore an attempt began.',
    buckets: LATENESS_BUCKETS,
  }),
  overdue: metrics.gauge({
    name: 'agentrun_retry_overdue_seconds',
    help: 'How far the most overdue run is past its retryNotBefore.',
  }),
  failed: metrics.counter({
    name: 'agentrun_runs_failed_total',
    help: 'Runs that have ended as Failed.',
    labelNames: ['namespace', 'reason'],
  }),
  episodes: metrics.histogram({
    name: 'agentrun_dep_blocked_episode_duration_seconds',
    help: 'The length of each dep-blocked episode that has closed.',
    labelNames: ['type', 'outcome'],
    buckets: WAIT_BUCKETS,
  }),
  oldest: metrics.gauge({
    name: 'agentrun_dep_blocked_oldest_start_timestamp_seconds',
    help: 'When the oldest open dep-blocked episode began. Absent if none is open.',
    labelNames: ['namespace', 'type'],
  }),
});

export class RunMetrics {
  readonly #series: ReturnType<typeof define>;
  readonly #usage: UsageMetrics;
  readonly #fallbacks: FallbackMetrics;
  readonly #turns: TurnMetrics;
  readonly #deliveries: DeliveryMetrics;
  /** When each last had a run. */
  readonly #namespaces = new Map<string, Instant>();

  constructor(metrics: Metrics) {
    this.#series = define(metrics);
    this.#usage = new UsageMetrics(metrics);
    this.#fallbacks = new FallbackMetrics(metrics);
    this.#turns = new TurnMetrics(metrics);
    this.#deliveries = new DeliveryMetrics(metrics);
    const { attempts, retries, episodes } = this.#series;
    for (const family of FAMILIES) {
      for (const outcome of OUTCOMES) attempts.inc({ outcome, family }, 0);
      for (const basis of WAIT_BASES) retries.inc({ family, basis }, 0);
    }
    for (const type of EPISODE_TYPES) {
      for (const outcome of EPISODE_OUTCOMES) episodes.zero({ type, outcome });
    }
  }

  /** Starts a namespace's counters at zero: Prometheus sees no increase in a series born at one. */
  meet(namespace: string, now: Instant): void {
    const known = this.#namespaces.has(namespace);
    this.#namespaces.set(namespace, now);
    if (known) return;
    for (const reason of FAILURE_REASONS) this.#series.failed.inc({ namespace, reason }, 0);
  }

  /** Namespaces come and go, so the counters of one that has long had no run go too. */
  forgetAllBut(runs: Iterable<KubeObject>, now: Instant): void {
    for (const { metadata } of runs) this.meet(metadata.namespace, now);
    for (const [namespace, last] of this.#namespaces) {
      if (now - last < HOUR) continue;
      this.#namespaces.delete(namespace);
      this.#usage.forget(namespace);
      this.#fallbacks.forget(namespace);
      for (const reason of FAILURE_REASONS) this.#series.failed.remove({ namespace, reason });
    }
  }

  count(before: Run, after: Run, transition: Transition): void {
    const { metadata, status } = after;
    const { attempts, retries, waits, lateness, failed, episodes } = this.#series;
    const { begun, ended, waiting, closed, finished } = transition;
    const family = ended?.diagnosis?.family ?? 'None';
    if (ended) {
      attempts.inc({ outcome: ended.outcome, family });
      this.#usage.count(metadata.namespace, ended);
    }
    if (waiting?.wait) {
      retries.inc({ family, basis: waiting.wait.basis });
      waits.observe(secondsBetween(waiting.endTime, waiting.wait.endTime));
    }
    this.#turns.count(before.status, status, transition);
    this.#deliveries.count(before.status, status);
    if (begun) this.#fallbacks.count(after, begun);
    const due = dueTime(before, transition);
    if (begun?.trigger === 'Scheduled' && due) {
      lateness.observe(Math.max(secondsBetween(due, begun.startTime), 0));
    }
    for (const { type, outcome, startTime, endTime = startTime } of closed) {
      episodes.observe({ type, outcome }, secondsBetween(startTime, endTime));
    }
    if (finished && status.reason)
      failed.inc({ namespace: metadata.namespace, reason: status.reason });
  }

  /** Sets the gauges. */
  survey(all: Run[], now: Instant): void {
    const { runs, pending, overdue, oldest } = this.#series;
    for (const gauge of [runs, pending, oldest]) gauge.reset();
    this.#deliveries.survey(all);
    const byNamespace = new Map<string, Run[]>();
    let firstDue = now;
    for (const run of all) {
      const group = byNamespace.get(run.metadata.namespace) ?? [];
      byNamespace.set(run.metadata.namespace, group);
      group.push(run);
      this.#usage.meet(run);
      this.#fallbacks.meet(run);
      firstDue = Math.min(firstDue, parseInstant(run.status.retryNotBefore) ?? now);
    }
    overdue.set((now - firstDue) / SECOND);

    for (const [namespace, group] of byNamespace) {
      for (const phase of PHASES) {
        const inPhase = group.filter(({ status }) => (status.phase ?? 'Pending') === phase);
        runs.set({ namespace, phase }, inPhase.length);
      }
      for (const reason of REASONS.Pending) {
        const waiting = group.filter(({ status }) => status.reason === reason);
        pending.set({ namespace, reason }, waiting.length);
      }
      for (const type of EPISODE_TYPES) {
        const first = group.reduce((earliest, { status }) => {
          const episode = openEpisode(status);
          return episode?.type === type
            ? Math.min(earliest, parseInstant(episode.startTime))
            : earliest;
        }, Infinity);
        if (first < Infinity) oldest.set({ namespace, type }, first / SECOND);
      }
    }
  }
}
