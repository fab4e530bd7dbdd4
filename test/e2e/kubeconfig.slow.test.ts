// The command line reaches a cluster in the ways that kubectl does.
import { once } from 'node:events';
import { writeFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { connect } from 'node:net';
import { join } from 'node:path';
import { expect } from 'vitest';
import { aKubeconfig } from '../controller/loopback-api.js';
import { runCli } from './harness/cli.js';
import { freePort } from './harness/free-port.js';
import { aGate, testWithoutController as test, until } from './harness/index.js';
import { testKubeconfig } from './harness/kubeconfig.js';

test("a command shows a plugin's prompt, waits for it, and goes through HTTPS_PROXY", async ({
  ns,
  directory,
  onTestFinished,
}) => {
  const admin = testKubeconfig();
  const { server, caFile } = admin.getCurrentCluster();
  const { hostname } = new URL(server);
  const tunnels = [];
  const proxy = createServer().on('connect', (request, near) => {
    tunnels.push(request.url);
    const far = connect(443, hostname);
    for (const socket of [near, far]) socket.on('error', () => undefined);
    near.write('HTTP/1.1 200 OK\r\n\r\n');
    near.pipe(far).pipe(near);
  });
  const port = await freePort();
  await once(proxy.listen(port, '127.0.0.1'), 'listening');
  onTestFinished(() => void proxy.close());

  const [answer, kubeconfig] = ['answer', 'config'].map((name) => join(directory, name));
  const script = `echo 'Enter the code 1234' >&2; until [ -s "$0" ]; do sleep 0.1; done; cat "$0"`;
  const cluster = { 'insecure-skip-tls-verify': false, 'certificate-authority': caFile };
  const user = { exec: { command: 'sh', args: ['-c', script, answer] } };
  await writeFile(
    kubeconfig,
    JSON.stringify(aKubeconfig(server, { cluster, user, namespace: ns.name })),
  );
  await ns.apply(aGate('claude'));
  const status = (noProxy: string) =>
    runCli(['status', `--kubeconfig=${kubeconfig}`], {
      env: { HTTPS_PROXY: `http://127.0.0.1:${port}`, NO_PROXY: noProxy, no_proxy: noProxy },
    });

  const proxied = status('');
  let shown = '';
  proxied.stderr.on('data', (chunk) => (shown += chunk));
  await until('the prompt', () => shown.includes('Enter the code 1234'));
  await writeFile(answer, JSON.stringify({ status: { token: admin.getCurrentUser().token } }));
  expect(await proxied).toMatchObject({ exitCode: 0, stdout: expect.stringContaining('claude') });
  expect(tunnels.splice(0)).toContain(`${hostname}:443`);

  expect(await status(`${hostname}/24`)).toMatchObject({ exitCode: 0 });
  expect(tunnels).toEqual([]);
});
