import type { DeliveryFaultName } from '../../api/runner/delivery.js';
import type { FaultName } from '../../api/runner/faults.js';
import { MINUTE, type Instant } from '../../api/time.js';
import { Fault } from '../fault.js';

/** Ends the try with the fault's exit code. The message is for the log. */
export class DeliveryFault extends Error {
  constructor(
    readonly fault: DeliveryFaultName,
    message: string,
    readonly retryTime?: Instant,
  ) {
    super(message);
  }
}

/** With no word on how long, GitHub asks for a minute. */
export const rateLimited = (words: string, until = Date.now() + MINUTE): DeliveryFault =>
  new DeliveryFault('RateLimited', words, until);

const OF_GIT: Partial<Record<FaultName, DeliveryFaultName>> = {
  GitHostUnavailable: 'HostUnavailable',
  RepositoryNotFound: 'RepositoryNotFound',
  // git was sent on to another host, which gets no credential.
  GitCredentialMissing: 'NoCredentialForHost',
  GitCredentialRefused: 'CredentialRefused',
  RefNotFound: 'BaseNotFound',
};

export function asDeliveryFault(error: unknown): DeliveryFault {
  if (error instanceof DeliveryFault) return error;
  if (!(error instanceof Fault)) return new DeliveryFault('DeliveryError', String(error));
  const { fault, message } = error;
  if (/^remote:.*(rate limit|too many requests)|(error:|HTTP) 429\b/im.test(message)) {
    return rateLimited(message);
  }
  if (/(error:|HTTP) 403\b/.test(message)) return new DeliveryFault('PushForbidden', message);
  return new DeliveryFault(OF_GIT[fault] ?? 'DeliveryError', message);
}
