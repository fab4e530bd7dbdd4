import { generateKeyPairSync } from 'node:crypto';
import { once } from 'node:events';
import { createServer, request, type IncomingMessage } from 'node:http';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { onTestFinished, vi } from 'vitest';
import { PLACEHOLDER, proxyReportSchema, REPORT_PATH } from '../../../src/api/runner/proxy.js';
import { diagnose } from '../../../src/diagnosis/index.js';
import { startProxy } from '../../../src/runner/proxy/server.js';
import { listenOn } from '../../listen.js';
import { startMockProvider } from '../../agents/provider/server.js';

export const KEY = 'sk-real/0123456789+abcdef=';
export const GOOGLE_TOKEN = 'ya29.minted-0123456789';
export const VERTEX_MODELS = `/v1/projects/${PLACEHOLDER}/locations/global/publishers/anthropic/models`;

/** Where each provider streams a completion. */
export const PATHS = {
  Anthropic: '/v1/messages',
  Bedrock: '/model/us.anthropic.claude-opus-5-5-v1%3A0/invoke-with-response-stream',
  Vertex: `${VERTEX_MODELS}/claude-opus-5-5:streamRawPredict`,
  OpenAI: '/v1/responses',
  Gemini: '/v1beta/models/gemini-3.8-flash:streamGenerateContent?alt=sse',
};
export type Served = keyof typeof PATHS;

/** A server on the loopback that notes each whole request, and then lets `respond` answer it. */
export async function serve(respond = (response): unknown => response.end('{}')) {
  const seen: { url?: string; headers: IncomingMessage['headers']; body: string }[] = [];
  const server = createServer(async (incoming, response) => {
    const body = await text(incoming).catch(() => undefined);
    if (body === undefined) return;
    seen.push({ url: incoming.url, headers: incoming.headers, body });
    respond(response);
  });
  const { url, close } = await listenOn(server);
  onTestFinished(close);
  return { url, seen, server };
}

export const familyOf = ({ status, body }) =>
  diagnose({ log: `API Error: ${status} ${body}\n`, exitCode: 1, at: Date.now(), rules: [] })
    .diagnosis?.family;

export async function closedAddress() {
  const { url, server } = await serve();
  await once(server.close(), 'close');
  return url;
}

export async function mockProvider() {
  const mock = await startMockProvider('127.0.0.1');
  onTestFinished(() => mock.close());
  mock.answerWith({ say: 'Done.' });
  return mock;
}

export const sendJson = (response, status: number, body: object) =>
  response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body));

export const tokenService = () =>
  serve((response) => sendJson(response, 200, { access_token: GOOGLE_TOKEN, expires_in: 3600 }));

let privateKey;
export function serviceAccount(token_uri: string) {
  privateKey ??= generateKeyPairSync('rsa', { modulusLength: 1024 }).privateKey;
  const private_key = privateKey.export({ type: 'pkcs8', format: 'pem' });
  const client_email = 'agent@example.test';
  return JSON.stringify({ type: 'service_account', client_email, private_key, token_uri });
}

interface Options {
  credential?: string;
  project?: string;
  budget?: { tokens: number; spent: number };
}

export async function proxyTo(provider: Served, baseURL: string, options: Options = {}) {
  const { port, close } = await startProxy({
    plan: { agent: { name: 'claude-code', provider, baseURL }, budget: options.budget },
    credential:
      options.credential ??
      (provider === 'Vertex' ? serviceAccount((await tokenService()).url) : KEY),
    project: options.project ?? 'real-project\n',
    port: 0,
  });
  onTestFinished(close);

  /** Sends the path as it is written, which fetch would not. */
  async function open({ path = PATHS[provider], method = 'POST', headers = {}, body = '' } = {}) {
    const outgoing = request({ host: '127.0.0.1', port, path, method, headers }).end(body);
    const [answer] = await once(outgoing, 'response');
    return answer as IncomingMessage;
  }

  async function send(call?: Parameters<typeof open>[0]) {
    const answer = await open(call);
    return { status: answer.statusCode, headers: answer.headers, body: await text(answer) };
  }

  async function watch(query = '') {
    const stream = await open({ method: 'GET', path: REPORT_PATH + query });
    const reports: ReturnType<typeof proxyReportSchema.parse>[] = [];
    const lines = createInterface(stream).on('error', () => undefined);
    lines.on('line', (line) => reports.push(proxyReportSchema.parse(JSON.parse(line))));
    await once(lines, 'line');
    return reports;
  }

  /** The report once no request is open. */
  async function settled() {
    const reports = await watch();
    return vi.waitUntil(() => reports.find(({ open }) => open === 0), { interval: 5 });
  }

  const model = provider === 'OpenAI' ? 'gpt-6.2-sol' : 'claude-opus-5-5';
  const completion = { body: JSON.stringify({ model, stream: true }) };
  return { port, open, send, watch, settled, completion, complete: () => send(completion) };
}
