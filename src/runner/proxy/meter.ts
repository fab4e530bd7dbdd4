// What the proxy has seen, and the budget that it holds the agent to.
import { randomUUID } from 'node:crypto';
import { EventEmitter } from 'node:events';
import type { ProxyPlan, ProxyReport } from '../../api/runner/proxy.js';
import { formatInstant } from '../../api/time.js';
import { totalTokens } from '../../api/usage.js';
import { OwnRefusal, type Tokens } from './providers/provider.js';

const FIGURES = ['inputTokens', 'cachedInputTokens', 'outputTokens'] as const;
const noTokens = (): Tokens => ({ inputTokens: 0, cachedInputTokens: 0, outputTokens: 0 });

const LIMIT_HEADER = /retry|rate-?limit|^date$|^x-amzn-errortype$|^x-codex-.*(reset|limit|used)/;
const BYTES_PER_TOKEN = 4;
/** An agent may hang up on the few bytes that close a stream after its last figures. */
const CLOSING_BYTES = 256;

/** The record of one request for a completion. */
export interface Tally {
  /** Takes each piece of the request. */
  sent: (chunk: Buffer) => void;
  served: () => void;
  refused: (httpStatus: number, headers: Record<string, string | string[]>, body: string) => void;
  /** Takes each piece of the answer, before any figures in it are counted. */
  received: (chunk: Buffer) => void;
  /** Takes the totals that the answer has named so far. */
  count: (tokens: Tokens) => void;
  close: (how: { isWhole: boolean; hasAgentHungUp: boolean }) => void;
}

/** Emits `change` whenever its report has changed. */
export class Meter extends EventEmitter<{ change: [] }> {
  readonly report: ProxyReport = {
    instance: randomUUID(),
    tokens: noTokens(),
    open: 0,
    served: 0,
    uncounted: 0,
    overBudget: false,
  };
  readonly #limit: number;
  #spentEarlier: number;
  /** Counts against the budget, but is too rough to report. */
  #estimated = 0;
  #refusals = 0;

  constructor(budget: ProxyPlan['budget']) {
    super();
    this.setMaxListeners(0);
    this.#limit = budget?.tokens ?? Infinity;
    this.#spentEarlier = budget?.spent ?? 0;
  }

  get hasBudget(): boolean {
    return this.#limit < Infinity;
  }

  raiseSpentEarlier(tokens: number): void {
    if (tokens > this.#spentEarlier) this.#spentEarlier = tokens;
  }

  /** Throws if the budget is spent. */
  open(): Tally {
    const { report } = this;
    if (this.#spentEarlier + this.#estimated + totalTokens(report.tokens) >= this.#limit) {
      this.#update({ overBudget: true });
      throw new OwnRefusal(
        400,
        "This run has used up its budget.tokens, so agentrun's proxy sends no more requests to the model.",
      );
    }
    this.#update({ open: report.open + 1 });

    const seen = noTokens();
    let outcome: 'served' | 'refused' | undefined;
    let sentBytes = 0;
    let bytesSinceCount = 0;
    return {
      sent: ({ length }) => {
        sentBytes += length;
      },
      served: () => {
        outcome = 'served';
        this.#update({ served: report.served + 1, refusal: undefined });
      },
      refused: (...refusal) => {
        outcome = 'refused';
        this.#refuse(...refusal);
      },
      received: ({ length }) => {
        bytesSinceCount += length;
      },
      count: (tokens) => {
        bytesSinceCount = 0;
        this.#raise(seen, tokens);
      },
      close: ({ isWhole, hasAgentHungUp }) => {
        const isUncounted = outcome !== 'refused' && totalTokens(seen) === 0;
        // Otherwise an agent could spend for ever by hanging up just before the tokens are named.
        if (isUncounted && hasAgentHungUp) this.#estimated += sentBytes / BYTES_PER_TOKEN;
        const wentOn = !isWhole && bytesSinceCount > CLOSING_BYTES;
        if ((isUncounted || wentOn) && outcome === 'served') report.uncounted++;
        this.#update({ open: report.open - 1 });
      },
    };
  }

  #raise(seen: Tokens, named: Tokens): void {
    const risen = FIGURES.filter((figure) => named[figure] > seen[figure]);
    for (const figure of risen) {
      this.report.tokens[figure] += named[figure] - seen[figure];
      seen[figure] = named[figure];
    }
    if (risen.length > 0) this.emit('change');
  }

  #refuse(...[httpStatus, all, body]: Parameters<Tally['refused']>): void {
    const limits = Object.entries(all).filter(([name]) => LIMIT_HEADER.test(name));
    const headers = Object.fromEntries(limits.map(([name, value]) => [name, String(value)]));
    const time = formatInstant(Date.now());
    this.#update({ refusal: { number: ++this.#refusals, time, httpStatus, headers, body } });
  }

  #update(change: Partial<ProxyReport>): void {
    Object.assign(this.report, change);
    this.emit('change');
  }
}
