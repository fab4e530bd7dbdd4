// Tells one play line by line: the outages, each change of a gate, and each pod.
import { formatInstant, type Instant } from '../../src/api/time.js';
import type { Policy } from './policies.js';
import { runName, type Cluster } from './simulator/cluster.js';
import type { PodRecord } from './simulator/provider.js';
import { EPOCH } from './simulator/timeline.js';
import type { World } from './world.js';

type Line = [Instant, string];

const GATE_FIELDS = ['state', 'family', 'settle', 'needsProgress', 'learnedLimit', 'nextProbeTime'];

/** Hours, minutes and seconds since the play began. */
function clock(instant: Instant): string {
  const since = instant - EPOCH;
  const hours = String(Math.floor(since / 3_600_000)).padStart(3);
  return hours + formatInstant(since).slice(13, 21);
}

function gateLines(cluster: Cluster, lines: Line[]): void {
  const last = new Map<string, string>();
  const show = (field: string, value: unknown) =>
    field.endsWith('Time') ? clock(Date.parse(String(value))).trim() : JSON.stringify(value);
  cluster.watchers.add(({ kind, name, object }) => {
    if (kind !== 'gates' || !object) return;
    const status: Record<string, unknown> = object.status;
    const text = GATE_FIELDS.filter((field) => status[field] !== undefined)
      .map((field) => `${field}=${show(field, status[field])}`)
      .join(' ');
    if (text && text !== last.get(name))
      lines.push([cluster.timeline.now, `gate ${name}: ${text}`]);
    last.set(name, text);
  });
}

function podLines(pod: PodRecord): Line[] {
  const name = `  pod ${pod.run === undefined ? 'probe' : runName(pod.run)}/${pod.attempt}`;
  const details = [pod.trigger, pod.provider].filter(Boolean).join(' ');
  const refusal = pod.served > 0 ? 'is cut off at work' : 'is refused';
  return [
    [pod.createdAt, `${name} is created ${details}`],
    [pod.endsAt, `${name} ${pod.refused ? refusal : 'succeeds'}`],
  ];
}

/** The same policy, which also prints what happened. */
export const traced =
  (title: string, policy: Policy): Policy =>
  (world: World) => {
    const lines = world.outages.flatMap(
      ({ from, until, refusal, provider = 'provider' }): Line[] => [
        [from, `${provider} DOWN: ${refusal.line(from)}`],
        [until, `${provider} UP`],
      ],
    );
    const pods = policy(world, (cluster) => gateLines(cluster, lines));
    console.log(`\n${title}, seed ${world.seed}, ${world.agent} agents`);
    const all = [...lines, ...pods.flatMap(podLines)].sort(([one], [other]) => one - other);
    for (const [instant, text] of all) console.log(`${clock(instant)} ${text}`);
    return pods;
  };
