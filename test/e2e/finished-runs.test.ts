// What a run keeps, and says of itself, once it has finished.
import { expect } from 'vitest';
import { claude } from '../reconcilers/world/claude.js';
import { aRun, behave, busyboxAgent, scriptedAgent, test, until } from './harness/index.js';
import { createVolumes } from './harness/volumes.js';

const CLAIM = 'PersistentVolumeClaim';

test.concurrent(
  'deleteOnSuccess frees a workspace only if its diff was stored',
  async ({ ns, directory }) => {
    const storageClassName = await createVolumes(ns, directory, 2);
    const spec = { keepResult: true, workspace: { storageClassName, deleteOnSuccess: true } };
    const declares = (diff: string) => busyboxAgent(behave.print(`::agentrun-output diff ${diff}`));
    await ns.create(aRun('large', declares('!too-large'), spec));
    const { status } = await ns.untilPhase('large', 'Succeeded');
    await ns.create(aRun('small', declares('eA=='), spec));
    expect((await ns.untilPhase('small', 'Succeeded')).status.workspaceFreedTime).toBeDefined();

    await until(
      'the claim to go',
      async () => (await ns.list(CLAIM, 'agentrun.dev/run=small')).length === 0,
    );
    const [{ metadata }] = await ns.list(CLAIM, 'agentrun.dev/run=large');
    expect(metadata.deletionTimestamp).toBeUndefined();
    expect(status.message).toContain(`The workspace ${metadata.name} is kept`);
  },
);

test.concurrent(
  'a summary waits for a member that was revived, and reads its new result',
  async ({ ns, agentrun }) => {
    const answers = (text: string) => behave.print(`::agentrun-output answer ${btoa(text)}`);
    const flaky = scriptedAgent(`${answers('old')}; exit 1`, `sleep 5; ${answers('new')}`);
    await ns.create(aRun('flaky', flaky, { keepResult: true }));
    await ns.create(aRun('other', busyboxAgent(behave.succeed()), { suspend: true }));
    await ns.create(
      aRun('summary', busyboxAgent('grep -x new /agentrun/dependencies/flaky/answer'), {
        dependsOn: ['flaky', 'other'],
        dependsOnPolicy: 'Finished',
        mountDependencies: true,
      }),
    );
    await ns.until('AgentRun', 'summary', ({ status }) =>
      status.dependencies?.met.includes('flaky'),
    );
    expect((await agentrun('retry', 'flaky')).exitCode).toBe(0);
    await ns.patch('AgentRun', 'other', { spec: { cancel: true } });
    await ns.untilPhase('summary', 'Succeeded');
  },
);

test.concurrent(
  'the total of a run that lost a working attempt is partial',
  async ({ ns, agentrun }) => {
    const works = [claude.started, claude.served].map(behave.print).join('\n');
    const agent = scriptedAgent(
      `${works}\nsleep 600`,
      `${works}\n${behave.print(claude.completed)}`,
    );
    await ns.create(aRun('fix', agent, { keepResult: true, retry: { initialBackoff: '1s' } }));
    await ns.untilPhase('fix', 'Running');
    await ns.delete('Pod', (await ns.podsOf('fix'))[0].metadata.name);
    await ns.untilPhase('fix', 'Succeeded');

    const [status, result] = await Promise.all([
      agentrun('status', 'fix'),
      agentrun('result', 'fix', '-o', 'json'),
    ]);
    expect(status.stdout).toMatch(/Total +\$0\.25\+/);
    expect(JSON.parse(result.stdout).usage).toEqual({ costUSD: '0.25', partial: true });
  },
);

test.concurrent('a run that gets no volume names the StorageClass', async ({ ns }) => {
  await ns.create(aRun('fix', busyboxAgent(behave.succeed()), { workspace: {} }));
  await ns.until('AgentRun', 'fix', ({ status }) =>
    status.message?.includes('no default StorageClass'),
  );
});
