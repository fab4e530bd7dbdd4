// Every file that is made from the schemas in src/api, by its path.
import { stringify } from 'yaml';
import { definitions } from '../src/api/crd.js';
import { apiReference } from './api-reference.js';

const NOTICE = 'Written by `npm run generate` from src/api. Do not edit.';

export function generatedFiles(): Map<string, string> {
  const crds = definitions();
  const files = new Map([['docs/api.md', `<!-- ${NOTICE} -->\n\n${apiReference(crds)}`]]);
  for (const crd of crds) {
    const name = `${crd.spec.group}_${crd.spec.names.plural}.yaml`;
    const text = `# ${NOTICE}\n${stringify(crd, { aliasDuplicateObjects: false, version: '1.1' })}`;
    files.set(`crds/${name}`, text);
    files.set(`charts/agentrun-operator/files/crds/${name}`, text);
  }
  return files;
}
