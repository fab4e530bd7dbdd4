// Reads the MCP files that Claude Code, Claude Desktop, Cursor, Gemini CLI and VS Code use. A server
// that would not work as the file says is refused. No message quotes a value, which may be a token.
import { z } from 'zod';
import { MAX_MCP_SERVERS, mcpServersSchema, type McpServer } from '../../api/agent.js';
import { describeIssues } from '../../api/fields.js';
import { printable } from '../terminal/printable.js';

const NAME = /^[a-zA-Z0-9][-_a-zA-Z0-9]{0,62}$/;
const TYPES = { command: ['stdio'], url: ['http', 'streamablehttp'] };

/** These concern a client's prompts, display or patience, and a run has no use for them. */
const IGNORED = [
  'description',
  'autoApprove',
  'alwaysAllow',
  'trust',
  'timeout',
  'gallery',
  'version',
];

const text = z.union([z.string(), z.number(), z.boolean()]).transform(String);
const entrySchema = z.looseObject({
  type: z.string().optional(),
  transport: z.string().optional(),
  disabled: z.boolean().optional(),
  enabled: z.boolean().optional(),
  url: z.string().optional(),
  httpUrl: z.string().optional(),
  serverUrl: z.string().optional(),
  headers: z.record(z.string(), text).optional(),
  command: z.string().optional(),
  args: z.array(text).optional(),
  env: z.record(z.string(), text).optional(),
});
type Entry = z.infer<typeof entrySchema>;

const entriesSchema = z.record(z.string(), entrySchema).optional();
const fileSchema = z.object({ mcpServers: entriesSchema, servers: entriesSchema });

const unlessEmpty = <T extends object>(value: T | undefined) =>
  Object.keys(value ?? {}).length > 0 ? value : undefined;

function serverOf(entry: Entry): McpServer {
  const { url = entry.httpUrl ?? entry.serverUrl, command, headers, args, env } = entry;
  return {
    url,
    headers: unlessEmpty(headers),
    command,
    args: unlessEmpty(args),
    env: unlessEmpty(env),
  };
}

const CREDENTIAL_NAME = /(authorization|cookie|key|password|secret|token)$/i;
/** Long enough to be a key, and with no variable in it. */
const WRITTEN_OUT = /^(?!.*\$\{).{16}/s;

/** These files often hold a token, and whoever may list runs can read a spec. */
const credentialIn = ({ headers, env }: McpServer): string | undefined =>
  Object.entries({ ...headers, ...env }).find(
    ([name, value]) => CREDENTIAL_NAME.test(name) && WRITTEN_OUT.test(value),
  )?.[0];

/** Completes a sentence about the server. */
function faultOf(name: string, entry: Entry): string | undefined {
  const server = serverOf(entry);
  const kind = server.url === undefined ? 'command' : 'url';
  const type = (entry.type ?? entry.transport)?.toLowerCase().replace(/[-_]/g, '');
  const unknown = Object.keys(entry).find(
    (key) => !(key in entrySchema.shape || IGNORED.includes(key)),
  );
  const credential = credentialIn(server);
  const faults: [isFaulty: unknown, fault: string][] = [
    [!NAME.test(name), 'needs a name of at most 63 letters, digits, hyphens and underscores.'],
    [
      (server.url === undefined) === (server.command === undefined),
      'needs either a url or a command.',
    ],
    [
      type && !TYPES[kind].includes(type),
      `has the type "${type}" and a ${kind}. A run takes "stdio" with a command, or "http" (streamable HTTP) with a url.`,
    ],
    [unknown, `has the field "${unknown}", which a run cannot honour. Remove it.`],
    [kind === 'url' && (server.args ?? server.env), 'has a url, so it takes no args or env.'],
    [kind === 'command' && server.headers, 'has a command, so it takes no headers.'],
    [
      /\$\{\w+:(?!-)/.test(JSON.stringify(server)),
      "uses an editor's own kind of variable, which a run does not fill in. Write ${NAME} for a variable of the agent's container.",
    ],
    [
      credential,
      `has a credential in "${credential}", which anyone who can read the run would see. Write \${NAME} in its place, and give the agent's container the variable NAME from a Secret, in the profile's template.`,
    ],
  ];
  return faults.find(([isFaulty]) => isFaulty)?.[1];
}

export function parseMcpConfig(content: string, source: string): Record<string, McpServer> {
  const refusal = (why: string) => new Error(printable(`Cannot use ${source}. ${why}`));
  let json: unknown;
  try {
    json = JSON.parse(content);
  } catch (error) {
    const [place = ''] = / at position \d+/.exec(String(error)) ?? [];
    throw refusal(`It is not valid JSON${place}. Comments and trailing commas are not allowed.`);
  }
  const file = fileSchema.safeParse(json);
  if (!file.success) throw refusal(describeIssues(file.error));
  const entries = Object.entries(file.data.mcpServers ?? file.data.servers ?? {}).filter(
    ([, { disabled, enabled }]) => !disabled && enabled !== false,
  );
  if (entries.length === 0) throw refusal('It has no enabled server under "mcpServers".');
  if (entries.length > MAX_MCP_SERVERS) {
    throw refusal(`It has ${entries.length} servers, and a run may have ${MAX_MCP_SERVERS}.`);
  }
  for (const [name, entry] of entries) {
    const fault = faultOf(name, entry);
    if (fault) throw refusal(`The server "${name}" ${fault}`);
  }
  const servers = mcpServersSchema.safeParse(
    Object.fromEntries(entries.map(([name, entry]) => [name, serverOf(entry)])),
  );
  if (!servers.success) throw refusal(describeIssues(servers.error));
  return servers.data;
}
