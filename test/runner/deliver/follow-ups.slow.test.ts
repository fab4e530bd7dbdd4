import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { FAULT_CODES } from '../../../src/api/runner/faults.js';
import { openCheckout } from '../../../src/runner/checkout/index.js';
import { clone } from '../../../src/runner/clone/index.js';
import { aWorld } from '../attempt/world.js';
import { git } from '../git-server.js';
import { QUICK, SECRET } from '../git/workspace.js';
import { BRANCH, makeRun, type Options, type Run } from './rig.js';

const LINES = 'seq 20 > lines';
const read = (run: Run, path: string) =>
  readFileSync(join(run.workspace.layout.checkout, path), 'utf8');
const baseOf = (run: Run) => readFileSync(join(run.workspace.layout.outputs, 'base'), 'utf8');
const lastChange = (run: Run) => run.repository.git('show', '--format=', '--name-status', BRANCH);

async function delivered(script: string, options?: Options) {
  const run = await makeRun({ files: LINES, ...options });
  await run.turn(script);
  expect(await run.deliver()).toMatchObject({ how: 'Done' });
  return run;
}

it.each([undefined, 1])("starts from a person's commit, at the depth %s", async (depth) => {
  const run = await delivered('sed -i s/^5$/agent/ lines; git commit -qam Mine', { depth });
  const theirs = await run.personPushes(BRANCH, 'sed -i s/agent/person/ lines; git mv README new');
  const checkout = await run.turn('test -z "$(git status --short)"; git fsck; echo 1 > two');

  expect(baseOf(run)).toBe(theirs);
  expect(await checkout.strayWork()).toEqual([]);
  expect(await run.workspace.sh('git log -2 --format=%s')).toBe('By a person\nMine');
  expect(await run.deliver()).toMatchObject({ how: 'Done', pullRequest: 1 });
  expect(await run.repository.commits(BRANCH)).toEqual(['Mine', 'By a person', 'Do task 2']);
  expect(await lastChange(run)).toBe('A\ttwo');
});

it('keeps the base while nobody touches the branch, and looks once in a turn', async () => {
  const run = await delivered('echo 1 > one');
  const base = baseOf(run);
  await run.turn('echo 1 > two');
  await run.personPushes(BRANCH, 'echo 1 > theirs');
  const calls = run.forge.requests.length;
  await run.attempt('test ! -e theirs');
  expect([baseOf(run), run.forge.requests.length]).toEqual([base, calls]);
});

it('resolves a conflict at delivery with a follow-up, on the branch that it started from', async () => {
  const run = await makeRun({ ref: BRANCH, files: `${LINES}; echo '*.log' > .gitignore` });
  await run.personPushes(BRANCH, 'true', 'main');
  await run.turn('sed -i s/^2$/agent/ lines; echo 1 > a.log; git add -f .; git commit -qm Mine');
  await run.personPushes(BRANCH, 'sed -i s/^18$/person/ lines; git mv lines moved');
  expect(await run.deliver()).toMatchObject({ how: 'Conflict' });

  await run.turn('true');
  expect(await run.deliver()).toMatchObject({ how: 'Done' });
  expect(await run.repository.git('show', `${BRANCH}:moved`)).toMatch(/agent.*person/s);
  expect(await lastChange(run)).toBe('A\ta.log\nM\tmoved');
  expect((await run.repository.commits(BRANCH)).at(-1)).toBe('Mine');
});

it('keeps both sides of every kind of conflict', async () => {
  const run = await delivered('echo 1 > doomed; printf "a\\0" > binary');
  await run.turn(`sed -i s/^5$/agent/ lines; echo agent > doomed; printf "b\\0" > binary
    echo agent > clash; rm README; ln -s agent link`);
  const script = `sed -i s/^5$/person/ lines; rm doomed; printf "c\\0" > binary
    mkdir clash; echo person > clash/file; echo person > README; ln -s person link`;
  await run.personPushes(BRANCH, script);
  const checkout = await run.turn('true');

  expect(read(run, 'lines')).toContain('<<<<<<< your-work\nagent\n=======\nperson\n>>>>>>>');
  const files = ['doomed', 'binary', 'clash~your-work', 'clash/file', 'README'];
  expect(files.map((path) => read(run, path)).join('')).toBe('agent\nb\0agent\nperson\nperson\n');
  expect(checkout.followed.conflicts.map((path) => path.split('~')[0]).sort()).toEqual(
    'README binary clash doomed lines link'.split(' '),
  );
  expect(checkout.unresolved()).toEqual(['lines']);
});

it('follows a branch that a person has rewritten', async () => {
  const run = await delivered('sed -i s/^5$/agent/ lines');
  const theirs = await run.personPushes(BRANCH, 'sed -i s/^5$/better/ lines', 'main');
  await run.turn('echo 1 > two');
  expect(baseOf(run)).toBe(theirs);
  await run.deliver();
  expect(await lastChange(run)).toBe('A\ttwo');
});

it.each([
  ['squashed', 'echo 1 > one', 'A\ttwo'],
  ['thrown away', 'echo 1 > other', 'A\tone\nA\ttwo'],
])('goes on from the default branch when its own was %s and deleted', async (_, script, change) => {
  const run = await delivered('echo 1 > one');
  await run.repository.end(run.repository.pullRequests[0]!, 'closed');
  await run.repository.git('branch', '-D', BRANCH);
  const main = await run.personPushes('main', script);
  await run.turn('echo 1 > two');
  expect(await run.deliver()).toMatchObject({ how: 'Done', pullRequest: 2 });
  expect(await run.repository.git('rev-parse', `${BRANCH}^`)).toBe(main);
  expect(await lastChange(run)).toBe(change);
});

it('takes in the first commit of a repository that was empty', async () => {
  const run = await makeRun();
  const first = await run.repository.tip('main');
  await run.repository.git('update-ref', '-d', 'refs/heads/main');
  await run.turn('echo 1 > one');
  await run.deliver();
  await run.repository.git('update-ref', 'refs/heads/main', first);
  await run.turn('test -e README');
  expect(await run.deliver()).toMatchObject({ how: 'Done' });
  expect(await lastChange(run)).toBe('A\tone');
});

it("keeps setup's files out of the diff, and a stash in sight", async () => {
  const run = await delivered('echo 1 > one');
  const checkout = await run.attempt('echo stashed >> README; git stash -q');
  await checkout.handTo('Command');
  await run.workspace.sh('echo 1 > built; echo setup >> lines');
  await run.personPushes(BRANCH, 'echo 1 > theirs');
  const next = await run.turn('grep -q setup lines; test -e built; echo 1 > two');
  expect(await next.strayWork()).toMatchObject([{ fault: 'WorkInStash' }]);
  await run.deliver();
  expect(await lastChange(run)).toBe('A\ttwo');
});

it('takes in commits when the agent has deleted its repository', async () => {
  const run = await delivered('echo 1 > one; rm -rf .git');
  await run.personPushes(BRANCH, 'echo 1 > theirs');
  await run.turn('mv theirs two');
  expect(await run.deliver()).toMatchObject({ how: 'Done' });
});

it.each([
  ['its workspace', 'rm -rf ./*'],
  ['its checkout, in the middle of a turn', 'rm -rf repo'],
])('takes nothing off the branch after the run has lost %s', async (_, loss) => {
  const run = await delivered('echo 1 > one');
  await run.personPushes(BRANCH, 'echo 1 > theirs');
  await run.turn('echo 1 > two');
  await run.deliver();
  await run.turn('true');
  await run.workspace.sh(loss, run.workspace.layout.root);
  await run.attempt('echo 1 > three');
  expect(await run.deliver()).toMatchObject({ how: 'Done' });
  expect(await lastChange(run)).toBe('A\tthree');
});

it('delivers with a follow-up when the branch that held its base was merged during the turn', async () => {
  const run = await delivered('echo 1 > one');
  await run.personPushes(BRANCH, 'echo 1 > theirs');
  await run.turn('echo 1 > two');
  await run.repository.end(run.repository.pullRequests[0]!, 'closed');
  await run.repository.git('branch', '-D', BRANCH);
  await run.personPushes('main', 'echo 1 > one; echo 1 > theirs');
  expect(await run.deliver()).toMatchObject({ how: 'BaseNotFound' });
  await run.turn('true');
  expect(await run.deliver()).toMatchObject({ how: 'Done', pullRequest: 2 });
  expect(await lastChange(run)).toBe('A\ttwo');
});

it("records the agent's messages since the last delivery, masked", async () => {
  const commit = (message: string) => `date +%N > one; git add .; git commit -qm '${message}'`;
  const run = await delivered(commit('First'));
  await run.turn(commit(`Use ${SECRET}`));
  await run.turn(commit('Third'));
  await run.deliver();
  expect(await run.repository.git('log', '-1', '--format=%B', BRANCH)).toBe('Use ***\n\nThird\n');
});

it('comes to the same files wherever a pod stops in taking in commits', async () => {
  const run = await delivered('mkdir dir; echo 1 > dir/a; echo 1 > file');
  await run.turn('sed -i s/^5$/agent/ lines; echo 1 > undelivered');
  const script = 'rm -r dir file; ln -s . dir; mkdir file; echo 1 > file/a; echo 1 > a';
  const theirs = await run.personPushes(BRANCH, `${script}; sed -i s/^5$/person/ lines`);
  run.prompts.push('Go on');
  const { root, pod, sh, layout } = run.workspace;
  await clone(pod(run.planOfTurn()), QUICK);

  // After each command that writes, this git keeps the workspace as a pod killed there would leave it.
  const real = await sh('mkdir bin lost; command -v git', root);
  const spy = `#!/bin/sh\n${real} "$@"; code=$?
    case "$*" in *read-tree*|*update-ref*|*merge-recursive*) cp -a ${layout.root} ${root}/lost/$$; esac
    exit $code`;
  writeFileSync(join(root, 'bin', 'git'), spy, { mode: 0o755 });
  await openCheckout(pod(run.planOfTurn(), { PATH: `${root}/bin:${process.env.PATH}` }));
  await sh('cp -a workspace lost/never', root);

  const states = new Set<string>();
  const stops = readdirSync(join(root, 'lost'));
  for (const stop of stops) {
    await sh(`rm -rf workspace; mv lost/${stop} workspace`, root);
    await run.attempt('true');
    states.add(await sh('cat ../record/outputs/base ../record/outputs/diff; git status --short'));
  }
  expect(stops.length).toBeGreaterThan(8);
  expect([...states]).toEqual([expect.stringMatching(`^${theirs}[^]*<<<<<<<[^]*undelivered`)]);
}, 300_000);

it('tells the agent of a conflict, and fails if the markers stay', async () => {
  const { attempt, provider, told, origin } = await aWorld();
  provider.answerWith({ runCommand: 'echo agent > README' }, { say: 'Done.' });
  await attempt();
  await git(origin, ['checkout', '-b', BRANCH]);
  writeFileSync(join(origin, 'README'), 'person\n');
  await git(origin, ['commit', '-am', 'By a person']);

  provider.answerWith({ say: 'Done.' });
  const { exitCode } = await attempt({ turn: 2, delivered: { branch: BRANCH } });
  expect(told(-2)).toMatch(/people have changed the branch agent\/flaky.*README/s);
  expect(told(-1)).toContain('still have conflict markers');
  expect(exitCode).toBe(FAULT_CODES.ConflictsLeft);

  provider.answerWith({ runCommand: 'echo both > README' }, { say: 'Done.' });
  const { outputs } = await attempt({ turn: 3, delivered: { branch: BRANCH } });
  expect(outputs.diff).toContain('-person\n+both\n');
});

/** README stands for a lockfile: setup installs from it, and a person changes it after the first turn. */
async function afterPerson(firstTurn: string) {
  const world = await aWorld({
    setup: { command: '! grep -q "<<<" README && cp README ../installed', timeout: '1m' },
  });
  world.provider.answerWith({ runCommand: firstTurn }, { say: 'Done.' });
  await world.attempt();
  await git(world.origin, ['checkout', '-b', BRANCH]);
  writeFileSync(join(world.origin, 'README'), 'person\n');
  await git(world.origin, ['commit', '-am', 'By a person']);
  const verify = { command: 'cmp README ../installed', timeout: '1m', maxRounds: 1 };
  const followUp = (turn: number) => world.attempt({ turn, verify, delivered: { branch: BRANCH } });
  return { ...world, followUp };
}

it("runs setup again, once, when people's commits have come in", async () => {
  const { provider, followUp } = await afterPerson('echo 1 > one');
  provider.answerWith({ say: 'Done.' });
  expect(await followUp(2)).toMatchObject({
    exitCode: 0,
    steps: ['Setup', 'Agent', 'Verify', 'Changes'],
  });
  expect(await followUp(3)).toMatchObject({ exitCode: 0, steps: ['Agent', 'Verify', 'Changes'] });
});

it('lets the agent mend a merge that breaks setup, and runs setup before the check', async () => {
  const { provider, followUp } = await afterPerson('echo agent > README');
  provider.answerWith({ runCommand: 'echo both > README' }, { say: 'Done.' });
  const steps = ['Setup', 'Agent', 'Setup', 'Verify', 'Changes'];
  expect(await followUp(2)).toMatchObject({ exitCode: 0, steps });
});
