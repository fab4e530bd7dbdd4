import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { generatedFiles } from '../../scripts/generated-files.js';
import { definitions } from '../../src/api/crd.js';

test.each([...generatedFiles()])('%s is as `npm run generate` writes it', (path, content) => {
  expect(readFileSync(path, 'utf8')).toBe(content);
});

test("kubectl shows a profile's image, whether it has an agent or a template", () => {
  const { spec } = definitions().find((crd) => crd.spec.names.kind === 'AgentProfile');
  expect(spec.versions[0].additionalPrinterColumns.map(({ jsonPath }) => jsonPath)).toEqual(
    expect.arrayContaining(['.spec.image', '.spec.template.spec.containers[0].image']),
  );
});

function undescribed(schema, path: string): string[] {
  return Object.entries((schema.items ?? schema).properties ?? {}).flatMap(([name, field]) => [
    ...(/^\S.*[.)]$/.test(field.description ?? '') ? [] : [`${path}.${name}`]),
    ...undescribed(field, `${path}.${name}`),
  ]);
}

test.each(definitions())(
  'every field of $spec.names.kind is described in a sentence',
  ({ spec }) => {
    // The API server refuses a description of metadata.
    expect(undescribed(spec.versions[0].schema.openAPIV3Schema, '')).toEqual(['.metadata']);
  },
);
