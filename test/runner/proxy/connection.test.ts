import { afterEach, describe, expect, test, vi } from 'vitest';
import { proxyTo, serve } from './rig.js';

afterEach(() => vi.unstubAllEnvs());

describe("a company's proxy", () => {
  async function companyProxy() {
    const company = await serve();
    for (const name of ['HTTPS_PROXY', 'HTTP_PROXY'])
      vi.stubEnv(name, company.url.replace('//', '//me:p%40ss@'));
    for (const name of ['NO_PROXY', 'no_proxy']) vi.stubEnv(name, '');
    return company;
  }

  test('is asked for a plain gateway by its whole URL', async () => {
    const company = await companyProxy();
    await (await proxyTo('Anthropic', 'http://gateway.test:4000')).complete();
    const headers = {
      host: 'gateway.test:4000',
      'proxy-authorization': `Basic ${btoa('me:p@ss')}`,
    };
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

  test('may be written with no scheme, and is not asked for an address that is exempt', async () => {
    const company = await companyProxy();
    vi.stubEnv('HTTPS_PROXY', company.url.replace('http://', ''));
    const upstream = await serve();
    expect(await (await proxyTo('Vertex', upstream.url)).complete()).toMatchObject({ status: 200 });
    expect(company.seen).toEqual([]);
  });
});
