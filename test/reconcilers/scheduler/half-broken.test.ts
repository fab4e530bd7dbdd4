// Providers that answer an agent at first, and then refuse it.
import { describe, expect, test } from 'vitest';
import { claude } from '../world/claude.js';
import { fails, overloaded, secondsBetween, succeeds, TEMPLATE } from '../world/index.js';
import { AGENT, ends, event } from '../world/runner.js';
import { ProvidersWorld } from './two-providers.js';

/** The lines of an agent that is answered this often, this many seconds apart. */
const turns = (lines: string[], answers: number, gap: number): [number, string][] =>
  Array.from({ length: answers }, (_, turn) => lines.map((line) => [1 + turn * gap, line])).flat();

const CALL = [event('called', { tool: 'Bash', input: 'ls' }), event('returned', { output: '' })];
const OVERLOADED = { refusal: { message: 'Overloaded', family: 'Capacity' } };

/** Each gives an attempt that is answered `answers` times, and then refused unless it `succeeds`. */
const AGENTS = {
  'the runner': (answers: number, gap = 10, completes = false) =>
    ends(completes ? 'Completed' : 'Refused', {
      served: false,
      prints: [[0, event('asked', { text: 'Fix it' })], ...turns(CALL, answers, gap)],
      lives: answers * gap + 2,
      ended: completes ? {} : OVERLOADED,
    }),
  'a template with events': (answers: number, gap = 10, completes = false) => ({
    prints: [[0, claude.started], ...turns([claude.callsTool, claude.toolResult], answers, gap)],
    lives: answers * gap + 2,
    says: completes ? claude.completed : claude.overloaded,
    exitCode: completes ? 0 : 1,
  }),
  // Such an agent counts as served after 30 s.
  'a template with plain text': (answers: number, gap = 10, completes = false) => ({
    prints: turns(['Edited src/ledger.ts'], answers, gap),
    lives: answers && 30 + answers * gap,
    ...(completes ? succeeds() : fails(overloaded)),
  }),
};

function worldWith(kind: string, first = {}) {
  const world = new ProvidersWorld({ first, second: {} });
  if (kind === 'the runner') world.profile('first', { agent: AGENT, template: null });
  const submit = (names: string[], after?: string, spec = {}) => {
    for (const name of names) world.submitUrgent(name, after, { prompt: 'Fix it', ...spec });
  };
  return { world, submit, attempt: AGENTS[kind] };
}

const SIX = ['a', 'b', 'c', 'd', 'e', 'f'];

describe.each(Object.keys(AGENTS))('with %s, and one answer before each refusal', (kind) => {
  test('a lone run falls back after three refusals', async () => {
    const { world, submit, attempt } = worldWith(kind);
    world.answers.first = () => attempt(1);
    submit(['lone'], '0s');
    await world.until('lone', 'Succeeded', '10m');
    expect(world.profilesOf('lone')).toEqual(['first', 'first', 'first', 'second']);
    expect(world.attempts('lone', 'falseStart')).toEqual([true, true, true, undefined]);
  });

  test('six runs, two at a time, all fall back after four refusals between them', async () => {
    const { world, submit, attempt } = worldWith(kind, { maxConcurrent: 2 });
    world.answers.first = () => attempt(1);
    submit(SIX, '0s');
    await world.pass('3m');
    expect(SIX.map((name) => world.state(name))).toEqual(SIX.map(() => 'Succeeded'));
    expect(world.startsOn('first').length).toBeLessThanOrEqual(4);
  });

  test('no canary reopens the gate until it makes real progress, so `after` runs its course', async () => {
    const { world, submit, attempt } = worldWith(kind, { maxConcurrent: 2 });
    world.answers.first = () => attempt(1);
    submit(SIX, '10m');
    await world.pass('9m');
    expect(world.gate('first')).toMatchObject({ family: 'Capacity', needsProgress: true });
    expect(world.gate('first').message).toContain('answers agents at first and then refuses them');
    expect(world.gate('first')).not.toHaveProperty('reopenedTime');
    await world.pass('5m');
    expect(world.startsOn('second')).toHaveLength(6);

    world.answers.first = () => attempt(30, 10, true);
    submit(['late'], '1h');
    await world.pass('270s');
    expect(world.state('late')).toBe('Running');
    expect(world.gate('first').state).toBe('Available');
    expect(world.gate('first')).not.toHaveProperty('needsProgress');
    expect(world.gate('first')).not.toHaveProperty('falseStartTime');
  });

  test('a run with no fallback keeps its episode, and gives up at maxBlocked', async () => {
    const { world, attempt } = worldWith(kind);
    world.answers.first = () => attempt(1);
    world.submit('lone', { profileName: 'first', prompt: 'Fix it', retry: { maxBlocked: '15m' } });
    await world.until('lone', 'Failed/BlockedTooLong', '25m');
  });
});

describe.each([
  ['the runner', 'five quick answers', 5, 1],
  ['the runner', 'two answers over two minutes', 2, 125],
  ['a template with events', 'five quick answers', 5, 1],
  ['a template with plain text', 'two minutes of work', 10, 10],
])('with %s, %s are real progress', (kind, _, answers, gap) => {
  test('so a run that is refused after them stays with its first choice', async () => {
    const { world, submit, attempt } = worldWith(kind);
    world.answers.first = (start) => attempt(answers, gap, start.attempt === 5);
    submit(['lone'], '0s');
    await world.until('lone', 'Succeeded', '45m');
    expect(world.profilesOf('lone')).toEqual(Array(5).fill('first'));
    expect(world.attempts('lone', 'falseStart')).toEqual(Array(5).fill(undefined));
  });
});

test('a few false starts among agents that go on working block nothing', async () => {
  const { world, submit, attempt } = worldWith('the runner');
  const unlucky = ['a', 'b', 'c'];
  world.answers.first = ({ run, attempt: number }) =>
    unlucky.includes(run) && number === 1 ? attempt(1) : attempt(60, 10, true);
  for (const name of ['p', 'q', 'r', 's', ...unlucky]) {
    submit([name], '0s');
    await world.pass('20s');
  }
  await world.pass('1m');
  expect(world.gate('first')).not.toHaveProperty('blockedTime');
});

test('after a plain outage that met agents as they began, one answer reopens the gate', async () => {
  const { world, submit, attempt } = worldWith('the runner');
  world.answers.first = (start) => attempt(start.attempt === 1 ? 1 : 0);
  submit(SIX, '1h');
  await world.pass('70s');
  world.answers.first = () => attempt(2, 600, true);
  await world.pass('2m');
  const canary = world.startsOn('first')[7];
  expect(secondsBetween(canary.time, world.gate('first').reopenedTime)).toBeLessThan(6);
});

test('a probe pod, which asks only once, does not reopen the gate', async () => {
  const { world, submit, attempt } = worldWith('the runner', { probe: { template: TEMPLATE } });
  world.answers.first = () => attempt(1);
  submit(['lone'], '1h');
  await world.pass('20m');
  expect(world.gate('first')).toMatchObject({ needsProgress: true });
  expect(world.gate('first')).not.toHaveProperty('reopenedTime');
});

describe('a run whose own model is refused while others keep the gate open', () => {
  async function amongOthers(after: string, answers: number, second = {}) {
    const { world, submit, attempt } = worldWith('the runner');
    world.editGate('second', second);
    world.answers.first = ({ run }) => (run === 'large' ? attempt(answers) : attempt(6, 3, true));
    submit(['large'], after, { retry: { initialBackoff: '30s', maxBackoff: '30s' } });
    for (let index = 0; index < 16; index++) {
      submit([`small-${index}`], after);
      await world.pass('20s');
    }
    expect(world.gate('first')).not.toHaveProperty('blockedTime');
    return world;
  }

  test.each([0, 1])('falls back alone, after three refusals with %d answers', async (answers) => {
    const world = await amongOthers('0s', answers);
    expect(world.profilesOf('large')).toEqual(['first', 'first', 'first', 'second']);
    expect(world.startsOn('second')).toHaveLength(1);
  });

  test('waits for `after`, from its first refusal', async () => {
    const world = await amongOthers('4m', 0);
    const [refused] = world.attempts('large', 'endTime');
    expect(secondsBetween(refused, world.startsOn('second')[0].time)).toBeCloseTo(241, -1);
  });

  test('goes on trying its first choice if the fallback cannot serve', async () => {
    const world = await amongOthers('0s', 0, { budget: { tokens: 0 } });
    expect(new Set(world.profilesOf('large'))).toEqual(new Set(['first']));
    expect(world.starts('large').length).toBeGreaterThan(5);
  });
});
