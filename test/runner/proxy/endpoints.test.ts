import { once } from 'node:events';
import { request } from 'node:http';
import { expect, test } from 'vitest';
import { PLACEHOLDER } from '../../../src/api/runner/proxy.js';
import { PROVIDER_APIS } from '../../../src/runner/proxy/providers/index.js';
import { PATHS, proxyTo, serve, VERTEX_MODELS } from './rig.js';

test.each([
  ['Bedrock', 'eu-west-1', 'https://bedrock-runtime.eu-west-1.amazonaws.com'],
  ['Vertex', 'global', 'https://aiplatform.googleapis.com'],
  ['Vertex', 'eu', 'https://aiplatform.eu.rep.googleapis.com'],
  ['Vertex', 'us-east5', 'https://us-east5-aiplatform.googleapis.com'],
] as const)('%s in %s is at %s', (provider, region, address) => {
  expect(PROVIDER_APIS[provider].address(region)).toBe(address);
});

test.each([
  ['Anthropic', '/', '/v1/messages'],
  ['Anthropic', '/v1', '/v1/messages'],
  ['Anthropic', '/team/anthropic', '/team/anthropic/v1/messages'],
  ['OpenAI', '/openai/v1/', '/openai/v1/responses'],
  ['OpenAI', '/openai/v1?api-version=preview', '/openai/v1/responses?api-version=preview'],
  ['Gemini', '/google/v1beta', `/google${PATHS.Gemini}`],
  ['Gemini', '/v1', PATHS.Gemini],
  ['Bedrock', '/v1/account/bedrock/', `/v1/account/bedrock${PATHS.Bedrock}`],
] as const)('%s: a gateway at %s is asked for %s', async (provider, base, url) => {
  const upstream = await serve();
  await (await proxyTo(provider, upstream.url + base)).complete();
  expect(upstream.seen).toMatchObject([{ url }]);
});

test.each([
  [
    'Anthropic',
    ['POST /v1/messages/count_tokens', 'GET /v1/models'],
    [
      'POST /v1/files',
      'POST /v1/messages/batches',
      'DELETE /v1/models/m',
      'GET /v1/messages',
      'GET /v1/models/..',
      'GET /v1/models/%2e%2e',
      'GET /v1/models/m%2f..%2f..%2ffiles',
      'GET /v1/models/m\\..\\..\\files',
      'POST /v1/messages/../files',
      'POST //v1/messages',
      'POST /v1/messages;a',
      'POST UPSTREAM/v1/messages',
    ],
  ],
  [
    'OpenAI',
    ['POST /v1/responses/compact', 'GET /v1/models'],
    ['POST /v1/chat/completions', 'GET /v1/responses/resp_1', 'POST /v1/fine_tuning/jobs'],
  ],
  [
    'Gemini',
    ['POST /v1beta/models/m:countTokens', 'POST /v1/models/m:generateContent'],
    ['POST /v1beta/models/m:batchGenerateContent', 'POST /v1beta/cachedContents'],
  ],
  [
    'Bedrock',
    [
      'POST /model/m/count-tokens',
      'POST /model/arn%3Aaws%3Abedrock%3Aus-east-1%3A1%3Aapplication-inference-profile%2Fa1/invoke',
    ],
    ['POST /model/../invoke', 'POST /model/arn:a%2F../invoke', 'POST /async-invoke'],
  ],
  [
    'Vertex',
    [`POST ${VERTEX_MODELS}/count-tokens:rawPredict`, `POST ${VERTEX_MODELS}/m@1:rawPredict`],
    [`POST ${PATHS.Vertex.replace(PLACEHOLDER, 'other')}`, `POST ${VERTEX_MODELS}/../m:rawPredict`],
  ],
] as const)(
  "%s: only the model's own endpoints are forwarded",
  async (provider, allowed, refused) => {
    const upstream = await serve();
    const proxy = await proxyTo(provider, upstream.url);
    for (const line of [...allowed, ...refused]) {
      const [method, path] = line.replace('UPSTREAM', upstream.url).split(' ');
      const { status } = await proxy.send({ method, path });
      expect([line, status]).toEqual([line, allowed.some((one) => one === line) ? 200 : 404]);
    }
    expect(upstream.seen).toHaveLength(allowed.length);
    expect((await proxy.settled()).refusal).toBeUndefined();
  },
);

test('a WebSocket, a tunnel and a GET with a body get nowhere', async () => {
  const upstream = await serve();
  const proxy = await proxyTo('OpenAI', upstream.url);
  const headers = { connection: 'upgrade', upgrade: 'websocket' };
  expect(await proxy.send({ method: 'GET', headers })).toMatchObject({ status: 426 });
  const tunnel = request({
    host: '127.0.0.1',
    port: proxy.port,
    method: 'CONNECT',
    path: new URL(upstream.url).host,
  });
  await expect(once(tunnel.end(), 'connect')).rejects.toThrow('socket hang up');
  const chunked = { 'transfer-encoding': 'chunked' };
  expect(
    await proxy.send({ method: 'GET', path: '/v1/models', headers: chunked, body: '{}' }),
  ).toMatchObject({ status: 404 });
  expect(upstream.seen).toEqual([]);
});

test('a redirect is neither followed nor handed on', async () => {
  const elsewhere = await serve();
  const upstream = await serve((response) =>
    response.writeHead(307, { location: elsewhere.url }).end(),
  );
  const answer = await (await proxyTo('Anthropic', upstream.url)).complete();
  expect(answer).toMatchObject({ status: 400, body: expect.stringContaining('agent.baseURL') });
  expect(elsewhere.seen).toEqual([]);
});
