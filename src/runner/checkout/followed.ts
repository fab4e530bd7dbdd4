// What the workspace records about the run's deliveries. Later releases read it, so a new field needs a default.
import { join } from 'node:path';
import { z } from 'zod';
import type { Pod } from '../program.js';
import { StateFile } from '../state-file.js';
import { storeDirectory } from './store.js';

const mergeSchema = z.object({
  branch: z.string(),
  tip: z.string(),
  /** The trees of the agent's files, before and after. */
  from: z.string(),
  to: z.string(),
  conflicts: z.array(z.string()),
  /** The places that held stray work before. */
  stray: z.array(z.string()),
});
export type Merge = z.infer<typeof mergeSchema>;

const followedSchema = z.object({
  /** The latest turn that has looked at the branch, and the last delivery at that time. */
  turn: z.int().optional(),
  commit: z.string().optional(),
  /** The branch whose commits that turn took in, if it took any. */
  branch: z.string().optional(),
  /** The latest commit that was taken in. */
  tip: z.string().optional(),
  /** The delivery that was made before the checkout got its base, so no change to the base is from it. */
  underBase: z.string().optional(),
  /** The messages of the agent's commits that were not delivered, up to its commit `since`. */
  messages: z.string().default(''),
  since: z.string().optional(),
  /** The files that both sides had changed. */
  conflicts: z.array(z.string()).default([]),
  /** A merge that the files may not show yet. */
  pending: mergeSchema.optional(),
});
export type Followed = z.infer<typeof followedSchema>;

export const openFollowed = (pod: Pod): StateFile<Followed> =>
  new StateFile(join(storeDirectory(pod), 'followed.json'), followedSchema);
