// Opens the checkout in the agent's container.
import { createHash, randomUUID } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { cloneIn } from '../handover.js';
import type { Pod } from '../program.js';
import { replaceFile, StateFile } from '../state-file.js';
import { Checkout } from './checkout.js';
import { followBranch } from './follow.js';
import { openFollowed } from './followed.js';
import { setIdentity } from './identity.js';
import { listPlaces, placeMarks } from './places.js';
import { statePath, stateSchema, type State } from './state.js';
import { makeStore, storeOf } from './store.js';
import { beginTakeOver, finishTakeOver } from './take-over.js';

export type { Checkout, StrayWork } from './checkout.js';
export type { Owner } from './state.js';

/** A label that 0.2.0 wrote may have a token in its URL. */
const digest = (label: Buffer) => createHash('sha256').update(label).digest('hex');

/** In a checkout that was not cloned just now, such as a 0.2.0 profile's, every change is the agent's. */
async function adopt(pod: Pod, cloned: string, isUntouched: boolean): Promise<void> {
  const { theirs } = storeOf(pod);
  if (!theirs.stat('.git')) await theirs.run(['-c', 'init.defaultBranch=main', 'init', '--quiet']);
  const base = await makeStore(pod, isUntouched);
  if (isUntouched) openFollowed(pod).update({ underBase: pod.plan.delivered?.commit });
  const places = isUntouched ? await listPlaces({ ...storeOf(pod), base }) : [];
  const state: State = {
    id: randomUUID(),
    cloned,
    base,
    owner: isUntouched ? undefined : 'Agent',
    files: { marks: [], byAgent: [] },
    places: { marks: [...placeMarks(places)], byAgent: [] },
    byCommand: [],
    commandTimes: [],
  };
  replaceFile(statePath(pod), JSON.stringify(state));
}

/** A fallback that is a 0.2.0 profile hands nothing over, but touches `started` before its agent runs. */
function noticeTemplate(pod: Pod): void {
  const timeOf = (path: string) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  if (timeOf(join(pod.layout.root, 'started')) <= timeOf(statePath(pod))) return;
  new StateFile(statePath(pod), stateSchema).update({ owner: 'Agent' });
}

/** Takes over a fresh clone, if there is one. The caller holds the workspace's lock. */
export async function openCheckout(pod: Pod): Promise<Checkout> {
  const isFresh = await beginTakeOver(pod);
  const { checkout, label } = cloneIn(pod.layout.root);
  mkdirSync(checkout, { recursive: true });
  const known = existsSync(statePath(pod)) && new StateFile(statePath(pod), stateSchema).value;
  // A fallback that is a 0.2.0 profile replaces the checkout by itself, and changes only the label.
  const cloned = existsSync(label) ? digest(readFileSync(label)) : undefined;
  const isKnown = known && known.cloned === (cloned ?? known.cloned);
  await Promise.all([isKnown || adopt(pod, cloned ?? '', isFresh), setIdentity(pod)]);
  noticeTemplate(pod);
  finishTakeOver(pod);
  await followBranch(pod);
  return new Checkout(pod);
}
