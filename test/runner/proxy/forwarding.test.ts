import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { setTimeout } from 'node:timers/promises';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { PLACEHOLDER } from '../../../src/api/runner/proxy.js';
import { KeyMask } from '../../../src/runner/proxy/mask.js';
import {
  GOOGLE_TOKEN,
  KEY,
  mockProvider,
  PATHS,
  proxyTo,
  serve,
  familyOf,
  closedAddress,
} from './rig.js';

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
    const dropped = [
      'authorization',
      'x-api-key',
      'X-Goog-Api-Key',
      'api-key',
      'cookie',
      'x-http-method-override',
      'x-goog-fieldmask',
    ];
    await proxy.send({
      path: `${path}?key=theirs&beta=true&%6bey=theirs&access_token=theirs&fields=candidates&alt=proto&alt=sse`,
      headers: {
        ...Object.fromEntries(dropped.map((name) => [name, 'theirs'])),
        host: 'theirs',
        'anthropic-beta': 'one,two',
      },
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
    for (let at = 0; at < bytes.length; at += size)
      out.push(Buffer.from(mask.next(bytes.subarray(at, at + size))));
    expect(String(Buffer.concat([...out, mask.rest]))).toBe(
      pieces.join('').replaceAll(KEY, '*'.repeat(KEY.length)),
    );
  });
  fc.assert(stars, { seed: 1 });
});

test("a key that is an ordinary word is left in the model's answer", async () => {
  const upstream = await serve((response) => response.end('It can be anything.'));
  const proxy = await proxyTo('OpenAI', upstream.url, { credential: 'anything' });
  expect(await text(await proxy.open())).toBe('It can be anything.');
});
