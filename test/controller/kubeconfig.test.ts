import { symlinkSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { beforeEach, expect, it, vi } from 'vitest';
import { loadCluster as load } from '../../src/controller/kubeconfig.js';
import { FakeClock } from './fake-clock.js';
import { aKubeconfig, temporaryFile } from './loopback-api.js';
import { recordingLogger } from './recording-logger.js';

const loadCluster = (options) => load({ clock: new FakeClock(), ...options });

beforeEach(() => {
  for (const name of ['https_proxy', 'http_proxy', 'no_proxy']) {
    for (const each of [name, name.toUpperCase()]) vi.stubEnv(each, undefined);
  }
  vi.stubEnv('HOME', dirname(temporaryFile('')));
  vi.stubEnv('KUBECONFIG', undefined);
  vi.stubEnv('KUBERNETES_SERVICE_HOST', undefined);
});

const fileFor = (name, fields = {}) =>
  temporaryFile(aKubeconfig(`https://${name}.test`, { name, ...fields }));

it('says where it looked when there is no configuration', async () => {
  await expect(loadCluster({})).rejects.toThrow(/No kubeconfig at .*\.kube.config.*--kubeconfig/);
});

it('prefers the named file to KUBECONFIG', async () => {
  vi.stubEnv('KUBECONFIG', fileFor('other'));
  const cluster = await loadCluster({ kubeconfig: fileFor('named', { namespace: 'team' }) });
  expect(cluster).toMatchObject({ server: 'https://named.test', namespace: 'team' });
});

it('merges KUBECONFIG as kubectl does: the first wins, and a missing file is passed over', async () => {
  const rival = temporaryFile(aKubeconfig('https://rival.test', { name: 'a' }));
  const files = [`${rival}.missing`, temporaryFile(''), fileFor('a'), rival, fileFor('b')];
  vi.stubEnv('KUBECONFIG', files.join(delimiter));
  expect(await loadCluster({})).toMatchObject({ server: 'https://a.test', namespace: 'default' });
  expect(await loadCluster({ context: 'b' })).toMatchObject({ server: 'https://b.test' });
});

it('lists the contexts when the one asked for is not there', async () => {
  await expect(loadCluster({ kubeconfig: fileFor('a'), context: 'b' })).rejects.toThrow(
    'no context "b". It has: a.',
  );
});

it('names a file that does not parse, without quoting it', async () => {
  const kubeconfig = temporaryFile('users:\n- token: hunter2\n  x: [');
  const error = await loadCluster({ kubeconfig }).catch((thrown) => thrown);
  expect(error.message).toContain(kubeconfig);
  expect(error.message).not.toContain('hunter2');
});

it('gives tls-server-name to the agent', async () => {
  const kubeconfig = fileFor('a', { cluster: { 'tls-server-name': 'inner.test' } });
  const { agent } = await (await loadCluster({ kubeconfig })).authenticate();
  expect(agent.options.servername).toBe('inner.test');
});

it("finds a plugin's relative path from the kubeconfig's directory", async () => {
  const exec = { command: './plugin', args: ['-p', `'{"status": {"token": "t"}}'`] };
  const kubeconfig = fileFor('a', { user: { exec } });
  symlinkSync(process.execPath, join(dirname(kubeconfig), 'plugin'));
  const { headers } = await (await loadCluster({ kubeconfig })).authenticate();
  expect(headers.Authorization).toBe('Bearer t');
});

it("uses the pod's own cluster when there is no kubeconfig", async () => {
  vi.stubEnv('KUBERNETES_SERVICE_HOST', 'fd00::1');
  vi.stubEnv('KUBERNETES_SERVICE_PORT', '6443');
  expect(await loadCluster({})).toMatchObject({ server: 'https://[fd00::1]:6443' });
});

it.for([
  ['api.corp.test', '', true],
  ['api.corp.test', 'other.test, .corp.test', false],
  ['api.corp.test', 'CORP.test', false],
  ['api.corp.test', 'orp.test', true],
  ['api.corp.test:6443', 'corp.test:6443', false],
  ['api.corp.test:6443', 'corp.test:443', true],
  ['api.corp.test', '*', false],
  ['192.0.2.7', '192.0.2.7', false],
  ['192.0.2.7:6443', 'a.test, 192.0.2.0/24', false],
  ['192.0.2.7', '192.0.2.128/25,192.0.2.0/99,2001:db8::/32', true],
  ['[2001:db8::1]', '2001:db8::/32', false],
  ['127.0.0.1:6443', '', false],
  ['localhost:6443', '', false],
])('with HTTPS_PROXY, %s and NO_PROXY=%s: proxied is %s', async ([host, noProxy, proxied]) => {
  vi.stubEnv('HTTPS_PROXY', 'proxy.test:3128');
  vi.stubEnv('NO_PROXY', noProxy);
  const kubeconfig = temporaryFile(aKubeconfig(`https://${host}`));
  const { agent } = await (await loadCluster({ kubeconfig })).authenticate();
  expect(agent.proxy?.href).toBe(proxied ? 'http://proxy.test:3128/' : undefined);
});

it("prefers the kubeconfig's proxy to the environment's", async () => {
  vi.stubEnv('HTTPS_PROXY', 'http://proxy.test');
  const kubeconfig = fileFor('a', { cluster: { 'proxy-url': 'http://own.test' } });
  const { agent } = await (await loadCluster({ kubeconfig })).authenticate();
  expect(agent.proxy.host).toBe('own.test');
});

it('tells a plugin what kubectl tells it, and asks again only once its answer expires', async () => {
  const script = `console.log(JSON.stringify({ status: {
    token: process.env.KUBERNETES_EXEC_INFO + process.env.OWN + process.pid,
    clientCertificateData: 'a certificate', clientKeyData: 'a key',
    expirationTimestamp: '1970-01-01T01:00:00Z' } }))`;
  const exec = {
    apiVersion: 'client.authentication.k8s.io/v1',
    command: process.execPath,
    args: ['-e', script],
    env: [{ name: 'OWN', value: 'own' }],
  };
  const clock = new FakeClock(0);
  const cluster = await loadCluster({ kubeconfig: fileFor('a', { user: { exec } }), clock });
  const { headers, cert, key } = await cluster.authenticate();
  const info = {
    apiVersion: exec.apiVersion,
    kind: 'ExecCredential',
    spec: { interactive: false },
  };
  expect(headers.Authorization).toContain(`${JSON.stringify(info)}own`);
  expect([cert, key].map(String)).toEqual(['a certificate', 'a key']);
  expect((await cluster.authenticate()).headers).toEqual(headers);
  clock.skip(3_600_000);
  expect((await cluster.authenticate()).headers).not.toEqual(headers);
});

it.for([
  { why: 'ENOENT', user: { exec: { command: 'no-such-plugin', args: ['--secret=hunter2'] } } },
  { why: 'not JSON', user: { exec: { command: 'echo', args: ['hunter2'] } } },
  { why: 'exit code 1', user: { exec: { command: 'false' } } },
  { why: 'Invalid URL', cluster: { 'proxy-url': 'http://me:hunter2@proxy.test:port' } },
])('says why there are no credentials, and logs no secret: $why', async ({ why, ...fields }) => {
  const cluster = await loadCluster({ kubeconfig: fileFor('a', fields) });
  const { logger, lines } = recordingLogger();
  await cluster.authenticate().catch((err) => logger.warn({ err }));
  expect(JSON.stringify(lines)).not.toContain('hunter2');
  expect(lines[0].err.message).toMatch(new RegExp(`context "a".*${why}`));
});
