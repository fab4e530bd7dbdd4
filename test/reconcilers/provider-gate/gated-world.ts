import assert from 'node:assert/strict';
import { gateStatusSchema } from '../../../src/api/provider-gate.js';
import { fails, succeeds, World } from '../world/index.js';
import type { AgentStart, Behaviour } from '../world/node.js';
import type { Connection } from '../world/process.js';

export const badKey = fails(
  'API Error: 401 {"type":"error","error":{"type":"authentication_error","message":"invalid x-api-key"}}',
);
export const STALE = 449_933;

/** The real operator behind the default gate, with one provider for all. A probe pod has no `run`. */
export class GatedWorld extends World {
  provider: (start: AgentStart) => Behaviour = () => succeeds();
  #submitted = 0;

  constructor(spec: object | null = {}, connection: Connection = {}) {
    super(connection);
    this.node.behave = (start) => this.provider(start);
    if (spec) this.createGate(spec);
  }

  get gate() {
    const { status } = this.api.get('ProviderGate', 'default');
    assert.deepEqual(gateStatusSchema.parse(status), status, 'the schema keeps it whole');
    assert.doesNotMatch(status.message ?? '', /undefined|NaN/);
    return status;
  }

  /** Those of runs. */
  get agentStarts() {
    return this.node.starts.filter(({ run }) => run);
  }

  get probeStarts() {
    return this.node.starts.filter(({ run }) => !run);
  }

  createGate(spec = {}, name = 'default') {
    this.api.create('ProviderGate', { metadata: { name }, spec });
  }

  editGate(spec: object) {
    this.api.patch('ProviderGate', 'default', { spec });
  }

  askProbe() {
    const annotations = { 'agentrun.dev/retry-requested-at': String(this.api.history.length) };
    this.api.patch('ProviderGate', 'default', { metadata: { annotations } });
  }

  submitMany(count: number, spec = {}) {
    const names = Array.from({ length: count }, () => `run-${100 + this.#submitted++}`);
    for (const name of names) this.submit(name, spec);
    return names;
  }

  /** How many runs are in each state. */
  census() {
    const counts = {};
    for (const { metadata } of this.api.list('AgentRun')) {
      const state = this.state(metadata.name);
      counts[state] = (counts[state] ?? 0) + 1;
    }
    return counts;
  }

  gateEvents() {
    return this.events('default').map(({ reason }) => reason);
  }
}

/** Keeps the most agents that have been live at once. */
export function mostAtOnce(world: World) {
  const most = { value: 0 };
  world.api.listeners.add(() => (most.value = Math.max(most.value, world.node.live.size)));
  return most;
}
