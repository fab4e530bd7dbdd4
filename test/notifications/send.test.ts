import { once } from 'node:events';
import { writeFile } from 'node:fs/promises';
import { describe, expect, test, vi } from 'vitest';
import { send } from '../../src/notifications/send.js';
import { FakeClock } from '../controller/fake-clock.js';
import { closedAddress, serve } from '../runner/proxy/rig.js';
import { aUrlFile, listening, TOKEN } from './rig.js';

const sendTo = (urlFile, clock = new FakeClock()) =>
  send(urlFile, '{"text":"é"}', clock, new AbortController().signal);

test('the address is read afresh each time, so a Secret may come late or be rotated', async () => {
  const [first, second] = [await serve(), await serve()];
  const file = await aUrlFile();
  expect(await sendTo(file)).toEqual({ why: expect.stringContaining('(ENOENT)') });
  await writeFile(file, `${first.url}/old?key=1\r\n`);
  expect(await sendTo(file)).toBeUndefined();
  await writeFile(file, `${second.url}/new`);
  await sendTo(file);

  const headers = { 'content-type': 'application/json' };
  expect(first.seen).toMatchObject([{ url: '/old?key=1', headers, body: '{"text":"é"}' }]);
  expect(second.seen).toMatchObject([{ url: '/new' }]);
});

test.for([
  [204, {}, undefined],
  [404, {}, { lasting: true }],
  [503, {}, {}],
  [408, { 'retry-after': 'soon' }, {}],
  [429, { 'retry-after': '30' }, { retryAfter: 30_000 }],
  [503, { 'retry-after': 'Sun, 26 Jul 2026 18:02:00 GMT' }, { retryAfter: 120_000 }],
  [307, { location: '/elsewhere' }, { lasting: true }],
])('HTTP %i with %j gives %j', async ([status, headers, failure]) => {
  const { receiver, seen } = await listening((out) => out.writeHead(status, headers).end(TOKEN));
  const why = expect.stringMatching(`^The receiver answered HTTP ${status}\\.[ \\w.]*$`);
  expect(await sendTo(receiver.urlFile)).toEqual(failure && { why, ...failure });
  expect(seen).toHaveLength(1);
});

test('no failure quotes the address', async () => {
  const plain = await serve();
  const texts = [await closedAddress(), plain.url.replace('http', 'https'), 'ftp://127.0.0.1', ''];
  for (const text of texts) {
    const { why } = await sendTo(await aUrlFile(text + TOKEN));
    expect(why).toMatch(/could not be reached \(E\w+\)|must hold one http or https address/);
    expect(why).not.toMatch(/hush|127\.0/);
  }
});

test('an answer that never ends is not waited for', async () => {
  let closed;
  const { receiver } = await listening((response) => {
    closed = once(response, 'close');
    response.write('and so on');
  });
  expect(await sendTo(receiver.urlFile)).toBeUndefined();
  await closed;
});

describe('HTTPS_PROXY', () => {
  async function sendThroughProxy(clock?) {
    const proxy = await serve();
    vi.stubEnv('HTTPS_PROXY', proxy.url);
    for (const name of ['NO_PROXY', 'no_proxy']) vi.stubEnv(name, '');
    const sent = sendTo(await aUrlFile(`https://hooks.test${TOKEN}`), clock);
    const [{ url }, socket] = await once(proxy.server, 'connect');
    return { sent, url, socket };
  }

  test('is asked for a tunnel, and its refusal is tried again', async () => {
    const { sent, url, socket } = await sendThroughProxy();
    socket.end('HTTP/1.1 403 Forbidden\r\ncontent-length: 0\r\n\r\n');
    expect(url).toBe('hooks.test:443');
    expect(await sent).toEqual({ why: 'HTTPS_PROXY refused the tunnel.' });
  });

  test('that hangs is left at the deadline, with no connection open', async () => {
    const clock = new FakeClock();
    const { sent, socket } = await sendThroughProxy(clock);
    const left = once(socket.resume(), 'end');
    await clock.advance(10_000);
    expect(await sent).toEqual({ why: 'The receiver did not answer within 10s.' });
    await left;
    socket.destroy();
  });
});
