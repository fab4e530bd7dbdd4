// What is one message, taken alone? `ending.ts` reads them in order.
import { isWaitingFamily } from '../api/diagnosis.js';
import type { Instant } from '../api/time.js';
import { readError, tidy } from './error-text.js';
import type { KnownLine } from './formats/format.js';
import {
  dialectOf,
  isKnownAside,
  isKnownError,
  isKnownIntroduction,
  readByFormat,
} from './formats/index.js';
import { readHttpStatus } from './http-status.js';
import { flatten } from './log/json.js';
import type { Message } from './log/messages.js';
import { BETWEEN_READINGS } from './log/wrapping.js';
import {
  hasOtherAddress,
  hasProviderAddress,
  namesOtherParty,
  originOf,
  type Origin,
} from './origin/index.js';
import * as phrases from './phrases.js';
import type { RefusalCause } from './refusal-cause.js';
import type { ClockHabits } from './reset/moment.js';
import type { RuleMatcher } from './rules.js';
import { isToolOrModelEvent, readUnknownEvent } from './unknown-json.js';

export type Role =
  /** A request was refused, and the agent did not say that it would try again. */
  | 'refusal'
  /** The agent will try again by itself. */
  | 'backoff'
  /** Says nothing either way: headers, advice, bookkeeping. */
  | 'aside'
  /** A program says that it ends. */
  | 'end'
  /** The agent at work, beyond doubt. */
  | 'work'
  /** A test runner's output. The agent may have run the tests, or its wrapper. */
  | 'test'
  /** A program went on to its next step. */
  | 'progress'
  /** A program met a bug of its own. */
  | 'fault'
  /** A sentence, which may be the model's answer. */
  | 'prose'
  /** Some other error. */
  | 'failure'
  | 'unclear';

export interface Statement {
  role: Role;
  /** The pod's own words. */
  quote: string;
  /** The JSON of the event that it came from, as users' rules see it. */
  original?: string;
  /** Where a reset may be read. */
  text?: string;
  origin?: Origin;
  /** It is worded as a limit, whoever said it. */
  isLimit?: boolean;
  cause?: RefusalCause;
  httpStatus?: number;
  /** Beyond doubt a provider speaking through the tool, and not text that only looks like it. */
  certain?: boolean;
  /** A reset that an event gave as a number. */
  resetTime?: Instant;
  resetForm?: 'instant' | 'minute';
  clock?: ClockHabits;
  time?: Instant;
}

export type TextStatement = Statement & { message: Message };

type Meaning = Omit<Statement, 'quote' | 'time'>;

const MAX_QUOTES = 4;
const BROKEN_EVENT = /^\[?\{"type": ?"(?![\w.]{0,20}(?:error|failed)")/;
const EVENT_FIELD =
  /"(?:session_?id|uuid|tool_\w{1,20}|aggregated_output|exit_code|content|text)":|"\}\]\}/i;

export function readStatement(message: Message, matchRule: RuleMatcher): TextStatement {
  return {
    message,
    quote: message.printed,
    time: message.time,
    ...readMeaning(message, matchRule),
  };
}

function readMeaning(message: Message, matchRule: RuleMatcher): Meaning {
  const known = readByFormat(message);
  // The user's rules never see the model's text or a tool's output in an event.
  if (!known && message.event && isToolOrModelEvent(message.event)) return { role: 'work' };

  const ruled = matchRule(message.text) ?? (message.prefix && matchRule(message.printed));
  if (ruled) {
    const role = phrases.BACKOFF.test(message.text) ? 'backoff' : 'refusal';
    const httpStatus = readHttpStatus(message.text, false);
    return {
      role,
      ...ruled,
      text: ruled.text ?? tidy(message.text),
      httpStatus,
      origin: 'provider',
      certain: true,
    };
  }
  if (known) return readKnownLine(known);
  return message.event ? readEvent(message) : readText(message);
}

function readKnownLine(line: KnownLine): Meaning {
  if (line.kind === 'aside') return { role: 'aside' };
  const text = tidy(line.text);
  const refusal = readError(text);
  const known = { origin: 'agent', certain: true, text, ...refusal } as const;
  if (line.kind === 'retry') return { role: 'backoff', ...known };
  // With no text, the tool gave up for the reason that it last printed.
  return refusal || !text ? { role: 'refusal', ...known } : { role: 'work' };
}

function readEvent(message: Message): Meaning {
  const kind = readUnknownEvent(message.event ?? {});
  if (kind === 'work' || kind === 'aside') return { role: kind };
  const { event } = message;
  const text =
    typeof event?.message === 'string' && isKnownError(event.message)
      ? flatten([event.message, event])
      : flatten(event);
  const meaning = readText({ ...message, text, level: 'error' });
  return kind === 'retry' && meaning.role === 'refusal' ? { ...meaning, role: 'backoff' } : meaning;
}

function readText(message: Message): Meaning {
  const text = tidy(message.text);
  if (isKnownAside(text)) return { role: 'aside' };
  if (phrases.PROGRAM_FAULT.test(text)) return { role: 'fault' };
  if (isPlainlyWork(message, text)) return { role: 'work' };
  if (!isKnownError(text) && phrases.TEST_OUTPUT.test(text)) return { role: 'test' };

  const voice = voiceOf(message, text);
  const refusal = voice === 'talk' ? undefined : readError(text, { isError: voice !== 'remark' });
  if (!refusal) return readOtherText(message, text, voice === 'talk');

  const origin = voice === 'agent' ? 'agent' : originOfError(message, text);
  const meaning = { ...judgeError(message, text, voice, origin), isLimit: isLimit(refusal.cause) };
  return meaning.role === 'failure' ? meaning : { ...meaning, ...refusal };
}

const isLimit = ({ family }: RefusalCause) => isWaitingFamily(family) || family === 'Billing';

/** How plainly a message reports an error, from a known agent's own line down to talk about one. */
type Voice = 'agent' | 'labelled' | 'error' | 'remark' | 'talk';

function voiceOf({ level, prefix, stack }: Message, text: string): Voice {
  if (isKnownError(text)) {
    const readings = text.split(BETWEEN_READINGS, 2);
    return readings.every((one) => namesOtherParty(one, prefix, stack)) ? 'labelled' : 'agent';
  }
  if (level === 'error' || phrases.EXCEPTION.test(text)) return 'labelled';
  if (phrases.NARRATION.test(text) || phrases.PROGRESS.test(text)) return 'talk';
  return phrases.ERROR_WORD.test(text) ? 'error' : 'remark';
}

function judgeError(message: Message, text: string, voice: Voice, origin: Origin): Meaning {
  const isLabelled = voice === 'agent' || voice === 'labelled';
  // With no label of its own, it may only be saying more of the error before it.
  if (origin === 'other' || (origin === 'unsigned' && isLabelled))
    return { role: 'failure', origin };

  const willGoOn =
    message.level === 'warning' || phrases.BACKOFF.test(text) || phrases.CARRIES_ON.test(text);
  const isProviders = origin === 'agent' || origin === 'provider';
  const certain = isLabelled && isProviders && standsAlone(message, text, voice);
  return { role: willGoOn ? 'backoff' : 'refusal', text, origin, certain };
}

/** Anything but the model's answer may follow an agent that gave up. Nothing may follow an SDK. */
function standsAlone({ doubtful = '' }: Message, text: string, voice: Voice): boolean {
  const isFollowed = voice === 'agent' ? phrases.mayBeAnswer(doubtful, text) : doubtful !== '';
  return !isFollowed && !phrases.NARRATION.test(text.slice(0, 80));
}

function originOfError({ prefix, stack, level, followsBanner }: Message, text: string): Origin {
  if (dialectOf(text)?.isService) return 'service';
  if (passesOnAgentError(text)) return 'provider';
  const readings = hasOtherAddress(text) ? [text] : text.split(BETWEEN_READINGS, 2);
  const origins = readings.map((one) => originOf(one, prefix, stack));
  const origin =
    origins.find((one) => one === 'provider' || one === 'nameless') ?? origins[0] ?? 'other';
  const isAgents = followsBanner && level === 'error' && !phrases.LOCAL_FAILURE.test(text);
  return isAgents && origin !== 'other' ? 'agent' : origin;
}

/** A wrapper may put the agent's own error line into its message. */
function passesOnAgentError(text: string): boolean {
  return [...text.matchAll(phrases.AGENT_OUTPUT_FOLLOWS)].slice(0, MAX_QUOTES).some((found) => {
    const rest = text.slice(found.index + found[0].length);
    return isKnownError(rest) && !namesOtherParty(rest);
  });
}

function isPlainlyWork({ cut }: Message, text: string): boolean {
  if (isKnownError(text)) return phrases.WORK.test(text);
  // A piece of a JSON event, which may well be a tool's output.
  const isBrokenEvent = BROKEN_EVENT.test(text) || (cut && EVENT_FIELD.test(text));
  return isBrokenEvent || isKnownIntroduction(text) || phrases.WORK.test(text);
}

function readOtherText(message: Message, text: string, isTalk: boolean): Meaning {
  if (!isTalk && phrases.BACKOFF.test(text) && !hasOtherAddress(text)) {
    return { role: 'backoff', origin: 'nameless', text };
  }
  if (phrases.RUNTIME_NOISE.test(text) || phrases.DETAIL.test(text)) return { role: 'aside', text };
  if (phrases.PROGRESS.test(text)) return { role: hasProviderAddress(text) ? 'work' : 'progress' };
  if (phrases.END.test(text)) return { role: 'end' };
  if (message.level === 'error' || phrases.OTHER_FAILURE.test(text)) {
    return { role: 'failure', origin: originOf(text, message.prefix, message.stack) };
  }
  return { role: phrases.PROSE.test(text) ? 'prose' : 'unclear' };
}
