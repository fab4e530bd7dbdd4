// What to tell the user when a request to the cluster fails.
import { ApiError } from '../../controller/api-error.js';
import { PROGRAM } from '../terminal/invocation.js';
import { printable } from '../terminal/printable.js';

const RBAC_REFUSAL =
  /User (".*") cannot (\w+) resource "(.*)" in API group ".*" (in the namespace ".*"|at the cluster scope)/;

const READER_RESOURCES = ['persistentvolumeclaims', 'jobs', 'pods/exec', 'events'];

function forbidden({ message }: ApiError): string {
  const [, user, verb = '', resource = '', scope = ''] = RBAC_REFUSAL.exec(message) ?? [];
  if (user === undefined) return `The cluster refused: ${message}`;
  const usualRole = ['create', 'patch'].includes(verb) ? 'submitter' : 'viewer';
  const role = READER_RESOURCES.includes(resource) ? 'workspace-reader' : usualRole;
  const where = scope.startsWith('in') ? scope : 'across all namespaces';
  return `The user ${user} may not ${verb} ${resource} ${where}. Check -n and --context, or ask an administrator for the role agentrun-operator-${role}.`;
}

function refusal(error: ApiError, server: string): string {
  switch (error.code) {
    case 401:
      return `The cluster at ${server} refused your credentials. Log in again, or check --context.`;
    case 403:
      return forbidden(error);
    // Objects are found by listing, so what is missing is their kind or, in a create, the namespace.
    case 404:
      if (error.message.startsWith('namespaces ')) return `The cluster refused: ${error.message}`;
      return `The cluster at ${server} lacks this release's agentrun.dev CRDs. Install or upgrade the chart, or run \`${PROGRAM} crds | kubectl apply --server-side -f -\`.`;
    default:
      return `The cluster at ${server} answered HTTP ${error.code}: ${error.message}`;
  }
}

/** Why the cluster did not answer, if that is the error. An error with a path is about a file. */
function silence(error: Error): string | undefined {
  if (error.message.includes(' timed out after ')) return 'no answer in time';
  if (!('code' in error) || typeof error.code !== 'string' || 'path' in error) return undefined;
  return error.code === 'ECONNREFUSED' ? 'connection refused' : error.message || error.code;
}

export function describeFault(error: unknown, server: string): string {
  if (error instanceof ApiError) return printable(refusal(error, server));
  if (!(error instanceof Error)) return printable(String(error));
  const why = silence(error);
  return printable(
    why === undefined
      ? error.message
      : `Cannot reach the cluster at ${server} (${why}). Check the network and --context.`,
  );
}

/** Whether the same request would get the same answer from a healthy API server. */
export const isRefusal = (error: unknown): boolean =>
  error instanceof ApiError && [401, 403, 404].includes(error.code);
