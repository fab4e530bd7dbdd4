import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { onTestFinished } from 'vitest';
import { GIT_TOKEN, startGitServer } from '../git-server.js';

export async function listen(server) {
  const sockets = new Set<{ destroy: () => void }>();
  server.on('connection', (socket) => sockets.add(socket.on('error', () => undefined)));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    server.close();
    for (const socket of sockets) socket.destroy();
  });
  return `127.0.0.1:${(server.address() as AddressInfo).port}`;
}

export async function serve(repository: string) {
  const server = await startGitServer('127.0.0.1', repository);
  onTestFinished(server.close);
  return server;
}

export const withToken = (host: string) => `http://agent:${GIT_TOKEN}@${host}/team/ledger.git`;
