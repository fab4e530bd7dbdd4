// The lines that the runner prints, for the controller and for people. The agent shares the runner's
// container and could forge any of them, so they are as untrusted as any other log.
import { z } from 'zod';
import { diagnosisSchema, familySchema } from '../diagnosis.js';
import { count } from '../fields.js';
import { usageSchema } from '../usage.js';
import { outcomeSchema } from './delivery.js';
import { FAULT_CODES, FAULT_NAMES, STOPPED_EXIT } from './faults.js';

/** A reader ignores types and fields that it does not know. Any other change needs a new version. */
export const EVENTS_VERSION = 1;
export const EVENT_PREFIX = 'runner.';

export const STEPS = [
  'Clone',
  'Install',
  'Setup',
  'Agent',
  'Verify',
  'Changes',
  'Deliver',
] as const;
export type Step = (typeof STEPS)[number];

const refusalSchema = z.object({
  /** The agent's or the provider's own words, which users' rules are matched against. */
  message: z.string(),
  /** The agent's own event, less what the model wrote. Rules are matched against this too. */
  original: z.unknown().optional(),
  family: familySchema,
  /** Someone other than the model's provider refused. */
  isOtherService: z.boolean().optional(),
  httpStatus: z.int().optional(),
  resetTime: z.iso.datetime().optional(),
  resetPrecision: diagnosisSchema.shape.resetPrecision,
});
export type RunnerRefusal = z.infer<typeof refusalSchema>;

/** Over all the attempts of the turn. */
const checksSchema = z.object({ failed: count().max(1000), passed: z.boolean() });

/** Which of the model's answers this is part of, counted from the last `asked`. */
const answer = count().optional();

const event = <T extends string, S extends z.ZodRawShape>(type: T, shape: S) =>
  z.object({ type: z.literal(`${EVENT_PREFIX}${type}` as const), ...shape });

const bodySchema = z.discriminatedUnion('type', [
  /** The first event of the agent's container. */
  event('started', { attempt: z.int(), turn: z.int(), agent: z.string() }),
  /** A step begins. `detail` is its command or address. */
  event('step', { detail: z.string().optional() }),
  /** The runner's own words. */
  event('note', { text: z.string() }),
  /** What the runner asked of the agent. */
  event('asked', { text: z.string() }),
  event('said', { text: z.string(), answer }),
  event('called', { tool: z.string(), input: z.string(), answer }),
  /** The start of a tool's output. */
  event('returned', { output: z.string(), isError: z.boolean().optional() }),
  /** The model has answered, with nothing that is shown. */
  event('served', { answer }),
  /** Text from git, npm, setup, verify or the agent's program. It is never diagnosed. */
  event('printed', { text: z.string() }),
  /** The agent's request was refused, and it will try again. */
  event('retrying', refusalSchema.shape),
  event('checked', { passed: z.boolean(), round: z.int() }),
  /** All that the run has used under the runner. Each replaces the last of the same `ledger`. */
  event('usage', { ledger: z.string(), total: usageSchema }),
  /** From here on the log has only what the controller needs. The workspace has the rest. */
  event('cut', {}),
  /** The last event of a container that was not killed. A container before the agent's prints it only if it fails. */
  event('ended', {
    how: z.enum(['Completed', 'Refused', 'Error', 'MaxTurns', 'Stopped', ...FAULT_NAMES]),
    /** For people. */
    text: z.string().optional(),
    refusal: refusalSchema.optional(),
    /** Whether the agent changed anything, and if so whether the declared outputs hold all of it. */
    work: z.enum(['None', 'Declared', 'OnlyInWorkspace']).optional(),
    checks: checksSchema.optional(),
  }),
  /** The last event of a delivery's pod. `text` is for people. */
  event('delivered', { ...outcomeSchema.shape, text: z.string() }),
]);
export type EventBody = z.infer<typeof bodySchema>;
export type Ended = Extract<EventBody, { type: 'runner.ended' }>;

const EXIT_CODES: Record<Ended['how'], number> = {
  ...FAULT_CODES,
  Completed: 0,
  Refused: 1,
  Error: 1,
  MaxTurns: 1,
  Stopped: STOPPED_EXIT,
};

/** That of a container whose last event says this. */
export const exitCodeOf = (how: Ended['how'] = 'Error'): number => EXIT_CODES[how];

/** Every event names its step, so the log's last line shows where a live run stands. */
const envelopeSchema = z.object({
  v: z.literal(EVENTS_VERSION),
  time: z.iso.datetime(),
  step: z.enum(STEPS),
});
export type RunnerEvent = EventBody & z.infer<typeof envelopeSchema>;

export const isRunnerLine = ({ type }: { type?: unknown }): boolean =>
  typeof type === 'string' && type.startsWith(EVENT_PREFIX);

/** Gives nothing for JSON that is not an event that this release knows. */
export function parseEvent(json: unknown): RunnerEvent | undefined {
  const body = bodySchema.safeParse(json).data;
  const envelope = body && envelopeSchema.safeParse(json).data;
  return envelope && { ...body, ...envelope };
}
