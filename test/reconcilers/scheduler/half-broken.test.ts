// Providers that answer an agent at first, and then refuse it.
import { describe, expect, test } from 'vitest';
import { claude } from '../world/claude.js';
import { fails, overloaded, secondsBetween, succeeds, TEMPLATE } from '../world/index.js';
import { AGENT, ends, event, RETRYING } from '../world/runner.js';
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

const RETRIES = {
  'the runner': RETRYING,
  'a template with events': claude.retrying,
  'a template with plain text': overloaded,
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

  test('a canary that retries for minutes after its answer does not reopen the gate', async () => {
    const { world, submit, attempt } = worldWith(kind);
    const { prints, lives, ...refused } = attempt(1);
    const retries = [0, 60, 120].map((seconds) => [lives + seconds, RETRIES[kind]]);
    world.answers.first = () => ({
      ...refused,
      prints: [...prints, ...retries],
      lives: lives + 180,
    });
    submit(['a', 'b', 'c'], '1h');
    await world.pass('9m');
    expect(world.gate('first')).toHaveProperty('lastProbe');
    expect(world.gate('first')).not.toHaveProperty('reopenedTime');
  });

  test('the gate remembers false starts whose runs have been deleted', async () => {
    const { world, submit, attempt } = worldWith(kind);
    world.answers.first = () => attempt(1);
    for (const name of SIX) {
      submit([name], '0s', { ttlSecondsAfterFinished: 0 });
      await world.pass('90s');
    }
    expect(world.gate('first')).toHaveProperty('lastProbe');
    expect(world.gate('first')).not.toHaveProperty('reopenedTime');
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

test.each([
  ['ended', 0],
  ['was answered', 13],
])('a false start counts though it is recorded after the next one %s', async (_, gap) => {
  const { world, submit, attempt } = worldWith('the runner');
  const lives = { a: 12, b: 13, c: 12 };
  world.answers.first = ({ run }) => attempt(1, lives[run] - 2);
  const readLog = world.node.log.bind(world.node);
  world.node.log = (pod, part) => readLog(pod.startsWith('a-') ? 'unreachable' : pod, part);
  const noRetry = { retry: { initialBackoff: '10m' } };
  submit(['a'], '1h', noRetry);
  await world.pass(`${gap}s`);
  submit(['b'], '1h', noRetry);
  await world.pass('16s');
  expect(['a', 'b'].map((name) => world.attempts(name, 'outcome')[0])).toEqual([
    undefined,
    'Throttled',
  ]);

  world.node.log = readLog;
  await world.pass('40s');
  submit(['c'], '1h', noRetry);
  await world.pass('20s');
  expect(world.startsOn('first')).toHaveLength(3);
  expect(world.gate('first')).toHaveProperty('blockedTime');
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

test('a budget knows that a canary which was answered has spent something', async () => {
  const { world, submit, attempt } = worldWith('a template with events', {
    budget: { costUSD: '1000' },
  });
  world.answers.first = () => attempt(1);
  submit(['a', 'b', 'c'], '1h');
  await world.pass('1m');
  expect(world.startsOn('first')).toHaveLength(4);
  expect(world.gate('first').used.attemptsWithoutCost).toBe(4);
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

  test.each([
    ['over budget', { budget: { tokens: 0 } }],
    ['suspended', { suspend: true }],
  ])('goes on trying its first choice if the fallback is %s', async (_, second) => {
    const world = await amongOthers('0s', 0, second);
    expect(new Set(world.profilesOf('large'))).toEqual(new Set(['first']));
    expect(world.starts('large').length).toBeGreaterThan(5);
  });
});

test('a run that two open gates refuse reaches its third choice', async () => {
  const world = new ProvidersWorld({ first: {}, second: {}, third: {} });
  const answer = ({ run }) => (run === 'large' ? fails(overloaded) : succeeds());
  Object.assign(world.answers, { first: answer, second: answer });
  world.submit('large', {
    profileName: 'first',
    fallbacks: ['second', 'third'].map((profileName) => ({ profileName, after: '0s' })),
    retry: { initialBackoff: '30s', maxBackoff: '30s' },
  });
  for (let index = 0; index < 14; index++) {
    for (const profileName of ['first', 'second'])
      world.submit(`${profileName}-${index}`, { profileName });
    await world.pass('20s');
  }
  expect(world.profilesOf('large').join(' ')).toBe('first first first second second second third');
});

test('a run that an outage refused three times returns to its first choice when that reopens', async () => {
  const world = new ProvidersWorld({ first: {}, second: { maxConcurrent: 1 } });
  world.submit('long', { profileName: 'second' }, succeeds({ lives: 3600 }));
  world.answers.second = () => succeeds({ lives: 3600 });
  world.answers.first = () => fails(overloaded);
  world.submitUrgent('lone', '0s');
  await world.pass('4m');
  expect(world.gate('first')).toHaveProperty('blockedTime');

  world.answers.first = () => succeeds();
  world.submit('other', { profileName: 'first' });
  await world.until('other', 'Succeeded', '10m');
  await world.until('lone', 'Succeeded', '5m');
  expect(world.profilesOf('lone').at(-1)).toBe('first');
});
