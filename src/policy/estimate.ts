// How many live attempts a budget is likely to cover. An agent says what it spent only as it ends, so
// each live attempt is taken to be as dear as the dearest of late. A mean would not do: failed attempts
// drag it down, and cheap attempts end before dear ones.
import type { Budget, Estimate, Used } from '../api/provider-gate.js';
import { SECOND, type Duration } from '../api/time.js';
import { formatDollars, microsOf, parseDollars, totalTokens, type Usage } from '../api/usage.js';

/** This many may be live before anything is known. */
const FIRST_ATTEMPTS = 3;

/** What an attempt is taken to spend until the gate has measured one. */
const ASSUMED = { micros: parseDollars('20'), tokens: 10_000_000 };

/** How many times dearer than all before it an attempt may turn out. */
const SPREAD = 10;

/** What is left of a figure after each cheaper attempt, so that one outlier is forgotten in time. */
const FADE = 0.99;

/** An attempt that has run this many times as long as the longest is likely to be dearer, too. */
const OVERRUN = 1.25;

/** One such attempt among this many is taken for one that hangs. */
const RARE = 100;

export interface Measurement {
  usage: Usage;
  duration: Duration;
  /** It went on until its agent had no more to do, or was allowed no more. */
  ranItsCourse: boolean;
  /** It took up the work of an earlier attempt. */
  isResumed: boolean;
}

/** Any attempt can raise the estimate. Only one that did a whole task can lower it. */
export function withMeasurement(
  estimate: Estimate | undefined,
  { usage, duration, ranItsCourse, isResumed }: Measurement,
): Estimate {
  const { tokens = 0, seconds = 0, attempts = 0 } = estimate ?? {};
  const fade = ranItsCourse && !isResumed ? FADE : 1;
  const most = (known: number, measured: number) => Math.max(Math.floor(known * fade), measured);
  return {
    costUSD: formatDollars(most(microsOf(estimate ?? {}) ?? 0, microsOf(usage) ?? 0)),
    tokens: most(tokens, totalTokens(usage)),
    seconds: most(seconds, Math.ceil(duration / SECOND)),
    attempts: attempts + Number(ranItsCourse),
  };
}

/** For how many live attempts the estimate is believed. Like a slow start, that grows by half each round. */
function trustIn({ attempts, seconds }: Estimate, ages: Duration[]): number {
  const overrunning = ages.filter((age) => age > seconds * SECOND * OVERRUN).length;
  return FIRST_ATTEMPTS + (overrunning * RARE > attempts ? 0 : Math.floor(attempts / 2));
}

const NOTHING_KNOWN: Estimate = { costUSD: '0', tokens: 0, seconds: 0, attempts: 0 };

/**
 * The most attempts that may be live, given how long those that are have run. It is at least one
 * while any of the budget is left, so that the budget is always really spent in the end.
 */
export function affordable(
  budget: Pick<Budget, 'costUSD' | 'tokens'>,
  used: Pick<Used, 'costUSD' | 'tokens'>,
  ages: Duration[],
  estimate = NOTHING_KNOWN,
): number {
  const trusted = trustIn(estimate, ages);
  const coveredBy = (left: number, dearest: number, assumed: number) => {
    if (left <= 0) return 0;
    // One lost log does not show that the agents never report this figure.
    const isKnown = estimate.attempts >= (dearest > 0 ? 1 : FIRST_ATTEMPTS);
    const atWorst = isKnown ? Math.min(dearest * SPREAD, assumed) : assumed;
    return Math.min(Math.ceil(left / dearest), Math.max(trusted, Math.floor(left / atWorst)));
  };
  const microsLeft = (microsOf(budget) ?? Infinity) - (microsOf(used) ?? 0);
  const tokensLeft = (budget.tokens ?? Infinity) - (used.tokens ?? 0);
  return Math.min(
    coveredBy(microsLeft, parseDollars(estimate.costUSD), ASSUMED.micros),
    coveredBy(tokensLeft, estimate.tokens, ASSUMED.tokens),
  );
}
