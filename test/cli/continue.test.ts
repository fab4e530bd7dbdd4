import { expect, test } from 'vitest';
import { MAX_FOLLOW_UPS } from '../../src/api/follow-ups.js';
import { encodeResult } from '../../src/api/result.js';
import { continueRuns } from '../../src/cli/continue/continue-runs.js';
import { readRequest } from '../../src/cli/continue/request.js';
import { printResults } from '../../src/cli/result/print-results.js';
import { showRun } from '../../src/cli/status/show-status.js';
import { waitForRuns } from '../../src/cli/wait/wait-for-runs.js';
import { aStatus, temporaryFile, until } from '../controller/loopback-api.js';
import { fakeCluster } from './fake-cluster.js';
import { ago, anAttempt, aRun, failed, metadataOf, running, succeeded } from './objects.js';

const go =
  (...args: string[]) =>
  async (session, flags) =>
    continueRuns(session, await readRequest(args, flags), flags);
const promptsOf = (cluster, name = 'fix') =>
  cluster.api.get('AgentRun', name).spec.followUps?.map(({ prompt }) => prompt);
const withFollowUps = (run, ...prompts: string[]) => ({
  ...run,
  spec: { ...run.spec, followUps: prompts.map((prompt) => ({ prompt })) },
});
const setStatus = (cluster, status: object) =>
  cluster.api.replaceStatus('AgentRun', { metadata: { name: 'fix', namespace: 'team' }, status });

test('a prompt from a file is added unchanged, behind the turn that is under way', async () => {
  const cluster = await fakeCluster(aRun('fix', running));
  const text = '- $HOME\r\n\x1b[1m é\n';
  const { result, stdout } = await cluster.run(go('arun/fix'), { promptFile: temporaryFile(text) });
  expect([result, stdout]).toEqual([0, 'fix continued with turn 2, which follows turn 1\n']);
  await cluster.run(go('fix', 'More'));
  expect(promptsOf(cluster)).toEqual([text, 'More']);
});

test.each([
  [['fix'], {}, "Give either a run's name or -l"],
  [['fix', 'More'], { selector: 'a=b' }, "Give either a run's name or -l"],
  [['fix', 'More'], { promptFile: 'x' }, "Give either a run's name or -l"],
  [['Do more', 'fix'], {}, "first argument must be a run's name"],
  [['fix', ' \n'], {}, 'The prompt is empty.'],
  [['fix', 'x'.repeat(32_001)], {}, 'at most 32000'],
  [['fix', 'More'], { timeout: 1 }, '--timeout needs'],
  [['More'], { selector: 'a=b', follow: true }, '--follow shows one run'],
  [['More'], { selector: 'a=b' }, 'No runs match'],
])('bad input changes nothing: %#', async (args, flags, why) => {
  const cluster = await fakeCluster(aRun('fix', succeeded));
  expect((await cluster.run(go(...args), flags)).result).toContain(why);
  expect(cluster.patches).toEqual([]);
});

test.each([
  [aRun('fix', { ...succeeded, workspaceFreedTime: ago('1m') }), 'workspace has been deleted'],
  [aRun('fix', running, { cancel: true }), 'being cancelled'],
  [withFollowUps(aRun('fix', running), ...Array(MAX_FOLLOW_UPS).fill('x')), 'the most that'],
  [withFollowUps(aRun('fix', running), ...Array(8).fill('x'.repeat(32_000))), 'KiB together'],
])('a run that cannot take it says why: %#', async (run, why) => {
  const cluster = await fakeCluster(run);
  const { result, stderr } = await cluster.run(go('fix', 'x'.repeat(10_000)));
  expect([result, stderr, cluster.patches]).toEqual([1, expect.stringContaining(why), []]);
});

test('a cancelled run is continued by its name, and never by a label', async () => {
  const labels = { labels: { team: 'web' } };
  const cluster = await fakeCluster(
    aRun('fix', failed('Cancelled'), { cancel: true }, labels),
    aRun('lint', succeeded, {}, labels),
  );
  const { result, stdout, stderr } = await cluster.run(go('More'), { selector: 'team=web' });
  expect([result, stdout, promptsOf(cluster)]).toEqual([
    1,
    'lint continued with turn 2\n',
    undefined,
  ]);
  expect(stderr).toContain('It was cancelled');
  await cluster.run(go('fix', 'More'));
  expect(cluster.api.get('AgentRun', 'fix').spec).toMatchObject({
    cancel: false,
    followUps: [{ prompt: 'More' }],
  });
});

test('people who continue a run at once each get the turn that they were told, even for the same words', async () => {
  const cluster = await fakeCluster(aRun('fix', succeeded));
  const prompts = ['a', 'b', 'same', 'same', 'c'];
  const answers = await Promise.all(prompts.map((prompt) => cluster.run(go('fix', prompt))));
  const turns = answers.map(({ stdout }) => Number(/turn (\d+)/.exec(stdout)[1]));
  expect(turns.toSorted()).toEqual([2, 3, 4, 5, 6]);
  expect(turns.map((turn) => promptsOf(cluster)[turn - 2])).toEqual(prompts);
});

test('a lost answer does not add the prompt twice', async () => {
  const cluster = await fakeCluster(aRun('fix', succeeded));
  let lost = 0;
  cluster.intercept = (_url, response) => {
    if (response.req.method !== 'PATCH' || lost++ > 0) return;
    response.end = () => response.destroy();
  };
  const { result, stdout } = await cluster.run(go('fix', 'More'));
  expect([result, stdout, promptsOf(cluster)]).toEqual([
    0,
    'fix continued with turn 2\n',
    ['More'],
  ]);
  expect(cluster.patches).toHaveLength(2);
});

test('if no answer ever comes, it says how to find out whether the prompt arrived', async () => {
  const cluster = await fakeCluster(aRun('fix', succeeded));
  cluster.intercept = (_url, { req }) => req.method === 'PATCH' && aStatus(504, 'Timeout');
  expect((await cluster.run(go('fix', 'More'))).result).toContain('may have reached "fix"');
});

test.each([
  ['succeeded', succeeded],
  ['failed', failed()],
])(
  'a run that had %s is not finished once it has a follow-up, even before the controller knows',
  async (_, status) => {
    const cluster = await fakeCluster(aRun('fix', status));
    const waiting = cluster.start(go('fix', 'More'), { wait: true });
    await until(() => waiting.stderr.text.includes('Waiting for the controller'));
    const wait = (session) => waitForRuns(session, ['fix'], { timeout: 0 });
    expect((await cluster.run(wait)).result).toBe(2);
    const asked = await cluster.run((session) => printResults(session, ['fix'], {}));
    expect(asked).toMatchObject({
      result: 1,
      stdout: '',
      stderr: expect.stringContaining('follow-up'),
    });

    setStatus(cluster, { ...failed('VerifyFailed'), turn: 2, observedFollowUps: 1 });
    expect(await waiting.result).toBe(1);
    expect(waiting.stderr.text).toContain('VerifyFailed');
  },
);

test("an earlier turn's result is given, but never passes for this turn's", async () => {
  const earlierResult = { name: 'result', turn: 1 };
  const status = {
    ...failed('Expired'),
    turn: 2,
    observedFollowUps: 1,
    resultName: 'result',
    earlierResult,
  };
  const { data } = encodeResult({
    outputs: new Map([['answer', Buffer.from('One')]]),
    omitted: new Map(),
  });
  const cluster = await fakeCluster(withFollowUps(aRun('fix', status), 'More'), {
    kind: 'ConfigMap',
    metadata: metadataOf('result'),
    data,
  });
  const print = (session, flags) => printResults(session, ['fix'], flags);
  const { result, stdout, stderr } = await cluster.run(print);
  expect([result, stdout]).toEqual([1, 'One\n']);
  expect(stderr).toContain('This is the result of turn 1.');
  expect(JSON.parse((await cluster.run(print, { output: 'json' })).stdout).turn).toBe(1);
});

test('status gives each turn with its checks and its cost', async () => {
  const turns = [
    {
      attempts: 12,
      checks: { failed: 2, passed: true },
      usage: { costUSD: '1.5', inputTokens: 9000 },
    },
    { attempts: 1, checks: { failed: 3, passed: false }, failure: 'VerifyFailed' },
    { attempts: 0 },
  ];
  const recentAttempts = [anAttempt(14, { turn: 3 })];
  const status = { ...running, turn: 3, observedFollowUps: 3, turns, recentAttempts };
  const cluster = await fakeCluster(withFollowUps(aRun('fix', status), 'a', 'b', 'c'));
  const { stdout } = await cluster.run((session, flags) => showRun(session, 'fix', flags));
  expect(stdout.match(/Turn \d.*/g)).toEqual([
    'Turn 1 succeeded: 12 attempts, the check passed after 2 failures, $1.50 and 9K tokens.',
    'Turn 2 failed (VerifyFailed): the check failed 3 times.',
    'Turn 3 is under way.',
    'Turn 4 is waiting.',
  ]);
});
