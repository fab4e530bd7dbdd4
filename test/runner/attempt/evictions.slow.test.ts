import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { aWorld } from './world.js';

const run = {
  setup: { command: 'echo ran >> ~/setups; echo set > by-setup' },
  verify: { command: 'echo ran >> ~/checks; echo report > by-check' },
};
const ANSWERS = [{ runCommand: 'echo new > new.txt' }, { say: 'Done.' }];
const begins = (name: string) => (event) => event.type === 'runner.step' && event.step === name;

const MOMENTS = [
  ['setup begins', begins('Setup'), ['Setup', 'Agent', 'Verify', 'Changes']],
  ['the agent begins', begins('Agent'), ['Agent', 'Verify', 'Changes']],
  ['the check begins', begins('Verify'), ['Verify', 'Changes']],
  ['the check has passed', ({ type }) => type === 'runner.checked', ['Changes']],
  ['the changes are recorded', begins('Changes'), ['Changes']],
] as const;

for (const how of ['evictAt', 'loseAt']) {
  test.for(MOMENTS)(`${how} when %s repeats no finished step`, async ([, moment, steps]) => {
    const { attempt, provider, read } = await aWorld(run);
    provider.answerWith(...ANSWERS);
    await attempt({ [how]: moment });
    const next = await attempt();

    expect([next.exitCode, next.steps]).toEqual([0, steps]);
    expect(provider.requests).toHaveLength(2);
    expect([read('home/setups'), read('home/checks')]).toEqual(['ran\n', 'ran\n']);
    expect(next.outputs.answer).toBe('Done.');
    expect(next.outputs.diff.match(/(?<=^\+\+\+ b\/).*/gm)).toEqual(['new.txt']);
    expect(next.reading.usage).toEqual({ ...provider.served, costUSD: '0.02' });
  });

  test(`${how} in a tool call loses no token, and marks only the cost as partial`, async () => {
    const { attempt, provider } = await aWorld();
    provider.answerWith({ runCommand: 'echo new > new.txt; sleep 600' }, { say: 'Done.' });
    const seen = new Set();
    const isInTool = ({ type }) => seen.add(type).has('runner.called') && seen.has('runner.usage');
    const first = await attempt({ [how]: isInTool });
    expect(first.reading.usage).toMatchObject(provider.served);
    expect(first.reading.events.lastWord).toBeUndefined();

    const { usage } = (await attempt()).reading;
    expect(usage).toMatchObject({ ...provider.served, partial: true, partialIn: 'Cost' });
  });
}

test("a step's files are on the disk before the record says that it has finished", async () => {
  const { attempt, provider, bin, layout, read } = await aWorld(run);
  const note = `echo $(ls repo) $(grep -o '"setup"\\|"answer"' record/progress.json) >> flushes`;
  writeFileSync(join(bin, 'sync'), `#!/bin/sh\ncd ${layout.root}; ${note}\n`);
  provider.answerWith(...ANSWERS);
  await attempt();
  expect(read('flushes').split('\n')).toEqual(
    expect.arrayContaining(['README by-setup', 'README by-setup new.txt "setup"']),
  );
});
