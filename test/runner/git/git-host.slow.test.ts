import { existsSync } from 'node:fs';
import { createServer } from 'node:http';
import { connect, createServer as createTcpServer } from 'node:net';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { clone } from '../../../src/runner/clone/index.js';
import { listen, serve, withToken } from './servers.js';
import { makeWorkspace } from './workspace.js';

/** Stands before a git server, and lets `relay` pass on its answers. */
async function through(repository: string, relay) {
  const { port } = new URL((await serve(repository)).url);
  let connections = 0;
  const front = createTcpServer((client) => {
    const server = connect(Number(port), '127.0.0.1').on('error', () => undefined);
    client.on('close', () => server.destroy()).pipe(server);
    relay(server, client, connections++).catch(() => undefined);
  });
  return withToken(await listen(front));
}

describe('a host', () => {
  const PATIENT = { stall: 1500, pause: 10, total: 30_000 };

  test.for([
    [503, '', 'GitHostUnavailable'],
    [429, '', 'GitHostUnavailable'],
    [403, 'You have exceeded a secondary rate limit.', 'GitHostUnavailable'],
    [404, 'Repository not found.', 'RepositoryNotFound'],
    [404, 'The project you were looking for could not be found.', 'RepositoryNotFound'],
    [200, 'Welcome', 'RepositoryNotFound'],
    [401, 'HTTP Basic: Access denied. Please try again with a token.', 'GitCredentialRefused'],
    [403, 'Write access to repository not granted.', 'GitCredentialRefused'],
  ] as const)('that answers %i %s is %s', async ([status, body, fault]) => {
    const headers = { 'content-type': 'text/plain', 'www-authenticate': 'Basic' };
    const host = await listen(createServer((_, to) => to.writeHead(status, headers).end(body)));
    const { open } = await makeWorkspace();
    await expect(open({ repository: { url: withToken(host) } })).rejects.toMatchObject({ fault });
  });

  test.for([
    ['hangs up', 0, 'destroy'],
    ['hangs up in mid-transfer', 20_000, 'destroy'],
    ['stalls in mid-transfer', 20_000, 'pause'],
  ] as const)('that %s once is tried again', async ([, bytes, action]) => {
    const { pod, commit, origin, log, layout, open } = await makeWorkspace();
    await commit('head -c 200000 /dev/urandom > big');
    const url = await through(origin, async (server, client, connection) => {
      let left = connection === 0 ? bytes : Infinity;
      for await (const chunk of server) {
        client.write(chunk.subarray(0, left));
        if ((left -= chunk.length) < 0) return client[action]();
      }
    });
    await clone(pod({ repository: { url } }), PATIENT);
    expect(log.join()).toContain('Trying again.');
    await open({ repository: { url } });
    expect(existsSync(join(layout.checkout, 'big'))).toBe(true);
  });

  test('that never finishes the handshake is given up, or left at SIGTERM', async () => {
    const { pod } = await makeWorkspace();
    const plan = { repository: { url: `https://${await listen(createTcpServer())}/a.git` } };
    await expect(clone(pod(plan), { stall: 200, pause: 10, total: 100 })).rejects.toMatchObject({
      fault: 'GitHostUnavailable',
    });
    await expect(clone(pod(plan, {}, AbortSignal.timeout(200)))).rejects.toThrow('aborted');
  });

  test('that is slow but sends is never cut', async () => {
    const { pod, commit, origin, log } = await makeWorkspace();
    await commit('head -c 400000 /dev/urandom > big');
    const url = await through(origin, async (server, client) => {
      for await (const chunk of server) {
        for (let start = 0; start < chunk.length; start += 8000) {
          client.write(chunk.subarray(start, start + 8000));
          await sleep(60);
        }
      }
    });
    await clone(pod({ repository: { url } }), PATIENT);
    expect(log.join()).not.toContain('Trying again.');
  });
});
