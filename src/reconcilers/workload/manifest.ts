// From a user's pod template to a Job. The template is unchecked, so we add to it with care, keep
// every field, and leave the rest of the judging to the API server.
import { createHash } from 'node:crypto';
import type { V1Volume } from '@kubernetes/client-node';
import { z } from 'zod';
import type { Variable } from '../../api/agent-run-spec.js';
import type { AgentSettings } from '../../api/agent-settings.js';
import { describeIssues, type Metadata, type PodTemplate } from '../../api/fields.js';
import { AGENT_CONTAINER_ANNOTATION, UID_ANNOTATION } from '../../api/names.js';
import type { Resource } from '../../controller/resource.js';
import { literally, mergedVariables, variablesOf } from './variables.js';
import type { Json } from './wire.js';

const MAX_NAME = 63;

/** A name for something of the owner's, which an owner with another UID will not choose. */
export function ownedName({ name, uid }: Pick<Metadata, 'name' | 'uid'>, suffix: string): string {
  const hash = createHash('sha256').update(uid).digest().readBigUInt64BE().toString(36);
  const whole = `${name}-${hash.slice(-5)}-${suffix}`;
  if (whole.length <= MAX_NAME) return whole;
  // Cut names may be alike, so here the hash alone has to tell them apart.
  const end = `-${hash}-${suffix}`;
  return name.slice(0, MAX_NAME - end.length).replace(/[.-]+$/, '') + end;
}

export interface Owner {
  resource: Resource;
  metadata: Pick<Metadata, 'name' | 'uid'>;
}

export const ownerReferences = ({
  resource: { apiVersion, kind },
  metadata: { name, uid },
}: Owner) => [{ apiVersion, kind, name, uid, controller: true, blockOwnerDeletion: true }];

/** The message names the field. */
export class InvalidTemplate extends Error {}

const list = z.array(z.looseObject({})).nullish();
const texts = z.record(z.string(), z.string()).nullish();
const containerSchema = z.looseObject({
  name: z.string('must be given'),
  env: list,
  volumeMounts: list,
});
type Container = z.infer<typeof containerSchema>;

/** The parts that we add to. */
const templateSchema = z.object({
  metadata: z.looseObject({ labels: texts, annotations: texts }).optional(),
  spec: z.looseObject({
    containers: z
      .array(containerSchema, 'must be a list of containers')
      .min(1, 'must not be empty'),
    initContainers: z.array(containerSchema).nullish(),
    volumes: list,
  }),
});
const planSchema = z.object({ template: templateSchema });

export const WORKSPACE_VOLUME = 'agentrun-workspace';

/** A volume, and where the agent and the init containers see it. */
export interface Mount {
  volume: Json<V1Volume>;
  paths: string[];
  /** Annotations of the pod that the volume shows as files. */
  annotations?: Record<string, string>;
}

export interface JobPlan {
  owner: Owner;
  name: string;
  /** For the Job and its pod. They win over the user's. */
  labels: Record<string, string>;
  jobMetadata?: AgentSettings['jobMetadata'];
  /** Is given the template's own annotations, which win over what it returns. */
  podAnnotations?: (own: Record<string, string>) => Record<string, string>;
  template: PodTemplate;
  agentContainerName?: string;
  /**
   * For the agent and the init containers, which get each value unchanged. They come first, so that
   * the template's own variables can refer to them.
   */
  env?: Record<string, string | undefined>;
  /** For the agent alone. They win over the template's, but not over `env`. */
  agentEnv?: Variable[];
  mounts?: Mount[];
  /** The init containers that get neither `env` nor `mounts`. */
  apart?: readonly string[];
}

function podSpec(spec: z.infer<typeof templateSchema>['spec'], agent: string, plan: JobPlan) {
  const { mounts = [], apart = [] } = plan;
  const env = variablesOf(plan.env);
  const volumeMounts = mounts.flatMap(({ volume: { name }, paths }) =>
    paths.map((mountPath) => ({ name, mountPath })),
  );
  const joined = <T>(first: T[], second: T[]) =>
    first.length + second.length > 0 ? [...first, ...second] : undefined;
  const equipped = (container: Container, more: Variable[] = []): Container => ({
    ...container,
    env: joined(mergedVariables<Record<string, unknown>>(env, more, container.env ?? []), []),
    volumeMounts: joined(volumeMounts, container.volumeMounts ?? []),
  });
  return {
    ...spec,
    restartPolicy: 'Never',
    containers: spec.containers.map((one) =>
      one.name === agent ? equipped(one, literally(plan.agentEnv)) : one,
    ),
    initContainers: spec.initContainers?.map((one) =>
      apart.includes(one.name) ? one : equipped(one),
    ),
    volumes: joined<object>(
      spec.volumes ?? [],
      mounts.map(({ volume }) => volume),
    ),
  };
}

/** A Job that runs one pod once. It has no TTL, so its log stays until we delete it. */
export function jobManifest(plan: JobPlan): object {
  const parsed = planSchema.safeParse(plan);
  if (!parsed.success) throw new InvalidTemplate(describeIssues(parsed.error));
  const { metadata, spec } = parsed.data.template;

  const names = spec.containers.map(({ name }) => name);
  const agent = plan.agentContainerName ?? names[0];
  if (agent === undefined || !names.includes(agent)) {
    throw new InvalidTemplate(
      `agentContainerName: the template has no container "${agent ?? ''}", only ${names.join(', ')}`,
    );
  }
  return {
    metadata: {
      name: plan.name,
      labels: { ...plan.jobMetadata?.labels, ...plan.labels },
      annotations: plan.jobMetadata?.annotations,
      ownerReferences: ownerReferences(plan.owner),
    },
    spec: {
      // podReplacementPolicy stays unset. With Failed, a Job whose pod is evicted and exits 0 is
      // Complete, and a controller that missed the eviction would take that for a success.
      backoffLimit: 0,
      template: {
        metadata: {
          ...metadata,
          labels: { ...metadata?.labels, ...plan.labels },
          annotations: {
            'kubectl.kubernetes.io/default-container': agent,
            ...plan.podAnnotations?.(metadata?.annotations ?? {}),
            ...metadata?.annotations,
            ...Object.fromEntries(
              plan.mounts?.flatMap((one) => Object.entries(one.annotations ?? {})) ?? [],
            ),
            [AGENT_CONTAINER_ANNOTATION]: agent,
            [UID_ANNOTATION]: plan.owner.metadata.uid,
          },
        },
        spec: podSpec(spec, agent, plan),
      },
    },
  };
}
