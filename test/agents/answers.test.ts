// How many answers the controller finds in each real agent's log, which decides what is a false start.
import { describe, expect, test } from 'vitest';
import { AGENT_NAMES } from '../../src/api/agent.js';
import { aWorld } from '../runner/attempt/world.js';
import { AS_A_PROCESS, PAIRS } from './agents.js';

const STEP = { runCommand: 'echo edited >> README' };
const SIX_CALLS = { runCommands: [1, 2, 3, 4, 5, 6].map((number) => `echo result-${number}`) };
const OVERLOAD = { refuse: 'overload' } as const;

async function worldOf(name: (typeof AGENT_NAMES)[number], more = {}) {
  const world = await aWorld({ env: AS_A_PROCESS, stopThrottledAfter: '1s' });
  Object.assign(world.agent, { name, provider: PAIRS[name][1] }, more);
  return world;
}

describe('under the runner', { concurrent: false }, () => {
  test.for(AGENT_NAMES)(
    'an answer to %s counts once, whether it has one tool call or words and six',
    async (name) => {
      const { attempt, provider } = await worldOf(name);
      for (const answers of [[SIX_CALLS], [STEP, STEP, SIX_CALLS, STEP, STEP, STEP]]) {
        provider.answerWith(...answers, OVERLOAD);
        const { log, reading, events } = await attempt();

        const results = events.filter(({ output }) => /result-\d/.test(output));
        expect([results.length, reading.diagnosis.family], log).toEqual([6, 'Capacity']);
        expect(reading.events.answers, log).toBe(answers.length);
      }
    },
  );

  test("Claude Code's requests to its small model are no answers", async () => {
    const hooks = {
      PreToolUse: [
        { hooks: [{ type: 'prompt', prompt: 'Is this safe?', model: 'claude-haiku-4-5' }] },
      ],
    };
    const args = [`--settings=${JSON.stringify({ hooks })}`];
    const { attempt, provider } = await worldOf('claude-code', { args });
    const sideRequests = provider.answerOnTheSide(/haiku/, { say: '{"ok": true}' });
    provider.answerWith(SIX_CALLS, STEP, OVERLOAD);
    const { log, reading } = await attempt();

    expect(sideRequests.length, log).toBeGreaterThan(5);
    expect([reading.events.answers, reading.diagnosis.family], log).toEqual([2, 'Capacity']);
  });
});
