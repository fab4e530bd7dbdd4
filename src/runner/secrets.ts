// The values that came from Secrets, which the runner keeps out of all that it prints or stores.
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { VARIABLES } from '../api/runner/plan.js';

/** A shorter value, such as a port or a user's name, would be found in innocent text. */
const MIN_LENGTH = 16;
const MASK = '***';

/** The ways in which a value shows when a program quotes it. */
export function spellingsOf(value: string): string[] {
  const inJson = JSON.stringify(value).slice(1, -1);
  return [...new Set([value, inJson, inJson.replaceAll('/', '\\/'), encodeURIComponent(value)])];
}

export class Secrets {
  readonly values: string[];
  /** Each way in which a value may show, the longest first. */
  readonly #forms: string[];

  constructor(values: string[]) {
    const long = (texts: string[]) => [
      ...new Set(texts.map((text) => text.trim()).filter(({ length }) => length >= MIN_LENGTH)),
    ];
    this.values = long(values);
    // Output is handled by the line.
    const parts = long(this.values.flatMap((value) => [value, ...value.split('\n')]));
    const forms = long(parts.flatMap(spellingsOf));
    this.#forms = forms.sort((one, other) => other.length - one.length);
  }

  /** How far a value can reach past the place at which a text is cut. */
  get longest(): number {
    return this.#forms[0]?.length ?? 0;
  }

  readonly mask = (text: string): string =>
    this.#forms.reduce((masked, form) => masked.replaceAll(form, MASK), text);
}

function filesAt(path: string): string[] {
  const entry = statSync(path, { throwIfNoEntry: false });
  if (!entry?.isDirectory()) return entry ? [path] : [];
  // The kubelet keeps the real files under names that begin with two dots, and links to them.
  const names = readdirSync(path).filter((name) => !name.startsWith('..'));
  return names.flatMap((name) => filesAt(join(path, name)));
}

export const secretsOf = (env: NodeJS.ProcessEnv, paths: string[] = []): Secrets =>
  new Secrets([
    ...Object.entries(env).flatMap(([name, value = '']) =>
      name.startsWith(VARIABLES.secret) ? value : [],
    ),
    ...paths.flatMap(filesAt).map((file) => readFileSync(file, 'utf8')),
  ]);
