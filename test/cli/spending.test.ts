import { expect, test } from 'vitest';
import { describeBudget, describeTotals } from '../../src/cli/status/spending.js';
import { aGate, aRun } from './objects.js';

const tokens = { inputTokens: 900, outputTokens: 100 };
const exact = { ...tokens, costUSD: '1' };
const costless = { ...tokens, partial: true, partialIn: 'Cost' };
const totals = (...statuses: object[]) =>
  describeTotals(
    statuses.map((status) => aRun('a', status)),
    0,
  );

test.each([
  [[exact, exact], /^\$2\.00 and 2K tokens\.$/],
  [[exact, costless], /^\$1\.00\+ and 2K tokens\. .* the real cost may be higher\.$/],
  [[exact, { partial: true }], /^\$1\.00\+ and 1K\+ tokens\. .* the real figures may be higher\.$/],
  [[{ costUSD: '0' }, costless], /^1K tokens\. .* the cost is unknown\.$/],
  [[{ partial: true }], /^No usage was reported/],
])(
  'a total marks each figure that is partial, and prints no unknown as zero: %#',
  (usages, text) => {
    expect(totals(...usages.map((usage) => ({ usage })))).toMatch(text);
  },
);

test('a total that an earlier release stored is partial if its attempts show a gap', () => {
  const time = '2026-01-01T00:00:00.000Z';
  const attempt = { number: 1, jobName: 'a-1', trigger: 'Initial', startTime: time, endTime: time };
  const recentAttempts = [{ ...attempt, outcome: 'Interrupted', servedTime: time }];
  expect(totals({ usage: exact, recentAttempts })).toContain('$1.00+ and 1K+ tokens');
});

test.each([
  [{}, '$0.00 of $50.00 and 0 of 2K tokens today'],
  [{ tokens: 1000, attemptsWithoutCost: 1 }, 'an unknown part of $50.00 and 1K of 2K tokens today'],
  [
    { costUSD: '1', tokens: 1000, attemptsWithoutCost: 1, attemptsWithoutTokens: 1 },
    '$1.00+ of $50.00 and 1K+ of 2K tokens today',
  ],
])("a gate's budget marks what was not reported: %j", (used, text) => {
  const budget = { costUSD: '50', tokens: 2000, per: 'Day' };
  expect(describeBudget({ ...aGate('g'), spec: { budget }, status: { used } })).toBe(text);
});
