import { existsSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { FAULT_CODES } from '../../../src/api/runner/faults.js';
import { GO_ON, needsInput, TRY_AGAIN } from '../../../src/runner/attempt/messages.js';
import { aWorld, PROMPT } from './world.js';

const WRITE = { runCommand: 'echo new > new.txt' };
const MEND = { runCommand: 'echo mended > mended.txt' };
const DONE = { say: 'Done.' };
const CHECK = 'echo ran > report; test -e mended.txt || { echo "1 test: $((400 + 29))"; exit 3; }';

describe('setup', () => {
  test('runs once, and again for another command or image', async () => {
    const setup = { command: 'echo ran >> ~/setups' };
    const { attempt, provider, read } = await aWorld({ setup });
    provider.answerWith({ refuse: 'overload' });
    await attempt();
    await attempt();
    expect(read('home/setups')).toBe('ran\n');
    await attempt({ image: 'python' });
    await attempt({ image: 'python', setup: { command: `${setup.command}\r\ntrue\r\n` } });
    expect(read('home/setups')).toBe('ran\nran\nran\n');
  });

  test('spends no tokens if any of its lines fails, and its output is not diagnosed', async () => {
    const command = 'echo "API Error: 529 Overloaded"\nfalse\ntrue';
    const { attempt, provider } = await aWorld({ setup: { command } });
    const { exitCode, reading, log } = await attempt();
    expect([exitCode, provider.requests]).toEqual([FAULT_CODES.SetupFailed, []]);
    expect(log).toContain('529 Overloaded');
    expect(reading.diagnosis.family).toBe('None');
  });
});

describe('a check', () => {
  test('that fails goes back to the agent, and what it wrote stays out of the diff', async () => {
    const { attempt, provider, told } = await aWorld({
      setup: { command: 'echo set > by-setup' },
      verify: { command: CHECK },
    });
    provider.answerWith(WRITE, DONE, MEND, { say: 'Mended.' });
    const { exitCode, steps, outputs, ended } = await attempt();
    expect(exitCode).toBe(0);
    expect(steps).toEqual(['Setup', 'Agent', 'Verify', 'Agent', 'Verify', 'Changes']);
    expect(told(2)).toMatch(/exited with code 3.*1 test: 429/s);
    expect(provider.requests[2]).toContain(PROMPT);
    expect(outputs.diff.match(/(?<=^\+\+\+ b\/).*/gm)).toEqual(['mended.txt', 'new.txt']);
    expect([outputs.answer, ended.checks]).toEqual(['Mended.', { failed: 1, passed: true }]);
  });

  test('counts its rounds over attempts and fallbacks, until the run is revived', async () => {
    const { attempt, provider, told } = await aWorld({ verify: { command: CHECK, maxRounds: 2 } });
    provider.answerWith(WRITE, DONE, { refuse: 'quota' });
    expect((await attempt()).ended).toMatchObject({ how: 'Refused', checks: { failed: 1 } });

    provider.answerWith(DONE);
    const { exitCode, outputs, reading } = await attempt({ profileName: 'fallback' });
    expect(told(0)).toMatch(new RegExp(`^${PROMPT}.*half done.*1 test: 429`, 's'));
    expect([exitCode, provider.requests.length]).toEqual([FAULT_CODES.VerifyFailed, 1]);
    expect(outputs['verify.log']).toBe('1 test: 429\n');
    expect(outputs.diff).toContain('+new');
    expect(reading.diagnosis.family).toBe('None');
    expect((await attempt()).steps).toEqual(['Changes']);

    provider.answerWith(MEND, DONE);
    const revived = await attempt({ revival: 'now' });
    expect(revived.steps).toEqual(['Verify', 'Agent', 'Verify', 'Changes']);
    expect(revived.ended).toMatchObject({ how: 'Completed', checks: { failed: 3, passed: true } });
  });

  test('that was edited and fails is not reported as passed', async () => {
    const { attempt, provider } = await aWorld();
    provider.answerWith(DONE);
    await attempt({ verify: { command: 'true' } });
    const { ended } = await attempt({ verify: { command: 'false', maxRounds: 1 } });
    expect(ended).toMatchObject({ how: 'VerifyFailed', checks: { failed: 1, passed: false } });
  });

  test('that outlasts its timeout fails, and leaves no child or daemon', async () => {
    const command = 'setsid sleep 600 & echo $! > ~/pids; sleep 600 & echo $! >> ~/pids; wait';
    const { attempt, provider, read } = await aWorld({
      verify: { command, timeout: '1s', maxRounds: 1 },
    });
    provider.answerWith(DONE);
    const { exitCode, log } = await attempt();
    expect(exitCode).toBe(FAULT_CODES.VerifyFailed);
    expect(log).toContain('did not finish within 1s');
    const pids = read('home/pids').trim().split('\n');
    expect(pids).toHaveLength(2);
    // A process that has ended has no program, even if nobody has collected it yet.
    await expect.poll(() => pids.filter((pid) => existsSync(`/proc/${pid}/exe`))).toEqual([]);
  });

  test('may read its input, print a flood, or be silent past the limits on the agent', async () => {
    const command = 'cat; head -c 30000000 /dev/zero | tr "\\0" x; sleep 1.6; echo; echo the-end';
    const { attempt, provider } = await aWorld({ verify: { command }, stopFinishedAfter: '1s' });
    provider.answerWith(DONE);
    const { exitCode, log, outputs } = await attempt();
    expect(exitCode).toBe(0);
    expect(log.length).toBeLessThan(200_000);
    expect(outputs['verify.log']).toMatch(/x\nthe-end\n$/);
  });
});

describe('an agent is asked once', () => {
  test('about work in a stash, and the run then names that kind of place', async () => {
    const { attempt, provider, told } = await aWorld();
    provider.answerWith({ runCommand: 'echo more >> README; git stash' }, DONE);
    const { exitCode, ended } = await attempt();
    expect([exitCode, ended.work]).toEqual([FAULT_CODES.WorkInStash, 'OnlyInWorkspace']);
    expect(provider.requests).toHaveLength(3);
    expect(told(2)).toContain('stash');

    provider.answerWith({ runCommand: 'git stash pop' }, DONE);
    expect((await attempt({ revival: 'now' })).outputs.diff).toContain('+more');
  });

  test.for([
    [undefined, 'NoFinalMessage'],
    [{ command: 'false' }, 'NoFinalMessage'],
    [{ command: 'true' }, 'Completed'],
  ] as const)(
    'to go on with no final message; with the check %j it is %s',
    async ([verify, how]) => {
      const { attempt, provider, told } = await aWorld({ verify });
      provider.answerWith(WRITE, 'empty');
      const { ended, outputs } = await attempt();
      expect([ended.how, provider.requests.length, told(2)]).toEqual([how, 3, GO_ON]);
      expect(outputs.answer).toBeUndefined();
    },
  );
});

describe('a question', () => {
  test('is the answer, with no check, and a retry goes back to the agent', async () => {
    const { attempt, provider, told } = await aWorld({ verify: { command: 'true' } });
    provider.answerWith({ say: 'NEEDS INPUT: Which test?' });
    const { exitCode, outputs, steps } = await attempt();
    expect(provider.requests[0]).toContain('NEEDS INPUT:');
    expect([exitCode, steps]).toEqual([FAULT_CODES.NeedsInput, ['Agent', 'Changes']]);
    expect(outputs.answer).toContain('Which test?');

    provider.answerWith(DONE);
    expect((await attempt({ revival: 'now' })).exitCode).toBe(0);
    expect(told(0)).toContain(TRY_AGAIN);
  });

  test.for([
    ['**NEEDS INPUT:** Which?', true],
    ['I looked.\r\n\r\n## Needs input\r\nWhich?', true],
    ['needs_input: which?', true],
    ['The form needs input: I added a field.', false],
    ['Needs input validation, which I added.', false],
    ['Done.\n\nNEEDS INPUT: none', false],
    ['It prints:\n```\nNEEDS INPUT: name\n```', false],
  ] as const)('in %j is %s', ([answer, expected]) => {
    expect(needsInput(answer)).toBe(expected);
  });
});

describe('a follow-up', () => {
  const second = { turn: 2, env: { AGENTRUN_PROMPT: 'Also this', AGENTRUN_PROMPT_1: PROMPT } };

  test('keeps the conversation, and gives the diff and the usage of both turns', async () => {
    const { attempt, provider, told } = await aWorld();
    provider.answerWith(WRITE, DONE);
    await attempt();
    provider.answerWith(MEND, { say: 'Also done.' });
    const { outputs, reading } = await attempt(second);
    expect(told(0)).toBe('Also this');
    expect(provider.requests[0]).toContain(WRITE.runCommand);
    expect(outputs.diff).toMatch(/\+mended.*\+new/s);
    expect(outputs.answer).toBe('Also done.');
    expect(reading.usage).toEqual({ ...provider.served, costUSD: '0.04' });
  });

  test("that ends with no answer does not give the earlier turn's as its own", async () => {
    const { attempt, provider } = await aWorld();
    provider.answerWith({ say: 'First answer.' }, { refuse: 'billing' });
    await attempt();
    const { outputs } = await attempt(second);
    expect([outputs.answer, outputs['earlier-answer']]).toEqual([undefined, 'First answer.']);
  });

  test('does not call a turn unfinished that a pod with no runner may have finished', async () => {
    const { attempt, provider, told } = await aWorld();
    provider.answerWith(DONE);
    await attempt(second);
    expect(told(0)).toMatch(new RegExp(`${PROMPT}.*No answer to it was recorded`, 's'));
  });

  test('tells an agent of the turns that its conversation missed, and of no others', async () => {
    const { attempt, provider, told } = await aWorld();
    provider.answerWith({ say: 'First answer.' }, { say: 'Second answer.' }, DONE);
    await attempt();
    await attempt({ ...second, profileName: 'fallback' });
    expect(JSON.parse(provider.requests[1]).messages).toHaveLength(1);
    expect(told(1)).toMatch(new RegExp(`${PROMPT}.*First answer.*Also this$`, 's'));

    const env = { ...second.env, AGENTRUN_PROMPT: 'Third', AGENTRUN_PROMPT_2: 'Also this' };
    await attempt({ turn: 3, env });
    expect(told(2)).toMatch(/Also this.*Second answer.*Third$/s);
    expect(told(2)).not.toContain('First answer');
  });
});
