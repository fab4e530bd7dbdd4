import type { Command } from 'commander';
import {
  addClusterFlags,
  addWaitFlags,
  addLabelSelector,
  OBJECT_FORMATS,
} from './cluster/flags.js';
import type { ContinueFlags } from './continue/request.js';
import { examples } from './terminal/invocation.js';

export function register(program: Command): void {
  const command = program
    .command('continue')
    .summary('give a run one more turn, with its files and its conversation')
    .description(
      'Give a run one more turn, with its files and its conversation. The turn begins when those before it have succeeded. A run that has failed, or was cancelled, is revived.',
    )
    .argument('[run]', "the run's name; leave it out with -l")
    .argument('[prompt]', 'what to do next; put "--" before one that begins with "-"')
    .option('--prompt-file <file>', 'read the prompt from a file, or from standard input with -');
  addWaitFlags(command, { follow: true });
  addClusterFlags(addLabelSelector(command), OBJECT_FORMATS, { oneNamespace: true })
    .showHelpAfterError(
      'A prompt is one quoted argument, and goes after "--" if it begins with "-". Add --help for the usage.',
    )
    .addHelpText(
      'after',
      examples(
        [
          'Ask for one more change, and watch',
          'continue flaky --follow "Also update the changelog"',
        ],
        ["Answer an agent's question from a file", 'continue flaky --prompt-file answer.md'],
        ['Ask the same of a whole batch', 'continue -l team=web --wait "Now fix what you found"'],
      ),
    )
    .action(async (_run: unknown, _prompt: unknown, flags: ContinueFlags) => {
      const { readRequest } = await import('./continue/request.js');
      const request = await readRequest(command.args, flags);
      const { inSession } = await import('./cluster/session.js');
      const { continueRuns } = await import('./continue/continue-runs.js');
      process.exitCode = await inSession(flags, (session) => continueRuns(session, request, flags));
    });
}
