import type { Ended } from '../../api/runner/events.js';
import type { Checkout } from '../checkout/index.js';
import type { Meter } from '../conversation/meter.js';
import type { Pod } from '../program.js';
import type { StateFile } from '../state-file.js';
import type { Progress } from './progress.js';

/** What the steps of an attempt work with. */
export interface Work extends Pod {
  checkout: Checkout;
  progress: StateFile<Progress>;
  meter: Meter;
}

export type Ending = Omit<Ended, 'type'>;
