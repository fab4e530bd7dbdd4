// What the workspace records about the checkout. Later releases read it, so a new field needs a default.
import { join } from 'node:path';
import { z } from 'zod';
import type { Pod } from '../program.js';
import { authorshipSchema } from './authorship.js';
import { baseSchema, storeDirectory } from './store.js';

const ownerSchema = z.enum(['Agent', 'Command']);
/** Command is setup or verify. */
export type Owner = z.infer<typeof ownerSchema>;

export const stateSchema = z.object({
  id: z.string(),
  /** A digest of the clone's label. */
  cloned: z.string(),
  base: baseSchema,
  /** Absent while the clone is untouched. */
  owner: ownerSchema.optional(),
  files: authorshipSchema,
  places: authorshipSchema,
  /** How setup and verify last left each file that they changed. */
  byCommand: z.array(z.tuple([z.string(), z.string()])),
  /** From when to when they ran, by the volume's clock. */
  commandTimes: z.array(z.tuple([z.number(), z.number()])),
});
export type State = z.infer<typeof stateSchema>;

export const statePath = (pod: Pod) => join(storeDirectory(pod), 'state.json');
