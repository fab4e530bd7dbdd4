// A try's outcome can be lost, and people may merge or close its pull request before the next try.
import { commitSchema, type Outcome } from '../../api/runner/delivery.js';
import { unless } from '../clone/host.js';
import type { Forge } from './forges/forge.js';
import { isOfThisTurn, logOf } from './history.js';
import type { Job } from './job.js';
import { fetchCommits, type Scratch } from './scratch.js';

/** More pull requests of one branch, and more commits on one, than people make between two tries. */
const NEWEST = 3;
const DEPTH = 100;

/** The pull request that ended with this turn's commit in it. The forge keeps that when the branch has gone. */
export async function findEnded(job: Job, scratch: Scratch, forge: Forge) {
  const all = await forge.list(job.plan.deliver.branch);
  if (all.some(({ isOpen }) => isOpen)) return undefined;
  for (const { number, commit } of all.slice(0, NEWEST)) {
    const tip = commitSchema.safeParse(commit).data;
    if (tip === undefined) continue;
    const history = await fetchCommits(scratch, [tip], DEPTH).then(
      () => logOf(scratch, tip),
      unless('RefNotFound'),
    );
    const own = history?.find((one) => isOfThisTurn(job, one));
    if (own) return { commit: own.id, pullRequest: number } satisfies Outcome;
  }
  return undefined;
}
