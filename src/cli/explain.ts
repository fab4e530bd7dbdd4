import { InvalidArgumentError, Option, type Command } from 'commander';
import type { ExplainFlags } from './explain/run.js';

function exitCode(text: string): number {
  if (/^\d{1,3}$/.test(text) && Number(text) <= 255) return Number(text);
  throw new InvalidArgumentError('It must be a whole number from 0 to 255.');
}

export function register(program: Command): void {
  program
    .command('explain')
    .description('diagnose a log and say what the operator would do; needs no cluster')
    .argument('[file]', "the agent's log (default: standard input)")
    .option(
      '--exit-code <code>',
      "the agent's exit code (default: 1, or what the runner's last event says)",
      exitCode,
    )
    .option('--at <instant>', "when the agent ended (default: the log's last timestamp, else now)")
    .option('--run <file>', 'an AgentRun whose rules, retry policy and TZ apply')
    .option('--termination-message <file>', 'what the agent wrote to /dev/termination-log')
    .addOption(
      new Option('-o, --output <format>', 'the output').choices(['text', 'json']).default('text'),
    )
    .addHelpText(
      'after',
      '\nExample:\n  kubectl logs --timestamps job/fix-tests-x7k2p-1 | agentrun explain',
    )
    .action(async (file: string | undefined, flags: ExplainFlags) => {
      const { runExplain } = await import('./explain/run.js');
      await runExplain(file, flags);
    });
}
