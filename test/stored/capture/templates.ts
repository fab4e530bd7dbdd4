// Runs whose pod is a template, in every phase, and gates in every state.
import {
  aGate,
  aProfile,
  aRun,
  behave,
  busyboxAgent,
  scriptedAgent,
} from '../../e2e/harness/index.js';
import { claude } from '../../reconcilers/world/claude.js';
import { PATIENCE_SECONDS } from './rest.js';

const succeeds = busyboxAgent(behave.succeed());
const works = behave.work(3600);
const rules = [{ name: 'pool', family: 'Capacity', match: 'drained until (?P<resetTime>\\S+)' }];
const concurrency = { group: 'nightly', limit: 1 };

const completed = JSON.stringify({
  ...JSON.parse(claude.completed),
  usage: { input_tokens: 70, cache_read_input_tokens: 20, output_tokens: 3 },
});
const reports = busyboxAgent(
  [claude.started, claude.served, completed, `::agentrun-output diff ${btoa('\0\xff')}`]
    .map(behave.print)
    .join('\n'),
);

const GATES = [
  aGate('available', { rules, probe: { template: succeeds } }),
  aGate('suspended', { suspend: true }),
  aGate('exhausted'),
  aGate('paid', { budget: { costUSD: '0.2', tokens: 1000, per: 'Month' } }),
  aGate('spare', { settle: '1h' }),
];

const PROFILES = [
  aProfile('exhausted', busyboxAgent(behave.fail(claude.outOfQuota)), { gateName: 'exhausted' }),
  aProfile('paid', reports, { gateName: 'paid', keepResult: true, stopFinishedAfter: '1m' }),
  aProfile('spare', busyboxAgent(works), { gateName: 'spare', stopThrottledAfter: '10m', rules }),
];

const withFallback = (name: string, profileName: string, fallback: string, spec = {}) =>
  aRun(name, undefined, {
    profileName,
    fallbacks: [{ profileName: fallback, after: '0s' }],
    prompt: 'Fix the flaky test',
    repository: { url: 'https://example.com/team/ledger.git', ref: 'main' },
    ...spec,
  });

/** By the state that each is to reach. */
const RUNS = {
  Succeeded: [
    aRun('recovered', scriptedAgent(behave.throttled(1), behave.succeed()), {
      retry: { initialBackoff: '1s' },
    }),
    withFallback('fell-back', 'exhausted', 'paid'),
  ],
  Running: [
    aRun('running', busyboxAgent(works), {
      agentContainerName: 'agent',
      stopThrottledAfter: '10m',
      concurrency,
    }),
  ],
  ProviderThrottled: [
    aRun('parked', busyboxAgent(behave.hint({ family: 'Quota', retryAfterSeconds: 18_000 }))),
    aRun('clamped', busyboxAgent(behave.throttled(449_933)), { rules }),
  ],
  BackingOff: [
    aRun('backing-off', busyboxAgent(behave.fail()), {
      retry: { maxFailures: 1, initialBackoff: '1h', maxBackoff: '1h' },
    }),
  ],
  WaitingForRuns: [
    aRun('waiting', succeeds, {
      dependsOn: ['recovered', 'fell-back', 'parked'],
      dependsOnPolicy: 'Finished',
      mountDependencies: true,
      gateName: '',
    }),
    aRun('waiting-for-nothing', succeeds, { dependsOn: ['absent'] }),
  ],
  PodStuck: [aRun('stuck', succeeds, { workspace: { storageClassName: 'absent' } })],
  Queued: [aRun('queued', succeeds, { gateName: 'suspended', priority: 5 })],
  GateNotFound: [aRun('gateless', succeeds, { gateName: 'absent' })],
  ProfileNotFound: [aRun('profileless', undefined, { profileName: 'absent' })],
  AgentIncomplete: [
    aRun(
      'incomplete',
      busyboxAgent([claude.started, claude.callsTool].map(behave.print).join('\n')),
    ),
  ],
  Suspended: [aRun('suspended', succeeds, { suspend: true, ttlSecondsAfterFinished: 86_400 })],
  Restored: [
    {
      ...aRun('restored', succeeds),
      metadata: { name: 'restored', annotations: { 'agentrun.dev/uid': 'another' } },
    },
  ],
  ProviderBilling: [aRun('billing', busyboxAgent(behave.hint({ family: 'Billing' })))],
  Cancelled: [aRun('cancelled', succeeds, { cancel: true })],
  DependencyFailed: [aRun('dependant', succeeds, { dependsOn: ['cancelled'] })],
  Expired: [aRun('expired', succeeds, { suspend: true, expireAfter: '1s' })],
  InvalidSpec: [aRun('invalid', succeeds, { agentContainerName: 'absent' })],
};

/** These come once the runs above have spent the budget and filled the concurrency group. */
const LATER_RUNS = {
  Running: [withFallback('on-fallback', 'paid', 'spare')],
  Queued: [
    aRun('over-budget', undefined, { profileName: 'paid' }),
    aRun('grouped', succeeds, { concurrency }),
  ],
};

/** What the agents behind each gate do, in the order of their starts. */
const OUTAGES = {
  blocked: [behave.throttled(9571)],
  probing: [behave.throttled(9571), works],
  recovering: [behave.throttled(9571), behave.succeed(), works],
};

async function bringAbout(ns, runsByState: Record<string, object[]>) {
  for (const run of Object.values(runsByState).flat()) await ns.apply(run);
  for (const [state, runs] of Object.entries(runsByState)) {
    const reached = ({ status }) => (status.reason ?? status.phase) === state;
    for (const { metadata } of runs) {
      await ns.until('AgentRun', metadata.name, reached, PATIENCE_SECONDS);
    }
  }
}

async function bringAboutOutage(ns, provider, gateName: string) {
  await ns.apply(aGate(gateName, { maxConcurrent: 1, settle: '1h' }));
  const agent = provider.agent({ env: [{ name: 'API_KEY', value: gateName }] });
  for (const n of [1, 2, 3]) await ns.apply(aRun(`${gateName}-${n}`, agent, { gateName }));
  await ns.untilGate(gateName, ({ blockedTime }) => blockedTime, PATIENCE_SECONDS);
  await ns.askRetry('ProviderGate', gateName);
  await ns.untilGate(gateName, ({ lastProbe }) => lastProbe, PATIENCE_SECONDS);
}

/** Its provider answers each agent once, and then refuses it. */
async function bringAboutFalseStarts(ns, gateName: string) {
  const answered = [claude.started, claude.callsTool, claude.toolResult].map(behave.print);
  const agent = busyboxAgent([...answered, behave.fail(claude.overloaded)].join('\n'));
  await ns.apply(aGate(gateName));
  for (const n of [1, 2, 3]) await ns.apply(aRun(`${gateName}-${n}`, agent, { gateName }));
  await ns.untilGate(gateName, ({ needsProgress }) => needsProgress, PATIENCE_SECONDS);
}

export async function bringAboutTemplateRuns(ns, provider) {
  provider.answer = ({ key }) => {
    const nth = provider.starts.filter((start) => start.key === key).length;
    return OUTAGES[key][nth - 1] ?? OUTAGES[key].at(-1);
  };
  for (const object of [...GATES, ...PROFILES]) await ns.apply(object);
  await Promise.all([
    ...Object.keys(OUTAGES).map((name) => bringAboutOutage(ns, provider, name)),
    bringAboutFalseStarts(ns, 'half-broken'),
    bringAbout(ns, RUNS).then(() => bringAbout(ns, LATER_RUNS)),
  ]);
  await ns.askRetry('AgentRun', 'billing');
  await ns.until('AgentRun', 'billing', ({ status }) => status.recentAttempts[1]?.outcome);
}
