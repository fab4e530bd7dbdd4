// The chart's alerts as it renders them, judged by promtool over made-up series.
import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { execa } from 'execa';
import { expect, test } from 'vitest';
import { stringify } from 'yaml';
import { writeRules } from './harness/prometheus.js';
import { renderChart } from './harness/release.js';

const HOUR = 3600;
const JOB = 'agentrun-system/agentrun-operator';
const RUNBOOK = 'https://wiki.example.com/agentrun/runbook';

const prometheusRule = { enabled: true, runbookUrl: RUNBOOK, alertLabels: { team: 'platform' } };
const { PrometheusRule, ServiceMonitor } = await renderChart({
  metrics: { prometheusRule, serviceMonitor: { enabled: true } },
});
const { rules } = PrometheusRule.spec.groups[0];

/** One sample a minute from the Unix epoch, in promtool's notation: `1x9` is ten ones. */
const series = (name: string, values: string, labels = {}) => ({
  series: selector(name, { job: JOB, instance: 'first', ...labels }),
  values,
});

function selector(name: string, labels: object) {
  const pairs = Object.entries(labels).map(([key, value]) => `${key}="${value}"`);
  return `${name}{${pairs.join(',')}}`;
}

const leader = (values = '1x600', labels = {}) =>
  series('leader_election_master_status', values, labels);
const overdue = (values: string) => series('agentrun_retry_overdue_seconds', values);
const episode = (type: string, values: string) =>
  series('agentrun_dep_blocked_oldest_start_timestamp_seconds', values, { namespace: 'a', type });
const failed = (reason: string, values: string, labels = {}) =>
  series('agentrun_runs_failed_total', values, { namespace: 'a', reason, ...labels });

const pending = (reason: string, values: string) =>
  series('agentrun_pending_runs', values, { namespace: 'a', reason });

const undelivered = (fault: string, values: string) =>
  series('agentrun_unfinished_deliveries', values, { namespace: 'a', fault });

const GATE = { namespace: 'a', gate: 'claude' };
const gate = (state: string, family: string, values: string, labels = {}) =>
  series('agentrun_gate_state', values, { ...GATE, state, family, ...labels });
const waiting = (values: string) => series('agentrun_gate_waiting_runs', values, GATE);
const reset = (values: string) =>
  series('agentrun_gate_advertised_reset_timestamp_seconds', values, GATE);

/** `firing` gives, for some minutes, every alert that fires then. */
const CASES: { name: string; given: object[]; firing: Record<number, string[]> }[] = [
  {
    name: 'a healthy 5-hour quota wait pages nobody',
    given: [
      leader(),
      overdue('0x600'),
      episode('Provider', '0x320 stale'),
      gate('Blocked', 'Quota', '1x300 0x20 stale'),
      gate('Probing', 'Quota', '0x300 1x10 0x9 stale'),
      reset(`${5 * HOUR}x311 stale`),
      waiting('76x320 0x280'),
      failed('BlockedTooLong', '0x600'),
    ],
    firing: Object.fromEntries(Array.from({ length: 121 }, (_, step) => [step * 5, []])),
  },
  {
    name: 'no replica leads',
    given: [leader('1x9 0x20'), leader('0x30', { instance: 'second' })],
    firing: { 14: [], 16: ['NoLeader'] },
  },
  {
    name: 'every replica is gone, and only other operators have leaders',
    given: [leader('1x9 stale'), leader('1x30', { job: 'team-b/agentrun-operator' })],
    firing: { 14: [], 16: ['NoLeader'] },
  },
  {
    name: 'a hand-over pages nobody',
    given: [leader('1x9 stale'), leader('0x11 1x20', { instance: 'second' })],
    firing: { 11: [], 16: [] },
  },
  {
    name: 'a retry stays overdue',
    given: [leader(), overdue('0+60x20 0x5')],
    firing: { 7: [], 9: ['RetryOverdue'], 22: [] },
  },
  {
    name: 'a new leader that catches up pages nobody',
    given: [leader(), overdue('900 600 0x10')],
    firing: { 1: [], 6: [] },
  },
  {
    name: 'an episode goes on too long',
    given: [leader(), episode('Provider', '0x500 stale')],
    firing: { 480: [], 490: ['BlockedTooLong'], 502: [] },
  },
  {
    name: 'a long wait for other runs pages nobody',
    given: [leader(), episode('Runs', '0x600')],
    firing: { 600: [] },
  },
  {
    name: 'a gate stays blocked past its reset, through its probes',
    given: [
      leader(),
      gate('Blocked', 'Capacity', '1x74 0 1x24 0x10'),
      gate('Probing', 'Capacity', '0x74 1 0x35'),
      reset(`${HOUR}x110`),
      waiting('3x110'),
    ],
    firing: { 85: [], 95: ['GateBlockedPastReset'], 105: [] },
  },
  {
    name: 'a gate that holds no run pages nobody',
    given: [leader(), gate('Blocked', 'Auth', '1x100'), reset('0x100'), waiting('0x100')],
    firing: { 100: [] },
  },
  ...['Auth', 'Billing'].map((family) => ({
    name: `a gate is blocked on ${family}, through a probe and a hand-over`,
    given: [
      leader(),
      gate('Blocked', family, '1 0 1 stale'),
      gate('Probing', family, '0 1 0 stale'),
      gate('Blocked', family, '_x3 1x6 stale', { instance: 'second' }),
      waiting('3x20'),
    ],
    firing: { 4: [], 6: ['GateNeedsAttention'], 11: [] },
  })),
  ...[
    'BlockedTooLong',
    'ResetBeyondBudget',
    'TooManyInterruptions',
    'TooManyAttempts',
    'ProviderAuth',
    'ProviderBilling',
  ].map((reason) => ({
    name: `a run gives up as ${reason}`,
    given: [leader(), failed(reason, '0x59 1x60')],
    firing: { 59: [], 61: ['GivingUp'], 95: [] },
  })),
  {
    name: "a run gives up before its namespace's first scrape",
    given: [leader(), failed('ProviderAuth', '_x60 1x60')],
    firing: { 61: ['GivingUp'], 95: [] },
  },
  {
    name: 'an old failure is not new after a gap in the scrapes',
    given: [leader(), failed('ProviderAuth', '0 1x59 stale _x58 1x10')],
    firing: { 125: [] },
  },
  {
    name: 'a few failures of agents and any number of cancellations page nobody',
    given: [leader(), failed('AgentFailed', '0x9 4x20'), failed('Cancelled', '0+1x30')],
    firing: { 30: [] },
  },
  {
    name: 'runs fail in numbers, each for its own reason',
    given: [
      leader(),
      failed('AgentFailed', '0x199 2x300'),
      failed('AgentIncomplete', '0x259 2x240'),
      failed('CauseUnknown', '0x319 1x180'),
    ],
    firing: { 315: [], 325: ['ManyFailures'], 390: [] },
  },
  ...['CloneFailed', 'VerifyFailed', 'NeedsInput', 'SecretInChanges', 'WorkspaceLost'].map(
    (reason) => ({
      name: `runs fail in numbers as ${reason}`,
      given: [leader(), failed(reason, '0x59 5x60')],
      firing: { 59: [], 65: ['ManyFailures'] },
    }),
  ),
  {
    name: 'a run expires',
    given: [leader(), failed('Expired', '0x59 1x60')],
    firing: { 59: [], 61: ['Expired'], 95: [] },
  },
  ...Object.entries({
    PodStuck: 'Stuck',
    GateNotFound: 'GateOrProfileMissing',
    ProfileNotFound: 'GateOrProfileMissing',
  }).map(([reason, alert]) => ({
    name: `runs stay pending as ${reason}`,
    given: [leader(), pending(reason, '0x9 2x19 0x5')],
    firing: { 24: [], 26: [alert], 31: [] },
  })),
  {
    name: 'deliveries keep failing, for one cause and then another',
    given: [
      leader(),
      undelivered('SecretMissing', '_x10 1x14 stale'),
      undelivered('HostUnavailable', '_x25 3x24 stale'),
    ],
    firing: { 39: [], 41: ['DeliveryFailing'], 52: [] },
  },
  {
    name: 'deliveries that wait for their turn or a rate limit page nobody',
    given: [leader(), undelivered('None', '200x100'), undelivered('RateLimited', '2x100')],
    firing: { 100: [] },
  },
  {
    name: 'deliveries fail for good, in numbers',
    given: [leader(), failed('DeliveryFailed', '0x199 6x300')],
    firing: { 195: [], 205: ['ManyFailures'] },
  },
  {
    name: 'a long queue pages nobody',
    given: [leader(), pending('Queued', '50x100'), pending('BackingOff', '5x100')],
    firing: { 100: [] },
  },
  {
    name: 'a gate spends its budget, and its period ends',
    given: [leader(), gate('OverBudget', 'None', '0x9 1x19 0x5')],
    firing: { 14: [], 16: ['BudgetSpent'], 31: [] },
  },
];

async function promtool(...unitTests: object[]) {
  const directory = await mkdtemp(join(tmpdir(), 'alerts-'));
  const file = join(directory, 'test.yaml');
  const rule_files = [await writeRules(PrometheusRule, directory)];
  const tests = unitTests.map((unitTest) => ({ interval: '1m', ...unitTest }));
  await writeFile(file, stringify({ rule_files, tests }));
  const { all } = await execa({ all: true, reject: false })`promtool test rules ${file}`;
  await rm(directory, { recursive: true });
  return all;
}

test.for(CASES.map((each) => [each.name, each] as const))('%s', async ([, { given, firing }]) => {
  const promql_expr_test = Object.entries(firing).map(([minute, alerts]) => ({
    expr: 'count by (alertname) (ALERTS{alertstate="firing"})',
    eval_time: `${minute}m`,
    exp_samples: alerts.map((name) => ({ labels: `{alertname="AgentRun${name}"}`, value: 1 })),
  }));
  expect(await promtool({ input_series: given, promql_expr_test })).toContain('SUCCESS');
});

test("every alert names the run's namespace where Prometheus does not honour our labels", async () => {
  const cases = CASES.flatMap(({ given, firing }) => {
    const [minute] = Object.entries(firing).find(([, alerts]) => alerts.length > 0) ?? [];
    return minute && JSON.stringify(given).includes('namespace') ? [{ given, minute }] : [];
  });
  const moved = 'namespace="agentrun-system",exported_namespace=';
  const tests = cases.map(({ given, minute }) => ({
    input_series: given.map((each) => ({
      ...each,
      series: each.series.replace('namespace=', moved),
    })),
    promql_expr_test: [
      {
        expr: 'count by (namespace) (ALERTS{alertstate="firing"})',
        eval_time: `${minute}m`,
        exp_samples: [{ labels: '{namespace="a"}', value: 1 }],
      },
    ],
  }));
  expect(tests.length).toBeGreaterThan(10);
  expect(await promtool(...tests)).toContain('SUCCESS');
});

test('an alert says what to do, and bears the labels for routing', async () => {
  const alert = {
    exp_labels: { job: JOB, ...GATE, family: 'Auth', severity: 'critical', team: 'platform' },
    exp_annotations: {
      summary: 'A provider refuses a credential or an account, and waiting will not help.',
      description:
        'The provider behind the gate "claude" refuses its credential. Replace the credential, and the waiting runs resume by themselves. To see them, run `agentrun status -n a`.',
      runbook_url: `${RUNBOOK}#agentrungateneedsattention`,
    },
  };
  const output = await promtool({
    input_series: [gate('Blocked', 'Auth', '1x10'), waiting('3x10')],
    alert_rule_test: [
      { alertname: 'AgentRunGateNeedsAttention', eval_time: '10m', exp_alerts: [alert] },
    ],
  });
  expect(output).toContain('SUCCESS');
});

test('the alerts select the job that the ServiceMonitor gives', () => {
  const [{ relabelings }] = ServiceMonitor.spec.endpoints;
  expect(relabelings).toMatchObject([{ targetLabel: 'job', replacement: JOB }]);
});

test('each alert links to an entry of the runbook, and each entry has an alert', async () => {
  const headings = (await readFile('docs/runbook.md', 'utf8')).match(/(?<=^## )AgentRun\w+$/gm);
  expect(rules.map(({ annotations }) => annotations.runbook_url)).toEqual(
    headings?.map((heading) => `${RUNBOOK}#${heading.toLowerCase()}`),
  );
});
