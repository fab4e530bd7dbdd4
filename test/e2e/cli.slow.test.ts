// The commands where the cluster is less kind than in the how-tos.
import { once } from 'node:events';
import { writeFile } from 'node:fs/promises';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';
import { join } from 'node:path';
import { expect } from 'vitest';
import { aRun, behave, busyboxAgent, scriptedAgent, until } from './harness/index.js';
import { printed, test } from './harness/user.js';

/** A way to the API server that the test can cut and mend. Gives the flag that takes it. */
async function unreliableLink({ config }, directory: string, onTestFinished) {
  const [cluster] = config.clusters;
  const { hostname, port } = new URL(cluster.server);
  const sockets = new Set<Socket>();
  const server = createServer((near) => {
    const far = connect(Number(port || 443), hostname);
    for (const socket of [near, far]) sockets.add(socket.on('error', () => undefined));
    near.pipe(far).pipe(near);
  });
  await once(server.listen(0, hostname), 'listening');
  const { port: own } = server.address() as AddressInfo;
  const cut = () => {
    server.close();
    for (const socket of sockets) socket.destroy();
  };
  onTestFinished(cut);

  const file = join(directory, 'unreliable');
  await writeFile(
    file,
    config.exportConfig().replace(cluster.server, `https://${hostname}:${own}`),
  );
  return { flag: `--kubeconfig=${file}`, cut, mend: () => server.listen(own, hostname) };
}

test('logs -f and wait outlast the loss of the API server', async ({
  ns,
  viewer,
  directory,
  onTestFinished,
}) => {
  const link = await unreliableLink(viewer, directory, onTestFinished);
  const counting = `trap 'printf end; exit' TERM; while true; do echo $((++n)); echo same; sleep 0.2; done`;
  await ns.apply(aRun('count', busyboxAgent(counting)));
  const logs = viewer.agentrun('logs', '-f', 'count', link.flag);
  const wait = viewer.agentrun('wait', 'count', link.flag);
  const [logged, waited] = [printed(logs), printed(wait)];
  await until('both to follow', () => logged.stdout.includes('3') && waited.stderr !== '');

  link.cut();
  await until('a warning', () => logged.stderr.includes('Cannot reach the cluster'));
  const before = logged.stdout.length;
  link.mend();
  await until('the log to go on', () => logged.stdout.length > before);
  await ns.patch('AgentRun', 'count', { spec: { cancel: true } });

  expect(await wait).toMatchObject({ exitCode: 1, stderr: expect.stringContaining('(Cancelled)') });
  const { exitCode, stdout } = await logs;
  const [pod] = await ns.podsOf('count');
  expect(exitCode).toBe(0);
  expect(stdout).toBe((await ns.logs(pod.metadata.name)).trimEnd());
});

test('wait gives the result of a run that its TTL removes at once', async ({ ns, viewer }) => {
  const spec = { suspend: true, ttlSecondsAfterFinished: 0 };
  await ns.apply(aRun('brief', busyboxAgent(behave.succeed()), spec));
  const wait = viewer.agentrun('wait', 'arun/brief', '-o', 'json');
  const soFar = printed(wait);
  await until('it to wait', () => soFar.stderr.includes('Suspended'));
  await ns.patch('AgentRun', 'brief', { spec: { suspend: false } });

  const { exitCode, stdout } = await wait;
  expect([exitCode, JSON.parse(stdout).status.phase]).toEqual([0, 'Succeeded']);
  await until('the run to go', async () => !(await ns.find('AgentRun', 'brief')));
});

test('logs shows the init container that kept the agent from starting', async ({ ns, viewer }) => {
  const template = busyboxAgent(behave.succeed());
  const [clone] = busyboxAgent(behave.fail('no such repository'), { name: 'clone' }).spec
    .containers;
  await ns.apply(aRun('review', { spec: { ...template.spec, initContainers: [clone] } }));

  expect(await viewer.agentrun('logs', '-f', 'review')).toMatchObject({
    exitCode: 0,
    stdout: 'no such repository',
    stderr: expect.stringContaining('whose init container "clone" failed'),
  });
});

test('an expired run says so, and a viewer may not revive it', async ({ ns, viewer }) => {
  await ns.apply(aRun('late', busyboxAgent(''), { suspend: true, expireAfter: '1s' }));
  expect((await ns.untilPhase('late', 'Failed')).status.reason).toBe('Expired');
  await ns.patch('AgentRun', 'late', { spec: { suspend: false } });

  const user = `system:serviceaccount:${ns.name}:viewer`;
  expect(await viewer.agentrun('retry', '--reason', 'expired')).toMatchObject({
    exitCode: 1,
    stdout: '',
    stderr: `error: The user "${user}" may not patch agentruns in the namespace "${ns.name}". Check -n and --context, or ask an administrator for the role agentrun-operator-submitter.`,
  });
});

test('a batch that a quota refuses half way is completed by the same command', async ({
  ns,
  submitter,
  directory,
}) => {
  const template = busyboxAgent(behave.succeed());
  await ns.apply({ ...aRun('scripted', template, { gateName: 'absent' }), kind: 'AgentProfile' });
  const allow = (count: string) => ({ hard: { 'count/agentruns.agentrun.dev': count } });
  const setQuota = async (count: string) => {
    const status = {
      ...allow(count),
      used: allow(String((await ns.list('AgentRun')).length)).hard,
    };
    await ns.apply({
      apiVersion: 'v1',
      kind: 'ResourceQuota',
      metadata: { name: 'runs' },
      spec: allow(count),
    });
    // The quota controller takes up to half a minute to notice a new kind.
    const path = `${ns.path('ResourceQuota', 'runs')}/status`;
    await ns.api('PATCH', path, { status }, 'application/merge-patch+json');
  };
  const list = join(directory, 'repositories.txt');
  await writeFile(list, '\uFEFF# Ours\r\nhost:api\r\n\r\nhost:web\r\nhost:docs\r\n');
  const submit = () =>
    submitter.agentrun('submit', '--profile=scripted', '--repositories', list, 'Audit');

  await setQuota('2');
  const first = await submit();
  expect(first).toMatchObject({
    exitCode: 1,
    stderr: expect.stringMatching(/exceeded quota.*2 of the 3 runs exist/),
  });
  await setQuota('9');
  const second = await submit();
  expect(second.exitCode).toBe(0);
  expect(second.stdout).toContain(first.stdout);
  expect(await ns.list('AgentRun')).toHaveLength(3);
  expect(await ns.list('AgentRun', 'agentrun.dev/partial-batch')).toEqual([]);
});

test('status says when a live agent last printed, and logs still has the attempt that failed', async ({
  ns,
  viewer,
}) => {
  const agent = scriptedAgent(behave.fail('first'), behave.fail('second'), 'echo third; sleep 600');
  await ns.apply(aRun('fix', agent, { retry: { maxFailures: 2, initialBackoff: '1s' } }));
  await ns.until('AgentRun', 'fix', ({ status }) => status?.recentAttempts?.[2]?.agentStartTime);

  expect((await viewer.agentrun('status', 'fix')).stdout).toMatch(
    /The agent last printed at .* ago/,
  );
  expect((await viewer.agentrun('logs', 'fix', '--attempt=1')).stdout).toBe('first');
});

test('a namespace or gate that does not exist is an error', async ({ agentrun, viewer }) => {
  const [namespace, gate, empty] = await Promise.all([
    agentrun('status', '-n', 'no-such-namespace'),
    viewer.agentrun('status', '--gate', 'claude'),
    viewer.agentrun('status'),
  ]);
  expect(namespace).toMatchObject({
    exitCode: 1,
    stderr: expect.stringContaining('does not exist'),
  });
  expect(gate).toMatchObject({ exitCode: 1, stderr: expect.stringContaining('no gate "claude"') });
  expect(empty).toMatchObject({
    exitCode: 0,
    stderr: expect.stringMatching(/^There are no runs in the namespace "\S+"\.$/),
  });
});
