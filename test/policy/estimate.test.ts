import { describe, expect, test } from 'vitest';
import { formatDollars, parseDollars } from '../../src/api/usage.js';
import { affordable, withMeasurement } from '../../src/policy/estimate.js';
import { dice, seeds } from '../reconcilers/model/trouble.js';
import { SHAPES } from './cost-shapes.js';

const whole = (dollars: number, seconds = 60) => ({
  usage: { costUSD: String(dollars) },
  duration: seconds * 1000,
  ranItsCourse: true,
  isResumed: false,
});

const after = (measurements) => measurements.reduce(withMeasurement, undefined);
const times = (count: number, measurement) => Array(count).fill(measurement);

/** Plays an endless queue against a budget, and gives what it spends. */
function spend(budget: number, next: () => { cost: number; seconds: number }) {
  const live = [];
  let [now, micros, estimate] = [0, 0, undefined];
  for (;;) {
    const ages = live.map(({ start }) => now - start);
    const used = { costUSD: formatDollars(micros) };
    const limit = affordable({ costUSD: String(budget) }, used, ages, estimate);
    while (live.length < limit) {
      const { cost, seconds } = next();
      live.push({ cost, seconds, start: now, end: now + seconds * 1000 });
    }
    const first = live.sort((one, other) => one.end - other.end).shift();
    if (!first) return micros / 1e6;
    now = first.end;
    micros += parseDollars(String(first.cost));
    estimate = withMeasurement(estimate, whole(first.cost, first.seconds));
  }
}

test('with equal costs the overshoot is less than one attempt, or the first three', () => {
  for (const seed of seeds(100)) {
    const { below } = dice(seed);
    const cost = (1 + below(160)) / 8;
    const budget = (cost * (1 + below(240))) / 4;
    const attempts = spend(budget, () => ({ cost, seconds: 10 + below(600) })) / cost;
    expect(attempts, `seed ${seed}`).toBe(Math.max(Math.ceil(budget / cost), 3));
  }
});

describe.each([
  ['cheap attempts end first', (cost: number) => cost],
  ['the time says nothing of the cost', () => 1],
])('costs that vary tenfold, where %s', (_, minutesOf) => {
  /** The overshoots of a budget of 50 attempts, for a gate that knows nothing. */
  const overshoots = ({ costAt, mean }) =>
    seeds(60).map((seed) => {
      const { below } = dice(seed);
      const scale = seed % 2 === 0 ? 1 : 0.05;
      const budget = 50 * mean * scale;
      const spent = spend(budget, () => {
        const cost = costAt(below(1000) / 1000);
        return { cost: cost * scale, seconds: minutesOf(cost) * (54 + below(13)) };
      });
      return spent / budget - 1;
    });

  test.each(['uniform', 'log-uniform', 'half and half', 'one in five dear'])(
    'overshoot by under a fifth: %s',
    (shape) => {
      const all = overshoots(SHAPES[shape]);
      expect(Math.min(...all)).toBeGreaterThan(-1e-6);
      expect(Math.max(...all)).toBeLessThan(0.2);
    },
  );

  // Until the first dear attempt starts, nothing tells such a queue from one with equal costs.
  test('nearly always do so if dear attempts are rare', () => {
    const all = overshoots(SHAPES['one in ten dear']);
    expect(all.filter((one) => one < 0.2).length / all.length).toBeGreaterThan(0.9);
  });
});

test.each([
  ['failed', { ...whole(0.01), ranItsCourse: false }, '1'],
  ['only finished the work of another', { ...whole(0.01), isResumed: true }, '1'],
  ['did a whole task', whole(0.01), '0.01'],
  ['reported no cost', { ...whole(0), usage: {} }, '0'],
])(
  'what is left of an estimate of one dollar after many cheap attempts that %s',
  (_, cheap, left) => {
    expect(after([whole(1), ...times(1200, cheap)]).costUSD).toBe(left);
  },
);

test('a dear attempt raises the estimate at once, however it ended', () => {
  const estimate = after([...times(50, whole(1)), { ...whole(10), ranItsCourse: false }]);
  expect(affordable({ costUSD: '50' }, {}, [], estimate)).toBe(5);
});

test('one agent that hangs holds back no gate that has measured many', () => {
  const limitAfter = (count: number) =>
    affordable({ costUSD: '50' }, {}, [3_600_000], after(times(count, whole(1))));
  expect([limitAfter(20), limitAfter(100)]).toEqual([5, 50]);
});
