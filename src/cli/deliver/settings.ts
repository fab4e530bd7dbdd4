import { deliverSchema, isBranchName, type Deliver } from '../../api/delivery.js';
import type { DeliveryFlags } from './flags.js';

export function checkBranch({ branch }: DeliveryFlags): void {
  const isValid = deliverSchema.safeParse({ branch }).success && isBranchName(branch ?? 'unset');
  if (!isValid) throw new Error('--branch must be the name of a branch, such as agent/flaky.');
}

/**
 * A run's field replaces its profile's whole, so the flags are laid over `base`, which keeps the
 * profile's Secret and forge. `usual` holds if neither says whether to open a pull request.
 */
export function deliverWith(
  base: Deliver | undefined,
  { pullRequest, branch, forge, allowCiChanges }: DeliveryFlags,
  usual: Deliver['pullRequest'],
): Deliver {
  const opened = base?.pullRequest === 'Ready' ? 'Ready' : 'Draft';
  const asked = pullRequest ? opened : 'None';
  return deliverSchema.parse({
    ...base,
    pullRequest: pullRequest === undefined ? (base?.pullRequest ?? usual) : asked,
    branch: branch ?? base?.branch,
    forge: forge ?? base?.forge,
    allowCIChanges: allowCiChanges ?? base?.allowCIChanges,
  });
}
