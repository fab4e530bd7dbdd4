import { expect, test } from 'vitest';
import { waitForRuns } from '../../src/cli/wait/wait-for-runs.js';
import { aStatus, until } from '../controller/loopback-api.js';
import { aScreen, fakeCluster } from './fake-cluster.js';
import { aRun, failed, running, succeeded, throttled } from './objects.js';

const wait = (session, flags) => waitForRuns(session, ['fix'], flags);

async function waiting(run = aRun('fix', running), screens = {}) {
  const cluster = await fakeCluster(run);
  const command = cluster.start(wait, {}, screens);
  await until(() => cluster.watches.size > 0);
  return { cluster, ...command };
}

test.each([
  [succeeded, { result: 0, stdout: 'fix: Succeeded: Attempt 1 succeeded.\n', stderr: '' }],
  [failed(), { result: 1, stdout: '', stderr: 'fix: Failed (AgentFailed): It went wrong.\n' }],
])('a finished run gives its result, even with no time to wait', async (status, expected) => {
  const cluster = await fakeCluster(aRun('fix', status));
  expect(await cluster.run(wait, { timeout: 0, cancelOnTimeout: true })).toEqual(expected);
  expect(cluster.patches).toEqual([]);
});

test.each([
  ['asked to retry', failed(), { annotations: { 'agentrun.dev/retry-requested-at': 'now' } }],
  ['mended', failed('InvalidSpec'), { generation: 2 }],
])('the old failure of a run that was just %s is not its result', async (_, status, metadata) => {
  const { cluster, result, stderr } = await waiting(aRun('fix', status, {}, metadata));
  cluster.put(aRun('fix', succeeded));
  expect(await result).toBe(0);
  expect(stderr.text).not.toContain('Failed');
});

test('a pipe gets one line for each change', async () => {
  const { cluster, result, stderr } = await waiting();
  cluster.put(aRun('fix', running));
  cluster.put(aRun('fix', throttled()));
  await until(() => stderr.text.includes('Blocked'));
  cluster.put(aRun('fix', succeeded));
  await result;
  expect(stderr.text.split('\n')).toEqual([
    'fix: Running: Attempt 1 is running.',
    expect.stringMatching(/^fix: Blocked .* Attempt 2 is due at 21:00:00Z \(in 2h\)\.$/),
    '',
  ]);
});

test('behind a gate, the line says that the run may start before its wait is over', async () => {
  const status = throttled();
  status.recentAttempts[0].gateName = 'default';
  const { cluster, result, stderr } = await waiting(aRun('fix', status));
  cluster.put(aRun('fix', succeeded));
  await result;
  expect(stderr.text).toContain('(in 2h), or sooner if the gate finds the provider back.');
});

test('a terminal gets one live line, which fits and is erased', async () => {
  const screens = { stderr: aScreen({ columns: 60 }) };
  const { cluster, result, stderr } = await waiting(aRun('fix', throttled()), screens);
  cluster.put(aRun('fix', succeeded));
  await result;
  const shown = stderr.text.split('\r\x1b[K');
  expect(shown[1]).toMatch(/^\[\d+s] Blocked \(ProviderThrottled\), attempt 2 in 2h: .*…$/);
  expect(shown[1]).toHaveLength(59);
  expect(shown.at(-1)).toBe('');
});

test('it sits out an API server that fails, and then refuses as it starts', async () => {
  const { cluster, result } = await waiting();
  const answers = [503, 403, 404, 429, 410];
  cluster.intercept = () => answers.length > 0 && aStatus(answers.shift());
  cluster.dropWatches();
  cluster.put(aRun('fix', succeeded));
  expect(await result).toBe(0);
  expect(answers).toEqual([]);
});

test('a run that ends and is removed between the list and the watch gives its result', async () => {
  const cluster = await fakeCluster(aRun('fix', running));
  cluster.intercept = ({ searchParams }) => {
    if (!searchParams.has('watch')) return;
    cluster.put(aRun('fix', succeeded));
    cluster.delete('fix');
  };
  expect((await cluster.run(wait)).result).toBe(0);
});

test('another run under the same name is not the one waited for', async () => {
  const { cluster, result, stderr } = await waiting();
  cluster.delete('fix');
  cluster.put(aRun('fix', succeeded, {}, { uid: 'another' }));
  expect(await result).toBe(1);
  expect(stderr.text).toContain('deleted before it was seen to finish. It was last Running.');
});

test('it does not hang for want of the right to watch', async () => {
  const cluster = await fakeCluster(aRun('fix', running));
  cluster.intercept = ({ searchParams }) =>
    searchParams.has('watch') && aStatus(403, { message: 'No.' });
  expect((await cluster.run(wait)).result).toBe('The cluster refused: No.');
});

test('a timeout gives 2, and cancels only when asked to', async () => {
  const cluster = await fakeCluster(aRun('fix', running));
  expect((await cluster.run(wait, { timeout: 20 })).result).toBe(2);
  expect(cluster.patches).toEqual([]);

  expect((await cluster.run(wait, { timeout: 20, cancelOnTimeout: true })).result).toBe(2);
  expect(cluster.patches).toEqual([
    { name: 'fix', patch: { metadata: { uid: 'uid-fix' }, spec: { cancel: true } } },
  ]);
});

test('a cancellation that fails is owned up to', async () => {
  const cluster = await fakeCluster(aRun('fix', running));
  cluster.intercept = ({ pathname }) => pathname.endsWith('/fix') && aStatus(503);
  expect(await cluster.run(wait, { timeout: 0, cancelOnTimeout: true })).toMatchObject({
    result: 2,
    stderr: expect.stringContaining('could not be cancelled, and goes on'),
  });
});

const waitFor =
  (...names: string[]) =>
  (session, flags) =>
    waitForRuns(session, names, flags);
const inBatch = (name: string, status, spec = {}) =>
  aRun(name, status, spec, { labels: { batch: 'b' } });

test('one failure among several runs gives 1, but only once all have finished', async () => {
  const cluster = await fakeCluster(aRun('a', failed()), aRun('b', running), aRun('c', running));
  const { result, stdout, stderr } = cluster.start(waitFor('a', 'b'));
  await until(() => stderr.text.includes('b: Running'));
  cluster.put(aRun('b', succeeded));
  expect(await result).toBe(1);
  expect(stdout.text).toBe('b: Succeeded: Attempt 1 succeeded.\n');
  expect(stderr.text).toMatch(/^a: Failed.*\nb: Running.*\n2 runs: 1 Failed, 1 Succeeded\n$/);
});

test('-l also waits for a run that is created meanwhile', async () => {
  const cluster = await fakeCluster(inBatch('a', running), aRun('unlabelled', running));
  const { result, stdout } = cluster.start(waitFor(), { selector: 'batch=b' });
  await until(() => cluster.watches.size > 0);
  cluster.put(inBatch('late', running));
  cluster.put(inBatch('a', succeeded));
  await until(() => stdout.text.includes('a: Succeeded'));
  cluster.put(inBatch('late', failed()));
  expect(await result).toBe(1);
});

test('a timeout cancels a summary before the runs that it waits for', async () => {
  const summary = inBatch('summary', running, { dependsOn: ['a', 'done'] });
  const cluster = await fakeCluster(inBatch('a', running), inBatch('done', succeeded), summary);
  const flags = { selector: 'batch=b', timeout: 0, cancelOnTimeout: true };
  expect((await cluster.run(waitFor(), flags)).result).toBe(2);
  expect(cluster.patches.map(({ name }) => name)).toEqual(['summary', 'a']);
});

test.each([
  [['fix', 'typo'], {}, 'There is no run "typo" in the namespace "team".'],
  [[], { selector: 'batch=typo' }, 'No runs match in the namespace "team".'],
  [[], {}, 'Say which runs you mean, by name or with -l.'],
])('having nothing to wait for is no success: %j %j', async (names, flags, message) => {
  const cluster = await fakeCluster(aRun('fix', succeeded));
  expect((await cluster.run(waitFor(...names), flags)).result).toBe(message);
});
