// An upgrade from release 0.1.0 in the middle of an outage. It swaps the cluster's CRDs, so nothing
// may run beside it.
import { symlink } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { execa } from 'execa';
import { afterAll, beforeAll, expect } from 'vitest';
import { applyCrds } from '../cluster/throwaway.js';
import { REMOVED_FIELDS } from '../stored/releases.js';
import { pathOf } from './harness/api.js';
import {
  aGate,
  aRun,
  behave,
  LocalController,
  readManifests,
  testWithoutController as test,
  until,
} from './harness/index.js';
import { usesRelease } from './harness/mode.js';
import { uninstallRelease } from './harness/release.js';

const OLD_COMMIT = 'e85bb3e4bb6478fe9c44d29e14f20925b7d8f9f0';

beforeAll(async () => {
  if (usesRelease) await uninstallRelease();
});
afterAll(() => applyCrds({}));

/** Gives the old release's `agentrun`. It runs on today's packages, since no test reaches a registry. */
async function checkOutOldRelease(directory: string) {
  const archive = join(directory, 'old.tar');
  await execa`git archive --output=${archive} ${OLD_COMMIT} src crds package.json`;
  await execa`tar --extract --file=${archive} --directory=${directory}`;
  await symlink(resolve('node_modules'), join(directory, 'node_modules'));
  const main = join(directory, 'src/cli/main.ts');
  return (args: string[], options) =>
    execa(process.execPath, ['--import=tsx', main, ...args], { reject: false, ...options });
}

/** The fields and the enum values that one schema has and the other lacks. */
function lostFrom(before, after, path: string): string[] {
  if (!after) return [path];
  if (before.items) return lostFrom(before.items, after.items, path);
  const values = (before.enum ?? []).filter((value) => after.enum?.includes(value) === false);
  return [
    ...values.map((value) => `${path}=${value}`),
    ...Object.entries(before.properties ?? {}).flatMap(([name, field]) =>
      lostFrom(field, after.properties?.[name], `${path}.${name}`),
    ),
  ];
}

test('the CRDs have lost only the fields that the operator is shown to do without', async ({
  directory,
}) => {
  await checkOutOldRelease(directory);
  const lost = [];
  for (const kind of ['AgentRun', 'ProviderGate']) {
    const schemaIn = async (root: string) => {
      const [crd] = await readManifests(`${root}/crds/agentrun.dev_${kind.toLowerCase()}s.yaml`);
      return crd.spec.versions[0].schema.openAPIV3Schema;
    };
    lost.push(...lostFrom(await schemaIn(directory), await schemaIn('.'), kind));
  }
  expect(lost.sort()).toEqual(REMOVED_FIELDS);
});

/** What no step of the upgrade may change. */
async function standing(ns) {
  const gates = (await ns.list('ProviderGate')).map(({ status }) => {
    const { state, family, blockedTime, believedResetTime, nextProbeTime, lastProbe } = status;
    return { state, family, blockedTime, believedResetTime, nextProbeTime, lastProbe };
  });
  const runs = (await ns.list('AgentRun')).map(({ status }) => {
    const { phase, reason, retryNotBefore, depBlockedEpisode, recentAttempts, spent } = status;
    return { phase, reason, retryNotBefore, depBlockedEpisode, recentAttempts, spent };
  });
  return { gates, runs, pods: (await ns.list('Pod')).map(({ metadata }) => metadata.uid) };
}

/** The gate `busy` has a live agent, a parked run and a canary. Nobody waits for the gate `idle`. */
async function beginOutage(ns, provider, work) {
  const submit = (name: string, spec = {}) => ns.apply(aRun(name, provider.agent(), spec));
  provider.answer = ({ run }) =>
    ['working', 'canary'].includes(run) ? work.wait : behave.throttled(9571);
  for (const name of ['busy', 'idle']) await ns.apply(aGate(name, { settle: '1h' }));
  await submit('working', { gateName: 'busy' });
  await submit('gave-up', { gateName: 'idle', retry: { maxAttempts: 1 } });
  await submit('ungated');
  await ns.untilPhase('working', 'Running');
  await submit('parked', { gateName: 'busy' });
  await ns.untilGate('busy', ({ state }) => state === 'Blocked');

  await submit('canary', { gateName: 'busy' });
  await ns.untilPhase('canary', 'Blocked');
  await ns.askRetry('ProviderGate', 'busy');
  await ns.untilPhase('canary', 'Running');
  await ns.untilPhase('ungated', 'Blocked');
  await ns.untilGate('idle', ({ state }) => state === 'Blocked');
}

test('an upgrade in an outage opens no gate, moves no wait and starts nothing twice', async ({
  ns,
  provider,
  directory,
}) => {
  const flags = [`--namespace=${ns.name}`];
  const old = new LocalController(flags, await checkOutOldRelease(directory));
  const current = new LocalController(flags);
  const work = provider.pause();
  try {
    await applyCrds({ cwd: directory });
    const withNewField = aGate('trial', { budget: { tokens: 1 } });
    const dryRun = `${pathOf('ProviderGate', ns.name)}?dryRun=All`;
    await until(
      'the old CRDs',
      async () => !(await ns.api('POST', dryRun, withNewField)).spec.budget,
    );
    await old.start();
    await beginOutage(ns, provider, work);
    const before = await standing(ns);
    expect(before.gates.map(({ state }) => state)).toEqual(['Probing', 'Blocked']);
    expect((await ns.get('ProviderGate', 'busy')).status.admissions).toHaveLength(2);

    await applyCrds({});
    await ns.untilGate('busy', ({ admissions }) => admissions === undefined);
    // Helm labels the gates that it owns, which shows the old controller their pruned status.
    const metadata = { labels: { 'helm.sh/chart': 'next' } };
    const looks = async () =>
      (await old.metrics()).sum('controller_runtime_reconcile_total', {
        controller: 'providergate',
      });
    const looksBefore = await looks();
    for (const name of ['busy', 'idle']) await ns.patch('ProviderGate', name, { metadata });
    await sleep(6000);
    expect(await standing(ns)).toEqual(before);
    expect((await looks()) - looksBefore).toSatisfy((count) => count >= 2 && count <= 30);

    await old.stop();
    await current.start();
    for (const name of ['busy', 'idle']) {
      await ns.untilGate(name, ({ conditions }) =>
        conditions.some(({ type }) => type === 'Available'),
      );
    }
    expect(await standing(ns)).toEqual(before);
    expect((await ns.get('ProviderGate', 'busy')).status.running).toBe(2);

    provider.answer = behave.succeed;
    work.resume(behave.succeed());
    for (const name of ['working', 'canary', 'parked']) await ns.untilPhase(name, 'Succeeded');
    const { lastProbe } = (await ns.get('ProviderGate', 'busy')).status;
    expect(lastProbe).toMatchObject({ number: 1, runName: 'canary', result: 'Proved' });
    expect(provider.starts.map(({ run, attempt }) => `${run} ${attempt}`).sort()).toEqual([
      'canary 1',
      'gave-up 1',
      'parked 1',
      'parked 2',
      'ungated 1',
      'working 1',
    ]);
  } finally {
    await Promise.all([old.stop(), current.stop()]);
  }
});
