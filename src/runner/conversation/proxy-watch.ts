// Follows the proxy's reports, through a restart of the proxy too.
import { once } from 'node:events';
import { get, type IncomingMessage } from 'node:http';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  PROXY_HOST,
  proxyReportSchema,
  REPORT_PATH,
  type ProxyReport,
} from '../../api/runner/proxy.js';
import { MINUTE, SECOND, type Duration } from '../../api/time.js';
import { Fault } from '../fault.js';

const RETRY_GAP = 50;

export interface ProxyListener {
  /** The tokens that the run had spent before the proxy of the latest report began. */
  spentBefore: () => number;
  onReport: (report: ProxyReport) => void;
}

export class ProxyWatch {
  readonly url: string;
  readonly #listener: ProxyListener;
  readonly #closed = new AbortController();
  #following?: Promise<void>;
  #isConnected = false;
  #instance?: string;

  constructor(port: number, listener: ProxyListener) {
    this.url = `http://${PROXY_HOST}:${port}`;
    this.#listener = listener;
  }

  /** Resolves once the proxy answers. It starts beside the runner, with no probe to wait for. */
  async open(signal: AbortSignal, patience: Duration = MINUTE): Promise<void> {
    this.#following ??= this.#follow();
    for (let waited = 0; !this.#isConnected; waited += RETRY_GAP) {
      if (waited > patience) throw new Fault('ProxyUnavailable', 'The proxy does not answer.');
      await sleep(RETRY_GAP, undefined, { signal });
    }
  }

  /** The report once the requests of an agent that has ended are all counted, if the proxy gives it. */
  async settle(): Promise<ProxyReport | undefined> {
    let last: ProxyReport | undefined;
    try {
      for await (last of this.#reports(AbortSignal.timeout(3 * SECOND))) {
        this.#listener.onReport(last);
        if (last.open === 0) break;
      }
    } catch {
      // What was reported before still stands.
    }
    return last;
  }

  async close(): Promise<void> {
    this.#closed.abort();
    await this.#following;
  }

  async #follow(): Promise<void> {
    const { signal } = this.#closed;
    while (!signal.aborted) {
      try {
        for await (const report of this.#reports(signal)) {
          const isRestarted = report.instance !== (this.#instance ?? report.instance);
          this.#instance = report.instance;
          this.#isConnected = true;
          this.#listener.onReport(report);
          // Connecting again tells the new process what the old one had counted.
          if (isRestarted) break;
        }
      } catch {
        // It has not started yet, or is being restarted.
      }
      this.#isConnected = false;
      await sleep(RETRY_GAP);
    }
  }

  async *#reports(signal: AbortSignal): AsyncGenerator<ProxyReport> {
    const url = `${this.url}${REPORT_PATH}?spent=${this.#listener.spentBefore()}`;
    const request = get(url, { signal, agent: false }).on('error', () => undefined);
    try {
      const [response] = (await once(request, 'response')) as [IncomingMessage];
      // Hanging up is an error of the response, which comes when nobody is reading any more.
      for await (const line of createInterface(response).on('error', () => undefined)) {
        yield proxyReportSchema.parse(JSON.parse(line));
      }
    } finally {
      request.destroy();
    }
  }
}
