import { ApiError } from '../../controller/api-error.js';
import type { ApiClient } from '../../controller/client.js';
import { JOBS } from './job.js';
import { InvalidTemplate } from './manifest.js';

/** Why a Job, or the claim that it needs, was not created. */
export interface Refusal {
  /** The same spec will always be refused. */
  permanent: boolean;
  message: string;
  /** The cause is not the spec, but a `WorkspaceLost`. */
  isWorkspaceLost?: boolean;
}

/** We decline to create the Job for now. */
export class NotYet extends Error {}

/** The Job would go on from work whose claim has been deleted. */
export class WorkspaceLost extends Error {}

/** Whether an admission webhook or policy said no. A webhook may do that with any HTTP code. */
export const isDenial = (message: string): boolean => /denied (the )?request/.test(message);

/** The object has changed or gone, and the watch will bring that. */
export const isStale = (error: unknown): boolean =>
  error instanceof ApiError && [404, 409].includes(error.code) && !isDenial(error.message);

/** Gives nothing for an error that says only that the API server is in trouble. */
export function refusalOf(error: unknown): Refusal | undefined {
  if (error instanceof InvalidTemplate) return { permanent: true, message: error.message };
  if (error instanceof WorkspaceLost) {
    return { permanent: true, message: error.message, isWorkspaceLost: true };
  }
  if (error instanceof NotYet) return { permanent: false, message: error.message };
  if (!(error instanceof ApiError)) return undefined;
  const { code } = error;
  // The Job's name is ours, and would only distract from the field.
  const message = error.message.replace(
    /^(Job\.batch "[^"]*" is invalid|Job in version "v1" cannot be handled as a Job): (strict decoding error: )?/,
    '',
  );
  if ([400, 413, 422].includes(code) || (code === 403 && isDenial(message))) {
    return { permanent: true, message };
  }
  // A quota frees up, a permission is granted, a webhook comes back.
  if (code === 403 || isDenial(message)) return { permanent: false, message };
  // The rest of a webhook's failure varies, and each new message in status would prompt a new try.
  const webhook = /failed calling webhook "[^"]*"/.exec(message)?.[0];
  return webhook === undefined ? undefined : { permanent: false, message: webhook };
}

/** Tries a Job in a dry run. Only a lasting refusal matters yet: the real create will meet any other. */
export async function lastingRefusalOf(
  client: Pick<ApiClient, 'create'>,
  namespace: string,
  makeJob: () => object,
): Promise<Refusal | undefined> {
  try {
    await client.create(JOBS, namespace, makeJob(), { dryRun: true });
    return undefined;
  } catch (error) {
    const refusal = refusalOf(error);
    return refusal?.permanent ? refusal : undefined;
  }
}

/** Whether the refusal is by a ResourceQuota that counts Jobs or pods even after they have ended. */
export const isCountQuota = (message = ''): boolean =>
  /exceeded quota: \S+, requested: \S*count\/(jobs\.batch|pods)=/.test(message);
