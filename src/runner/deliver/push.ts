// Pushes one commit without force, and tells a host's refusals apart.
import type { DeliveryFaultName } from '../../api/runner/delivery.js';
import { HEADS, type Refs } from '../clone/refs.js';
import { Fault } from '../fault.js';
import { DeliveryFault } from './fault.js';
import type { Scratch } from './scratch.js';

export function checkBranch({ tips, defaultBranch }: Refs, branch: string): void {
  // A host on a disk that ignores letter case would take Main for main.
  if (branch.toLowerCase() === defaultBranch?.toLowerCase()) {
    throw new DeliveryFault('DefaultBranch', `${defaultBranch} is the default branch.`);
  }
  const ref = HEADS + branch;
  const other = [...tips.keys()].find(
    (one) => one.startsWith(`${ref}/`) || ref.startsWith(`${one}/`),
  );
  if (other === undefined) return;
  const words = `git cannot have a branch ${branch} beside the branch ${other.slice(HEADS.length)}.`;
  throw new DeliveryFault('BranchNameTaken', words);
}

/** The first that matches wins. */
const REFUSALS: [DeliveryFaultName, string, RegExp][] = [
  // The next try sees whether that was an earlier try or a person.
  [
    'HostUnavailable',
    'The branch moved during the push.',
    /\((fetch first|non-fast-forward|incorrect old value.*)\)|cannot lock ref/,
  ],
  [
    'HostUnavailable',
    'The git host failed.',
    /internal server error|internal API unreachable|\((failure|unpacker error)\)/i,
  ],
  ['PushForbidden', 'The credential may not change workflows.', /to create or update workflow/],
  [
    'BranchProtected',
    'The branch is protected.',
    /GH006|protected (branch|ref)|through a pull request|creations being restricted/i,
  ],
  ['PushForbidden', 'The credential may not push.', /not allowed to (push|upload) code/],
];

/** Gives nothing if the host did not get as far as refusing the commit. */
export function faultOfPush(output: string, branch: string): DeliveryFault | undefined {
  if (!/^ ! \[(remote )?rejected\]/m.test(output)) return undefined;
  const words = output.replaceAll(` -> ${branch} `, ' ').replaceAll(HEADS + branch, '');
  const [name = 'PushRejected', meaning = 'The git host refused the commit.'] =
    REFUSALS.find(([, , pattern]) => pattern.test(words)) ?? [];
  return new DeliveryFault(name, `${meaning}\n${output}`);
}

export async function push({ online }: Scratch, commit: string, branch: string): Promise<void> {
  try {
    // A thin pack would need the old files, which we have not fetched.
    await online('push', '--progress', '--no-thin', 'origin', `${commit}:${HEADS}${branch}`);
  } catch (error) {
    // Its first line is a guess that was made for fetches.
    const output = error instanceof Fault ? error.message.replace(/^.*\n/, '') : '';
    throw faultOfPush(output, branch) ?? error;
  }
}
