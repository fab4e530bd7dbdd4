import { claude } from '../world/claude.js';
import { succeeds } from '../world/index.js';
import { AGENT, completes } from '../world/runner.js';
import { ProvidersWorld } from './two-providers.js';

/** Claude Code in a template. It reports 1,000 tokens, and this cost unless that is undefined. */
export const spends = (dollars: number | undefined, lives = 5, lastWord = claude.completed) =>
  succeeds({
    lives,
    prints: [
      [0, claude.started],
      [1, claude.served],
    ],
    says: JSON.stringify({
      ...JSON.parse(lastWord),
      total_cost_usd: dollars,
      usage: { input_tokens: 900, output_tokens: 100 },
    }),
    exitCode: lastWord === claude.completed ? 0 : 1,
  });

/** The gate `first` has the budget, and each attempt behind it costs $0.40 until told otherwise. */
export function withBudget(budget: object, gate = {}, connection = {}) {
  const world = new ProvidersWorld({ first: { budget, ...gate }, second: {} }, connection);
  world.answers.first = () => spends(0.4);
  let submitted = 0;
  const submit = (count: number, spec = {}) =>
    Array.from({ length: count }, () => {
      const name = `run-${submitted++}`;
      world.submit(name, { profileName: 'first', ...spec });
      return name;
    });
  return { world, submit };
}

/** Each attempt costs $1 and 1,000 tokens, and takes a minute. */
export function atOneDollar(budget: object, gate = {}) {
  const { world, submit } = withBudget({ per: 'Month', ...budget }, gate);
  world.answers.first = () => spends(1, 60);
  const spent = () => Number(world.gate('first').used.costUSD);
  return { world, submit, spent };
}

function useRunner(world: ProvidersWorld) {
  world.profile('first', { template: null, agent: AGENT });
  world.node.behave = () => completes({ lives: 60, total: { inputTokens: 1000, costUSD: '1' } });
}

/** What `atOneDollar` and a run's spec need for each kind of agent. */
export const AGENTS = [
  ['a template', () => undefined, {}],
  ['the runner', useRunner, { prompt: 'Fix it' }],
];
