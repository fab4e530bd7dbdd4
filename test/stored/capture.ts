// Brings runs and gates into many states on a real cluster, and saves them as this release's
// stored objects, with one run's workspace. `npm run capture:stored` runs it.
import { mkdir, writeFile } from 'node:fs/promises';
import { stringify } from 'yaml';
import manifest from '../../package.json' with { type: 'json' };
import { testWithVolumes } from '../e2e/harness/staged.js';
import { KINDS, untilAtRest } from './capture/rest.js';
import { bringAboutRunnerRuns, VOLUMES } from './capture/runner.js';
import { bringAboutTemplateRuns } from './capture/templates.js';
import { packWorkspace, WORKSPACES } from './workspaces.js';

const test = testWithVolumes(VOLUMES);

test('capture', async ({ ns, provider, stage }) => {
  // The stage allows only restricted pods, which the templates are not.
  const labels = { 'pod-security.kubernetes.io/enforce': null };
  await ns.patch('Namespace', ns.name, { metadata: { labels } });

  const [workspace] = await Promise.all([
    bringAboutRunnerRuns(stage),
    bringAboutTemplateRuns(ns, provider),
  ]);
  const objects = await untilAtRest(ns);

  const directory = new URL(`v1alpha1/${manifest.version}/`, import.meta.url);
  await mkdir(directory, { recursive: true });
  for (const kind of KINDS) {
    const documents = objects.filter((one) => one.kind === kind).map((one) => stringify(one));
    await writeFile(new URL(`${kind.toLowerCase()}s.yaml`, directory), documents.join('---\n'));
  }
  await writeFile(new URL(`${manifest.version}.yaml`, WORKSPACES), packWorkspace(workspace));

  // The stage would end the runs one by one.
  for (const { metadata } of await ns.list('AgentRun')) {
    await ns.patch('AgentRun', metadata.name, { spec: { cancel: true } });
  }
});
