// The Job of one attempt, made from the run and the choice that the attempt records.
import type { AgentRun } from '../../../api/agent-run.js';
import { withProfileSettings, type Choice } from '../../../api/choice.js';
import type { Rule } from '../../../api/diagnosis.js';
import {
  AGENT_RUNS,
  ATTEMPT_LABEL,
  EVICTABLE_ANNOTATION,
  GATE_LABEL,
  GROUP_LABEL,
  RUN_LABEL,
} from '../../../api/names.js';
import { splitURL } from '../../../api/repository-url.js';
import type { RunnerImage } from '../../../api/runner-settings.js';
import { attemptsOfTurn, promptsOf } from '../../../api/turns.js';
import { runnerPod } from '../../runner-pod/pod.js';
import {
  jobManifest,
  ownedName,
  WORKSPACE_VOLUME,
  type JobPlan,
  type Mount,
} from '../../workload/manifest.js';
import { NotYet } from '../../workload/refusal.js';
import { checkCarried } from './carried.js';
import { dependencyMounts, type RunLookup } from './dependency-files.js';
import { runnerOrder } from './runner-order.js';
import { claimName } from '../decide/workspace.js';

/** An autoscaler evicts pods to pack nodes, and every eviction costs an agent its work in hand. */
const DO_NOT_EVICT = {
  'karpenter.sh/do-not-disrupt': 'true',
  'cluster-autoscaler.kubernetes.io/safe-to-evict': 'false',
};

/** What a Job takes from outside its run. */
export interface Surroundings {
  runs: RunLookup;
  rulesOfGate: (name: string) => Rule[] | undefined;
  runner?: RunnerImage;
}

type PodPlan = Pick<JobPlan, 'template' | 'agentContainerName' | 'agentEnv' | 'apart'>;

function podOf(run: AgentRun, number: number, choice: Choice, around: Surroundings): PodPlan {
  const { profileName, gateName, settings } = choice;
  const { agent, agentContainerName } = settings;
  const template = profileName === undefined ? run.spec.template : settings.template;
  if (agent) {
    const { runner } = around;
    if (!runner) throw new NotYet('The controller has no --runner-image.');
    const gateRules = gateName === undefined ? undefined : around.rulesOfGate(gateName);
    return runnerPod(runnerOrder(run, choice, { number, agent, runner, gateRules }), template);
  }
  if (template) return { template, agentContainerName, agentEnv: run.spec.env };
  throw new NotYet(
    `The AgentProfile "${profileName ?? ''}" does not exist any more. The run goes on when it is created again.`,
  );
}

/** The Job of the attempt with this number. Throws `InvalidTemplate` or `NotYet`. */
export function attemptJob(
  run: AgentRun,
  number: number,
  choice: Choice | undefined,
  around: Surroundings,
): object {
  const { metadata, spec, status } = run;
  if (!choice) throw new NotYet('An edit removed the profile or template that it was to use.');
  const { settings } = choice;
  const pod = podOf(run, number, choice, around);
  const recorded = status.recentAttempts?.find((one) => one.number === number);
  // The attempt is judged as it was recorded, so it is withdrawn and another takes its place.
  if (recorded && recorded.runner?.agent !== settings.agent?.name) {
    throw new NotYet('An edit changed the agent that it was to use.');
  }
  checkTexts(run, choice);
  const attempt = String(number);
  const gateName = recorded?.gateName;
  return jobManifest({
    owner: { resource: AGENT_RUNS, metadata },
    name: ownedName(metadata, attempt),
    labels: {
      [RUN_LABEL]: metadata.name,
      [ATTEMPT_LABEL]: attempt,
      ...(gateName && { [GATE_LABEL]: gateName }),
      ...(spec.concurrency && { [GROUP_LABEL]: spec.concurrency.group }),
    },
    jobMetadata: settings.jobMetadata,
    podAnnotations: (own) =>
      own[EVICTABLE_ANNOTATION]?.toLowerCase() === 'true' ? {} : DO_NOT_EVICT,
    ...pod,
    env: variablesFor(run, number, choice),
    mounts: [...workspaceMounts(run, choice), ...dependencyMounts(run, around.runs)],
  });
}

function variablesFor(run: AgentRun, number: number, { profileName, settings }: Choice) {
  const { metadata, spec, status } = run;
  const previous = attemptsOfTurn(status).find((one) => one.number === number - 1)?.outcome;
  const url = spec.repository?.url;
  return {
    AGENTRUN_NAME: metadata.name,
    AGENTRUN_ATTEMPT: String(number),
    AGENTRUN_TURN: String(status.turn),
    AGENTRUN_PREVIOUS_OUTCOME: previous,
    AGENTRUN_PROFILE: profileName,
    AGENTRUN_MODEL: settings.model,
    AGENTRUN_PROMPT: promptsOf(run).prompt,
    // A template clones by itself, and so needs a credential that the URL holds.
    AGENTRUN_REPOSITORY: url && settings.agent ? splitURL(url).url : url,
    AGENTRUN_REF: spec.repository?.ref,
  };
}

function checkTexts({ spec }: AgentRun, { settings }: Choice): void {
  checkCarried({
    'spec.prompt': spec.prompt,
    'spec.model': settings.model,
    'spec.repository.url': spec.repository?.url,
    'spec.repository.ref': spec.repository?.ref,
    ...Object.fromEntries(spec.env?.map(({ name, value }) => [`spec.env[${name}]`, value]) ?? []),
  });
}

/** A fallback's scripts look for the files where its own profile says, so they are there too. */
function workspaceMounts(run: AgentRun, { profile, profileName }: Choice): Mount[] {
  const { workspace } = withProfileSettings(run).spec;
  if (!workspace) return [];
  const hasOwnPath = profileName !== run.spec.profileName && !profile?.spec.agent;
  const asked = hasOwnPath ? profile?.spec.workspace : undefined;
  const volume = {
    name: WORKSPACE_VOLUME,
    persistentVolumeClaim: { claimName: claimName(run) },
  };
  return [{ volume, paths: [...new Set([workspace.mountPath, (asked ?? workspace).mountPath])] }];
}
