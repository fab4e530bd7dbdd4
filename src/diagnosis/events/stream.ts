// Follows an agent's events from first to last, and keeps only what its latest state needs.
import type { Format } from '../formats/format.js';
import { FORMATS } from '../formats/index.js';
import type { JsonObject } from '../log/json.js';
import { MAX_WHOLE_LINE } from '../log/rows.js';
import type {
  AgentEvent,
  Finished,
  ProviderError,
  RunnerFacts,
  Served,
  UsageReport,
} from './event.js';
import { BROKEN_STREAM } from '../refusal-cause.js';
import { UsageCounter } from './usage.js';

export interface EventLine {
  json: JsonObject;
  /** The line's timestamp, or '' if it has none. It is parsed only if it turns out to matter. */
  stamp: string;
  /** The line was too long to be kept whole, so its middle is missing. */
  isShortened: boolean;
}

/** A refusal, or the agent's last word. */
export interface Report extends Pick<EventLine, 'json' | 'stamp'> {
  event: Extract<AgentEvent, { kind: 'Retrying' | 'Refused' | 'Finished' }>;
}

export type Answer = { text: string } | { tooLong: true };
export type EventKind = Exclude<AgentEvent['kind'], 'Usage' | 'Facts'>;

/** An agent tells of one refusal in a few events, and never in more than this. */
const MAX_REPORTS = 8;
/**
 * An empty reply is a few tokens in answer to a prompt of thousands. If the model wrote more and
 * no event shows it, something has filtered the events, and the agent is believed.
 */
const MAX_TOKENS_OF_EMPTY_REPLY = 100;

export class EventStream {
  /** The agent that printed the latest event. */
  format?: Format;
  last?: { kind: EventKind; stamp: string };
  started = false;
  /** The first event of the agent itself. */
  firstOwn?: string;
  /** How many requests the model has answered. One answer may be many events. */
  answers = 0;
  firstServed?: string;
  lastServed?: string;
  lastWork?: string;
  /** What the agent has reported since it was last at work, oldest first. */
  reports: Report[] = [];
  /** When the first of those reports came, even if it is no longer kept. */
  firstReport?: string;
  /** The latest invocation of the agent has not had an answer yet, or is in a tool call. */
  awaits?: 'model' | 'tool';
  answer?: Answer;
  permissionDenials = 0;
  /** The log begins in the middle of the stream. */
  lacksStart = false;
  facts?: RunnerFacts;
  readonly usage = new UsageCounter();

  private conversation = '';
  private answerId?: string;
  private isSpeaking = false;
  private isCutShort = false;

  /** Gives the line's events, or nothing if no agent that we know prints such a line. */
  read(line: EventLine): AgentEvent[] | undefined {
    const isOpen = !this.lastWord || !isCompleted(this.lastWord);
    let events = this.format?.events?.(line.json, isOpen);
    for (const format of events ? [] : FORMATS) {
      events = format.events?.(line.json, false);
      if (!events) continue;
      if (events.length > 0) this.format = format;
      break;
    }
    for (const event of events ?? []) {
      if (event.kind === 'Usage') this.count(event);
      else if (event.kind === 'Facts') this.facts = { ...this.facts, ...event.facts };
      else this.take(event, line);
    }
    return events;
  }

  /** A refusal that the agent met and may not print. It came before any last word of the agent's. */
  overhear(error: ProviderError, stamp: string): void {
    const event = { kind: 'Retrying', ...error } as const;
    const line = { json: {}, stamp, isShortened: false };
    if (!this.lastWord) this.report(event, line);
    else if (!isCompleted(this.lastWord)) this.reports.splice(-1, 0, { event, ...line });
  }

  /** The agent has said how it ended, and has said nothing since. */
  get lastWord(): Report | undefined {
    const report = this.reports.at(-1);
    return report?.event.kind === 'Retrying' ? undefined : report;
  }

  private take(event: AgentEvent & { kind: EventKind }, line: EventLine): void {
    // An agent that is asked for its result alone prints no start, and loses nothing by that.
    if (!this.last) this.lacksStart = event.kind !== 'Started' && !this.isWholeRun(event);
    this.last = { kind: event.kind, stamp: line.stamp };

    if (!('isPreparing' in event)) this.firstOwn ??= line.stamp;
    if ('permissionDenials' in event) this.permissionDenials += event.permissionDenials ?? 0;

    switch (event.kind) {
      case 'Started':
        this.start(event.conversation);
        break;
      case 'Served':
        this.serve(event, line);
        break;
      case 'ToolResult':
        this.work(line);
        this.awaits = 'model';
        break;
      case 'Finished':
        this.finish(event, line);
        break;
      default:
        this.report(event, line);
    }
  }

  private isWholeRun({ kind }: AgentEvent): boolean {
    return this.format?.mayPrintResultAlone === true && (kind === 'Finished' || kind === 'Refused');
  }

  private start(conversation = this.conversation): void {
    this.started = true;
    this.isCutShort = false;
    this.conversation = conversation;
    this.awaits = 'model';
    this.answer = undefined;
    this.answerId = undefined;
    this.reports = [];
  }

  private work({ stamp }: EventLine): void {
    this.lastWork = stamp;
    this.isSpeaking = false;
    if (this.reports.length > 0) this.reports = [];
  }

  private serve({ text, isPiece, callsTool, answerId }: Served, line: EventLine): void {
    const said = isPiece && this.isSpeaking ? this.answer : undefined;
    this.work(line);
    this.countAnswer(answerId);
    this.firstServed ??= line.stamp;
    this.lastServed = line.stamp;
    this.awaits = callsTool ? 'tool' : undefined;
    // What it says on its way to a tool is no final message.
    if (callsTool) this.answer = { text: '' };
    if (callsTool || text === undefined) return;
    this.isSpeaking = true;
    this.answer = said && 'tooLong' in said ? said : toAnswer((said?.text ?? '') + text, line);
  }

  /** An agent may run an answer's first tool before it prints the call of the second. */
  private countAnswer(id: string | undefined): void {
    const isNew = this.awaits === 'model' && (id === undefined || id !== this.answerId);
    if (isNew || this.answers === 0) this.answers++;
    this.answerId = id ?? this.answerId;
  }

  private finish(event: Finished, line: EventLine): void {
    this.isCutShort ||= event.stands === true;
    // Some agents close a failed run as they close any other. Only new work undoes the failure.
    if (this.lastWord && !isCompleted(this.lastWord) && addsNothing(event)) return;

    if (event.how !== 'Completed') {
      this.report(event, line);
    } else if (this.isCutShort || this.endsInToolCall(event)) {
      this.report({ ...event, how: 'Incomplete' }, line);
    } else if (!event.answer && !this.lastWord && this.hadOnlyEmptyReply()) {
      this.take({ kind: 'Refused', cause: BROKEN_STREAM }, line);
    } else {
      this.work(line);
      if (event.answer !== undefined) this.answer = toAnswer(event.answer, line);
      this.report(event, line);
    }
  }

  /** The agent called a tool, never got the result, and has nothing to say. */
  private endsInToolCall({ answer }: Finished): boolean {
    return answer === '' && this.awaits === 'tool' && !this.lastWord;
  }

  /** The model was asked, and in the whole log it said and did nothing. So nothing is done twice by asking again. */
  private hadOnlyEmptyReply(): boolean {
    if (!this.format?.acceptsEmptyReply || !this.started || this.lastWork !== undefined)
      return false;
    const { inputTokens = 0, outputTokens = Infinity } = this.usage.usage() ?? {};
    return outputTokens < Math.min(MAX_TOKENS_OF_EMPTY_REPLY, inputTokens / 50);
  }

  private report(event: Report['event'], { json, stamp }: EventLine): void {
    if (this.lastWord && isCompleted(this.lastWord)) this.reports = [];
    // A result repeats the error before it, without the class that the agent gave it there.
    const before = this.lastWord?.event;
    if (event.kind === 'Refused' && before?.kind === 'Refused' && before.message === event.message)
      event.cause ??= before.cause;
    if (this.reports.length === 0) this.firstReport = stamp;
    if (this.reports.push({ event, json, stamp }) > MAX_REPORTS) this.reports.shift();
  }

  private count({ figures, isRunningTotal, conversation }: UsageReport): void {
    if (isRunningTotal) this.usage.countTotal(conversation ?? this.conversation, figures);
    else this.usage.count(figures);
  }
}

const isCompleted = ({ event }: Report) => event.kind === 'Finished' && event.how === 'Completed';

const addsNothing = ({ how, answer, message, stands }: Finished) =>
  how === 'Completed' ? !answer : (stands ?? (how === 'Error' && !message));

const toAnswer = (text: string, { isShortened }: EventLine): Answer =>
  isShortened || text.length > MAX_WHOLE_LINE ? { tooLong: true } : { text };
