import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { explain } from '../../src/cli/explain/explanation.js';
import { toJson, toText } from '../../src/cli/explain/output.js';
import { DEFAULT_SETTINGS, readSettings } from '../../src/cli/explain/settings.js';

const AT = '2026-07-26T18:50:31Z';

const directory = await mkdtemp(join(tmpdir(), 'explain-'));
afterAll(() => rm(directory, { recursive: true }));

let files = 0;
async function fileOf(content: string) {
  const file = join(directory, String(files++));
  await writeFile(file, content);
  return file;
}

const runOf = (spec: object) => `kind: AgentRun\nspec: ${JSON.stringify(spec)}\n`;

async function answer(log: string, exitCode = 1, manifest?: string) {
  const settings = manifest ? await readSettings(await fileOf(manifest)) : DEFAULT_SETTINGS;
  return JSON.parse(toJson(await explain({ log: [log], exitCode, at: Date.parse(AT) }, settings)));
}

const textOf = async (log: string, exitCode = 1) =>
  toText(await explain({ log: [log], exitCode, at: 0 }, DEFAULT_SETTINGS), DEFAULT_SETTINGS);

const INIT = '{"type":"system","subtype":"init","session_id":"s"}\n';
const resultOf = (fields: object) =>
  `${INIT}${JSON.stringify({ type: 'result', subtype: 'success', is_error: false, ...fields })}\n`;

const minutesToRetry = ({ retryNotBefore }) =>
  (Date.parse(retryNotBefore) - Date.parse(AT)) / 60_000;

describe('what the operator would do', () => {
  test.for([
    ['All done.', 0, 'None', 'Succeed', null],
    ['KeyError: 1', 1, 'None', 'Fail', null],
    ['API Error: 402 Insufficient Balance', 1, 'Billing', 'Fail', null],
    ['API Error: 529 Overloaded', 0, 'Capacity', 'Wait', 'Backoff'],
    ["You've hit your limit · resets Jul 30, 9am", 1, 'Quota', 'Wait', 'AdvertisedReset'],
    ["You've hit your limit · resets Aug 30, 9am", 1, 'Quota', 'Fail', null],
  ] as const)('%s, exit %i', async ([log, exitCode, family, action, basis]) => {
    expect(await answer(log, exitCode)).toMatchObject({ family, action, basis });
  });

  test('the stale reset is clamped, and the claim is still shown', async () => {
    const result = await answer('HTTP 429 {"retry_after_seconds": 449933}');
    expect(result).toMatchObject({
      basis: 'Clamped',
      advertisedResetTime: '2026-07-31T23:49:24.000Z',
    });
    expect(minutesToRetry(result)).toBeGreaterThanOrEqual(15);
    expect(minutesToRetry(result)).toBeLessThanOrEqual(18);
  });
});

describe("the agent's last word", () => {
  test.for([
    [resultOf({ subtype: 'error_max_turns' }), 1, 'MaxTurns', 'AgentFailed', '--max-turns'],
    [resultOf({ subtype: 'error_max_budget_usd' }), 0, 'MaxBudget', 'AgentIncomplete', 'cost'],
    [resultOf({ subtype: 'error_during_execution' }), 0, 'Error', 'AgentIncomplete', 'last event'],
    [INIT, 0, 'Incomplete', 'AgentIncomplete', 'before it had finished'],
    [resultOf({}), 2, null, 'AgentFailed', 'something after it failed with code 2'],
  ] as const)('%s with exit %i has the cause %s', async ([log, exitCode, cause, reason, said]) => {
    expect(await answer(log, exitCode)).toMatchObject({ action: 'Fail', cause, reason });
    expect(await textOf(log, exitCode)).toContain(said);
  });

  test('denied permissions are counted, and not shown', async () => {
    const log = resultOf({ permission_denials: [{ tool_name: 'Bash' }, { tool_name: 'Edit' }] });
    expect(await answer(log, 0)).toMatchObject({ action: 'Succeed', permissionDenials: 2 });
    expect(await textOf(log, 0)).toContain('denied permission for 2 tool calls');
    expect(await textOf(log, 0)).not.toContain('Bash');
  });
});

test('a rule is suggested only for what looks like a limit', async () => {
  expect(await textOf('Error: monthly request limit exceeded')).toContain('add a rule');
  expect(await textOf('KeyError: 1')).not.toContain('add a rule');
});

describe('--run', () => {
  test("a profile in the file gives its rules, and the run's empty gate name wins", async () => {
    const rules = [{ name: 'broke', family: 'Billing', match: 'wallet empty' }];
    const spec = { rules, gateName: 'shared' };
    const profile = JSON.stringify({ kind: 'AgentProfile', metadata: { name: 'p' }, spec });
    const withRun = (run: object) => answer('wallet empty', 1, `${profile}\n---\n${runOf(run)}`);
    expect(await withRun({ profileName: 'p' })).toMatchObject({ rule: 'broke', action: 'Wait' });
    expect(await withRun({ profileName: 'p', gateName: '' })).toMatchObject({ action: 'Fail' });
  });

  test('applies the rules and the retry policy', async () => {
    const manifest = runOf({
      rules: [{ name: 'pool', family: 'Capacity', match: 'drained' }],
      retry: { initialBackoff: '5m', jitterPercent: 0, maxFailures: 1 },
    });
    const result = await answer('pool drained', 1, manifest);
    expect(result).toMatchObject({ rule: 'pool', action: 'Wait' });
    expect(minutesToRetry(result)).toBe(5);
    expect(await answer('KeyError: 1', 1, manifest)).toMatchObject({ action: 'Wait' });
  });

  test("reads clock times in the agent container's TZ", async () => {
    const containers = [
      { name: 'proxy' },
      { name: 'main', env: [{ name: 'TZ', value: 'Asia/Tokyo' }] },
    ];
    const manifest = runOf({ agentContainerName: 'main', template: { spec: { containers } } });
    const result = await answer("You've hit your usage limit · resets 9am", 1, manifest);
    expect(result.advertisedResetTime).toBe('2026-07-27T00:00:00.000Z');
  });

  test('a gate in the file adds its rules, and holds a run that has no credit', async () => {
    const rules = [{ name: 'broke', family: 'Billing', match: 'wallet empty' }];
    const gate = JSON.stringify({
      kind: 'ProviderGate',
      metadata: { name: 'default' },
      spec: { rules },
    });
    const result = await answer('wallet empty', 1, `${gate}\n---\n${runOf({})}`);
    expect(result).toMatchObject({ family: 'Billing', rule: 'broke', action: 'Wait' });
  });

  test.for([
    ['kind: Job', 'must hold one AgentRun, and has 0'],
    [`${runOf({})}---\n${runOf({})}`, 'must hold one AgentRun, and has 2'],
    ['kind: [', 'is not YAML'],
    [runOf({ retry: { maxBackoff: 'soon' } }), 'spec.retry.maxBackoff: must be a duration'],
    [runOf({ retry: { maxBakoff: '1m' } }), 'maxBakoff'],
    [runOf({ rules: [{ name: 'a', family: 'Quota', match: '(' }] }), 'spec.rules[0].match'],
  ])('refuses %j', async ([manifest, cause]) => {
    await expect(answer('', 1, manifest)).rejects.toThrow(cause);
  });
});

test('the matched line cannot act on a terminal', async () => {
  const log = 'API Error: 429 \x1b]0;title\x07\x9b2J\u202eslow\bdown';
  const text = await textOf(log);
  expect(text).toMatch(/^Matched: API Error: 429 .*slowdown$/m);
  expect(text.replaceAll('\n', '')).not.toMatch(/\p{C}/u);
});
