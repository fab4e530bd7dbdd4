// The real operator in a simulated cluster, on a fake clock. Whatever a test does in it, every
// status must keep its invariants, no attempt may run twice, and no run may have two live agents.
import assert from 'node:assert/strict';
import { setImmediate } from 'node:timers/promises';
import { onTestFinished } from 'vitest';
import { parseDuration } from '../../../src/api/time.js';
import { FakeClock } from '../../controller/fake-clock.js';
import { ApiServer } from '../../fake-api/api-server.js';
import { assertStatusInvariants } from '../status-invariants.js';
import { Node, type Behaviour } from './node.js';
import { Process, type Connection } from './process.js';

export const TEMPLATE = { spec: { containers: [{ name: 'agent', image: 'agent:1' }] } };

export const succeeds = (more: Behaviour = {}): Behaviour => more;
export const fails = (says = 'Error: 3 tests failed', more: Behaviour = {}) => ({
  says,
  exitCode: 1,
  ...more,
});
export const overloaded =
  'API Error: 529 {"type":"error","error":{"type":"overloaded_error","message":"Overloaded"}}';
export const outOfCapacity = (seconds: number) =>
  `API Error: 429 {"error": {"message": "provider capacity is temporarily unavailable", "retry_after_seconds": ${seconds}}}`;
export const throttled = (seconds?: number, more: Behaviour = {}) =>
  fails(seconds === undefined ? overloaded : outOfCapacity(seconds), more);
export const hints = (hint: object, more: Behaviour = {}) =>
  fails('Giving up.', { terminationMessage: JSON.stringify(hint), ...more });

export const secondsBetween = (from: string | number, to: string | number) =>
  (+new Date(to) - +new Date(from)) / 1000;

/** Counts its readings, which tells whether the operator still has work in hand. */
class WatchedClock extends FakeClock {
  readings = 0;

  monotonic() {
    this.readings++;
    return super.monotonic();
  }
}

export class World {
  readonly clock = new WatchedClock();
  readonly api = new ApiServer(this.clock);
  readonly node = new Node(this.api);
  readonly processes: Process[] = [];
  /** What the nth attempt of each run does. The last one repeats. */
  readonly #scripts = new Map<string, Behaviour[]>();
  readonly #faults: unknown[] = [];

  constructor(connection: Connection = {}) {
    this.node.behave = ({ run, attempt }) => {
      const script = this.#scripts.get(run) ?? [];
      return script[attempt - 1] ?? script.at(-1) ?? succeeds();
    };
    this.api.listeners.add((change) => {
      try {
        this.#check(change);
      } catch (error) {
        this.#faults.push(error);
      }
    });
    this.start(connection);
    onTestFinished(() => this.processes.forEach((process) => process.kill()));
  }

  /** The newest process. */
  get controller() {
    return this.processes.at(-1);
  }

  start(connection: Connection = {}) {
    this.processes.push(new Process(this.api, this.node, this.clock, connection));
    return this.controller;
  }

  restart(connection?: Connection) {
    this.controller.kill();
    return this.start(connection);
  }

  /** The attempt's agent works, and its node goes, all while the controller is away. */
  async loseUnseen(name: string, attempt = 1) {
    while (!this.status(name)?.recentAttempts?.[attempt - 1]?.jobUID) await this.pass('100ms');
    this.controller.kill();
    await this.pass('1m');
    this.node.losePod(this.objects('Pod', name).at(-1).metadata.name);
    this.start();
  }

  submit(name: string, spec = {}, ...script: Behaviour[]) {
    this.#scripts.set(name, script);
    return this.api.create('AgentRun', {
      metadata: { name },
      spec: 'profileName' in spec || 'agent' in spec ? spec : { template: TEMPLATE, ...spec },
    });
  }

  /** Creates the profile, or merges `spec` into it. */
  profile(name: string, spec = {}) {
    return this.api.get('AgentProfile', name)
      ? this.api.patch('AgentProfile', name, { spec })
      : this.api.create('AgentProfile', {
          metadata: { name },
          spec: 'agent' in spec ? spec : { template: TEMPLATE, ...spec },
        });
  }

  edit(name: string, spec: object) {
    this.api.patch('AgentRun', name, { spec });
  }

  /** Adds a follow-up, and sets these fields in the same edit. */
  continue(name: string, prompt: string, spec = {}) {
    const { followUps = [] } = this.api.get('AgentRun', name).spec;
    this.edit(name, { ...spec, followUps: [...followUps, { prompt }] });
  }

  askRetry(name: string) {
    const annotations = { 'agentrun.dev/retry-requested-at': String(this.api.history.length) };
    this.api.patch('AgentRun', name, { metadata: { annotations } });
  }

  status(name: string) {
    return this.api.get('AgentRun', name)?.status;
  }

  /** The run's phase and reason, such as `Blocked/ProviderThrottled`. */
  state(name: string) {
    const { phase, reason } = this.status(name);
    return reason ? `${phase}/${reason}` : phase;
  }

  attempts(name: string, field: string) {
    return this.status(name).recentAttempts?.map((attempt) => attempt[field]) ?? [];
  }

  starts(name: string) {
    return this.node.starts.filter(({ run }) => run === name);
  }

  objects(kind: string, run: string) {
    return this.api.list(kind, { labelSelector: `agentrun.dev/run=${run}` });
  }

  events(name: string) {
    return this.api.list('Event').filter(({ involvedObject }) => involvedObject.name === name);
  }

  /** Lets this long pass, such as `90s`. */
  async pass(duration: string) {
    await this.#runUntil(() => false, duration);
  }

  /** Lets time pass until the run is in a state, and gives its status. */
  async until(name: string, state: string, within = '1h') {
    await this.#runUntil(() => this.state(name) === state, within);
    assert.equal(this.state(name), state, JSON.stringify(this.status(name), null, 2));
    await this.pass('50ms');
    return this.status(name);
  }

  async #runUntil(isDone: () => boolean, duration: string) {
    const { clock } = this;
    const end = clock.now() + parseDuration(duration);
    for (;;) {
      for (let readings = -1; readings !== clock.readings; await setImmediate()) {
        readings = clock.readings;
        await setImmediate();
      }
      if (this.#faults.length > 0) throw this.#faults[0];
      if (isDone() || clock.now() >= end) return;
      clock.skip(Math.min(clock.pending[0] ?? Infinity, end - clock.now()));
    }
  }

  #check({ type, object, before }) {
    if (object.kind === 'AgentRun' && type === 'MODIFIED' && object.status.phase) {
      assertStatusInvariants(object.status, before.status);
    }
    if (object.kind !== 'Pod') return;
    const start = this.node.starts.at(-1);
    if (!start?.run) return;
    const same = this.node.starts.filter(
      ({ runUID, attempt }) => runUID === start.runUID && attempt === start.attempt,
    );
    assert.equal(same.length, 1, `attempt ${start.attempt} of ${start.run} ran twice`);
    const name = object.metadata.labels['agentrun.dev/run'];
    const live = [...this.node.live.values()].filter(({ run }) => run && run === name);
    assert(live.length <= 1, `${name} has two live agents or deliveries`);
  }
}
