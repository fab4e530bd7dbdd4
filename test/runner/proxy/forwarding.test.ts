import { once } from 'node:events';
import { request } from 'node:http';
import { text } from 'node:stream/consumers';
import { setTimeout } from 'node:timers/promises';
import fc from 'fast-check';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { PLACEHOLDER } from '../../../src/api/runner/proxy.js';
import { diagnose } from '../../../src/diagnosis/index.js';
import { KeyMask } from '../../../src/runner/proxy/mask.js';
import { PROVIDER_APIS } from '../../../src/runner/proxy/providers/index.js';
import { GOOGLE_TOKEN, KEY, mockProvider, PATHS, proxyTo, sendJson, serve, serviceAccount, tokenService, VERTEX_MODELS } from './rig.js';

afterEach(() => vi.unstubAllEnvs());

const familyOf = ({ status, body }) =>
  diagnose({ log: `API Error: ${status} ${body}\n`, exitCode: 1, at: Date.now(), rules: [] }).diagnosis?.family;

async function closedAddress() {
  const { url, server } = await serve();
  await once(server.close(), 'close');
  return url;
}

describe.each([
  ['Anthropic', { 'x-api-key': KEY }],
  ['Bedrock', { authorization: `Bearer ${KEY}` }],
  ['Vertex', { authorization: `Bearer ${GOOGLE_TOKEN}` }],
  ['OpenAI', { authorization: `Bearer ${KEY}` }],
  ['Gemini', { 'x-goog-api-key': KEY }],
] as const)('%s', (provider, signed) => {
  test("the real key replaces every credential of the agent's, and the rest is unchanged", async () => {
    const upstream = await serve();
    const credential = provider === 'Vertex' ? undefined : `${KEY}\r\n`;
    const proxy = await proxyTo(provider, upstream.url, { credential });
    const path = PATHS[provider].split('?')[0];
    const dropped = ['authorization', 'x-api-key', 'X-Goog-Api-Key', 'api-key', 'cookie', 'x-http-method-override', 'x-goog-fieldmask'];
    await proxy.send({
      path: `${path}?key=theirs&beta=true&%6bey=theirs&access_token=theirs&fields=candidates&alt=proto&alt=sse`,
      headers: { ...Object.fromEntries(dropped.map((name) => [name, 'theirs'])), host: 'theirs', 'anthropic-beta': 'one,two' },
      body: '{ "é": 1 }',
    });
    expect(upstream.seen).toEqual([
      {
        url: `${path.replace(PLACEHOLDER, 'real-project')}?beta=true&alt=sse`,
        headers: expect.objectContaining({ ...signed, 'anthropic-beta': 'one,two' }),
        body: '{ "é": 1 }',
      },
    ]);
    expect(JSON.stringify(upstream.seen)).not.toContain('theirs');
  });

  test('a key that the provider quotes reaches neither the agent nor the report', async () => {
    const sent = Object.values(signed)[0].replace('Bearer ', '');
    const upstream = await serve((response) => {
      response.writeHead(429, { 'x-ratelimit-for': sent, 'x-url': encodeURIComponent(sent) });
      response.write(`Slow down, ${sent.slice(0, 9)}`, () => response.end(`${sent.slice(9)}.`));
    });
    const proxy = await proxyTo(provider, upstream.url);
    const [answer, report] = [await proxy.complete(), await proxy.settled()];
    expect(answer.body).toBe(`Slow down, ${'*'.repeat(sent.length)}.`);
    expect(report.refusal?.body).toBe(answer.body);
    expect(JSON.stringify([answer, report])).not.toContain('0123456789');
  });

  test('a provider that cannot be reached reads as an outage', async () => {
    const proxy = await proxyTo(provider, await closedAddress());
    expect(familyOf(await proxy.complete())).toBe('Capacity');
    expect(await proxy.settled()).toMatchObject({ refusal: { httpStatus: 502 }, uncounted: 0 });
  });

  test.each(['\n', 'one\ntwo'])('the credential %j reads as Auth', async (credential) => {
    const upstream = await serve();
    const proxy = await proxyTo(provider, upstream.url, { credential });
    expect(familyOf(await proxy.complete())).toBe('Auth');
    expect(await proxy.settled()).toMatchObject({ refusal: { httpStatus: 401 } });
    expect(upstream.seen).toEqual([]);
  });
});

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
  ['Anthropic', ['POST /v1/messages/count_tokens', 'GET /v1/models'], ['POST /v1/files', 'POST /v1/messages/batches', 'DELETE /v1/models/m', 'GET /v1/messages', 'GET /v1/models/..', 'GET /v1/models/%2e%2e', 'GET /v1/models/m%2f..%2f..%2ffiles', 'GET /v1/models/m\\..\\..\\files', 'POST /v1/messages/../files', 'POST //v1/messages', 'POST /v1/messages;a', 'POST UPSTREAM/v1/messages']],
  ['OpenAI', ['POST /v1/responses/compact', 'GET /v1/models'], ['POST /v1/chat/completions', 'GET /v1/responses/resp_1', 'POST /v1/fine_tuning/jobs']],
  ['Gemini', ['POST /v1beta/models/m:countTokens', 'POST /v1/models/m:generateContent'], ['POST /v1beta/models/m:batchGenerateContent', 'POST /v1beta/cachedContents']],
  ['Bedrock', ['POST /model/m/count-tokens', 'POST /model/arn%3Aaws%3Abedrock%3Aus-east-1%3A1%3Aapplication-inference-profile%2Fa1/invoke'], ['POST /model/../invoke', 'POST /model/arn:a%2F../invoke', 'POST /async-invoke']],
  ['Vertex', [`POST ${VERTEX_MODELS}/count-tokens:rawPredict`, `POST ${VERTEX_MODELS}/m@1:rawPredict`], [`POST ${PATHS.Vertex.replace(PLACEHOLDER, 'other')}`, `POST ${VERTEX_MODELS}/../m:rawPredict`]],
] as const)("%s: only the model's own endpoints are forwarded", async (provider, allowed, refused) => {
  const upstream = await serve();
  const proxy = await proxyTo(provider, upstream.url);
  for (const line of [...allowed, ...refused]) {
    const [method, path] = line.replace('UPSTREAM', upstream.url).split(' ');
    const { status } = await proxy.send({ method, path });
    expect([line, status]).toEqual([line, allowed.some((one) => one === line) ? 200 : 404]);
  }
  expect(upstream.seen).toHaveLength(allowed.length);
  expect((await proxy.settled()).refusal).toBeUndefined();
});

test('a WebSocket, a tunnel and a GET with a body get nowhere', async () => {
  const upstream = await serve();
  const proxy = await proxyTo('OpenAI', upstream.url);
  const headers = { connection: 'upgrade', upgrade: 'websocket' };
  expect(await proxy.send({ method: 'GET', headers })).toMatchObject({ status: 426 });
  const tunnel = request({ host: '127.0.0.1', port: proxy.port, method: 'CONNECT', path: new URL(upstream.url).host });
  await expect(once(tunnel.end(), 'connect')).rejects.toThrow('socket hang up');
  const chunked = { 'transfer-encoding': 'chunked' };
  expect(await proxy.send({ method: 'GET', path: '/v1/models', headers: chunked, body: '{}' })).toMatchObject({ status: 404 });
  expect(upstream.seen).toEqual([]);
});

test('a redirect is neither followed nor handed on', async () => {
  const elsewhere = await serve();
  const upstream = await serve((response) => response.writeHead(307, { location: elsewhere.url }).end());
  const answer = await (await proxyTo('Anthropic', upstream.url)).complete();
  expect(answer).toMatchObject({ status: 400, body: expect.stringContaining('agent.baseURL') });
  expect(elsewhere.seen).toEqual([]);
});

test('a refusal is not retried, and is reported with its wait until the model answers', async () => {
  const mock = await mockProvider();
  mock.answerWith({ refuse: 'overload' }, { refuse: 'rate-limit' }, { say: 'Done.' });
  const proxy = await proxyTo('Anthropic', mock.url);
  expect(await proxy.complete()).toMatchObject({ status: 529 });
  const { status, headers, body } = await proxy.complete();
  expect([status, headers['retry-after']]).toEqual([429, '2']);
  // A gateway that cannot count tokens says nothing of the model.
  await proxy.send({ path: '/v1/messages/count_tokens' });
  const { refusal } = await proxy.settled();
  expect(refusal).toMatchObject({ number: 2, httpStatus: 429, body });
  expect(Object.keys(refusal!.headers).sort()).toEqual(['date', 'retry-after']);
  await proxy.complete();
  expect((await proxy.settled()).refusal).toBeUndefined();
});

test("a provider that cuts its stream cuts the agent's, after what it had sent", async () => {
  const mock = await mockProvider();
  mock.answerWith('cut');
  const proxy = await proxyTo('Anthropic', mock.url);
  const answer = await proxy.open(proxy.completion);
  let received = '';
  answer.on('data', (chunk) => (received += chunk));
  await expect(once(answer, 'end')).rejects.toThrow('aborted');
  expect(received).toContain('I will start with');
  expect((await proxy.settled()).tokens).toMatchObject({ inputTokens: 2107, outputTokens: 1 });
});

test('an agent that stops reading holds the provider back', async () => {
  const [piece, pieces] = [Buffer.alloc(2 ** 20, 'x'), 64];
  let sent = 0;
  const upstream = await serve(async (response) => {
    for (; sent < pieces; sent++) if (!response.write(piece)) await once(response, 'drain');
  });
  const proxy = await proxyTo('Anthropic', upstream.url);
  const answer = await proxy.open();
  for (let before = -1; before !== sent; await setTimeout(100)) before = sent;
  expect(sent).toBeLessThan(pieces / 2);
  answer.destroy();
  expect(await proxy.settled()).toMatchObject({ open: 0 });
});

test('the key is starred wherever the chunks end, and nothing else changes', () => {
  const parts = fc.array(fc.constantFrom(KEY, KEY.slice(0, 9), 's', ' ', 'é'));
  const stars = fc.property(parts, fc.integer({ min: 1, max: 40 }), (pieces, size) => {
    const mask = new KeyMask(KEY, 'answer');
    const bytes = Buffer.from(pieces.join(''));
    const out: Buffer[] = [];
    for (let at = 0; at < bytes.length; at += size) out.push(Buffer.from(mask.next(bytes.subarray(at, at + size))));
    expect(String(Buffer.concat([...out, mask.rest]))).toBe(pieces.join('').replaceAll(KEY, '*'.repeat(KEY.length)));
  });
  fc.assert(stars, { seed: 1 });
});

test("a key that is an ordinary word is left in the model's answer", async () => {
  const upstream = await serve((response) => response.end('It can be anything.'));
  const proxy = await proxyTo('OpenAI', upstream.url, { credential: 'anything' });
  expect(await text(await proxy.open())).toBe('It can be anything.');
});

describe("a company's proxy", () => {
  async function companyProxy() {
    const company = await serve();
    for (const name of ['HTTPS_PROXY', 'HTTP_PROXY']) vi.stubEnv(name, company.url.replace('//', '//me:p%40ss@'));
    for (const name of ['NO_PROXY', 'no_proxy']) vi.stubEnv(name, '');
    return company;
  }

  test('is asked for a plain gateway by its whole URL', async () => {
    const company = await companyProxy();
    await (await proxyTo('Anthropic', 'http://gateway.test:4000')).complete();
    const headers = { host: 'gateway.test:4000', 'proxy-authorization': `Basic ${btoa('me:p@ss')}` };
    expect(company.seen).toMatchObject([{ url: 'http://gateway.test:4000/v1/messages', headers }]);
  });

  test('is asked for a tunnel, and its refusal is not taken for a bad key', async () => {
    const company = await companyProxy();
    const asked: string[] = [];
    company.server.on('connect', ({ url }, socket) => {
      asked.push(url!);
      socket.end('HTTP/1.1 403 Forbidden\r\ncontent-length: 0\r\n\r\n');
    });
    const answer = await (await proxyTo('Anthropic', 'https://gateway.test')).complete();
    expect(answer).toMatchObject({ status: 502, body: expect.stringContaining('HTTPS_PROXY') });
    expect(asked).toEqual(['gateway.test:443']);
  });

  test('is not asked for an address that is exempt', async () => {
    const company = await companyProxy();
    const upstream = await serve();
    expect(await (await proxyTo('Vertex', upstream.url)).complete()).toMatchObject({ status: 200 });
    expect(company.seen).toEqual([]);
  });
});

describe("Vertex's token", () => {
  const user = (token_uri) => JSON.stringify({ type: 'authorized_user', client_id: 'id', client_secret: 'secret', refresh_token: 'refresh', token_uri });

  test.each([serviceAccount, user])('is minted once for many requests (%#)', async (credentials) => {
    const [tokens, upstream] = [await tokenService(), await serve()];
    const proxy = await proxyTo('Vertex', upstream.url, { credential: credentials(tokens.url) });
    await Promise.all([proxy.complete(), proxy.complete()]);
    await proxy.complete();
    expect(upstream.seen.map(({ headers }) => headers.authorization)).toEqual(Array(3).fill(`Bearer ${GOOGLE_TOKEN}`));
    expect(tokens.seen).toHaveLength(1);
  });

  test.each([
    [400, { error: 'invalid_grant', error_description: 'Invalid JWT Signature.' }, 'Auth'],
    [503, { error: 'internal_failure' }, 'Capacity'],
    [200, {}, 'Capacity'],
  ])('that is answered with %d %j reads as %s, and is asked for anew', async (status, body, family) => {
    const tokens = await serve((response) => sendJson(response, status, body));
    const proxy = await proxyTo('Vertex', (await serve()).url, { credential: serviceAccount(tokens.url) });
    for (const _ of [1, 2]) expect(familyOf(await proxy.complete())).toBe(family);
    expect(tokens.seen).toHaveLength(2);
  });

  test('from a service that cannot be reached reads as an outage', async () => {
    const credential = serviceAccount(await closedAddress());
    const proxy = await proxyTo('Vertex', (await serve()).url, { credential });
    expect(familyOf(await proxy.complete())).toBe('Capacity');
  });

  test.each([{ credential: '{"type":"external_account"}' }, { project: 'a/../b' }])('is not sought with %j', async (options) => {
    const proxy = await proxyTo('Vertex', (await serve()).url, options);
    expect(familyOf(await proxy.complete())).toBe('Auth');
  });
});
