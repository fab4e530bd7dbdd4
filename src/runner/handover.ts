// How the clone container hands a clone to the agent's. Workspaces outlive releases, so these names
// must not change. `cloned`, its text and BASE_REF are also what the profiles of 0.2.0 use.
import { join } from 'node:path';
import type { Layout } from '../api/runner/layout.js';

/** The commit that was cloned, or the empty tree if there is none. */
export const BASE_REF = 'refs/agentrun/base';

/** The workspace's root and a clone that waits to be taken over both hold these two. */
export const cloneIn = (directory: string) => ({
  checkout: join(directory, 'repo'),
  /** Says what was cloned. */
  label: join(directory, 'cloned'),
});

/** Only a whole clone gets this name. Its files may not be checked out yet. */
export const readyDirectory = ({ root }: Layout): string => join(root, 'clone.ready');

export const BRANCH_PREFIX = 'branch.';

/** It is there once the delivery's branch has been looked at in this turn. */
export const branchDirectory = ({ root }: Layout, turn: number): string =>
  join(root, `${BRANCH_PREFIX}${turn}`);

/** A bare clone, if there may be commits to take in. Its HEAD names the branch. */
export const branchIn = (directory: string): string => join(directory, 'git');
