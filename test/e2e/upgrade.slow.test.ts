// An upgrade from release 0.2.0 in the middle of an outage. It swaps the cluster's CRDs, so nothing
// may run beside it.
import { readdir, symlink, writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { execa } from 'execa';
import { afterAll, beforeAll, expect } from 'vitest';
import { stringify } from 'yaml';
import { applyCrds } from '../cluster/throwaway.js';
import { claude } from '../reconcilers/world/claude.js';
import { REMOVED_FIELDS } from '../stored/releases.js';
import { pathOf } from './harness/api.js';
import {
  aGate,
  aProfile,
  aRun,
  behave,
  busyboxAgent,
  LocalController,
  readManifests,
  testWithoutController as test,
  until,
} from './harness/index.js';
import { usesRelease } from './harness/mode.js';
import { uninstallRelease } from './harness/release.js';

const COMMITS = {
  '0.1.0': 'e85bb3e4bb6478fe9c44d29e14f20925b7d8f9f0',
  '0.2.0': '888d68e3917d24bcd3ecf2b58d142aa657f22565',
};

const DIFF = '+ one more line';

beforeAll(async () => {
  if (usesRelease) await uninstallRelease();
});
afterAll(() => applyCrds({}));

/** Gives a release's `agentrun`. It runs on today's packages, since no test reaches a registry. */
async function checkOut(release: string, directory: string) {
  const archive = join(directory, 'old.tar');
  await execa`git archive --output=${archive} ${COMMITS[release]} src crds package.json`;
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

const schemaOf = (crd) => crd.spec.versions[0].schema.openAPIV3Schema;

test.for([
  ['0.1.0', REMOVED_FIELDS],
  ['0.2.0', []],
] as const)(
  'since %s the CRDs have lost only the fields that the operator is shown to do without',
  async ([release, removed], { directory }) => {
    await checkOut(release, directory);
    const lost = [];
    for (const file of await readdir(join(directory, 'crds'))) {
      const [before] = await readManifests(join(directory, 'crds', file));
      const [after] = await readManifests(join('crds', file));
      lost.push(...lostFrom(schemaOf(before), schemaOf(after), before.spec.names.kind));
    }
    expect(lost.sort()).toEqual(removed);
  },
);

/**
 * The API server takes a moment to serve a changed CRD, and two releases' CRDs may be alike. So the
 * old gate, which is applied last, gets a field that shows which is served.
 */
async function markOldCrds(directory: string) {
  const file = join(directory, 'crds/agentrun.dev_providergates.yaml');
  const [crd] = await readManifests(file);
  schemaOf(crd).properties.spec.properties.old = { type: 'boolean' };
  await writeFile(file, stringify(crd));
}

async function servesOldCrds(ns) {
  const dryRun = `${pathOf('ProviderGate', ns.name)}?dryRun=All`;
  return 'old' in (await ns.api('POST', dryRun, aGate('trial', { old: true }))).spec;
}

const reconciles = async (of: LocalController, controller: string) =>
  (await of.metrics()).sum('controller_runtime_reconcile_total', { controller });

/** What no step of the upgrade may change. */
async function standing(ns) {
  const gates = (await ns.list('ProviderGate')).map(({ status }) => {
    const { state, family, blockedTime, believedResetTime, nextProbeTime, lastProbe } = status;
    return { state, family, blockedTime, believedResetTime, nextProbeTime, lastProbe };
  });
  const runs = (await ns.list('AgentRun')).map(({ status }) => {
    const { phase, reason, retryNotBefore, depBlockedEpisode, recentAttempts, spent } = status;
    // The new CRD shows an attempt that names no turn as one of the first.
    const attempts = recentAttempts?.map((attempt) => ({ turn: 1, ...attempt }));
    return { phase, reason, retryNotBefore, depBlockedEpisode, attempts, spent };
  });
  return { gates, runs, pods: (await ns.list('Pod')).map(({ metadata }) => metadata.uid) };
}

/**
 * The gate `busy` has two live agents, a parked run and a canary. One of the agents started before
 * the gate blocked, and was first answered after that. Nobody waits for the gate `idle`.
 * The run `done` has a stored result, and `summary` waits for it and for the live agent.
 */
async function beginOutage(ns, provider, work) {
  const submit = (name: string, spec = {}) => ns.apply(aRun(name, provider.agent(), spec));
  const diff = behave.print(`::agentrun-output diff ${btoa(DIFF)}`);
  await ns.apply(aProfile('keeps', busyboxAgent(diff), { keepResult: true }));
  await ns.apply(aRun('done', undefined, { profileName: 'keeps' }));
  const setup = provider.pause();
  const behaviours = { working: work.wait, canary: work.wait, slow: setup.wait };
  provider.answer = ({ run }) => behaviours[run] ?? behave.throttled(9571);
  for (const name of ['busy', 'idle']) await ns.apply(aGate(name, { settle: '1h' }));
  await submit('working', { gateName: 'busy' });
  await submit('slow', { gateName: 'busy' });
  await submit('gave-up', { gateName: 'idle', retry: { maxAttempts: 1 } });
  await submit('ungated');
  await submit('summary', { dependsOn: ['done', 'working'] });
  await ns.untilPhase('working', 'Running');
  await ns.untilPhase('slow', 'Running');
  await submit('parked', { gateName: 'busy' });
  await ns.untilGate('busy', ({ state }) => state === 'Blocked');
  setup.resume([...[claude.started, claude.served].map(behave.print), work.wait].join('\n'));
  await ns.until('AgentRun', 'slow', ({ status }) => status.recentAttempts[0].proofTime);

  await submit('canary', { gateName: 'busy' });
  await ns.untilPhase('canary', 'Blocked');
  await ns.askRetry('ProviderGate', 'busy');
  await ns.untilPhase('canary', 'Running');
  await ns.untilPhase('ungated', 'Blocked');
  await ns.untilPhase('done', 'Succeeded');
  await ns.untilGate('idle', ({ state }) => state === 'Blocked');
}

test('an upgrade in an outage opens no gate, moves no wait and starts nothing twice', async ({
  ns,
  provider,
  directory,
  agentrun,
}) => {
  const flags = [`--namespace=${ns.name}`];
  const old = new LocalController(flags, await checkOut('0.2.0', directory));
  const current = new LocalController(flags);
  const work = provider.pause();
  try {
    await markOldCrds(directory);
    await applyCrds({ cwd: directory });
    await until('the old CRDs', () => servesOldCrds(ns));
    await old.start();
    await beginOutage(ns, provider, work);
    const before = await standing(ns);
    expect(before.gates.map(({ state }) => state)).toEqual(['Probing', 'Blocked']);
    expect((await ns.get('ProviderGate', 'busy')).status.running).toBe(3);

    await applyCrds({});
    await until("today's CRDs", async () => !(await servesOldCrds(ns)));
    // Helm labels the gates that it owns, which shows them to the old controller under the new CRDs.
    const metadata = { labels: { 'helm.sh/chart': 'next' } };
    const looksBefore = await reconciles(old, 'providergate');
    for (const name of ['busy', 'idle']) await ns.patch('ProviderGate', name, { metadata });
    await sleep(6000);
    expect(await standing(ns)).toEqual(before);
    const looks = (await reconciles(old, 'providergate')) - looksBefore;
    expect(looks).toSatisfy((count) => count >= 2 && count <= 30);

    await old.stop();
    await current.start();
    await until(
      'the new controller to look at every gate and run',
      async () =>
        // One look covers all the gates of a namespace.
        (await reconciles(current, 'providergate')) >= 1 &&
        (await reconciles(current, 'agentrun')) >= before.runs.length,
    );
    expect(await standing(ns)).toEqual(before);
    expect((await ns.get('ProviderGate', 'busy')).status.running).toBe(3);
    expect((await agentrun('result', 'done', '--output-name=diff')).stdout).toBe(DIFF);

    provider.answer = behave.succeed;
    work.resume(behave.print(claude.completed));
    for (const name of ['working', 'slow', 'canary', 'parked', 'summary']) {
      await ns.untilPhase(name, 'Succeeded');
    }
    const { lastProbe } = (await ns.get('ProviderGate', 'busy')).status;
    expect(lastProbe).toMatchObject({ number: 1, runName: 'canary', result: 'Proved' });
    expect(provider.starts.map(({ run, attempt }) => `${run} ${attempt}`).sort()).toEqual([
      'canary 1',
      'gave-up 1',
      'parked 1',
      'parked 2',
      'slow 1',
      'summary 1',
      'ungated 1',
      'working 1',
    ]);
  } finally {
    await Promise.all([old.stop(), current.stop()]);
  }
});
