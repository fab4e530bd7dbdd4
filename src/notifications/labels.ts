// Label selectors, and the few labels that the caches keep for them.
import { z } from 'zod';
import { BATCH_LABEL, PARTIAL_BATCH_LABEL } from '../api/names.js';
import type { KubeObject } from '../controller/resource.js';

type Labels = Readonly<Partial<Record<string, string>>>;

export interface Labelled {
  metadata: KubeObject['metadata'] & { labels?: Labels };
}

const NAME = '[A-Za-z0-9]([-\\w.]{0,61}[A-Za-z0-9])?';
const labelKey = () =>
  z.string().regex(new RegExp(`^([-.a-z0-9]{1,253}/)?${NAME}$`), 'must be the key of a label');
const labelValue = () =>
  z.string().regex(new RegExp(`^(${NAME})?$`), 'must be the value of a label');

const requirementSchema = z.discriminatedUnion('operator', [
  z.strictObject({
    key: labelKey(),
    operator: z.enum(['In', 'NotIn']),
    values: z.array(labelValue()).min(1),
  }),
  z.strictObject({
    key: labelKey(),
    operator: z.enum(['Exists', 'DoesNotExist']),
    values: z.array(labelValue()).max(0).optional(),
  }),
]);
type Requirement = z.infer<typeof requirementSchema>;

/** Kubernetes' LabelSelector. It becomes a list of requirements, all of which must hold. */
export const selectorSchema = z
  .strictObject({
    matchLabels: z.record(labelKey(), labelValue()).default({}),
    matchExpressions: z.array(requirementSchema).default([]),
  })
  .transform(({ matchLabels, matchExpressions }): Requirement[] => [
    ...Object.entries(matchLabels).map(([key, value]): Requirement => ({
      key,
      operator: 'In',
      values: [value],
    })),
    ...matchExpressions,
  ]);

/** A label may be called `constructor`. */
const valueIn = (labels: Labels | undefined, key: string) =>
  labels && Object.hasOwn(labels, key) ? labels[key] : undefined;

export const labelOf = ({ metadata }: Labelled, key: string): string | undefined =>
  valueIn(metadata.labels, key);

export const matches = (selector: Requirement[], object: Labelled): boolean =>
  selector.every(({ key, operator, values }) => {
    const value = labelOf(object, key);
    const isFound = value !== undefined && (!values?.length || values.includes(value));
    return isFound === (operator === 'In' || operator === 'Exists');
  });

const MAX_SHARED = 1000;

const rawSchema = z.object({ metadata: z.object({ labels: z.record(z.string(), z.string()) }) });

/**
 * Wraps a cache's parse function, so that it keeps the labels that these receivers need. Objects
 * with equal labels share one copy, so a large batch costs a pointer for each run.
 */
export function keepingLabels<T extends Labelled>(
  receivers: { selector: Requirement[] }[] | undefined,
  parse: (raw: unknown) => T,
): (raw: unknown) => T {
  if (!receivers?.length) return parse;
  const selected = receivers.flatMap(({ selector }) => selector.map(({ key }) => key));
  const keys = new Set([BATCH_LABEL, PARTIAL_BATCH_LABEL, ...selected]);
  const shared = new Map<string, Labels>();
  return (raw) => {
    const object = parse(raw);
    const all = rawSchema.safeParse(raw).data?.metadata.labels ?? {};
    const kept = Object.entries(all).filter(([key]) => keys.has(key));
    if (kept.length === 0) return object;
    if (shared.size >= MAX_SHARED) shared.clear();
    const id = JSON.stringify(kept);
    const labels = shared.get(id) ?? Object.fromEntries(kept);
    shared.set(id, labels);
    object.metadata.labels = labels;
    return object;
  };
}
