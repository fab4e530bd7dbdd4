// Tells credentials apart by what a run or a profile names. No Secret is ever read.
import { agentSchema, providerOf, regionOf } from './agent.js';

const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null;

/** The fields of a pod spec that refer to a Secret, from a variable or from a volume. */
const REFERENCES = new Set(['secretKeyRef', 'secretRef', 'secret']);

/** The deepest of them is in `volumes[].projected.sources[]`. */
const MAX_DEPTH = 6;

function secretsIn(value: unknown, depth: number): string[] {
  if (!isObject(value) || depth > MAX_DEPTH) return [];
  return Object.entries(value).flatMap(([field, inner]) =>
    REFERENCES.has(field) && isObject(inner)
      ? JSON.stringify([inner.name ?? inner.secretName, inner.key])
      : secretsIn(inner, depth + 1),
  );
}

/** The same text for two that name the same ServiceAccount, Secrets, provider and address. */
export function credentialOf({ agent, template }: { agent?: unknown; template?: unknown }): string {
  const known = agentSchema.safeParse(agent).data;
  if (!known) return credentialOfPod(template);
  const where = [providerOf(known), known.baseURL, regionOf(known)];
  // With no Secret, the agent signs in with whatever its pod gives it.
  return JSON.stringify([...where, known.secretName ?? credentialOfPod(template)]);
}

function credentialOfPod(template: unknown): string {
  const spec = isObject(template) && isObject(template.spec) ? template.spec : {};
  const secrets = [...new Set(secretsIn(spec, 0))].sort();
  return JSON.stringify(spec.serviceAccountName ?? 'default') + secrets.join('');
}
