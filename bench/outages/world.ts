// A world is all that one play depends on: the runs, their agents and the providers' outages.
import { SECOND, type Duration, type Instant } from '../../src/api/time.js';
import { hashToUnit } from '../../src/policy/wait.js';
import {
  FAILS_AFTER,
  type Agent,
  type Call,
  type Provider,
  type Refusal,
  type Starts,
} from './simulator/provider.js';
import { EPOCH } from './simulator/timeline.js';

export interface Outage {
  from: Instant;
  until: Instant;
  refusal: Refusal;
  /** It also refuses agents at work, at their next request. Otherwise only those that start. */
  cutsWork?: boolean;
  /** Which requests it refuses. Absent if it refuses all. */
  refuses?: (request: Request) => boolean;
  /** Absent in a world with one provider. */
  provider?: string;
}

export interface Task {
  arrival: Instant;
  /** How long it must be served. */
  work: Duration;
  /** The time between two of its agent's requests. */
  turn: Duration;
  /** The Secret that its template names, if not the usual one. */
  secret?: string;
  /** It does not count towards lateness. */
  unscored?: boolean;
}

export interface World {
  seed: number;
  agent: Agent;
  tasks: Task[];
  /** Absent for the usual ones. */
  starts?: Starts;
  /** In the order in which they begin. */
  outages: Outage[];
  /** Refuses a starting agent outside any outage. */
  refuse?: (call: Call) => Refusal | undefined;
  /** How long a refused agent takes to give up. A probe pod is never slow. */
  failsAfter?: Duration;
  /** A refused agent prints nothing until it gives up. */
  hangs?: boolean;
  /** An attempt goes on from where the last one was cut off. Otherwise it starts the work again. */
  resumes?: boolean;
}

/** A number in [0, 1) that depends only on its arguments. */
export const draw = (...parts: unknown[]) => hashToUnit(parts.join('/'));

interface Tasks {
  count: number;
  /** The time between arrivals. Absent if all arrive at once. */
  spacing?: Duration;
  work: readonly [least: Duration, most: Duration];
}

export const tasksOf = (seed: number, { count, spacing = 0, work: [least, most] }: Tasks): Task[] =>
  Array.from({ length: count }, (_, run) => ({
    arrival: EPOCH + run * spacing,
    work: least + (most - least) * draw(seed, 'work', run),
    turn: Math.round((10 + 40 * draw(seed, 'turn', run)) * SECOND),
  }));

/** A request: whose it is, and how many its agent has made before. */
export interface Request extends Pick<Call, 'run' | 'attempt'> {
  index: number;
}

export const isTotal = ({ refuses }: Outage): boolean => refuses === undefined;

/** The first of an agent's requests that is refused. It makes one as it starts, and one each turn. */
function firstRefused(outages: Outage[], call: Call, work: Duration, turn: Duration) {
  const { run, attempt, now } = call;
  for (const { from, until, refusal, cutsWork, refuses } of outages) {
    const last = Math.min(cutsWork ? work : 1, until - now);
    for (let index = Math.max(Math.ceil((from - now) / turn), 0); index * turn < last; index++) {
      if (refuses?.({ run, attempt, index }) ?? true) return { refusal, after: index * turn };
    }
  }
  return undefined;
}

export function providerOf(world: World): Provider {
  const { agent, hangs, failsAfter = FAILS_AFTER } = world;
  const done = new Map<Task, Duration>();
  return (call) => {
    const outages = world.outages.filter(({ provider }) => !provider || provider === call.provider);
    const task = call.run === undefined ? undefined : world.tasks[call.run];
    // A probe pod makes one request.
    if (!task) {
      const refusal = firstRefused(outages, call, 1, 1)?.refusal ?? world.refuse?.(call);
      return { refusal, lasts: FAILS_AFTER };
    }

    const manner = { agent, hangs, turn: task.turn };
    const work = task.work - (done.get(task) ?? 0);
    const turnedAway = world.refuse?.(call);
    const cut = turnedAway
      ? { refusal: turnedAway, after: 0 }
      : firstRefused(outages, call, work, task.turn);
    if (!cut) return { ...manner, lasts: work };
    if (world.resumes) done.set(task, task.work - work + cut.after);
    return {
      ...manner,
      refusal: cut.refusal,
      refusedAfter: cut.after,
      lasts: cut.after + failsAfter,
    };
  };
}
