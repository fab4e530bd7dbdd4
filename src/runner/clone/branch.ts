// Before a follow-up, fetches the delivery's branch as it is now, once in each turn.
import type { Plan } from '../../api/runner/plan.js';
import { branchIn } from '../handover.js';
import { cloneTo, fetchCommit, type Host, type Repository } from './host.js';
import { HEADS, surveyRefs } from './refs.js';
import { runGit } from './remote.js';

/** Enough to reach the last delivery. The checkout has the older history. */
const DEPTH = 100;

/** Leaves `directory` empty if nobody has touched the branch. */
export async function fetchBranch(
  host: Host,
  { ref }: Repository,
  { branch, commit }: NonNullable<Plan['delivered']>,
  directory: string,
): Promise<void> {
  const { remote, patiently } = host;
  const online = (...args: string[]) => patiently(() => runGit(remote, '/', args));
  const refs = await surveyRefs(online, { url: remote.url, ref }, branch);
  const tip = refs.tips.get(HEADS + branch);
  // A branch is deleted when it is merged, and the work then goes on from where it went.
  const name = tip === undefined ? refs.target : branch;
  if (name === undefined || (tip !== undefined && tip === commit)) return;

  const flags = ['--bare', '--no-tags', `--depth=${DEPTH}`, `--branch=${name}`];
  await cloneTo(host, branchIn(directory), flags, async (clone) => {
    if (tip === undefined || commit === undefined) return;
    // If the branch was rewritten, the host may still have what was delivered.
    if ((await clone.local('rev-list', 'HEAD')).includes(commit)) return;
    await fetchCommit(clone, commit, ['--depth=1']);
  });
}
