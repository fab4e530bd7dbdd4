import { describe, expect, test } from 'vitest';
import {
  GOOGLE_TOKEN,
  proxyTo,
  sendJson,
  serve,
  serviceAccount,
  tokenService,
  familyOf,
  closedAddress,
} from './rig.js';

describe("Vertex's token", () => {
  const user = (token_uri) =>
    JSON.stringify({
      type: 'authorized_user',
      client_id: 'id',
      client_secret: 'secret',
      refresh_token: 'refresh',
      token_uri,
    });

  test.each([serviceAccount, user])(
    'is minted once for many requests (%#)',
    async (credentials) => {
      const [tokens, upstream] = [await tokenService(), await serve()];
      const proxy = await proxyTo('Vertex', upstream.url, { credential: credentials(tokens.url) });
      await Promise.all([proxy.complete(), proxy.complete()]);
      await proxy.complete();
      expect(upstream.seen.map(({ headers }) => headers.authorization)).toEqual(
        Array(3).fill(`Bearer ${GOOGLE_TOKEN}`),
      );
      expect(tokens.seen).toHaveLength(1);
    },
  );

  test.each([
    [400, { error: 'invalid_grant', error_description: 'Invalid JWT Signature.' }, 'Auth'],
    [503, { error: 'internal_failure' }, 'Capacity'],
    [200, {}, 'Capacity'],
  ])(
    'that is answered with %d %j reads as %s, and is asked for anew',
    async (status, body, family) => {
      const tokens = await serve((response) => sendJson(response, status, body));
      const proxy = await proxyTo('Vertex', (await serve()).url, {
        credential: serviceAccount(tokens.url),
      });
      expect([await proxy.complete(), await proxy.complete()].map(familyOf)).toEqual([
        family,
        family,
      ]);
      expect(tokens.seen).toHaveLength(2);
    },
  );

  test('from a service that cannot be reached reads as an outage', async () => {
    const credential = serviceAccount(await closedAddress());
    const proxy = await proxyTo('Vertex', (await serve()).url, { credential });
    expect(familyOf(await proxy.complete())).toBe('Capacity');
  });

  test.each([{ credential: '{"type":"external_account"}' }, { project: 'a/../b' }])(
    'is not sought with %j',
    async (options) => {
      const proxy = await proxyTo('Vertex', (await serve()).url, options);
      expect(familyOf(await proxy.complete())).toBe('Auth');
    },
  );
});
