// What a container gets from Secrets. The runner masks all of it, and the agent must not get its key.
import { z } from 'zod';
import { VARIABLES } from '../../api/runner/plan.js';
import type { Part, Volume } from './base.js';

export const fromSecret = (variable: string, name: string, key: string, optional?: true) => ({
  name: variable,
  valueFrom: { secretKeyRef: { name, key, optional } },
});

const keyRefSchema = z.object({ secretKeyRef: z.object({ name: z.string(), key: z.string() }) });
const keyRefOf = ({ valueFrom }: Part['env'][number]) =>
  keyRefSchema.safeParse(valueFrom).data?.secretKeyRef;

function secretsAt({ name }: Part['volumeMounts'][number], volumes: Volume[]) {
  const volume = volumes.find((one) => one.name === name);
  const sources = volume?.projected?.sources ?? [];
  return [volume?.secret, ...sources.map(({ secret }) => secret)].filter((one) => !!one);
}

export const secretPathsOf = ({ volumeMounts }: Part, volumes: Volume[]): string[] =>
  volumeMounts.filter((one) => secretsAt(one, volumes).length > 0).map((one) => one.mountPath);

/** From inside, a variable does not show where it came from. So each gets a copy whose name does. */
export function withCopiesToMask(part: Part): Part {
  const variables = part.env
    .filter((one) => keyRefOf(one))
    .map(({ valueFrom }, index) => ({ name: `${VARIABLES.secret}${index}`, valueFrom }));
  const sources = part.envFrom
    .filter(({ secretRef }) => secretRef)
    .map(({ secretRef }, index) => ({ prefix: `${VARIABLES.secret}${index}_`, secretRef }));
  return { ...part, env: [...part.env, ...variables], envFrom: [...part.envFrom, ...sources] };
}

/** The field through which the container would get this key of this Secret. */
export function fieldThatShows(part: Part, volumes: Volume[], secret: string, key: string) {
  const variable = part.env.find((one) => {
    const ref = keyRefOf(one);
    return ref?.name === secret && ref.key === key;
  });
  if (variable) return `env[${variable.name}]`;
  if (part.envFrom.some(({ secretRef }) => secretRef?.name === secret)) return 'envFrom';
  const mount = part.volumeMounts.find((one) =>
    secretsAt(one, volumes).some(
      ({ name, secretName, items }) =>
        (secretName ?? name) === secret && (!items?.length || items.some((it) => it.key === key)),
    ),
  );
  return mount && `volumeMounts[${mount.name}]`;
}
