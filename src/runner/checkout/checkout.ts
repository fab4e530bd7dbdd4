// The checkout, as the agent's container sees it: whose changes are whose, and what they come to.
import { mkdirSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { FaultName } from '../../api/runner/faults.js';
import type { Pod } from '../program.js';
import { replaceFile, StateFile } from '../state-file.js';
import { advance, changedSince, type Marks } from './authorship.js';
import { writeDiff, type Written } from './diff.js';
import { openFollowed, type Followed } from './followed.js';
import { BYTES, parentsOf } from './git.js';
import { messagesOf } from './history.js';
import { OUR_SIDE } from './merge.js';
import { listPlaces, placeMarks, type Place } from './places.js';
import { nameOf, takeSnapshot, type Snapshot } from './snapshot.js';
import { statePath, stateSchema, type Owner, type State } from './state.js';
import { storeOf, type Store } from './store.js';
import { hasWorkSetAside } from './take-over.js';

export interface StrayWork {
  fault: FaultName;
  /** A phrase for the agent, such as "the branch fix". */
  where: string;
}

export const fileMarks = (snapshot: Snapshot): Marks =>
  new Map([...snapshot].map(([path, { after }]) => [path, nameOf(after)]));

/** Tells whether a file lies above or below one of the paths. */
function clashesWith(paths: Set<string>): (path: string) => boolean {
  const directories = new Set([...paths].flatMap(parentsOf));
  return (path) => directories.has(path) || parentsOf(path).some((parent) => paths.has(parent));
}

export class Checkout {
  /** Another whenever the checkout is replaced. */
  readonly id: string;
  /** The workspace holds an earlier checkout, from before spec.repository was edited. */
  readonly hasWorkSetAside: boolean;
  readonly followed: Readonly<Followed>;
  readonly #pod: Pod;
  readonly #state: StateFile<State>;
  readonly #store: Store;

  constructor(pod: Pod) {
    this.#pod = pod;
    this.#state = new StateFile(statePath(pod), stateSchema);
    this.#store = { ...storeOf(pod), base: this.#state.value.base };
    this.id = this.#state.value.id;
    this.hasWorkSetAside = hasWorkSetAside(pod);
    this.followed = openFollowed(pod).value;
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

  /** The files that still have the markers of a conflict with people's commits. */
  unresolved(): string[] {
    const marker = new RegExp(`^<{7,} ${OUR_SIDE}\\b`, 'm');
    const textOf = (path: string) => this.#store.ours.read(path)?.toString(BYTES) ?? '';
    return this.followed.conflicts.filter((path) => marker.test(textOf(path)));
  }

  /** The agent's own. */
  async changes(): Promise<Snapshot> {
    const snapshot = await this.#snapshot();
    const byAgent = new Set(this.#files(snapshot).byAgent);
    // A file that a command removed has to go too, if the agent's files take its place.
    const isInTheWay = clashesWith(byAgent);
    const changes = [...snapshot].filter(
      ([path, { after }]) => byAgent.has(path) || (!after && isInTheWay(path)),
    );
    return new Map(changes);
  }

  /** It is also called after SIGTERM, so it does not obey the pod's signal. */
  async writeChanges(diffPath: string): Promise<Written & { base: string }> {
    const { layout, secrets } = this.#pod;
    const written = await writeDiff(this.#store, await this.changes(), secrets.values, diffPath);
    const { messages, since } = this.followed;
    const all = messages + (await messagesOf(this.#store, since));
    replaceFile(layout.commitMessage, secrets.mask(all));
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
