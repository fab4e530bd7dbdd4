// What an agent's event stream can say, whichever agent printed it. The files in `formats/` turn
// each agent's JSON into these.
import type { Ended, RunnerRefusal } from '../../api/runner/events.js';
import type { Usage } from '../../api/usage.js';
import type { RefusalCause } from '../refusal-cause.js';

/** A request to the provider that failed. Any part of it may be missing. */
export interface ProviderError {
  /** The provider's or the agent's own words. */
  message?: string;
  httpStatus?: number;
  /** How the agent classed the error. It counts when the words give no reason. */
  cause?: RefusalCause;
  /** When the limit resets, in seconds since 1970. */
  resetsAt?: number;
  /** What the runner made of it, from more than the controller sees. Only a user's rule outweighs it. */
  diagnosed?: RunnerRefusal;
  permissionDenials?: number;
}

/** Figures as the agent printed them, so each may be anything at all. */
export interface Figures {
  /** With those that were read from the cache. */
  inputTokens?: unknown;
  cachedInputTokens?: unknown;
  outputTokens?: unknown;
  costUSD?: unknown;
}

export interface Served {
  kind: 'Served';
  /** What the model said. The last such text is the final answer, unless Finished gives one. */
  text?: string;
  /** The text is one more piece of what the model was saying. */
  isPiece?: boolean;
  callsTool?: boolean;
  /** The same in each event of one answer, if the agent tells its answers apart. */
  answerId?: string;
}

export interface Finished {
  kind: 'Finished';
  /** Incomplete means that the agent stopped in the middle of a tool call or of its answer. */
  how: 'Completed' | 'MaxTurns' | 'MaxBudget' | 'Error' | 'Incomplete';
  answer?: string;
  /** It holds even if the agent goes on to say that it completed. */
  stands?: boolean;
  /** An error that may or may not be the provider's. Its origin decides. */
  message?: string;
  diagnosed?: RunnerRefusal;
  permissionDenials?: number;
}

/** What only the runner says. */
export interface RunnerFacts extends Partial<Pick<Ended, 'how' | 'work' | 'checks'>> {
  gaps?: Pick<Usage, 'partial' | 'partialIn'>;
}

/** For a transcript: a call of a tool, or its output. */
export type ToolUse = { tool: string; input: unknown } | { output: string; isError?: boolean };

export interface UsageReport {
  kind: 'Usage';
  figures: Figures;
  /** The figures count the whole conversation, with what was used before it was resumed. */
  isRunningTotal?: boolean;
  /** Needed only if no Started event gave it. */
  conversation?: string;
}

export type AgentEvent =
  /** With `isPreparing`, the agent itself is yet to be started. */
  | { kind: 'Started'; conversation?: string; isPreparing?: boolean }
  /** The model really answered. */
  | Served
  /** A tool answered. That shows the agent at work, but says nothing of the provider. */
  | { kind: 'ToolResult' }
  /** The provider refused, and the agent will try again (Retrying) or has given up (Refused). */
  | ({ kind: 'Retrying' | 'Refused' } & ProviderError)
  | Finished
  | UsageReport
  | { kind: 'Facts'; facts: RunnerFacts };
