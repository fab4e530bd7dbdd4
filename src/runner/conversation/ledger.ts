// What the run has used under the runner. It is noted in the workspace as it grows, so that the next
// attempt reports what a lost pod could not.
import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { z } from 'zod';
import { addUsage, totalTokens, usageSchema, withGaps, type Usage } from '../../api/usage.js';
import type { Pod } from '../program.js';
import { StateFile } from '../state-file.js';

const figures = () => z.array(z.enum(['Tokens', 'Cost'])).default([]);

const ledgerSchema = z.object({
  id: z.string().optional(),
  /** The tokens of attempts that had no runner. They count towards the budget, and not in the total. */
  earlierTokens: z.int().default(0),
  /** What the proxy has counted. */
  metered: usageSchema.optional(),
  /** What the agents have reported, less the tokens if there was a proxy. */
  reported: usageSchema.optional(),
  conversations: z
    .array(
      z.object({
        hash: z.string().optional(),
        profileName: z.string().optional(),
        usage: usageSchema,
      }),
    )
    .optional(),
  /** The figures that some work is missing from. */
  gaps: figures(),
  /** The figures that the working agent has yet to report. They are gaps if its pod is lost. */
  owed: figures(),
});
export type Entries = z.infer<typeof ledgerSchema>;

export class Ledger {
  readonly #pod: Pod;
  readonly #file: StateFile<Entries>;

  constructor(pod: Pod) {
    this.#pod = pod;
    this.#file = new StateFile(join(pod.layout.record, 'usage.json'), ledgerSchema);
    const { id, gaps, owed } = this.entries;
    const { usage = {}, conversations } = pod.plan.earlier ?? {};
    if (id) this.note({ gaps: [...new Set([...gaps, ...owed])], owed: [] });
    else this.note({ id: randomUUID(), earlierTokens: totalTokens(usage), conversations });
  }

  get entries(): Readonly<Entries> {
    return this.#file.value;
  }

  get tokens(): number {
    return this.entries.earlierTokens + totalTokens(this.#total());
  }

  note(change: Partial<Entries>): void {
    this.#file.tryUpdate(change);
  }

  /** Prints the total. What is owed shows as a gap, since this may be the pod's last line. */
  tell(): void {
    const { id = '', gaps, owed } = this.entries;
    const total = withGaps(this.#total(), (figure) => [...gaps, ...owed].includes(figure));
    if (Object.keys(total).length === 0) return;
    this.#pod.journal.tell({ type: 'runner.usage', ledger: id, total });
  }

  #total(): Usage {
    return addUsage(this.entries.metered, this.entries.reported) ?? {};
  }
}
