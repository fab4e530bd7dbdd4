// Before a follow-up, fetches the delivery's branch as it is now, once in each turn.
import { mkdir, rm } from 'node:fs/promises';
import type { Plan } from '../../api/runner/plan.js';
import { branchIn } from '../handover.js';
import type { Waits } from '../persist.js';
import type { Pod } from '../program.js';
import { hostOf, unless, type Repository } from './fetch.js';
import { HEADS, surveyRefs } from './refs.js';
import { runGit } from './remote.js';

/** Enough to reach the last delivery. The checkout has the older history. */
const DEPTH = 100;

/** Leaves `directory` empty if nobody has touched the branch. */
export async function fetchBranch(
  pod: Pod,
  repository: Repository,
  { branch, commit }: NonNullable<Plan['delivered']>,
  directory: string,
  waits: Waits,
): Promise<void> {
  const target = branchIn(directory);
  const { remote, patiently } = hostOf(pod, repository, `${target}/objects`, waits);
  const online = (...args: string[]) => runGit(remote, '/', args);
  await patiently(async () => {
    await rm(directory, { recursive: true, force: true });
    await mkdir(directory);
    const refs = await surveyRefs(online, { url: remote.url, ref: repository.ref }, branch);
    const tip = refs.tips.get(HEADS + branch);
    // A branch is deleted when it is merged, and the work then goes on from where it went.
    const name = tip === undefined ? refs.target : branch;
    if (name === undefined || (tip !== undefined && tip === commit)) return;
    const flags = ['--progress', '--bare', '--no-local', '--no-tags', `--depth=${DEPTH}`];
    await online('clone', ...flags, `--branch=${name}`, '--', remote.url, target);
    if (tip === undefined || commit === undefined) return;

    // If the branch was rewritten, the host may still have what was delivered.
    const git = (...args: string[]) => runGit(remote, target, ['--git-dir=.', ...args]);
    if ((await git('rev-list', 'HEAD')).includes(commit)) return;
    await git('fetch', '--progress', '--depth=1', 'origin', commit).catch(unless('RefNotFound'));
  });
}
