// `npm run bench:runner`: the runner's speed and memory. Arguments name the parts to measure.
import { Argument, Command } from 'commander';

const PARTS = ['proxy', 'memory', 'changes', 'start'];

const [chosen] = new Command('npm run bench:runner --')
  .description("Measure the runner's speed and memory. Only start needs a cluster.")
  .addArgument(new Argument('[parts...]').choices(PARTS).default(PARTS))
  .parse().processedArgs;

for (const part of chosen) {
  console.log(`\n${part}`);
  const { measure } = await import(`./${part}.js`);
  await measure();
}
