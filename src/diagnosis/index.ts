// Why did an attempt end? `reading.ts` has the types, and `conclusion.ts` is the place to start.
import { LogReader } from './reader.js';
import type { Circumstances, Reading } from './reading.js';

export type { Answer, EventKind } from './events/stream.js';
export type { RunningTotal } from './events/usage.js';
export { readHint } from './hint.js';
export { MAX_WHOLE_LINE, RowSplitter } from './log/rows.js';
export { TAIL_BYTES, TAIL_LINES, tailOf } from './log/tail.js';
export { BROKEN_STREAM } from './refusal-cause.js';
export { LogReader, type Happening, type Listeners, type OutputLine } from './reader.js';
export type { Circumstances, Events, LastWord, Reading } from './reading.js';
export { compileRules, compileValidRules, type CompiledRule } from './rules.js';

export interface Evidence extends Circumstances {
  /** A whole log, or its end. */
  log?: string;
}

/** Reads a log that is already in memory. */
export function diagnose({ log = '', ...circumstances }: Evidence): Reading {
  const reader = new LogReader();
  reader.write(log);
  return reader.finish(circumstances);
}
