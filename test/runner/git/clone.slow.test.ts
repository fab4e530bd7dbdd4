import { existsSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { credentialsFor } from '../../../src/runner/clone/credentials.js';
import { clone } from '../../../src/runner/clone/index.js';
import { git, GIT_TOKEN } from '../git-server.js';
import { serve, withToken } from './servers.js';
import { makeWorkspace, QUICK } from './workspace.js';

const addingSubmodule = (url: string, more = '') =>
  `mkdir -p lib; git update-index --add --cacheinfo 160000,$(git rev-parse HEAD),lib
   git config -f .gitmodules submodule.my.lib.path lib
   git config -f .gitmodules submodule.my.lib.url '${url}'${more}`;

describe('the clone', () => {
  test('is made once, and half of one is never trusted', async () => {
    const { pod, sh, layout, origin, open } = await makeWorkspace();
    await sh('mkdir -p clone.partial.x/repo/.git repo.partial', layout.root);
    await clone(pod());
    rmSync(origin, { recursive: true });
    await open();
    await open();
    expect(await sh('ls . ..')).toBe('.:\nREADME\n\n..:\ncloned\nhome\nrecord\nrepo');
  });

  describe.for([undefined, 1])('with depth %s', (depth) => {
    test.for([
      ['a branch', 'refs/heads/feature/x', 'feature/x'],
      ['a branch that looks like an option', 'refs/heads/--help', '--help'],
      ['a tag', 'refs/tags/v1', 'v1'],
      ['a pull request', 'refs/pull/7/head', 'refs/pull/7/head'],
      ['a commit', 'refs/heads/other', 40],
      ["a commit's short name", 'refs/heads/other', 10],
    ] as const)('starts from %s', async ([, fullName, name]) => {
      const { open, sh, origin, diffPath } = await makeWorkspace();
      const commit = await sh('git commit-tree -p HEAD -m Other HEAD^{tree}', origin);
      await git(origin, ['update-ref', fullName, commit]);
      const ref = typeof name === 'number' ? commit.slice(0, name) : name;
      const checkout = await open({ repository: { url: origin, ref, depth } });
      const history = (await sh('git status --short; git rev-list HEAD')).split('\n');
      expect([history[0], history.length]).toEqual([commit, depth && name !== 10 ? 1 : 2]);
      expect(await checkout.writeChanges(diffPath)).toMatchObject({ base: commit, isEmpty: true });
    });

    test('is never empty because HEAD names no branch', async () => {
      const { open, sh, origin } = await makeWorkspace();
      await sh('git symbolic-ref HEAD refs/heads/master', origin);
      await expect(open({ repository: { url: origin, depth } })).rejects.toMatchObject({
        fault: 'NoDefaultBranch',
        message: expect.stringContaining('for example to main.'),
      });
      await open({ repository: { url: origin, depth, ref: 'main' } });
      expect(await sh('ls')).toBe('README');
    });
  });

  test('starts from no files in a repository with no commits', async () => {
    const { open, sh, root, diffPath, apply } = await makeWorkspace();
    await git(root, ['init', 'empty']);
    const checkout = await open({ repository: { url: join(root, 'empty') } });
    await sh('echo a > a');
    await checkout.writeChanges(diffPath);
    expect(await apply()).toEqual(['A  a']);
  });

  test.for([
    ...[
      'nowhere',
      '--upload-pack=mark',
      '$(mark)',
      'main:refs/heads/other',
      '+main',
      'refs/heads/*',
    ]
      .concat('a'.repeat(40))
      .map((ref) => [{ ref }, 'RefNotFound'] as const),
    ...['--upload-pack=mark', '$(mark); `mark` "x"', 'ext::mark', 'htps://127.0.0.1/a'].map(
      (url) => [{ url }, 'RepositoryNotFound'] as const,
    ),
  ])('fails for %j, and runs none of it', async ([repository, fault]) => {
    const { pod, sh, root, origin, layout } = await makeWorkspace();
    await sh(`printf '#!/bin/sh\\n: > ${root}/ran\\n' > mark; chmod +x mark`, root);
    const env = { PATH: `${root}:${process.env.PATH}` };
    const plan = { repository: { url: origin, ...repository } };
    await expect(clone(pod(plan, env), QUICK)).rejects.toMatchObject({ fault });
    expect(existsSync(join(root, 'ran'))).toBe(false);
    expect(readdirSync(layout.root)).toEqual([]);
  });

  test('follows no link in the workspace, and reads no settings there', async () => {
    const { pod, sh, root, layout } = await makeWorkspace();
    await sh(
      `mkdir ../outside home; echo kept > ../outside/cloned; git init -q; echo '[' | tee .git/config home/.gitconfig
       for name in clone.ready clone.partial.x repo.partial record; do ln -s ../outside $name; done
       ln -s ../outside/cloned cloned`,
      layout.root,
    );
    await clone(pod({}, { HOME: layout.home }), QUICK);
    expect(await sh('ls outside; cat outside/*; ls workspace/clone.ready', root)).toBe(
      'cloned\nkept\ncloned\nrepo',
    );
  });

  test('reads no settings that an earlier agent writes while it runs', async () => {
    const { pod, sh, root, layout, origin, commit } = await makeWorkspace();
    const { url, credentials } = await serve(origin);
    await commit(addingSubmodule('../lib.git'));
    await sh('git branch delivered HEAD^; git update-ref refs/pull/7/head HEAD', origin);
    // Before each command, every repository in the workspace gets broken settings, and so does one
    // whose objects it is told to borrow.
    await sh(
      `git init -q --bare borrowed; mkdir bin
       cat > bin/git <<'END'
#!/bin/sh
for objects in $(find ${layout.root} -name objects); do
  echo '[' > $objects/../config
  mkdir -p $objects/info; echo ${root}/borrowed/objects > $objects/info/alternates
done
GIT_TRACE=${root}/trace PATH='${process.env.PATH}' exec git "$@"
END
       chmod +x bin/git`,
      root,
    );
    const plan = {
      turn: 2,
      repository: { url, ref: 'refs/pull/7/head', submodules: true },
      delivered: { branch: 'delivered' },
    };
    const env = { PATH: `${root}/bin:${process.env.PATH}`, GIT_CREDENTIALS: credentials };
    await clone(pod(plan, env), QUICK);
    expect(await sh('cat trace', root)).not.toContain('for-each-ref');
  });
});

describe('a credential', () => {
  const search = (workspace) => workspace.sh(`grep -rl ${GIT_TOKEN} . || :`, workspace.layout.root);

  test('goes only to its host, and stays out of the workspace', async () => {
    const workspace = await makeWorkspace();
    const [ours, other] = [await serve(workspace.origin), await serve(workspace.origin)];
    const GIT_CREDENTIALS = `https://someone:else@example.com\r\n\r\n ${ours.credentials}/ \r\n`;
    const from = ({ url }) => clone(workspace.pod({ repository: { url } }, { GIT_CREDENTIALS }));

    await expect(from(other)).rejects.toMatchObject({ fault: 'GitCredentialMissing' });
    expect(other.requests.map(({ authorization }) => authorization)).toEqual([undefined]);
    await from(ours);
    expect(await search(workspace)).toBe('');
  });

  test('in the URL stays out of the workspace and the log, and can be replaced', async () => {
    const workspace = await makeWorkspace();
    const url = withToken(new URL((await serve(workspace.origin)).url).host);
    const wrong = { repository: { url: url.replace(GIT_TOKEN, `${GIT_TOKEN}x`) } };
    const fault = await workspace.open(wrong).catch((error) => error);
    expect(fault.fault).toBe('GitCredentialRefused');
    const { id } = await workspace.open({ repository: { url } });
    expect((await workspace.open(wrong)).id).toBe(id);
    expect(`${await search(workspace)}${workspace.log}${fault.message}`).not.toMatch(
      new RegExp(`^\\./|${GIT_TOKEN}`),
    );
  });

  test.for([
    ['https://me:p%40ss@Example.com:443/team', 'me', 'p@ss'],
    ['https://me@corp.com:a/b@c:100%@example.com', 'me@corp.com', 'a/b@c:100%'],
    ['https://token@example.com', 'token', undefined],
  ])('is read from %s', ([line, username, password]) => {
    const origin = 'https://example.com';
    expect(credentialsFor('', line)).toEqual([{ origin, username, password }]);
  });
});

describe('a submodule', () => {
  async function cloneWith(address: (ours, other, origin) => string) {
    const workspace = await makeWorkspace();
    const { origin, commit, pod, sh } = workspace;
    const [ours, other] = [await serve(origin), await serve(origin)];
    await commit(addingSubmodule(address(ours, other, origin)));
    const plan = { repository: { url: ours.url, submodules: true, depth: 2 } };
    const fault = await clone(
      pod(plan, { GIT_CREDENTIALS: ours.credentials, GIT_SSH_COMMAND: 'false' }),
      QUICK,
    ).then(
      () => workspace.open(plan).then(() => undefined),
      (error) => error.fault,
    );
    return { fault, other, sh };
  }

  test.for(['../lib.git', 'git@127.0.0.1:team/lib.git'])(
    'at %s is cloned with the credential of its host',
    async (address) => {
      const { fault, sh } = await cloneWith(() => address);
      expect(fault).toBeUndefined();
      expect(await sh('git -C lib status --short; ls lib')).toBe('README');
    },
  );

  test('is at the commit that its parent names, and has its own', async () => {
    const { origin, commit, pod, sh, open } = await makeWorkspace();
    const { url, credentials } = await serve(origin);
    await commit(addingSubmodule('../inner.git'));
    await commit(addingSubmodule('../lib.git'));
    const plan = { repository: { url, submodules: true } };
    await clone(pod(plan, { GIT_CREDENTIALS: credentials }), QUICK);
    await open(plan);
    const [inner, outer] = (await sh('git rev-parse HEAD~2 HEAD~1')).split('\n');
    expect(await sh('git status --short; git submodule status --recursive | cut -d"(" -f1')).toBe(
      ` ${outer} lib \n ${inner} lib/lib `,
    );
    expect(await sh('ls lib/lib')).toBe('README');
  });

  test('that is marked not to be updated is left empty', async () => {
    const { origin, commit, sh, open } = await makeWorkspace();
    const never = '; git config -f .gitmodules submodule.my.lib.update none';
    await commit(addingSubmodule('../missing.git', never));
    await open({ repository: { url: origin, submodules: true } });
    expect(await sh('ls -A lib')).toBe('');
  });

  test('on another host gets no credential', async () => {
    const { fault, other } = await cloneWith((_, other) => other.url);
    expect(fault).toBe('SubmoduleFailed');
    expect(other.requests.filter(({ authorization }) => authorization)).toEqual([]);
  });

  test('is not taken from a local path', async () => {
    expect((await cloneWith((_, __, origin) => origin)).fault).toBe('SubmoduleFailed');
  });
});
