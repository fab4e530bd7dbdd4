// The deliveries that use the same git host and Secret form a lane. The host counts them as one user,
// so what holds one of them back holds the others too.
import type { Run } from '../../../api/agent-run.js';
import { addressOf } from '../../../api/delivery.js';
import { isDelivering } from '../../../api/delivery-status.js';
import { splitURL } from '../../../api/repository-url.js';

export interface Lane {
  host: string;
  /** The host, the namespace and the Secret. */
  key: string;
}

/** Without a credential that it may hold. */
export const repositoryURL = ({ spec }: Run): string => splitURL(spec.repository?.url ?? '').url;

export function laneOf(run: Run): Lane {
  const host = addressOf(repositoryURL(run))?.origin ?? '';
  return {
    host,
    key: `${host} ${run.metadata.namespace}/${run.status.delivery?.secretName ?? ''}`,
  };
}

export const lacksSecret = ({ status: { delivery } }: Run): boolean =>
  delivery?.state === 'Running' && delivery.fault === 'SecretMissing';

/** When the host said that it may be called again. That holds even if the run has been cancelled since. */
export const rateLimitEnd = ({ status: { delivery } }: Run): string | undefined =>
  delivery?.fault === 'RateLimited' ? delivery.retryTime : undefined;

export const laneKeys = (run: Run): string[] => (isDelivering(run.status) ? [laneOf(run).key] : []);

export const heldLaneKeys = (run: Run): string[] =>
  lacksSecret(run) || rateLimitEnd(run) ? [laneOf(run).key] : [];
