import type { Command } from 'commander';
import { addClusterFlags, positiveNumber, runName, wholeNumber } from './cluster/flags.js';
import type { LogsFlags } from './logs/print-logs.js';
import { examples } from './terminal/invocation.js';

export function register(program: Command): void {
  const command = program
    .command('logs')
    .summary("print a run's log, or follow it across attempts")
    .description(
      "Print each attempt's transcript, from its pod or else from the workspace. For a run with only a template, print the log of each attempt that still has a pod. Notes between attempts go to standard error.",
    )
    .argument('<run>', "the run's name", runName)
    .option('-f, --follow', 'keep printing, through every attempt, until the run finishes')
    .option('--attempt <number>', 'print only this attempt', positiveNumber)
    .option('-c, --container <name>', 'print the log of this container in place of the agent')
    .option('--tail <lines>', 'begin this many lines before the end of the newest log', wholeNumber)
    .option('--raw', "print the runner's events as they are, and not as a transcript")
    .option('--timestamps', 'begin each line with its time');
  addClusterFlags(command, ['json'])
    .addHelpText(
      'after',
      examples(
        ['Follow a run to its end', 'logs -f fix-tests'],
        ['See how an attempt ended', 'logs fix-tests --tail 20'],
        ['See why the first attempt failed', 'logs fix-tests --attempt 1'],
        ["Read the proxy's log", 'logs fix-tests -c proxy'],
      ),
    )
    .action(async (name: string, flags: LogsFlags) => {
      const { inSession } = await import('./cluster/session.js');
      const { printLogs } = await import('./logs/print-logs.js');
      await inSession(flags, (session) => printLogs(session, name, flags));
    });
}
