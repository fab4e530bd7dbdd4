// The metrics, the dashboard and the alerts against a real Prometheus. One small fleet serves all.
import { execa } from 'execa';
import { expect } from 'vitest';
import { aGate, aRun, behave, scriptedAgent, until } from './harness/index.js';
import { usesRelease } from './harness/mode.js';
import { startPrometheus } from './harness/prometheus.js';
import { renderChart } from './harness/release.js';
import { test } from './harness/staged.js';

const JOB = 'agents';

const { PrometheusRule: prometheusRule, ConfigMap } = await renderChart({
  metrics: { job: JOB, prometheusRule: { enabled: true }, dashboard: { enabled: true } },
});
const dashboard = JSON.parse(ConfigMap.data['agentrun.json']);

/** Gives every metric a value, and returns when the oldest episode began. */
async function startFleet(ns) {
  const apply = (name, spec, ...behaviours) =>
    ns.apply(
      aRun(name, scriptedAgent(...behaviours), { retry: { initialBackoff: '1s' }, ...spec }),
    );

  await apply('clamped', {}, behave.throttled(449_933));
  const { status } = await ns.untilPhase('clamped', 'Blocked');

  for (const gate of ['quota', 'auth']) await ns.apply(aGate(gate));
  await ns.apply(aGate('spare', { budget: { tokens: 1000, per: 'Day' } }));
  await ns.apply({
    apiVersion: 'agentrun.dev/v1alpha1',
    kind: 'AgentProfile',
    metadata: { name: 'spare' },
    spec: { gateName: 'spare', template: scriptedAgent(behave.succeed()) },
  });
  await apply('lost', { gateName: 'absent' }, behave.succeed());
  await apply('recovers', {}, behave.throttled(3), behave.succeed());
  await apply('gives-up', {}, behave.hint({ family: 'Billing' }));
  await apply(
    'waits',
    { gateName: 'quota' },
    behave.hint({ family: 'Quota', retryAfterSeconds: 18_000 }),
  );
  await apply('refused', { gateName: 'auth' }, behave.hint({ family: 'Auth' }));
  await ns.until('ProviderGate', 'quota', ({ status }) => status.state === 'Blocked');
  const fallbacks = [{ profileName: 'spare', after: '0s' }];
  await apply('falls-back', { gateName: 'quota', fallbacks }, behave.succeed());
  await ns.untilPhase('recovers', 'Succeeded');
  await ns.untilPhase('gives-up', 'Failed');
  return Date.parse(status.depBlockedEpisode.startTime) / 1000;
}

async function failACheck(stage) {
  (await stage.init()).answerWith({ say: 'Done.' });
  await stage.submit('checked', '--verify', 'false', 'Fix it');
  // The fleet's busybox pods run as root.
  const labels = { 'pod-security.kubernetes.io/enforce': null };
  await stage.ns.patch('Namespace', stage.ns.name, { metadata: { labels } });
}

const retryQueries = (here: string, blockedSince: number) => [
  `agentrun_runs{${here}, phase="Blocked"} >= 2`,
  `agentrun_runs{${here}, phase="Succeeded"} == 2`,
  `agentrun_runs_failed_total{${here}, reason="ProviderBilling"} == 1`,
  `abs(agentrun_dep_blocked_oldest_start_timestamp_seconds{${here}, type="Provider"} - ${blockedSince}) < 1`,
  'agentrun_attempts_total{outcome="Throttled", family="Capacity"} >= 2',
  'agentrun_retries_scheduled_total{family="Capacity", basis="AdvertisedReset"} >= 1',
  'agentrun_retries_scheduled_total{family="Capacity", basis="Clamped"} >= 1',
  'agentrun_retry_wait_seconds_sum >= 15 * 60',
  'agentrun_retry_lateness_seconds_count >= 1',
  'agentrun_retry_overdue_seconds < 60',
  'agentrun_dep_blocked_episode_duration_seconds_count{type="Provider", outcome="Recovered"} >= 1',
];

const alertQueries = (here: string) => [
  `ALERTS{${here}, alertname="AgentRunGivingUp", reason="ProviderBilling"}`,
  `ALERTS{${here}, alertname="AgentRunGateNeedsAttention", gate="auth"}`,
  `ALERTS{${here}, alertname="AgentRunGateOrProfileMissing", reason="GateNotFound"}`,
  `absent(ALERTS{${here}, gate="quota"})`,
  'absent(ALERTS{alertname="AgentRunNoLeader"})',
];

/** The queries of the panels and the variables, filled in as Grafana would. */
function dashboardQueries(namespace: string): string[] {
  const panels = dashboard.panels.flatMap(({ targets = [] }) => targets.map(({ expr }) => expr));
  const variables = dashboard.templating.list
    .filter(({ type }) => type === 'query')
    .map(({ query }) => query.replace(/^label_values\((.*), (\w+)\)$/, 'count by ($2) ($1)'));
  const values = { $job: JOB, $namespace: namespace, $__rate_interval: '10m' };
  return [...panels, ...variables].map((query) => query.replace(/\$\w+/g, (name) => values[name]));
}

test('a real Prometheus has data for the retry metrics, the alerts and every panel', async ({
  ns,
  controller,
  directory,
  stage,
}) => {
  const target = await controller.address();
  const prometheus = await startPrometheus({ job: JOB, target, prometheusRule, directory });
  const untilData = (queries: string[]) =>
    until('data for every query', async () => {
      const empty = [];
      for (const query of queries) {
        if (!(await prometheus.query(query)).some(Number.isFinite)) empty.push(query);
      }
      expect(empty, empty.join('\n')).toEqual([]);
      return true;
    });

  try {
    // A rate needs to have seen its counter before the first increase.
    await untilData(['agentrun_retry_overdue_seconds']);
    await failACheck(stage);
    const blockedSince = await startFleet(ns);
    const here = `namespace="${ns.name}"`;
    const queries = [
      ...retryQueries(here, blockedSince),
      ...alertQueries(here),
      ...dashboardQueries(ns.name),
    ];
    // A local controller holds no election.
    await untilData(queries.filter((query) => usesRelease || !/leader/i.test(query)));
  } finally {
    await prometheus.stop();
  }

  const { text: input } = await controller.metrics();
  expect(input).not.toContain('recovers');
  expect((await execa({ input, all: true })`promtool check metrics`).all).toBe('');
});
