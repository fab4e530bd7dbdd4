import { expect, test } from 'vitest';
import { MINUTE, parseInstant } from '../../src/api/time.js';
import { afterRateLimit, raised } from '../../src/policy/concurrency.js';

const learnt = (value: number, before = undefined) => afterRateLimit(before, { value }, '1h', 0);

test.each([
  [4, [5, 7, 11]],
  [200, [201, 203, 207, 215, 231, 263, 327, 455]],
])('a limit of %d is forgotten only once it has doubled', (value, expected) => {
  const values = [];
  for (let limit = raised(learnt(value), 0, 0); limit; limit = raised(limit, 0, 0)) {
    values.push(limit.value);
  }
  expect(values).toEqual(expected);
});

test('a limit that keeps holding is tested ever more rarely, and a far lower one soon', () => {
  let limit = learnt(20);
  for (let miss = 0; miss < 8; miss++) limit = learnt(20, raised(limit, 0, 0));
  expect(parseInstant(limit.raiseTime)).toBe(60 * MINUTE);
  expect(parseInstant(learnt(2, limit).raiseTime)).toBe(MINUTE / 2);
});
