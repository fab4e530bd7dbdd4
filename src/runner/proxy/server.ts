// Holds the provider's key, so that the agent does not.
import { once } from 'node:events';
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { providerOf, regionOf } from '../../api/agent.js';
import { PROXY_HOST, REPORT_PATH, type ProxyPlan } from '../../api/runner/proxy.js';
import { connectionTo } from '../../network/connection.js';
import { forward, type Upstream } from './forward.js';
import { Meter } from './meter.js';
import { PROVIDER_APIS } from './providers/index.js';

export interface ProxyOptions {
  plan: ProxyPlan;
  /** The Secret's api-key, or its credentials.json for Vertex. */
  credential: string;
  /** The Secret's project-id, for Vertex. */
  project?: string;
  /** 0 means any that is free. */
  port: number;
}

export interface RunningProxy {
  port: number;
  /** Cuts whatever is under way. */
  close: () => Promise<void>;
}

function upstreamOf({ plan: { agent }, credential, project = '' }: ProxyOptions): Upstream {
  const provider = providerOf(agent);
  if (provider === 'ClaudeSubscription') throw new Error('A subscription has no proxy.');
  const api = PROVIDER_APIS[provider];
  const address = new URL(agent.baseURL ?? api.address(regionOf(agent)));
  // A Secret that was made from a file ends in a newline.
  const key = credential.trim();
  return {
    api,
    address,
    project: project.trim(),
    key: api.signIn?.(key) ?? (() => Promise.resolve(key)),
    call: connectionTo(address),
  };
}

/** A reader that falls behind misses the reports in between, and gets the latest when it catches up. */
function streamReports(meter: Meter, response: ServerResponse): void {
  let isBehind = false;
  const send = () => {
    isBehind = response.writableNeedDrain;
    if (!isBehind) response.write(`${JSON.stringify(meter.report)}\n`);
  };
  meter.on('change', send);
  response.on('close', () => meter.off('change', send));
  response.on('drain', () => {
    if (isBehind) send();
  });
  response.writeHead(200, { 'content-type': 'application/x-ndjson' });
  send();
}

export async function startProxy(options: ProxyOptions): Promise<RunningProxy> {
  const upstream = upstreamOf(options);
  const meter = new Meter(options.plan.budget);

  // An idle connection is the agent's to close, so that we never close one that it is about to use.
  const server = createServer({ keepAliveTimeout: 0, requestTimeout: 0 }, (request, response) => {
    // The path is never decoded or tidied, so the list judges exactly what the provider would get.
    const [path = '', query = ''] = (request.url ?? '').split(/\?(.*)/);
    if (request.method === 'GET' && path === REPORT_PATH) {
      meter.raiseSpentEarlier(Number(new URLSearchParams(query).get('spent')));
      streamReports(meter, response);
    } else {
      void forward(upstream, meter, { request, path, query }, response);
    }
  });
  // Codex tries a WebSocket first, and turns to HTTP at once on this status.
  server.on('upgrade', ({ socket }) => {
    socket.on('error', () => undefined);
    socket.write('HTTP/1.1 426 Upgrade Required\r\nconnection: close\r\ncontent-length: 0\r\n\r\n');
    socket.destroySoon();
  });
  await once(server.listen(options.port, PROXY_HOST), 'listening');

  return {
    // A server that listens on TCP has an AddressInfo.
    port: (server.address() as AddressInfo).port,
    async close() {
      const closed = once(server.close(), 'close');
      server.closeAllConnections();
      await closed;
    },
  };
}
