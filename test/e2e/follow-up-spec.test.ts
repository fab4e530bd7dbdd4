import { expect } from 'vitest';
import { MAX_FOLLOW_UPS, MAX_PROMPT_LENGTH } from '../../src/api/follow-ups.js';
import { behave, busyboxAgent, test } from './harness/index.js';

const aRun = (spec: object) => ({
  apiVersion: 'agentrun.dev/v1alpha1',
  kind: 'AgentRun',
  metadata: { name: 'a' },
  spec: { template: busyboxAgent(behave.succeed()), prompt: 'Fix it', ...spec },
});
const saying = (...prompts: string[]) => ({ followUps: prompts.map((prompt) => ({ prompt })) });
const times = (count: number, prompt: string) => saying(...Array(count).fill(prompt));

test('follow-ups can only be added, and only those that a pod could be given', async ({ ns }) => {
  const edit = (spec: object) => ns.patch('AgentRun', 'a', { spec });
  await ns.create(aRun({ suspend: true, ...saying('one', 'two') }));
  const refusals = [
    [saying('one', 'two', ''), 'a follow-up needs a prompt'],
    [saying('one', 'two', ' \r\n\t'), 'a follow-up needs a prompt'],
    [saying('one', 'two', 'a\0b'), 'NUL character'],
    [saying('one', 'two', 'x'.repeat(MAX_PROMPT_LENGTH + 1)), 'followUps[2].prompt'],
    [saying('one', 'two', ...Array(3).fill('漢'.repeat(MAX_PROMPT_LENGTH))), 'KiB together'],
    [times(MAX_FOLLOW_UPS + 1, 'x'), `at most ${MAX_FOLLOW_UPS} items`],
    [saying('one', 'Two'), 'cannot be edited, moved or removed'],
    [saying('two', 'one'), 'cannot be edited, moved or removed'],
    [saying('zero', 'one', 'two'), 'cannot be edited, moved or removed'],
    [saying('one'), 'cannot be edited, moved or removed'],
    [{ followUps: null }, 'cannot be edited, moved or removed'],
    [{ cancel: true, ...saying('one', 'two', 'three') }, 'Set spec.cancel to false'],
  ];
  for (const [spec, why] of refusals) await expect(edit(spec)).rejects.toThrow(why);

  // The largest list that is allowed must also stay within the cost that a rule may have.
  const long = Array(MAX_FOLLOW_UPS - 2).fill('x'.repeat(14_500));
  await edit(saying('one', 'two', ...long));
  await edit({ prompt: 'Fix it well' });
  await expect(edit(saying('one', 'two', ...long.with(-1, 'y')))).rejects.toThrow('be edited');
});

test("a run's task is fixed once its first turn is over", async ({ ns }) => {
  const edit = (spec: object) => ns.patch('AgentRun', 'a', { spec });
  const expectFixed = async () => {
    for (const spec of [{ prompt: 'Other' }, { prompt: null }, { repository: { url: 'x' } }]) {
      await expect(edit(spec)).rejects.toThrow('agentrun continue');
    }
  };
  await ns.create(aRun({}));
  await ns.untilPhase('a', 'Succeeded');
  await expectFixed();
  await edit({ suspend: true, ...saying('More') });
  await ns.until('AgentRun', 'a', ({ status }) => status.turn === 2);
  await expectFixed();
});

test('a run whose workspace has been freed takes no follow-up', async ({ ns }) => {
  await ns.create(aRun({ cancel: true }));
  const run = await ns.untilPhase('a', 'Failed');
  const status = { workspaceFreedTime: run.status.finishTime };
  await ns.api(
    'PATCH',
    `${ns.path('AgentRun', 'a')}/status`,
    { status },
    'application/merge-patch+json',
  );
  await expect(
    ns.patch('AgentRun', 'a', { spec: { cancel: false, ...saying('More') } }),
  ).rejects.toThrow('workspace has been deleted');
});
