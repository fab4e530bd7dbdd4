// `agentrun explain` as a whole process, with its pipes, terminal and time zone.
import { Readable } from 'node:stream';
import { execa } from 'execa';
import { expect, test } from 'vitest';
import { temporaryFile } from '../controller/loopback-api.js';

const AT = '2026-07-26T18:50:31Z';
const INCIDENT =
  "API Error: Request rejected (429) · BYOS provider capacity for 'anthropic' is temporarily unavailable; capacity may reset at 2026-07-26T21:29:59.782Z; retry in 9571s\nretrying in 90s (1/6)\n";

const agentrun = (args: string[], options = {}, nodeOptions: string[] = []) =>
  execa('node', ['--import', 'tsx', ...nodeOptions, 'src/cli/main.ts', 'explain', ...args], {
    reject: false,
    ...options,
  });

test('prints JSON for a file, and exits 0 whatever the diagnosis', async () => {
  const { stdout, exitCode } = await agentrun([temporaryFile(INCIDENT), '--at', AT, '-o', 'json']);
  expect(exitCode).toBe(0);
  expect(JSON.parse(stdout)).toEqual({
    family: 'Capacity',
    origin: 'Provider',
    httpStatus: 429,
    advertisedResetTime: '2026-07-26T21:29:59.782Z',
    rule: 'capacity-reset',
    looksLikeLimit: false,
    lastWord: null,
    permissionDenials: 0,
    outcome: 'Throttled',
    cause: null,
    action: 'Wait',
    reason: null,
    basis: 'AdvertisedReset',
    retryNotBefore: expect.stringMatching(/^2026-07-26T21:3[0-4]/),
  });
});

test("speaks in the reader's zone, and puts none of the log into a pipe", async () => {
  const input = INCIDENT.replace(/^(?=.)/gm, `${AT} `);
  const { stdout } = await agentrun([], { input, env: { TZ: 'Asia/Tokyo' } });
  expect(stdout).toContain('27 Jul 2026, 06:29:59 GMT+9, 2h39m after the agent ended');
  expect(stdout).not.toContain('BYOS');
});

test('shows the matched line on a terminal', async () => {
  const terminal = ['--import', 'data:text/javascript,process.stdout.isTTY=true'];
  const { stdout } = await agentrun(['--at', AT], { input: INCIDENT }, terminal);
  expect(stdout).toContain('Matched: API Error: Request rejected (429) · BYOS');
});

test('reads a hint', async () => {
  const hint = temporaryFile('{"family":"Quota"}');
  const { stdout } = await agentrun(['--termination-message', hint], { input: INCIDENT });
  expect(stdout).toMatch(/^Family: +Quota/);
});

test('finds the end of a log of many megabytes', async () => {
  const input = Readable.from([...Array(8).fill(Buffer.alloc(2 ** 20, 'x')), `\n${INCIDENT}`]);
  const { stdout } = await agentrun([], { input });
  expect(stdout).toMatch(/^Family: +Capacity/);
});

test('does not load the Kubernetes client', async () => {
  const { stderr } = await agentrun([], { input: '', env: { NODE_DEBUG: 'esm' } });
  expect(stderr.includes('node_modules/commander')).toBe(true);
  expect(stderr.includes('@kubernetes/client-node')).toBe(false);
});

test.for([
  [['missing.log'], 'Cannot read missing.log: no such file or directory.'],
  [['--at', '2026-02-30T00:00:00Z'], '--at must be an instant'],
  [['--exit-code', '1.5'], 'It must be a whole number from 0 to 255.'],
] as const)('refuses %j in a sentence', async ([args, sentence]) => {
  const { stdout, stderr, exitCode } = await agentrun([...args], { input: '' });
  expect({ stdout, exitCode }).toEqual({ stdout: '', exitCode: 1 });
  expect(stderr.split('\n')[0]).toContain(sentence);
});
