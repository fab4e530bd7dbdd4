// Prepares the cluster and runs Vitest, with this program's arguments, inside its network.
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { execa, type Options } from 'execa';
import { applyCrds, cluster, runVitest, withCluster } from '../../cluster/throwaway.js';
import { usesRelease } from './mode.js';
import { installPackages } from './packages.js';
import { createReceiverSecret, RECEIVER_VALUES } from './receiver.js';
import { buildImage, createReleaseNamespace, installRelease, uninstallRelease } from './release.js';
import { buildRunnerImage } from './runner-image.js';

async function installTools(shown: Options) {
  await cluster(['unpack', 'prometheus', 'lua5.1'], shown);
  if (usesRelease) await cluster(['helm3'], shown);
}

async function startRelease(shown: Options) {
  await buildImage(shown);
  await createReleaseNamespace(shown);
  // An earlier run with local controllers may have applied the CRDs.
  await createReceiverSecret(shown);
  await installRelease(
    { values: RECEIVER_VALUES, flags: ['--take-ownership', '--force-conflicts'] },
    shown,
  );
}

/** Installing is slow, so it is left out when the arguments leave out its test. */
async function installPackagesIfTested(directory: string, shown: Options) {
  const list = ['list', ...process.argv.slice(2), '--filesOnly'];
  const { stdout: files } = await execa('node_modules/.bin/vitest', list);
  if (files.includes('packaging.')) await installPackages(directory, shown);
}

await withCluster(async (shown) => {
  const packages = await mkdtemp(join(tmpdir(), 'agentrun-packages-'));
  process.env.E2E_PACKAGES = packages;
  const preparations = [
    installTools(shown),
    ...(usesRelease ? [startRelease(shown)] : [applyCrds(shown), buildRunnerImage(shown)]),
    installPackagesIfTested(packages, shown),
  ];
  try {
    await Promise.all(preparations);
    await runVitest(shown);
  } finally {
    await Promise.allSettled(preparations);
    await rm(packages, { recursive: true });
    // It watches every namespace, and would fight the local controllers of a later run.
    if (usesRelease) await uninstallRelease();
    // Ctrl-C may have caught the upgrade test with an earlier release's CRDs in place.
    if (shown.cancelSignal?.aborted) await applyCrds({});
  }
});
