// The agent of every run: its manifest, and what it prints.
import { AGENT_PROFILES, AGENT_RUNS } from '../../src/api/names.js';

export const NODE_NAME = 'simulated';
/** Marks what is at work, so that the benchmark need not watch the parked fleet. */
export const BUSY = { bench: 'busy' };

const PROMPT =
  'The nightly build of the payments service fails. Find the commit that broke it, write a test ' +
  'that shows the fault, fix it without changing any public interface, and open a pull request. ';

export const SETUP = 'npm ci && npm run build';

const secret = (name: string, key: string) => ({
  name,
  valueFrom: { secretKeyRef: { name: 'agent-credentials', key } },
});

export const podTemplate = (labels = {}) => ({
  metadata: { labels: { team: 'payments', 'app.kubernetes.io/name': 'fix-build', ...labels } },
  spec: {
    nodeName: NODE_NAME,
    restartPolicy: 'Never',
    securityContext: { runAsNonRoot: true, seccompProfile: { type: 'RuntimeDefault' } },
    containers: [
      {
        name: 'agent',
        image: 'registry.example.com/platform/coding-agent:2026.7.1',
        command: ['claude', '--print', '--max-turns=80', '--', '$(AGENTRUN_PROMPT)'],
        workingDir: '/work',
        env: [
          secret('ANTHROPIC_API_KEY', 'anthropic'),
          secret('GITHUB_TOKEN', 'github'),
          { name: 'HOME', value: '/work' },
        ],
        resources: { requests: { cpu: '500m', memory: '1Gi' }, limits: { memory: '4Gi' } },
        securityContext: { allowPrivilegeEscalation: false, capabilities: { drop: ['ALL'] } },
        volumeMounts: [{ name: 'work', mountPath: '/work' }],
      },
    ],
    volumes: [{ name: 'work', emptyDir: { sizeLimit: '2Gi' } }],
  },
});

/** With the settings that the ready-made profiles have, less a workspace, which needs a real node. */
export function profileManifest(name: string, labels = {}) {
  const { apiVersion, kind } = AGENT_PROFILES;
  const stops = { stopThrottledAfter: '10m', stopSilentAfter: '30m', stopFinishedAfter: '5m' };
  const spec = { template: podTemplate(labels), keepResult: true, ...stops };
  return { apiVersion, kind, metadata: { name }, spec };
}

export function runnerProfileManifest(name: string) {
  const { apiVersion, kind } = AGENT_PROFILES;
  const spec = {
    agent: { name: 'claude-code', secretName: 'agent-credentials' },
    instructions: PROMPT.repeat(5),
    setup: { command: SETUP },
    verify: { command: 'npm test' },
    workspace: { size: '5Gi' },
    keepResult: true,
  };
  return { apiVersion, kind, metadata: { name }, spec };
}

/** As `kubectl apply` sends it. Its backoff is short, so that the provider's reset sets each wait. */
export function runManifest(name: string, profileName: string, labels = {}) {
  const { apiVersion, kind } = AGENT_RUNS;
  const repository = { url: 'https://git.example.com/payments/service.git' };
  const retry = { initialBackoff: '100ms', maxBackoff: '100ms' };
  const spec = { profileName, prompt: PROMPT.repeat(5), repository, retry };
  const run = { apiVersion, kind, metadata: { name, labels }, spec };
  const annotations = { 'kubectl.kubernetes.io/last-applied-configuration': JSON.stringify(run) };
  return { ...run, metadata: { ...run.metadata, annotations } };
}

export const WORK = Array.from({ length: 25 }, (_, step) => [
  `Reading src/ledger/entry-${step}.ts to see how refunds are rounded.`,
  `$ npm test -- test/ledger/entry-${step}.test.ts`,
  `  ✓ rounds a refund of ${step * 7} cents half to even (${step + 3} ms)`,
  `That passes, so the fault must come after step ${step}. I will look at the next caller.`,
]).flat();

/** A hundred lines of work and then a refusal, as the kubelet gives them. */
export function throttledLog(resetSeconds: number) {
  const now = new Date();
  const reset = new Date(now.getTime() + resetSeconds * 1000).toISOString();
  const refusal = `API Error: Request rejected (429) · BYOS provider capacity for 'anthropic' is temporarily unavailable; capacity may reset at ${reset}; retry in ${resetSeconds}s`;
  const stamp = now.toISOString().replace('Z', '000000Z');
  return [...WORK, refusal].map((line) => `${stamp} ${line}\n`).join('');
}

export const LONG_RESET_SECONDS = 20 * 3600;
