// Fills the pod's runner volume, so that the user's image needs no Node.
import { cpSync, mkdirSync, symlinkSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { RUNNER_DIRECTORY } from '../../api/runner/layout.js';

const programs = dirname(fileURLToPath(import.meta.url));
const copy = (from: string, to: string) => {
  cpSync(from, join(RUNNER_DIRECTORY, to), { recursive: true, dereference: true });
};

mkdirSync(join(RUNNER_DIRECTORY, 'bin'), { recursive: true });
copy(join(programs, 'start.sh'), 'start');
for (const program of ['install.mjs', 'agent.mjs']) copy(join(programs, program), program);

copy(process.execPath, 'bin/node');
// Node's types leave the report's fields out.
const { sharedObjects } = process.report.getReport() as { sharedObjects: string[] };
for (const library of sharedObjects.filter((path) => /\/lib(stdc\+\+|gcc_s|atomic)\./.test(path))) {
  copy(library, join('lib', basename(library)));
}

const NPM = 'lib/node_modules/npm';
copy(join(process.execPath, '../..', NPM), NPM);
for (const name of ['npm', 'npx']) {
  const link = join(RUNNER_DIRECTORY, 'bin', name);
  symlinkSync(`../${NPM}/bin/${name}-cli.js`, link);
}
