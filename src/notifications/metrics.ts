import type { Metrics } from '../telemetry/metrics.js';

const RESULTS = ['Sent', 'Failed', 'Skipped'] as const;

/** Each series starts at zero, so that Prometheus sees its first increase. */
export function notificationMetrics(metrics: Metrics, receiver: string) {
  const messages = metrics.counter({
    name: 'agentrun_notifications_total',
    help: 'Messages that a receiver took, that were dropped after failing, or that were only counted.',
    labelNames: ['receiver', 'result'],
  });
  const retries = metrics
    .counter({
      name: 'agentrun_notification_retries_total',
      help: 'Tries at sending a message that failed, and that another follows.',
      labelNames: ['receiver'],
    })
    .labels({ receiver });
  for (const result of RESULTS) messages.inc({ receiver, result }, 0);
  retries.inc(0);
  return {
    retries,
    count(result: (typeof RESULTS)[number]): void {
      messages.inc({ receiver, result });
    },
  };
}
