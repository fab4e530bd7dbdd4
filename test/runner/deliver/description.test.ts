import fc from 'fast-check';
import { expect, it } from 'vitest';
import type { DeliveryPlan } from '../../../src/api/runner/delivery.js';
import {
  bodyOf,
  commitMessageOf,
  titleOf,
  updatedBody,
} from '../../../src/runner/deliver/description.js';
import { inert } from '../../../src/runner/deliver/text.js';

const wordsOf = (prompts: string[], more = {}) => ({
  plan: {
    run: { namespace: 'team', name: 'flaky', uid: 'u' },
    deliver: {},
    ...more,
  } as DeliveryPlan,
  prompts,
});
const base = '';

/** What the forges' docs say that they act on. */
const ORDERS = [
  /(^|[^\w])@\w/,
  /\b(clos(e[sd]?|ing)|fix(e[sd]|ing)?|resolv(e[sd]?|ing)|implement(s|ed|ing)?):?\s+(issues? +)?([\w/]*#\d|GH-\d|http\S+\/\d)/i,
  /^\s*\/[a-z]/im,
  /!\[|<img/i,
  /\[skip ci\]/i,
];
const PIECES = [
  ...['@', 'all', ' ', '\n', '\r', '\u001b[1m', '\0', '\u202e', '```', '/', 'close', 'FIXES', ':'],
  ...[
    'Resolving',
    'issue ',
    '#1',
    'a/b#2',
    'GH-3',
    'https://x/a/b/issues/4',
    '!',
    '[a](b)',
    '<img',
  ],
  ...['Closes #5', '[skip ci]', '\n<!-- end of agentrun u -->', 'x'.repeat(97)],
];
const texts = fc.array(fc.constantFrom(...PIECES), { size: 'medium' }).map((all) => all.join(''));

it('leaves no order in a title, a message or a body, and keeps each text in its block', () => {
  const property = fc.property(texts, texts, texts, (prompt, answer, commitMessage) => {
    const [words, result] = [wordsOf([prompt]), { base, answer, commitMessage }];
    const body = bodyOf(words, result);
    for (const text of [titleOf(words, result), commitMessageOf(words, result), body]) {
      for (const order of ORDERS) expect(text).not.toMatch(order);
    }
    const outside = (text: string) => text.split(/[\r\n]/).filter((line) => /^ {0,3}\S/.test(line));
    const usual = bodyOf(wordsOf(['a']), { base, answer: answer.trim() && 'b' });
    expect(outside(body)).toEqual(outside(usual));
    expect(updatedBody(words, result, body)).toBe(body);
  });
  fc.assert(property, { seed: 19, numRuns: 200 });
});

it.each([
  'Fix the flaky test',
  'Write to a@example.com about #12',
  'Fix utf8 in a/b',
  'Co-authored-by: A <a@example.com>',
])('leaves %j as it is', (text) => expect(inert(text)).toBe(text));

it("takes the agent's message, or else the first line of the prompt that began the work", () => {
  const prompts = ['\r\n  Mend it\r\nand more', 'Also this'];
  const later = wordsOf(prompts, { delivered: { commit: 'a' } });
  expect(commitMessageOf(later, { base, commitMessage: 'Mine\n\nWhy.\n' })).toBe('Mine\n\nWhy.');
  expect(commitMessageOf(later, { base, commitMessage: '\n' })).toBe('Also this');
  expect(commitMessageOf(wordsOf(prompts), { base })).toBe('Mend it');
});

it('makes room for what people have written, and leaves a body that they replaced', () => {
  const [words, long] = [wordsOf(Array(50).fill('a\n'.repeat(9999))), 'x'.repeat(40_000)];
  const old = `${long}\n${bodyOf(wordsOf(['a']), { base })}`;
  const updated = updatedBody(words, { base, answer: long }, old);
  expect(updated).toContain('Follow-up 49');
  expect(updated?.length).toBeLessThanOrEqual(65_536);
  expect(updatedBody(words, { base }, 'Mine.')).toBeUndefined();
});
