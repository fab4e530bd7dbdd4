// Reaches an address directly, or through the proxy that HTTPS_PROXY or HTTP_PROXY names.
import http, { type ClientRequest, type OutgoingHttpHeaders } from 'node:http';
import https from 'node:https';
import { urlToHttpOptions } from 'node:url';
import { HttpsProxyAgent } from 'https-proxy-agent';
import { proxyFor } from './proxy.js';

export interface Call {
  method: string;
  /** With its query. It is sent as it is. */
  path: string;
  headers: OutgoingHttpHeaders;
  signal: AbortSignal;
}

export class TunnelError extends Error {}

const clientOf = ({ protocol }: URL) => (protocol === 'http:' ? http : https);

/** `signal` closes the connections to the proxy. A request's own cannot, until its tunnel is open. */
export function agentFor(address: URL, signal?: AbortSignal): http.Agent {
  const proxy = proxyFor(address.href);
  return proxy
    ? new HttpsProxyAgent(proxy, { keepAlive: true, signal })
    : clientOf(address).globalAgent;
}

/** Most proxies open tunnels only to port 443, and take plain HTTP as a request for a whole URL. */
function askProxy(proxy: URL, address: URL, call: Call): ClientRequest {
  const { auth, ...server } = urlToHttpOptions(proxy);
  const login = auth && { 'proxy-authorization': `Basic ${Buffer.from(auth).toString('base64')}` };
  return clientOf(proxy).request({
    ...server,
    ...call,
    auth: urlToHttpOptions(address).auth,
    path: address.origin + call.path,
    headers: { ...call.headers, ...login, host: address.host },
  });
}

export function connectionTo(address: URL, signal?: AbortSignal): (call: Call) => ClientRequest {
  const proxy = proxyFor(address.href);
  if (proxy && address.protocol === 'http:')
    return (call) => askProxy(new URL(proxy), address, call);

  const agent = agentFor(address, signal);
  return (call) => {
    const request = clientOf(address).request(address, { ...call, agent });
    // The library would hand on the proxy's 403 as if the provider had refused the key.
    return request.on('proxyConnect', ({ statusCode }: { statusCode: number }) => {
      if (statusCode !== 200)
        request.emit('error', new TunnelError('HTTPS_PROXY refused the tunnel'));
    });
  };
}
