// What a run has delivered.
import type { Run } from '../../api/agent-run.js';

const SHORT_HASH = 12;

/** For a table: the pull request, or else the branch, or else why there is neither. */
export function briefDelivery({ status: { delivery } }: Run): string | undefined {
  if (delivery?.commit) return delivery.pullRequestURL ?? delivery.branch;
  return delivery?.state === 'NoChanges' ? 'no changes' : undefined;
}

/** It stays on show while a later turn works or fails. */
export function describeDelivery({ status }: Run): (string | undefined)[] {
  const { branch = '', commit, pullRequestURL } = status.delivery ?? {};
  return [pullRequestURL, commit && `The commit ${commit.slice(0, SHORT_HASH)} is on ${branch}.`];
}
