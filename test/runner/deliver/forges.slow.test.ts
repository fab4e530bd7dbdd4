import { generateKeyPairSync } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import { isNewPullRequest, startForge, WRITE_TOKEN, type Request } from '../forge/index.js';
import { adding, BRANCH, makeRun, type Options, type Run } from './rig.js';

const isApi = ({ line }: Request) => line.includes(' /api/');
const secondsTo = (time?: string) => (Date.parse(time ?? '') - Date.now()) / 1000;

async function ready(options?: Options) {
  const run = await makeRun(options);
  await run.forgeResult(adding('one'));
  const next = () => {
    run.prompts.push('Also add two');
    run.write('diff', adding('one') + adding('two'));
  };
  return { ...run, next, pullRequests: run.repository.pullRequests };
}

async function squashAndDelete({ repository, personPushes }: Run) {
  await repository.end(repository.pullRequests[0]!, 'merged');
  await personPushes(
    'main',
    `git fetch -q ${repository.directory} ${BRANCH}; git checkout FETCH_HEAD .`,
  );
  await repository.git('branch', '-D', BRANCH);
}

it('makes no second commit when a branch with no pull request was merged between two tries', async () => {
  const run = await ready();
  const deliver = { pullRequest: 'None' } as const;
  await run.deliver({ deliver });
  run.next();
  const { commit } = await run.deliver({ deliver, isLost: true });
  await run.personPushes('main', 'echo more > more', BRANCH);
  await run.repository.git('branch', '-D', BRANCH);

  expect(await run.deliver({ deliver })).toMatchObject({ how: 'Done', commit });
  expect(await run.repository.commits(BRANCH)).toEqual([]);
});

it('finds its pull request on GitHub after the repository has changed its owner', async () => {
  const run = await ready();
  await run.deliver();
  // The old name goes on leading to it.
  Object.assign(run.repository, { path: 'company/ledger' });
  run.next();
  expect(await run.deliver()).toMatchObject({ how: 'Done', pullRequest: 1 });
});

describe.each(['GitHub', 'GitLab'] as const)('%s', (kind) => {
  it('updates its pull request, and keeps what people changed', async () => {
    const run = await ready({ kind });
    const deliver = { labels: ['agent'] };
    await run.deliver({ deliver });
    const [made] = run.pullRequests;
    const edits = { title: 'A better title', draft: false, labels: ['urgent'] };
    const body = `Read this first.\n\n${made?.body}\n\nAnd this last.`.replaceAll('\n', '\r\n');
    Object.assign(made!, edits, { body });
    run.next();

    expect(await run.deliver({ deliver })).toMatchObject({ how: 'Done', pullRequest: 1 });
    expect(await run.repository.commits(BRANCH)).toEqual(['Do task 1', 'Also add two']);
    expect(run.pullRequests).toMatchObject([edits]);
    expect(made?.body).toMatch(/^Read this first.*Do task 1.*Also add two.*And this last.$/s);
  });

  it('opens a closed one no more, until there is new work', async () => {
    const run = await ready({ kind });
    await run.deliver();
    await run.repository.end(run.pullRequests[0]!, 'closed');
    expect(await run.deliver()).toMatchObject({ how: 'Done', pullRequest: 1 });
    run.next();
    expect(await run.deliver()).toMatchObject({ how: 'Done', pullRequest: 2 });
    expect(run.pullRequests.map(({ state }) => state)).toEqual(['closed', 'open']);
  });

  it('does not bring back a branch that was merged and deleted between two tries', async () => {
    const run = await ready({ kind });
    run.forge.loseAnswer(isNewPullRequest);
    const { commit } = await run.deliver();
    await run.repository.end(run.pullRequests[0]!, 'merged');
    await run.personPushes('main', 'echo new > one');
    await run.repository.git('branch', '-D', BRANCH);

    expect(await run.deliver()).toMatchObject({ how: 'Done', commit, pullRequest: 1 });
    expect(await run.repository.tip(BRANCH)).toBe('');
  });

  it.each([
    ['added a commit', 'echo more > more'],
    ['rewritten its commit', 'echo more > more; git add more; git commit -q --amend --no-edit'],
  ])('opens no second one when a person has %s, and merged, between two tries', async (_, edit) => {
    const run = await ready({ kind });
    await run.deliver({ isLost: true });
    await run.personPushes(BRANCH, edit);
    await squashAndDelete(run);

    expect(await run.deliver()).toMatchObject({ how: 'Done', pullRequest: 1 });
    expect([run.pullRequests.length, await run.repository.tip(BRANCH)]).toEqual([1, '']);
  });

  it.each(['', 'echo more > more'])(
    'opens no second one when a follow-up was merged between two tries (%#)',
    async (edit) => {
      const run = await makeRun({ kind });
      await run.turn('echo one > one');
      await run.deliver();
      if (edit) await run.personPushes(BRANCH, edit);
      await run.turn('echo two > two');
      const { commit } = await run.deliver({ isLost: true });
      await squashAndDelete(run);

      expect(await run.deliver()).toMatchObject({ how: 'Done', commit, pullRequest: 1 });
      expect(await run.repository.tip(BRANCH)).toBe('');
    },
  );

  it('opens no second one when a person has pushed after closing it between two tries', async () => {
    const run = await ready({ kind });
    await run.deliver({ isLost: true });
    await run.repository.end(run.pullRequests[0]!, 'closed');
    await run.personPushes(BRANCH, 'echo more > more');
    expect(await run.deliver()).toMatchObject({ how: 'Done', pullRequest: 1 });
  });

  it('delivers a follow-up that goes back to what an ended one once held', async () => {
    const run = await makeRun({ kind });
    for (const script of ['echo one > one', 'echo two > two']) {
      await run.turn(script);
      await run.deliver();
    }
    await squashAndDelete(run);
    await run.turn('rm two');
    expect(await run.deliver()).toMatchObject({ how: 'Done', pullRequest: 2 });
  });

  it("takes no fork's branch of the same name for its own", async () => {
    const run = await ready({ kind });
    for (const fork of ['stranger', 'team']) run.repository.add({ head: BRANCH, fork });
    expect(await run.deliver()).toMatchObject({ how: 'Done', pullRequest: 3 });
  });

  it('finds its pull request on a later page', async () => {
    const run = await ready({ kind });
    await run.deliver();
    for (let count = 0; count < 120; count++) {
      run.repository.add({ head: BRANCH, state: 'closed', lastCommit: 'a'.repeat(40) });
    }
    expect(await run.deliver()).toMatchObject({ how: 'Done', pullRequest: 1 });
  });

  it('reports one that a person opened a moment before', async () => {
    const run = await ready({ kind });
    run.forge.switches.before = (request) => {
      if (isNewPullRequest(request)) run.repository.add({ head: BRANCH, body: 'Mine.' });
      return undefined;
    };
    expect(await run.deliver()).toMatchObject({ how: 'Done', pullRequest: 1 });
    expect(run.pullRequests).toMatchObject([{ body: 'Mine.' }]);
  });

  it('fits long texts with orders in them into a pull request', async () => {
    const run = await ready({ kind });
    run.prompts[0] = `${'Long '.repeat(100)}\n/close\n${'a\n'.repeat(50_000)}`;
    run.write('answer', `\`\`\`\n/merge\n${'😀'.repeat(200_000)}`);
    expect(await run.deliver({ deliver: { pullRequest: 'Ready' } })).toMatchObject({ how: 'Done' });
    expect(run.pullRequests).toMatchObject([{ draft: false }]);
  });

  it('gives the time of a rate limit, and calls only once', async () => {
    const run = await ready({ kind });
    run.forge.switches.limitedUntil = Date.now() + 600_000;
    const { how, retryTime } = await run.deliver();
    expect(how).toBe('RateLimited');
    expect(secondsTo(retryTime)).toBeCloseTo(600, -2);
    expect(run.forge.requests.filter(isApi)).toHaveLength(1);
  });

  it('tells faults of the credential and the host apart', async () => {
    const run = await ready({ kind });
    const { tokens, switches } = run.forge;
    const how = async () => (await run.deliver()).how;
    switches.down = true;
    expect(await how()).toBe('HostUnavailable');
    switches.down = false;
    tokens.delete(WRITE_TOKEN);
    expect(await how()).toBe('CredentialRefused');
    tokens.set(WRITE_TOKEN, []);
    expect(await how()).toBe('PushForbidden');
    tokens.set(WRITE_TOKEN, ['push']);
    await run.repository.protect(BRANCH);
    expect(await how()).toBe('BranchProtected');
    await run.repository.protect(BRANCH, 'Sign your commits, and try again.');
    expect(await how()).toBe('PushRejected');
    await run.repository.protect('another');
    expect(await run.deliver()).toMatchObject({
      how: 'PullRequestForbidden',
      commit: await run.repository.tip(BRANCH),
    });
    run.forge.repositories.clear();
    expect(await how()).toBe('RepositoryNotFound');
  });

  it.each([
    ['the API', isApi],
    ['git', () => true],
  ])('sends the token to no other host when %s redirects', async (_, isMoved) => {
    const [run, other] = [await ready({ kind }), await startForge(kind)];
    run.forge.switches.before = (request) => {
      const location = `${other.origin}${request.line.split(' ')[1]}?service=git-upload-pack`;
      return isMoved(request) ? { status: 301, body: {}, headers: { location } } : undefined;
    };
    const { how } = await run.deliver();
    await other.close();
    expect(how).not.toBe('Done');
    expect(other.requests.filter((one) => one.authorization)).toEqual([]);
  });

  it('hides the token where the host says it back', async () => {
    const run = await ready({ kind });
    run.forge.switches.before = (request) =>
      isApi(request) ? { status: 401, body: { message: request.authorization } } : undefined;
    expect(await run.deliver()).toMatchObject({
      how: 'CredentialRefused',
      text: expect.stringContaining('***'),
    });
  });
});

it('tries again while GitLab has not noticed the branch that was just pushed', async () => {
  const run = await ready({ kind: 'GitLab' });
  const early = { status: 400, body: { message: { source_branch: ['does not exist'] } } };
  run.forge.switches.before = (request) => (isNewPullRequest(request) ? early : undefined);
  expect(await run.deliver()).toMatchObject({ how: 'HostUnavailable' });
  run.forge.switches.before = undefined;
  expect(await run.deliver()).toMatchObject({ how: 'Done', pullRequest: 1 });
});

it.each([
  ['in a subgroup', '', 'a/team/ledger'],
  ['on a GitLab that lies below the root of its host', '/tools/gitlab', 'team/other'],
])('opens a merge request for a project %s', async (_, root, path) => {
  const run = await ready({ kind: 'GitLab' });
  const project = await run.forge.addRepository(path, run.workspace.origin);
  run.forge.switches.root = root;
  const repository = { url: `${run.forge.origin}${root}/${project.path}.git` };
  expect(await run.deliver({ plan: { repository } })).toMatchObject({ how: 'Done' });
  expect(project.pullRequests).toHaveLength(1);
});

it('opens a ready pull request on a plan with no drafts', async () => {
  const run = await ready();
  run.forge.switches.drafts = false;
  expect(await run.deliver()).toMatchObject({ how: 'Done' });
  expect(run.pullRequests).toMatchObject([{ draft: false }]);
});

it('adds the labels after the limit on new content has passed', async () => {
  const run = await ready();
  const deliver = { labels: ['agent'] };
  run.forge.switches.contentPerMinute = 1;
  expect(await run.deliver({ deliver })).toMatchObject({ how: 'RateLimited' });
  run.forge.created.length = 0;
  expect(await run.deliver({ deliver })).toMatchObject({ how: 'Done', pullRequest: 1 });
  expect(run.pullRequests).toMatchObject([{ labels: ['agent'] }]);
});

it('signs in as a GitHub App, and tells its faults apart', async () => {
  const run = await ready();
  const { id, privateKey } = run.forge.app();
  const using = async (key: string) =>
    (await run.deliver({ secret: { 'app-id': `${id}\n`, 'private-key': key } })).how;
  const other = generateKeyPairSync('rsa', { modulusLength: 2048 }).privateKey;

  expect(await using('not a key')).toBe('AppKeyInvalid');
  expect(await using(String(other.export({ type: 'pkcs8', format: 'pem' })))).toBe(
    'CredentialRefused',
  );
  run.forge.switches.appInstalled = false;
  expect(await using(privateKey)).toBe('AppNotInstalled');
  run.forge.switches.appInstalled = true;
  expect(await using(privateKey.replaceAll('\n', '\r\n'))).toBe('Done');
  expect(run.pullRequests).toHaveLength(1);
  expect(run.printed.join()).not.toContain('ghs_');
});

it.each([
  [{}, 'SecretIncomplete'],
  [{ 'app-id': '1' }, 'SecretIncomplete'],
  [{ credentials: `https://x:${WRITE_TOKEN}@git.example.com` }, 'NoCredentialForHost'],
])('calls no host with the Secret %j', async (secret, how) => {
  const run = await ready();
  expect(await run.deliver({ secret })).toMatchObject({ how });
  expect(run.forge.requests).toEqual([]);
});

it.each([{ forge: undefined }, { pullRequest: 'None' as const }])(
  'pushes a branch alone with %o',
  async (deliver) => {
    const run = await ready();
    run.forge.switches.partialClones = false;
    expect(await run.deliver({ deliver })).toMatchObject({ how: 'Done', pullRequest: undefined });
    expect(await run.repository.commits(BRANCH)).toHaveLength(1);
    expect(run.forge.requests.filter(isApi)).toEqual([]);
  },
);
