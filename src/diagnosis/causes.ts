// Why did the provider refuse? Its words decide, and the HTTP status only where they say nothing.
import type { Family } from '../api/diagnosis.js';
import { anyOf } from './pattern.js';
import { BROKEN_STREAM, type RefusalCause, type WordedCause } from './refusal-cause.js';
import { WORDINGS } from './wordings.js';

/** `rate_limit_error`, `RateLimitError` and `rate-limit error` become the same words. Links go. */
export const toWords = (text: string): string =>
  text
    .replace(/https?:\/\/[^\s"')]*/g, '')
    .replace(/([a-z])(?=[A-Z])/g, '$1 ')
    .replace(/[_\s-]{2,}|[_-]/g, ' ')
    .toLowerCase();

/** A warning that a limit is near. */
const NOT_YET = /\b(?:approaching|nearing|close to|about to)\b|\b\d\d% of\b/;

/** Tried after the status: a provider that answered was not out of reach. */
const UNREACHABLE = anyOf(
  /\bconnect(?:ion)? (?:error|refused|reset|closed|failed|timed? ?out)|\b(?:unable to|cannot|could not|failed to) (?:connect|reach|fetch$)|\btrouble (?:connecting|reaching)/,
  /\brequest timed? ?out|\b(?:api ?|read )timeout|\berror sending request|\bstream (?:disconnected|idle timeout)|\bfetch failed|\bsocket (?:hang up|connection was closed)|error: terminated\]?$/,
  /\b(?:econn(?:refused|reset)|etimedout|enotfound|eai again)\b|\bunreachable\b|\bno such host|\bi\/o timeout/,
);
const EMPTY_OR_CUT = anyOf(
  /\bempty (?:text )?response|\bno final response|\b(?:stream|request) (?:ended|closed|interrupted|was (?:cut|interrupted))|\binvalid stream|\bpremature close|\bunexpected eof/,
  /\b(?:peer|server|remote end|other side) (?:closed|disconnected)|\bconnection (?:was )?(?:aborted|broken|lost|dropped)|\bbroken pipe|\bincomplete ?(?:json segment|chunked|read|message)|\bpayload is not complete/,
);
const BAD_REQUEST =
  /\b(?:invalid request|bad request error|validation ?exception|status: (?:invalid argument|failed precondition))\b/;
/** The remedy is a person's to buy or to grant. */
const ASK_ADMIN = /\b(?:contact|ask) (?:your|an) (?:workspace )?(?:admin|owner)/;
/** Only something that turned a request away says when to come back. */
const ADVERTISED_WAIT = /\b(?:retry after(?: seconds| ms)?|resume at)["']? ?[:=] ?["']?\w/;
const ADVISED_WAIT = /\b(?:retry|try again) (?:in|after|at) \d/;

export interface Clues {
  words: string;
  httpStatus?: number;
  isError: boolean;
}

export function matchCause(causes: WordedCause[], clues: Clues): RefusalCause | undefined {
  const { words, isError } = clues;
  return causes.find(
    ({ wording, and, onlyInError }) =>
      (!onlyInError || isError) && wording.test(words) && (and?.test(words) ?? true),
  );
}

export function findCause(clues: Clues): RefusalCause | undefined {
  if (clues.httpStatus === undefined && NOT_YET.test(clues.words)) return undefined;
  const worded = matchCause(WORDINGS, clues);
  const family = familyOfStatus(clues);
  // "503: rate limited" is an outage, however it is worded.
  if (worded && !(worded.vague && family === 'Capacity')) return worded;
  if (family) return { rule: 'http-status', family, vague: family === 'RateLimit' };
  return causeWithoutStatus(clues);
}

function familyOfStatus({ httpStatus }: Clues): Family | undefined {
  if (httpStatus === undefined) return undefined;
  if (httpStatus === 429) return 'RateLimit';
  if (httpStatus === 402) return 'Billing';
  // Bedrock answers 424 when the model behind it fails.
  if (httpStatus >= 498 || httpStatus === 408 || httpStatus === 424) return 'Capacity';
  return httpStatus === 401 || httpStatus === 403 ? 'Auth' : 'Rejected';
}

function causeWithoutStatus({ words, isError }: Clues): RefusalCause | undefined {
  if (isError && UNREACHABLE.test(words)) return { rule: 'unreachable', family: 'Capacity' };
  if (isError && EMPTY_OR_CUT.test(words)) return BROKEN_STREAM;
  if (isError && BAD_REQUEST.test(words)) return { rule: 'bad-request', family: 'Rejected' };
  if (isError && ASK_ADMIN.test(words)) return { rule: 'no-allowance', family: 'Billing' };
  const advised = ADVISED_WAIT.test(words) && (isError || /\b(?:limit|quota)/.test(words));
  if (advised || ADVERTISED_WAIT.test(words)) {
    const family = /\bcapacity\b/.test(words) ? 'Capacity' : 'RateLimit';
    return { rule: 'advertised-wait', family, vague: family === 'RateLimit' };
  }
  return undefined;
}
