// What a run says while it waits for the scheduler. These name no time that the gate may move, so
// that the gate's changes cost its runs no writes.
import type { Run } from '../../../api/agent-run.js';
import type { Attempt } from '../../../api/attempt.js';
import type { Family } from '../../../api/diagnosis.js';
import { counted, sentences } from '../../../api/prose.js';
import { isOverBudget, type Gate } from '../../../api/provider-gate.js';
import { isOnLastChance } from '../../../policy/budget.js';
import type { Route } from '../../../policy/route.js';
import type { Switch } from './fallback.js';
import { unsetCommand } from './messages.js';

const showGate = ({ metadata }: Gate) =>
  `\`kubectl get pgate -n ${metadata.namespace} ${metadata.name} -o wide\``;

/** These do not pass by themselves, so somebody must hear of them at the first refusal. */
export const ADVICE: Partial<Record<Family, string>> = {
  Auth: 'This will not pass by itself. Check the API key or token, and replace it in the Secret that the profile or pod template names.',
  Billing: 'This will not pass by itself. Add credit to the account.',
};

export const LAST_CHANCE =
  'It has used up spec.retry.maxInterruptions, so it will not risk an early start.';

/** What follows the wait after an attempt. A gate may move the time, so behind one none is named. */
export function outlookWhileParked(
  run: Run,
  { outcome, diagnosis, gateName }: Attempt,
  until: string,
): string {
  const byItself = `The run tries again by itself at ${until}.`;
  if (isOnLastChance(run)) return sentences(byItself, LAST_CHANCE);
  if (outcome !== 'Throttled' || !gateName) return byItself;
  const advice = diagnosis && ADVICE[diagnosis.family];
  return advice
    ? `${advice} The gate "${gateName}" then starts the run again by itself.`
    : `The run waits, and the gate "${gateName}" starts it again by itself.`;
}

export function heldMessage(gate: Gate): string {
  const advice = gate.status.family && ADVICE[gate.status.family];
  return sentences(
    `Waiting for the gate "${gate.metadata.name}", whose provider is refusing requests.`,
    advice
      ? `${advice} The run then starts by itself.`
      : 'The run starts by itself once the provider is back.',
    `See ${showGate(gate)}.`,
  );
}

export function missingGateMessage({ metadata }: Run, { choice, missing }: Route): string {
  const gate = `ProviderGate "${choice.gateName ?? ''}"`;
  return missing === 'Unreadable'
    ? `This release of the controller cannot read the ${gate}, so no attempt starts. The gate's own message says why.`
    : `The ${gate} does not exist in this namespace. The run goes on as soon as it is created. To list the gates, run \`kubectl get pgate -n ${metadata.namespace}\`.`;
}

function describeQueue(gate: Gate): string {
  const waiting = `Waiting for the gate "${gate.metadata.name}"`;
  if (gate.spec.suspend)
    return `${waiting}, which is suspended. To resume the gate, run ${unsetCommand('pgate', gate, 'suspend')}.`;
  if (isOverBudget(gate.status))
    return `${waiting}, which has spent its budget. The run starts when the budget is raised or its period ends. See ${showGate(gate)}.`;
  const turn = `Waiting for its turn at the gate "${gate.metadata.name}"`;
  // Whether the budget holds runs back changes too often for every run to say.
  return gate.spec.budget
    ? `${turn}, which starts only as many runs at once as its budget is likely to cover. See ${showGate(gate)}.`
    : `${turn}.`;
}

/** The cause comes last, since a long one is clipped. */
export const refusedAdmissionMessage = (cause: string): string =>
  `The API server refuses a write that this run needs in order to start, so other runs go ahead of it. The scheduler tries again at least every five minutes. Look for an admission policy or webhook on agentruns or agentruns/status. The refusal was: ${cause}`;

export function queuedMessage({ spec: { concurrency }, status }: Run, { gate }: Route): string {
  if (status.admissionError) return refusedAdmissionMessage(status.admissionError);
  return sentences(
    gate ? describeQueue(gate) : 'Waiting for its turn.',
    concurrency &&
      `The concurrency group "${concurrency.group}" lets only ${counted(concurrency.limit, 'run')} work at a time.`,
  );
}

export function fellBackMessage({ number }: Attempt, { from, to }: Switch): string {
  const earlier = from === undefined ? "the run's own template" : `the profile "${from}"`;
  return `Attempt ${number} uses the fallback profile "${to}", because the provider of ${earlier} refuses, or its gate is over budget.`;
}
