// What a delivery needs of a forge. Each call either succeeds or throws a `DeliveryFault`.
import type { RepositoryAddress } from '../../../api/delivery.js';

export interface Connection {
  address: RepositoryAddress;
  signal: AbortSignal;
}

export interface PullRequest {
  number: number;
  isOpen: boolean;
  body: string;
  /** The tip of its branch, as it was when it was closed or merged. */
  commit?: string;
}

export interface Proposal {
  branch: string;
  target: string;
  title: string;
  body: string;
  isDraft: boolean;
}

export interface Forge {
  /** Those of the repository's own branch of that name, in any state, the newest first. */
  list(branch: string): Promise<PullRequest[]>;
  /** Gives its number. */
  open(proposal: Proposal): Promise<number>;
  setBody(number: number, body: string): Promise<void>;
  addLabels(number: number, labels: string[]): Promise<void>;
}
