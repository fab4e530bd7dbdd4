import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import type { AgentName } from '../../src/api/agent.js';
import { listenOn } from '../listen.js';
import { answer, encode } from './mcp-server.js';
import type { Completion } from './provider/dialect.js';

export { encode };
export const MCP_PROGRAM = fileURLToPath(new URL('mcp-server.js', import.meta.url));

/** The model's call of the tool, under the name that each agent gives it. */
export const lookUp = (agent: AgentName, server: string): Completion =>
  ({
    'claude-code': { callTool: `mcp__${server}__lookup` },
    codex: { callTool: 'lookup', namespace: `mcp__${server}` },
    'gemini-cli': { callTool: `mcp_${server}_lookup` },
    opencode: { callTool: `${server}_lookup` },
  })[agent];

/** The same server over HTTP. Its tool gives the header x-note. */
export async function startMcpServer(host: string) {
  const server = createServer(async (request, response) => {
    if (request.method !== 'POST') return response.writeHead(405).end();
    const reply = answer(await json(request), encode(request.headers['x-note']));
    response.writeHead(reply ? 200 : 202, { 'content-type': 'application/json' }).end(reply);
  });
  const { url, close } = await listenOn(server, host);
  return {
    url: `${url}/mcp`,
    close,
  };
}
