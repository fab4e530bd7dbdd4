// Tells the agent's changes from those of setup and verify, by comparing each handover with the last.
import { z } from 'zod';

/** For each thing that is not as it was cloned, a text that changes whenever the thing does. */
export type Marks = Map<string, string>;

export const authorshipSchema = z.object({
  /** As they were at the last handover. */
  marks: z.array(z.tuple([z.string(), z.string()])),
  /** What the agent had changed by then. */
  byAgent: z.array(z.string()),
});
export type Authorship = z.infer<typeof authorshipSchema>;

export function changedSince({ marks }: Authorship, now: Marks): string[] {
  const then = new Map(marks);
  return [...new Set([...then.keys(), ...now.keys()])].filter(
    (key) => then.get(key) !== now.get(key),
  );
}

export const advance = ({ byAgent }: Authorship, now: Marks, more: string[]): Authorship => ({
  marks: [...now],
  byAgent: [...new Set([...byAgent, ...more])],
});
