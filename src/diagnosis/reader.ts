// Reads a whole log as it streams past, in bounded memory.
import { formatInstant, type Instant } from '../api/time.js';
import { conclude } from './conclusion.js';
import type { AgentEvent, ProviderError, ToolUse } from './events/event.js';
import { EventFinder } from './events/finder.js';
import { EventStream, type Answer, type EventLine } from './events/stream.js';
import { readHint } from './hint.js';
import { stampOf, timeOf } from './log/stamp.js';
import { RowSplitter } from './log/rows.js';
import { Tail } from './log/tail.js';
import type { Circumstances, Events, LastWord, Reading } from './reading.js';

/** A line `::agentrun-output NAME BASE64`. Nothing in it has been checked. */
export type OutputLine = { name: string } & ({ base64: string } | { tooLong: true });

/** What one line of a known agent's says. */
export interface Happening {
  events: AgentEvent[];
  tools: ToolUse[];
  /** How many answers of the model the log has shown, with this line. */
  answers: number;
}

/** The only ways in which the pod's own text leaves a reader. */
export interface Listeners {
  /** Called for each output line, as it is read. */
  onOutput?: (line: OutputLine) => void;
  /** Called by `finish`, if the agent completed and gave a final answer. */
  onAnswer?: (answer: Answer) => void;
  /** Called by `finish` with the message that decided, if one did, and the JSON of its event. */
  onQuote?: (quote: string, original?: string) => void;
  /** Called for each line of a known agent's, as it is read. */
  onEvents?: (happening: Happening) => void;
}

export const OUTPUT_MARK = '::agentrun-output ';
const COMPACT_EVERY = 1024 * 1024;

export class LogReader {
  private readonly rows = new RowSplitter((row, isShortened) => {
    this.readRow(row, isShortened);
  });
  private readonly finder = new EventFinder();
  private readonly stream = new EventStream();
  /** The text since the agent's last event. */
  private tail = new Tail();
  /** The text that came before the agent's latest report, and may say more of the same error. */
  private tailBefore = new Tail();
  private lastStamp = '';
  private sinceCompacted = 0;
  private hasOutputs = false;

  constructor(private readonly listeners: Listeners = {}) {}

  /** The log may begin in the middle of a line, and its lines may carry the kubelet's timestamp. */
  write(chunk: string): void {
    this.rows.write(chunk);
  }

  /** The timestamp of the last whole line so far. */
  get lastLineTime(): Instant | undefined {
    return timeOf(this.lastStamp);
  }

  /** A refusal that the proxy saw, at this time. */
  overhear(error: ProviderError, time: string): void {
    this.stream.overhear(error, time);
    this.turnTails();
  }

  /** Call it at the end of the log. Only after `readRow` may more follow. */
  finish(circumstances: Circumstances): Reading {
    this.rows.end();
    const { stream, listeners, hasOutputs } = this;
    const { quote, original, lastWord, ...found } = conclude(
      { stream, hasOutputs, textBefore: this.tailBefore.text(), textAfter: this.tail.text() },
      circumstances,
    );
    const hint = readHint(circumstances.terminationMessage, circumstances.at);
    if (quote !== undefined && !hint) listeners.onQuote?.(quote, original);
    const isAnswered = lastWord === 'Completed' || (!lastWord && circumstances.exitCode === 0);
    if (stream.answer && isAnswered) listeners.onAnswer?.(stream.answer);

    return {
      ...found,
      ...(hint && { diagnosis: hint, throttledSince: undefined }),
      lastLineTime: this.lastLineTime,
      events: summarise(stream, lastWord, circumstances.at),
      permissionDenials: stream.permissionDenials || undefined,
      ...figuresOf(stream),
    };
  }

  /** For a caller that cuts the text into rows itself. */
  readRow(row: string, isShortened: boolean): void {
    const stamp = stampOf(row);
    if (stamp) this.lastStamp = stamp;
    const text = row.slice(stamp.length);

    if (text.startsWith(OUTPUT_MARK)) {
      this.hasOutputs = true;
      this.listeners.onOutput?.(readOutput(text, isShortened));
    } else {
      this.readLines(row, text, stamp, isShortened);
    }

    this.sinceCompacted += row.length;
    if (this.sinceCompacted < COMPACT_EVERY) return;
    this.tail.compact();
    this.tailBefore.compact();
    this.sinceCompacted = 0;
  }

  private readLines(row: string, text: string, stamp: string, isShortened: boolean): void {
    const lines = this.finder.find(text);
    if (!lines) {
      this.keep(row, text);
      return;
    }
    let hasEvents = false;
    for (const { json, printed, time } of lines) {
      const when = stamp || (time === undefined ? '' : formatInstant(time));
      if (json && this.readEvents({ json, stamp: when, isShortened })) hasEvents = true;
      else if (hasEvents) this.keep(stamp + printed, printed);
    }
    if (!hasEvents) this.keep(row, text);
  }

  /** Text after the agent's last word changes nothing. */
  private keep(row: string, text: string): void {
    if (!this.stream.lastWord) this.tail.add(row, text);
  }

  /** Whether the line was a known agent's. */
  private readEvents(line: EventLine): boolean {
    const events = this.stream.read(line);
    if (!events) return false;
    const { format, answers } = this.stream;
    this.listeners.onEvents?.({ events, tools: format?.tools?.(line.json) ?? [], answers });
    if (events.length > 0) this.turnTails();
    return true;
  }

  private turnTails(): void {
    if (this.stream.reports.length === 0) this.tailBefore.clear();
    else if (!this.tail.isEmpty) [this.tailBefore, this.tail] = [this.tail, this.tailBefore];
    this.tail.clear();
  }
}

function readOutput(text: string, isShortened: boolean): OutputLine {
  const fields = text.slice(OUTPUT_MARK.length).trim();
  const [name = ''] = fields.split(' ', 1);
  return isShortened ? { name, tooLong: true } : { name, base64: fields.slice(name.length).trim() };
}

function figuresOf({ usage: counter, facts, lacksStart }: EventStream): Partial<Reading> {
  const [usage, runningTotals] = [counter.usage(), counter.runningTotals()];
  // The runner's total needs nothing that came before it in the log.
  const { gaps = { partial: lacksStart }, ...runner } = facts ?? {};
  return {
    usage: gaps.partial && (usage ?? facts) ? { ...usage, ...gaps } : usage,
    runner: facts && runner,
    runningTotals: runningTotals.length > 0 ? runningTotals : undefined,
  };
}

function summarise(stream: EventStream, lastWord: LastWord | undefined, at: Instant) {
  const { last, started, answers, firstOwn, firstServed, lastServed } = stream;
  if (!last) return undefined;
  const timeOrEnd = (stamp: string) => timeOf(stamp) ?? at;
  const timeIfAny = (stamp?: string) => (stamp === undefined ? undefined : timeOrEnd(stamp));
  return {
    started,
    firstTime: timeIfAny(firstOwn),
    answers,
    firstServedTime: timeIfAny(firstServed),
    lastServedTime: timeIfAny(lastServed),
    last: { kind: last.kind, time: timeOrEnd(last.stamp) },
    lastWord,
  } satisfies Events;
}
