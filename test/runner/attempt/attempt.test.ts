import { readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { FAULT_CODES } from '../../../src/api/runner/faults.js';
import { compileValidRules, diagnose } from '../../../src/diagnosis/index.js';
import { HALF_DONE } from '../../../src/runner/attempt/messages.js';
import { git } from '../git-server.js';
import { aWorld, PROMPT } from './world.js';

const WRITE = { runCommand: 'echo new > new.txt; echo wrote-it' };
const DONE = { say: 'Done.' };
const SECRET = 'a-value-from-a-secret';

describe('an attempt', () => {
  test('goes from a prompt to an answer and a diff, and keeps its transcript', async () => {
    const { attempt, provider, origin, read, told } = await aWorld();
    provider.answerWith(WRITE, DONE);
    const { exitCode, outputs, events, ended, reading } = await attempt({
      env: { AGENTRUN_INSTRUCTIONS: 'Use British spelling.' },
    });

    expect([exitCode, ended.how, ended.work]).toEqual([0, 'Completed', 'Declared']);
    expect(told(0)).toBe(PROMPT);
    expect(provider.requests[0]).toContain('Use British spelling.');
    expect(outputs.answer).toBe('Done.');
    expect(outputs.base).toBe((await git(origin, ['rev-parse', 'HEAD'])).stdout);
    await git(origin, ['apply'], outputs.diff);
    expect(read('record/outputs/diff')).toBe(outputs.diff);
    expect(events).toEqual(
      expect.arrayContaining([
        expect.objectContaining({ type: 'runner.called', input: WRITE.runCommand }),
        expect.objectContaining({ type: 'runner.returned', output: 'wrote-it\n' }),
        expect.objectContaining({ type: 'runner.said', text: 'Done.' }),
      ]),
    );
    expect(read('record/transcripts/1.jsonl').trim().split('\n')).toHaveLength(events.length);
    expect(reading.usage).toEqual({ ...provider.served, costUSD: '0.02' });
    expect(reading).toMatchObject({
      events: { lastWord: 'Completed' },
      runner: { work: 'Declared' },
    });
  });

  test('gives the status and the Retry-After that its agent left out, and resumes', async () => {
    const { attempt, provider, told } = await aWorld();
    provider.answerWith(WRITE, { refuse: 'long-rate-limit' });
    const { exitCode, reading, outputs } = await attempt();
    expect([exitCode, reading.events.lastWord]).toEqual([1, 'Refused']);
    expect(reading.diagnosis).toMatchObject({ family: 'RateLimit', httpStatus: 429 });
    const reset = Date.parse(reading.diagnosis.advertisedResetTime);
    expect(Math.abs(reset - provider.reset.getTime())).toBeLessThan(10_000);
    expect(outputs.diff).toContain('+new');

    provider.answerWith(DONE);
    const next = await attempt();
    expect(told(0)).toBe(`${PROMPT}\n\n${HALF_DONE}`);
    expect(provider.requests[0]).toContain('wrote-it');
    expect(next.reading.usage).toEqual({ ...provider.served, costUSD: '0.02' });
  });

  test("leaves the agent's own words and event open to the controller's rules", async () => {
    const { attempt, provider } = await aWorld();
    provider.answerWith({ refuse: 'billing' });
    const { log, reading } = await attempt();
    const ruleFor = (match: string) => {
      const rules = compileValidRules([{ name: 'mine', family: 'Quota', match }]);
      return diagnose({ log, exitCode: 1, at: Date.now(), rules }).diagnosis.rule;
    };
    expect(reading.diagnosis).toMatchObject({ family: 'Billing', rule: 'no-credit' });
    expect(ruleFor('^API Error: Your credit')).toBe('mine');
    expect(ruleFor('^\\{"type":"result"')).toBe('mine');
    expect(ruleFor('runner\\.ended')).toBe('no-credit');
  });

  test('fails as MaxBudget, which is no refusal, counting what earlier attempts spent', async () => {
    const { attempt, provider } = await aWorld({ budget: { tokens: 4000, spent: 0 } });
    provider.answerWith(WRITE, { refuse: 'overload' });
    await attempt();
    provider.answerWith(WRITE);
    const { exitCode, reading } = await attempt();
    expect(provider.requests).toHaveLength(1);
    expect(exitCode).toBe(FAULT_CODES.MaxBudget);
    expect(reading.diagnosis.family).toBe('None');
  });

  test("keeps a diff that shows the repository's own Secret in the workspace alone", async () => {
    const { attempt, provider, origin, read } = await aWorld({
      env: { AGENTRUN_SECRET_0: SECRET },
    });
    writeFileSync(join(origin, 'README'), `token=${SECRET}\n`);
    await git(origin, ['commit', '-am', 'Add a token']);
    provider.answerWith({ runCommand: 'echo more >> README' }, DONE);
    const { exitCode, outputs } = await attempt();
    expect([exitCode, outputs.diff]).toEqual([0, '!shows-secret']);
    expect(read('record/outputs/diff')).toContain(` token=${SECRET}\n+more`);
  });

  test('masks a Secret wherever it shows, and withholds changes that add it', async () => {
    const env = { TOKEN: SECRET, AGENTRUN_SECRET_0: SECRET };
    const { attempt, provider, layout, read } = await aWorld({ env });
    provider.answerWith({ runCommand: 'echo $TOKEN | tee leak' }, { say: `It is ${SECRET}` });
    const { exitCode, log, outputs, ended } = await attempt({ verify: { command: 'cat leak' } });
    expect([exitCode, ended.work]).toEqual([FAULT_CODES.SecretInChanges, 'OnlyInWorkspace']);
    expect(outputs).toMatchObject({
      answer: 'It is ***',
      diff: '!withheld',
      'verify.log': '***\n',
    });
    expect(log + read('record/transcripts/1.jsonl')).not.toContain(SECRET);
    expect(readdirSync(layout.outputs)).not.toContain('diff');

    provider.answerWith({ runCommand: 'echo safe > leak' }, DONE);
    expect((await attempt({ turn: 2 })).outputs.diff).toContain('+safe');
  });

  test("masks a Secret in an agent's error before that is tidied", async () => {
    const secret = String.raw`with\a-backslash-in-the-middle`;
    const { attempt, bin } = await aWorld({ env: { AGENTRUN_SECRET_0: secret } });
    const error = { ...RESULT, is_error: true, result: `API Error: 529 Overloaded ${secret}` };
    replaceAgent(bin, [INIT], `printf '%s\\n' '${JSON.stringify(error)}'`);
    const { log, ended } = await attempt();
    expect(ended.how).toBe('Refused');
    expect(log).not.toContain('a-backslash');
  });

  test('keeps a diff that is too large for a result in the workspace', async () => {
    const { attempt, provider, read } = await aWorld();
    provider.answerWith({ runCommand: 'seq 200000 > big' }, DONE);
    const { exitCode, outputs, ended } = await attempt();
    expect([exitCode, outputs.diff, ended.work]).toEqual([0, '!too-large', 'Declared']);
    expect(read('record/outputs/diff')).toMatch(/\+200000\n$/);
  });

  test('keeps the diff if the search for stray work fails', async () => {
    const { attempt, provider } = await aWorld();
    const damage = `git switch -qc side; echo lost > lost; git add lost; git commit -qm Lost
      rm -f .git/objects/$(git rev-parse HEAD:lost | sed 's,..,&/,'); git switch -qf -`;
    provider.answerWith({ runCommand: damage }, WRITE, { refuse: 'overload' });
    const { outputs, ended } = await attempt();
    expect(outputs.diff).toContain('+new');
    expect(ended.work).toBe('OnlyInWorkspace');
  });

  test("takes the agent's word for the tokens if it has no proxy", async () => {
    const { attempt, bin } = await aWorld({ agent: { name: 'claude-code' } });
    const usage = { input_tokens: 70, output_tokens: 5 };
    replaceAgent(bin, [INIT, SAID, { ...RESULT, usage, total_cost_usd: 1 }]);
    expect((await attempt()).reading.usage).toEqual({
      inputTokens: 70,
      outputTokens: 5,
      costUSD: '1',
    });
  });

  test('fails if the agent exits 0 and prints no event, even with a check that passes', async () => {
    const { attempt, bin } = await aWorld({ verify: { command: 'true' } });
    replaceAgent(bin, [], 'echo Usage: claude');
    const { exitCode, ended, log } = await attempt();
    expect([exitCode, ended.how]).toEqual([1, 'Error']);
    expect(log).toContain('Usage: claude');
  });
});

const INIT = { type: 'system', subtype: 'init', session_id: 'one' };
const SAID = { type: 'assistant', message: { content: [{ type: 'text', text: 'Done.' }] } };
const RESULT = { type: 'result', subtype: 'success', result: 'Done.' };
const RETRY = { type: 'system', subtype: 'api_retry', error_status: 529, error: 'overloaded' };

function replaceAgent(bin: string, events: object[], then = '') {
  const lines = events.map((event) => `echo '${JSON.stringify(event)}'`);
  rmSync(join(bin, 'claude'));
  writeFileSync(join(bin, 'claude'), ['#!/bin/sh', ...lines, then].join('\n'), { mode: 0o755 });
}

test('tool calls with no request between them are one answer, whatever the agent prints', async () => {
  const { attempt, provider, bin } = await aWorld();
  provider.answerWith(WRITE);
  const call = [
    { type: 'assistant', message: { content: [{ type: 'tool_use' }] } },
    { type: 'user', message: { content: [{ type: 'tool_result' }] } },
  ];
  const ask = `node -e 'fetch(process.env.ANTHROPIC_BASE_URL + "/v1/messages", { method: "POST", body: JSON.stringify({ model: "claude-opus-5-5" }) })'`;
  const prints = [...call, ...call, ...call].map((event) => `echo '${JSON.stringify(event)}'`);
  replaceAgent(bin, [INIT], [ask, ...prints, ask, ...prints, 'exit 1'].join('\n'));
  const { reading, log } = await attempt();
  expect([provider.requests.length, reading.events.answers], log).toEqual([2, 2]);
});

describe('the limits on a live agent', () => {
  // It answers SIGTERM as if it had completed.
  const hang = `trap 'echo $DONE; exit 0' TERM; sleep 600 & wait`;
  const env = { DONE: JSON.stringify(RESULT) };

  test.for([
    ['stopThrottledAfter', [INIT, RETRY], 'Refused', 'wait for its provider for at least 1s'],
    ['stopSilentAfter', [INIT, SAID], 'Silent', 'silent for 1s'],
    ['stopSilentAfter', [INIT, RETRY], 'Refused', 'silent for 1s'],
    ['stopFinishedAfter', [INIT, SAID, RESULT], 'Completed', 'not exited after 1s'],
  ] as const)('%s ends one that prints %j as %s', async ([limit, events, how, why]) => {
    const { attempt, bin } = await aWorld({ env, [limit]: '1s' });
    replaceAgent(bin, [...events], hang);
    const { ended, log } = await attempt();
    expect(ended.how).toBe(how);
    expect(log).toContain(why);
  });

  const PAID = { ...RESULT, total_cost_usd: 0.01 };
  const hasCost = ({ total }) => total?.costUSD !== undefined;

  test('one that had finished and lingered is not asked again after its pod is lost', async () => {
    const { attempt, bin } = await aWorld();
    replaceAgent(bin, [INIT, SAID, PAID], 'sleep 600');
    await attempt({ loseAt: hasCost });
    replaceAgent(bin, [], 'exit 1');
    const { exitCode, steps, outputs } = await attempt();
    expect([exitCode, steps, outputs.answer]).toEqual([0, ['Changes'], 'Done.']);
  });

  test('one that had finished and then went on is asked again', async () => {
    const { attempt, bin } = await aWorld();
    const call = { type: 'tool_use', id: 'one', name: 'Bash', input: {} };
    const goesOn = [INIT, { type: 'assistant', message: { content: [call] } }];
    const later = goesOn.map((event) => `echo '${JSON.stringify(event)}'`).join('; ');
    replaceAgent(
      bin,
      [INIT, SAID, PAID],
      `until test -e ~/go; do sleep 0.05; done; ${later}; sleep 600`,
    );
    const isInTool = (event) => {
      if (hasCost(event)) writeFileSync(join(bin, '../workspace/home/go'), '');
      return event.type === 'runner.called';
    };
    expect((await attempt({ evictAt: isInTool })).outputs.answer).toBeUndefined();
    replaceAgent(bin, [INIT, SAID, RESULT]);
    expect((await attempt()).steps).toEqual(['Agent', 'Changes']);
  });

  test('one that sleeps in silence through a long Retry-After is stopped at once', async () => {
    const { attempt, bin, provider } = await aWorld();
    provider.answerWith({ refuse: 'long-rate-limit' });
    const ask = `fetch(process.env.ANTHROPIC_BASE_URL + "/v1/messages", {method: "POST", body: JSON.stringify({model: "claude-opus-5-5"})})`;
    replaceAgent(bin, [], `node -e '${ask}'; sleep 600`);
    const { reading, events } = await attempt();
    expect(events.map(({ type }) => type)).toContain('runner.retrying');
    expect(reading.diagnosis).toMatchObject({ family: 'RateLimit', httpStatus: 429 });
  });
});
