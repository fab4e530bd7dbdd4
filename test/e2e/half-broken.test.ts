// Providers that answer and then refuse, and pods that are slow to make their first request.
import { expect } from 'vitest';
import { claude } from '../reconcilers/world/claude.js';
import { expectSixToFallBack, initTwoProfiles, SIX } from './harness/half-broken.js';
import { aGate, aProfile, behave, busyboxAgent } from './harness/index.js';
import { testWithVolumes } from './harness/staged.js';

const test = testWithVolumes(SIX.length);

test('under the runner, six runs leave a provider that answers once and then refuses', async ({
  ns,
  stage,
}) => {
  const { first, spare } = await initTwoProfiles(stage);
  first.answerEachPodWith({ runCommand: 'true' }, { refuse: 'overload' });
  spare.answerWith({ say: 'Done.' });
  await expectSixToFallBack(ns);
  expect(spare.requests).toHaveLength(SIX.length);
});

test('with a template, six runs leave a provider that answers once and then refuses', async ({
  ns,
}) => {
  const prints = (...lines: string[]) => [claude.started, ...lines].map(behave.print).join('\n');
  const scripts = {
    first: `${prints(claude.callsTool, claude.toolResult)}\n${behave.fail(claude.overloaded)}`,
    spare: prints(claude.served, claude.completed),
  };
  for (const [name, script] of Object.entries(scripts)) {
    await ns.apply(aGate(name));
    await ns.apply(aProfile(name, busyboxAgent(script), { gateName: name }));
  }
  await expectSixToFallBack(ns);
});
