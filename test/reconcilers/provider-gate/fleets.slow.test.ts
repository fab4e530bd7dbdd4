// Random fleets meet random outages, while controllers restart, overlap and see everything late.
import assert from 'node:assert/strict';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Cluster, runName } from '../../../bench/outages/simulator/cluster.js';
import { SimulatedController } from '../../../bench/outages/simulator/controller.js';
import { refusals, type Provider } from '../../../bench/outages/simulator/provider.js';
import { EPOCH, Timeline } from '../../../bench/outages/simulator/timeline.js';
import { liveAttempt } from '../../../src/api/agent-run.js';
import { RETRY_ANNOTATION } from '../../../src/api/names.js';
import { gateStatusSchema } from '../../../src/api/provider-gate.js';
import { DAY, MINUTE, SECOND } from '../../../src/api/time.js';
import { hashToUnit } from '../../../src/policy/wait.js';

const SPAN = 20 * MINUTE;
const upTo = (max: number) => fc.noBias(fc.nat(max));
const moment = upTo(SPAN);

const REFUSALS = {
  overloaded: () => refusals.overloaded,
  concurrency: () => refusals.concurrency,
  stale: () => refusals.capacityFor(449_933),
  near: () => refusals.capacityFor(20),
  honest: refusals.capacityUntil,
  quota: refusals.quotaUntil,
};

const fleets = fc.record({
  seed: upTo(1_000_000),
  gate: fc.record({
    maxConcurrent: fc.option(fc.integer({ min: 1, max: 15 }), { nil: undefined, freq: 3 }),
    probe: fc.constantFrom(undefined, undefined, { template: { spec: {} } }),
  }),
  bursts: fc.array(fc.record({ at: moment, runs: upTo(20), priority: upTo(2) }), {
    minLength: 1,
    maxLength: 3,
  }),
  outages: fc.array(
    fc.record({
      from: moment,
      lasts: upTo(SPAN),
      kind: fc.constantFrom(...Object.keys(REFUSALS)),
      failsAfter: fc.constantFrom(5 * SECOND, 5 * SECOND, 100 * SECOND),
      sits: fc.boolean(),
    }),
    { maxLength: 3 },
  ),
  /** The longest lag of each controller's watches. */
  lags: fc.array(fc.constantFrom(10, 2 * SECOND, 90 * SECOND), { minLength: 1, maxLength: 2 }),
  upsets: fc.array(
    fc.record({
      at: moment,
      kind: fc.constantFrom('restart', 'retry', 'edit', 'suspend'),
      run: upTo(20),
      lasts: upTo(2 * MINUTE),
    }),
    { maxLength: 8 },
  ),
});
type Fleet = typeof fleets extends fc.Arbitrary<infer T> ? T : never;

function providerOf({ outages }: Fleet, chance: () => number): Provider {
  return ({ now, working }) => {
    if (chance() < 0.03) return { pending: 3 * MINUTE, lasts: 0 };
    const since = now - EPOCH;
    const outage = outages.find(({ from, lasts }) => since >= from && since < from + lasts);
    if (!outage || (outage.kind === 'concurrency' && working < 4)) {
      return { lasts: SECOND + chance() * 3 * MINUTE };
    }
    const refusal = REFUSALS[outage.kind](EPOCH + outage.from + outage.lasts);
    return { refusal, lasts: outage.failsAfter, printsAfter: outage.sits ? SECOND : undefined };
  };
}

/** Judges each write by the cluster as it is, whatever its writer could see. */
function holdInvariants(cluster: Cluster, { maxConcurrent = Infinity }) {
  cluster.watchers.add(({ kind, object }) => {
    const live = [...cluster.runs.values()].filter(({ status }) => liveAttempt(status));
    assert(live.length <= maxConcurrent, 'above maxConcurrent');
    if (kind === 'gates') return void gateStatusSchema.parse(object.status);
    const { admission, latestAttempt = 0 } = object.status;
    const attempt = liveAttempt(object.status);
    assert(!attempt || admission?.attempt === latestAttempt, 'started with no admission');
    assert(!attempt || admission.gateName === attempt.gateName, 'started through another gate');
  });
}

function play(fleet: Fleet) {
  let draws = 0;
  const chance = () => hashToUnit(`${fleet.seed}/${draws++}`);
  const timeline = new Timeline();
  const cluster = new Cluster(timeline, providerOf(fleet, chance), fleet.seed);
  cluster.createGate(fleet.gate);
  holdInvariants(cluster, fleet.gate);

  const start = (lag: number) => new SimulatedController(cluster, () => chance() ** 3 * lag);
  const controllers = fleet.lags.map(start);
  for (const { at, runs, priority } of fleet.bursts) {
    timeline.after(at, () => {
      for (let count = 0; count <= runs; count++)
        cluster.createRun(cluster.runs.size, { priority });
    });
  }

  const upsets = {
    restart(run: string, lasts: number) {
      const which = Math.floor(chance() * controllers.length);
      controllers[which].stop();
      timeline.after(lasts, () => {
        controllers[which].stop();
        controllers[which] = start(fleet.lags[which]);
      });
    },
    retry: (run: string) =>
      cluster.annotate('runs', run, { [RETRY_ANNOTATION]: `${timeline.now}` }),
    edit: (run: string) => cluster.edit('runs', run, { priority: 3 }),
    suspend(run: string, lasts: number) {
      cluster.edit('gates', 'default', { suspend: true });
      timeline.after(lasts, () => cluster.edit('gates', 'default', { suspend: false }));
    },
  };
  for (const { at, kind, run, lasts } of fleet.upsets) {
    timeline.after(
      at,
      () => cluster.runs.size > 0 && upsets[kind](runName(run % cluster.runs.size), lasts),
    );
  }
  timeline.run(DAY);
  return cluster;
}

/** For a longer search, set FLEET_SEEDS. */
const SEEDS = Array.from({ length: Number(process.env.FLEET_SEEDS ?? 8) }, (_, index) => index);

test.each(SEEDS)('no fleet is over-admitted or starved, and each run succeeds once: %d', (seed) => {
  const property = fc.property(fleets, (fleet) => {
    const { runs, pods, gates } = play(fleet);
    const unfinished = [...runs.values()].filter(({ status }) => status.phase !== 'Succeeded');
    expect(unfinished).toEqual([]);
    const served = pods.filter(({ run, refused }) => run !== undefined && !refused);
    expect(served).toHaveLength(runs.size);
    expect(gates.get('default')!.status).toMatchObject({ waiting: 0, running: 0 });

    // Every outage is over by twice the span, and one at a time the runs take 3 minutes at most.
    const lastStart = Math.max(...served.map(({ createdAt }) => createdAt));
    expect(lastStart - EPOCH).toBeLessThan(4 * SPAN + runs.size * 6 * MINUTE);
  });
  fc.assert(property, { seed, numRuns: 6, endOnFailure: true });
});

test('a canary that was given up for stuck still reopens the gate when it starts', () => {
  const timeline = new Timeline();
  const [back, pulled] = [EPOCH + 20 * SECOND, EPOCH + 210 * SECOND];
  const provider = ({ now }) => {
    if (now < back) return { refusal: refusals.capacityFor(449_933), lasts: 5 * SECOND };
    return { pending: Math.max(pulled - now, 0), lasts: 10 * MINUTE };
  };
  const cluster = new Cluster(timeline, provider, 0, { first: 2 * SECOND, resumed: 2 * SECOND });
  cluster.createGate();
  new SimulatedController(cluster);
  cluster.createRun(0);

  timeline.run(245 * SECOND);
  const { status } = cluster.gates.get('default')!;
  expect([status.state, status.lastProbe.result]).toEqual(['Available', 'Inconclusive']);
});
