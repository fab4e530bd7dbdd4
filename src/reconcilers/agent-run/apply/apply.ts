// Carries out a decision. Status comes first, guarded by resourceVersion, so a decision made on a
// stale run ends in a conflict before it has any effect.
import { lastAttempt, type AgentRun, type Run } from '../../../api/agent-run.js';
import { choiceOf, withProfileSettings, type Choices } from '../../../api/choice.js';
import { AGENT_RUNS, UID_ANNOTATION } from '../../../api/names.js';
import { ApiError, hasCode } from '../../../controller/api-error.js';
import { PODS } from '../../../controller/resource.js';
import { unusedAdmission } from '../../../policy/admission.js';
import { keyBeside } from '../../caches.js';
import { deliveryJob } from '../../delivery/job.js';
import { reportRefusedWrite } from '../../scheduler/refused-writes.js';
import { differs, writeStatus } from '../../status.js';
import { isReadable } from '../../unreadable.js';
import { JOBS } from '../../workload/job.js';
import { STOP_DEADLINE_SECONDS, type Pod } from '../../workload/pod.js';
import { lastingRefusalOf, refusalOf, type Refusal } from '../../workload/refusal.js';
import { attemptJob, type Surroundings } from './attempt-job.js';
import type { Action, Decision } from '../decide/decision.js';
import { inProfile } from '../decide/profiles.js';
import type { Scope } from '../scope.js';
import type { Snapshot } from '../decide/snapshot.js';
import { reportTransition } from '../report/transitions.js';
import { deleteWorkspace, ensureWorkspace } from './workspace.js';

/** The latest version of the run that we know of. */
interface Version {
  run: Run;
  /** With its long fields, if the API server has just sent this version. */
  whole?: AgentRun;
}

/** What the API server said to a Job. It belongs in status at once. */
export interface Answer {
  run: Run;
  refusal?: Refusal;
}

export async function apply(
  scope: Scope,
  { run, choices }: Snapshot,
  decision: Decision,
): Promise<Answer | undefined> {
  const { status, actions } = decision;
  let version: Version = { run };

  let reported: Promise<void> | undefined;
  try {
    if (actions.some(({ kind }) => kind === 'MarkRun')) version = await markRun(scope, run);
    if (differs(run.status, status)) {
      version = take(scope, await writeStatus(scope.client, AGENT_RUNS, version.run, status));
      reported = reportTransition(scope, run, version.run);
    }
  } catch (error) {
    await makeWay(scope, version.run, error);
    throw error;
  }
  if (status.latestAttempt !== run.status.latestAttempt) scope.refusedWrites.forget(run);

  try {
    let answer: Answer | undefined;
    for (const action of actions) answer = (await act(scope, version, choices, action)) ?? answer;
    return answer;
  } finally {
    await reported;
  }
}

/** An admitted run holds a place, which it must give up if it cannot be written to. */
async function makeWay(scope: Scope, run: Run, error: unknown): Promise<void> {
  const cause = unusedAdmission(run) && scope.refusedWrites.note(run, error, scope.clock.now());
  if (cause !== undefined) await reportRefusedWrite(scope, run, cause);
}

async function act(
  scope: Scope,
  version: Version,
  choices: Choices,
  action: Action,
): Promise<Answer | undefined> {
  const { client, workloads } = scope;
  const { namespace, name, uid, resourceVersion } = version.run.metadata;
  switch (action.kind) {
    case 'CreateJob':
      return createJob(scope, version, choices);
    case 'CheckJob':
      return checkJob(scope, version, choices);
    case 'CreateDeliveryJob':
      return createDeliveryJob(scope, version, choices);
    case 'MarkRun':
    case 'JoinDeliveryQueue':
      break;
    case 'StopPod':
      await stopPod(scope, action.pod);
      break;
    case 'DeleteJob':
      await workloads.deleteJob(action.job);
      break;
    case 'DeleteWorkspace':
      await deleteWorkspace(client, version.run);
      break;
    case 'DeleteRun':
      await client.delete(AGENT_RUNS, namespace, name, { uid, resourceVersion });
      break;
  }
  return undefined;
}

const changed = () => new ApiError({ code: 409, message: 'The run has changed' });

function take({ caches }: Scope, raw: unknown): Required<Version> {
  const run = caches.runs.absorb(raw);
  if (!isReadable(run)) throw changed();
  // The API server has checked them, and `jobManifest` checks what else it needs of a template.
  const { template, prompt, followUps, instructions, mcpServers, env } = (raw as AgentRun).spec;
  const spec = { ...run.spec, template, prompt, followUps, instructions, mcpServers, env };
  return { run, whole: { ...run, spec } };
}

async function markRun(scope: Scope, { metadata }: Run): Promise<Version> {
  const { namespace, name, uid, resourceVersion } = metadata;
  const patch = { metadata: { resourceVersion, annotations: { [UID_ANNOTATION]: uid } } };
  return take(scope, await scope.client.patch(AGENT_RUNS, namespace, name, patch));
}

/** With no write of ours to vouch for it, only a live read shows that the run is as we saw it. */
async function confirmed(scope: Scope, { run, whole }: Version): Promise<AgentRun> {
  if (whole) return whole;
  const { namespace, name, resourceVersion } = run.metadata;
  const raw = await scope.client.get(AGENT_RUNS, namespace, name);
  const live = raw === undefined ? undefined : take(scope, raw).whole;
  if (live?.metadata.resourceVersion !== resourceVersion) throw changed();
  return live;
}

const around = ({ caches, runner }: Scope, run: Run): Surroundings => ({
  runner,
  runs(name) {
    const other = caches.runs.get(keyBeside(run, name));
    return isReadable(other) ? other : undefined;
  },
  rulesOfGate(name) {
    const gate = caches.gates.get(keyBeside(run, name));
    return isReadable(gate) ? gate.spec.rules : undefined;
  },
});

async function createJob(scope: Scope, version: Version, choices: Choices): Promise<Answer> {
  const { client, caches } = scope;
  const run = await confirmed(scope, version);
  const { number = 0, profileName } = lastAttempt(run.status) ?? {};
  try {
    const job = attemptJob(run, number, choiceOf(choices, { profileName }), around(scope, run));
    await ensureWorkspace(client, withProfileSettings(run), choices);
    // If the name is taken, this is a conflict, and the next reconcile reads whose Job that is.
    caches.jobs.absorb(await client.create(JOBS, run.metadata.namespace, job));
    return { run: version.run };
  } catch (error) {
    const refusal = refusalOf(error);
    if (!refusal) throw error;
    return { run: version.run, refusal: naming(profileName, refusal) };
  }
}

async function createDeliveryJob(
  scope: Scope,
  version: Version,
  choices: Choices,
): Promise<Answer> {
  const run = await confirmed(scope, version);
  try {
    const job = deliveryJob(run, choices);
    scope.caches.jobs.absorb(await scope.client.create(JOBS, run.metadata.namespace, job));
    return { run: version.run };
  } catch (error) {
    const refusal = refusalOf(error);
    if (!refusal) throw error;
    return { run: version.run, refusal };
  }
}

async function checkJob(
  scope: Scope,
  version: Version,
  choices: Choices,
): Promise<Answer | undefined> {
  const run = await confirmed(scope, version);
  for (const choice of choices) {
    const makeJob = () =>
      attemptJob(run, (run.status.latestAttempt ?? 0) + 1, choice, around(scope, run));
    const refusal = await lastingRefusalOf(scope.client, run.metadata.namespace, makeJob);
    if (refusal) return { run: version.run, refusal: naming(choice.profileName, refusal) };
  }
  return undefined;
}

/** The field that a lasting refusal names may be the profile's, and not the run's. */
const naming = (profileName: string | undefined, refusal: Refusal): Refusal =>
  refusal.permanent && !refusal.isWorkspaceLost
    ? { ...refusal, message: inProfile(profileName, refusal.message) }
    : refusal;

async function stopPod({ client, caches }: Scope, { metadata }: Pod): Promise<void> {
  const { namespace, name, uid } = metadata;
  const patch = { metadata: { uid }, spec: { activeDeadlineSeconds: STOP_DEADLINE_SECONDS } };
  try {
    caches.pods.absorb(await client.patch(PODS, namespace, name, patch));
  } catch (error) {
    if (!hasCode(error, 404)) throw error;
  }
}
