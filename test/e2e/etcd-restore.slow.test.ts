// A restore takes etcd's versions back. Here a proxy adds a billion to every version until the
// "restore", so afterwards the real API server is asked for versions that it has not reached.
import { once } from 'node:events';
import { writeFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { expect } from 'vitest';
import { send } from '../chaos/rig/upstream.js';
import { aKubeconfig } from '../controller/loopback-api.js';
import {
  aRun,
  behave,
  LocalController,
  scriptedAgent,
  testWithoutController as test,
  until,
} from './harness/index.js';
import { freePort } from './harness/free-port.js';

const shift = (content: string, by: number) =>
  content.replace(/(?<=resourceVersion(?:":"|=))\d+/g, (version) => `${Number(version) + by}`);

async function startRewindingProxy() {
  let ahead = 1e9;
  const server = createServer(async (request, response) => {
    const by = ahead;
    const closed = new AbortController();
    response.on('close', () => closed.abort());
    try {
      const { method, url, headers } = request;
      const body = shift(await text(request), -by);
      const type = { 'content-type': headers['content-type'] ?? 'application/json' };
      const sent = { ...type, 'content-length': Buffer.byteLength(body) };
      const answer = await send(
        { method, url: shift(url, -by), headers: sent, body },
        closed.signal,
      );
      response.writeHead(answer.statusCode).flushHeaders();
      for await (const line of createInterface(answer)) response.write(`${shift(line, by)}\n`);
      response.end();
    } catch {
      response.destroy();
    }
  });
  const port = await freePort();
  await once(server.listen(port, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${port}`,
    restore() {
      ahead = 0;
      server.closeAllConnections();
    },
    stop: () => server.close().closeAllConnections(),
  };
}

test('after etcd is restored, the controller carries on without a restart', async ({
  ns,
  directory,
  onTestFinished,
}) => {
  const proxy = await startRewindingProxy();
  const kubeconfig = join(directory, 'rewinding');
  await writeFile(kubeconfig, JSON.stringify(aKubeconfig(proxy.url)));
  const controller = new LocalController([`--namespace=${ns.name}`, `--kubeconfig=${kubeconfig}`]);
  onTestFinished(async () => {
    await controller.stop();
    proxy.stop();
  });
  const agent = scriptedAgent(behave.succeed());
  const runs = async (phase: string) =>
    (await controller.metrics()).sum('agentrun_runs', { namespace: ns.name, phase });
  await controller.start();
  await ns.apply(aRun('before', agent, { suspend: true }));
  await until('the controller to see the run', async () => (await runs('Suspended')) === 1);

  proxy.restore();

  await ns.patch('AgentRun', 'before', { spec: { cancel: true } });
  await ns.apply(aRun('after', agent));
  await until('the controller to see both runs end', async () => {
    return (await runs('Failed')) === 1 && (await runs('Succeeded')) === 1;
  });
  expect(await ns.jobsOf('after')).toHaveLength(1);
});
