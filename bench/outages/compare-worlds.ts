// Is a gate ever much later than no gate? This asks it of random worlds.
import { MINUTE, type Duration } from '../../src/api/time.js';
import { POLICIES } from './policies.js';
import { randomWorld } from './random-world.js';
import { formatDelay, formatScore, meanScore, score } from './score.js';
import { AGENTS, type Agent } from './simulator/provider.js';
import { printTable } from './table.js';

/** How much later than ungated runs a gate may be. */
const ALLOWANCE: Record<Agent, Duration> = {
  runner: 2 * MINUTE,
  events: 2 * MINUTE,
  chatty: 2 * MINUTE,
  silent: 10 * MINUTE,
};
const WORST_SHOWN = 8;

/** Each seed's world with the agent that it drew, or else once with each of `agents`. */
export const randomWorlds = (seeds: number[], agents?: Agent[]) =>
  seeds
    .map(randomWorld)
    .flatMap((world) => (agents ?? [world.agent]).map((agent) => ({ ...world, agent })));

function compare(world: ReturnType<typeof randomWorld>) {
  const ungated = score(world, POLICIES.ungated(world));
  const gate = score(world, POLICIES.gate(world));
  const later = gate.stranded > ungated.stranded ? Infinity : gate.late - ungated.late;
  return { world, ungated, gate, excess: later - ALLOWANCE[world.agent] };
}

export function compareWorlds(seeds: number[], agents?: Agent[]): void {
  const results = randomWorlds(seeds, agents).map(compare);
  const printRow = printTable(['Agent', 'Allowance', 'Worlds within it', 'ungated', 'gate']);
  for (const agent of AGENTS) {
    const own = results.filter(({ world }) => world.agent === agent);
    if (own.length === 0) continue;
    const within = own.filter(({ excess }) => excess <= 0).length;
    const means = (['ungated', 'gate'] as const).map((policy) =>
      formatScore(meanScore(own.map((result) => result[policy]))),
    );
    const share = `${within} of ${own.length}, ${Math.floor((100 * within) / own.length)}%`;
    printRow([agent, formatDelay(ALLOWANCE[agent]), share, ...means]);
  }

  const lost = results.filter(({ excess }) => !(excess <= 0));
  if (lost.length === 0) return;
  console.log('\nThe worst, each with the flags that replay it:');
  const worst = lost.toSorted((one, other) => other.excess - one.excess).slice(0, WORST_SHOWN);
  for (const { world, ungated, gate } of worst) {
    console.log(`\n--world ${world.seed} --agent ${world.agent}`);
    console.log(`  ungated ${formatScore(ungated)}; gate ${formatScore(gate)}`);
    console.log(`  ${world.description}`);
  }
}
