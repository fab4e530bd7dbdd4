// The bundled proxy, as its own process: what it adds to a direct call, and its memory. Linux only.
import { execFileSync, spawn } from 'node:child_process';
import { generateKeyPairSync } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { createServer, request, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { setTimeout } from 'node:timers/promises';
import { ownCommand } from '../../src/api/runner/layout.js';
import {
  PLACEHOLDER,
  PROXY_HOST,
  PROXY_PORT,
  PROXY_VARIABLES,
  REPORT_PATH,
} from '../../src/api/runner/proxy.js';

const ROUNDS = 300;
const PROMPT = JSON.stringify({ messages: 'word '.repeat(20_000) });
const HUGE = 100e6;
const PATHS = {
  Anthropic: '/v1/messages',
  Vertex: `/v1/projects/${PLACEHOLDER}/locations/global/publishers/anthropic/models/m:streamRawPredict`,
};
type Provider = keyof typeof PATHS;

const event = (data: object) => `data: ${JSON.stringify(data)}\n\n`;
const DELTA = event({ type: 'content_block_delta', delta: { text: 'word '.repeat(20) } });
const LAST = event({ type: 'message_delta', usage: { output_tokens: 1 } });

function* huge(start: string, piece: string, end: string) {
  const bytes = Buffer.from(piece.repeat(65_536 / piece.length));
  yield start;
  for (let sent = 0; sent < HUGE; sent += bytes.length) yield bytes;
  yield end;
}

const ANSWERS: Record<string, (response: ServerResponse) => unknown> = {
  short: (response) => response.end(DELTA + LAST),
  async paced(response) {
    for (let n = 0; n < ROUNDS; n++) {
      await setTimeout(3);
      response.write(`data: ${performance.now()}\n\n`);
    }
    response.end();
  },
  'many events': (response) => Readable.from(huge('', DELTA, LAST)).pipe(response),
  'one event': (response) =>
    Readable.from(huge('data: {"text":"', 'word ', '","usage":{"output_tokens":1}}\n\n')).pipe(
      response,
    ),
  token: (response) =>
    response
      .setHeader('content-type', 'application/json')
      .end('{"access_token":"a-token-of-some-length","expires_in":3600}'),
};

async function ask(port: number, path: string, answer: string) {
  const asked = request({ host: PROXY_HOST, port, path, method: 'POST', headers: { answer } });
  const [response] = (await once(asked.end(PROMPT), 'response')) as [IncomingMessage];
  if (response.statusCode !== 200) throw new Error(await text(response));
  return response;
}

function serviceAccount(token_uri: string) {
  const { privateKey } = generateKeyPairSync('rsa', { modulusLength: 2048 });
  const private_key = privateKey.export({ type: 'pkcs8', format: 'pem' });
  return JSON.stringify({
    type: 'service_account',
    client_email: 'a@example.test',
    private_key,
    token_uri,
  });
}

async function withProxy<T>(
  bundles: string,
  provider: Provider,
  port: number,
  work: (pid?: number) => Promise<T>,
) {
  const baseURL = `http://${PROXY_HOST}:${port}`;
  const flags = ownCommand('proxy').slice(1, -1);
  const proxy = spawn(process.execPath, [...flags, join(bundles, 'proxy.mjs')], {
    stdio: ['ignore', 'pipe', 'inherit'],
    env: {
      [PROXY_VARIABLES.plan]: JSON.stringify({ agent: { name: 'claude-code', provider, baseURL } }),
      [PROXY_VARIABLES.credential]:
        provider === 'Vertex' ? serviceAccount(baseURL) : `sk-${'k'.repeat(100)}`,
      [PROXY_VARIABLES.project]: 'project',
    },
  });
  const exit = once(proxy, 'exit');
  try {
    await Promise.race([once(proxy.stdout, 'data'), exit]);
    if (proxy.exitCode !== null) throw new Error('The proxy did not start.');
    return await work(proxy.pid);
  } finally {
    proxy.kill();
    await exit;
  }
}

const median = (values: number[]) => values.sort((a, b) => a - b)[values.length >> 1] ?? NaN;

async function requestTime(port: number) {
  const times = [];
  for (let n = 0; n < ROUNDS; n++) {
    const start = performance.now();
    await text(await ask(port, PATHS.Anthropic, 'short'));
    times.push(performance.now() - start);
  }
  return median(times);
}

async function chunkTime(port: number) {
  const times = [];
  for await (const chunk of await ask(port, PATHS.Anthropic, 'paced')) {
    for (const [sent] of String(chunk).matchAll(/[\d.]+/g))
      times.push(performance.now() - Number(sent));
  }
  return median(times);
}

async function peakMiB(pid: number | undefined, provider: Provider, answer: string) {
  await once((await ask(PROXY_PORT, PATHS[provider], answer)).resume(), 'end');
  const reports = await fetch(`http://${PROXY_HOST}:${PROXY_PORT}${REPORT_PATH}`);
  const first = await reports.body?.values().next();
  const report = Buffer.from(first?.value ?? []).toString();
  if (!report.includes('"outputTokens":1}'))
    throw new Error(`The answer was not counted: ${report}`);
  return Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1]) / 1024;
}

export async function measure() {
  const bundles = mkdtempSync(join(tmpdir(), 'agentrun-proxy-'));
  const provider = createServer((asked, response) => {
    asked.resume().on('end', () => ANSWERS[String(asked.headers.answer ?? 'token')]?.(response));
  });
  await once(provider.listen(0, PROXY_HOST), 'listening');
  const { port } = provider.address() as AddressInfo;
  const rows: Record<string, { figure: string; target: string }> = {};
  try {
    execFileSync(process.execPath, ['scripts/build-pod.js', bundles]);
    await withProxy(bundles, 'Anthropic', port, async () => {
      for (const [what, time, target] of [
        ['request of 100 kB', requestTime, 5],
        ['chunk', chunkTime, 2],
      ] as const) {
        const [direct, proxied] = [await time(port), await time(PROXY_PORT)];
        rows[`The proxy's delay to a ${what}, median`] = {
          figure: `${(proxied - direct).toFixed(2)} ms more than ${direct.toFixed(2)}`,
          target: `under ${target} ms more`,
        };
      }
    });
    for (const [name, answer] of [
      ['Anthropic', 'many events'],
      ['Anthropic', 'one event'],
      ['Vertex', 'many events'],
    ] as const) {
      const peak = await withProxy(bundles, name, port, (pid) => peakMiB(pid, name, answer));
      rows[`The proxy's memory on 100 MB from ${name} in ${answer}`] = {
        figure: `${peak.toFixed(0)} MiB`,
        target: 'under 80 MiB',
      };
    }
  } finally {
    provider.close().closeAllConnections();
    rmSync(bundles, { recursive: true });
  }
  console.table(rows);
}
