// The checkout, as the agent's container sees it: whose changes are whose, and what they come to.
import { createHash, randomUUID } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { z } from 'zod';
import type { FaultName } from '../../api/runner/faults.js';
import { cloneIn } from '../handover.js';
import type { Pod } from '../program.js';
import { replaceFile, StateFile } from '../state-file.js';
import { advance, authorshipSchema, changedSince, type Marks } from './authorship.js';
import { writeDiff, type Written } from './diff.js';
import { setIdentity } from './identity.js';
import { listPlaces, type Place } from './places.js';
import { nameOf, takeSnapshot, type Snapshot } from './snapshot.js';
import { baseSchema, makeStore, storeDirectory, storeOf, type Store } from './store.js';
import { beginTakeOver, finishTakeOver, hasWorkSetAside } from './take-over.js';

const ownerSchema = z.enum(['Agent', 'Command']);
/** Command is setup or verify. */
export type Owner = z.infer<typeof ownerSchema>;

export interface StrayWork {
  fault: FaultName;
  /** A phrase for the agent, such as "the branch fix". */
  where: string;
}

const stateSchema = z.object({
  id: z.string(),
  /** What the clone's label said. */
  cloned: z.string(),
  base: baseSchema,
  /** Absent while the clone is untouched. */
  owner: ownerSchema.optional(),
  files: authorshipSchema,
  places: authorshipSchema,
  /** How setup and verify last left each file that they changed. */
  byCommand: z.array(z.tuple([z.string(), z.string()])),
  /** From when to when they ran, by the volume's clock. */
  commandTimes: z.array(z.tuple([z.number(), z.number()])),
});
type State = z.infer<typeof stateSchema>;

const statePath = (pod: Pod) => join(storeDirectory(pod), 'state.json');

const fileMarks = (snapshot: Snapshot): Marks =>
  new Map([...snapshot].map(([path, { after }]) => [path, nameOf(after)]));
const placeMarks = (places: Place[]): Marks => new Map(places.map(({ key, mark }) => [key, mark]));

export class Checkout {
  /** Another whenever the checkout is replaced. */
  readonly id: string;
  /** The workspace holds an earlier checkout, from before spec.repository was edited. */
  readonly hasWorkSetAside: boolean;
  readonly #pod: Pod;
  readonly #state: StateFile<State>;
  readonly #store: Store;

  constructor(pod: Pod) {
    this.#pod = pod;
    this.#state = new StateFile(statePath(pod), stateSchema);
    this.#store = { ...storeOf(pod), base: this.#state.value.base };
    this.id = this.#state.value.id;
    this.hasWorkSetAside = hasWorkSetAside(pod);
  }

  /** From now on, what changes is this owner's, even if the pod is lost. */
  async handTo(owner: Owner): Promise<void> {
    const last = this.#state.value;
    if (last.owner === owner) return;
    if (last.owner === undefined) {
      this.#state.update({ owner });
      return;
    }
    const [snapshot, places] = await Promise.all([this.#snapshot(), listPlaces(this.#store)]);
    this.#state.update({
      owner,
      files: this.#files(snapshot),
      places: this.#places(places),
      ...(last.owner === 'Command' && this.#commandEnded(snapshot)),
    });
  }

  async strayWork(): Promise<StrayWork[]> {
    const places = await listPlaces(this.#store);
    const byAgent = new Set(this.#places(places).byAgent);
    const byCommand = new Map(this.#state.value.byCommand);
    const isByCommand = (path: string, version: string) => byCommand.get(path) === version;
    const stray = new Map<string, StrayWork>();
    for (const { key, fault, where, isBroughtIn } of places) {
      if (!byAgent.has(key) || stray.has(where)) continue;
      const isSafe = await isBroughtIn?.({ store: this.#store, isByCommand });
      if (!isSafe) stray.set(where, { fault, where });
    }
    return [...stray.values()];
  }

  /** It is also called after SIGTERM, so it does not obey the pod's signal. */
  async writeChanges(diffPath: string): Promise<Written & { base: string }> {
    const snapshot = await this.#snapshot();
    const byAgent = new Set(this.#files(snapshot).byAgent);
    // A file that a command removed has to go too, if the agent's files take its place.
    const isInTheWay = clashesWith(byAgent);
    const changes = [...snapshot].filter(
      ([path, { after }]) => byAgent.has(path) || (!after && isInTheWay(path)),
    );
    const { values } = this.#pod.secrets;
    const written = await writeDiff(this.#store, new Map(changes), values, diffPath);
    return { base: this.#store.base.id, ...written };
  }

  #snapshot(): Promise<Snapshot> {
    // The agent may have removed even this.
    mkdirSync(this.#pod.layout.checkout, { recursive: true });
    return takeSnapshot(this.#store);
  }

  #files(snapshot: Snapshot): State['files'] {
    const { owner, files, commandTimes } = this.#state.value;
    const now = fileMarks(snapshot);
    const changed = owner === 'Command' ? [] : changedSince(files, now);
    // A change to .gitignore can bring to light what a command wrote, such as node_modules.
    const mayUncover = changed.some((path) => basename(path) === '.gitignore');
    const isUncovered = (path: string) => {
      const { before, stats } = snapshot.get(path) ?? {};
      const time = before ? undefined : stats?.ctimeMs;
      return time !== undefined && commandTimes.some(([from, to]) => from <= time && time < to);
    };
    return advance(files, now, mayUncover ? changed.filter((path) => !isUncovered(path)) : changed);
  }

  #places(found: Place[]): State['places'] {
    const { owner, places } = this.#state.value;
    const now = placeMarks(found);
    return advance(places, now, owner === 'Command' ? [] : changedSince(places, now));
  }

  #commandEnded(snapshot: Snapshot): Partial<State> {
    const { files, byCommand, commandTimes } = this.#state.value;
    const now = fileMarks(snapshot);
    const byAgent = new Set(files.byAgent);
    const changed = new Set(changedSince(files, now).filter((path) => !byAgent.has(path)));
    const clock = join(this.#store.directory, 'clock');
    replaceFile(clock, '');
    return {
      byCommand: [...new Map([...byCommand, ...[...now].filter(([path]) => changed.has(path))])],
      commandTimes: [
        ...commandTimes,
        [statSync(statePath(this.#pod)).mtimeMs, statSync(clock).mtimeMs],
      ],
    };
  }
}

const parentsOf = (path: string) =>
  [...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index));

/** Tells whether a file lies above or below one of the paths. */
function clashesWith(paths: Set<string>): (path: string) => boolean {
  const directories = new Set([...paths].flatMap(parentsOf));
  return (path) => directories.has(path) || parentsOf(path).some((parent) => paths.has(parent));
}

/** In a checkout that was not cloned just now, such as a 0.2.0 profile's, every change is the agent's. */
async function adopt(pod: Pod, cloned: string, isUntouched: boolean): Promise<void> {
  const { theirs } = storeOf(pod);
  if (!theirs.stat('.git')) await theirs.run(['-c', 'init.defaultBranch=main', 'init', '--quiet']);
  const base = await makeStore(pod, isUntouched);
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

/** Takes over a fresh clone, if there is one. The caller holds the workspace's lock. */
export async function openCheckout(pod: Pod): Promise<Checkout> {
  const isFresh = beginTakeOver(pod);
  const { checkout, label } = cloneIn(pod.layout.root);
  mkdirSync(checkout, { recursive: true });
  const known = existsSync(statePath(pod)) && new StateFile(statePath(pod), stateSchema).value;
  // A fallback that is a 0.2.0 profile replaces the checkout by itself, and changes only the label.
  const cloned = existsSync(label) ? digest(readFileSync(label)) : undefined;
  const isKnown = known && known.cloned === (cloned ?? known.cloned);
  await Promise.all([isKnown || adopt(pod, cloned ?? '', isFresh), setIdentity(pod)]);
  finishTakeOver(pod);
  return new Checkout(pod);
}

/** A label that 0.2.0 wrote may have a token in its URL. */
const digest = (label: Buffer) => createHash('sha256').update(label).digest('hex');
