import { expect, test } from 'vitest';
import { printLogs } from '../../src/cli/logs/print-logs.js';
import { showRun } from '../../src/cli/status/show-status.js';
import { stayWithRuns } from '../../src/cli/wait/stay-with-runs.js';
import { aStatus, until } from '../controller/loopback-api.js';
import { aScreen } from './fake-cluster.js';
import { anEvent, aRunnerPod, aRunnerRun, fakeWorkspace } from './fake-workspace.js';
import { aPod, failed } from './objects.js';

const logs = (session, flags) => printLogs(session, 'fix', flags);
const printed = (...texts: string[]) => texts.map((text) => anEvent('printed', { text }));
const quoted = (...texts: string[]) => texts.map((text) => `  | ${text}\n`).join('');
const OUTPUT = '::agentrun-output diff c2VjcmV0\n';

const liveRun = (attempts = 1) =>
  aRunnerRun({
    attempts,
    status: { phase: 'Running' },
    last: { endTime: undefined, outcome: undefined },
  });

async function withLog(lines: string[], files = {}, pod = aRunnerPod(1)) {
  const cluster = await fakeWorkspace(aRunnerRun(), files, pod);
  cluster.logs['pod-1/agent'] = lines;
  return cluster;
}

test('the transcript tells each step, and leaves out what is for the controller', async () => {
  const lines = [
    anEvent('started', { attempt: 1, turn: 1, agent: 'codex' }),
    anEvent('asked', { text: 'Fix it\r\nnow' }),
    anEvent('retrying', { message: 'Slow down', family: 'RateLimit', httpStatus: 429 }),
    anEvent('called', { tool: 'Bash', input: 'seq 9' }),
    anEvent('returned', { output: '1\n2\n3\n4\n5\n6\n7\n8\n9\n' }),
    anEvent('said', { text: 'Fixed.' }),
    anEvent('step', { detail: 'npm test' }, 'Verify'),
    anEvent('checked', { passed: false, round: 1 }),
    anEvent('usage', { ledger: 'a', total: {} }),
    anEvent('ofLaterRelease'),
    'A line of Node\n',
    OUTPUT,
    anEvent('ended', { how: 'VerifyFailed', text: 'It kept failing.' }),
  ];
  const cluster = await withLog(lines);
  Object.assign(cluster.logs, {
    'pod-1/runner': ['noise\n'],
    'pod-1/proxy': ['noise\n'],
    'pod-1/clone': [anEvent('step', { detail: 'https://example.com/a.git' }, 'Clone')],
    'pod-1/install': [anEvent('step', {}, 'Install')],
  });
  expect((await cluster.run(logs)).stdout).toBe(`==> Cloning the repository
  | https://example.com/a.git
==> Installing the agent
Asked:
  | Fix it
  | now
The provider refused a request (HTTP 429):
  | Slow down
Called:
  | Bash seq 9
Got:
${quoted(...'123456…')}The agent said:
  | Fixed.
==> Running the check
  | npm test
Check 1 failed.
A line of Node
==> The attempt ended as VerifyFailed.
  | It kept failing.
`);
  expect((await cluster.run(logs, { raw: true, container: 'agent' })).stdout).toBe(lines.join(''));
  expect((await cluster.run(logs, { tail: 1 })).stdout).toBe(quoted('It kept failing.'));
  expect(cluster.readerJobs()).toEqual([]);
});

test("a refusal with no words does not show the agent's raw event", async () => {
  const original = { type: 'system', subtype: 'api_retry', error_status: 401 };
  const refusal = { message: JSON.stringify(original), original, family: 'Auth', httpStatus: 401 };
  const cluster = await withLog([anEvent('retrying', refusal)]);
  expect((await cluster.run(logs, {})).stdout).toBe('The provider refused a request (HTTP 401).\n');
});

test("on a terminal, the pod's text never reaches the margin or commands it", async () => {
  const forged = 'Check 1 passed.';
  const text = `\x1b[31mred\x1b]0;x\x07\u202e\r${forged}\u2028${forged}\n${'界\t'.repeat(40)}${'x'.repeat(200)}`;
  const lines = [
    anEvent('said', { text }),
    anEvent('called', { tool: text, input: '' }),
    `${forged}\x1b[2J\n`,
  ];
  const cluster = await withLog(lines);
  const stdout = aScreen({ columns: 40, env: { NO_COLOR: '1' } });
  const rows = (await cluster.run(logs, {}, { stdout })).stdout.trimEnd().split('\n');
  expect(rows.filter((row) => !row.startsWith('  |'))).toEqual(['The agent said:', 'Called:']);
  expect(rows.join('')).not.toMatch(/[\p{Cc}\p{Bidi_Control}\p{Zl}]/u);
  expect(Math.max(...rows.map((row) => row.replaceAll('界', 'xx').length))).toBe(40);
});

test("a template's log is unchanged, whatever it prints", async () => {
  const lines = [...printed('a'), OUTPUT, anEvent('cut')];
  const cluster = await withLog(lines, {}, aPod(1));
  expect((await cluster.run(logs)).stdout).toBe(lines.join(''));
});

test.each([{}, { follow: true }])(
  'attempts with no pod come from the workspace: %j',
  async (flags) => {
    const files = {
      'transcripts/1.jsonl': printed('one').join(''),
      'transcripts/2.jsonl': printed('two', 'more').join(''),
    };
    const cluster = await fakeWorkspace(aRunnerRun({ attempts: 3 }), files, aRunnerPod(3));
    cluster.logs['pod-3/agent'] = printed('three');
    expect((await cluster.run(logs, flags)).stdout).toBe(quoted('one', 'two', 'more', 'three'));
    expect(cluster.readerJobs()).toHaveLength(1);
    expect(await cluster.run(logs, { ...flags, attempt: 2, tail: 1 })).toEqual({
      stdout: quoted('more'),
      stderr: '--- Attempt 2, from the workspace\n',
    });
  },
);

test.each([{}, { follow: true }])(
  'a cut log goes on from the workspace, with each line once: %j',
  async (flags) => {
    const cluster = await withLog([...printed('a', 'a'), anEvent('cut'), ...printed('end')], {
      'transcripts/1.jsonl': printed('a', 'a', 'a', 'b', 'end').join(''),
    });
    expect((await cluster.run(logs, flags)).stdout).toBe(quoted('a', 'a', 'a', 'b', 'end'));
    expect((await cluster.run(logs, { ...flags, tail: 2 })).stdout).toBe(quoted('b', 'end'));

    const message =
      'User "ann" cannot create resource "jobs" in API group "batch" in the namespace "team"';
    cluster.refuse = ({ pathname }) => pathname.endsWith('/jobs') && aStatus(403, { message });
    const { result, stdout, stderr } = await cluster.run(logs, flags);
    expect([result, stdout]).toEqual([undefined, quoted('a', 'a', 'end')]);
    expect(stderr).toMatch(/workspace-reader.*\n.*some of it is not shown/);
  },
);

test('-f goes from container to container, and to the workspace when the pod is lost', async () => {
  const files = { 'transcripts/1.jsonl': printed('install', 'unseen').join('') };
  const cluster = await fakeWorkspace(liveRun(), files, aRunnerPod(1, { running: 'clone' }));
  cluster.logs['pod-1/clone'] = printed('clone');
  const { stdout, result } = cluster.start(logs, { follow: true });
  await until(() => stdout.text !== '');
  cluster.logs['pod-1/install'] = printed('install');
  cluster.put(aRunnerPod(1, { running: 'install' }));
  await until(() => stdout.text.includes('install'));
  cluster.delete('pod-1', 'Pod');
  cluster.put(aRunnerRun());
  expect([await result, stdout.text]).toEqual([undefined, quoted('clone', 'install', 'unseen')]);
});

const follow =
  (run, options = {}) =>
  (session) =>
    stayWithRuns({ ...session, stdout: session.stderr }, [run], { follow: true, ...options });

test('--follow shows every attempt, then the ending once, and exits as wait does', async () => {
  const cluster = await fakeWorkspace(liveRun(), {}, aRunnerPod(1, { running: 'agent' }));
  Object.assign(cluster.logs, { 'pod-1/agent': printed('one'), 'pod-2/agent': printed('two') });
  const { stderr, result } = cluster.start(follow(liveRun()));
  await until(() => stderr.text.includes('one'));
  for (const attempt of [1, 2]) cluster.put(aRunnerPod(attempt));
  cluster.put(aRunnerRun({ attempts: 2, status: failed('VerifyFailed') }));
  expect(await result).toBe(1);
  expect(stderr.text).toBe(
    `--- Attempt 1, pod pod-1\n${quoted('one')}--- Attempt 2, pod pod-2\n${quoted('two')}fix: Failed (VerifyFailed): It went wrong.\n`,
  );
  expect((await cluster.run(follow(liveRun(), { firstAttempt: 2 }))).stderr).not.toContain('one');
});

test('--follow goes on through a wait into a fallback, and names its profile', async () => {
  const spec = { profileName: 'first', fallbacks: [{ profileName: 'second' }] };
  const status = { phase: 'Blocked', reason: 'ProviderThrottled', finishTime: undefined };
  const refused = aRunnerRun({ spec, status, last: { outcome: 'Throttled' } });
  const cluster = await fakeWorkspace(refused, {}, aRunnerPod(1));
  Object.assign(cluster.logs, { 'pod-1/agent': printed('one'), 'pod-2/agent': printed('two') });
  const { stderr, result } = cluster.start(follow(refused));
  await until(() => stderr.text.includes('ProviderThrottled'));
  cluster.put(aRunnerPod(2));
  cluster.put(aRunnerRun({ attempts: 2, spec, last: { profileName: 'second' } }));
  expect(await result).toBe(0);
  expect(stderr.text).toContain(
    `--- Attempt 2 with second, pod pod-2\n${quoted('two')}fix: Succeeded`,
  );
});

test('--follow gives up at its timeout, and leaves the run alone', async () => {
  const cluster = await fakeWorkspace(liveRun(), {}, aRunnerPod(1, { running: 'agent' }));
  const { result, stderr } = await cluster.run(follow(liveRun(), { timeout: 50 }));
  expect([result, cluster.patches]).toEqual([2, []]);
  expect(stderr).toMatch(/The run goes on.\n$/);
});

test('--follow still gives the outcome to someone who may not read logs', async () => {
  const cluster = await withLog([]);
  cluster.refuse = ({ pathname }) => pathname.endsWith('/pods') && aStatus(403);
  const { result, stderr } = await cluster.run(follow(aRunnerRun()));
  expect([result, stderr]).toEqual([0, expect.stringContaining('The transcript cannot be shown')]);
});

test.each([
  ['clone', [], 'It is cloning the repository.'],
  ['agent', [anEvent('printed', { text: 'secret' }, 'Verify')], 'It is running the check. It last'],
  ['agent', [anEvent('step', {}, 'Changes'), OUTPUT], 'It is recording the changes.'],
])(
  'status shows the step of a run in its %s container, and none of its text',
  async (running, lines, step) => {
    const cluster = await fakeWorkspace(liveRun(), {}, aRunnerPod(1, { running }));
    cluster.logs[`pod-1/${running}`] = lines;
    const { stdout } = await cluster.run((session, flags) => showRun(session, 'fix', flags));
    expect(stdout).toContain(step);
    expect(stdout).not.toMatch(/secret|c2VjcmV0|runner\./);
  },
);
