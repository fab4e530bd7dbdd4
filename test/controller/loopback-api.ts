import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { onTestFinished, vi } from 'vitest';
import { connect } from '../../src/controller/client.js';
import { Metrics } from '../../src/telemetry/metrics.js';
import { listenOn } from '../listen.js';
import { FakeClock } from './fake-clock.js';

export const JOBS = { apiVersion: 'batch/v1', kind: 'Job', plural: 'jobs' };

export const aJob = (name, version, { uid = `uid-${name}`, ...rest } = {}) => ({
  metadata: { namespace: 'team', name, uid, resourceVersion: String(version) },
  ...rest,
});

export const aStatus = (code, fields = {}) => ({ kind: 'Status', code, ...fields });

/** Waits for real I/O, which the fake clock does not drive. */
export const until = (condition) => vi.waitUntil(condition, { interval: 2, timeout: 20_000 });

export function temporaryFile(content, name = 'config') {
  const directory = mkdtempSync(join(tmpdir(), 'agentrun-test-'));
  onTestFinished(() => rmSync(directory, { recursive: true }));
  const file = join(directory, name);
  writeFileSync(file, typeof content === 'string' ? content : JSON.stringify(content));
  return file;
}

export const aKubeconfig = (server, { name = 'test', cluster, user, namespace } = {}) => ({
  'current-context': name,
  clusters: [{ name, cluster: { server, 'insecure-skip-tls-verify': true, ...cluster } }],
  users: [{ name, user }],
  contexts: [{ name, context: { cluster: name, user: name, namespace } }],
});

export async function listen(server) {
  const { url, close } = await listenOn(server);
  onTestFinished(close);
  return url;
}

/** A client, and a server whose every answer the test gives by hand, in as many pieces as it likes. */
export async function loopbackApi(kubeconfigFields = {}) {
  const requests = [];
  const server = createServer(async (request, response) => {
    const url = new URL(request.url, 'http://localhost');
    const body = await text(request);
    requests.push({
      method: request.method,
      query: Object.fromEntries(url.searchParams),
      headers: request.headers,
      body,
      socket: request.socket,
      response,
      reply: (answer, code = 200, headers = {}) =>
        response.writeHead(code, headers).end(JSON.stringify(answer)),
      send: (type, object) => response.write(`${JSON.stringify({ type, object })}\n`),
    });
  });
  const url = await listen(server);
  const clock = new FakeClock();
  const metrics = new Metrics();
  const kubeconfig = temporaryFile(aKubeconfig(url, kubeconfigFields));
  const { client } = await connect({ kubeconfig, clock, metrics });
  const next = () => until(() => requests.shift());
  return { client, clock, metrics, server, requests, next };
}
