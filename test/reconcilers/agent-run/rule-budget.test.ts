import { expect, test } from 'vitest';
import { faultInRules } from '../../../src/reconcilers/agent-run/decide/profiles.js';

/** A little over half of what one list may cost. */
const costly = () =>
  ['a', 'b', 'c'].map((name) => ({ name, family: 'Quota', match: '(?i)[B-\u{1e900}]' }));

function choice(name: string, rules) {
  return { settings: { rules }, profile: { metadata: { name }, spec: { rules } } };
}

test("the rules of all of a run's profiles share one budget", () => {
  expect(faultInRules([choice('first', costly()), choice('second', costly())])).toMatch(
    /^With the AgentProfile "second": spec.rules: .* too complex to compile together/,
  );
});

test("a run's own rules count once, however many fallbacks use them", () => {
  const settings = { rules: costly() };
  expect(faultInRules([{ settings }, { settings }, { settings }])).toBeUndefined();
});
