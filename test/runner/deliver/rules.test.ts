import { execaSync } from 'execa';
import { describe, expect, it } from 'vitest';
import { addressOf, forgeOf, isBranchName, pullRequestURL } from '../../../src/api/delivery.js';
import { isCIPath } from '../../../src/runner/deliver/ci.js';
import { apiOf } from '../../../src/runner/deliver/forges/github.js';
import { faultOfAnswer } from '../../../src/runner/deliver/forges/http.js';
import { faultOfPush } from '../../../src/runner/deliver/push.js';

it.each([
  ['https://x:token@GitHub.com/team/ledger.git/', 'https://github.com/team/ledger/pull/7'],
  ['https://gitlab.com/a/b/c', 'https://gitlab.com/a/b/c/-/merge_requests/7'],
  ['https://acme.ghe.com/a/b', 'https://acme.ghe.com/a/b/pull/7'],
  ['https://github.com.example.com/a/b', undefined],
  ['git@github.com:team/ledger.git', undefined],
])('knows the pull requests of %s', (url, page) => {
  const forge = forgeOf(url, {});
  expect(forge && pullRequestURL(addressOf(url)!, forge, 7)).toBe(page);
});

it.each([
  ['https://github.com', 'https://api.github.com'],
  ['https://acme.ghe.com', 'https://api.acme.ghe.com'],
  ['https://git.example.com:8443', 'https://git.example.com:8443/api/v3'],
])("finds GitHub's API for %s", (origin, api) => expect(apiOf(origin)).toBe(api));

it('takes the names of branches that git takes', () => {
  const names = 'a/b é#1 a.b a/ /a a//b a..b .a a/.b a. a.lock a.lock/b a@{b a:b a\\b a[ -a HEAD';
  for (const name of ['', 'a b', ...names.split(' ')]) {
    const { failed } = execaSync('git', ['check-ref-format', '--branch', name], { reject: false });
    expect([name, isBranchName(name)]).toEqual([name, !failed]);
  }
});

describe("CI's configuration", () => {
  it.each([
    ...['.github', '.GITHUB/workflows/a.yml', '.github./a', '.git\u200chub/a', '.github\\a'],
    ...['.gitlab-ci.yml', 'jobs/build.gitlab-ci.yml', '.circleci/config.yml', '.drone.yml'],
    ...['app/Jenkinsfile', 'azure-pipelines-nightly.yaml', 'bitbucket-pipelines.yml'],
  ])('includes %s', (path) => expect(isCIPath(path)).toBe(true));

  it.each(['.gitignore', 'docs/.github/a', 'src/github/a.ts', 'build.yml', '.githubs'])(
    'leaves out %s',
    (path) => expect(isCIPath(path)).toBe(false),
  );
});

it.each([
  ['BranchProtected', 'GH006: Protected branch update failed', 'protected branch hook declined'],
  ['BranchProtected', 'GH013: - Changes must be made through a pull request.', 'push declined'],
  ['PushRejected', 'GH013: - Push cannot contain secrets', 'push declined'],
  ['PushRejected', 'GH001: Large files detected.', 'pre-receive hook declined'],
  ['PushForbidden', '', 'refusing to allow a GitHub App to create or update workflow `a.yml`'],
  ['HostUnavailable', 'Internal Server Error', 'Internal Server Error'],
])('reads a refused push as %s: %s', (fault, remote, reason) => {
  const output = `remote: ${remote}\n ! [remote rejected] abc -> gh006 (${reason})`;
  expect(faultOfPush(output, 'gh006')?.fault).toBe(fault);
});

it.each([
  [403, 'secondary rate limit', { 'retry-after': '30' }, 'RateLimited', 30],
  [403, '', { 'x-ratelimit-remaining': '0', 'x-ratelimit-reset': 900 }, 'RateLimited', 900],
  [429, '', { 'ratelimit-remaining': '0', 'ratelimit-reset': 20 }, 'RateLimited', 20],
  [429, '', { 'retry-after': '99999999999999999' }, 'RateLimited', 3600],
  [422, 'was submitted too quickly', {}, 'RateLimited', 60],
  [403, '', { 'x-ratelimit-remaining': '9', 'x-ratelimit-reset': 9 }, 'PullRequestForbidden', 0],
  [503, '', { 'retry-after': '5' }, 'HostUnavailable', 5],
  [422, 'No commits between', {}, 'PullRequestRefused', 0],
])('reads HTTP %i %j with %j as %s', (status, said, given, name, seconds) => {
  const now = Date.now();
  const headers = Object.entries(given).map(([key, value]) => [
    key,
    typeof value === 'number' ? String(now / 1000 + value) : value,
  ]);
  const { fault, retryTime = now } = faultOfAnswer(status, Object.fromEntries(headers), said);
  expect(fault).toBe(name);
  expect((retryTime - now) / 1000).toBeCloseTo(seconds, -1);
});
