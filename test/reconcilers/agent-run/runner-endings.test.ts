import { expect, test } from 'vitest';
import { FAULT_CODES } from '../../../src/api/runner/faults.js';
import { explain } from '../../../src/cli/explain/explanation.js';
import { DEFAULT_SETTINGS } from '../../../src/cli/explain/settings.js';
import { World } from '../world/index.js';
import { completes, ends, failsIn, isRefused, RETRYING, SAID, TASK } from '../world/runner.js';

const podName = (world: World) => world.objects('Pod', 'a').at(-1).metadata.name;
const logReads = (world: World) =>
  world.controller.calls.filter(({ verb }) => verb === 'log').length;
const gate = (world: World) => world.api.get('ProviderGate', 'default').status;

function started(spec: object, ...script) {
  const world = new World();
  world.api.create('ProviderGate', { metadata: { name: 'default' }, spec: {} });
  world.submit('a', { ...TASK, ...spec }, ...script);
  return world;
}

// The fault, where it happens, the reason, the attempts with maxFailures at 1, and part of the message.
test.each([
  ['RepositoryNotFound', 'clone', 'CloneFailed', 1, 'no repository at spec.repository.url'],
  ['GitCredentialMissing', 'clone', 'CloneFailed', 1, 'git-credentials has none'],
  ['RefNotFound', 'clone', 'CloneFailed', 1, 'spec.repository.ref'],
  ['CloneError', 'clone', 'CloneFailed', 2, '`agentrun logs -n agents a`'],
  ['WorkspaceFull', 'clone', 'AgentFailed', 1, 'larger workspace.size'],
  ['PackageNotFound', 'install', 'InstallFailed', 1, 'agent.version'],
  ['ImageLacksGlibc', 'install', 'InstallFailed', 1, 'Alpine'],
  ['SetupFailed', 'agent', 'SetupFailed', 2, 'spec.setup'],
  ['VerifyFailed', 'agent', 'VerifyFailed', 1, '`agentrun retry -n agents a`'],
  [
    'NeedsInput',
    'agent',
    'NeedsInput',
    1,
    /`agentrun result -n agents a`.*`agentrun continue -n agents a "/,
  ],
  ['SecretInChanges', 'agent', 'SecretInChanges', 1, 'agentrun continue'],
  ['WorkInStash', 'agent', 'AgentIncomplete', 1, 'in a stash'],
  ['NoFinalMessage', 'agent', 'AgentIncomplete', 1, 'no final message'],
  ['MaxBudget', 'agent', 'AgentFailed', 1, 'budget.tokens'],
])('%s in %s fails the run as %s', async (fault, container, reason, attempts, words) => {
  const script = container === 'agent' ? ends(fault) : failsIn(container, FAULT_CODES[fault]);
  const world = started({ retry: { maxFailures: 1 } }, script);
  expect((await world.until('a', `Failed/${reason}`)).message).toMatch(words);
  expect(world.attempts('a', 'cause')).toEqual(Array(attempts).fill(fault));
});

test.each([
  [failsIn('install', 128, 'StartError'), 'InstallFailed', 'has no shell'],
  [
    failsIn('clone', 137, 'OOMKilled'),
    'AgentFailed',
    '"clone" was killed for using too much memory',
  ],
  [failsIn('seed', FAULT_CODES.GitHostUnavailable), 'AgentFailed', '-c seed'],
  [{ says: 'Segmentation fault', exitCode: 139 }, 'AgentFailed', '`agentrun logs -n agents a`'],
])(
  "an ending with no code of the runner's is explained too (%#)",
  async (script, reason, words) => {
    expect((await started({}, script).until('a', `Failed/${reason}`)).message).toContain(words);
  },
);

test.each([
  ['GitHostUnavailable', 'clone', 'The git host'],
  ['RegistryUnavailable', 'install', 'The npm registry'],
])('%s makes its own run wait, and blocks no gate', async (fault, container, words) => {
  const down = failsIn(container, FAULT_CODES[fault]);
  const world = started({}, ...Array(2).fill(down), completes());
  for (const name of ['b', 'c', 'd']) world.submit(name, TASK, down);
  expect((await world.until('a', 'Blocked/ProviderThrottled')).message).toContain(words);
  await world.until('a', 'Succeeded', '5m');
  expect(gate(world).blockedTime).toBeUndefined();
  expect(world.status('a').spent).toMatchObject({ failures: 0, interruptions: 0 });
});

test("MaxBudget is not the provider's refusal, whatever the log and the hint say", async () => {
  const terminationMessage = JSON.stringify({ family: 'Quota' });
  const world = started(
    {},
    isRefused('Quota', { exitCode: FAULT_CODES.MaxBudget, terminationMessage }),
  );
  await world.until('a', 'Failed/AgentFailed');
  expect(gate(world).blockedTime).toBeUndefined();
});

test.each([
  ['Silent', 'Interrupted'],
  ['ProxyUnavailable', 'Interrupted'],
  ['Stopped', 'Interrupted'],
  ['Refused', 'Throttled'],
  ['Completed', 'Succeeded'],
  ['Error', 'Failed'],
  ['MaxTurns', 'Failed'],
  ['MaxBudget', 'Failed'],
  ['VerifyFailed', 'Failed'],
])('%s is %s, and explain says the same from the log alone', async (how, outcome) => {
  const world = started({}, how === 'Refused' ? isRefused() : ends(how));
  await world.pass('15s');
  const { attempt, verdict } = await explain(
    { log: [world.node.log(podName(world))] },
    DEFAULT_SETTINGS,
  );
  const { reason, recentAttempts } = world.status('a');
  expect([attempt.outcome, recentAttempts[0].outcome]).toEqual([outcome, outcome]);
  expect(attempt.cause).toBe(recentAttempts[0].cause);
  expect(verdict.reason).toBe(outcome === 'Failed' ? reason : undefined);
});

const lingers = completes({ lives: 60, prints: [[2, completes().says.split('\n').at(-1)]] });
test.each([
  ['is deleted', 'Disrupted', (world) => world.node.deletePod(podName(world))],
  ['goes with its node', 'PodLost', (world) => world.node.losePod(podName(world))],
  [
    'exits 0 and loses its log',
    'LogLost',
    (world) => {
      world.node.live.get(podName(world)).exit(0);
      world.node.rotateLog(podName(world));
    },
  ],
])('a pod that %s after Completed is started again', async (_, cause, harm) => {
  const world = started({ keepResult: true }, lingers, completes({ served: false }));
  await world.pass('30s');
  expect(world.attempts('a', 'lastWord')).toEqual(['Completed']);
  harm(world);
  const { resultName } = await world.until('a', 'Succeeded');
  expect(world.attempts('a', 'cause')).toEqual([cause, undefined]);
  expect(world.api.get('ConfigMap', resultName).data.diff).toBe('x');
});

test('a log that cannot be read is waited for, unless the exit code says enough', async () => {
  const world = started({}, completes());
  world.submit('b', TASK, ends('VerifyFailed'));
  world.node.logsFail = true;
  await world.pass('10m');
  expect([world.state('a'), world.state('b')]).toEqual(['Running', 'Failed/VerifyFailed']);
  world.node.logsFail = false;
  expect((await world.until('a', 'Succeeded')).latestAttempt).toBe(1);
});

test('the controller stops no runner, and reads a served log only when it ends', async () => {
  const limits = { stopSilentAfter: '1m', stopThrottledAfter: '1m', stopFinishedAfter: '1m' };
  const prints = [
    [200, RETRYING],
    [400, SAID],
    [401, RETRYING],
  ];
  const world = started(limits, completes({ lives: 3000, served: false, prints }));
  await world.pass('10m');
  const reads = logReads(world);
  expect(world.status('a').message).toBe('Attempt 1 is running.');
  await world.pass('35m');
  expect(logReads(world)).toBe(reads);
  expect((await world.until('a', 'Succeeded')).latestAttempt).toBe(1);
  expect(logReads(world)).toBe(reads + 1);
});

test('a success with no request to the model does not reopen a blocked gate', async () => {
  const world = started({}, isRefused('Quota'), completes({ served: false, lives: 120 }));
  await world.until('a', 'Succeeded', '3h');
  await world.pass('1m');
  expect(gate(world).state).not.toBe('Available');
  expect(world.attempts('a', 'proofTime')).toEqual([undefined, undefined]);
});

test.each([
  ['at work', [], 'Failed/AgentFailed'],
  ['retrying', [[2, RETRYING]], 'Blocked/ProviderThrottled'],
])('the deadline of a pod whose agent is %s', async (_, prints, state) => {
  const template = { spec: { activeDeadlineSeconds: 20 } };
  const world = started({ template, gateName: '' }, completes({ lives: 600, prints }));
  await world.until('a', state, '40s');
  expect(world.attempts('a', 'cause')).toEqual(['DeadlineExceeded']);
});

test.each([
  ['Capacity', 'Succeeded'],
  ['Quota', 'Failed/TooManyInterruptions'],
])('after seven refusals for %s in the middle of its work, a run is %s', async (family, state) => {
  const world = new World();
  const prints = [1, 700].map((second) => [second, SAID]);
  const cutOff = isRefused(family, { prints, lives: 710 });
  world.submit('a', TASK, ...Array(7).fill(cutOff), completes());
  await world.until('a', state, '3h');
});
