// Runs with a fallback, budgets, a concurrency group and kept results, under controllers that crash,
// lag and compete. The world itself checks at every step that no agent is doubled.
import { expect, test } from 'vitest';
import { dice, seeds, troubledWorld } from './trouble.js';
import {
  completes,
  isRefused,
  runsOutOfQuota,
  runsOutOfTurns,
  TwoGatesWorld,
} from './two-gates.js';

test('a crash after any write of a switch admits, counts and stores nothing twice', async () => {
  let crashes = 0;
  for (let crashed = true; crashed; crashes++) {
    let writes = 0;
    const world = new TwoGatesWorld({
      meddle({ isWrite, kind }, moment, process) {
        if (!isWrite || kind === 'Event' || moment !== 'after' || writes++ < crashes) return;
        process.kill();
        world.clock.after(crashes % 2 === 0 ? 100 : 12_000, () => world.start());
      },
    });
    world.answers.first = (start) => (start.attempt === 1 ? runsOutOfQuota(start) : isRefused());
    world.answers.second = (start) => completes(start);
    world.submitBatch(['a', 'b'], 1, '5s');
    await world.pass('90s');

    const context = `crash at write ${crashes}`;
    world.expectSoundBooks(context);
    expect(world.startsOn('second'), context).toHaveLength(2);
    expect(world.busiest, context).toBe(1);
    crashed = world.processes.length > 1;
  }
  expect(crashes).toBeGreaterThan(30);
}, 60_000);

const RUNS = ['a', 'b', 'c', 'd', 'e'];
const LIMIT = 2;
const TROUBLE_SECONDS = 300;

async function play(seed: number, controllers: number) {
  const throws = dice(seed);
  const { chance, below, pick } = throws;
  const { world, trouble } = troubledWorld(TwoGatesWorld, throws, controllers);

  const isDown = { first: true, second: false };
  for (const provider of Object.keys(isDown)) {
    world.answers[provider] = (start) => {
      const lives = 1 + below(15);
      if (!trouble.lasts) return completes(start, lives);
      if (isDown[provider]) return isRefused(lives);
      return pick([completes, runsOutOfTurns, runsOutOfTurns, runsOutOfQuota])(start, lives);
    };
  }
  world.submitBatch(RUNS, LIMIT, pick(['0s', '10s']));

  const meddlings = [
    (name) => world.askRetry(name),
    (name) => world.edit(name, { suspend: chance(0.3) }),
    (name) => world.edit(name, { priority: below(100) }),
    () => world.editGate(pick(['first', 'second']), { suspend: chance(0.2) }),
    () => (isDown.first = chance(0.7)),
    () => (isDown.second = chance(0.2)),
  ];
  const left = () => RUNS.filter((name) => world.status(name));
  for (let second = 0; second < TROUBLE_SECONDS; second += 3) {
    await world.pass('3s');
    if (chance(0.4) && left().length > 0) pick(meddlings)(pick(left()));
  }

  trouble.lasts = false;
  for (const gate of ['first', 'second']) world.editGate(gate, { suspend: false });
  for (const name of left()) world.edit(name, { suspend: false });
  await world.pass('15m');
  return world;
}

test.each(seeds(8))(
  'seed %i: every run succeeds, is admitted and counted once for each attempt, and stores one result',
  async (seed) => {
    const controllers = 1 + (seed % 2);
    const world = await play(seed, controllers);
    world.expectSoundBooks();
    // A limit spans several runs, so only leader election holds two controllers to it.
    if (controllers === 1) expect(world.busiest).toBeLessThanOrEqual(LIMIT);
  },
  30_000,
);
