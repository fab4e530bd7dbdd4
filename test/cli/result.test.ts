import { dirname } from 'node:path';
import { expect, test } from 'vitest';
import { encodeResult } from '../../src/api/result.js';
import { printResults } from '../../src/cli/result/print-results.js';
import { temporaryFile } from '../controller/loopback-api.js';
import { aScreen, fakeCluster } from './fake-cluster.js';
import { aRun, failed, metadataOf, running, succeeded } from './objects.js';

const result =
  (...names: string[]) =>
  (session, flags) =>
    printResults(session, names, flags);

function withResult(name: string, outputs, { status = succeeded, omitted = {} } = {}) {
  const { metadata, ...contents } = encodeResult({
    outputs: new Map(Object.entries(outputs).map(([key, value]) => [key, Buffer.from(value)])),
    omitted: new Map(Object.entries(omitted)),
  });
  return [
    aRun(name, { ...status, resultName: `${name}-result` }, {}, { labels: { batch: 'b' } }),
    { kind: 'ConfigMap', metadata: metadataOf(`${name}-result`, metadata), ...contents },
  ];
}

const HOSTILE = 'Done.\r\n\tBye\x1b]0;title\x07\x9b';

test('an answer keeps its lines, and cannot command a terminal', async () => {
  const cluster = await fakeCluster(...withResult('fix', { answer: HOSTILE }));
  const shown = { result: 0, stdout: 'Done.\n\tBye\\u001b]0;title\\u0007\\u009b\n', stderr: '' };
  expect(await cluster.run(result('fix'))).toEqual(shown);
  const terminal = { stdout: aScreen({ columns: 80 }) };
  expect(await cluster.run(result('fix'), { outputName: 'answer' }, terminal)).toEqual(shown);
});

test.each([[Buffer.from([0xff, 0, 13, 10, 0x1b])], [Buffer.from(HOSTILE)], [Buffer.alloc(0)]])(
  '--output-name gives a pipe the exact bytes: %#',
  async (diff) => {
    const cluster = await fakeCluster(...withResult('fix', { diff }));
    const { result: exitCode, stdout } = cluster.start(result('fix'), { outputName: 'diff' });
    expect([await exitCode, Buffer.concat(stdout.chunks)]).toEqual([0, diff]);
  },
);

test.each([
  [[aRun('fix', running)], 'has no result until it finishes. To wait for it, run `agentrun wait'],
  [[aRun('fix', { ...running, ...succeeded })], 'sets keepResult: true'],
  [[aRun('fix', failed('Expired'))], 'It is Failed (Expired): It went wrong.'],
  [withResult('fix', {}).slice(0, 1), '"fix-result" was deleted'],
  [
    withResult('fix', { answer: 'x' }),
    'no output "diff". With --output-name you can print: answer',
  ],
  [withResult('fix', {}, { omitted: { diff: 'TooLarge' } }), 'was left out because'],
])('an output that is not there is an error that says why: %#', async (objects, why) => {
  const cluster = await fakeCluster(...objects);
  expect(await cluster.run(result('fix'), { outputName: 'diff' })).toEqual({
    result: 1,
    stdout: '',
    stderr: expect.stringContaining(why),
  });
});

const aBatch = () =>
  fakeCluster(
    ...withResult('a', {}, { status: failed() }),
    ...withResult(
      'b',
      { answer: HOSTILE, blob: [0xff] },
      { omitted: { '\x1b[2J': 'InvalidName' } },
    ),
  );

test('one run with no answer hides no other', async () => {
  const printed = await (await aBatch()).run(result(), { selector: 'batch=b' });
  expect(printed.result).toBe(1);
  expect(printed.stdout).toMatch(
    /^==> a: Failed \(AgentFailed\) <==\n\n==> b: Succeeded <==\nDone/,
  );
  expect(printed.stderr).toMatch(/"a" has no answer.*\n.*"\\u001b\[2J" of "b" was left out/);
});

test('-o json has every output of each run, on one line', async () => {
  const { stdout } = await (await aBatch()).run(result('b'), { output: 'json' });
  expect(stdout.trimEnd()).not.toMatch(/\p{Cc}/u);
  expect(JSON.parse(stdout)).toMatchObject({
    name: 'b',
    outputs: { answer: HOSTILE },
    binaryOutputs: { blob: '/w==' },
  });
});

test.each([
  [{ answer: '' }, {}, "its agent's last message was empty"],
  [{ answer: ' \r\n' }, {}, "its agent's last message was empty"],
  [{ answer: '' }, { outputName: 'answer' }, "its agent's last message was empty"],
  [{ answer: '' }, { output: 'json' }, "its agent's last message was empty"],
  [{}, {}, 'its log shows no final message'],
])('a success with no answer is an error that says why: %j %j', async (outputs, flags, why) => {
  const cluster = await fakeCluster(...withResult('fix', { ...outputs, diff: '' }));
  expect(await cluster.run(result('fix'), flags)).toMatchObject({
    result: 1,
    stderr: expect.stringContaining(`"fix" has no answer, because ${why}`),
  });
  expect((await cluster.run(result('fix'), { outputName: 'diff' })).result).toBe(0);
});

test('-o json asks no answer of a pod that only declares outputs', async () => {
  const cluster = await fakeCluster(...withResult('fix', { report: 'x' }));
  expect(await cluster.run(result('fix'), { output: 'json' })).toMatchObject({
    result: 0,
    stderr: '',
  });
});

test('--output-dir saves the rest of a success with no answer, and says so', async () => {
  const cluster = await fakeCluster(...withResult('fix', { answer: '', diff: 'x' }));
  const outputDir = dirname(temporaryFile(''));
  expect(await cluster.run(result('fix'), { outputDir })).toMatchObject({
    result: 1,
    stdout: expect.stringContaining('fix/diff'),
    stderr: expect.stringContaining('"fix" has no answer, because'),
  });
});
