// The bundled program, in a process of its own that can be killed.
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { execa } from 'execa';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { adding, BRANCH, makeRun, type Run } from './rig.js';

const TRY = { deliver: { labels: ['agent'] } };
let bundle: string;

beforeAll(async () => {
  bundle = await mkdtemp(join(tmpdir(), 'agentrun-pod-'));
  await execa('node', ['scripts/build-pod.js', bundle]);
});
afterAll(() => rm(bundle, { recursive: true }));

const start = (run: Run) =>
  execa('node', [join(bundle, 'deliver.mjs')], {
    env: run.envOf(TRY),
    extendEnv: false,
    reject: false,
  });

async function expectOneOfEach(run: Run) {
  const { commit, ...outcome } = await run.deliver(TRY);
  expect(outcome).toMatchObject({ how: 'Done', pullRequest: 1 });
  expect(await run.repository.git('rev-list', `main..${BRANCH}`)).toBe(commit);
  expect(run.repository.pullRequests).toMatchObject([{ labels: ['agent'] }]);
}

async function forget(run: Run) {
  await run.repository.git('branch', '-D', BRANCH);
  run.repository.pullRequests.length = 0;
  Object.assign(run.delivered, { commit: undefined, pullRequest: undefined });
}

describe.each(['GitHub', 'GitLab'] as const)('%s has one commit and one pull request', (kind) => {
  it.each(['killed', 'left without an answer'])(
    'when a try is %s after any of its requests',
    async (fate) => {
      const run = await makeRun({ kind });
      await run.forgeResult(adding('one'));
      let stops = 0;
      for (let isStopped = true; isStopped; stops++) {
        const pod = start(run);
        let left = stops;
        isStopped = false;
        run.forge.switches.after = ({ status }) => {
          // git's first request has no credential, and no effect.
          if (status === 401 || left-- !== 0) return false;
          if (fate === 'killed') pod.kill('SIGKILL');
          return (isStopped = true);
        };
        const { exitCode } = await pod;
        // curl repeats a request whose connection was closed.
        expect(fate === 'killed' && isStopped ? [undefined] : [0, 60]).toContain(exitCode);
        run.forge.switches.after = undefined;
        await expectOneOfEach(run);
        await forget(run);
      }
      expect(stops).toBeGreaterThan(10);
    },
    600_000,
  );

  it('when two tries overlap', async () => {
    const run = await makeRun({ kind });
    await run.forgeResult(adding('one'));
    for (const { exitCode } of await Promise.all([start(run), start(run)])) {
      expect([0, 60]).toContain(exitCode);
    }
    await expectOneOfEach(run);
  });
});

it('ends with 143 on SIGTERM, while the host keeps it waiting', async () => {
  const run = await makeRun();
  await run.forgeResult(adding('one'));
  const pod = start(run);
  run.forge.switches.before = async ({ line }) => {
    if (line.includes('/api/') && pod.kill('SIGTERM')) await pod;
    return undefined;
  };
  expect((await pod).exitCode).toBe(143);
});
