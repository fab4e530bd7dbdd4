// An MCP server with one tool. As a program, it speaks on standard input and output, and the tool
// gives the program's argument and the variable NOTE. It has no dependencies, so that pods can run it.
import { createInterface } from 'node:readline';
import process from 'node:process';

export function answer({ id, method, params }, text) {
  if (id === undefined) return undefined;
  const result = {
    initialize: {
      protocolVersion: params?.protocolVersion,
      capabilities: { tools: {} },
      serverInfo: { name: 'ours', version: '1.0.0' },
    },
    'tools/list': {
      tools: [
        { name: 'lookup', description: 'Look up', inputSchema: { type: 'object', properties: {} } },
      ],
    },
    'tools/call': { content: [{ type: 'text', text }] },
  }[method];
  const error = { code: -32601, message: 'Method not found' };
  return JSON.stringify({ jsonrpc: '2.0', id, ...(result ? { result } : { error }) });
}

/** In hex, since an agent may wrap a tool's output in JSON of its own. */
export const encode = (...texts) => `found-${Buffer.from(texts.join('|')).toString('hex')}`;

if (process.argv[2] === 'serve') {
  for await (const line of createInterface({ input: process.stdin })) {
    const reply = answer(JSON.parse(line), encode(process.argv[3], process.env.NOTE));
    if (reply) process.stdout.write(`${reply}\n`);
  }
}
