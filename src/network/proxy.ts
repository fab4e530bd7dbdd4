/**
 * Finds the proxy that kubectl would take from HTTPS_PROXY, HTTP_PROXY and NO_PROXY. The library
 * matches the names and ports in NO_PROXY. The rest is where Go's rules go further.
 */
import { BlockList, isIP } from 'node:net';
import { getProxyForUrl } from 'proxy-from-env';

const LOOPBACK = ['127.0.0.0/8', '::1/128'];

const variable = (name: string): string | undefined =>
  [process.env[name.toUpperCase()], process.env[name]].find(Boolean);

export function proxyFor(server: string): string | undefined {
  const url = new URL(server);
  const proxy = variable(url.protocol === 'http:' ? 'http_proxy' : 'https_proxy');
  if (!proxy || isExempt(url)) return undefined;
  return proxy.includes('://') ? proxy : `http://${proxy}`;
}

function isExempt({ protocol, hostname, port }: URL): boolean {
  const isListed = (host: string) => getProxyForUrl(`${protocol}//${host}:${port}`) === '';
  const address = hostname.replace(/^\[(.*)\]$/, '$1');
  if (isIP(address)) {
    const entries = [...LOOPBACK, ...(variable('no_proxy')?.split(',') ?? [])];
    return isListed(hostname) || entries.some((entry) => isInRange(address, entry.trim()));
  }
  // A name in NO_PROXY covers its subdomains too.
  const labels = hostname.split('.').filter(Boolean);
  return hostname === 'localhost' || labels.some((_, at) => isListed(labels.slice(at).join('.')));
}

function isInRange(address: string, cidr: string): boolean {
  const [, network = '', bits] = /^(.+)\/(\d+)$/.exec(cidr) ?? [];
  const [family, maxBits] =
    isIP(address) === 4 ? (['ipv4', 32] as const) : (['ipv6', 128] as const);
  if (isIP(network) !== isIP(address) || Number(bits) > maxBits) return false;
  const range = new BlockList();
  range.addSubnet(network, Number(bits), family);
  return range.check(address, family);
}
