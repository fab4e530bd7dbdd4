// A check that cannot fail proves nothing.
import { expect, test } from 'vitest';
import { audit } from './rig/audit.js';

const at = (second: number) => new Date(second * 1000).toISOString();

/** One run that was throttled, waited until second 20, and succeeded on its fallback. */
function soundEvidence() {
  const agent = (attempt, second, profileName, told) => {
    const time = second * 1000;
    return { run: 'a', runUID: 'u', attempt, profileName, time, endTime: time + 1000, told };
  };
  const [down, serving] = ['down', 'serving'].map((name) => ({
    gateName: name,
    profileName: name,
  }));
  const first = {
    number: 1,
    ...down,
    trigger: 'Initial',
    outcome: 'Throttled',
    wait: { endTime: at(20) },
  };
  const second = { number: 2, ...serving, trigger: 'Scheduled', outcome: 'Succeeded' };
  const spec = { profileName: 'down', keepResult: true, concurrency: { group: 'g', limit: 2 } };
  const version = (phase, recentAttempts, more = {}) => ({
    metadata: { name: 'a' },
    spec,
    status: {
      phase,
      recentAttempts,
      latestAttempt: recentAttempts.length,
      depBlockedEpisode: { startTime: at(11) },
      ...more,
    },
  });
  const admission = () => ({ attempt: 2, ...serving, time: at(20) });
  const versions = [
    version('Blocked', [first]),
    version('Blocked', [first], { admission: admission() }),
    version('Succeeded', [first, second], { admission: admission(), resultName: 'a-result' }),
  ];
  const used = { costUSD: '0.25' };
  const result = {
    metadata: { name: 'a-result', ownerReferences: [{ uid: 'u' }] },
    data: { answer: 'Attempt 2 fixed it.' },
  };
  return {
    agents: [agent(1, 10, 'down', 'Throttled'), agent(2, 21, 'serving', 'Succeeded')],
    runs: new Map([['u', versions]]),
    jobs: [{ metadata: { name: 'a-1' } }, { metadata: { name: 'a-2' } }],
    configMaps: [result],
    gates: [{ metadata: { name: 'serving' }, spec: { budget: {} }, status: { used } }],
    expected: new Map([['a', 'u']]),
    admitted: versions[1].status,
    last: versions[2].status,
    spec,
    used,
  };
}

test('sound evidence passes', () => {
  expect(audit(soundEvidence())).toEqual({});
});

test.each([
  ['lostRuns', 'a run that never finished', ({ last }) => (last.phase = 'Blocked')],
  [
    'lostRuns',
    'a success with no agent',
    ({ agents, used }) => {
      agents.pop();
      used.costUSD = '0';
    },
  ],
  [
    'attemptsRunTwice',
    'a second agent',
    ({ agents }) => agents.push({ ...agents[0], time: 30_000 }),
  ],
  ['attemptsRunTwice', 'a second Job', ({ jobs }) => jobs.push(jobs[0])],
  ['overlappingAgents', 'an agent that lived on', ({ agents }) => (agents[0].endTime = 22_000)],
  ['doubledAdmissions', 'a second admission', ({ last }) => (last.admission.time = at(21))],
  ['doubledAdmissions', 'a start with no admission', ({ admitted }) => delete admitted.admission],
  [
    'overfullGroups',
    'an agent too many',
    ({ agents, runs, spec }) => {
      spec.concurrency.limit = 1;
      runs.set('other', runs.get('u'));
      agents.push({ ...agents[0], run: 'b', runUID: 'other', time: 21_500 });
    },
  ],
  [
    'movedEpisodes',
    'an end at the switch',
    ({ last }) => (last.depBlockedEpisode.endTime = at(20)),
  ],
  ['movedEpisodes', 'a new start', ({ last }) => (last.depBlockedEpisode.startTime = at(12))],
  ['movedEpisodes', 'a dropped episode', ({ last }) => delete last.depBlockedEpisode],
  ['earlyStarts', 'a wait cut short', ({ agents }) => (agents[1].time = 19_000)],
  ['wrongRecords', 'a success run again', ({ agents }) => (agents[0].told = 'Succeeded')],
  ['wrongRecords', 'the wrong profile', ({ agents }) => (agents[1].profileName = 'down')],
  ['wrongSpending', 'a cost counted twice', ({ used }) => (used.costUSD = '0.5')],
  ['wrongSpending', 'a cost that was missed', ({ used }) => delete used.costUSD],
  ['wrongResults', 'no result', ({ configMaps }) => configMaps.pop()],
  ['wrongResults', 'a second result', ({ configMaps }) => configMaps.push(configMaps[0])],
  ['wrongResults', 'the wrong answer', ({ configMaps }) => (configMaps[0].data.answer = 'No.')],
])('%s alone finds %s', (check, _, spoil) => {
  const evidence = soundEvidence();
  spoil(evidence);
  expect(Object.keys(audit(evidence))).toEqual([check]);
});

test.each([
  [['1:a', '2:b', '3:c'], false],
  [['1:a', '3:c'], true],
  [['1:a', '2:b'], true],
  [['1:a', '2:b', '2:b', '3:c'], true],
  [['1:a', '3:c', '2:b'], true],
  [['1:a', '2:a', '3:c'], true],
])('wrongTurns finds fault with agents that succeeded at %j: %s', (tasks, isWrong) => {
  const evidence = soundEvidence();
  Object.assign(evidence.spec, { prompt: 'a', followUps: [{ prompt: 'b' }, { prompt: 'c' }] });
  for (const { status } of evidence.runs.get('u')) status.turn = 3;
  evidence.agents = tasks.map((task) => ({ ...evidence.agents[1], task }));
  expect('wrongTurns' in audit(evidence)).toBe(isWrong);
});
