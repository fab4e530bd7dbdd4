import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { deliver } from '../../../src/runner/deliver/index.js';
import { isPush, WRITE_TOKEN } from '../forge/index.js';
import { adding, BRANCH, makeRun, type Run } from './rig.js';

async function expectRefusal(run: Run, how: string) {
  expect(await run.deliver()).toMatchObject({ how });
  expect(run.forge.requests.filter(isPush)).toEqual([]);
}

it('runs no hook, filter or program, and reads no configuration, of the workspace', async () => {
  const run = await makeRun();
  const { root, layout, sh } = run.workspace;
  const trap = join(root, 'trap');
  writeFileSync(trap, `#!/bin/sh\ntouch ${root}/sprung\n`, { mode: 0o755 });
  await run.turn(`printf '* filter=trap diff=trap\n' > .gitattributes; echo more >> README`);
  await sh(`
    mkdir -p .git/hooks; for hook in pre-push post-index-change reference-transaction; do cp ${trap} .git/hooks/$hook; done
    for file in .git/config ${layout.home}/.gitconfig; do
      for key in core.fsmonitor credential.helper filter.trap.clean filter.trap.smudge diff.trap.textconv; do git config -f $file $key ${trap}; done
      git config -f $file url.${root}/nowhere.insteadOf ${run.forge.origin}
    done`);
  const env = { ...run.envOf(), HOME: layout.home, XDG_CONFIG_HOME: layout.home };

  expect(await deliver(env, () => undefined, new AbortController().signal)).toBe(0);
  expect(existsSync(join(root, 'sprung'))).toBe(false);
  expect(await run.repository.git('show', `${BRANCH}:README`)).toContain('more');
});

it('gives the token to git in no argument, and leaves it in no file', async () => {
  const run = await makeRun();
  const { root, sh } = run.workspace;
  const real = await sh('command -v git', root);
  await sh('mkdir bin', root);
  const spy = `#!/bin/sh\necho "$@" >> ${root}/arguments\nexec ${real} "$@"\n`;
  writeFileSync(join(root, 'bin', 'git'), spy, { mode: 0o755 });
  await run.forgeResult(adding('one'));
  const env = { ...run.envOf(), PATH: `${root}/bin:${process.env.PATH}` };

  expect(await deliver(env, () => undefined, new AbortController().signal)).toBe(0);
  expect(readFileSync(join(root, 'arguments'), 'utf8')).toContain(' push ');
  expect(await sh(`grep -rl ${WRITE_TOKEN} . || true`, root)).toBe('');
});

it.each([
  ['a diff that is a link', 'mv outputs/diff ../../outside; ln -s ../../../outside outputs/diff'],
  [
    'an answer that is a link',
    'echo private > ../../outside; ln -s ../../../outside outputs/answer',
  ],
  ['a message that is a link', 'echo private > ../../outside; ln -s ../../outside commit-message'],
  ['outputs behind a link', 'mv outputs ../../outside; ln -s ../../outside outputs'],
  ['a record behind a link', 'cd ..; mv record ../outside; ln -s ../outside record'],
  ['a named pipe', 'rm outputs/diff; mkfifo outputs/diff'],
  ['a directory', 'mkdir outputs/answer'],
  ['a huge diff', 'truncate -s 100G outputs/diff'],
  ['no diff', 'rm outputs/diff'],
  ['a base that is an option', 'echo --output=x > outputs/base'],
])('refuses a record with %s', async (_, script) => {
  const run = await makeRun();
  await run.forgeResult(adding('one'));
  await run.workspace.sh(script, run.workspace.layout.record);
  expect(await run.deliver()).toMatchObject({ how: 'RecordDamaged' });
  expect(run.forge.requests).toEqual([]);
});

it('reads only the start of a huge answer or message', async () => {
  const run = await makeRun();
  await run.forgeResult(adding('one'));
  const script = 'echo Hello > commit-message; truncate -s 100G commit-message outputs/answer';
  await run.workspace.sh(script, run.workspace.layout.record);
  expect(await run.deliver()).toMatchObject({ how: 'Done' });
  expect(await run.repository.commits(BRANCH)).toEqual(['Hello']);
});

it.each([
  ...['../out', 'a/../../out', '.git/config', 'a/.GIT/config', 'git~1/config', '.git./config'].map(
    (path) => [path, adding(path)],
  ),
  ['.git with a character that macOS ignores', adding('.g\u200cit/config')],
  ['a file behind a link', adding('link', '.github', '120000') + adding('link/ci.yml')],
  ['.gitmodules as a link', adding('.gitmodules', 'README', '120000')],
  ['a submodule whose URL is an option', adding('.gitmodules', '[submodule "a"]\npath=a\nurl=-u')],
  ['a submodule named ..', adding('.gitmodules', '[submodule "../a"]\npath=a\nurl=./a')],
])('refuses a diff with %s', async (_, diff) => {
  const run = await makeRun();
  await run.forgeResult(diff);
  await expectRefusal(run, 'UnsafeChanges');
});

it.each(['not a diff\n', adding('README')])('refuses the diff %j', async (diff) => {
  const run = await makeRun();
  await run.forgeResult(diff);
  await expectRefusal(run, 'DiffDoesNotApply');
});

it("refuses a base that only a stranger's pull request has", async () => {
  const run = await makeRun();
  const base = await run.personPushes('refs/pull/9/head', 'echo 1 > Jenkinsfile', 'main');
  await run.forgeResult(adding('one'), base);
  await expectRefusal(run, 'BaseNotFound');
});

it('delivers a submodule without fetching it', async () => {
  const run = await makeRun();
  const modules = `[submodule "a"]\npath=a\nurl=${run.forge.origin}/team/other.git`;
  const link = adding('a', `Subproject commit ${'a'.repeat(40)}`, '160000');
  await run.forgeResult(adding('.gitmodules', modules) + link);
  expect(await run.deliver()).toMatchObject({ how: 'Done' });
  expect(run.forge.requests.filter(({ line }) => line.includes('other'))).toEqual([]);
});

const WITH_CI = `mkdir -p .github/workflows ci real; echo on > .github/workflows/ci.yml
  echo 1 > real/main.yml; ln -s ../real ci/link; ln -s ci/link/main.yml .gitlab-ci.yml`;

it.each([
  ['a rename into it', 'mv README .github/workflows/new.yml'],
  ['a rename out of it', 'mv .github/workflows/ci.yml old.yml'],
  ['a deletion', 'rm -r .github'],
  ['a mode', 'chmod +x .github/workflows/ci.yml'],
  ['another letter case', 'mkdir .GitHub; echo 1 > .GitHub/new.yml'],
  ['a new link', 'ln -s real .circleci'],
  ['the file that its links lead to', 'echo 2 > real/main.yml'],
  ['a link on the way there', 'ln -sfn .. ci/link'],
])('refuses a change to CI by %s', async (_, script) => {
  const run = await makeRun({ files: WITH_CI });
  await run.turn(script);
  await expectRefusal(run, 'CIChanges');
});

it('looks for changes to CI only in what this delivery adds', async () => {
  const run = await makeRun({ files: WITH_CI });
  await run.turn('echo 1 > .github/new.yml');
  expect(await run.deliver({ deliver: { allowCIChanges: true } })).toMatchObject({ how: 'Done' });
  await run.turn('echo 1 > ci/notes');
  expect(await run.deliver()).toMatchObject({ how: 'Done' });
  await run.turn('rm .github/new.yml');
  expect(await run.deliver()).toMatchObject({ how: 'CIChanges' });
});
