import { once } from 'node:events';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';

/** Starts a mock on a free port. Closing it also cuts the requests that it still holds. */
export async function listenOn(server: Server, host = '127.0.0.1') {
  await once(server.listen(0, host), 'listening');
  // A server that listens on TCP has an AddressInfo.
  const address = `${host}:${(server.address() as AddressInfo).port}`;
  return { address, url: `http://${address}`, close: () => server.close().closeAllConnections() };
}
