import { execa } from 'execa';
import { expect } from 'vitest';
import { WRITE_TOKEN } from '../runner/forge/index.js';
import { test } from './harness/staged.js';

const DONE = { say: 'Done.' };

test('a run waits for its Secret, opens one draft pull request, and adds to it after a person has', async ({
  ns,
  stage,
  agentrun,
  controller,
}) => {
  const { forge, repository, allowPush, commitAsPerson } = await stage.useForge();
  const provider = await stage.init();
  provider.answerWith({ runCommand: 'echo new > new.txt' }, DONE);
  await stage.submit('fix', '--pull-request', '--forge', 'github', 'Fix the flaky test');
  const isHeld = ({ status }) => /"git-push" does not exist/.test(status.message);
  await ns.until('AgentRun', 'fix', isHeld, 120);

  await allowPush();
  const { delivery } = (await ns.untilPhase('fix', 'Succeeded', 120)).status;
  const { branch } = delivery;
  const pullRequestURL = `${forge.origin}/team/ledger/pull/1`;
  expect(delivery).toMatchObject({ commit: await repository.tip(branch), pullRequestURL });
  let seen = await stage.logs();

  await commitAsPerson(branch, 'notes.txt');
  provider.answerWith({ runCommand: 'cp notes.txt copy.txt' }, DONE);
  const followed = await agentrun('continue', 'fix', '--follow', '--timeout=2m', 'Copy the notes');
  expect(followed).toMatchObject({ exitCode: 0, stderr: expect.stringContaining(pullRequestURL) });
  expect(followed.stderr).toContain('is in pull request 1');
  expect(await repository.commits(branch)).toEqual([
    'Fix the flaky test',
    'Add notes.txt',
    'Copy the notes',
  ]);
  expect(await repository.git('show', `${branch}:copy.txt`)).toBe('By a person.');
  expect(repository.pullRequests).toMatchObject([{ draft: true, head: branch, base: 'main' }]);
  expect(forge.violations).toEqual([]);

  seen += (await stage.logs()) + (await controller.logs()) + followed.stderr;
  seen += JSON.stringify([await ns.get('AgentRun', 'fix'), await ns.events()]);
  expect(seen).not.toContain(WRITE_TOKEN);
  const agents = await ns.list('Pod', 'agentrun.dev/attempt');
  expect(agents).not.toEqual([]);
  expect(JSON.stringify(agents)).not.toContain('git-push');
  const found = await execa('grep', ['-rlF', WRITE_TOKEN, stage.volume], { reject: false });
  expect(found.stdout).toBe('');
});
