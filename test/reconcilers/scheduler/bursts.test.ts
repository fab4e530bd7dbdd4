// A budget counts what live attempts are likely to spend before it admits more.
import { describe, expect, test } from 'vitest';
import { periodAt } from '../../../src/policy/period.js';
import { SHAPES } from '../../policy/cost-shapes.js';
import { dice } from '../model/trouble.js';
import { claude } from '../world/claude.js';
import { fails, succeeds, throttled } from '../world/index.js';
import { AGENTS, atOneDollar, spends } from './spenders.js';

describe.each(AGENTS)('with equal costs under %s', (_, prepare, spec) => {
  test.each([
    [{ costUSD: '5' }, 5],
    [{ costUSD: '10.5' }, 11],
    [{ tokens: 7000 }, 7],
    [{ costUSD: '4', tokens: 1_000_000_000 }, 4],
    [{ costUSD: '100000', tokens: 4000 }, 4],
    [{ costUSD: '0.5' }, 3],
  ])('a burst of 30 that meets %j starts %i', async (budget, starts) => {
    const { world, submit } = atOneDollar(budget);
    prepare(world);
    submit(30, spec);
    await world.pass('10m');
    expect(world.node.starts).toHaveLength(starts);
    expect(world.gate('first')).toMatchObject({ state: 'OverBudget', waiting: 30 - starts });
  });
});

test.each(['uniform', 'half and half'] as const)(
  'costs that vary tenfold (%s) overshoot by under a fifth, though the cheap attempts end first',
  async (shape) => {
    const { costAt, mean } = SHAPES[shape];
    const { world, submit, spent } = atOneDollar({ costUSD: String(50 * mean) });
    const { below } = dice(1);
    world.answers.first = () => {
      const cost = costAt(below(1000) / 1000);
      return spends(cost, 20 * cost);
    };
    submit(100);
    await world.pass('1h');
    expect(spent() / (50 * mean)).toBeGreaterThanOrEqual(1);
    expect(spent() / (50 * mean)).toBeLessThan(1.2);
  },
);

test('attempts that outlast every measured one are taken for dearer', async () => {
  const { world, submit, spent } = atOneDollar({ costUSD: '95' });
  world.answers.first = () =>
    world.node.starts.length % 5 === 3 ? spends(10, 200) : spends(1, 20);
  submit(100);
  await world.pass('1h');
  expect(spent()).toBeLessThan(95 * 1.2);
});

describe('a burst is not held back', () => {
  async function startTimes({ world, submit }) {
    const [before, now] = [world.node.starts.length, world.clock.now()];
    submit(40);
    await world.pass('50s');
    return world.node.starts.slice(before).map(({ time }) => Math.round((time - now) / 5000));
  }

  test.each([{ costUSD: '1000' }, { tokens: 500_000_000 }])(
    'by a large budget: %j',
    async (budget) => {
      const free = await startTimes(atOneDollar({ costUSD: '1' }, { budget: undefined }));
      expect(free).toHaveLength(40);
      expect(await startTimes(atOneDollar(budget))).toEqual(free);
    },
  );

  test('by a small one, once an attempt has shown that it is enough', async () => {
    const scene = atOneDollar({ costUSD: '5' });
    scene.world.answers.first = () => spends(0.01, 60);
    await scene.world.until(scene.submit(1)[0], 'Succeeded');
    expect(await startTimes(scene)).toHaveLength(40);
  });

  test.each([
    ['only tokens', spends(undefined, 60)],
    ['nothing', succeeds({ lives: 60 })],
  ])('by a budget in dollars, once three agents have reported %s', async (_, behaviour) => {
    const { world, submit } = atOneDollar({ costUSD: '5' });
    world.answers.first = () => behaviour;
    submit(13);
    await world.pass('80s');
    expect(world.node.live.size).toBe(10);
  });
});

test('one success whose cost is lost does not let a burst through', async () => {
  const { world, submit, spent } = atOneDollar({ costUSD: '5' });
  world.answers.first = ({ run }) => (run === 'run-0' ? succeeds() : spends(1, 60));
  submit(30);
  await world.pass('10m');
  expect(spent()).toBe(5);
});

test.each([
  ['the end of the period', () => undefined],
  ['a restart', (world) => world.restart()],
  [
    'a budget that is removed and set again',
    async (world) => {
      world.editGate('first', { budget: null });
      await world.pass('1s');
      world.editGate('first', { budget: { tokens: 8000, per: 'Hour' } });
    },
  ],
])('what a gate has learnt outlives %s, and the runs that taught it', async (_, disturb) => {
  const { world, submit } = atOneDollar({ costUSD: '8', per: 'Hour' });
  const passPeriod = () =>
    world.pass(`${periodAt('Hour', world.clock.now()).end - world.clock.now()}ms`);
  await passPeriod();
  submit(8, { ttlSecondsAfterFinished: 0 });
  await passPeriod();
  expect(world.api.list('AgentRun')).toEqual([]);
  await disturb(world);
  submit(30);
  await world.pass('20s');
  expect(world.node.live.size).toBe(7);
  await world.pass('10m');
  expect(world.node.starts).toHaveLength(16);
});

describe.each([
  ['refused', throttled()],
  ['refused after an answer', spends(0.001, 2, claude.outOfQuota)],
  ['that failed at once', spends(0.001, 2, claude.aborted)],
  ['that crashed', fails()],
])('attempts %s do not make a later burst overspend', (_, behaviour) => {
  test.each([0, 3])('after %i successes', async (successes) => {
    const { world, submit, spent } = atOneDollar({ costUSD: '6' }, { recheck: { quota: '1m' } });
    submit(successes);
    await world.pass('2m');
    world.answers.first = () => behaviour;
    submit(8);
    await world.pass('2m');
    world.answers.first = () => spends(1, 60);
    submit(8);
    await world.pass('20m');
    expect(Math.floor(spent())).toBe(6);
  });
});

test('attempts that only finish the work of earlier ones do not lower the estimate', async () => {
  const { world, submit } = atOneDollar({ costUSD: '1000' });
  world.answers.first = ({ attempt }) =>
    attempt === 1 ? spends(1, 5, claude.outOfQuota) : spends(1.01);
  await world.until(submit(1)[0], 'Succeeded');
  await world.pass('1s');
  expect(world.gate('first')).toMatchObject({
    used: { costUSD: '1.01' },
    estimate: { costUSD: '1' },
  });
});

test('a gate that has more live attempts than its budget covers stops none, and learns from them', async () => {
  const { world, submit } = atOneDollar({ costUSD: '1' }, { budget: undefined });
  submit(8);
  await world.pass('20s');
  world.editGate('first', { budget: { costUSD: '12', per: 'Month' } });
  submit(8);
  await world.pass('20s');
  expect(world.gate('first')).toMatchObject({ running: 8, waiting: 8, budgetLimit: 3 });
  await world.pass('5m');
  expect(world.gate('first').used.costUSD).toBe('12');
  expect(world.node.starts).toHaveLength(12);
});

test('an attempt whose log cannot be read yet still counts', async () => {
  const { world, submit, spent } = atOneDollar({ costUSD: '5' });
  submit(30);
  await world.pass('30s');
  world.node.logsFail = true;
  await world.pass('5m');
  expect(world.node.starts).toHaveLength(3);
  world.node.logsFail = false;
  await world.pass('10m');
  expect(spent()).toBe(5);
});

test('so does one that has no Job yet', async () => {
  const { world, submit, spent } = atOneDollar({ costUSD: '5' });
  world.api.admit = (kind) => {
    if (kind === 'Job') throw new Error('The API server is away');
  };
  submit(30);
  await world.pass('5m');
  world.api.admit = () => undefined;
  await world.pass('20m');
  expect(spent()).toBe(5);
});

test('a blocked gate tests its provider although agents that retry hold the whole budget', async () => {
  const { world, submit } = atOneDollar({ costUSD: '5' });
  const retries = Array.from({ length: 100 }, (_, index) => [1 + 5 * index, claude.retrying]);
  world.answers.first = () => ({ lives: 3600, prints: [[0, claude.started], ...retries] });
  submit(10);
  await world.pass('50s');
  expect(world.gate('first')).toMatchObject({ state: 'Blocked', running: 3 });
  world.answers.first = () => spends(1, 600);
  await world.pass('5m');
  expect(world.gate('first')).toMatchObject({
    lastProbe: { result: 'Proved' },
    running: 4,
    waiting: 6,
  });
});
