// The manual's everyday tasks, with their examples, and with no rights but the chart's user roles.
import { mkdir, readdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect } from 'vitest';
import { argoHealth } from './harness/argo-cd.js';
import { aRun, behave, busyboxAgent, readManifests, until } from './harness/index.js';
import { printed, test } from './harness/user.js';

const RETRY_ANNOTATION = 'agentrun.dev/retry-requested-at';

const askedToRetry = async (ns) =>
  (await ns.list('AgentRun'))
    .filter(({ metadata }) => metadata.annotations?.[RETRY_ANNOTATION])
    .map(({ metadata }) => metadata.name);

test('a throttled agent goes on from its workspace, which is then deleted', async ({
  ns,
  directory,
  viewer,
  onTestFinished,
}) => {
  // Unlike a hostPath volume, a local one honours fsGroup. Without that, this is closed to the agent.
  const path = join(directory, 'volume');
  await mkdir(path, { mode: 0o700 });
  const anyNode = { key: 'kubernetes.io/hostname', operator: 'Exists' };
  await ns.create({
    kind: 'PersistentVolume',
    metadata: { name: ns.name },
    spec: {
      storageClassName: ns.name,
      capacity: { storage: '1Gi' },
      accessModes: ['ReadWriteOnce'],
      local: { path },
      nodeAffinity: { required: { nodeSelectorTerms: [{ matchExpressions: [anyNode] }] } },
    },
  });
  onTestFinished(() => ns.delete('PersistentVolume', ns.name));

  const [run] = await readManifests('examples/resume/run.yaml');
  Object.assign(run.spec.workspace, { storageClassName: ns.name, deleteOnSuccess: true });
  // The second log goes with the workspace, so the agent stays until the test has read it.
  const [agent] = run.spec.template.spec.containers;
  agent.command[2] += 'until [ -e seen ]; do sleep 1; done';
  run.spec.retry.initialBackoff = '1h';
  await ns.apply(run);

  const logs = viewer.agentrun('logs', '-f', 'migrate');
  const soFar = printed(logs);
  await until('the first log', () => soFar.stdout.includes('529'));
  await ns.untilPhase('migrate', 'Blocked');
  await ns.patch('AgentRun', 'migrate', { spec: { retry: { initialBackoff: '1s' } } });
  await until('the last step', () => soFar.stdout.includes('Doing step 4.'));
  await writeFile(join(path, 'seen'), '');

  expect((await logs).stdout.split('\n')).toEqual([
    'Doing step 1.',
    'Doing step 2.',
    expect.stringContaining('529'),
    'Step 1 is already done.',
    'Step 2 is already done.',
    'Doing step 3.',
    'Doing step 4.',
  ]);
  expect((await ns.untilPhase('migrate', 'Succeeded')).status.latestAttempt).toBe(2);
  expect(await readdir(path)).toContain('step-4.done');
  await until('the claim to go', async () => (await ns.list('PersistentVolumeClaim')).length === 0);
  expect((await viewer.agentrun('logs', 'migrate')).stderr).toContain('deleted with its workspace');
});

test('a CI step streams the log across attempts, and exits 0', async ({ submitter }) => {
  const step = await submitter.run('examples/ci/run-agent.sh', 'examples/ci/run.yaml');

  expect(step.exitCode).toBe(0);
  const lines = step.stdout.split('\n').filter((line) => !line.startsWith('review-'));
  expect(lines.slice(-2)).toEqual(['Reading the diff.', 'No problems found.']);
  // A runner that is slower to start than two attempts are to end is told what it missed.
  if (!step.stderr.includes('gone, and')) {
    expect(lines.slice(0, -2)).toEqual(['Reading the diff.', expect.stringContaining('529')]);
  }
});

test('a CI step exits 1 when the agent fails', async ({ submitter, directory }) => {
  const manifest = join(directory, 'run.json');
  await writeFile(manifest, JSON.stringify(aRun('review', busyboxAgent(behave.fail('2 bugs', 7)))));

  expect(await submitter.run('examples/ci/run-agent.sh', manifest)).toMatchObject({
    exitCode: 1,
    stdout: '2 bugs',
    stderr: expect.stringContaining('review: Failed (AgentFailed): The agent exited with code 7.'),
  });
});

test('a CI step cancels the run and exits 2 on its timeout', async ({ ns, submitter }) => {
  const step = await submitter.run('examples/ci/run-agent.sh', 'examples/cancel/run.yaml', '1s');

  expect(step.exitCode).toBe(2);
  expect(step.stderr).toContain('Timed out after 1s. The run is cancelled.');
  expect((await ns.untilPhase('refactor', 'Failed')).status.reason).toBe('Cancelled');
});

test('a CI step that is aborted cancels the run', async ({ ns, submitter, directory }) => {
  const manifest = join(directory, 'run.json');
  await writeFile(manifest, JSON.stringify(aRun('review', busyboxAgent(''), { suspend: true })));
  const step = submitter.run('examples/ci/run-agent.sh', manifest);
  const soFar = printed(step);
  await until('the step to follow the run', () => soFar.stderr.includes('Suspended'));

  process.kill(step.pid, 'SIGTERM');
  expect((await step).exitCode).toBe(130);
  expect((await ns.untilPhase('review', 'Failed')).status.reason).toBe('Cancelled');
});

test('on call: one command shows why, and one sends a single canary', async ({
  ns,
  viewer,
  submitter,
}) => {
  await ns.applyFile('examples/on-call/outage.yaml');
  const stateOfGate = async () => (await ns.get('ProviderGate', 'claude')).status.state;
  const allParked = async () =>
    (await ns.list('AgentRun')).every(({ status }) => status.phase === 'Blocked');

  // The gate also checks by itself, ever less often, so a command may have to be repeated.
  const quiet = async () => (await allParked()) && (await stateOfGate()) === 'Blocked';
  const overview = await until('a view of four parked runs', async () => {
    const { stdout } = (await quiet()) ? await viewer.agentrun('status') : { stdout: '' };
    return stdout.includes(': 4 Blocked') && /claude +Blocked/.test(stdout) && stdout;
  });
  expect(overview).toMatch(
    /The provider is overloaded or down\. It said to try again\s.*?\(in\s2h\d+m\)/s,
  );
  expect(overview).toMatch(/The gate "claude" tests the provider again at /);
  expect(overview).toContain('`agentrun retry --gate claude`');
  expect((await argoHealth(await ns.get('ProviderGate', 'claude'))).status).toBe('Healthy');

  const retry = await until('a request for a check', async () => {
    const result = (await quiet()) && (await submitter.agentrun('retry', '--gate', 'claude'));
    return result && result.stdout !== '' && result;
  });
  expect(retry.stdout).toMatch(/^triage-\d asked the gate "claude" to test the provider now$/);
  expect(retry.stderr).toMatch(/Skipped .* tests the provider with one run only/);
  const [asked, ...others] = await askedToRetry(ns);
  expect(others).toEqual([]);
  await ns.until('AgentRun', asked, ({ status }) => status.lastHandledRetryRequest);

  await ns.patch('ConfigMap', 'provider', { data: { state: 'up' } });
  const runs = await until('every run to succeed', async () => {
    if (await quiet()) await submitter.agentrun('retry', '--gate', 'claude');
    const all = await ns.list('AgentRun');
    return all.every(({ status }) => status.phase === 'Succeeded') && all;
  });
  const triggers = runs.map(({ status }) => status.recentAttempts.at(-1).trigger);
  expect(triggers.filter((trigger) => trigger === 'Canary')).toHaveLength(1);
});

test('reviving the runs that failed for one reason', async ({ ns, viewer, submitter }) => {
  await ns.applyFile('examples/revive/out-of-credit.yaml');
  for (const name of ['translate', 'publish', 'lint']) await ns.untilPhase(name, 'Failed');
  await ns.patch('ConfigMap', 'account', { data: { credit: '100' } });
  const retry = ['retry', '--reason', 'ProviderBilling,DependencyFailed'];

  expect(await viewer.agentrun(...retry, '--dry-run')).toMatchObject({
    exitCode: 0,
    stdout: 'translate revived (dry run)\npublish revived (dry run)',
  });
  expect(await askedToRetry(ns)).toEqual([]);

  expect((await submitter.agentrun(...retry)).stdout).toBe('translate revived\npublish revived');
  expect((await viewer.agentrun('wait', 'publish')).exitCode).toBe(0);
  expect(await askedToRetry(ns)).toEqual(['publish', 'translate']);

  const { stdout } = await viewer.agentrun('status', 'translate');
  expect(stdout).toMatch(
    /Attempt 1 failed.*out of credit.*Revived.*2 started.*, on request.*Succeeded/s,
  );
});

test('cancelling a live run keeps its log', async ({ ns, viewer, submitter }) => {
  await ns.applyFile('examples/cancel/run.yaml');
  expect((await argoHealth(await ns.untilPhase('refactor', 'Running'))).status).toBe('Progressing');
  const [pod] = await ns.podsOf('refactor');
  await until('the agent to be at work', () => ns.logs(pod.metadata.name));

  expect(await submitter.agentrun('cancel', 'refactor')).toMatchObject({
    exitCode: 0,
    stdout: 'refactor cancelled',
  });
  expect(await viewer.agentrun('wait', 'refactor')).toMatchObject({
    exitCode: 1,
    stderr: expect.stringContaining('Failed (Cancelled)'),
  });
  expect((await viewer.agentrun('logs', 'refactor', '--tail', '2')).stdout).toBe(
    'Renaming one more thing.\nStopping, with the work unfinished.',
  );
});
