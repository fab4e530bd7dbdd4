// A template as the base of a runner's pod: what it gives our containers, and what stays as it is.
import { z } from 'zod';
import { describeIssues, type PodTemplate } from '../../api/fields.js';
import { InvalidTemplate } from '../workload/manifest.js';

/** `deliver` runs in a Job of its own. */
const OUR_NAMES = ['runner', 'proxy', 'clone', 'install', 'agent', 'deliver'] as const;
export type OurName = (typeof OUR_NAMES)[number];

/** YAML gives null for a key with nothing under it. */
const listOf = <T extends z.ZodType>(item: T) =>
  z
    .array(item)
    .nullish()
    .transform((list) => list ?? []);

const named = z.looseObject({ name: z.string('must be given') });
const anything = z.looseObject({}).nullish();

const secretFiles = z.looseObject({
  name: z.string().nullish(),
  secretName: z.string().nullish(),
  items: z.array(z.looseObject({ key: z.string() })).nullish(),
});

const volumeSchema = named.extend({
  secret: secretFiles.nullish(),
  projected: z
    .looseObject({ sources: listOf(z.looseObject({ secret: secretFiles.nullish() })) })
    .nullish(),
});
export type Volume = z.infer<typeof volumeSchema>;

/** All that one of ours takes from the template's container of its name. */
const partSchema = z.object({
  image: z.string().nullish(),
  imagePullPolicy: z.string().nullish(),
  resources: anything,
  securityContext: anything,
  env: listOf(named.extend({ valueFrom: anything })),
  envFrom: listOf(z.looseObject({ secretRef: named.nullish() })),
  volumeMounts: listOf(named.extend({ mountPath: z.string('must be given') })),
});
export type Part = z.infer<typeof partSchema>;

const specSchema = z.looseObject({
  containers: listOf(named),
  initContainers: listOf(named),
  volumes: listOf(volumeSchema),
  imagePullSecrets: listOf(named),
  securityContext: anything,
});

export interface Base {
  /** Without the containers that have our names. */
  spec: z.infer<typeof specSchema>;
  partOf: (name: OurName) => Part;
}

function parsed<T>(schema: z.ZodType<T>, value: unknown, field: string): T {
  const result = schema.safeParse(value);
  if (!result.success) throw new InvalidTemplate(`${field}.${describeIssues(result.error)}`);
  return result.data;
}

/** What any container gets. Throws `InvalidTemplate`. */
export const partIn = (container: object, name: string): Part =>
  parsed(partSchema, container, `template.spec.containers[${name}]`);

export function baseOf(template: PodTemplate | undefined): Base {
  const spec = parsed(specSchema, template?.spec ?? {}, 'template.spec');
  const isUsers = ({ name }: { name: string }) => !OUR_NAMES.some((our) => our === name);
  return {
    spec: {
      ...spec,
      containers: spec.containers.filter(isUsers),
      initContainers: spec.initContainers.filter(isUsers),
    },
    partOf(name) {
      const [part = {}, another] = [...spec.containers, ...spec.initContainers].filter(
        (one) => one.name === name,
      );
      if (another) throw new InvalidTemplate(`template.spec: two containers are named ${name}`);
      return partIn(part, name);
    },
  };
}
