import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { Journal } from '../../src/runner/journal.js';
import { Secrets } from '../../src/runner/secrets.js';

function aJournal(secrets: string[] = []) {
  const lines: string[] = [];
  const clock = { now: 0 };
  const print = (line: string) => lines.push(line);
  const options = { secrets: new Secrets(secrets), print, now: () => clock.now };
  return { lines, clock, journal: new Journal({ step: 'Agent', ...options }) };
}

test('a log stays below its rotation, and the transcript has everything', () => {
  const directory = mkdtempSync(join(tmpdir(), 'agentrun-journal-'));
  onTestFinished(() => rmSync(directory, { recursive: true }));
  const { journal, lines, clock } = aJournal();
  journal.keepIn(join(directory, '1.jsonl'));
  for (let count = 0; count < 1000; count++, clock.now += 1000) {
    journal.tell({ type: 'runner.said', text: 'x'.repeat(16_000) });
  }
  journal.tell({ type: 'runner.ended', how: 'Completed' });

  expect(lines.join('').length).toBeLessThan(7 * 1024 * 1024);
  const types = lines.map((line) => JSON.parse(line).type);
  const afterCut = types.slice(types.indexOf('runner.cut') + 1);
  expect(afterCut).toEqual([...Array(11).fill('runner.served'), 'runner.ended']);
  expect(readFileSync(join(directory, '1.jsonl'), 'utf8').trim().split('\n')).toHaveLength(1001);
});

test('a log that is cut still ends with the latest usage', () => {
  const { journal, lines } = aJournal();
  for (let count = 0; count < 400; count++) journal.note('x'.repeat(16_000));
  for (const outputTokens of [1, 2, 3]) {
    journal.tell({ type: 'runner.usage', ledger: 'one', total: { outputTokens } });
  }
  journal.tell({ type: 'runner.ended', how: 'Completed' });
  const totals = lines.flatMap((line) => JSON.parse(line).total?.outputTokens ?? []);
  expect(totals).toEqual([1, 3]);
  expect(lines.at(-1)).toContain('runner.ended');
});

const KEY = 'first-line-of-the-"key"\nsecond-line-of-the-key';

test.for([
  ['whole', KEY],
  ['by the line', KEY.split('\n')[1]],
  ['inside JSON', JSON.stringify({ key: KEY })],
  ['where the text is cut', `${'x'.repeat(2030)}${KEY}`],
])('a Secret is masked %s', ([, output]) => {
  const { journal, lines } = aJournal([`${KEY}\n`]);
  journal.tell({ type: 'runner.returned', output });
  expect(lines[0]).toContain('***');
  expect(lines[0]).not.toContain('-line-');
});

test.for([
  ['in a URL', 'a%2Fvalue%2Bin%2Fbase64%3D'],
  ['in JSON that escapes slashes', String.raw`a\/value+in\/base64=`],
])('a Secret is masked %s', ([, text]) => {
  const { journal, lines } = aJournal(['a/value+in/base64=']);
  journal.note(text);
  expect(JSON.parse(lines[0]).text).toBe('***');
});

test('a value of fewer than 16 characters is not masked', () => {
  const { journal, lines } = aJournal(['fifteen-letters']);
  journal.note('fifteen-letters');
  expect(lines[0]).toContain('fifteen-letters');
});
