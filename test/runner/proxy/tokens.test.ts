import { once } from 'node:events';
import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { FieldFinder } from '../../../src/runner/proxy/json-field.js';
import { bedrock } from '../../../src/runner/proxy/providers/bedrock.js';
import { bedrock as mockBedrock } from '../../agents/provider/bedrock.js';
import { TOKENS } from '../../agents/provider/dialect.js';
import { mockProvider, PATHS, proxyTo, serve, VERTEX_MODELS, type Served } from './rig.js';

const ONE_ANSWER = TOKENS.input + TOKENS.cached + TOKENS.output;
const event = (data: object) => `data: ${JSON.stringify(data)}\r\n\r\n`;
const tokens = (inputTokens, cachedInputTokens, outputTokens) => ({
  inputTokens,
  cachedInputTokens,
  outputTokens,
});

describe.each(Object.keys(PATHS) as Served[])('%s', (provider) => {
  test('the tokens are those that the provider served', async () => {
    const mock = await mockProvider();
    const proxy = await proxyTo(provider, mock.url);
    await Promise.all([proxy.complete(), proxy.complete()]);
    expect(mock.served.outputTokens).toBe(2 * TOKENS.output);
    expect(await proxy.settled()).toMatchObject({ tokens: mock.served, uncounted: 0 });
  });

  test("a spent budget is refused with a 400, which is not reported as the provider's", async () => {
    const mock = await mockProvider();
    const proxy = await proxyTo(provider, mock.url, { budget: { tokens: 100, spent: 99 } });
    expect(await proxy.complete()).toMatchObject({ status: 200 });
    expect(await proxy.settled()).toMatchObject({ overBudget: false, tokens: mock.served });

    const { status, body } = await proxy.complete();
    const json = JSON.parse(body);
    expect([status, (json.error ?? json).message]).toEqual([
      400,
      expect.stringContaining('budget.tokens'),
    ]);
    expect(mock.requests).toHaveLength(1);
    const { overBudget, refusal } = await proxy.settled();
    expect([overBudget, refusal]).toEqual([true, undefined]);
  });
});

test.each([
  ['Anthropic', '/v1/messages'],
  ['Bedrock', '/model/claude-opus-5-5/invoke'],
  ['Vertex', `${VERTEX_MODELS}/claude-opus-5-5:rawPredict`],
] as const)('%s: an answer that is not streamed is counted', async (provider, path) => {
  const mock = await mockProvider();
  const proxy = await proxyTo(provider, mock.url);
  await proxy.send({ path, body: '{"model":"claude-opus-5-5"}' });
  expect((await proxy.settled()).tokens).toEqual(tokens(2107, 2000, 31));
});

const usage = { input_tokens: 7, output_tokens: 3 };

test.each<[string, Served, string, object]>([
  [
    'an event of megabytes',
    'OpenAI',
    event({ response: { output: 'x'.repeat(3e6), usage } }),
    tokens(7, 0, 3),
  ],
  [
    'an answer whose first event has a null usage',
    'OpenAI',
    event({ response: { usage: null } }) + event({ response: { usage } }),
    tokens(7, 0, 3),
  ],
  [
    'a stream with a comment',
    'OpenAI',
    `: "waiting\n\n${event({ response: { usage } })}`,
    tokens(7, 0, 3),
  ],
  [
    'an answer in which the model writes of usage',
    'Anthropic',
    JSON.stringify({
      content: [
        { text: '"usage":{"input_tokens":900}' },
        { input: { usage: { input_tokens: 900 } } },
      ],
      usage,
    }),
    tokens(7, 0, 3),
  ],
  [
    'an answer that the server compacted for',
    'Anthropic',
    JSON.stringify({
      usage: { ...usage, iterations: [{ input_tokens: 100, output_tokens: 20 }, usage] },
    }),
    tokens(107, 0, 23),
  ],
  [
    'an indented list of running totals',
    'Gemini',
    JSON.stringify(
      [2, 5].map((n) => ({ usageMetadata: { promptTokenCount: 7, candidatesTokenCount: n } })),
      null,
      2,
    ),
    tokens(7, 0, 5),
  ],
])('%s arrives unchanged and is counted', async (_, provider, body, expected) => {
  const upstream = await serve((response) => response.end(body));
  const proxy = await proxyTo(provider, upstream.url);
  expect((await proxy.complete()).body === body).toBe(true);
  expect((await proxy.settled()).tokens).toEqual(expected);
});

test('an answer that is compressed unasked is counted, and arrives plain', async () => {
  const body = JSON.stringify({ usage });
  const upstream = await serve((response) =>
    response.setHeader('content-encoding', 'gzip').end(gzipSync(body)),
  );
  const proxy = await proxyTo('OpenAI', upstream.url);
  const answer = await proxy.send({ headers: { 'accept-encoding': 'zstd' } });
  expect(upstream.seen[0].headers['accept-encoding']).toBe('identity');
  expect([answer.body, answer.headers['content-encoding']]).toEqual([body, undefined]);
  expect((await proxy.settled()).tokens).toEqual(tokens(7, 0, 3));
});

test.each([
  { body: '{"background":true}' },
  { body: `{"input":"${'x'.repeat(1e6)}", "b\\u0061ckground" : true }` },
  { body: 'unreadable', headers: { 'content-encoding': 'zstd' } },
])('a request that could run in the background never reaches OpenAI (%#)', async (call) => {
  const upstream = await serve();
  const proxy = await proxyTo('OpenAI', upstream.url);
  expect(await proxy.send(call)).toMatchObject({ status: 400 });
  const innocent = '{"background":false,"tools":[{"background":true}]}';
  expect(await proxy.send({ body: innocent })).toMatchObject({ status: 200 });
  expect(upstream.seen.map(({ body }) => body)).toEqual([innocent]);
});

test('with no budget, an agent that hangs up is hung up for, and the tokens so far are kept', async () => {
  let closed;
  const upstream = await serve((response) => {
    closed = once(response, 'close');
    response.write(event({ message: { usage } }));
  });
  const proxy = await proxyTo('Anthropic', upstream.url);
  const answer = await proxy.open();
  await once(answer, 'data');
  expect((await proxy.watch())[0]).toMatchObject({ open: 1, tokens: tokens(7, 0, 3) });
  answer.destroy();
  await closed;
  expect(await proxy.settled()).toMatchObject({ tokens: tokens(7, 0, 3), uncounted: 0 });
});

test('an answer that is cut well after its last figures is not taken to be counted', async () => {
  let goOn;
  const upstream = await serve((response) => {
    response.write(event({ message: { usage } }));
    goOn = () => response.write(event({ delta: 'word '.repeat(100) }));
  });
  const proxy = await proxyTo('Anthropic', upstream.url);
  const answer = await proxy.open();
  await once(answer, 'data');
  goOn();
  await once(answer, 'data');
  answer.destroy();
  expect(await proxy.settled()).toMatchObject({ tokens: tokens(7, 0, 3), uncounted: 1 });
});

describe('under a budget, an answer that the agent abandons', () => {
  async function abandon(input: string) {
    let answer;
    const upstream = await serve((response) => {
      if (answer) response.end('{}');
      else (answer = response).write(event({ delta: 'The start.' }));
    });
    const proxy = await proxyTo('OpenAI', upstream.url, { budget: { tokens: 100, spent: 0 } });
    const { socket } = await proxy.open({ body: JSON.stringify({ input }) });
    await once(socket.end(), 'close');
    return { proxy, answer };
  }

  test('is read to its end, and all of it counts', async () => {
    const { proxy, answer } = await abandon('Think hard');
    answer.write(event({ delta: 'word '.repeat(100_000) }));
    answer.end(event({ response: { usage: { input_tokens: 7, output_tokens: 5000 } } }));
    expect(await proxy.settled()).toMatchObject({ uncounted: 0, tokens: tokens(7, 0, 5000) });
    expect(await proxy.complete()).toMatchObject({ status: 400 });
  });

  test('counts by the size of its request if it never names its tokens', async () => {
    const { proxy, answer } = await abandon('word '.repeat(100));
    answer.destroy();
    expect(await proxy.settled()).toMatchObject({ uncounted: 1, tokens: tokens(0, 0, 0) });
    expect(await proxy.complete()).toMatchObject({ status: 400 });
  });
});

test.each([
  [0, 200],
  [100, 400],
])("with %i of 100 tokens spent, Codex's web search gets a %i", async (spent, status) => {
  const proxy = await proxyTo('OpenAI', (await serve()).url, { budget: { tokens: 100, spent } });
  expect(await proxy.send({ path: '/v1/alpha/search', body: '{}' })).toMatchObject({ status });
});

test('what the runner says was spent earlier can only raise the figure', async () => {
  const mock = await mockProvider();
  const budget = { tokens: 10 * ONE_ANSWER, spent: 0 };
  const proxy = await proxyTo('Anthropic', mock.url, { budget });
  for (const spent of [9 * ONE_ANSWER, 0, -5, 'none']) await proxy.watch(`?spent=${spent}`);
  expect([(await proxy.complete()).status, (await proxy.complete()).status]).toEqual([200, 400]);
});

test('the report stream tells of each change', async () => {
  const mock = await mockProvider();
  const proxy = await proxyTo('OpenAI', mock.url);
  const reports = await proxy.watch();
  await proxy.complete();
  await vi.waitFor(() =>
    expect(reports.map(({ open, served, tokens }) => [open, served, tokens.outputTokens])).toEqual([
      [0, 0, 0],
      [1, 0, 0],
      [1, 1, 0],
      [1, 1, TOKENS.output],
      [0, 1, TOKENS.output],
    ]),
  );
});

function feed(read: (chunk: Buffer) => void, bytes: Buffer, size: number) {
  for (let at = 0; at < bytes.length; at += size) read(bytes.subarray(at, at + size));
}

test('a field is found whatever JSON surrounds it, and wherever the chunks end', () => {
  const cases = fc.tuple(
    fc.jsonValue(),
    fc.dictionary(fc.string(), fc.jsonValue()),
    fc.integer({ min: 1, max: 9 }),
  );
  const finds = fc.property(cases, ([other, wanted, size]) => {
    const found: unknown[] = [];
    const { read } = new FieldFinder({ name: 'usage', depth: 1 }, (value) => found.push(value));
    feed(read, Buffer.from(event({ before: other, usage: wanted, after: { usage: other } })), size);
    expect(JSON.stringify(found)).toBe(JSON.stringify([wanted]));
  });
  fc.assert(finds, { seed: 1 });
});

test.each([7, 1000, 1e6])(
  "Bedrock's frames are read in chunks of %d bytes, past a huge one",
  (size) => {
    const request = { path: PATHS.Bedrock, model: 'claude-opus-5-5', body: {} };
    const { chunks } = mockBedrock.complete({ say: 'x'.repeat(300_000) }, request);
    const types: string[] = [];
    const read = bedrock.unwrap!('application/vnd.amazon.eventstream', (json) =>
      types.push(JSON.parse(String(json)).type),
    );
    feed(read, Buffer.concat(chunks as Buffer[]), size);
    expect(types).toEqual([
      'message_start',
      'content_block_start',
      'content_block_stop',
      'message_delta',
      'message_stop',
    ]);
  },
);
