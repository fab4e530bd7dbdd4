// A run and the profiles that it names. An attempt copies its profile's settings into status when it
// starts, so a profile that is edited or deleted changes nothing for an attempt that is under way.
import type { Profile } from '../../../api/agent-profile.js';
import type { RunStatus } from '../../../api/agent-run-status.js';
import type { Run } from '../../../api/agent-run.js';
import { AGENT_DEFAULTS, attemptSettingsSchema } from '../../../api/agent-settings.js';
import type { Attempt } from '../../../api/attempt.js';
import { hasAgent, type Choice, type Choices } from '../../../api/choice.js';
import type { Rule } from '../../../api/diagnosis.js';
import { compileRules, compileValidRules } from '../../../diagnosis/index.js';
import { stand, withStatus, type Decision } from './decision.js';
import type { Snapshot } from './snapshot.js';

const profilesOf = (choices: Choices): Profile[] => choices.flatMap(({ profile }) => profile ?? []);

/** A profile that is deleted and created again starts its generations again. */
const versionOf = ({ metadata }: Profile) => `${metadata.uid}/${metadata.generation}`;

/**
 * Notes the profiles' versions, to know a later edit by. That is done only when an attempt starts or
 * the spec is found invalid, so that an edit costs the runs that are waiting no write.
 */
export function withObservedProfiles(run: Run, { choices }: Snapshot): Run {
  const versions = profilesOf(choices).map((one) => [one.metadata.name, versionOf(one)] as const);
  const observedProfiles = versions.length > 0 ? Object.fromEntries(versions) : undefined;
  return withStatus(run, { observedProfiles });
}

/** Whether the attempt's profile, or without an attempt any of the run's, has been edited since. */
export const isProfileEdited = ({ status }: Run, { choices }: Snapshot, attempt?: Attempt) =>
  profilesOf(choices)
    .filter(({ metadata }) => !attempt || metadata.name === attempt.profileName)
    .some((profile) => status.observedProfiles?.[profile.metadata.name] !== versionOf(profile));

/** A Job that the API server refused mounted nothing, so it does not fix the workspace. */
const hasHadJob = ({ recentAttempts = [], latestAttempt = 0 }: RunStatus): boolean =>
  latestAttempt > recentAttempts.length || recentAttempts.some(({ jobUID }) => jobUID);

/** Files carry over between the choices, so there is a workspace if any of them needs one. */
function workspaceFor({ status }: Run, { run, choices }: Snapshot) {
  const fixed = hasHadJob(run.status);
  const kept = fixed ? status.profileSettings?.workspace : undefined;
  if (kept ?? (fixed && !hasAgent(choices))) return kept;
  const asked = profilesOf(choices).find(({ spec }) => spec.workspace)?.spec.workspace;
  return asked ?? (hasAgent(choices) ? AGENT_DEFAULTS.workspace : undefined);
}

/** Records what the attempt that starts now takes from its choice. */
export function takeChoice(run: Run, seen: Snapshot, { profile, settings }: Choice): Run {
  const workspace = workspaceFor(run, seen);
  const profileSettings =
    (profile ?? workspace) && attemptSettingsSchema.parse({ ...profile?.spec, workspace });
  const runner = settings.agent ? seen.runner : run.status.runner;
  return withStatus(withObservedProfiles(run, seen), { profileSettings, runner });
}

export function waitForRunnerImage(run: Run, { choices, runner }: Snapshot): Decision | undefined {
  if (runner || !hasAgent(choices)) return undefined;
  const message =
    'The run has an agent, and the controller does not know which image holds the runner. The run goes on once the controller is started with `--runner-image IMAGE`, where IMAGE is the image of the operator. The Helm chart sets that flag.';
  return stand(run, 'Pending', 'NoRunnerImage', message);
}

/** A fallback's profile counts too, so that a wrong name shows now and not during an outage. */
export function waitForProfiles(run: Run, { choices }: Snapshot): Decision | undefined {
  const choice = choices.find(({ missing }) => missing);
  if (!choice) return undefined;
  const { namespace } = run.metadata;
  const profile = `${choice === choices[0] ? '' : 'fallback '}AgentProfile "${choice.profileName ?? ''}"`;
  const message =
    choice.missing === 'Unreadable'
      ? `This release of the controller cannot read the ${profile}, so no attempt starts. Upgrade the controller, or apply the profile again.`
      : `The ${profile} does not exist in this namespace. The run goes on as soon as it is created. To list the profiles, run \`kubectl get agentprofiles -n ${namespace}\`. For the ready-made ones, see \`agentrun init --help\`.`;
  return stand(run, 'Pending', 'ProfileNotFound', message);
}

/** Where the rules of any choice are wrong. One reconcile compiles them all, so they share a budget. */
export function faultInRules(choices: Choices): string | undefined {
  const lists = new Set<Rule[]>();
  for (const { settings, profile } of choices) {
    const { rules = [] } = settings;
    const all = [...lists.add(rules)].flat();
    if (compileValidRules(all).length === all.length) continue;
    const alone = compileRules(rules, 'spec.rules');
    const fault =
      'error' in alone
        ? alone.error
        : "spec.rules: these rules are too complex to compile together with those of the run's other profiles";
    return profile?.spec.rules === rules ? inProfile(profile.metadata.name, fault) : fault;
  }
  return undefined;
}

export const inProfile = (name: string | undefined, fault: string): string =>
  name === undefined ? fault : `With the AgentProfile "${name}": ${fault}`;
