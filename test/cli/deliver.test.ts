import { expect, test } from 'vitest';
import { encodeResult } from '../../src/api/result.js';
import { deliverRuns } from '../../src/cli/deliver/deliver-runs.js';
import { printLogs } from '../../src/cli/logs/print-logs.js';
import { retryRuns } from '../../src/cli/requests/retry-runs.js';
import { printResults } from '../../src/cli/result/print-results.js';
import { showFleet, showRun } from '../../src/cli/status/show-status.js';
import { temporaryFile, until } from '../controller/loopback-api.js';
import { fakeCluster } from './fake-cluster.js';
import { anEvent, aRunnerPod, aRunnerRun, fakeWorkspace } from './fake-workspace.js';
import { ago, ahead, aRun, failed, metadataOf } from './objects.js';
import { submitting } from './submitting.js';

const URL = 'https://github.com/team/ledger.git';
const PULL_REQUEST = 'https://github.com/team/ledger/pull/7';
const DELIVERED = {
  ...{ state: 'Delivered', branch: 'fix', commit: 'c'.repeat(40), pullRequestURL: PULL_REQUEST },
  ...{ turn: 1, tries: 1, generation: 1 },
};
const PENDING = { state: 'Pending', turn: 1, tries: 1 };

const aProfile = (deliver?: object) => ({
  kind: 'AgentProfile',
  metadata: metadataOf('p'),
  spec: { agent: { name: 'codex' }, deliver },
});

function aFix(status = {}, spec = {}) {
  const run = aRunnerRun({
    status: { finishTime: ago('8m'), ...status },
    spec: { profileName: 'p', repository: { url: URL }, ...spec },
    last: { profileName: 'p' },
  });
  const metadata = { ...run.metadata, labels: { team: 'web' } };
  return { ...run, metadata, spec: { ...run.spec, prompt: 'Fix it' } };
}

const deliver =
  (...names: string[]) =>
  (session, flags) =>
    deliverRuns(session, names, flags);

const submit = (...args: string[]) => submitting('--profile=p', 'Fix it', ...args);

const OF_PROFILE = { secretName: 'bot', pullRequest: 'Ready', forge: 'GitLab' };

test.each([
  [undefined, ['--pull-request'], { pullRequest: 'Draft', secretName: 'git-push' }],
  [undefined, ['--branch', 'fix\r'], { pullRequest: 'None', branch: 'fix' }],
  [undefined, ['--pull-request', '--forge=gitlab'], { forge: 'GitLab' }],
  [OF_PROFILE, ['--pull-request'], OF_PROFILE],
  [OF_PROFILE, ['--branch=fix'], { ...OF_PROFILE, branch: 'fix' }],
  [{ pullRequest: 'None' }, ['--pull-request'], { pullRequest: 'Draft' }],
])("submit lays its flags over the profile's %j: %j", async (base, args, expected) => {
  const cluster = await fakeCluster(aProfile(base));
  expect((await cluster.run(submit('--repository', URL, ...args))).result).toBe(0);
  expect(cluster.posts[0].spec.deliver).toMatchObject(expected);
});

const listOf = (...lines: string[]) => ['--repositories', temporaryFile(lines.join('\n'), 'list')];

test('one --branch serves a batch, whose summary delivers nothing', async () => {
  const cluster = await fakeCluster(aProfile());
  await cluster.run(submit(...listOf(URL, `${URL}2`), '--branch=fix', '--summary=Sum up'));
  expect(cluster.posts.map(({ spec }) => spec.deliver?.branch)).toEqual(['fix', 'fix', undefined]);
});

test.each([
  [() => ['--pull-request'], 'need --repository'],
  [() => ['--repository', URL, '--branch', 'a..b'], 'must be the name of a branch'],
  [() => ['--repository', URL, '--forge=GitHub'], '--forge needs --pull-request'],
  [() => [...listOf(URL, 'https://git.example.com/r'), '--pull-request'], 'with --forge'],
  [() => [...listOf(`${URL} one`, `${URL} two`), '--branch=fix'], 'cannot share one --branch'],
])('submit creates nothing that cannot be delivered: %#', async (args, why) => {
  const cluster = await fakeCluster(aProfile());
  expect((await cluster.run(submit(...args()))).result).toContain(why);
  expect(cluster.posts).toEqual([]);
});

test('deliver --wait does not take the earlier success for its own, and ends with the address', async () => {
  const cluster = await fakeCluster(aProfile(), aFix());
  const { result, stderr } = cluster.start(deliver('fix'), { wait: true });
  await until(() => stderr.text.includes('deliver the changes'));
  const { metadata, status } = cluster.api.get('AgentRun', 'fix');
  cluster.api.replaceStatus('AgentRun', {
    metadata,
    status: { ...status, delivery: DELIVERED, message: PULL_REQUEST },
  });
  expect(await result).toBe(0);
  expect(stderr.text).toContain(`fix: Succeeded: ${PULL_REQUEST}`);
});

test("deliver repeats a delivery that failed, and keeps the profile's Secret", async () => {
  const status = { ...failed('DeliveryFailed'), delivery: { ...PENDING, state: 'Failed' } };
  const cluster = await fakeCluster(aProfile({ secretName: 'bot' }), aFix(status));
  expect((await cluster.run(deliver('fix'), { allowCiChanges: true })).result).toBe(0);
  const { metadata, spec } = cluster.api.get('AgentRun', 'fix');
  expect(spec.deliver).toMatchObject({ secretName: 'bot', allowCIChanges: true });
  expect(metadata.annotations).toHaveProperty(['agentrun.dev/retry-requested-at']);
});

test.each([
  [aFix({ workspaceFreedTime: ago('1m') }), 1, 'workspace has been deleted'],
  [aFix(failed('VerifyFailed')), 1, 'It has failed'],
  [aFix({}, { repository: undefined }), 1, 'no repository'],
  [aFix({}, { repository: { url: 'https://git.example.com/r' } }), 1, 'deliver.forge'],
  [aFix({ delivery: DELIVERED }), 0, PULL_REQUEST],
])('deliver leaves a run alone, and says why: %#', async (run, exitCode, why) => {
  const cluster = await fakeCluster(aProfile(), run);
  const { result, stderr } = await cluster.run(deliver('fix'));
  expect([result, stderr, cluster.patches]).toEqual([exitCode, expect.stringContaining(why), []]);
});

test('deliver -l passes over a run that has nothing to deliver', async () => {
  const summary = aRun('summary', {}, {}, { labels: { team: 'web' } });
  const cluster = await fakeCluster(aProfile(), aFix(), summary);
  const { result, stdout } = await cluster.run(deliver(), { selector: 'team=web' });
  expect([result, stdout]).toEqual([0, 'fix is being delivered\n']);
});

test.each([
  [{ ...PENDING, retryTime: ahead('5m') }, 1],
  [{ ...PENDING, state: 'Running' }, 0],
])('retry wakes a delivery only if it is backing off: %j', async (delivery, patches) => {
  const status = { phase: 'Running', reason: 'Delivering', finishTime: undefined, delivery };
  const cluster = await fakeCluster(aFix(status));
  await cluster.run((session, flags) => retryRuns(session, ['fix'], flags));
  expect(cluster.patches).toHaveLength(patches);
});

test('status says why the deliveries of a fleet are held', async () => {
  const delivery = { ...PENDING, state: 'Running', fault: 'SecretMissing' };
  const held = { phase: 'Running', reason: 'Delivering', message: 'No Secret.', delivery };
  const cluster = await fakeCluster(aFix({ ...held, finishTime: undefined }));
  expect((await cluster.run(showFleet)).stdout).toContain('No Secret.');
});

test("status, a batch's table and result -o json have the pull request's address", async () => {
  const outputs = new Map(['answer', 'diff'].map((name) => [name, Buffer.from('x')]));
  const stored = { ...encodeResult({ outputs, omitted: new Map() }), metadata: metadataOf('r') };
  const run = aFix({ delivery: DELIVERED, resultName: 'r' });
  const cluster = await fakeCluster(run, { kind: 'ConfigMap', ...stored });
  const one = await cluster.run((session, flags) => showRun(session, 'fix', flags));
  expect(one.stdout).toMatch(new RegExp(`Pushed +${PULL_REQUEST}\n +The commit c{12} is on fix`));
  const many = await cluster.run(showFleet, { selector: 'team=web' });
  expect(many.stdout).toMatch(new RegExp(`DELIVERY\nfix .* ${PULL_REQUEST}`));
  const json = await cluster.run((session, flags) => printResults(session, ['fix'], flags), {
    output: 'json',
  });
  const { state, branch, commit, pullRequestURL } = DELIVERED;
  expect(JSON.parse(json.stdout).delivery).toEqual({ state, branch, commit, pullRequestURL });
});

test.each([{}, { follow: true }])(
  'logs shows the delivery after its attempt: %j',
  async (flags) => {
    const pod = {
      kind: 'Pod',
      metadata: metadataOf('pushing', {
        creationTimestamp: ago('7m'),
        labels: { 'agentrun.dev/run': 'fix', 'agentrun.dev/delivery': '1' },
        annotations: { 'agentrun.dev/uid': 'uid-fix', 'agentrun.dev/agent-container': 'deliver' },
      }),
      spec: { containers: [{ name: 'deliver' }] },
      status: {
        containerStatuses: [{ name: 'deliver', state: { terminated: { containerID: 'c' } } }],
      },
    };
    const cluster = await fakeWorkspace(aFix({ delivery: DELIVERED }), {}, pod, aRunnerPod(1));
    cluster.logs['pod-1/agent'] = [anEvent('printed', { text: 'Worked.' })];
    cluster.logs['pushing/deliver'] = [anEvent('delivered', { text: 'Pushed.' }, 'Deliver')];
    const { stdout, stderr } = await cluster.run(
      (session, all) => printLogs(session, 'fix', all),
      flags,
    );
    expect(stdout).toBe('  | Worked.\n  | Pushed.\n');
    expect(stderr).toMatch(/Attempt 1, pod pod-1\n--- Delivery, pod pushing/);
  },
);
