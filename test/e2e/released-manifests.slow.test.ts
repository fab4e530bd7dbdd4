// That the controller runs these is in test/stored/manifests.slow.test.ts.
import { expect } from 'vitest';
import { MANIFESTS } from '../stored/manifests.js';
import { pathOf } from './harness/api.js';
import { api, testWithoutController as test } from './harness/index.js';

test('the examples and ready-made profiles of release 0.2.0 are accepted whole', async ({ ns }) => {
  for (const [file, objects] of Object.entries(MANIFESTS)) {
    for (const object of objects) {
      const path = `${pathOf(object.kind, ns.name)}?dryRun=All&fieldValidation=Strict`;
      await expect(api('POST', path, object), file).resolves.toMatchObject({ spec: object.spec });
    }
  }
});
