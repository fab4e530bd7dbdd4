// The policies that are compared. Each plays a world and gives every pod that it started.
import { DAY, MINUTE, SECOND } from '../../src/api/time.js';
import { Cluster, podFor, templateFor } from './simulator/cluster.js';
import { SimulatedController } from './simulator/controller.js';
import { isFirstStart, outcomeOf, USUAL_STARTS, type PodRecord } from './simulator/provider.js';
import { EPOCH, Timeline } from './simulator/timeline.js';
import { draw, providerOf, type Task, type World } from './world.js';

/** It sees the cluster before anything happens there. The baselines have none to show it. */
export type Observer = (cluster: Cluster) => void;
export type Policy = (world: World, observe?: Observer) => PodRecord[];

const HORIZON = 30 * DAY;

/** Gives the wait after a throttled attempt, or nothing to give up. `chance` is in [0, 1). */
type Backoff = (
  attempt: number,
  claim: number | undefined,
  chance: () => number,
) => number | undefined;

const baseline =
  (backoff: Backoff): Policy =>
  (world) => {
    const timeline = new Timeline();
    const provider = providerOf(world);
    const pods: PodRecord[] = [];
    let working = 0;

    const { first, resumed } = world.starts ?? USUAL_STARTS;

    const createPod = (run: number, attempt: number) => {
      const createdAt = timeline.now;
      const startUp = isFirstStart({ run, attempt }) ? first : resumed;
      timeline.after(startUp, () => runAgent(run, attempt, createdAt));
    };
    const runAgent = (run: number, attempt: number, createdAt: number) => {
      const { now } = timeline;
      const behaviour = provider({ run, attempt, now, working });
      const outcome = outcomeOf(behaviour, now);
      pods.push({ run, attempt, createdAt, ...outcome });
      if (outcome.served > 0) {
        working++;
        timeline.after(outcome.served, () => working--);
      }
      const { lasts, refusal } = behaviour;
      if (!refusal) return;
      timeline.after(lasts, () => {
        const claim = refusal.reset && refusal.reset(timeline.now) - timeline.now;
        const wait = backoff(attempt, claim, () => draw(world.seed, run, attempt));
        if (wait !== undefined) timeline.after(wait, () => createPod(run, attempt + 1));
      });
    };
    world.tasks.forEach(({ arrival }, run) => {
      timeline.after(arrival - EPOCH, () => createPod(run, 1));
    });
    timeline.run(HORIZON);
    return pods;
  };

/** The Job controller doubles its delay from 10 seconds up to 10 minutes. */
const job = (backoffLimit: number) =>
  baseline((attempt) =>
    attempt <= backoffLimit ? Math.min(10 * SECOND * 2 ** (attempt - 1), 10 * MINUTE) : undefined,
  );

/** `prepare` creates the gates and profiles, and `specOf` gives the spec of each run. */
export const product =
  (
    prepare: (cluster: Cluster, world: World) => void,
    specOf = ({ secret }: Task, { agent }: World): object => podFor(agent, secret),
  ): Policy =>
  (world, observe) => {
    const timeline = new Timeline();
    const cluster = new Cluster(timeline, providerOf(world), world.seed, world.starts);
    observe?.(cluster);
    prepare(cluster, world);
    new SimulatedController(cluster);
    world.tasks.forEach((task, run) => {
      timeline.after(task.arrival - EPOCH, () => cluster.createRun(run, specOf(task, world)));
    });
    timeline.run(HORIZON);
    return cluster.pods;
  };

export const POLICIES = {
  Job: job(6),
  'patient Job': job(1000),
  flat: baseline((attempt) => (attempt <= 6 ? 90 * SECOND : undefined)),
  verbatim: baseline((_, claim) => claim ?? 90 * SECOND),
  clamp: baseline(
    (_, claim = 5 * MINUTE, chance) =>
      Math.min(Math.max(claim, MINUTE), 15 * MINUTE) * (1 + 0.2 * chance()),
  ),
  ungated: product(() => undefined),
  gate: product((cluster) => cluster.createGate()),
  'gate + probe pod': product((cluster) =>
    cluster.createGate({ probe: { template: templateFor() } }),
  ),
} satisfies Record<string, Policy>;

export type PolicyName = keyof typeof POLICIES;
