import { isDeepStrictEqual } from 'node:util';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { differs } from '../../src/reconcilers/status.js';

/** So few names and values that two of them are often alike, or nearly. */
const { status } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 2 },
    fc.constantFrom(0, '0', false, null),
    fc.array(tie('value'), { maxLength: 2 }),
    tie('status'),
  ),
  status: fc.dictionary(
    fc.constantFrom('0', 'a'),
    fc.option(tie('value'), { nil: undefined, freq: 2 }),
    {
      maxKeys: 2,
    },
  ),
}));

const asStored = (value) => JSON.parse(JSON.stringify(value));

test('a status differs exactly when its JSON would', () => {
  const property = fc.property(status, status, (before, next) => {
    const stored = asStored(before);
    expect(differs(stored, before)).toBe(false);
    expect(differs(stored, next)).toBe(!isDeepStrictEqual(stored, asStored(next)));
  });
  fc.assert(property, { seed: 1, numRuns: 3000 });
});

test.each([
  [{ list: [] }, { list: {} }],
  [{ list: [1, 2] }, { list: [1] }],
  [{ phase: 'Running' }, { phase: undefined }],
])('%j differs from %j, either way round', (one, other) => {
  expect([differs(one, other), differs(other, one)]).toEqual([true, true]);
});
