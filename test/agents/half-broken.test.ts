// The real Claude Code in pods, with a provider that answers and then says that it is overloaded.
import { expect } from 'vitest';
import { expectSixToFallBack, initTwoProfiles, SIX } from '../e2e/harness/half-broken.js';
import { offlinePod, testWithVolumes, untilEnded, variables } from './harness.js';

const test = testWithVolumes(SIX.length);

const STEP = { runCommand: 'echo edited >> README' };
const SIX_CALLS = { runCommands: SIX.map((name) => `echo ${name}`) };
const OVERLOAD = { refuse: 'overload' } as const;

test.sequential(
  'six runs leave a provider that answers each attempt once',
  async ({ ns, stage }) => {
    const { first, spare } = await initTwoProfiles(stage, { pod: offlinePod() });
    first.answerEachPodWith(SIX_CALLS, OVERLOAD);
    spare.answerWith({ say: 'Done.' });
    await expectSixToFallBack(ns);
    expect(spare.requests).toHaveLength(SIX.length);
  },
);

test.sequential(
  'a refusal after six answers is no false start, and one after two is',
  async ({ ns, stage }) => {
    const pod = offlinePod({ env: variables({ CLAUDE_CODE_MAX_RETRIES: '1' }) });
    const provider = await stage.init('claude-code', { pod });
    provider.answerWith(...Array(6).fill(STEP), OVERLOAD);
    await stage.submit('fix', 'Fix the flaky test');
    const worked = await untilEnded(ns, 'fix', 1);
    expect([worked.outcome, worked.falseStart]).toEqual(['Throttled', undefined]);

    provider.answerWith(SIX_CALLS, SIX_CALLS, OVERLOAD);
    await ns.askRetry('AgentRun', 'fix');
    expect(await untilEnded(ns, 'fix', 2)).toMatchObject({
      outcome: 'Throttled',
      falseStart: true,
    });
  },
);
