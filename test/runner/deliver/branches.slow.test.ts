import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { isPush } from '../forge/index.js';
import { adding, BRANCH, makeRun } from './rig.js';

it.each([
  ['main', 'DefaultBranch'],
  ['MAIN', 'DefaultBranch'],
  ['main/fix', 'BranchNameTaken'],
])('does not push to %s', async (branch, how) => {
  const run = await makeRun({ branch });
  await run.forgeResult(adding('one'));
  expect(await run.deliver()).toMatchObject({ how });
  expect(run.forge.requests.filter(isPush)).toEqual([]);
});

it('builds on the base, however far the default branch has moved', async () => {
  const run = await makeRun();
  const base = await run.repository.tip('main');
  await run.forgeResult(adding('one'));
  await run.personPushes('main', 'for n in $(seq 70); do git commit -qm $n --allow-empty; done');
  expect(await run.deliver()).toMatchObject({ how: 'Done' });
  expect(await run.repository.git('rev-parse', `${BRANCH}^`)).toBe(base);
});

it('fetches none of the files that it does not change', async () => {
  const run = await makeRun({ files: 'head -c 3000000 /dev/urandom > large' });
  await run.turn('echo more >> README');
  expect(await run.deliver()).toMatchObject({ how: 'Done' });
  const { root } = run.workspace;
  const files = readdirSync(root, { recursive: true, encoding: 'utf8' });
  const sizes = files
    .filter((path) => path.startsWith('scratch-'))
    .map((path) => statSync(join(root, path)).size);
  expect(Math.max(...sizes)).toBeLessThan(100_000);
});

it.each([
  ['release', 'refs/heads/release', 'release'],
  ['v1', 'refs/tags/v1', 'main'],
  ['refs/pull/7/head', 'refs/pull/7/head', 'main'],
])('proposes work that began at %s (%s) for %s', async (ref, name, base) => {
  const run = await makeRun({ ref });
  const start = await run.personPushes(name, 'echo 1 > theirs', 'main');
  await run.turn('echo 2 >> theirs');
  expect(await run.deliver()).toMatchObject({ how: 'Done' });
  expect(await run.repository.git('rev-parse', `${BRANCH}^`)).toBe(start);
  expect(run.repository.pullRequests).toMatchObject([{ base }]);
});

it.each([40, 8])('delivers work that began at a commit named by %i digits', async (length) => {
  const run = await makeRun();
  const start = await run.personPushes('other', 'mkdir .github; echo 1 > .github/ci', 'main');
  await run.personPushes('other', 'echo 2 > later');
  await run.forgeResult(adding('one'), start);
  const repository = { url: run.repository.url, ref: start.slice(0, length) };
  expect(await run.deliver({ plan: { repository } })).toMatchObject({ how: 'Done' });
});

it("does not carry a fork's change to CI onto a branch of the repository", async () => {
  const run = await makeRun({ ref: 'refs/pull/7/head' });
  await run.personPushes('refs/pull/7/head', 'mkdir .github; echo 1 > .github/ci', 'main');
  await run.turn('echo 1 > one');
  expect(await run.deliver()).toMatchObject({ how: 'CIChanges' });
});

it("reports the pull request of the branch that it started from, and leaves a person's text", async () => {
  const run = await makeRun({ ref: BRANCH });
  await run.personPushes(BRANCH, 'echo 1 > theirs', 'main');
  const theirs = { ...run.repository.add({ head: BRANCH, base: 'release', body: 'Mine.' }) };
  await run.turn('echo 1 > one');
  expect(await run.deliver({ deliver: { labels: ['agent'] } })).toMatchObject({ pullRequest: 1 });
  expect(run.repository.pullRequests).toEqual([theirs]);
});

it('opens one against the default branch for the branch that it started from', async () => {
  const run = await makeRun({ ref: BRANCH });
  await run.personPushes(BRANCH, 'echo 1 > theirs', 'main');
  await run.turn('echo 1 > one');
  await run.deliver();
  expect(run.repository.pullRequests).toMatchObject([{ head: BRANCH, base: 'main' }]);
});

it('moves a branch on that holds nothing of its own', async () => {
  const run = await makeRun();
  await run.repository.git('branch', BRANCH, 'main');
  await run.personPushes('main', 'echo 1 > later');
  await run.forgeResult(adding('one'));
  expect(await run.deliver()).toMatchObject({ how: 'Done' });
  expect(await run.repository.commits(BRANCH)).toEqual(['Do task 1']);
});

it('loses no commit that a person pushes during the turn, or during the push', async () => {
  const run = await makeRun();
  await run.forgeResult(adding('one'));
  await run.deliver();
  await run.forgeResult(adding('two'));
  let theirs;
  run.forge.switches.before = async (request) => {
    if (isPush(request)) theirs = await run.personPushes(BRANCH, 'echo 1 > theirs');
    return undefined;
  };
  expect(await run.deliver()).toMatchObject({ how: 'HostUnavailable' });
  expect(await run.deliver()).toMatchObject({ how: 'Conflict' });
  expect(await run.repository.tip(BRANCH)).toBe(theirs);
});

it("knows its own commit under a person's, when the answer to the push was lost", async () => {
  const run = await makeRun();
  await run.forgeResult(adding('one'));
  run.forge.loseAnswer(isPush);
  expect(await run.deliver()).toMatchObject({ how: 'HostUnavailable', commit: undefined });
  const commit = await run.repository.tip(BRANCH);
  await run.personPushes(BRANCH, 'echo 1 > theirs');
  expect(await run.deliver()).toMatchObject({ how: 'Done', commit, pullRequest: 1 });
  expect(await run.repository.commits(BRANCH)).toEqual(['Do task 1', 'By a person']);
});

it('delivers a turn that undoes everything', async () => {
  const run = await makeRun();
  await run.turn('echo 1 > one');
  await run.deliver();
  await run.turn('rm one');
  expect(await run.deliver()).toMatchObject({ how: 'Done', pullRequest: 1 });
  expect(await run.repository.commits(BRANCH)).toHaveLength(2);
  expect(await run.repository.git('diff', 'main', BRANCH)).toBe('');
});

it('delivers a link that was renamed to make room for a directory', async () => {
  const run = await makeRun({ files: 'ln -s README link' });
  await run.turn('mv link moved; mkdir link; echo 1 > link/file');
  expect(await run.deliver()).toMatchObject({ how: 'Done' });
});

it('makes no first branch in an empty repository', async () => {
  const run = await makeRun();
  await run.repository.git('update-ref', '-d', 'refs/heads/main');
  await run.turn('echo 1 > one');
  expect(await run.deliver()).toMatchObject({ how: 'EmptyRepository' });
});
