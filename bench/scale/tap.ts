// Stands between the controller and an API server, and notes each call as it arrives.
import type { RequestListener } from 'node:http';
import { Agent, request } from 'node:https';
import { pipeline } from 'node:stream';
import { testKubeconfig } from '../../test/e2e/harness/kubeconfig.js';
import { cert, HOST, serve } from './serve.js';

export interface Call {
  time: number;
  method: string;
  url: string;
}

export const isWrite = ({ method }: Call) => method !== 'GET';
export const isLogRead = ({ url }: Call) => url.includes('/log?');
export const isEvent = ({ url }: Call) => /\/events(\?|$)/.test(url);

/** For each wait that ends, how long it took the first write to that run to arrive. */
export const lateness = (waits: { name: string; due?: number }[], calls: Call[]) =>
  waits.flatMap(({ name, due }) => {
    if (due === undefined) return [];
    const first = calls.find(({ time, url }) => time >= due && url.includes(`/${name}/status`));
    return (first?.time ?? Infinity) - due;
  });

export class Tap {
  /** Names the tap as its server. */
  readonly kubeconfig = testKubeconfig();
  #calls?: Call[];

  private constructor(
    /** The one that the controller watches. */
    readonly namespace: string,
    /** The API server can stall for longer than a lease lasts, as an emulated one does. */
    readonly mayStall: boolean,
  ) {}

  static async before(apiServer: RequestListener, namespace: string, { mayStall = false } = {}) {
    const tap = new Tap(namespace, mayStall);
    const port = await serve((incoming, response) => {
      const { method = '', url = '' } = incoming;
      if (!/watch=true|\/leases/.test(url)) tap.#calls?.push({ time: Date.now(), method, url });
      apiServer(incoming, response);
    });
    const server = `https://${HOST}:${port}`;
    tap.kubeconfig.clusters = tap.kubeconfig.clusters.map((cluster) => ({ ...cluster, server }));
    return tap;
  }

  /** Does the work, and gives its result with every call meanwhile but watches and the lease's. */
  async during<T>(work: () => Promise<T>): Promise<[T, Call[]]> {
    const calls: Call[] = (this.#calls = []);
    const result = await work();
    this.#calls = undefined;
    return [result, calls];
  }
}

const agent = new Agent({ keepAlive: true, timeout: 60_000, ca: cert });

export const realApiServer: RequestListener = (incoming, response) => {
  const { method, url: path, headers } = incoming;
  const outgoing = request({ agent, host: HOST, method, path, headers }, (answer) => {
    response.writeHead(answer.statusCode!, answer.headers).flushHeaders();
    pipeline(answer, response, () => {});
  });
  // A page that the controller has given up on would still cost the API server its time.
  response.once('close', () => response.writableFinished || outgoing.destroy());
  incoming.pipe(outgoing.on('error', () => response.destroy()));
};
