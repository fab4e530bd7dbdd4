// The manifests that a release gave its users, who go on applying their copies.
import { readFileSync } from 'node:fs';
import { parse } from 'yaml';

/** The runs, gates and profiles of release 0.2.0, by the file that held them. */
export const MANIFESTS = parse(
  readFileSync(new URL('manifests/0.2.0.yaml', import.meta.url), 'utf8'),
);
