/**
 * One HTTP exchange with the API server. Guarantees that it ends by its deadline, that any answer
 * but success is an `ApiError`, and that a request's fence is asked at the last moment before its
 * bytes leave, after every wait for credentials or for a connection.
 */
import http, { type ClientRequest, type IncomingMessage } from 'node:http';
import https from 'node:https';
import type { Duplex } from 'node:stream';
import { urlToHttpOptions } from 'node:url';
import type { Metrics } from '../telemetry/metrics.js';
import { requestMetrics } from '../telemetry/runtime-metrics.js';
import { ApiError, hasCode, statusIn } from './api-error.js';
import type { Clock } from './clock.js';
import { Credentials, type Identity } from './credentials.js';
import type { Cluster } from './kubeconfig.js';

/** Throws when no write may be sent. */
export type Fence = () => void;

export interface ApiRequest {
  method: 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';
  path: string;
  query?: Record<string, string | number | boolean | string[] | undefined>;
  headers?: Record<string, string>;
  body?: unknown;
  timeoutMs: number;
  /** The deadline covers only the start of the answer. */
  endless?: boolean;
  signal?: AbortSignal;
  fence?: Fence;
}

const SWITCHING_PROTOCOLS = 101;

export class TimeoutError extends Error {
  override readonly name = 'TimeoutError';
}

export class Transport {
  readonly #server: URL;
  readonly #clock: Clock;
  readonly #credentials: Credentials;
  readonly #mayPrompt: boolean;
  readonly #record?: ReturnType<typeof requestMetrics>;

  constructor(cluster: Cluster, clock: Clock, metrics?: Metrics) {
    this.#server = new URL(cluster.server);
    this.#clock = clock;
    this.#mayPrompt = cluster.mayPrompt;
    this.#credentials = new Credentials(cluster, clock);
    this.#record = metrics && requestMetrics(metrics, this.#server.host);
  }

  async json(request: ApiRequest): Promise<unknown> {
    return parseJson(await readText(await this.open(request)));
  }

  /** The caller must read the answer to its end, or destroy it. */
  async open(request: ApiRequest): Promise<IncomingMessage> {
    const identity = this.#credentials.current();
    try {
      return await this.#exchange(request, identity);
    } catch (error) {
      if (!hasCode(error, 401)) throw error;
      // A request refused as unauthenticated had no effect, so even a write is safe to repeat.
      this.#credentials.expire(identity);
      return this.#exchange(request, this.#credentials.current());
    }
  }

  async #exchange(request: ApiRequest, identity: Promise<Identity>): Promise<IncomingMessage> {
    const start = this.#clock.monotonic();
    let response: IncomingMessage | undefined;
    try {
      response = await this.#send(request, identity);
    } finally {
      if (!request.signal?.aborted) {
        const seconds = (this.#clock.monotonic() - start) / 1000;
        this.#record?.(request.method, response?.statusCode, seconds);
      }
    }
    const code = response.statusCode ?? 0;
    if (code === SWITCHING_PROTOCOLS || (code >= 200 && code < 300)) return response;
    throw new ApiError(statusIn(await readText(response), code), response.headers['retry-after']);
  }

  #send(request: ApiRequest, identified: Promise<Identity>): Promise<IncomingMessage> {
    const { signal, timeoutMs } = request;
    signal?.throwIfAborted();
    return new Promise((resolve, reject) => {
      let inProgress: ClientRequest | IncomingMessage | Duplex | undefined;
      let failed = false;
      const release = () => {
        cancelDeadline();
        signal?.removeEventListener('abort', abort);
      };
      const fail = (error: Error) => {
        failed = true;
        release();
        inProgress?.destroy(error);
        reject(error);
      };
      const abort = () => {
        fail(new DOMException('The request was aborted', 'AbortError'));
      };
      const timeOut = () => {
        // Whatever silenced this connection has probably silenced the idle ones too.
        this.#credentials.closeIdleConnections();
        fail(
          new TimeoutError(
            `${request.method} ${request.path} timed out after ${timeoutMs / 1000}s`,
          ),
        );
      };
      let cancelDeadline = this.#clock.after(timeoutMs, timeOut);
      // The time that a person takes to log in is not the API server's.
      if (this.#mayPrompt) cancelDeadline();
      signal?.addEventListener('abort', abort);

      const begin = (identity: Identity) => {
        if (failed) return;
        if (this.#mayPrompt) cancelDeadline = this.#clock.after(timeoutMs, timeOut);
        inProgress = this.#write(request, identity)
          .on('error', fail)
          .once('response', (response) => {
            inProgress = response.once('close', release);
            if (request.endless) cancelDeadline();
            resolve(response);
          })
          .once('upgrade', (response, socket, head) => {
            socket.unshift(head);
            inProgress = socket.on('error', fail).once('close', release);
            resolve(response);
          });
      };
      identified.then(begin).catch(fail);
    });
  }

  #write(request: ApiRequest, identity: Identity): ClientRequest {
    const { method, path, query, headers, body, fence } = request;
    const payload = body === undefined ? undefined : JSON.stringify(body);
    const { protocol, hostname, port } = urlToHttpOptions(this.#server);
    fence?.();
    const outgoing = (protocol === 'http:' ? http : https).request({
      agent: identity.agent,
      auth: identity.auth,
      protocol,
      hostname,
      port,
      method,
      path: this.#server.pathname.replace(/\/$/, '') + path + queryString(query),
      headers: {
        Accept: 'application/json, */*',
        // The API server also takes the field manager's name from this.
        'User-Agent': 'agentrun',
        ...identity.headers,
        ...headers,
        ...(payload !== undefined && {
          'Content-Type': method === 'PATCH' ? 'application/merge-patch+json' : 'application/json',
          'Content-Length': Buffer.byteLength(payload),
        }),
      },
    });
    if (fence && !outgoing.reusedSocket) askAgainOnceConnected(outgoing, fence);
    return outgoing.end(payload);
  }
}

function askAgainOnceConnected(outgoing: ClientRequest, fence: Fence): void {
  outgoing.once('socket', (socket) => {
    const ask = () => {
      try {
        fence();
      } catch (error) {
        socket.destroy(error instanceof Error ? error : undefined);
      }
    };
    // Through a proxy, the wait for the tunnel is already behind us.
    ask();
    socket.prependOnceListener(outgoing.protocol === 'https:' ? 'secureConnect' : 'connect', ask);
  });
}

function queryString(query: ApiRequest['query'] = {}): string {
  const parameters = new URLSearchParams();
  for (const [name, value] of Object.entries(query)) {
    for (const one of [value ?? []].flat()) parameters.append(name, String(one));
  }
  return parameters.size === 0 ? '' : `?${parameters.toString()}`;
}

async function readText(response: IncomingMessage): Promise<string> {
  let text = '';
  for await (const chunk of response.setEncoding('utf8')) text += String(chunk);
  return text;
}

/** `JSON.parse` quotes its input in an error, and an object can hold a pod's output. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new Error('The API server sent something that is not JSON');
  }
}
