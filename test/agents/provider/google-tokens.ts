import { createServer } from 'node:http';
import { listenOn } from '../../listen.js';

/** Stands in for Google's token service, and gives this token to anyone. */
export async function startTokenService(host: string, token: string) {
  const server = createServer((_request, response) => {
    response.setHeader('content-type', 'application/json');
    response.end(JSON.stringify({ access_token: token, expires_in: 3600 }));
  });
  const { url, close } = await listenOn(server, host);
  return { url: `${url}/token`, close };
}
