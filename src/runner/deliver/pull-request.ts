// Sees to it that the branch has one pull request, and leaves alone what people have made of it.
import { isPassing } from '../../api/runner/delivery.js';
import { bodyOf, titleOf, updatedBody } from './description.js';
import { DeliveryFault } from './fault.js';
import type { Forge, PullRequest } from './forges/forge.js';
import type { Job } from './job.js';
import type { Result } from './record.js';

/** One that ended on the branch as it is now was ended on purpose, and is not opened again. */
export const currentOf = (all: PullRequest[], tip: string): PullRequest | undefined =>
  all.find(({ isOpen }) => isOpen) ?? all.find(({ commit }) => commit === tip);

/** The work is delivered without them, and a credential may well have no right to labels. */
async function addLabels({ plan, journal }: Job, forge: Forge, number: number): Promise<void> {
  const { labels = [] } = plan.deliver;
  // Once a try has reported the number, a label that is missing was taken off by a person.
  if (labels.length === 0 || number === plan.delivered?.pullRequest) return;
  try {
    await forge.addLabels(number, labels);
  } catch (error) {
    if (!(error instanceof DeliveryFault) || isPassing(error.fault)) throw error;
    journal.note(`The labels could not be added. ${error.message}`);
  }
}

export async function propose(
  job: Job,
  forge: Forge,
  result: Result,
  { tip, target }: { tip: string; target?: string },
): Promise<number> {
  const { branch, pullRequest } = job.plan.deliver;
  const current = async () => currentOf(await forge.list(branch), tip);
  const update = async ({ number, isOpen, body }: PullRequest) => {
    const updated = isOpen ? updatedBody(job, result, body) : undefined;
    if (updated === undefined) return number;
    if (updated !== body) await forge.setBody(number, updated);
    await addLabels(job, forge, number);
    return number;
  };

  const existing = await current();
  if (existing) return update(existing);
  if (target === undefined) {
    throw new DeliveryFault('PullRequestRefused', 'The repository has no default branch.');
  }
  const words = { title: titleOf(job, result), body: bodyOf(job, result) };
  let number: number;
  try {
    number = await forge.open({ branch, target, ...words, isDraft: pullRequest === 'Draft' });
  } catch (error) {
    // A person, or a try that had not ended yet, may have been quicker.
    const isRefusal = error instanceof DeliveryFault && error.fault === 'PullRequestRefused';
    const other = isRefusal && (await current());
    if (!other) throw error;
    return update(other);
  }
  await addLabels(job, forge, number);
  return number;
}
