/**
 * One try at sending one message. Guarantees that it ends by its deadline, follows no redirect and
 * reads no body. A webhook's address is its credential, so a failure quotes no error's text.
 */
import { readFile } from 'node:fs/promises';
import type { IncomingMessage } from 'node:http';
import { z } from 'zod';
import { SECOND, type Duration } from '../api/time.js';
import type { Clock } from '../controller/clock.js';
import { connectionTo, TunnelError } from '../network/connection.js';

const TIMEOUT = 10 * SECOND;

export interface Failure {
  why: string;
  /** Another try would end the same way. */
  lasting?: boolean;
  retryAfter?: Duration;
}

const systemErrorSchema = z.object({ code: z.string().regex(/^[A-Z_0-9]+$/) });
const codeOf = (error: unknown) => systemErrorSchema.safeParse(error).data?.code ?? 'unknown error';

/** The file is read for each try, so a Secret may be created or rotated at any time. */
export async function readAddress(file: string): Promise<URL | Failure> {
  try {
    const text = (await readFile(file, 'utf8')).trim();
    if (/^https?:\/\/\S+$/i.test(text) && URL.canParse(text)) return new URL(text);
    return { why: `${file} must hold one http or https address, and nothing else.` };
  } catch (error) {
    return {
      why: `${file} cannot be read (${codeOf(error)}). With the chart, the receiver's Secret must be in the controller's namespace and have the key "url".`,
    };
  }
}

function failureOf(
  { statusCode = 0, headers }: IncomingMessage,
  clock: Clock,
): Failure | undefined {
  if (statusCode >= 200 && statusCode < 300) return undefined;
  const why = `The receiver answered HTTP ${statusCode}.`;
  if (statusCode < 400) return { why: `${why} Redirects are not followed.`, lasting: true };
  if (statusCode < 500 && statusCode !== 408 && statusCode !== 429) return { why, lasting: true };
  const asked = headers['retry-after'] ?? '';
  const wait = Number.isNaN(Number(asked))
    ? Date.parse(asked) - clock.now()
    : Number(asked) * SECOND;
  return { why, retryAfter: wait > 0 ? wait : undefined };
}

function post(address: URL, body: string, signal: AbortSignal): Promise<IncomingMessage> {
  const headers = {
    'content-type': 'application/json',
    'content-length': Buffer.byteLength(body),
    'user-agent': 'agentrun',
  };
  const call = { method: 'POST', path: address.pathname + address.search, headers, signal };
  const open = connectionTo(address, signal);
  return new Promise((resolve, reject) => {
    open(call)
      .on('error', reject)
      .on('response', resolve)
      .on('close', () => {
        reject(new Error('The connection was closed'));
      })
      .end(body);
  });
}

/** Gives nothing if the receiver took the message. Never rejects. */
export async function send(
  urlFile: string,
  body: string,
  clock: Clock,
  stop: AbortSignal,
): Promise<Failure | undefined> {
  const address = await readAddress(urlFile);
  if (!(address instanceof URL)) return address;
  if (stop.aborted) return { why: 'The controller is stopping.' };
  const exchange = new AbortController();
  const end = () => {
    exchange.abort();
  };
  const cancelDeadline = clock.after(TIMEOUT, end);
  stop.addEventListener('abort', end);
  try {
    return failureOf((await post(address, body, exchange.signal)).destroy(), clock);
  } catch (error) {
    if (error instanceof TunnelError) return { why: `${error.message}.` };
    return exchange.signal.aborted
      ? { why: `The receiver did not answer within ${TIMEOUT / SECOND}s.` }
      : { why: `The receiver could not be reached (${codeOf(error)}).` };
  } finally {
    cancelDeadline();
    stop.removeEventListener('abort', end);
    end();
  }
}
