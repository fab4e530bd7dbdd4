// That a real API server accepts these is in test/e2e/released-manifests.slow.test.ts.
import { expect, test } from 'vitest';
import { World } from '../reconcilers/world/index.js';
import { MANIFESTS } from './manifests.js';

const FILES = Object.keys(MANIFESTS);
const READY_MADE = FILES.filter((file) => file.startsWith('profiles/'));

test.each(FILES)('every run and profile in %s of release 0.2.0 can run', async (file) => {
  const world = new World();
  // Some examples name a ready-made profile, or a gate from the file beside them.
  for (const object of [file, ...READY_MADE, 'examples/gate/gate.yaml'].flatMap(
    (each) => MANIFESTS[each],
  )) {
    const name = object.metadata.name ?? 'generated';
    if (!world.api.get(object.kind, name)) {
      world.api.create(object.kind, { ...object, metadata: { ...object.metadata, name } });
    }
  }
  for (const { kind, metadata } of MANIFESTS[file]) {
    const { name } = metadata;
    if (kind === 'AgentProfile') world.submit(`on-${name}`, { profileName: name, prompt: 'Go' });
    if (kind === 'ProviderGate') world.submit(`behind-${name}`, { gateName: name });
  }

  await world.pass('30m');
  const states = world.api.list('AgentRun').map(({ metadata }) => world.state(metadata.name));
  expect(new Set(states)).toEqual(new Set(['Succeeded']));
});
