import type { FaultName } from '../api/runner/faults.js';

/** Ends the container with the fault's exit code. The message is for the transcript. */
export class Fault extends Error {
  constructor(
    readonly fault: FaultName,
    message: string,
  ) {
    super(message);
  }
}
