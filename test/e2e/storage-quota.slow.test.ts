import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect } from 'vitest';
import { aProfile, busyboxAgent, test } from './harness/index.js';
import { createVolumes } from './harness/volumes.js';

const MEMBERS = 30;

/** A member answers with its repository, and the summary with its members' answers. */
const AGENT = `
answer=\${AGENTRUN_REPOSITORY:-$(cat /agentrun/dependencies/*/answer)}
echo "::agentrun-output answer $(echo "$answer" | base64 -w 0)"`;

test('a batch with a short TTL finishes under a quota of five claims, and its summary reads every result', async ({
  ns,
  directory,
  agentrun,
}) => {
  const storageClassName = await createVolumes(ns, directory, MEMBERS + 1);
  await ns.create({
    kind: 'ResourceQuota',
    metadata: { name: 'claims' },
    spec: { hard: { persistentvolumeclaims: '5' } },
  });
  await ns.until('ResourceQuota', 'claims', ({ status }) => status.used);
  await ns.create(
    aProfile('echo', busyboxAgent(AGENT), { keepResult: true, workspace: { storageClassName } }),
  );
  const urls = Array.from({ length: MEMBERS }, (_, index) => `https://example.com/r${index}.git`);
  const list = join(directory, 'repositories.txt');
  await writeFile(list, urls.join('\n'));

  const flags = `--profile echo --name night --repositories ${list} --ttl 5s --summary Report`;
  expect(await agentrun('submit', ...flags.split(' '), 'Audit')).toMatchObject({ exitCode: 0 });
  await ns.patch('AgentRun', 'night-summary', { spec: { ttlSecondsAfterFinished: null } });
  await ns.untilPhase('night-summary', 'Succeeded', 540);

  const { stdout } = await agentrun('result', 'night-summary');
  expect(stdout.split('\n').toSorted()).toEqual(urls.toSorted());
});
