// Puts a fresh clone in the checkout's place. Whichever step a pod is killed at, the next can repeat them all.
import {
  copyFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  renameSync,
  rmSync,
  statSync,
} from 'node:fs';
import { basename, join } from 'node:path';
import { cloneIn, readyDirectory } from '../handover.js';
import type { Pod } from '../program.js';
import { fillCheckout } from './fill.js';
import { storeDirectory } from './store.js';

const ASIDE = 'replaced.';

export const hasWorkSetAside = ({ layout }: Pod): boolean =>
  readdirSync(layout.root).some((name) => name.startsWith(ASIDE));

/** The run was edited to name another repository. Its earlier work and conversations are kept apart. */
function setAside(pod: Pod, fresh: string): void {
  const { root, checkout } = pod.layout;
  // Named after the clone, so that a pod which carries on here uses the same directory.
  const aside = join(root, `${ASIDE}${statSync(fresh).ino.toString(36)}`);
  mkdirSync(aside, { recursive: true });
  const olds = [join(root, 'started'), join(root, 'profiles'), checkout];
  for (const old of olds.filter((path) => existsSync(path))) {
    renameSync(old, join(aside, basename(old)));
  }
  pod.journal.note(`The repository was changed, so the earlier work is now in ${aside}.`);
}

/** Says whether there was a fresh clone. There still is one until `finishTakeOver`. */
export async function beginTakeOver(pod: Pod): Promise<boolean> {
  const ready = cloneIn(readyDirectory(pod.layout));
  const current = cloneIn(pod.layout.root);
  if (existsSync(ready.checkout)) {
    await fillCheckout(pod, ready.checkout);
    if (existsSync(current.checkout)) setAside(pod, ready.checkout);
    rmSync(storeDirectory(pod), { recursive: true, force: true });
    copyFileSync(ready.label, current.label);
    renameSync(ready.checkout, current.checkout);
  }
  return existsSync(ready.label);
}

export function finishTakeOver({ layout }: Pod): void {
  rmSync(readyDirectory(layout), { recursive: true, force: true });
}
