// Gathers the outputs that a pod declares with lines of the form `::agentrun-output NAME BASE64`.
// Whatever the pod prints, no more than two results' worth of them is held.
import { ANSWER_OUTPUT } from '../../api/names.js';
import {
  isOutputName,
  MAX_OUTPUTS,
  MAX_RESULT_BYTES,
  type Omission,
  type Result,
} from '../../api/result.js';
import type { Listeners } from '../../diagnosis/index.js';

/** In place of the value. A line of many megabytes would push the agent's events out of the log. */
const TOO_LARGE = '!too-large';
/** In place of a value that holds a secret. */
const WITHHELD = '!withheld';
/** The same, if the workspace has the value. */
const SHOWS_SECRET = '!shows-secret';

/** An invalid name is kept only to show which line was wrong. */
const MAX_SHOWN_NAME = 80;

function decode(base64: string): Buffer | Omission {
  if (base64 === TOO_LARGE) return 'TooLarge';
  if (base64 === WITHHELD) return 'Withheld';
  if (base64 === SHOWS_SECRET) return 'ShowsSecret';
  // Node skips what it cannot decode, so only the way back shows that nothing was skipped.
  const bytes = Buffer.from(base64, 'base64');
  return bytes.toString('base64') === base64 ? bytes : 'Damaged';
}

/** The answer comes last and may push a large output out, which makes room for a later small one. */
const ROOM_WHILE_READING = 2 * MAX_RESULT_BYTES;

const nothing = (): Result => ({ outputs: new Map(), omitted: new Map() });

export class Outputs {
  readonly #declared = nothing();
  #answer?: Buffer | Omission;

  /** For the reader of the log. */
  readonly listeners: Listeners = {
    onOutput: (line) => {
      // The name is copied, since a slice of a string would keep the whole line in memory.
      const name = Buffer.from(line.name.slice(0, MAX_SHOWN_NAME)).toString();
      const value = 'base64' in line ? decode(line.base64) : 'TooLarge';
      put(this.#declared, name, isOutputName(name) ? value : 'InvalidName', ROOM_WHILE_READING);
    },
    onAnswer: (answer) => {
      this.#answer = 'text' in answer ? Buffer.from(answer.text) : 'TooLarge';
    },
  };

  /** The answer has the first claim on the room. One that the pod declares replaces the agent's. */
  result(): Result {
    const declared = new Map<string, Buffer | Omission>([
      ...this.#declared.outputs,
      ...this.#declared.omitted,
    ]);
    const answer = declared.get(ANSWER_OUTPUT) ?? this.#answer;
    const result = nothing();
    if (answer) put(result, ANSWER_OUTPUT, answer);
    for (const [name, value] of declared) put(result, name, value);
    return result;
  }
}

/** A later output replaces an earlier one of its name, even if it has to be left out itself. */
function put(
  { outputs, omitted }: Result,
  name: string,
  value: Buffer | Omission,
  room = MAX_RESULT_BYTES,
): void {
  outputs.delete(name);
  omitted.delete(name);
  const kept = typeof value === 'string' ? value : (lackOfRoom(outputs, value, room) ?? value);
  if (typeof kept !== 'string') outputs.set(name, kept);
  else if (omitted.size < MAX_OUTPUTS) omitted.set(name, kept);
}

function lackOfRoom(outputs: Result['outputs'], bytes: Buffer, room: number): Omission | undefined {
  if (outputs.size >= MAX_OUTPUTS) return 'TooMany';
  const total = [...outputs.values()].reduce((sum, { length }) => sum + length, bytes.length);
  return bytes.length > MAX_RESULT_BYTES || total > room ? 'TooLarge' : undefined;
}
