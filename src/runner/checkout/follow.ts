// Starts a follow-up from the delivery's branch as it is now. The merge is recorded before any file
// is touched, so the next pod finishes what a killed one began.
import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { branchDirectory, branchIn } from '../handover.js';
import type { Pod } from '../program.js';
import { StateFile } from '../state-file.js';
import { Checkout, fileMarks } from './checkout.js';
import { openFollowed, type Followed, type Merge } from './followed.js';
import { fromBytes, records, type Git } from './git.js';
import { messagesOf, moveHead, noteShallowEnds } from './history.js';
import { mergeTrees, moveFiles, treeWith } from './merge.js';
import { listPlaces, placeMarks } from './places.js';
import { takeSnapshot } from './snapshot.js';
import { statePath, stateSchema } from './state.js';
import { rebaseStore, shareObjects, storeOf, type Store } from './store.js';

const isAncestor = async (git: Git, one: string, other: string) =>
  (await git.ask(['merge-base', '--is-ancestor', one, other])) !== undefined;

interface Fetched {
  git: Git;
  branch: string;
  tip: string;
  /** The delivery's branch is gone, and this is the one that it was meant for. */
  isTarget: boolean;
}

async function fetchedFor({ layout, plan }: Pod, store: Store): Promise<Fetched | undefined> {
  const directory = branchIn(branchDirectory(layout, plan.turn));
  if (!existsSync(directory)) return undefined;
  const git = store.ours.in(directory, directory);
  const tip = await git.resolve('HEAD');
  if (tip === undefined || tip === store.base.id) return undefined;
  const branch = fromBytes(await git.run(['symbolic-ref', 'HEAD'])).replace(
    /^refs\/heads\/|\n/g,
    '',
  );
  const isTarget = branch !== plan.delivered?.branch;
  // Until there is a delivery, only commits on the branch itself are news.
  const isOld =
    plan.delivered?.commit === undefined &&
    store.base.isCommit &&
    (isTarget || (await isAncestor(store.theirs, tip, store.base.id)));
  return isOld ? undefined : { git, branch, tip, isTarget };
}

/** The agent's files differ from this by just the work that has not been delivered. */
async function ancestorOf(pod: Pod, store: Store, last: Followed, fetched: Fetched) {
  const { git, tip, isTarget } = fetched;
  const commit = pod.plan.delivered?.commit;
  if (commit === undefined || commit === last.underBase) return store.base.id;
  // A branch that was rewritten has the last word. One that is gone may never have been merged.
  const counts = isTarget
    ? await isAncestor(git, commit, tip)
    : await git.resolve(`${commit}^{commit}`);
  return counts ? commit : store.base.id;
}

async function planMerge(pod: Pod, store: Store, last: Followed, fetched: Fetched): Promise<Merge> {
  const { git, branch, tip } = fetched;
  const checkout = new Checkout(pod);
  await checkout.handTo('Agent');
  const stray = (await checkout.strayWork()).map(({ where }) => where);
  const from = await treeWith(store, await checkout.changes());
  await noteShallowEnds(store, git);
  shareObjects(join(git.directory, 'objects'), join(store.directory, 'git', 'objects'));
  const ancestor = await ancestorOf(pod, store, last, fetched);
  const { tree: to, conflicts } = await mergeTrees(store, ancestor, from, tip);
  return { branch, tip, from, to, conflicts, stray };
}

async function finishMerge(pod: Pod, old: Store, merge: Merge): Promise<void> {
  const { branch, tip, from, to, stray } = merge;
  await moveFiles(old, from, to);
  const store = await rebaseStore(old, tip);
  await moveHead(store, branch, to);
  const work = await store.ours.run(['diff-tree', '-r', '-z', '--name-only', tip, to]);
  const places = await listPlaces(store);
  new StateFile(statePath(pod), stateSchema).update({
    base: store.base,
    files: { marks: [...fileMarks(await takeSnapshot(store))], byAgent: records(work) },
    // What the files held before the merge is not lost, whatever people have made of it.
    places: {
      marks: [...placeMarks(places)],
      byAgent: places.filter(({ where }) => stray.includes(where)).map(({ key }) => key),
    },
  });
  pod.journal.note(`The work goes on from the commit ${tip} of the branch ${branch}.`);
}

async function beginTurn(pod: Pod, store: Store, last: Followed): Promise<Partial<Followed>> {
  const { turn, delivered } = pod.plan;
  const commit = delivered?.commit;
  const messages =
    commit === last.commit ? last.messages + (await messagesOf(store, last.since)) : '';
  const conflicts = new Checkout(pod).unresolved();
  const fetched = await fetchedFor(pod, store);
  const pending = fetched && (await planMerge(pod, store, last, fetched));
  return {
    ...{ turn, commit, pending, branch: pending?.branch },
    messages: messages && `${pod.secrets.mask(messages).trim()}\n\n`,
    since: await store.theirs.resolve('HEAD'),
    tip: pending?.tip ?? last.tip,
    underBase: pending ? commit : last.underBase,
    conflicts: [...new Set([...conflicts, ...(pending?.conflicts ?? [])])],
  };
}

export async function followBranch(pod: Pod): Promise<void> {
  const { plan, layout } = pod;
  const followed = openFollowed(pod);
  const store = () => ({
    ...storeOf(pod),
    base: new StateFile(statePath(pod), stateSchema).value.base,
  });
  const finish = async () => {
    if (!followed.value.pending) return;
    await finishMerge(pod, store(), followed.value.pending);
    followed.update({ pending: undefined });
  };

  await finish();
  if (!plan.delivered) return;
  if (followed.value.turn !== plan.turn) {
    followed.update(await beginTurn(pod, store(), followed.value));
    await finish();
  }
  rmSync(branchIn(branchDirectory(layout, plan.turn)), { recursive: true, force: true });
}
