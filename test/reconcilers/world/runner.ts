// What the pod of a run with an agent does, as the simulated node plays it.
import { exitCodeOf } from '../../../src/api/runner/events.js';
import type { Behaviour } from './node.js';

export const AGENT = { name: 'claude-code', secretName: 'anthropic' };
export const TASK = { agent: AGENT, prompt: 'Fix it' };

export const event = (type: string, fields = {}) =>
  JSON.stringify({
    type: `runner.${type}`,
    v: 1,
    time: '2026-01-01T00:00:00Z',
    step: 'Agent',
    ...fields,
  });

const STARTED = event('started', { attempt: 1, turn: 1, agent: AGENT.name });
export const SAID = event('said', { text: 'On it.' });
export const RETRYING = event('retrying', { message: 'Overloaded', family: 'Capacity' });
export const used = (total: object, ledger = 'one') => event('usage', { ledger, total });

interface Script extends Behaviour {
  /** More fields of the last event. */
  ended?: object;
  /** The ledger at the end. */
  total?: object;
  ledger?: string;
  diff?: string;
  served?: boolean;
}

export function ends(how, script: Script = {}): Behaviour {
  const { ended, total, ledger, diff = 'eA==', served = true, prints = [], ...more } = script;
  const last = [
    total && used(total, ledger),
    '::agentrun-output answer eA==',
    `::agentrun-output diff ${diff}`,
    event('ended', { how, work: 'Declared', ...ended }),
  ];
  return {
    prints: [[0, STARTED], ...(served ? [[1, SAID]] : []), ...prints],
    says: last.filter(Boolean).join('\n'),
    exitCode: exitCodeOf(how),
    ...more,
  };
}

export const completes = (script?: Script) => ends('Completed', script);

export const isRefused = (family = 'Capacity', script?: Script) =>
  ends('Refused', { served: false, ended: { refusal: { message: 'No', family } }, ...script });

export const failsIn = (name: string, exitCode: number, reason = 'Error'): Behaviour => ({
  stuck: {
    phase: 'Failed',
    initContainerStatuses: [
      { name, state: { terminated: { exitCode, reason, finishedAt: '2020-01-01T00:00:00Z' } } },
    ],
  },
});
