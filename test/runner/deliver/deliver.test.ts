import { expect, it } from 'vitest';
import { adding, BRANCH, makeRun } from './rig.js';

it.each(['GitHub', 'GitLab'] as const)('pushes a commit and opens a draft on %s', async (kind) => {
  const run = await makeRun({ kind });
  await run.forgeResult(adding('new.txt'));
  run.write('answer', 'I added a file.');
  const plan = { verify: { command: 'npm test', failed: 1 }, usage: { costUSD: '0.416' } };

  const outcome = await run.deliver({ plan, deliver: { labels: ['agent'] } });

  const commit = await run.repository.tip(BRANCH);
  expect(outcome).toEqual({ how: 'Done', commit, pullRequest: 1, text: expect.any(String) });
  expect(await run.repository.git('show', '--format=%an %aI %s', '--name-only', BRANCH)).toMatch(
    /^agentrun 2026-03-04T05:06:07\S+ Do task 1\n\nnew.txt$/,
  );
  expect(run.repository.pullRequests).toMatchObject([
    { head: BRANCH, base: 'main', draft: true, labels: ['agent'] },
  ]);
  expect(run.repository.pullRequests[0]?.body).toMatch(
    /Do task 1.*I added a file.*failed 1 time.*npm test.*0\.42 USD/s,
  );
});

it('makes no branch and calls no host when nothing changed', async () => {
  const run = await makeRun();
  await run.forgeResult('');
  expect(await run.deliver()).toMatchObject({ how: 'Done', commit: undefined });
  expect(run.forge.requests).toEqual([]);
});
