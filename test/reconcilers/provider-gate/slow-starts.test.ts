// Pods that pull, clone, install and run setup for minutes before their first request.
import { describe, expect, test } from 'vitest';
import { gateSpecSchema } from '../../../src/api/provider-gate.js';
import { roomIn } from '../../../src/reconcilers/provider-gate/window.js';
import { claude } from '../world/claude.js';
import { fails, overloaded, secondsBetween, TEMPLATE } from '../world/index.js';
import { completes, ends, event, SAID, TASK } from '../world/runner.js';
import { GatedWorld } from './gated-world.js';

const ASKED = event('asked', { text: 'Fix it' });
const PRINTED = event('printed', { text: 'npm warn 429 Too Many Requests', step: 'Setup' });
const CLONING = {
  stuck: { phase: 'Pending', initContainerStatuses: [{ name: 'clone', state: { running: {} } }] },
};

const servedAfterSetup = (seconds: number, lives = 3000) =>
  completes({
    served: false,
    prints: [
      [0, PRINTED],
      [seconds, ASKED],
      [seconds + 1, SAID],
    ],
    lives: seconds + lives,
  });

const refusedAfterSetup = (seconds: number, family = 'Capacity', answers: string[] = []) =>
  ends('Refused', {
    served: false,
    prints: [ASKED, ...answers].map((line) => [seconds, line]),
    ended: { refusal: { message: 'No', family } },
    lives: seconds + 8,
  });

async function blocked() {
  const world = new GatedWorld();
  world.provider = () => refusedAfterSetup(0);
  world.submitMany(3, TASK);
  await world.pass('15s');
  return world;
}

describe('a canary is neither given up nor taken for served or refused', () => {
  test('while it is in setup for a quarter of an hour', async () => {
    const world = await blocked();
    world.provider = () => servedAfterSetup(900);
    await world.pass('15m');
    expect(world.gate.lastProbe).not.toHaveProperty('result');
    expect([world.gate.state, world.agentStarts.length]).toEqual(['Probing', 4]);
    expect(world.gate.message).toContain('has not asked the provider yet');
    await world.pass('1m');
    expect(world.gate.lastProbe).toMatchObject({ number: 1, result: 'Proved' });
  });

  test('while a template installs as long as the refused ones did before their first event', async () => {
    const world = new GatedWorld();
    const installing = [1, 100, 200].map((second) => [second, 'added 12 packages']);
    world.provider = () =>
      fails(claude.overloaded, { prints: [...installing, [240, claude.started]], lives: 245 });
    world.submitMany(3);
    await world.pass('20m');
    expect(world.gate.lastProbe.number).toBeGreaterThan(2);
    expect(world.gate).not.toHaveProperty('reopenedTime');
  });

  test('while it clones for ten minutes', async () => {
    const world = await blocked();
    world.provider = () => CLONING;
    await world.pass('10m');
    const cloning = world.api.list('Pod').filter(({ status }) => status.phase === 'Pending');
    expect([world.gate.state, cloning.length]).toEqual(['Probing', 1]);

    world.provider = () => servedAfterSetup(0);
    world.node.start(cloning[0].metadata.name);
    await world.pass('10s');
    expect(world.gate.lastProbe).toMatchObject({ number: 1, result: 'Proved' });
  });
});

test('a canary whose init container never ends holds the gate for at most 20 minutes', async () => {
  const world = await blocked();
  world.provider = () => CLONING;
  await world.pass('1m');
  world.provider = () => servedAfterSetup(0);
  await world.pass('20m');
  expect(world.gate.lastProbe).toMatchObject({ number: 2, result: 'Proved' });
});

test('the test at a reset goes to a run whose workspace is ready, and earlier ones to new runs', async () => {
  const world = new GatedWorld();
  const resetTime = new Date(world.clock.now() + 130_000).toISOString();
  const refusal = { message: 'No', family: 'Capacity', resetTime };
  world.provider = () => ends('Refused', { served: false, ended: { refusal } });
  world.submitMany(15, TASK);
  await world.pass('135s');
  expect(world.agentStarts.slice(10).map(({ attempt }) => attempt)).toEqual([1, 1, 2]);
});

// Release 0.2.0 dated an answer at its attempt's start, and so left such a gate blocked.
test('an answer from before the last refused canary does not reopen the gate', async () => {
  const world = new GatedWorld();
  const [slow] = world.submitMany(4, TASK);
  world.provider = ({ run }) => (run === slow ? servedAfterSetup(900) : refusedAfterSetup(0));
  await world.pass('5m');
  const { blockedTime, nextProbeTime } = world.gate;
  world.controller.kill();
  const run = structuredClone(world.api.get('AgentRun', slow));
  for (const field of ['streamStartTime', 'servedTime', 'proofTime']) {
    run.status.recentAttempts[0][field] = blockedTime;
  }
  world.api.replaceStatus('AgentRun', run);
  world.start();
  await world.pass('5s');
  expect(world.gate).toMatchObject({ state: 'Blocked', blockedTime, nextProbeTime });
});

test('the silence of a pod that was on its way when the gate blocked does not reopen it', async () => {
  const world = new GatedWorld({ probe: { template: TEMPLATE } });
  world.provider = ({ run }) => (run ? CLONING : fails(overloaded));
  world.submitMany(11);
  await world.pass('3s');
  const cloning = world.api.list('Pod').filter(({ status }) => status.phase === 'Pending');
  for (const { metadata } of cloning)
    world.api.patch('Pod', metadata.name, { spec: { nodeName: 'node-1' } });
  await world.pass('1m');
  expect(world.gate).toHaveProperty('blockedTime');

  world.provider = ({ run }) => fails(overloaded, { lives: run ? 180 : 5 });
  for (const { metadata } of cloning) world.node.start(metadata.name);
  await world.pass('2m');
  expect(world.agentStarts).toHaveLength(10);
  expect(world.gate).not.toHaveProperty('reopenedTime');
});

test('a canary on a node whose clock is behind is not taken for served at once', async () => {
  const world = await blocked();
  const patch = world.api.patch.bind(world.api);
  world.api.patch = (kind, name, change) => {
    const running = change.status?.containerStatuses?.[0].state.running;
    if (running) running.startedAt = new Date(world.clock.now() - 300_000).toISOString();
    return patch(kind, name, change);
  };
  world.provider = () => fails(overloaded, { lives: 20 });
  world.submitMany(1);
  await world.pass('1m');
  expect(world.gate.lastProbe).toMatchObject({ runName: 'run-103', result: 'Throttled' });
  expect(world.gate).not.toHaveProperty('reopenedTime');
});

test('a long setup is no progress', async () => {
  const world = new GatedWorld();
  world.provider = () => refusedAfterSetup(700, 'Quota', [SAID]);
  const [name] = world.submitMany(1, TASK);
  const { recentAttempts, spent } = await world.until(name, 'Blocked/ProviderThrottled');
  expect(recentAttempts[0].falseStart).toBe(true);
  expect(spent.interruptions).toBe(0);
});

test('refusals count from the first request, so others that were served during setup do not cancel them', async () => {
  const world = new GatedWorld();
  const slow = world.submitMany(3, TASK);
  world.provider = ({ run }) => (slow.includes(run) ? refusedAfterSetup(240) : servedAfterSetup(0));
  await world.pass('1m');
  world.submitMany(1, TASK);
  await world.pass('195s');
  expect(world.gate.state).toBe('Blocked');
});

test('with a minute to the first request, the second round is a third of the queue', async () => {
  const world = new GatedWorld();
  world.provider = () => servedAfterSetup(59);
  world.submitMany(160, TASK);
  await world.pass('100s');
  expect(world.census()).toEqual({ Running: 60, 'Pending/Queued': 100 });
});

test('however slow the pods, no round on the strength of a few answers is more than 400', () => {
  const time = (minutes: number) => new Date(minutes * 60_000).toISOString();
  const attempt = { startTime: time(0), streamStartTime: time(4), proofTime: time(4) };
  const gate = { spec: gateSpecSchema.parse({}), status: {} };
  expect(roomIn(gate, [{ attempt }], 10_000, Date.parse(time(5))).places).toBe(400);
});

test('a learnt limit is not raised again before the pods that it let in have asked', async () => {
  const world = new GatedWorld();
  const working = new Set();
  world.provider = ({ run }) =>
    working.size < 4 && working.add(run)
      ? servedAfterSetup(240)
      : refusedAfterSetup(240, 'RateLimit');
  world.submitMany(20, TASK);
  await world.pass('5m');
  const before = world.agentStarts.length;
  await world.pass('20m');
  const tries = world.agentStarts.slice(before).map(({ time }) => time);
  expect(world.gate.learnedLimit.value).toBeLessThanOrEqual(5);
  expect(tries.length).toBeGreaterThan(1);
  for (const [index, time] of tries.slice(1).entries()) {
    expect(secondsBetween(tries[index], time)).toBeGreaterThan(240);
  }
});
