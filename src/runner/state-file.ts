import { mkdirSync, readFileSync, renameSync, statSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import type { z } from 'zod';

/** Whoever reads the file finds the old content or the new, even after a crash or on a full volume. */
export function replaceFile(path: string, content: string | Buffer): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(`${path}.partial`, content, { flush: true });
  renameSync(`${path}.partial`, path);
}

/** A small JSON file in the workspace. Later releases read it, so a new field needs a default. */
export class StateFile<T extends object> {
  readonly #path: string;
  #value: T;

  /** A file that is not there yet reads as `{}`. */
  constructor(path: string, schema: z.ZodType<T>) {
    this.#path = path;
    const exists = statSync(path, { throwIfNoEntry: false }) !== undefined;
    this.#value = schema.parse(exists ? JSON.parse(readFileSync(path, 'utf8')) : {});
  }

  get value(): Readonly<T> {
    return this.#value;
  }

  update(change: Partial<T>): void {
    this.#value = { ...this.#value, ...change };
    replaceFile(this.#path, JSON.stringify(this.#value));
  }

  /** For a change that must not end the step under way. It holds in memory even if the volume is full. */
  tryUpdate(change: Partial<T>): void {
    try {
      this.update(change);
    } catch {
      // The step reports a full volume when it ends.
    }
  }
}
