// status.delivery, and what the controller and the CLI read from it.
import { z } from 'zod';
import type { Deliver } from './delivery.js';
import { count, instant } from './fields.js';
import { DELIVERY_FAULT_NAMES } from './runner/delivery.js';

/** Those that the pod reports, and those that only the controller sees. */
export const DELIVERY_FAULTS = [
  ...DELIVERY_FAULT_NAMES,
  'SecretMissing',
  'PodStuck',
  'Interrupted',
  'OutOfResources',
  'InvalidSpec',
] as const;
export type DeliveryFault = (typeof DELIVERY_FAULTS)[number];

export const deliveryStatusSchema = z.object({
  state: z
    .enum(['Pending', 'Running', 'Delivered', 'NoChanges', 'Failed', 'Skipped'])
    .describe(
      'Pending means that it waits for its next try, Running that a try has a Job, and Skipped that deliver was removed before it was done.',
    ),
  branch: z.string().optional().describe('The branch that it goes to.'),
  commit: z.string().optional().describe('The latest commit that the run has pushed there.'),
  pullRequestURL: z.string().optional().describe("The address of the branch's pull request."),
  turn: z.int().min(1).describe('The turn whose changes it delivers.'),
  tries: count().describe('How many Jobs it has had, over all turns.'),
  startTime: instant().optional().describe('When the latest try began.'),
  generation: z.int().optional().describe('The generation of the spec at that time.'),
  secretName: z.string().optional().describe('The Secret that it uses.'),
  fault: z.enum(DELIVERY_FAULTS).optional().describe('What has last kept it from being done.'),
  failingSince: instant()
    .optional()
    .describe('Since when every try has failed. The backoff grows with it.'),
  retryTime: instant().optional().describe('No try begins before this.'),
});
export type Delivery = z.infer<typeof deliveryStatusSchema>;

interface RunStatus {
  turn: number;
  delivery?: Delivery;
  finishTime?: string;
}

interface Run {
  metadata: { generation: number };
  spec: { deliver?: Deliver };
  status: RunStatus;
}

/** That of the present turn. */
export const deliveryOfTurn = ({ delivery, turn }: RunStatus): Delivery | undefined =>
  delivery?.turn === turn ? delivery : undefined;

/** The turn has succeeded, and the run is unfinished only because of its delivery. */
export function isDelivering(status: RunStatus): boolean {
  const state = deliveryOfTurn(status)?.state;
  return !status.finishTime && (state === 'Pending' || state === 'Running');
}

/** Its delivery has failed, or has no try under way and has yet to be done. */
export function isUndelivered(status: RunStatus): boolean {
  const state = deliveryOfTurn(status)?.state;
  return state === 'Pending' || state === 'Failed';
}

/** Whether the run's own spec.deliver asks for more than has been done for this turn. */
export function asksForDelivery({ metadata, spec: { deliver }, status }: Run): boolean {
  const done = deliveryOfTurn(status);
  if (!deliver || !done || done.state === 'Skipped') return deliver !== undefined;
  if (done.state !== 'Delivered' || done.generation === metadata.generation) return false;
  const lacksPullRequest = deliver.pullRequest !== 'None' && done.pullRequestURL === undefined;
  return lacksPullRequest || (deliver.branch ?? done.branch) !== done.branch;
}
