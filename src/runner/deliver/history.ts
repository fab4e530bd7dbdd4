// Finds where on the host the result belongs, and fetches no more history than that takes.
import { parseInstant, SECOND } from '../../api/time.js';
import { records } from '../checkout/git.js';
import { HEADS } from '../clone/refs.js';
import { DeliveryFault } from './fault.js';
import type { Job } from './job.js';
import { fetchCommits, type Scratch } from './scratch.js';

/** git's own number for no limit. */
const WHOLE = 2 ** 31 - 1;
const DEPTHS = [1, 64, 4096, WHOLE];

export interface Commit {
  id: string;
  tree: string;
  parents: string[];
  /** In seconds. */
  authorTime: number;
}

export interface Place {
  /** The newest commit that the result takes into account: its base, or this run's last delivery. */
  parent: Commit;
  /** What the branch has after that, the newest first. A push would lose it. */
  later: Commit[];
}

export async function logOf({ local }: Scratch, ...revisions: string[]): Promise<Commit[]> {
  const log = await local.run(['log', '--topo-order', '--format=%H %T %at %P', ...revisions, '--']);
  return records(log, '\n').map((line) => {
    const [id = '', tree = '', time, ...parents] = line.trim().split(' ');
    return { id, tree, parents, authorTime: Number(time) };
  });
}

export const authorTimeOf = ({ plan }: Job): number => Math.floor(parseInstant(plan.time) / SECOND);

/** The time tells one turn's commit from another's, and outlasts a person's rebase or amendment. */
export const isOfThisTurn = (job: Job, { authorTime }: Commit): boolean =>
  authorTime === authorTimeOf(job);

/** Anybody can make a ref such as refs/pull/7/head, and a commit may be from one. */
const isOwn = (ref = '') => /^refs\/(heads|tags)\//.test(ref);

function refspecsOf({ plan }: Job, { refs }: Scratch): string[] {
  const { start, target = '', tips } = refs;
  const same = (ref: string) => `+${ref}:${ref}`;
  if (isOwn(start)) {
    const names = new Set([start ?? '', HEADS + target, HEADS + plan.deliver.branch]);
    return [...names].filter((name) => tips.has(name)).map(same);
  }
  const other = start ?? /^([0-9a-f]{40}|[0-9a-f]{64})$/i.exec(plan.repository.ref ?? '')?.[0];
  return [same(`${HEADS}*`), same('refs/tags/*'), ...(other ? [`+${other}:refs/start`] : [])];
}

async function placeIn(job: Job, scratch: Scratch, base: Commit): Promise<Place | undefined> {
  const branch = HEADS + job.plan.deliver.branch;
  if (!scratch.refs.tips.has(branch)) return { parent: base, later: [] };
  const commits = await logOf(scratch, branch);
  const at = commits.findIndex(({ id }) => id === base.id || id === job.plan.delivered?.commit);
  const parent = commits[at];
  if (parent) return { parent, later: commits.slice(0, at) };
  // A branch that was merged long ago has nothing to lose.
  const isBehind = (await logOf(scratch, base.id)).some(({ id }) => id === commits[0]?.id);
  return isBehind ? { parent: base, later: [] } : undefined;
}

export const conflict = ({ plan }: Job): DeliveryFault =>
  new DeliveryFault(
    'Conflict',
    `The branch ${plan.deliver.branch} has commits that the result does not hold.`,
  );

/** git is given `base` only once the host has shown it to be one of its commits. */
export async function findPlace(job: Job, scratch: Scratch, base: string): Promise<Place> {
  const emptyTree = (await scratch.local.run(['mktree'])).trim();
  if (scratch.refs.tips.size === 0 || base === emptyTree) {
    throw new DeliveryFault('EmptyRepository', 'The run began in a repository with no commits.');
  }
  let found: Commit | undefined;
  for (const depth of isOwn(scratch.refs.start) ? DEPTHS : [WHOLE]) {
    await fetchCommits(scratch, refspecsOf(job, scratch), depth);
    found = (await logOf(scratch, '--all')).find(({ id }) => id === base);
    const place = found && (await placeIn(job, scratch, found));
    if (place) return place;
  }
  if (found) throw conflict(job);
  const words = `The commit ${base} is not in the history that the run started from.`;
  throw new DeliveryFault('BaseNotFound', words);
}

/** The newest ancestor that a branch or a tag has. All that comes after it is what a push adds. */
export async function lastOwnCommit({ local }: Scratch, commit: string) {
  const walk = ['rev-list', '--boundary', commit, '--not', '--branches', '--tags'];
  const lines = records(await local.run(walk), '\n');
  if (lines.length === 0) return commit;
  const forks = lines.flatMap((line) => (line.startsWith('-') ? line.slice(1) : []));
  return (await local.ask(['merge-base', commit, ...forks]))?.trim();
}
