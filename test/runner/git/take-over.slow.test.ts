import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { expect, test, vi } from 'vitest';
import { openCheckout } from '../../../src/runner/checkout/index.js';
import { clone } from '../../../src/runner/clone/index.js';
import { makeWorkspace } from './workspace.js';

/** Makes the runner's nth rename or copy fail. Gives a function that undoes this. */
function killAt(step: number) {
  let left = step;
  for (const name of ['renameSync', 'copyFileSync'] as const) {
    const real = fs[name];
    vi.spyOn(fs, name).mockImplementation((from, to) => {
      if (left-- === 0) throw new Error('Killed');
      real(from, to);
    });
  }
  syncBuiltinESMExports();
  return () => {
    vi.restoreAllMocks();
    syncBuiltinESMExports();
  };
}

test('an edit of the repository sets the old work aside, wherever a pod is killed', async () => {
  for (let step = 0, wasKilled = true; wasKilled; step++) {
    const { open, sh, pod, commit, origin, diffPath } = await makeWorkspace();
    const first = await open();
    await sh('echo old > notes; mkdir ../profiles; : > ../profiles/conversation');
    await commit('git switch -qc other; echo b > b');
    const plan = { repository: { url: origin, ref: 'other' } };
    await clone(pod(plan));
    const revive = killAt(step);
    wasKilled = await openCheckout(pod(plan)).then(
      () => false,
      () => true,
    );
    revive();
    if (!wasKilled) expect(step).toBeGreaterThan(4);

    fs.renameSync(origin, `${origin}.gone`);
    const second = await open(plan);
    expect([first.hasWorkSetAside, second.hasWorkSetAside]).toEqual([false, true]);
    expect(second.id).not.toBe(first.id);
    expect(await sh('echo *; cd ../replaced.*; echo profiles/* repo/*')).toBe(
      'README b\nprofiles/conversation repo/README repo/notes',
    );
    expect(await second.writeChanges(diffPath)).toMatchObject({ isEmpty: true });
    expect((await open(plan)).id).toBe(second.id);
  }
});

test('a checkout that a killed pod left half done is made again', async () => {
  const { open, sh, pod, layout } = await makeWorkspace();
  await clone(pod());
  await sh('cd clone.ready/repo; echo half > README; : > .git/index.lock', layout.root);
  await open();
  expect(await sh('git status --short --branch')).toBe('## main...origin/main');
});

test('an edit that names a missing ref leaves the work in place', async () => {
  const { open, sh, origin } = await makeWorkspace();
  const { id } = await open();
  await sh('echo kept > notes');
  await expect(open({ repository: { url: origin, ref: 'typo' } })).rejects.toThrow('typo');
  expect((await open()).id).toBe(id);
  expect(await sh('cat notes')).toBe('kept');
});

test('a run with no repository starts from no files', async () => {
  const { open, sh, diffPath, apply } = await makeWorkspace();
  const checkout = await open({ repository: undefined });
  await checkout.handTo('Agent');
  expect(await sh('git status --short; echo a > a')).toBe('');
  expect((await checkout.writeChanges(diffPath)).base).toBe(await sh('git mktree </dev/null'));
  expect(await apply()).toEqual(['A  a']);
});

test.for([
  ['a clone', 'git clone -q ../origin repo; git -C repo update-ref refs/agentrun/base HEAD', true],
  ['no repository', 'mkdir repo', false],
] as const)(
  "a 0.2.0 workspace with %s keeps its files as the agent's",
  async ([, make, hasURL]) => {
    const { open, sh, layout, origin, diffPath, apply } = await makeWorkspace();
    await sh(
      `${make}; printf '%s ' ${hasURL ? origin : "''"} > cloned; mkdir profiles`,
      layout.root,
    );
    await sh(`echo a > a; ${hasURL ? 'git add a; git commit -qm A' : ''}`);
    const checkout = await open(hasURL ? {} : { repository: undefined });
    await checkout.handTo('Command');
    await sh('echo lock > lock; test -d ../profiles');
    await checkout.writeChanges(diffPath);
    expect(checkout.hasWorkSetAside).toBe(false);
    expect(await apply()).toEqual(['A  a']);
  },
);

test("what a fallback with a 0.2.0 profile changes after setup is the agent's", async () => {
  const { open, sh, diffPath, apply } = await makeWorkspace();
  await (await open()).handTo('Command');
  await sh('sleep 0.02; : > ../started; echo a > a');
  await (await open()).writeChanges(diffPath);
  expect(await apply()).toEqual(['A  a']);
});

test("git's user follows the profile, and what setup has set stays", async () => {
  const { open, sh } = await makeWorkspace();
  const settings = () => sh("git config --global --get-regexp '^(user|safe|pull)'");
  await open({ profileName: 'first' });
  await sh('git config --global pull.ff only');
  await open({ profileName: 'second' });
  expect((await settings()).split('\n').sort()).toEqual([
    'pull.ff only',
    'safe.directory *',
    'user.email agent@agentrun.invalid',
    'user.name second',
  ]);
  await sh('git config --global user.name Bot');
  await open({ profileName: 'first' });
  expect(await settings()).toContain('user.name Bot');
});
