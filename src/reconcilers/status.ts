// What the status of both kinds has in common.
import type { Condition } from '../api/fields.js';
import { formatInstant, type Instant } from '../api/time.js';
import type { KubeObject, Resource } from '../controller/resource.js';
import type { Context } from './context.js';
import { identity } from './workload/wire.js';

const MAX_MESSAGE = 1024;

/** Kubernetes quotes a whole field in some refusals, and status must not grow with it. */
export const clip = (message: string): string =>
  message.length > MAX_MESSAGE ? `${message.slice(0, MAX_MESSAGE - 1)}…` : message;

/** Dates each condition from when its status last changed. */
export function dated(
  next: Omit<Condition, 'lastTransitionTime'>[],
  previous: Condition[] | undefined,
  now: Instant,
): Condition[] {
  return next.map((condition) => {
    const same = previous?.find(
      (one) => one.type === condition.type && one.status === condition.status,
    );
    return { ...condition, lastTransitionTime: same?.lastTransitionTime ?? formatInstant(now) };
  });
}

const hasFields = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null;

/**
 * Whether the API server would store `next` as something other than `stored`. It drops a field that
 * is undefined. Every reconcile asks this, and what the two share is not looked into.
 */
export function differs(stored: unknown, next: unknown): boolean {
  if (stored === next) return false;
  if (!hasFields(stored) || !hasFields(next)) return true;
  if (Array.isArray(stored) !== Array.isArray(next)) return true;
  const differsIn = (field: string) => differs(stored[field], next[field]);
  return (
    Object.keys(next).some(differsIn) ||
    Object.keys(stored).some((field) => next[field] === undefined && differsIn(field))
  );
}

/** Refused with a conflict unless `object` is the latest version. Gives the whole new object. */
export const writeStatus = (
  client: Context['client'],
  resource: Resource,
  object: KubeObject,
  status: object,
): Promise<unknown> => client.replaceStatus(resource, { metadata: identity(object), status });
