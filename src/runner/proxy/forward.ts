// Takes one request of the agent's to the provider, or refuses it.
import type { ClientRequest, IncomingMessage, ServerResponse } from 'node:http';
import { MINUTE } from '../../api/time.js';
import { passAnswer } from './answer.js';
import type { Call } from '../../network/connection.js';
import { FieldFinder, type JsonField } from './json-field.js';
import type { Meter, Tally } from './meter.js';
import { OwnRefusal, type ProviderApi } from './providers/provider.js';
import { requestHeaders, targetAt } from './rewrite.js';

/** An answer names its output at its end. Under a budget, one that the agent abandons is read on for this long. */
const READ_ON_FOR = 10 * MINUTE;

export interface Upstream {
  api: ProviderApi;
  address: URL;
  project: string;
  key: () => Promise<string>;
  call: (call: Call) => ClientRequest;
}

export interface Asked {
  request: IncomingMessage;
  path: string;
  query: string;
}

/** Node would send such a body on unframed, and the provider would read it as a second request. */
const isGetWithBody = ({ method, headers }: IncomingMessage) =>
  method === 'GET' && headers['transfer-encoding'] !== undefined;

async function usableKey(upstream: Upstream): Promise<string> {
  const key = await upstream.key();
  if (/^[ -~]+$/.test(key)) return key;
  throw new OwnRefusal(401, "The Secret's api-key is invalid: it must be one line of plain text.");
}

/** Call this before the body is piped. It then sees each chunk first, and the request never ends. */
function forbid(field: JsonField, request: IncomingMessage, outgoing: ClientRequest): void {
  const stop = (what: string) =>
    outgoing.destroy(
      new OwnRefusal(400, `agentrun's proxy cannot count the tokens of a ${what} request.`),
    );
  if (request.headers['content-encoding']) stop('compressed');
  const finder = new FieldFinder(field, (value) => {
    if (value !== false && value !== null) stop(field.name);
  });
  request.on('data', finder.read);
}

function ask(
  upstream: Upstream,
  { request, path, query }: Asked,
  key: string,
  signal: AbortSignal,
) {
  const { api, address, project } = upstream;
  const outgoing = upstream.call({
    method: request.method ?? '',
    path: targetAt(address, api.realPath?.(path, project) ?? path, query),
    headers: { ...requestHeaders(request.headers), ...api.authorize(key) },
    signal,
  });
  return new Promise<IncomingMessage>((resolve, reject) => {
    outgoing.on('response', resolve).on('error', reject);
    if (api.forbidden) forbid(api.forbidden, request, outgoing);
    request.pipe(outgoing);
  });
}

/** Node's errors name a host and a cause, and never a header's value. */
function refusalOf(error: unknown): OwnRefusal {
  if (error instanceof OwnRefusal) return error;
  const { code, message } = error as NodeJS.ErrnoException;
  return new OwnRefusal(502, `agentrun's proxy could not reach the provider (${code ?? message}).`);
}

function refuse(api: ProviderApi, refusal: OwnRefusal, response: ServerResponse, tally?: Tally) {
  const { body, headers } = api.refusal(refusal);
  const text = JSON.stringify(body);
  tally?.refused(refusal.status, {}, text);
  response.writeHead(refusal.status, { ...headers, 'content-type': 'application/json' }).end(text);
}

export async function forward(
  upstream: Upstream,
  meter: Meter,
  asked: Asked,
  response: ServerResponse,
): Promise<void> {
  const { api } = upstream;
  const { request, path } = asked;
  const { socket } = request;
  const [hangUp, cut] = [new AbortController(), new AbortController()];
  const { signal } = hangUp;
  let tally: Tally | undefined;
  let timer: NodeJS.Timeout | undefined;
  const cutOff = () => {
    cut.abort();
  };
  response.on('close', () => {
    hangUp.abort();
    if (tally && meter.hasBudget && request.readableEnded) timer = setTimeout(cutOff, READ_ON_FOR);
    else cutOff();
  });

  try {
    const endpoint = `${request.method ?? ''} ${path}`;
    if (api.completions.test(endpoint)) tally = meter.open();
    else if (!api.lookups.test(endpoint) || isGetWithBody(request)) {
      throw new OwnRefusal(404, "agentrun's proxy forwards only the model's own endpoints.");
    }
    const key = await usableKey(upstream);
    const answer = ask(upstream, asked, key, cut.signal);
    if (tally) request.on('data', tally.sent);
    await passAnswer(await answer, { api, key, response, signal, tally });
  } catch (error) {
    // The agent gets what has come so far, and then the same cut.
    if (response.headersSent) socket.destroySoon();
    else if (!signal.aborted) refuse(api, refusalOf(error), response, tally);
  } finally {
    // An agent reads no answer until its whole request has been taken.
    request.unpipe().resume();
    tally?.close({ isWhole: response.writableEnded, hasAgentHungUp: signal.aborted });
    tally = undefined;
    clearTimeout(timer);
  }
}
