// Fills the ledger: with tokens from the proxy, and with the cost from the agent. With no proxy, the
// agent's word counts for both.
import { hasProxy } from '../../api/agent.js';
import type { ProxyReport } from '../../api/runner/proxy.js';
import { addUsage, hasTokens, totalTokens, type Figure } from '../../api/usage.js';
import type { Reading } from '../../diagnosis/index.js';
import { countOnce, withoutFalseZero } from '../../policy/usage.js';
import type { Pod } from '../program.js';
import { Ledger, type Entries } from './ledger.js';
import { ProxyWatch } from './proxy-watch.js';

export class Meter {
  readonly proxy?: ProxyWatch;
  /** The proxy's latest. */
  report?: ProxyReport;
  onReport?: (report: ProxyReport) => void;

  readonly #pod: Pod;
  readonly #ledger: Ledger;
  /** The ledger as it was when the agent's process began. */
  #before: Readonly<Entries>;

  constructor(pod: Pod, proxyPort: number) {
    this.#pod = pod;
    this.#ledger = new Ledger(pod);
    this.#before = this.#ledger.entries;
    this.#ledger.tell();
    if (!hasProxy(pod.plan.agent)) return;
    this.proxy = new ProxyWatch(proxyPort, {
      spentBefore: () => this.#ledger.tokens - totalTokens(this.report?.tokens ?? {}),
      onReport: (report) => {
        this.#take(report);
        this.onReport?.(report);
      },
    });
  }

  /** The model has answered the agent's process, which now owes its figures. */
  served(): void {
    this.#ledger.note({ owed: this.proxy ? ['Cost'] : ['Tokens', 'Cost'] });
  }

  /** What the agent's process has reported so far. */
  read({ usage, runningTotals }: Reading): void {
    if (!usage) return;
    const { profileName } = this.#pod.plan;
    const own = countOnce({ usage, runningTotals }, profileName, this.#before.conversations);
    const counted = this.proxy ? { costUSD: own.usage.costUSD } : own.usage;
    const reported = addUsage(this.#before.reported, { ...counted, partial: undefined });
    if (JSON.stringify(reported) === JSON.stringify(this.#ledger.entries.reported)) return;
    this.#ledger.note({ reported, conversations: own.conversations });
    this.#ledger.tell();
  }

  /** The agent's process has ended. If it had no last word, it may not have counted everything. */
  ended(reading: Reading): void {
    this.read(reading);
    const { events } = reading;
    const usage = withoutFalseZero(reading.usage ?? {});
    const isWhole = events?.lastWord !== undefined && events.lastWord !== 'Incomplete';
    const has = { Tokens: hasTokens(usage), Cost: usage.costUSD !== undefined };
    this.#addGaps(this.#ledger.entries.owed.filter((figure) => !isWhole || !has[figure]));
    this.#ledger.note({ owed: [] });
    this.#before = this.#ledger.entries;
  }

  async close(): Promise<void> {
    await this.proxy?.close();
    // The proxy is still reading an answer that the agent abandoned, and ends with the pod.
    if (this.report?.open) this.#addGaps(['Tokens']);
    this.#ledger.tell();
  }

  #addGaps(figures: Figure[]): void {
    this.#ledger.note({ gaps: [...new Set([...this.#ledger.entries.gaps, ...figures])] });
  }

  /** Reports come by two connections, so one may be older than the last. */
  #take(report: ProxyReport): void {
    const last = this.report?.instance === report.instance ? this.report : undefined;
    if (last && totalTokens(report.tokens) < totalTokens(last.tokens)) return;
    const lostRequests = last ? 0 : (this.report?.open ?? 0);
    if (lostRequests > 0 || report.uncounted > (last?.uncounted ?? 0)) this.#addGaps(['Tokens']);
    this.report = report;

    const more = (key: keyof ProxyReport['tokens']) =>
      report.tokens[key] - (last?.tokens[key] ?? 0);
    const added = {
      inputTokens: more('inputTokens'),
      cachedInputTokens: more('cachedInputTokens'),
      outputTokens: more('outputTokens'),
    };
    if (totalTokens(added) === 0) return;
    this.#ledger.note({ metered: addUsage(this.#ledger.entries.metered, added) });
    this.#ledger.tell();
  }
}
