// The npm package, installed outside the checkout. This runs last, with no other controller about.
import { readdir } from 'node:fs/promises';
import { delimiter, join } from 'node:path';
import { execa, type Options } from 'execa';
import { beforeAll, describe, expect } from 'vitest';
import { parseAllDocuments } from 'yaml';
import {
  aRun,
  behave,
  LocalController,
  readManifests,
  scriptedAgent,
  testWithoutController as test,
} from './harness/index.js';
import { usesRelease } from './harness/mode.js';
import { binOf, PACKAGE_SOURCES } from './harness/packages.js';
import { uninstallRelease } from './harness/release.js';

beforeAll(async () => {
  if (usesRelease) await uninstallRelease();
});

describe.concurrent.for(PACKAGE_SOURCES)('installed from %s', (source) => {
  const agentrun = (args: string[], options: Options = {}) =>
    execa(join(binOf(source), 'agentrun'), args, { cwd: '/', reject: false, ...options });

  test('`agentrun controller` parks a throttled run and brings it back', async ({ ns }) => {
    const controller = new LocalController([`--namespace=${ns.name}`], agentrun);
    try {
      await controller.start();
      const agent = scriptedAgent(behave.throttled(3), behave.succeed());
      await ns.apply(aRun('review', agent, { retry: { initialBackoff: '1s' } }));

      const { status } = await ns.untilPhase('review', 'Succeeded');
      expect(status.recentAttempts).toMatchObject([
        { outcome: 'Throttled', wait: { basis: 'AdvertisedReset' } },
        { outcome: 'Succeeded', trigger: 'Scheduled' },
      ]);
      expect((await controller.metrics()).sum('agentrun_retries_scheduled_total')).toBe(1);
      expect((await controller.stop())?.exitCode).toBe(0);
    } finally {
      await controller.stop();
    }
  });

  test('`agentrun init` prints a gate and a profile', async () => {
    const { stdout } = await agentrun(['init', 'codex']);
    const kinds = parseAllDocuments(String(stdout)).map((document) => document.get('kind'));
    expect(kinds).toEqual(['ProviderGate', 'AgentProfile']);
  });

  test('`kubectl agentrun crds` prints CRDs that apply', async () => {
    const kubectl = execa({
      cwd: '/',
      env: { PATH: binOf(source) + delimiter + process.env.PATH },
    });
    const { stdout: input } = await kubectl`kubectl agentrun crds`;

    const files = (await readdir('crds')).map((file) => readManifests(`crds/${file}`));
    const crds = (await Promise.all(files)).flat();
    expect(parseAllDocuments(input).map((document) => document.toJS())).toEqual(crds);
    // An earlier test may have left other CRDs, under Helm's name.
    const flags = ['--server-side', '--force-conflicts', '--dry-run=server'];
    const { stdout } = await kubectl({ input })`kubectl apply ${flags} -f -`;
    for (const { metadata } of crds) expect(stdout).toContain(metadata.name);
  });
});
