// What goes into a diagnosis, and what comes out. Pod output is untrusted, so a Reading holds only
// enums, bounded numbers, instants, hashes and rule names.
import type { Diagnosis } from '../api/diagnosis.js';
import type { Instant } from '../api/time.js';
import type { Usage } from '../api/usage.js';
import type { Finished, RunnerFacts } from './events/event.js';
import type { EventKind } from './events/stream.js';
import type { RunningTotal } from './events/usage.js';
import type { CompiledRule } from './rules.js';

/** All that is known of an attempt besides its log. */
export interface Circumstances {
  terminationMessage?: string;
  /** Absent if the agent still runs or was stopped from outside. The question is then whether it sits throttled. */
  exitCode?: number;
  /** When the agent ended, or now. It stands in for a line's missing timestamp. */
  at: Instant;
  /** The container's `TZ`, as the user wrote it. */
  timeZone?: string;
  /** Tried in order, before the built-in ones. */
  rules: CompiledRule[];
}

/** With Refused, the diagnosis says why. */
export type LastWord = Finished['how'] | 'Refused';

export interface Events {
  /** The start of a stream was seen. */
  started: boolean;
  /** The agent's first event. Absent while the runner has yet to start it, as during setup. */
  firstTime?: Instant;
  /** How many requests the model has answered. */
  answers: number;
  firstServedTime?: Instant;
  lastServedTime?: Instant;
  last: { kind: EventKind; time: Instant };
  /**
   * How the agent said that it ended. Absent while it works. An agent that ended without saying
   * so is Incomplete only once there is an exit code.
   */
  lastWord?: LastWord;
}

export interface Reading {
  /** Its `source` is absent if there was nothing to read. */
  diagnosis: Diagnosis;
  /** When the agent last printed real output. */
  lastWorkTime?: Instant;
  /** When the closing stretch of provider errors and backoff notices began, as far as the log shows. */
  throttledSince?: Instant;
  /** The timestamp of the log's last line, whatever that line holds. */
  lastLineTime?: Instant;
  /** Absent if the log has no event of an agent that we know. */
  events?: Events;
  /** How many tool calls the agent was not permitted to make. Absent if there were none. */
  permissionDenials?: number;
  /** The sum of what the log reports. It includes `runningTotals` in full. */
  usage?: Usage;
  /**
   * The parts of `usage` that count a whole conversation. If an earlier attempt reported a total
   * for the same conversation, that much of `usage` has been counted already.
   */
  runningTotals?: RunningTotal[];
  /** From the runner's last event. */
  runner?: Omit<RunnerFacts, 'gaps'>;
}
