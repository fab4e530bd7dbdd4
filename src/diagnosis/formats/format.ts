import type { WordedCause } from '../refusal-cause.js';
import type { AgentEvent, ToolUse } from '../events/event.js';
import type { JsonObject } from '../log/json.js';
import type { Level } from '../log/prefix.js';
import type { ClockHabits } from '../reset/moment.js';

/** A message, without colour or a logger's prefix. */
export interface Said {
  text: string;
  level?: Level;
  /** Present if the message is a JSON object. */
  event?: JsonObject;
}

/** What a line of a tool's text is, when its shape leaves no doubt. */
export type KnownLine =
  /** Bookkeeping, which neither shows progress nor ends anything. */
  | { kind: 'aside' }
  /** A request to the provider failed, and the tool gave up (`error`) or will try again (`retry`). */
  | { kind: 'error' | 'retry'; text: string };

/** Only what is particular to one tool or provider. The general forms read the rest. */
export interface Format {
  /**
   * Turns one JSON line into events. It gives none for the agent's bookkeeping, and `undefined`
   * for a line that is not this agent's. A shape that any program might print is the agent's only
   * `inOwnStream`, that is, when the last event was the same agent's and it has not completed.
   */
  events?: (json: JsonObject, inOwnStream: boolean) => AgentEvent[] | undefined;
  /** The tools in one of its lines. Needed only for an agent that the runner starts. */
  tools?: (json: JsonObject) => ToolUse[];
  /** Turns an event that was printed as text into JSON. `events/finder.ts` must know its look. */
  parseRepr?: (text: string) => JsonObject | undefined;
  /** A stream of this agent's that ends with no Finished or Refused event was cut short. */
  alwaysHasLastWord?: boolean;
  /** The agent says that it completed even if the model's only reply was empty. */
  acceptsEmptyReply?: boolean;
  /** The agent has a mode in which its result is its only event. */
  mayPrintResultAlone?: boolean;

  /** Reads the tool's structured lines of text. Returns nothing for any that are not its own. */
  read?: (message: Said) => KnownLine | undefined;
  /** How its terminal provider errors begin. These may overrule exit 0, so be exact. */
  errors?: RegExp;
  /** What it prints as it starts. An error that comes straight after that is its own. */
  banner?: RegExp;
  /** What it prints after an error that would otherwise read as the agent at work. */
  asides?: RegExp;
  /** What it prints to set off the model's text or a tool's output. */
  introductions?: RegExp;
  /** How to read the errors that match `mark`, whichever tool passes them on. */
  dialect?: {
    mark: RegExp;
    causes?: WordedCause[];
    clock?: ClockHabits;
    /** They count although they are not a model provider's. */
    isService?: boolean;
  };
}
