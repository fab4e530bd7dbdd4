// With the chart, the address comes from a mounted Secret, and ends in a newline.
import { expect } from 'vitest';
import { aRun, behave, NOTIFIED, scriptedAgent, test } from './harness/index.js';
import { RECEIVER_URL } from './harness/receiver.js';

test('a run and a batch are one message each, and the address is never logged', async ({
  ns,
  controller,
  receiver,
}) => {
  const submit = (name, labels, behaviour, spec = {}) =>
    ns.apply({ ...aRun(name, scriptedAgent(behaviour), spec), metadata: { name, labels } });
  const member = { ...NOTIFIED, 'agentrun.dev/batch': 'nightly' };
  await submit('unheard', {}, behave.succeed());
  await submit('alone', NOTIFIED, behave.succeed());
  await submit('broken', member, behave.fail('Error: <!channel> broke it'));
  await submit('brief', member, behave.succeed(), { ttlSecondsAfterFinished: 0 });

  await ns.untilPhase('unheard', 'Succeeded');
  await receiver.until('`alone`');
  await receiver.until('`nightly`');

  expect(receiver.messages.sort()).toEqual([
    [
      `In the batch \`nightly\` in \`${ns.name}\`, 1 run succeeded and 1 failed. Cost: unknown.`,
      '• `broken` failed: AgentFailed. Cost: unknown.',
      '• `brief` succeeded. Cost: unknown.',
      `Next: \`agentrun status -l agentrun.dev/batch=nightly -n ${ns.name}\``,
    ].join('\n'),
    `The run \`alone\` in \`${ns.name}\` succeeded. Cost: unknown.\nNext: \`agentrun status alone -n ${ns.name}\``,
  ]);
  expect(await ns.find('AgentRun', 'brief')).toBeUndefined();
  const { text } = await controller.metrics();
  expect(text).toMatch(/^agentrun_notifications_total\{receiver="slack",result="Sent"\} [1-9]/m);
  expect(text + (await controller.logs())).not.toContain(RECEIVER_URL.pathname);
});
