import type { DeliveryPlan } from '../../api/runner/delivery.js';
import type { Journal } from '../journal.js';

/** What every step of a delivery works with. */
export interface Job {
  plan: DeliveryPlan;
  /** The repository's, with no credential in it. */
  url: string;
  /** One for each turn so far. */
  prompts: string[];
  /** For git. It has nothing of the Secret. */
  env: NodeJS.ProcessEnv;
  journal: Journal;
  signal: AbortSignal;
}
