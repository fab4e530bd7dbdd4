// A notice in words. Each format brings its own way to keep a name or an address as text.
import { BATCH_LABEL } from '../api/names.js';
import { counted, dollars, sentences } from '../api/prose.js';
import type { Cost, GateFacts, GateNotice, Notice, RunOutcome } from './notice.js';

export interface Markup {
  name(text: string): string;
  link(address: string): string;
}

export const PLAIN: Markup = { name: (text) => text, link: (address) => address };

export interface Wording {
  summary: string;
  /** One line for each run or gate. */
  items: string[];
  /** Its words are Kubernetes' names and label values, which need no quoting in a shell. */
  command: string;
}

function describeCost(cost: Cost): string {
  if (!cost) return 'Cost: unknown.';
  const amount = dollars(cost.usd);
  return cost.partial
    ? `Cost: at least ${amount}, since not all was reported.`
    : `Cost: ${amount}.`;
}

function describeRun(run: RunOutcome, subject: string, markup: Markup): string {
  const { phase, reason, cost, pullRequestURL } = run;
  return sentences(
    `${subject} ${phase.toLowerCase()}${reason ? `: ${reason}` : ''}.`,
    describeCost(cost),
    pullRequestURL && `Pull request: ${markup.link(pullRequestURL)}`,
  );
}

const CAUSES: Partial<Record<string, string>> = {
  RateLimit: 'the provider is limiting its rate',
  Capacity: 'the provider is overloaded or down',
  Quota: 'its quota is used up',
  Billing: 'the account needs payment',
  Auth: 'the provider refuses its credential',
  OverBudget: 'its budget is spent',
  Suspended: 'it is suspended',
};

function describeGate(gate: GateFacts, subject: string): string {
  const { reason, waiting, resetTime } = gate;
  if (waiting === undefined) return `${subject} is available again.`;
  const cause = CAUSES[reason ?? ''] ?? 'the provider refuses';
  return sentences(
    `${subject} is unavailable, because ${cause}.`,
    `It holds ${counted(waiting, 'run')}.`,
    resetTime && `The provider said to try again at ${resetTime}.`,
  );
}

function wordGates({ event, gates, omitted }: GateNotice, markup: Markup): Wording {
  const describe = (gate: GateFacts) =>
    describeGate(gate, `The gate ${markup.name(gate.name)} in ${markup.name(gate.namespace)}`);
  const [first, second] = gates;
  if (first && !second) {
    const command = `agentrun status --gate ${first.name} -n ${first.namespace}`;
    return { summary: describe(first), items: [], command };
  }
  const state = event === 'GateAvailable' ? 'available again' : 'unavailable';
  const summary = `${gates.length + omitted} gates are ${state}.`;
  return { summary, items: gates.map(describe), command: 'agentrun status -A' };
}

export function wordingOf(notice: Notice, markup: Markup): Wording {
  switch (notice.event) {
    case 'RunSucceeded':
    case 'RunFailed': {
      const { run, namespace } = notice;
      const subject = `The run ${markup.name(run.name)} in ${markup.name(namespace)}`;
      const hasAnswer = run.hasResult && (run.phase === 'Succeeded' || run.reason === 'NeedsInput');
      const command = `agentrun ${hasAnswer ? 'result' : 'status'} ${run.name} -n ${namespace}`;
      return { summary: describeRun(run, subject, markup), items: [], command };
    }
    case 'BatchFinished': {
      const { batch, namespace, runs } = notice;
      const summary = sentences(
        `In the batch ${markup.name(batch.name)} in ${markup.name(namespace)},`,
        `${counted(batch.succeeded, 'run')} succeeded and ${batch.failed} failed.`,
        batch.unfinished !== undefined &&
          `A suspension holds back ${counted(batch.unfinished, 'more run')}.`,
        describeCost(batch.cost),
        batch.submittedInPart && 'Its submission stopped part way, so some runs may be missing.',
      );
      const items = runs.map((run) => describeRun(run, markup.name(run.name), markup));
      const command = `agentrun status -l ${BATCH_LABEL}=${batch.name} -n ${namespace}`;
      return { summary, items, command };
    }
    case 'GateUnavailable':
    case 'GateAvailable':
      return wordGates(notice, markup);
    case 'Skipped': {
      const counts = Object.entries(notice.skipped);
      const total = counts.reduce((sum, [, count]) => sum + count, 0);
      const kinds = counts.map(([event, count]) => `${count} ${event}`).join(', ');
      const summary = `Too much happened at once, so agentrun skipped ${counted(total, 'message')}: ${kinds}.`;
      return { summary, items: [], command: 'agentrun status -A' };
    }
  }
}
