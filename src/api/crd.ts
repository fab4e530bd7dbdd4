// The CustomResourceDefinitions, made from the zod schemas.
import { z } from 'zod';
import { profileSpecSchema } from './agent-profile.js';
import { runSpecSchema } from './agent-run-spec.js';
import { runStatusSchema } from './agent-run-status.js';
import { validations, type Validation } from './fields.js';
import { turnValidations } from './follow-ups.js';
import { AGENT_PROFILES, AGENT_RUNS, GROUP, PROVIDER_GATES, VERSION } from './names.js';
import { gateSpecSchema, gateStatusSchema } from './provider-gate.js';

export type JsonSchema = z.core.JSONSchema.BaseSchema;

/** Trims what zod emits to the structural subset of OpenAPI that the API server takes. */
function toStructural({ jsonSchema: schema }: { jsonSchema: JsonSchema }): void {
  const others = schema.additionalProperties;
  if (schema.properties) {
    delete schema.additionalProperties;
    if (typeof others === 'object') schema['x-kubernetes-preserve-unknown-fields'] = true;
  }
  delete schema.propertyNames;
  if (schema.minimum === Number.MIN_SAFE_INTEGER) delete schema.minimum;
  if (schema.maximum === Number.MAX_SAFE_INTEGER) delete schema.maximum;
  if (schema.format === 'date-time') delete schema.pattern;
}

function rootSchema(
  description: string,
  spec: z.ZodType,
  status?: z.ZodType,
  rules: Validation[] = [],
): JsonSchema {
  const root = z
    .object({
      apiVersion: z.string().optional().describe('The group and version of this object.'),
      kind: z.string().optional().describe('The kind of this object.'),
      metadata: z.object({}).optional(),
      spec,
      ...(status && { status }),
    })
    .meta({
      description,
      // A name is the value of a label on Jobs and pods.
      ...validations(
        {
          rule: 'size(self.metadata.name) <= 63',
          message: 'metadata.name must be at most 63 characters',
        },
        ...rules,
      ),
    });
  return z.toJSONSchema(root, { target: 'openapi-3.0', io: 'input', override: toStructural });
}

const column = (name: string, jsonPath: string, type = 'string') => ({ name, type, jsonPath });
const AGE = column('Age', '.metadata.creationTimestamp', 'date');
const MESSAGE = { ...column('Message', '.status.message'), priority: 1 };

function definition(
  { kind, plural }: { kind: string; plural: string },
  shortName: string,
  openAPIV3Schema: JsonSchema,
  columns: ReturnType<typeof column>[],
) {
  const hasStatus = openAPIV3Schema.properties?.status !== undefined;
  return {
    apiVersion: 'apiextensions.k8s.io/v1',
    kind: 'CustomResourceDefinition',
    metadata: { name: `${plural}.${GROUP}` },
    spec: {
      group: GROUP,
      scope: 'Namespaced',
      names: { kind, plural, singular: kind.toLowerCase(), shortNames: [shortName] },
      versions: [
        {
          name: VERSION,
          served: true,
          storage: true,
          ...(hasStatus && { subresources: { status: {} } }),
          additionalPrinterColumns: [...columns, AGE, ...(hasStatus ? [MESSAGE] : [])],
          schema: { openAPIV3Schema },
        },
      ] as const,
    },
  };
}
export type Definition = ReturnType<typeof definition>;

// Future instants are string columns, since a date column prints <invalid> for them.
export const definitions = (): Definition[] => [
  definition(
    AGENT_RUNS,
    'arun',
    rootSchema(
      'An AgentRun runs an AI agent as a Job. When the model provider refuses the agent, the run waits and tries again.',
      runSpecSchema,
      runStatusSchema,
      turnValidations,
    ),
    [
      column('Phase', '.status.phase'),
      column('Reason', '.status.reason'),
      column('Attempt', '.status.latestAttempt', 'integer'),
      column('Next Retry', '.status.retryNotBefore'),
      column('Gate', '.status.gateName'),
    ],
  ),
  definition(
    PROVIDER_GATES,
    'pgate',
    rootSchema(
      'A ProviderGate stands for one credential, and decides when the runs that share it may start. During an outage it holds them, and tests the provider with one run at a time.',
      gateSpecSchema,
      gateStatusSchema,
    ),
    [
      column('State', '.status.state'),
      column('Family', '.status.family'),
      column('Waiting', '.status.waiting', 'integer'),
      column('Running', '.status.running', 'integer'),
      column('Next Probe', '.status.nextProbeTime'),
    ],
  ),
  definition(
    AGENT_PROFILES,
    'aprofile',
    rootSchema(
      'An AgentProfile says once how to run an agent, so that a run needs only its name and a prompt.',
      profileSpecSchema,
    ),
    [
      column('Agent', '.spec.agent.name'),
      column('Gate', '.spec.gateName'),
      column('Image', '.spec.image'),
      column('Template Image', '.spec.template.spec.containers[0].image'),
    ],
  ),
];
