import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';

/** Stands in for Google's token service, and gives this token to anyone. */
export async function startTokenService(host: string, token: string) {
  const server = createServer((_request, response) => {
    response.setHeader('content-type', 'application/json');
    response.end(JSON.stringify({ access_token: token, expires_in: 3600 }));
  });
  await once(server.listen(0, host), 'listening');
  return {
    // A server that listens on TCP has an AddressInfo.
    url: `http://${host}:${(server.address() as AddressInfo).port}/token`,
    close: () => void server.close().closeAllConnections(),
  };
}
