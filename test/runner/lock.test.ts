import { lutimesSync, mkdirSync, mkdtempSync, readdirSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { withLock } from '../../src/runner/lock.js';

const [PAST, FUTURE] = [new Date(2000, 0), new Date(2100, 0)];

function aPod() {
  const root = mkdtempSync(join(tmpdir(), 'agentrun-lock-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  mkdirSync(join(root, 'other/kept'), { recursive: true });
  return { layout: { root }, journal: { note() {} }, signal: AbortSignal.timeout(10_000) };
}

test.for([
  ['a link to nothing', (path) => symlinkSync('nothing', path), PAST],
  ['a link to a directory', (path) => symlinkSync('other', path), PAST],
  ['a directory that is not empty', (path) => mkdirSync(`${path}/a`, { recursive: true }), PAST],
  ['a directory from the future', (path) => mkdirSync(path), FUTURE],
] as const)("%s in the lock's place is removed, and not followed", async ([, leave, time]) => {
  const pod = aPod();
  const path = join(pod.layout.root, 'runner.lock');
  leave(path);
  lutimesSync(path, time, time);
  expect(await withLock(pod, async () => 'ran')).toBe('ran');
  expect(readdirSync(pod.layout.root, { recursive: true })).toEqual(['other', 'other/kept']);
});

test('a pod waits for the one that holds the lock', async () => {
  const pod = aPod();
  const order = [];
  let second;
  await withLock(pod, async () => {
    await new Promise((note) => {
      second = withLock({ ...pod, journal: { note } }, async () => order.push('second'));
    });
    order.push('first');
  });
  await second;
  expect(order).toEqual(['first', 'second']);
});
