import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { encodeResult } from '../../src/api/result.js';
import { printResults } from '../../src/cli/result/print-results.js';
import { aStatus } from '../controller/loopback-api.js';
import { aRunnerPod, aRunnerRun, fakeWorkspace, RUNNER } from './fake-workspace.js';
import { ago, failed, metadataOf } from './objects.js';

const result = (session, flags) => printResults(session, ['fix'], flags);
const DIFF = { outputName: 'diff' };
const BASE = 'a'.repeat(40);
const noise = (outputLength: number) => createHash('shake256', { outputLength }).digest();

function withStored(outputs, omitted, files, more = {}) {
  const { metadata, ...contents } = encodeResult({
    outputs: new Map(Object.entries(outputs).map(([key, value]) => [key, Buffer.from(value)])),
    omitted: new Map(Object.entries(omitted)),
  });
  const configMap = { kind: 'ConfigMap', metadata: metadataOf('result', metadata), ...contents };
  return fakeWorkspace(aRunnerRun({ status: { resultName: 'result' }, ...more }), files, configMap);
}

async function fetchDiff(cluster) {
  const { result: exitCode, stdout, stderr } = cluster.start(result, DIFF);
  return { exitCode: await exitCode, bytes: Buffer.concat(stdout.chunks), stderr: stderr.text };
}

test('a diff that the ConfigMap left out comes whole, and the reader is deleted', async () => {
  const diff = noise(1_500_000);
  const cluster = await withStored(
    { answer: 'Done.' },
    { diff: 'TooLarge' },
    { 'outputs/diff': diff },
  );
  const { exitCode, bytes } = await fetchDiff(cluster);
  expect([exitCode, bytes.equals(diff)]).toEqual([0, true]);
  expect(cluster.api.list('Job')).toEqual([]);

  expect((await cluster.run(result)).stdout).toBe('Done.\n');
  expect(cluster.readerJobs()).toHaveLength(1);
});

test('a broken connection is resumed, on a new pod once the first has ended', async () => {
  const diff = noise(500_000);
  const cluster = await fakeWorkspace(aRunnerRun(), { 'outputs/diff': diff });
  const tries = new Map();
  cluster.allowance = (pod) => {
    tries.set(pod, (tries.get(pod) ?? 0) + 1);
    return tries.get(pod) > 2 ? 0 : 100_000;
  };
  const { exitCode, bytes } = await fetchDiff(cluster);
  expect([exitCode, bytes.equals(diff), cluster.readerJobs().length]).toEqual([0, true, 3]);
});

test.each([
  ['never ends', () => 0, 'The connection ended early'],
  [
    'is replaced on its way',
    (cluster) => (cluster.write('outputs/diff', noise(9000).reverse()), Infinity),
    'A file changed',
  ],
])('no byte is printed of a diff that %s', async (_, later, why) => {
  const cluster = await fakeWorkspace(aRunnerRun(), { 'outputs/diff': noise(9000) });
  const first = [5000];
  cluster.allowance = () => first.pop() ?? later(cluster);
  const { exitCode, bytes, stderr } = await fetchDiff(cluster);
  expect([exitCode, bytes.length, stderr]).toEqual([1, 0, expect.stringContaining(why)]);
  expect(cluster.api.list('Job')).toEqual([]);
});

test.each([
  ['a link', (root) => symlinkSync(join(root, 'home/diff'), join(root, 'record/outputs/diff'))],
  ['behind a link', (root) => symlinkSync(join(root, 'home'), join(root, 'record/outputs'))],
  ['a named pipe', (root) => execFileSync('mkfifo', [join(root, 'record/outputs/diff')])],
])('an output that is %s is not read', async (kind, make) => {
  const files = kind === 'behind a link' ? { other: '' } : { 'outputs/other': '' };
  const cluster = await fakeWorkspace(aRunnerRun(), files);
  mkdirSync(join(cluster.root, 'home'));
  writeFileSync(join(cluster.root, 'home/diff'), 'private');
  make(cluster.root);
  expect(await cluster.run(result, DIFF)).toMatchObject({
    result: 1,
    stdout: '',
    stderr: expect.stringContaining('is a link, or is not a plain file'),
  });
});

const forbid = (resource: string) => (url) =>
  url.pathname.includes(resource) &&
  aStatus(403, {
    message: `User "ann" cannot create resource "${resource}" in API group "" in the namespace "team"`,
  });
const backOff = { name: 'read', image: 'x', state: { waiting: { reason: 'ImagePullBackOff' } } };

test.each([
  ['agentrun-operator-workspace-reader', (cluster) => (cluster.refuse = forbid('jobs'))],
  ['It was freed at', (c) => c.put(aRunnerRun({ status: { workspaceFreedTime: ago('1m') } }))],
  ['has been deleted', (c) => c.delete(c.claim.metadata.name, 'PersistentVolumeClaim')],
  [
    'cannot be pulled',
    (c) => (c.readerStatus = { phase: 'Pending', containerStatuses: [backOff] }),
  ],
  ['start. Out of cpu', (c) => (c.readerStatus = { phase: 'Failed', message: 'Out of cpu' })],
])('a workspace that cannot be read is an error that says %j', async (why, spoil) => {
  const cluster = await fakeWorkspace(aRunnerRun(), { 'outputs/diff': 'x' });
  spoil(cluster);
  const printed = await cluster.run(result, DIFF);
  expect(printed).toEqual({ result: 1, stdout: '', stderr: expect.stringContaining(why) });
  expect(cluster.api.list('Job')).toEqual([]);
});

test('a diff that held a secret is not looked for, with or without a ConfigMap', async () => {
  const files = { 'outputs/diff': 'of an earlier attempt' };
  const run = aRunnerRun({ status: failed('SecretInChanges'), last: { cause: 'SecretInChanges' } });
  for (const cluster of [
    await withStored({}, { diff: 'Withheld' }, files),
    await fakeWorkspace(run, files),
  ]) {
    const { result: exitCode, stderr } = await cluster.run(result, DIFF);
    expect([exitCode, cluster.readerJobs()]).toEqual([1, []]);
    expect(stderr).toContain('it holds a value from a Secret. It is stored nowhere');
  }
});

test("a diff that only shows the repository's own secret is read from the workspace", async () => {
  const cluster = await withStored({}, { diff: 'ShowsSecret' }, { 'outputs/diff': 'whole' });
  expect((await fetchDiff(cluster)).bytes.toString()).toBe('whole');
});

test('a workspace that has no diff says where to find the reason', async () => {
  const cluster = await fakeWorkspace(aRunnerRun({ status: failed('Cancelled') }), {});
  expect(await cluster.run(result, DIFF)).toMatchObject({
    result: 1,
    stderr: expect.stringContaining('To see why, run `agentrun logs fix --tail 20`'),
  });
});

test("the runner's outputs do not pass for those of a later template", async () => {
  const run = aRunnerRun({ attempts: 2, last: { runner: undefined } });
  const cluster = await fakeWorkspace(run, { 'outputs/diff': 'x' });
  expect((await cluster.run(result, DIFF)).stderr).toContain('kept no result');
});

test('-o json joins the ConfigMap and the workspace, and names what the diff applies to', async () => {
  // Characters and groups of base64 lie across the chunks.
  const [diff, log] = [`a${'é"\x1b😀\n'.repeat(70_000)}`, noise(300_001)];
  const repository = { url: 'https://example.com/a.git', ref: 'main' };
  const cluster = await withStored(
    { answer: 'Done.', base: BASE },
    { diff: 'TooLarge', 'verify.log': 'TooLarge' },
    { 'outputs/diff': diff, 'outputs/verify.log': log },
    { spec: { repository } },
  );
  const { stdout, stderr } = await cluster.run(result, { output: 'json' });
  const { outputs, binaryOutputs, ...json } = JSON.parse(stdout);
  expect(json).toMatchObject({ repository, baseCommit: BASE });
  expect([json.omitted, stderr]).toEqual([{}, '']);
  expect(outputs.diff === diff && binaryOutputs['verify.log'] === log.toString('base64')).toBe(
    true,
  );
});

test('--output-dir saves every output of a run that has no keepResult', async () => {
  const files = { 'outputs/answer': 'Done.', 'outputs/diff': '', 'outputs/base': BASE };
  const cluster = await fakeWorkspace(aRunnerRun(), files);
  const outputDir = join(cluster.root, 'saved');
  expect(await cluster.run(result, { outputDir })).toMatchObject({ result: 0, stderr: '' });
  expect(readdirSync(join(outputDir, 'fix'))).toEqual(['answer', 'base', 'diff']);
  expect(readFileSync(join(outputDir, 'fix/answer'), 'utf8')).toBe('Done.');
  expect(cluster.readerJobs()).toHaveLength(1);
});

describe("the reader's Job", () => {
  const placed = {
    nodeSelector: { pool: 'agents' },
    tolerations: [{ key: 'agents', operator: 'Exists' }],
    securityContext: { runAsUser: 1234, fsGroup: 99 },
  };
  const spec = { ...placed, nodeName: 'node-7', imagePullSecrets: [{ name: 'theirs' }] };
  async function jobBeside(run, ...objects) {
    const cluster = await fakeWorkspace(run, { 'outputs/diff': '' }, ...objects);
    await cluster.run(result, DIFF);
    return cluster.readerJobs()[0];
  }

  test('belongs to the run, ends by itself, and is hidden from the controller', async () => {
    const job = await jobBeside(aRunnerRun());
    expect(job.metadata.ownerReferences).toMatchObject([{ kind: 'AgentRun', uid: 'uid-fix' }]);
    expect(job.spec).toMatchObject({ ttlSecondsAfterFinished: 0, backoffLimit: 0 });
    const pod = job.spec.template.spec;
    expect(job.spec.activeDeadlineSeconds + pod.terminationGracePeriodSeconds).toBeLessThan(60);
    expect(JSON.stringify(job)).not.toContain('"agentrun.dev/run"');
    expect(pod).toMatchObject({
      automountServiceAccountToken: false,
      securityContext: { runAsUser: 1000, runAsNonRoot: true },
      containers: [{ image: RUNNER.image, volumeMounts: [{ readOnly: true }] }],
    });
  });

  test("is placed as the run's pod is, and on its node only while that is live", async () => {
    const live = await jobBeside(aRunnerRun(), aRunnerPod(1, { spec, running: 'agent' }));
    const imagePullSecrets = [{ name: 'ours' }, { name: 'theirs' }];
    expect(live.spec.template.spec).toMatchObject({ ...spec, imagePullSecrets });
    const ended = await jobBeside(aRunnerRun(), aRunnerPod(1, { spec }));
    expect(ended.spec.template.spec).toMatchObject(placed);
    expect(ended.spec.template.spec.nodeName).toBeUndefined();
  });

  test("is placed by the profile's template when no pod is left", async () => {
    const profile = {
      kind: 'AgentProfile',
      metadata: metadataOf('p'),
      spec: { template: { spec: placed } },
    };
    const job = await jobBeside(aRunnerRun({ last: { profileName: 'p' } }), profile);
    expect(job.spec.template.spec).toMatchObject(placed);
  });
});
