// The two providers of a fleet. One serves as each run's plan says, within a budget that never runs
// out. The other is down for good, so a run that prefers it has to fall back.
import { aGate, behave } from '../../e2e/harness/agent.js';
import type { Namespace } from '../../e2e/harness/namespace.js';
import type { AgentStart, MockProvider } from '../../e2e/harness/provider.js';
import { claude } from '../../reconcilers/world/claude.js';

/** Each names a gate, and a profile behind that gate. */
export const SERVING = 'serving';
export const DOWN = 'down';

export const FALLS_BACK = { profileName: DOWN, fallbacks: [{ profileName: SERVING, after: '0s' }] };

/** What an agent that succeeds says that it cost, and the answer that it gives. */
export const COST_USD = 0.25;
export const answerOf = (attempt: number) => `Attempt ${attempt} fixed it.`;

export function reportsSuccess({ attempt }: AgentStart) {
  // The cost is that of a whole conversation, and these agents keep none from one turn to the next.
  const fields = {
    result: answerOf(attempt),
    total_cost_usd: COST_USD,
    session_id: `of-${attempt}`,
  };
  const completed = JSON.stringify({ ...JSON.parse(claude.completed), ...fields });
  return [claude.started, claude.served, completed].map(behave.print).join('\n');
}

/** Its key tells the mock which profile it came from, and which of the runs that have had its name. */
export function agentTemplate(provider: MockProvider, profile = '', graceSeconds = 1) {
  const fieldRef = { fieldPath: "metadata.annotations['agentrun.dev/uid']" };
  const template = provider.agent({
    env: [
      { name: 'RUN_UID', valueFrom: { fieldRef } },
      { name: 'API_KEY', value: `$(RUN_UID)/${profile}` },
    ],
  });
  template.spec.terminationGracePeriodSeconds = graceSeconds;
  return template;
}

export function callerOf({ key }: AgentStart) {
  const [runUID, profile] = key.split('/');
  return { runUID, profileName: profile || undefined };
}

export async function applyProviders(ns: Namespace, provider: MockProvider) {
  const recheck = { unknown: '2s', advertised: '2s', quota: '2s' };
  const budget = { costUSD: '1000', per: 'Month' };
  const profiles = [SERVING, DOWN].map((name) => ({
    apiVersion: 'agentrun.dev/v1alpha1',
    kind: 'AgentProfile',
    metadata: { name },
    spec: { gateName: name, template: agentTemplate(provider, name) },
  }));
  const gates = [aGate(SERVING, { recheck, budget, settle: '5s' }), aGate(DOWN)];
  await Promise.all([...gates, ...profiles].map((object) => ns.apply(object)));
}
