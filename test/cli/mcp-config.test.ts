import { expect, test } from 'vitest';
import { parseMcpConfig } from '../../src/cli/submit/mcp-config.js';

const url = 'https://docs.example.com/mcp';
const parse = (server, key = 'mcpServers') =>
  parseMcpConfig(JSON.stringify({ [key]: { docs: server }, theme: 'dark' }), 'mcp.json');

test.each([
  [
    { type: 'stdio', command: 'db', args: ['-p', 5432], env: {} },
    { command: 'db', args: ['-p', '5432'] },
  ],
  [
    { type: 'HTTP', url, headers: { a: 'b' } },
    { url, headers: { a: 'b' } },
  ],
  [{ type: 'streamable-http', url, disabled: false, autoApprove: [] }, { url }],
  [{ httpUrl: url, trust: true }, { url }],
  [{ serverUrl: url }, { url }],
  [
    { url, headers: { Authorization: 'Bearer ${DOCS_ACCESS_TOKEN}' } },
    { url, headers: { Authorization: 'Bearer ${DOCS_ACCESS_TOKEN}' } },
  ],
  [
    { command: 'db', env: { SORT_KEY: 'name', TOKEN_FILE: '/var/run/secrets/db/token' } },
    { command: 'db', env: { SORT_KEY: 'name', TOKEN_FILE: '/var/run/secrets/db/token' } },
  ],
  [
    { command: 'db', args: ['${USER}', '${PORT:-5432}'] },
    { command: 'db', args: ['${USER}', '${PORT:-5432}'] },
  ],
])('%j is understood', (server, docs) => {
  expect(parse(server)).toEqual({ docs });
  expect(parse(server, 'servers')).toEqual({ docs });
});

test.each([
  [{ type: 'sse', url }, '"docs" has the type "sse"'],
  [{ type: 'stdio', url }, '"docs" has the type "stdio" and a url'],
  [{ url, command: 'db' }, 'needs either a url or a command'],
  [{ command: 'db', excludeTools: ['drop'] }, 'the field "excludeTools"'],
  [{ url, env: { A: 'hunter2' } }, 'takes no args or env'],
  [{ url, headers: { Authorization: 'hunter2 ${input:token}' } }, 'which a run does not fill in'],
  [{ url: 'https://me:hunter2@example.com' }, 'docs.url'],
  [
    { url, headers: { authorization: 'Bearer hunter2hunter2hunter2' } },
    'credential in "authorization"',
  ],
  [{ url, headers: { 'X-Api-Key': 'hunter2hunter2hunter2' } }, 'credential in "X-Api-Key"'],
  [
    { command: 'gh', env: { GITHUB_TOKEN: 'hunter2hunter2hunter2' } },
    'credential in "GITHUB_TOKEN"',
  ],
  [{ command: ['db'] }, 'mcpServers.docs.command'],
  [{ url, disabled: true }, 'no enabled server'],
])('%j is refused, and no value is quoted', (server, why) => {
  expect(() => parse(server)).toThrow(why);
  expect(() => parse(server)).not.toThrow('hunter2');
});

test.each([
  ['{"mcpServers": hunter2}', 'not valid JSON'],
  ['{"mcpServers": {"my docs": {"command": "db"}}}', '"my docs" needs a name'],
  ['{}', 'no enabled server'],
])('the file %s is refused', (text, why) => {
  expect(() => parseMcpConfig(text, 'mcp.json')).toThrow(why);
  expect(() => parseMcpConfig(text, 'mcp.json')).not.toThrow('hunter2');
});
