// An object that our schemas refuse, say one stored by a later release, is left as it is but for a
// note in its status. Nothing acts on it until it can be read.
import type { z } from 'zod';
import { describeIssues } from '../api/fields.js';
import { AWAITS_SUMMARY_ANNOTATION, RETRY_ANNOTATION, UID_ANNOTATION } from '../api/names.js';
import type { KubeObject, Resource } from '../controller/resource.js';
import type { Context } from './context.js';
import { recordEvent } from './events.js';
import { clip } from './status.js';
import { identity } from './workload/wire.js';

export interface Unreadable extends KubeObject {
  unreadable: { message: string; reported: boolean };
}

export const isReadable = <T extends KubeObject>(object: T | Unreadable | undefined): object is T =>
  object !== undefined && !('unreadable' in object);

const OUR_ANNOTATIONS = [RETRY_ANNOTATION, UID_ANNOTATION, AWAITS_SUMMARY_ANNOTATION];

/** Gives a cache's parse function. It drops others' annotations: kubectl's holds the whole spec. */
export function parserOf<T extends { metadata: { annotations?: Record<string, string> } }>(
  schema: z.ZodType<T>,
): (raw: unknown) => T | Unreadable {
  return (raw) => {
    const parsed = schema.safeParse(raw);
    if (parsed.success) {
      const { metadata } = parsed.data;
      const ours = Object.entries(metadata.annotations ?? {}).filter(([name]) =>
        OUR_ANNOTATIONS.includes(name),
      );
      metadata.annotations = Object.fromEntries(ours);
      return parsed.data;
    }
    // Whatever else is wrong with it, the API server has seen to its metadata.
    const object = raw as KubeObject & { status?: { message?: unknown } };
    const message = clip(
      `This release of the controller cannot read the object and leaves it alone. ${describeIssues(parsed.error)}`,
    );
    const reported = object.status?.message === message;
    return { metadata: identity(object), unreadable: { message, reported } };
  };
}

/** Gives the new object, if it had to be written. */
export async function reportUnreadable(
  context: Context,
  resource: Resource,
  object: Unreadable,
): Promise<unknown> {
  const { message, reported } = object.unreadable;
  if (reported) return undefined;
  const { namespace, name, resourceVersion } = object.metadata;
  context.logger.error({ kind: resource.kind, namespace, name }, message);
  const patch = { metadata: { resourceVersion }, status: { message } };
  const written = await context.client.patch(resource, namespace, name, patch, {
    subresource: 'status',
  });
  await recordEvent(context, resource, object, { type: 'Warning', reason: 'Unreadable', message });
  return written;
}
