import { expect } from 'vitest';
import { NOTIFIED } from '../e2e/harness/receiver.js';
import { offlinePod, test, untilEnded } from './harness.js';
import { mentions } from './provider/server.js';

const PROJECT = {
  'package.json': JSON.stringify({ name: 'ledger', scripts: { test: 'test -e fixed.txt' } }),
  'package-lock.json': JSON.stringify({ name: 'ledger', lockfileVersion: 3, packages: { '': {} } }),
};

test("the README's commands end in one draft pull request, and a message that links to it", async ({
  ns,
  stage,
  agentrun,
  receiver,
}) => {
  await stage.commitFiles(PROJECT);
  const { forge, repository, allowPush } = await stage.useForge();
  await allowPush();
  // The mock's address does not say that it is GitHub, as github.com does.
  const provider = await stage.init('claude-code', {
    pod: offlinePod({ env: [{ name: 'npm_config_offline', value: 'true' }] }),
    spec: { deliver: { forge: 'GitHub' } },
  });
  provider.answerWith({ runCommand: 'echo fixed > fixed.txt' }, { refuse: 'quota' });

  const flags = ['--setup', 'npm ci', '--verify', 'npm test', '--pull-request', '--follow'];
  const submitted = stage.submit('flaky', ...flags, 'Fix the flaky test');
  expect((await untilEnded(ns, 'flaky', 1)).diagnosis.family).toBe('Quota');
  await ns.patch('AgentRun', 'flaky', { metadata: { labels: NOTIFIED } });
  provider.answerWith({ say: 'The test is fixed.' });
  // The reset is hours off, and the gate would otherwise look for an early one in an hour.
  await ns.patch('ProviderGate', 'anthropic', { spec: { recheck: { quota: '5s' } } });
  const pullRequestURL = `${forge.origin}/team/ledger/pull/1`;
  expect(await submitted).toMatchObject({
    exitCode: 0,
    stderr: expect.stringContaining(pullRequestURL),
  });

  provider.answerWith({ runCommand: 'echo Fixed. > CHANGELOG.md' }, { say: 'It is noted.' });
  const followed = await agentrun('continue', 'flaky', '--follow', 'Also update the changelog');
  expect(followed.exitCode).toBe(0);
  expect(mentions(provider.requests[0], 'The test is fixed.')).toBe(true);

  const { status } = await ns.get('AgentRun', 'flaky');
  const { branch } = status.delivery;
  expect(repository.pullRequests).toMatchObject([{ draft: true, head: branch, base: 'main' }]);
  expect(await repository.commits(branch)).toEqual([
    'Fix the flaky test',
    'Also update the changelog',
  ]);
  expect(await repository.git('diff', '--name-only', 'main', branch)).toBe(
    'CHANGELOG.md\nfixed.txt',
  );
  expect(status.usage).toMatchObject(provider.served);
  expect(forge.violations).toEqual([]);
  await receiver.until(pullRequestURL);
});
