// The CPU time of the costliest rules that are accepted. See docs/figures.md.
import { MAX_PATTERN_LENGTH, MAX_RULES } from '../src/api/diagnosis.js';
import { compileValidRules, ruleMatcher } from '../src/diagnosis/rules.js';

const BUDGET_MS = 50;
const ROUNDS = 5;
const LOG_CHARACTERS = 128 * 1024;

const fill = (part: string) => part.repeat((MAX_PATTERN_LENGTH - 24) / part.length);
const optionalLetters = Array.from({ length: 240 }, (_, n) => String.fromCodePoint(0x4e00 + 2 * n));

const PATTERNS = {
  ordinary: '(?i)drained until (?P<resetTime>\\S+)',
  '83 wide ranges under (?i)': `(?i)${'[B-\u{1e900}]'.repeat(83)}`,
  'one wide range under (?i)': '(?i)[B-\u{1e900}]\\d',
  'narrow ranges under (?i)': `(?i)[${fill('B-Ԁ')}]\\d`,
  'Perl classes under (?i)': `(?i)${fill('\\W')}`,
  'Unicode classes': `(?i)[${'\\p{Ll}'.repeat(5)}]\\d`,
  'a repeated Unicode class': '^\\pL{0,400}\\d$',
  'a repeated long group': `(?:${fill('ab')}){1000}`,
  'a group repeated 45 times': `(?:${fill('ab')}){45}`,
  'optional letters': `^${optionalLetters.join('?')}$`,
  'nested groups': `^${'('.repeat(240)}\\pL${')'.repeat(240)}\\d$`,
  'the largest program': '(?i)(?:é?){490}\\d',
  'a million states': 'a[aж]{20}.*\\d{6}',
  'many groups': `(?P<resetTime>${'(.?)'.repeat(115)}.*)|`,
  'many words': Array.from({ length: 16 }, (_, n) => `${'aж'.repeat(12)}${n}`).join('|'),
  'common words': Array.from({ length: 16 }, (_, n) => `a${n}`).join('|'),
};

function cpuMs(work: () => void) {
  const start = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
}

const median = (times: number[]) => Number(times.toSorted((a, b) => a - b)[ROUNDS >> 1].toFixed(1));

let serial = 0;
/** Each pattern is new, so that no cache helps. */
const newRules = (match: string) =>
  Array.from({ length: MAX_RULES }, (_, n) => ({
    name: `r${n}`,
    family: 'Capacity',
    match: `${match}(?:#${serial++})?`,
  }));

function measure(match: string, messageLength: number) {
  let rules;
  const compile = cpuMs(() => (rules = compileValidRules(newRules(match))));
  const message = 'aж'.repeat(messageLength / 2);
  const matchRule = ruleMatcher(rules);
  const search = cpuMs(() => {
    for (let read = 0; read < LOG_CHARACTERS; read += messageLength) matchRule(message);
  });
  return { accepted: rules.length, compile, search };
}

const results = Object.entries(PATTERNS).map(([name, match]) => {
  const [short, long] = [100, 8192].map((length) =>
    Array.from({ length: ROUNDS }, () => measure(match, length)),
  );
  const times = {
    compile: median(short.map(({ compile }) => compile)),
    'short lines': median(short.map(({ search }) => search)),
    'long lines': median(long.map(({ search }) => search)),
  };
  const ok = Math.max(...Object.values(times)) < BUDGET_MS;
  return { [`${MAX_RULES} rules of`]: name, accepted: short[0].accepted, ...times, ok };
});

console.log(`CPU ms, median of ${ROUNDS}; Node ${process.version}, ${process.arch}`);
console.table(results);
if (results.some(({ ok }) => !ok)) process.exitCode = 1;
