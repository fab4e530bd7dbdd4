import { z } from 'zod';
import { familySchema, rules } from './diagnosis.js';
import {
  conditions,
  count,
  duration,
  instant,
  lastHandledRetryRequest,
  metadataSchema,
  observedGeneration,
  podTemplate,
  positiveDuration,
  validations,
} from './fields.js';
import { dollars } from './usage.js';

export const GATE_STATES = [
  'Available',
  'Blocked',
  'Probing',
  'Recovering',
  'Suspended',
  'OverBudget',
] as const;

const budgetSchema = z
  .object({
    costUSD: dollars()
      .optional()
      .describe('The most US dollars that agents may report in a period.'),
    tokens: z
      .int()
      .min(0)
      .optional()
      .describe('The most input and output tokens that agents may report in a period.'),
    per: z
      .enum(['Hour', 'Day', 'Week', 'Month'])
      .default('Day')
      .describe('The period, by the calendar in UTC. A week begins on Monday.'),
  })
  .meta({
    description:
      'A limit on spending. The gate starts only as many attempts as what is left is likely to cover. Once it is reached, the gate starts no attempt until the period ends or you raise the budget. Agents that are running are left to finish. It counts only what agents report.',
    ...validations({
      rule: 'has(self.costUSD) || has(self.tokens)',
      message: 'give costUSD, tokens or both',
    }),
  });
export type Budget = z.infer<typeof budgetSchema>;

const usedSchema = z.object({
  periodStartTime: instant().describe('When the period began.'),
  costUSD: dollars().optional().describe('The cost that agents reported. Absent if none did.'),
  tokens: count().optional().describe('The tokens that agents reported. Absent if none did.'),
  attemptsWithoutCost: count()
    .optional()
    .describe('How many attempts did work and reported no cost, or only part of it.'),
  attemptsWithoutTokens: count()
    .optional()
    .describe('How many attempts did work and reported no tokens, or only some.'),
  exhaustedTime: instant()
    .optional()
    .describe('When the budget ran out. Absent while some is left.'),
  counting: z
    .array(z.string())
    .optional()
    .describe(
      'Attempts that these figures include, and whose runs do not say so yet. This keeps a crash from counting one twice.',
    ),
});
export type Used = z.infer<typeof usedSchema>;

const estimateSchema = z.object({
  costUSD: dollars().describe('The highest cost of a recent attempt. Zero if none reported one.'),
  tokens: count().describe('The most tokens of a recent attempt. Zero if none reported any.'),
  seconds: count().describe('The longest time that a recent attempt ran.'),
  attempts: count().describe(
    'How many attempts have been measured to the end of their work. The more there are, the more the gate trusts these figures.',
  ),
});
export type Estimate = z.infer<typeof estimateSchema>;

export const gateSpecSchema = z
  .object({
    maxConcurrent: z
      .int32()
      .min(1)
      .optional()
      .describe('The most attempts that may be live at once. Unset means no limit.'),
    suspend: z
      .boolean()
      .default(false)
      .describe(
        'While this is true, the gate starts no attempt. Agents that are running are left to finish.',
      ),
    budget: budgetSchema.optional(),
    recheck: z
      .object({
        unknown: positiveDuration()
          .default('5m')
          .describe(
            'The longest time between tests if the provider named no reset, or one too far off to believe. It is also how long a canary that prints events has to get an answer.',
          ),
        advertised: positiveDuration()
          .default('15m')
          .describe(
            'The longest time between tests if the provider named a reset for an overload or a rate limit.',
          ),
        quota: positiveDuration()
          .default('1h')
          .describe(
            'The longest time between tests if the provider reported a used-up quota and its reset.',
          ),
      })
      .prefault({})
      .describe(
        'How often a blocked gate tests whether its provider is back. The first test comes after 30s, and the time between tests doubles up to one of these limits.',
      ),
    settle: duration()
      .default('30s')
      .describe(
        'How long an agent that prints no events must run without a refusal to count as served.',
      ),
    probe: z
      .object({
        template: podTemplate(
          'The pod that makes the test. It must exit 0 only if the provider served it.',
        ),
      })
      .optional()
      .describe(
        'A cheap pod that tests the provider. Without it, the gate starts one of its waiting runs as the test, which is called a canary.',
      ),
    rules: rules(
      "Rules that recognise refusals which agentrun does not know, for all of the gate's runs. They are tried after a run's own rules.",
    ),
  })
  .prefault({})
  .describe('How the gate starts runs and tests the provider. An empty spec works.');
export type GateSpec = z.infer<typeof gateSpecSchema>;

export const PROBE_RESULTS = ['Proved', 'Throttled', 'Inconclusive'] as const;

const probeSchema = z.object({
  number: z.int().min(1).describe("The test's number. It counts from 1 and never restarts."),
  runName: z
    .string()
    .optional()
    .describe('The run that was started as the test, which is called the canary.'),
  jobName: z.string().optional().describe("The probe pod's Job."),
  startTime: instant().describe('When the test began.'),
  overdue: z
    .boolean()
    .optional()
    .describe(
      'True if the test began late, because no run was waiting when it was due. Runs wait briefly for its result before they move to a fallback.',
    ),
  endTime: instant().optional().describe('When the gate learnt its result.'),
  result: z
    .enum(PROBE_RESULTS)
    .optional()
    .describe(
      'What the test showed. Proved means that the provider served it, Throttled that the provider refused it, and Inconclusive that neither happened in time. Absent while it is under way.',
    ),
});
export type Probe = z.infer<typeof probeSchema>;

const learnedLimitSchema = z.object({
  value: z.int().min(1).describe('The most attempts that the gate lets be live.'),
  refusalTime: instant()
    .optional()
    .describe('When the provider last refused an agent for going over this limit.'),
  raises: count().describe('How often it has been raised since the last rate limit.'),
  misses: count().describe(
    'How many times a higher limit was tried, and the provider answered with a rate limit.',
  ),
  raiseTime: instant().describe('When it may next be raised, to see whether it still holds.'),
});
export type LearnedLimit = z.infer<typeof learnedLimitSchema>;

export const gateStatusSchema = z
  .object({
    observedGeneration: observedGeneration(),
    state: z
      .enum(GATE_STATES)
      .optional()
      .describe(
        'Available means that runs may start. Blocked means that the provider refuses, so the runs wait. Probing is Blocked while a test of the provider is under way. Recovering means that the provider is back, and the waiting runs start a few at a time. Suspended and OverBudget start nothing.',
      ),
    message: z.string().optional().describe('What is wrong and what comes next, for people.'),
    waiting: count().optional().describe('How many runs are waiting for this gate.'),
    running: count()
      .optional()
      .describe('How many attempts are admitted or live, those of deleted runs included.'),
    family: familySchema
      .optional()
      .describe('Why the provider refuses. Present only while that blocks the gate.'),
    blockedTime: instant().optional().describe('When the gate last blocked.'),
    reopenedTime: instant().optional().describe('When it last reopened.'),
    servedTime: instant()
      .optional()
      .describe(
        'When the provider was last known to serve a run. The gate ignores refusals from before this time.',
      ),
    falseStartTime: instant()
      .optional()
      .describe(
        'Since when agents have been answered and then refused, with none making real progress.',
      ),
    needsProgress: z
      .boolean()
      .optional()
      .describe(
        'True while the gate is blocked by a provider that answers agents and then refuses them. It then reopens only when an attempt makes real progress.',
      ),
    advertisedResetTime: instant()
      .optional()
      .describe('When the provider said that it would serve again.'),
    believedResetTime: instant()
      .optional()
      .describe(
        'The same time as advertisedResetTime, unless that is too far off to believe. The gate tests the provider then, as well as before.',
      ),
    nextProbeTime: instant()
      .optional()
      .describe(
        'When the gate tests the provider again. It makes no test while no run waits, so this may be in the past.',
      ),
    lastProbe: probeSchema
      .optional()
      .describe('The test of the provider that is under way, or else the last one.'),
    probeError: z.string().optional().describe('Why spec.probe cannot be used.'),
    settle: duration()
      .optional()
      .describe(
        'How long an agent that prints no events must now run without a refusal to count as served. It is spec.settle, or longer during an outage in which agents were silent for a long time before they reported their refusal.',
      ),
    startUp: duration()
      .optional()
      .describe(
        'While settle is raised, an agent that prints something later than this after its start is at work, and needs to run only for spec.settle.',
      ),
    window: count()
      .optional()
      .describe(
        'How many attempts may be waiting for their first answer at once. It grows while runs queue, and is zero while the gate is blocked.',
      ),
    learnedLimit: learnedLimitSchema
      .optional()
      .describe(
        'How many agents the provider was seen to serve at once before it answered with a rate limit.',
      ),
    used: usedSchema.optional().describe("What has been spent in the budget's current period."),
    estimate: estimateSchema
      .optional()
      .describe(
        'What a live attempt is taken to spend. The gate learns it while it has a budget, and keeps it from one period to the next.',
      ),
    budgetLimit: count()
      .optional()
      .describe(
        'How many live attempts the rest of the budget is likely to cover. Present only while that holds runs back.',
      ),
    runsVersion: z
      .string()
      .optional()
      .describe(
        "For the controller's own use: the newest resourceVersion of a run that went into this status. A controller whose cache is older than that decides nothing for the gate.",
      ),
    lastHandledRetryRequest: lastHandledRetryRequest(),
    conditions: conditions(
      'Ready says only whether the spec is valid, so that an outage fails no deployment. Available says whether runs can start. BudgetEnforced is False if agents do not report what the budget limits.',
    ),
  })
  .prefault({})
  .describe('What the gate knows of the provider. The controller writes it.');
export type GateStatus = z.infer<typeof gateStatusSchema>;

export const gateSchema = z.object({
  metadata: metadataSchema,
  spec: gateSpecSchema,
  status: gateStatusSchema,
});
export type Gate = z.infer<typeof gateSchema>;

/** Whether the gate holds its runs because the provider refuses. */
export const isBlocked = ({ family }: GateStatus): boolean => family !== undefined;

export const isOverBudget = ({ used }: GateStatus): boolean => used?.exhaustedTime !== undefined;

export const isFull = ({ maxConcurrent = Infinity }: GateSpec, running: number): boolean =>
  running >= maxConcurrent;
