import { HOUR, MINUTE, SECOND, type Duration, type Instant } from '../../src/api/time.js';
import { refusals, USUAL_STARTS, type Agent, type Refusal } from './simulator/provider.js';
import { EPOCH } from './simulator/timeline.js';
import { draw, tasksOf, type Outage, type Request, type World } from './world.js';

export interface Scenario {
  name: string;
  /** Whether to try a gate with a probe pod too. */
  probePod?: boolean;
  /** It is slow to play, so by default it has one seed. */
  isLarge?: boolean;
  make: (seed: number) => Omit<World, 'seed' | 'agent'>;
}

export const worldOf = ({ make }: Scenario, seed: number, agent: Agent): World => ({
  ...make(seed),
  seed,
  agent,
});

export const SHORT_WORK = [5 * MINUTE, 15 * MINUTE] as const;
const LONG_WORK = [30 * MINUTE, 50 * MINUTE] as const;

/** A refusal, or one that is made from the instant at which the provider really returns. */
type Claim = Refusal | ((back: Instant) => Refusal);

export function outage(after: Duration, lasts: Duration, claim: Claim, cutsWork = true): Outage {
  const [from, until] = [EPOCH + after, EPOCH + after + lasts];
  return { from, until, refusal: typeof claim === 'function' ? claim(until) : claim, cutsWork };
}

/** An agent gives up on a request that is refused this often. */
const TRIES = 5;

/** The ways in which a provider can be half broken. */
export const PARTLY = {
  /** It refuses this share of tries, at random. */
  atRandom:
    (seed: number, share: number) =>
    ({ run, attempt, index }: Request) =>
      draw(seed, 'request', run, attempt, index) < share ** TRIES,
  /** It serves the small model, which each agent asks first, and refuses the large one. */
  largeModel: ({ index }: Request) => index > 0,
  /** The same, where every other run uses only the large model, and the rest only the small one. */
  largeFleet: ({ run = 0 }: Request) => run % 2 === 1,
};

export const partial = (after: Duration, lasts: Duration, refuses: Outage['refuses']): Outage => ({
  ...outage(after, lasts, refusals.overloaded),
  refuses,
});

const short = (seed: number, count: number, spacing?: Duration) =>
  tasksOf(seed, { count, spacing, work: SHORT_WORK });
const long = (seed: number, count: number, spacing?: Duration) =>
  tasksOf(seed, { count, spacing, work: LONG_WORK });

const aboutThreeHours = (seed: number, count: number, claim: Claim) => ({
  tasks: short(seed, count),
  outages: [outage(0, Math.round((2.5 + draw(seed, 'outage')) * HOUR), claim)],
});
const staleReset = (seed: number) => aboutThreeHours(seed, 76, refusals.capacityFor(449_933));
const noHint = (seed: number) => aboutThreeHours(seed, 1000, refusals.overloaded);

const MID_WORK = outage(20 * MINUTE, HOUR, refusals.overloaded);

/** 100 runs arrive at once and 100 over the first hour, in an outage of 1.5 to 2.5 hours. */
const halfBroken = (seed: number, refuses: Outage['refuses'], resumes: boolean) => ({
  tasks: short(seed, 200).map((task, run) => ({
    ...task,
    arrival: EPOCH + Math.max(run - 100, 0) * 36 * SECOND,
  })),
  outages: [partial(0, Math.round((1.5 + draw(seed, 'outage')) * HOUR), refuses)],
  resumes,
});

export const PARTIAL_SCENARIOS: Scenario[] = [
  ...[10, 50, 90].map((percent) => ({
    name: `refuses-${percent}pct`,
    make: (seed: number) => halfBroken(seed, PARTLY.atRandom(seed, percent / 100), true),
  })),
  // What the small model answers is none of the work.
  { name: 'two-models', make: (seed) => halfBroken(seed, PARTLY.largeModel, false) },
  { name: 'two-fleets', make: (seed) => halfBroken(seed, PARTLY.largeFleet, false) },
];

const SLOW_STARTS = { ...USUAL_STARTS, first: 4 * MINUTE };

export const SCENARIOS: Scenario[] = [
  {
    name: 'honest-reset',
    make: (seed) => ({
      tasks: short(seed, 29),
      outages: [outage(0, 9571 * SECOND, refusals.capacityUntil)],
    }),
  },
  { name: 'stale-reset', make: staleReset },
  {
    name: 'stale-believable',
    make: (seed) => aboutThreeHours(seed, 76, refusals.capacityFor(20 * 3600)),
  },
  {
    name: 'slow-failing',
    probePod: true,
    make: (seed) => ({ ...staleReset(seed), failsAfter: 180 * SECOND, hangs: true }),
  },
  { name: 'no-hint-1000', isLarge: true, make: noHint },
  {
    name: 'quota-window',
    make: (seed) => ({
      tasks: short(seed, 200, 30 * SECOND),
      outages: [outage(0, 5 * HOUR, refusals.quotaUntil)],
    }),
  },
  {
    name: 'concurrency-20',
    isLarge: true,
    make: (seed) => ({
      tasks: short(seed, 500),
      outages: [],
      refuse: ({ working }) => (working >= 20 ? refusals.concurrency : undefined),
    }),
  },
  {
    name: 'blips-5pct',
    make: (seed) => ({
      tasks: short(seed, 500, 10 * SECOND),
      outages: [],
      refuse: ({ run, attempt }) =>
        draw(seed, 'blip', run, attempt) < 0.05 ? refusals.overloaded : undefined,
    }),
  },
  {
    name: 'healthy-1000',
    isLarge: true,
    make: (seed) => ({ tasks: short(seed, 1000), outages: [] }),
  },
  {
    name: 'mixed-credentials',
    make: (seed) => ({
      tasks: short(seed, 200).map((task, run) =>
        run < 50 ? { ...task, secret: 'spent-key', unscored: true } : task,
      ),
      outages: [],
      refuse: ({ run = Infinity, now }) =>
        run < 50 && now < EPOCH + 48 * HOUR ? refusals.quotaUntil(EPOCH + 48 * HOUR) : undefined,
    }),
  },
  {
    name: 'silent-15m',
    isLarge: true,
    probePod: true,
    make: (seed) => ({ ...noHint(seed), failsAfter: 15 * MINUTE, hangs: true }),
  },
  {
    name: 'expired-token',
    make: (seed) => ({
      tasks: short(seed, 200),
      outages: [outage(0, 2 * HOUR, refusals.expiredToken)],
    }),
  },
  {
    name: 'mid-work',
    probePod: true,
    make: (seed) => ({ tasks: long(seed, 200), outages: [MID_WORK] }),
  },
  {
    name: 'second-outage',
    probePod: true,
    make: (seed) => ({
      tasks: long(seed, 200),
      outages: [
        MID_WORK,
        outage(
          100 * MINUTE,
          Math.round((45 + 30 * draw(seed, 'outage')) * MINUTE),
          refusals.overloaded,
        ),
      ],
    }),
  },
  {
    // Short runs meet the blip and are done before the quota. So every agent that meets the quota
    // started before the blip, and worked through it.
    name: 'quota-after-blip',
    probePod: true,
    make: (seed) => ({
      tasks: [
        ...long(seed, 180),
        ...tasksOf(seed, { count: 20, work: [MINUTE, 3 * MINUTE] }).map((task) => ({
          ...task,
          arrival: EPOCH + 9 * MINUTE,
        })),
      ],
      outages: [
        outage(9 * MINUTE, 2 * MINUTE, refusals.overloaded, false),
        outage(25 * MINUTE, 5 * HOUR, refusals.quotaUntil),
      ],
    }),
  },
  { name: 'stale-reset-4m', make: (seed) => ({ ...staleReset(seed), starts: SLOW_STARTS }) },
  {
    name: 'healthy-1000-4m',
    isLarge: true,
    make: (seed) => ({ tasks: short(seed, 1000), outages: [], starts: SLOW_STARTS }),
  },
  ...PARTIAL_SCENARIOS,
];
