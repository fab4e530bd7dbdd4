import { expect, test } from 'vitest';
import { readSubmission } from '../../src/cli/submit/submission.js';
import { temporaryFile } from '../controller/loopback-api.js';

const url = 'https://example.com/team/ledger.git';
const read = (flags: object) => readSubmission('Fix it', { profile: 'claude', ...flags });

test('the space and the CR that a shell loop leaves around a URL or ref are dropped', async () => {
  const repository = { url, ref: 'main' };
  expect(await read({ repository: ` ${url}\r`, ref: 'main\r' })).toMatchObject({ repository });
  expect(await read({ repositories: temporaryFile(url, 'list'), ref: 'main\r' })).toMatchObject({
    batch: { repositories: [repository] },
  });
});

test('a space before a URL does not hide the password in it', async () => {
  await expect(read({ repository: ' https://me:secret@example.com/a.git' })).rejects.toThrow(
    'holds a password',
  );
});

test.each([
  '.',
  '../ledger',
  '~/ledger',
  'team/ledger',
  'example.com/team/ledger',
  `"${url}"`,
  `${url},`,
  `${url} main x`,
])('what a list refuses, --repository refuses too: %s', async (repository) => {
  await expect(read({ repositories: temporaryFile(repository, 'list') })).rejects.toThrow(
    'is not a repository',
  );
  await expect(read({ repository })).rejects.toThrow('is not a repository');
});

test.each(['origin:main', 'main, next'])('--ref refuses what is no ref: %s', async (ref) => {
  await expect(read({ repository: url, ref })).rejects.toThrow('is not a branch');
  await expect(read({ repositories: temporaryFile(url, 'list'), ref })).rejects.toThrow(
    'is not a branch',
  );
});

test.each([url, 'git@example.com:team/ledger.git', '/mirror/my ledger'])(
  '--repository takes %s',
  async (repository) => {
    expect((await read({ repository })).repository.url).toBe(repository);
  },
);

test('a refusal does not quote the password of a URL that is in quotes', async () => {
  await expect(read({ repository: '"https://me:secret@example.com/a.git"' })).rejects.toThrow(
    /^The URL holds a password/,
  );
});
