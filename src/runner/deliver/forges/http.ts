// Carries the calls of a forge's library. Their own would ignore HTTPS_PROXY, follow a redirect to any
// host, or repeat a call at once against Retry-After.
import { once } from 'node:events';
import type { IncomingMessage } from 'node:http';
import { text } from 'node:stream/consumers';
import { HOUR, SECOND, type Instant } from '../../../api/time.js';
import { connectionTo } from '../../../network/connection.js';
import { DeliveryFault, rateLimited } from '../fault.js';

const TIMEOUT = 60 * SECOND;
const MAX_REDIRECTS = 3;
/** No forge counts over a longer time, so a later one is a wrong clock's. */
const LONGEST_WAIT = HOUR;
const MAX_QUOTED = 1000;

export interface Call {
  method?: string;
  headers?: Record<string, string>;
  body?: string;
}

async function sendOnce(url: URL, { method = 'GET', headers, body }: Call, stop: AbortSignal) {
  const signal = AbortSignal.any([stop, AbortSignal.timeout(TIMEOUT)]);
  const path = url.pathname + url.search;
  const request = connectionTo(url, signal)({ method, path, headers: { ...headers }, signal });
  try {
    // An error after the answer has begun also ends the reading of it.
    request.on('error', () => undefined).end(body);
    const [answer] = (await once(request, 'response')) as [IncomingMessage];
    const got = new Headers();
    for (const [name, value] of Object.entries(answer.headers)) got.set(name, String(value));
    const content = await text(answer);
    return new Response(content || null, { status: answer.statusCode, headers: got });
  } catch (error) {
    const isLasting = /certificate|EPROTO/i.test(String(error));
    const words = `${url.host} did not answer. ${String(error)}`;
    throw new DeliveryFault(isLasting ? 'DeliveryError' : 'HostUnavailable', words);
  }
}

/** A repository that was renamed answers with a redirect, which is followed on the same host only. */
export async function send(address: string, call: Call, signal: AbortSignal): Promise<Response> {
  let url = new URL(address);
  for (let redirects = 0; ; redirects++) {
    const response = await sendOnce(url, call, signal);
    const location = response.headers.get('location');
    if (location === null || ![301, 302, 307, 308].includes(response.status)) return response;
    const next = new URL(location, url);
    if (next.origin !== url.origin || redirects === MAX_REDIRECTS) {
      const words = `The API sends its calls on to ${next.origin}, which gets no credential.`;
      throw new DeliveryFault('RepositoryNotFound', words);
    }
    url = next;
  }
}

type HeaderValues = Record<string, string | undefined>;

function retryTimeOf(headers: HeaderValues): Instant | undefined {
  const after = headers['retry-after'] ?? '';
  const isSpent = (prefix: string) => headers[`${prefix}-remaining`] === '0';
  const spent = ['x-ratelimit', 'ratelimit'].find(isSpent);
  const time = [
    /^\d+$/.test(after) ? Date.now() + Number(after) * SECOND : Date.parse(after),
    spent ? Number(headers[`${spent}-reset`]) * SECOND : NaN,
  ].find(Number.isFinite);
  return time === undefined ? undefined : Math.min(time, Date.now() + LONGEST_WAIT);
}

/** GitHub tells of a limit with 403 or 422 too, and not always with a time. */
const LIMITED = /rate limit|submitted too quickly|abuse detection/i;

export function faultOfAnswer(status: number, headers: HeaderValues, said: string): DeliveryFault {
  const words = `The API answered with HTTP ${status}: ${said.slice(0, MAX_QUOTED)}`;
  const time = retryTimeOf(headers);
  if (status >= 500 || status === 408) return new DeliveryFault('HostUnavailable', words, time);
  if (status === 429 || LIMITED.test(said) || (status === 403 && time !== undefined)) {
    return rateLimited(words, time);
  }
  if (status === 401) return new DeliveryFault('CredentialRefused', words);
  if (status === 403) return new DeliveryFault('PullRequestForbidden', words);
  return new DeliveryFault(status === 404 ? 'RepositoryNotFound' : 'PullRequestRefused', words);
}
