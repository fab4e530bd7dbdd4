import { expect, test } from 'vitest';
import { MINUTE } from '../../src/api/time.js';
import { madeProgress } from '../../src/policy/served.js';

test.each([
  ['output in its first ten minutes', { end: 30, lastWork: 10 }, false],
  ['output after its tenth minute', { end: 12, lastWork: 11 }, true],
  ['59 silent minutes', { end: 59 }, false],
  ['a silent hour', { end: 60 }, true],
  ['a silent hour, then a throttle', { end: 62, throttledSince: 61 }, true],
  ['hours of throttle messages', { end: 300, throttledSince: 1 }, false],
])('judges %s', (_, minutes, expected) => {
  const life = Object.fromEntries(Object.entries(minutes).map(([key, at]) => [key, at * MINUTE]));
  expect(madeProgress({ agentStart: 0, ...life })).toBe(expected);
});
