import type { Run } from '../../api/agent-run.js';
import type { ProfileLookup } from '../../api/choice.js';
import type { Instant } from '../../api/time.js';
import type { GateSnapshot } from '../provider-gate/snapshot.js';
import type { Unreadable } from '../unreadable.js';
import type { Stray } from './strays.js';

/** Everything in one namespace that one pass of the scheduler decides from. */
export interface Snapshot {
  runs: Run[];
  /**
   * The runs that were deleted since the last pass, as they last stood. Their results still count.
   */
  deletedRuns: Run[];
  /** The runs that get no write for now, since the last was refused, and when each may again. */
  setAside?: Map<Run, Instant>;
  /** The attempts that still hold a place, though no run shows them as live. */
  strays?: Stray[];
  gates: GateSnapshot[];
  unreadableGates: Unreadable[];
  profileNamed: ProfileLookup;
}
