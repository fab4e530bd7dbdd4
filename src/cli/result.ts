import type { Command } from 'commander';
import { addClusterFlags, addLabelSelector, runNames, value } from './cluster/flags.js';
import type { ResultFlags } from './result/print-results.js';
import { examples } from './terminal/invocation.js';

export function register(program: Command): void {
  const command = program
    .command('result')
    .summary("print a finished run's answer, or another of its outputs")
    .description(
      "Print the agent's final answer, or another of the run's outputs. One that its ConfigMap lacks is read from its workspace. Exits 1 if any run does not have it.",
    )
    .argument('[runs...]', "the runs' names", runNames)
    .option('--output-name <name>', 'print this output, such as diff, byte for byte', value)
    .option('--output-dir <directory>', 'save the outputs as DIRECTORY/RUN/NAME', value);
  addClusterFlags(addLabelSelector(command), ['json'])
    .addHelpText(
      'after',
      examples(
        ['Read what the agent answered', 'result fix-tests'],
        ["Apply the agent's changes", 'result fix-tests --output-name diff | git apply'],
        ['Read the answers of a batch', 'result -l batch=nightly'],
        ['Save all its outputs', 'result -l batch=nightly --output-dir results'],
      ),
    )
    .action(async (names: string[], flags: ResultFlags) => {
      const { inSession } = await import('./cluster/session.js');
      const { printResults } = await import('./result/print-results.js');
      process.exitCode = await inSession(flags, (session) => printResults(session, names, flags));
    });
}
