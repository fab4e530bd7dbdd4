// Hands the provider's answer to the agent as it comes, and reads it on the way.
import { once } from 'node:events';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { pipeline, type Readable } from 'node:stream';
import { createBrotliDecompress, createUnzip } from 'node:zlib';
import { FieldFinder } from './json-field.js';
import { KeyMask } from './mask.js';
import type { Tally } from './meter.js';
import { OwnRefusal, type ProviderApi, type Reader } from './providers/provider.js';
import { answerHeaders } from './rewrite.js';

const MAX_REPORTED_BODY = 8 * 1024;
const COLLECT_EVERY = 1024 * 1024;

export interface Exchange {
  api: ProviderApi;
  key: string;
  response: ServerResponse;
  /** Aborts when the agent has hung up. */
  signal: AbortSignal;
  /** Absent for a request that costs nothing, whose fate says nothing of the model. */
  tally?: Tally;
}

/** A gateway may compress although it was asked not to. */
function decoded(answer: IncomingMessage): Readable {
  const encoding = answer.headers['content-encoding']?.toLowerCase() ?? 'identity';
  if (encoding === 'identity') return answer;
  if (!['gzip', 'deflate', 'br'].includes(encoding)) {
    throw new OwnRefusal(
      502,
      "The answer is compressed in a way that agentrun's proxy cannot read.",
    );
  }
  const decoder = encoding === 'br' ? createBrotliDecompress() : createUnzip();
  // An error reaches whoever reads the decoder.
  return pipeline(answer, decoder, () => undefined);
}

let uncollected = 0;

/** Node frees spent chunks only once some 32 MiB have piled up. `ownCommand` lets us ask sooner. */
function collectAfter({ length }: Buffer): void {
  uncollected += length;
  if (uncollected < COLLECT_EVERY) return;
  uncollected = 0;
  globalThis.gc?.({ type: 'minor' });
}

async function pump(body: Readable, mask: KeyMask, read: Reader, { response, signal }: Exchange) {
  response.flushHeaders();
  // A stream with no encoding gives buffers.
  for await (const chunk of body as AsyncIterable<Buffer>) {
    const safe = mask.next(chunk);
    read(safe);
    collectAfter(chunk);
    // An agent that has hung up takes no more, and whoever made the call decides whether it goes on.
    if (!response.write(safe)) await once(response, 'drain', { signal }).catch(() => undefined);
  }
  read(mask.rest);
  response.end(mask.rest);
}

function tokenReader({ api, tally }: Exchange, contentType = ''): Reader {
  const { read } = new FieldFinder(api.usage, (value) => {
    const tokens = api.usage.schema.safeParse(value).data;
    if (tokens) tally?.count(tokens);
  });
  const readFigures = api.unwrap?.(contentType, read) ?? read;
  return (chunk) => {
    tally?.received(chunk);
    readFigures(chunk);
  };
}

export async function passAnswer(answer: IncomingMessage, exchange: Exchange): Promise<void> {
  const { key, response, tally } = exchange;
  const { statusCode: status = 502 } = answer;
  if (status >= 300 && status < 400) {
    throw new OwnRefusal(
      400,
      "The provider's address redirects, and agentrun's proxy sends the key nowhere else. Set agent.baseURL to the final address.",
    );
  }
  const body = decoded(answer);
  const strictMask = new KeyMask(key, 'refusal');
  const headers = answerHeaders(answer.headers, (text) => strictMask.text(text));
  response.writeHead(status, headers);

  if (status < 300) {
    tally?.served();
    const read = tokenReader(exchange, answer.headers['content-type']);
    await pump(body, new KeyMask(key, 'answer'), read, exchange);
    return;
  }
  let start = Buffer.alloc(0);
  const keepStart: Reader = (chunk) => {
    start = Buffer.concat([start, chunk.subarray(0, MAX_REPORTED_BODY - start.length)]);
  };
  try {
    await pump(body, strictMask, keepStart, exchange);
  } finally {
    tally?.refused(status, headers, start.toString());
  }
}
