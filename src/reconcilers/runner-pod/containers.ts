// Our containers, each laid over what the template's container of its name gives.
import type { Variable } from '../../api/agent-run-spec.js';
import { hasProxy, providerOf, type Agent } from '../../api/agent.js';
import { splitURL } from '../../api/repository-url.js';
import {
  copiedCommand,
  ownCommand,
  RUNNER_DIRECTORY,
  SCRATCH_DIRECTORY,
} from '../../api/runner/layout.js';
import { VARIABLES, type Plan } from '../../api/runner/plan.js';
import { PROXY_VARIABLES, type ProxyPlan } from '../../api/runner/proxy.js';
import type { RunnerImage } from '../../api/runner-settings.js';
import { literally, mergedVariables, variablesOf } from '../workload/variables.js';
import type { Base, OurName, Part } from './base.js';
import { fromSecret, secretPathsOf, withCopiesToMask } from './secrets.js';

/** What one attempt asks of the runner. */
export interface Order {
  runner: RunnerImage;
  /** An unset image is the template's or the default. */
  plan: Omit<Plan, 'image' | 'secretPaths'> & { image?: string };
  instructions?: string;
  /** Those of the turns before this one, in order. */
  earlierPrompts?: (string | undefined)[];
  budget?: ProxyPlan['budget'];
  /** The run's own, for the agent's container alone. */
  env?: Variable[];
  /** The Secret with which the run delivers. No container of this pod may get it. */
  writeSecret?: string;
}

/** The full image, because an agent needs bash, git and certificates. */
const DEFAULT_IMAGE = 'docker.io/library/node:24-bookworm';

export const RUNNER_VOLUME = 'agentrun-runner';
export const SCRATCH_VOLUME = 'agentrun-scratch';

const sized = (cpu: string, memory: string, limit: string) => ({
  requests: { cpu, memory },
  limits: { memory: limit },
});
const SMALL = sized('50m', '64Mi', '512Mi');
export const MEDIUM = sized('250m', '512Mi', '2Gi');
const LARGE = sized('250m', '512Mi', '4Gi');

const RESTRICTED = { allowPrivilegeEscalation: false, capabilities: { drop: ['ALL'] } };

interface Own {
  image: string;
  command: string[];
  resources: object;
  env: Variable[];
  volumeMounts?: object[];
  workingDir?: string;
  restartPolicy?: 'Always';
}

export const container = (name: OurName, part: Part, own: Own) => ({
  name,
  ...own,
  imagePullPolicy: part.imagePullPolicy ?? undefined,
  resources: part.resources ?? own.resources,
  securityContext: { ...RESTRICTED, ...part.securityContext },
  env: mergedVariables<{ name: string }>(own.env, part.env),
  envFrom: part.envFrom,
  volumeMounts: [...(own.volumeMounts ?? []), ...part.volumeMounts],
});

/** The key of the agent's Secret that the proxy holds. */
export const credentialKey = (agent: Agent): string =>
  providerOf(agent) === 'Vertex' ? 'credentials.json' : 'api-key';

const subscriptionToken = (agent: Agent): Variable[] =>
  agent.secretName === undefined || hasProxy(agent)
    ? []
    : [fromSecret(VARIABLES.subscriptionToken, agent.secretName, 'token')];

const imageOf = ({ plan }: Order, base: Base): string =>
  plan.image ?? base.partOf('agent').image ?? DEFAULT_IMAGE;

/** Only `clone` gets a credential that the repository's URL holds. */
function withoutCredential(order: Order): Order {
  const { repository } = order.plan;
  const bare = repository && { ...repository, url: splitURL(repository.url).url };
  return { ...order, plan: { ...order.plan, repository: bare } };
}

export const earlierPromptVariables = (prompts: Order['earlierPrompts'] = []): Variable[] =>
  prompts.flatMap((prompt, at) => variablesOf({ [`${VARIABLES.earlierPrompt}${at + 1}`]: prompt }));

function planFor(part: Part, order: Order, base: Base): Variable[] {
  const secretPaths = secretPathsOf(part, base.spec.volumes);
  const plan: Plan = { ...order.plan, image: imageOf(order, base), secretPaths };
  return variablesOf({ [VARIABLES.plan]: JSON.stringify(plan) });
}

const copy = ({ runner, plan }: Order, base: Base) =>
  container('runner', base.partOf('runner'), {
    image: runner.image,
    command: ownCommand('copy'),
    resources: SMALL,
    // It has no use for the token, but a Secret that is missing then shows before the clone.
    env: subscriptionToken(plan.agent),
    volumeMounts: [{ name: RUNNER_VOLUME, mountPath: RUNNER_DIRECTORY }],
  });

function proxy({ runner, plan: { agent }, budget }: Order, base: Base) {
  const { secretName = '' } = agent;
  const plan: ProxyPlan = { agent, budget };
  const project = fromSecret(PROXY_VARIABLES.project, secretName, 'project-id');
  return container('proxy', base.partOf('proxy'), {
    image: runner.image,
    command: ownCommand('proxy'),
    restartPolicy: 'Always',
    resources: SMALL,
    env: [
      ...variablesOf({ [PROXY_VARIABLES.plan]: JSON.stringify(plan) }),
      fromSecret(PROXY_VARIABLES.credential, secretName, credentialKey(agent)),
      ...(providerOf(agent) === 'Vertex' ? [project] : []),
    ],
  });
}

/** It does not start in the workspace, where git would look for settings. */
function clone(order: Order, base: Base) {
  const part = withCopiesToMask(base.partOf('clone'));
  const usual = fromSecret(VARIABLES.gitCredentials, 'git-credentials', 'credentials', true);
  const env = mergedVariables(part.env, order.plan.repository ? [usual] : []);
  return container(
    'clone',
    { ...part, env },
    {
      image: order.runner.image,
      command: ownCommand('clone'),
      resources: MEDIUM,
      env: [...planFor(part, order, base), ...variablesOf({ TMPDIR: SCRATCH_DIRECTORY })],
      volumeMounts: [{ name: SCRATCH_VOLUME, mountPath: SCRATCH_DIRECTORY }],
    },
  );
}

const inUsersImage = (program: 'install' | 'agent', order: Order, base: Base) => ({
  image: imageOf(order, base),
  command: copiedCommand(program),
  workingDir: order.plan.workspace,
  volumeMounts: [{ name: RUNNER_VOLUME, mountPath: RUNNER_DIRECTORY, readOnly: true }],
});

function install(order: Order, base: Base) {
  const { imagePullPolicy } = base.partOf('agent');
  const part = withCopiesToMask({ ...base.partOf('install'), imagePullPolicy });
  return container('install', part, {
    ...inUsersImage('install', order, base),
    resources: MEDIUM,
    env: planFor(part, withoutCredential(order), base),
  });
}

/** What the run and the template together give the agent's container. */
export function agentPart({ plan, env }: Order, base: Base): Part {
  const part = base.partOf('agent');
  return { ...part, env: mergedVariables(subscriptionToken(plan.agent), literally(env), part.env) };
}

export function agentContainer(order: Order, base: Base) {
  const part = withCopiesToMask(agentPart(order, base));
  return container('agent', part, {
    ...inUsersImage('agent', order, base),
    resources: LARGE,
    env: [
      ...planFor(part, withoutCredential(order), base),
      ...variablesOf({ [VARIABLES.instructions]: order.instructions }),
      ...earlierPromptVariables(order.earlierPrompts),
    ],
  });
}

export const initContainers = (order: Order, base: Base) => [
  copy(order, base),
  ...(hasProxy(order.plan.agent) ? [proxy(order, base)] : []),
  clone(order, base),
  install(order, base),
];
