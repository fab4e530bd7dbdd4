import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { execa, type Options } from 'execa';
import { LAUNCHERS } from '../../src/runner/agents/index.js';
import { cluster } from '../cluster/throwaway.js';
import { CACHE } from './cache.js';
import { packTarballs } from './registry.js';

const PACKAGES = Object.values(LAUNCHERS);
const NEED_INSTALL_SCRIPT = [LAUNCHERS['claude-code'].package, LAUNCHERS.opencode.package];

/** Installs the pinned versions, unless the cache has them. The cluster must be up. */
export async function installAgents(options: Options) {
  const manifest = JSON.stringify({
    dependencies: Object.fromEntries(PACKAGES.map((each) => [each.package, each.version])),
    allowScripts: Object.fromEntries(NEED_INSTALL_SCRIPT.map((name) => [name, true])),
  });
  const receipt = join(CACHE, 'ready.json');
  if ((await readFile(receipt, 'utf8').catch(() => '')) === manifest) return;

  const inCache = { ...options, cwd: CACHE };
  const home = join(CACHE, 'install-home');
  await mkdir(home, { recursive: true });
  await writeFile(join(CACHE, 'package.json'), manifest);
  await execa('npm', ['install', '--ignore-scripts', '--no-audit', '--no-fund'], inCache);
  // An install script starts its agent, so it gets no network and none of the caller's variables.
  const isolated = ['exec', 'env', '-i', `PATH=${process.env.PATH}`, `HOME=${home}`];
  await cluster([...isolated, 'npm', 'rebuild', '--offline', ...NEED_INSTALL_SCRIPT], inCache);
  await packTarballs();
  await writeFile(receipt, manifest);
}
