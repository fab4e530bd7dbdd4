// `npm run bench:outages`: plays each outage against each policy on a virtual clock.
import { writeFileSync } from 'node:fs';
import { Command, InvalidArgumentError, Option } from 'commander';
import { compareWorlds, randomWorlds } from './compare-worlds.js';
import { FALLBACK_SCENARIOS, formatFigure, isMet, judge, withFallback } from './fallbacks.js';
import { drawIncident } from './picture.js';
import { POLICIES, type Policy, type PolicyName } from './policies.js';
import { SCENARIOS, worldOf, type Scenario } from './scenarios.js';
import { formatScore, meanScore, score } from './score.js';
import { AGENTS, type Agent } from './simulator/provider.js';
import { printTable } from './table.js';
import { traced } from './trace.js';

const SEEDS = 3;
const PICTURE = 'docs/stale-reset.svg';

interface Options {
  seeds?: number;
  scenario?: string[];
  policy?: PolicyName[];
  agent?: Agent[];
  fallbacks?: boolean;
  worlds?: number;
  firstWorld: number;
  world?: number;
  trace?: boolean;
}

function count(text: string) {
  if (!/^[1-9]\d*$/.test(text)) throw new InvalidArgumentError('It must be a positive integer.');
  return Number(text);
}

const names = [...SCENARIOS, ...FALLBACK_SCENARIOS].map(({ name }) => name);
const options = new Command('npm run bench:outages --')
  .description(`Print wasted pods and lateness for each outage and policy, and draw ${PICTURE}.`)
  .option(
    '--seeds <count>',
    `how many seeds to average over (default: ${SEEDS}, or 1 for a large scenario)`,
    count,
  )
  .addOption(new Option('--scenario <names...>', 'play only these').choices(names))
  .addOption(new Option('--policy <names...>', 'compare only these').choices(Object.keys(POLICIES)))
  .addOption(new Option('--agent <kinds...>', 'play only these kinds of agent').choices(AGENTS))
  .option('--trace', 'also print the outages, the changes of each gate and the pods of each play')
  .addOption(
    new Option('--fallbacks', 'play only the scenarios with a fallback').conflicts('policy'),
  )
  .addOption(
    new Option('--worlds <count>', 'compare a gate with no gate in this many random worlds')
      .argParser(count)
      .conflicts(['seeds', 'scenario', 'policy', 'trace', 'fallbacks', 'world']),
  )
  .option('--first-world <seed>', 'the seed of the first of those worlds', count, 1)
  .addOption(
    new Option('--world <seed>', 'replay one random world, with a trace')
      .argParser(count)
      .conflicts(['seeds', 'scenario', 'fallbacks']),
  )
  .parse()
  .opts<Options>();

const upTo = (last: number) => Array.from({ length: last }, (_, index) => index + 1);
const seedsOf = ({ isLarge }: Scenario) => upTo(options.seeds ?? (isLarge ? 1 : SEEDS));
const isChosen = ({ name }: Scenario) => options.scenario?.includes(name) ?? true;
const shown = (title: string, policy: Policy) => (options.trace ? traced(title, policy) : policy);

function playScenarios(scenarios: Scenario[]) {
  if (scenarios.length === 0) return;
  const policies = options.policy ?? (Object.keys(POLICIES) as PolicyName[]);
  console.log('Wasted pods, and mean lateness. Each is a mean over the seeds.\n');
  const printRow = printTable(['Scenario', 'Agent', ...policies]);
  for (const scenario of scenarios) {
    for (const agent of options.agent ?? AGENTS) {
      const worlds = seedsOf(scenario).map((seed) => worldOf(scenario, seed, agent));
      const cells = policies.map((name) => {
        if (name === 'gate + probe pod' && !scenario.probePod) return '';
        const play = shown(`${scenario.name}, ${name}`, POLICIES[name]);
        return formatScore(meanScore(worlds.map((world) => score(world, play(world)))));
      });
      printRow([`\`${scenario.name}\``, agent, ...cells]);
    }
  }
  console.log();
}

function playFallbacks(scenarios: typeof FALLBACK_SCENARIOS) {
  if (scenarios.length === 0) return;
  console.log('With a fallback.\n');
  const printRow = printTable(['Scenario', 'Agent', 'Pods, lateness', 'Seeds on target', 'Worst']);
  for (const scenario of scenarios) {
    for (const agent of options.agent ?? (['runner'] as const)) {
      const play = shown(scenario.name, withFallback(scenario));
      const results = seedsOf(scenario)
        .map((seed) => worldOf(scenario, seed, agent))
        .map((world) => judge(scenario, world, play(world)));
      const figures = results.flatMap((result) => result.figures);
      const byMargin = figures.toSorted((a, b) => a.value - a.limit - (b.value - b.limit));
      const worst = new Map(figures.map((figure) => [figure.name, figure]));
      for (const figure of byMargin) worst.set(figure.name, figure);
      printRow([
        `\`${scenario.name}\``,
        agent,
        formatScore(meanScore(results.map((result) => result.score))),
        `${results.filter((result) => result.figures.every(isMet)).length} of ${results.length}`,
        [...worst.values()].map(formatFigure).join('; '),
      ]);
    }
  }
}

function replay(seed: number) {
  for (const world of randomWorlds([seed], options.agent)) {
    console.log(world.description);
    for (const name of options.policy ?? (['gate'] as const)) {
      console.log(`${name}: ${formatScore(score(world, traced(name, POLICIES[name])(world)))}`);
    }
  }
}

if (options.world) replay(options.world);
else if (options.worlds)
  compareWorlds(
    upTo(options.worlds).map((place) => options.firstWorld + place - 1),
    options.agent,
  );
else {
  const scenarios = options.fallbacks ? [] : SCENARIOS.filter(isChosen);
  playScenarios(scenarios);
  if (options.scenario ?? !options.policy) playFallbacks(FALLBACK_SCENARIOS.filter(isChosen));

  const incident = scenarios.find(({ name }) => name === 'stale-reset');
  if (incident && !options.policy && !options.seeds) {
    writeFileSync(
      PICTURE,
      drawIncident(upTo(SEEDS).map((seed) => worldOf(incident, seed, 'events'))),
    );
    console.log(`\nDrew ${PICTURE}.`);
  }
}
