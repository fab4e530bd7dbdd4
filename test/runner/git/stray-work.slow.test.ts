import { describe, expect, test } from 'vitest';
import { makeWorkspace } from './workspace.js';

const work = (name: string, script = 'echo work >> README; echo new > new') =>
  `git switch -qc ${name}; ${script}; git add -A; git commit -qm Work; git switch -q main`;
const FIX = work('fix');
const TREE = 'git worktree add -q --detach ../tree; cd ../tree';

async function faultsOf(workspace, agent: string, setup?: string, plan?) {
  const checkout = await workspace.open(plan);
  if (setup) {
    await checkout.handTo('Command');
    await workspace.sh(setup);
  }
  await checkout.handTo('Agent');
  await workspace.sh(agent);
  return (await checkout.strayWork()).map(({ fault, where }) => `${fault}: ${where}`);
}

describe('work is stray', () => {
  test.for([
    ['in a stash', 'echo work >> README; git stash -q', /^WorkInStash: the stash stash@\{0\}$/],
    ['in the new files of a stash', 'echo new > new; git stash -qu', /^WorkInStash/],
    ['on a branch', FIX, /^WorkOnBranch: the branch fix$/],
    ['on a branch that was only half taken', `${FIX}; git checkout fix -- new`, /^WorkOnBranch/],
    ['on a branch that removes a file', work('fix', 'rm README'), /^WorkOnBranch/],
    ['on a branch that changes a mode', work('fix', 'chmod +x README'), /^WorkOnBranch/],
    [
      'on the default branch, once the agent has left it',
      'echo work >> README; git commit -qam Work; git switch -qc other HEAD^',
      /^WorkOnBranch: the branch main$/,
    ],
    [
      "in a worktree's commit",
      `${TREE}; echo work >> README; git commit -qam Work`,
      /^WorkInWorktree: the worktree \/.*\/tree$/,
    ],
    ["in a worktree's files", `${TREE}; echo new > new`, /^WorkInWorktree/],
    ['when HEAD has left the base', 'git commit -q --amend -m Other', /^WorkOffBase/],
    ['when HEAD has no history', 'git checkout -q --orphan other', /^WorkOffBase/],
  ] as const)('%s', async ([, script, expected]) => {
    expect(await faultsOf(await makeWorkspace(), script)).toEqual([
      expect.stringMatching(expected),
    ]);
  });

  test('also after a check, until the agent discards it', async () => {
    const workspace = await makeWorkspace();
    await faultsOf(workspace, FIX);
    expect(await faultsOf(workspace, ':', ':')).toHaveLength(1);
    expect(await faultsOf(workspace, 'git branch -D fix')).toEqual([]);
  });
});

describe('work is not stray', () => {
  test.for([
    ['on the branch that is checked out', `${FIX}; git switch -q fix`],
    ['once it is merged', `${FIX}; git merge -q --no-ff fix; echo other > README`],
    [
      'once it is picked, and then rewritten',
      `${FIX}; echo first | cat - README > x; mv x README; git commit -qam First
       git cherry-pick -X theirs fix; echo other > README`,
    ],
    [
      'once it is squashed, and then rewritten',
      `${FIX}; git merge -q --squash fix; echo b > b; git add b; git commit -qm All; echo other > new`,
    ],
    [
      'once it is applied, and then added to',
      `${FIX}; git diff main fix | git apply; echo b >> new`,
    ],
    ['in a stash that was applied', 'echo a >> README; echo b > b; git stash -qu; git stash apply'],
    ['in a worktree that was copied', `${TREE}; echo a >> README; cp README ../repo`],
    ['in a worktree that was removed', `${TREE}; cd ..; rm -r tree`],
    ['when .git is gone', 'rm -rf .git'],
    ['where setup left it', ':', `${FIX}; echo a >> README; git stash -q; ${TREE}; echo a > a`],
    ["in a stash of setup's files", 'git stash -qu', 'echo a >> README; echo lock > lock'],
  ])('%s', async ([, script, setup]) => {
    expect(await faultsOf(await makeWorkspace(), script, setup)).toEqual([]);
  });

  test('on the default branch, when the run starts from an older commit', async () => {
    const workspace = await makeWorkspace();
    await workspace.commit('git tag v1; echo later > later');
    const plan = { repository: { url: workspace.origin, ref: 'v1' } };
    expect(await faultsOf(workspace, 'git remote remove origin', undefined, plan)).toEqual([]);
  });

  test('in the first commits of a run with no repository', async () => {
    const script = 'echo a > a; git add a; git commit -qm A; git switch -qc next';
    const plan = { repository: undefined };
    expect(await faultsOf(await makeWorkspace(), script, undefined, plan)).toEqual([]);
  });
});

describe('a submodule', () => {
  const INIT = 'git submodule -q update --init';
  const STRAY = ['WorkInSubmodule: the submodule lib'];

  test.for<[string, string, string | undefined, string[], string[]]>([
    ['holds an edit', 'echo work >> lib/README', INIT, STRAY, []],
    ['holds a file, though it is not initialised', 'echo a > lib/a', undefined, STRAY, []],
    ['holds a stash', 'cd lib; echo work >> README; git stash -q', INIT, STRAY, []],
    ['holds a commit', 'cd lib; echo a >> README; git commit -qam A', INIT, STRAY, ['M  lib']],
    ['is only initialised by the agent', INIT, undefined, [], []],
    ['was built by setup', ':', `${INIT}; echo a > lib/built`, [], []],
    ['is moved to a published commit', 'git -C lib checkout -q HEAD^', INIT, [], ['M  lib']],
    [
      'is replaced by plain files',
      'git rm -q lib; mkdir lib; echo a > lib/a',
      undefined,
      [],
      ['M  .gitmodules', 'D  lib', 'A  lib/a'],
    ],
  ])('%s', async ([, script, setup, faults, changes]) => {
    const workspace = await makeWorkspace();
    await workspace.commit('echo second > second');
    await workspace.commit(
      'git clone -q . ../lib; git submodule -q add "$PWD/../lib" lib; git submodule -q deinit -f lib',
    );
    expect(await faultsOf(workspace, script, setup)).toEqual(faults);
    await (await workspace.open()).writeChanges(workspace.diffPath);
    expect(await workspace.apply()).toEqual(changes);
  });
});
