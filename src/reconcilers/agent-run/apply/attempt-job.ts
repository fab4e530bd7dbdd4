// The Job of one attempt, made from the run and the choice that the attempt records.
import { attemptBefore, type AgentRun } from '../../../api/agent-run.js';
import { withProfileSettings, type Choice } from '../../../api/choice.js';
import {
  AGENT_RUNS,
  ATTEMPT_LABEL,
  EVICTABLE_ANNOTATION,
  GATE_LABEL,
  RUN_LABEL,
} from '../../../api/names.js';
import { InvalidTemplate, jobManifest, ownedName, type Mount } from '../../workload/manifest.js';
import { NotYet } from '../../workload/refusal.js';
import { dependencyMounts, type RunLookup } from './dependency-files.js';
import { claimName } from '../decide/workspace.js';

/** An autoscaler evicts pods to pack nodes, and every eviction costs an agent its work in hand. */
const DO_NOT_EVICT = {
  'karpenter.sh/do-not-disrupt': 'true',
  'cluster-autoscaler.kubernetes.io/safe-to-evict': 'false',
};

/** The Job of the attempt with this number. Throws `InvalidTemplate` or `NotYet`. */
export function attemptJob(
  run: AgentRun,
  number: number,
  choice: Choice | undefined,
  runs: RunLookup,
): object {
  const { metadata, spec, status } = run;
  if (!choice) throw new NotYet('An edit removed the profile or template that it was to use.');
  const { profileName, settings } = choice;
  const template = profileName === undefined ? spec.template : settings.template;
  if (!template) {
    throw new NotYet(
      `The AgentProfile "${profileName ?? ''}" does not exist any more. The run goes on when it is created again.`,
    );
  }
  const attempt = String(number);
  const previous = attemptBefore(status, number)?.outcome;
  const gateName = status.recentAttempts?.find((one) => one.number === number)?.gateName;
  return jobManifest({
    owner: { resource: AGENT_RUNS, metadata },
    name: ownedName(metadata, attempt),
    labels: {
      [RUN_LABEL]: metadata.name,
      [ATTEMPT_LABEL]: attempt,
      ...(gateName && { [GATE_LABEL]: gateName }),
    },
    jobMetadata: settings.jobMetadata,
    podAnnotations: (own) =>
      own[EVICTABLE_ANNOTATION]?.toLowerCase() === 'true' ? {} : DO_NOT_EVICT,
    template,
    agentContainerName: settings.agentContainerName,
    env: {
      AGENTRUN_NAME: metadata.name,
      AGENTRUN_ATTEMPT: attempt,
      AGENTRUN_PREVIOUS_OUTCOME: previous,
      AGENTRUN_PROFILE: profileName,
      AGENTRUN_PROMPT: withoutNul('spec.prompt', spec.prompt),
      AGENTRUN_REPOSITORY: withoutNul('spec.repository.url', spec.repository?.url),
      AGENTRUN_REF: withoutNul('spec.repository.ref', spec.repository?.ref),
    },
    mounts: [...workspaceMounts(run, choice), ...dependencyMounts(run, runs)],
  });
}

/** Kubernetes would accept it, and the container would then fail to start. */
function withoutNul(field: string, text: string | undefined): string | undefined {
  if (!text?.includes('\0')) return text;
  throw new InvalidTemplate(
    `${field}: holds a NUL character, which no environment variable can carry`,
  );
}

/** A fallback's scripts look for the files where its own profile says, so they are there too. */
function workspaceMounts(run: AgentRun, { profile, profileName }: Choice): Mount[] {
  const { workspace } = withProfileSettings(run).spec;
  if (!workspace) return [];
  const asked = profileName === run.spec.profileName ? undefined : profile?.spec.workspace;
  const volume = {
    name: 'agentrun-workspace',
    persistentVolumeClaim: { claimName: claimName(run) },
  };
  return [{ volume, paths: [...new Set([workspace.mountPath, (asked ?? workspace).mountPath])] }];
}
