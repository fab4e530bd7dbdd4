import { existsSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { openCheckout, type Owner } from '../../../src/runner/checkout/index.js';
import { makeWorkspace, SECRET } from './workspace.js';

type Turn = [Owner, string];

/** Each turn is taken by a new pod, as after an eviction. */
async function play(turns: Turn[], base?: string) {
  const workspace = await makeWorkspace();
  if (base) await workspace.commit(base);
  let checkout = await workspace.open();
  for (const [owner, script] of turns) {
    await checkout.handTo(owner);
    await workspace.sh(script);
    checkout = await openCheckout(workspace.pod());
  }
  return { ...workspace, checkout, written: () => checkout.writeChanges(workspace.diffPath) };
}

async function changesOf(turns: Turn[], base?: string) {
  const { written, apply } = await play(turns, base);
  await written();
  return apply();
}

const INNER = 'git init -q inner; echo a > inner/a; git -C inner add a; git -C inner commit -qm A';

describe("the agent's changes", () => {
  test.for<[string, string, string[], string?]>([
    [
      'hold commits, new files and binary files',
      "echo more >> README; git commit -qam More; echo a > a; printf '\\0\\377' > b",
      ['M  README', 'A  a', 'A  b'],
    ],
    [
      'leave out ignored files, unless the agent added them',
      "echo '*.out' > .gitignore; echo > a.out; echo b > b.out; git add -f b.out; echo c >> .git/info/exclude; echo > c",
      ['A  .gitignore', 'A  b.out'],
    ],
    [
      'hold a tracked file that is ignored',
      'echo README > .gitignore; git rm -q --cached README; echo more >> README',
      ['A  .gitignore', 'M  README'],
    ],
    [
      "do not depend on git's settings, its branch or a stale lock",
      `git config diff.noprefix true; git config color.ui always; git config core.fileMode false
       echo '*' > ~/all; git config --global core.excludesFile ~/all; git config core.excludesFile ~/all
       git switch -q --orphan other; echo a > a; : > .git/index.lock`,
      ['D  README', 'A  a'],
    ],
    [
      'hold files that the index was told to overlook',
      'git update-index --assume-unchanged README; git update-index --skip-worktree b; echo x | tee -a README b',
      ['M  README', 'M  b'],
      'echo b > b',
    ],
    [
      'outlast a gc that drops the base',
      `git checkout -q --orphan new; echo new > README; git commit -qam New
       git for-each-ref --format='delete %(refname)' | grep -v heads/new | git update-ref --no-deref --stdin
       git reflog expire --expire=now --all; git gc -q --prune=now`,
      ['M  README'],
    ],
    ['outlast the removal of .git', 'rm -rf .git; echo more >> README', ['M  README']],
    ['outlast a broken .git', "echo '[' > .git/config; echo > .git/index; echo a > a", ['A  a']],
    [
      'hold repositories made inside the checkout as plain files',
      `${INNER}; git init -q inner/deep; echo b > inner/deep/b; echo > inner/deep/b.out; git add inner 2>&1`,
      ['A  inner/a', 'A  inner/deep/b'],
      "echo '*.out' > .gitignore",
    ],
    [
      "hold a repository that took a file's place",
      `rm inner; ${INNER}`,
      ['D  inner', 'A  inner/a'],
      'echo file > inner',
    ],
    ['leave out a worktree inside the checkout', 'git worktree add -q .trees/one', []],
    [
      'hold a directory that became a link',
      'mv one two; ln -s two one',
      ['A  one', 'R  one/a -> two/a'],
      'mkdir one; echo a > one/a',
    ],
    [
      'are found among many files whose times have changed',
      'touch -d yesterday *; echo a > 7; rm 8',
      ['M  7', 'D  8'],
      'touch {1..1100}',
    ],
    ['hold an edit that kept the size', 'echo b > a', ['M  a'], 'echo a > a'],
    ['take a pipe for no file', 'rm README; mkfifo README other', ['D  README']],
    [
      'leave out a file that was committed with other line ends than its attributes ask for',
      'touch -d yesterday dos',
      [],
      "printf 'a\\r\\n' > dos; git add dos; git commit -qm Dos; echo 'dos text' > .gitattributes; git add .gitattributes; git commit -qm Text; git update-index --assume-unchanged dos; echo > other",
    ],
  ])('%s', async ([, script, expected, base]) => {
    expect(await changesOf([['Agent', script]], base)).toEqual(expected);
  });

  test('are empty when nothing changed, and name their base', async () => {
    const { written, sh, diffPath } = await play([['Agent', 'touch README']]);
    const base = await sh('git rev-parse HEAD');
    expect(await written()).toEqual({ base, isEmpty: true, addsSecret: false });
    expect(readFileSync(diffPath, 'utf8')).toBe('');
  });

  test('are against the commit that was cloned, wherever the branch has gone since', async () => {
    const { written, sh, commit, origin, apply } = await play([['Agent', 'echo a > a']]);
    const base = await sh('git rev-parse HEAD');
    await commit('echo b > b');
    await sh('git fetch -q; git update-ref refs/agentrun/base origin/main');
    expect(await written()).toMatchObject({ base });
    await sh(`git reset -q --hard ${base}`, origin);
    expect(await apply()).toEqual(['A  a']);
  });

  test("run none of the agent's programs, and leave its index alone", async () => {
    const script = `printf '#!/bin/sh\\n: > %s/ran\\n' "$HOME" > ~/mark; chmod +x ~/mark
      echo a > a; git add a; echo b > b; touch README; echo '* filter=x diff=x' > .gitattributes
      for key in core.fsmonitor filter.x.clean diff.x.textconv diff.external; do git config $key ~/mark; done
      cp ~/mark .git/hooks/post-index-change; cp .git/index ~/index`;
    const { written, checkout, sh } = await play([['Agent', script]]);
    await checkout.strayWork();
    await written();
    expect(await sh('cmp .git/index ~/index; ls ~')).toBe('index\nmark');
  });

  test('are written after SIGTERM, and far past 1 MB', async () => {
    const { pod, diffPath, apply } = await play([['Agent', 'head -c 3000000 /dev/urandom > big']]);
    await (await openCheckout(pod({}, {}, AbortSignal.abort()))).writeChanges(diffPath);
    expect(await apply()).toEqual(['A  big']);
  });

  test('are refused past the limit, unread, and leave no older diff', async () => {
    const { written, sh, diffPath } = await play([['Agent', 'echo a > a']]);
    await written();
    await sh('truncate -s 1T huge');
    await expect(written()).rejects.toMatchObject({
      fault: 'ChangesTooLarge',
      message: expect.stringContaining('The largest is huge.'),
    });
    expect(existsSync(diffPath)).toBe(false);
  });
});

describe('beside setup and verify', () => {
  test.for<[string, Turn[], string[], string?]>([
    [
      'what only they touched is left out, even if the agent commits it',
      [
        ['Command', 'echo lock > lock; echo setup >> README; truncate -s 1T huge'],
        ['Agent', 'echo a > a; git add a lock README; git commit -qm All; touch lock'],
        ['Command', 'echo report > report'],
      ],
      ['A  a'],
    ],
    [
      'a file that they left unreadable does no harm',
      [
        ['Command', 'echo locked > locked; chmod 0 locked README'],
        ['Agent', 'echo a > a'],
      ],
      ['A  a'],
    ],
    [
      'a file that the agent changed in any round stays',
      [
        ['Agent', 'echo a > a; echo gone > gone'],
        ['Command', 'echo formatted > a; rm gone; echo b > b; echo c > c'],
        ['Agent', 'echo more >> b'],
        ['Command', 'rm README'],
      ],
      ['A  a', 'A  b'],
    ],
    [
      'a file that the agent ignores in a later round goes',
      [
        ['Agent', 'echo a > a.out'],
        ['Command', ':'],
        ['Agent', 'echo a.out > .gitignore'],
      ],
      ['A  .gitignore'],
    ],
    [
      'their ignored files stay out when the agent rewrites .gitignore',
      [
        ['Command', 'mkdir modules; echo a > modules/a; sleep 0.02'],
        ['Agent', 'echo other > .gitignore; echo b > modules/b'],
      ],
      ['M  .gitignore', 'A  modules/b'],
      'echo modules > .gitignore',
    ],
    [
      "a file that they removed goes if the agent's directory takes its place",
      [
        ['Command', 'rm README'],
        ['Agent', 'mkdir README; echo a > README/a'],
      ],
      ['D  README', 'A  README/a'],
    ],
  ])('%s', async ([, turns, expected, base]) => {
    expect(await changesOf(turns, base)).toEqual(expected);
  });

  test("the agent's file is given as it is at the end", async () => {
    const { written, diffPath } = await play([
      ['Agent', 'echo rough > a'],
      ['Command', 'echo formatted > a'],
    ]);
    await written();
    expect(readFileSync(diffPath, 'utf8')).toMatch(/@@\n\+formatted\n$/);
  });
});

describe('a secret', () => {
  test.for([
    ['text', `echo key=${SECRET} >> README`],
    ['binary content', `printf '\\0${SECRET}\\0' > key`],
    ['a link', `ln -s /${SECRET} key`],
    ["a file's name", `: > ${SECRET}.txt`],
    ["a file's new name", `mv README ${SECRET}`],
    ['a copy of a file that had it', 'cp old new'],
  ])('in %s withholds the diff until it is taken out', async ([, script]) => {
    const { written, sh, diffPath, layout } = await play([['Agent', '']], `echo ${SECRET} > old`);
    await written();
    await sh(script);
    expect(await written()).toMatchObject({ addsSecret: true, isEmpty: false });
    expect(await sh('ls', layout.outputs)).toBe('');
    await sh('git clean -qf; git checkout -q .');
    expect(await written()).toMatchObject({ addsSecret: false });
    expect(existsSync(diffPath)).toBe(true);
  });

  test.for<[string, Turn]>([
    ['the base had in that file', ['Agent', 'echo more >> old']],
    ['moved with its file', ['Agent', 'mv old new']],
    ['was removed', ['Agent', 'rm old']],
    ['only setup wrote', ['Command', `echo ${SECRET} > .env`]],
  ])('that %s is not added', async ([, turn]) => {
    const { written } = await play([turn], `echo ${SECRET} > old`);
    expect(await written()).toMatchObject({ addsSecret: false });
  });
});
