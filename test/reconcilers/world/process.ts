// One process of the real operator, whose connection to the API server can lag, fail and die.
import { setMaxListeners } from 'node:events';
import { sleep, type Clock } from '../../../src/controller/clock.js';
import { Operator } from '../../../src/reconcilers/operator.js';
import { Metrics } from '../../../src/telemetry/metrics.js';
import { recordingLogger } from '../../controller/recording-logger.js';
import type { ApiServer } from '../../fake-api/api-server.js';
import type { Node } from './node.js';

export interface Call {
  verb: string;
  kind: string;
  isWrite: boolean;
}

const RUNNER = { image: 'agentrun:1' };

export interface Connection {
  /** What the controller's flags say of the runner. */
  runner?: object;
  receivers?: object[];
  /** Milliseconds on the way to the API server, and again on the way back. */
  latency?: () => number;
  /** How long a change takes to come down a watch. */
  lag?: (kind: string) => number;
  /** Called before and after each call takes effect. It may throw, or kill the process. */
  meddle?: (call: Call, moment: 'before' | 'after', process: Process) => void;
}

export class Process {
  readonly metrics = new Metrics();
  readonly calls: Call[] = [];
  readonly logged: object[];
  readonly #dead = new AbortController();

  constructor(
    readonly api: ApiServer,
    readonly node: Node,
    readonly clock: Clock,
    readonly connection: Connection = {},
  ) {
    const { logger, lines } = recordingLogger();
    this.logged = lines;
    const { metrics } = this;
    const operator = new Operator({
      client: this.#client(),
      clock,
      random: () => 0.5,
      logger,
      metrics,
      receivers: connection.receivers,
      runner: 'runner' in connection ? connection.runner : RUNNER,
    });
    setMaxListeners(0, this.#dead.signal);
    void operator.watch(this.#dead.signal);
    void operator.lead(this.#dead.signal);
  }

  get alive() {
    return !this.#dead.signal.aborted;
  }

  kill() {
    this.#dead.abort();
  }

  /** The sum of the series whose name and labels start so. */
  async metric(prefix: string) {
    const lines = (await this.metrics.scrape())
      .split('\n')
      .filter((line) => line.startsWith(prefix));
    return lines.length === 0
      ? undefined
      : lines.reduce((sum, line) => sum + Number(line.split(' ').at(-1)), 0);
  }

  #client() {
    const { api, node } = this;
    const read = (verb, { kind }, act) => this.#call({ verb, kind, isWrite: false }, act);
    const write = (verb, { kind }, act) => this.#call({ verb, kind, isWrite: true }, act);
    return {
      get: (resource, _, name) => read('get', resource, () => api.get(resource.kind, name)),
      list: (resource, selection) =>
        read('list', resource, () => api.list(resource.kind, selection)),
      readLog: (_, pod, part, onText) =>
        read('log', { kind: 'Pod' }, () => node.sendLog(pod, part, onText)),
      create: (resource, _, body, options) =>
        (options?.dryRun ? read : write)('create', resource, () =>
          api.create(resource.kind, body, options),
        ),
      replaceStatus: (resource, body) =>
        write('status', resource, () => api.replaceStatus(resource.kind, body)),
      patch: (resource, _, name, patch) =>
        write('patch', resource, () => api.patch(resource.kind, name, patch)),
      delete: (resource, _, name, preconditions) =>
        write('delete', resource, () => api.delete(resource.kind, name, preconditions)),
      async *pages(resource, selection) {
        yield await read('list', resource, () => ({
          items: api.list(resource.kind, selection),
          metadata: { resourceVersion: api.version },
        }));
      },
      watch: (resource, options) => this.#watch(resource.kind, options),
    };
  }

  async #call(call: Call, act: () => unknown) {
    const { latency = () => 1, meddle } = this.connection;
    const pass = async (moment: 'before' | 'after') => {
      if (this.alive) meddle?.(call, moment, this);
      // A dead process does nothing more, not even its `finally` blocks.
      if (!this.alive) await new Promise(() => undefined);
    };
    await sleep(this.clock, latency());
    await pass('before');
    this.calls.push(call);
    const answer = act();
    await pass('after');
    await sleep(this.clock, latency());
    return answer;
  }

  async *#watch(kind: string, options) {
    const { api, clock } = this;
    const { lag = () => 2 } = this.connection;
    const queue = [];
    let wake = () => undefined;
    let stop = () => undefined;
    stop = api.watch(kind, options, (change) => {
      if (!this.alive) stop();
      queue.push({ ...change, due: clock.now() + lag(kind) });
      wake();
    });
    for (;;) {
      while (queue.length === 0 || !this.alive) await new Promise((resolve) => (wake = resolve));
      const { due, type, object } = queue.shift();
      if (due > clock.now()) await sleep(clock, due - clock.now());
      yield { type, object };
    }
  }
}
