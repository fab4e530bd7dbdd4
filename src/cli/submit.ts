import { InvalidArgumentError, Option, type Command } from 'commander';
import { parseDuration, SECOND } from '../api/time.js';
import {
  addClusterFlags,
  addWaitFlags,
  duration,
  OBJECT_FORMATS,
  positiveNumber,
  value,
} from './cluster/flags.js';
import { addDeliveryFlags } from './deliver/flags.js';
import type { Fallback, SubmitFlags } from './submit/submission.js';
import { examples } from './terminal/invocation.js';

function objectName(text: string): string {
  const name = value(text);
  if (name.length <= 63 && /^[a-z0-9]+((\.|-+)[a-z0-9]+)*$/.test(name)) return name;
  throw new InvalidArgumentError(
    'It must be at most 63 lower-case letters, digits, hyphens and dots, and begin and end with a letter or digit.',
  );
}

const profileName = (text: string) =>
  objectName(value(text).replace(/^(aprofiles?|agentprofiles?)(\.agentrun\.dev)?\//i, ''));

function fallbacks(text: string, earlier: Fallback[] = []): Fallback[] {
  const added = text.split(',').map((one) => {
    const [name = '', ...after] = one.split(':');
    const wait = after.length > 0 ? duration(after.join(':')) : undefined;
    return { profileName: profileName(name), after: wait };
  });
  return [...earlier, ...added];
}

const LABEL = /^((?:[a-z0-9][-.a-z0-9]*\/)?\w[-.\w]*)\s*=\s*([-.\w]{0,63})$/;

function labels(text: string, earlier: Record<string, string> = {}): Record<string, string> {
  const added = text.split(',').map((one): [string, string] => {
    const [, key, labelValue = ''] = LABEL.exec(one.trim()) ?? [];
    if (key !== undefined) return [key, labelValue];
    throw new InvalidArgumentError(
      'It must be labels such as team=web,night=20260726. A prompt that begins with "-" goes after "--".',
    );
  });
  return { ...earlier, ...Object.fromEntries(added) };
}

/** An unset shell variable must not pass for a value. All other text is kept as it is. */
function text(given: string): string {
  if (given.trim() === '') throw new InvalidArgumentError('It must not be empty.');
  return given;
}

const repeated = (given: string, earlier: string[] = []) => [...earlier, given];

const seconds = (given: string) => Math.ceil(parseDuration(duration(given)) / SECOND);

export function register(program: Command): void {
  const command = program
    .command('submit')
    .summary('start a run, or one for each of many repositories')
    .description(
      'Start a run, or a batch with one run for each repository in a list. Only the names of the runs go to standard output.',
    )
    .argument('[prompt]', 'the task for the agent; put "--" before one that begins with "-"')
    .requiredOption('--profile <name>', 'the AgentProfile that runs the agent', profileName)
    .option(
      '--prompt-file <file>',
      'read the prompt from a file, or from standard input with -',
      text,
    )
    .option('--repository <url>', 'the git repository to work on', text)
    .option('--ref <ref>', 'the branch, tag or commit (default: the default branch)', text)
    .option('--depth <commits>', 'how much history to fetch (default: all)', positiveNumber)
    .option('--submodules', "fetch the repository's submodules too")
    .option('--image <image>', "the image to work in, with your project's tools", value)
    .option('--model <model>', 'the model, as the agent spells it; not for the fallbacks', value)
    .option('--env <name=value>', 'a variable for the agent; may be repeated', repeated)
    .option('--instructions-file <file>', 'what the agent is told besides the prompt', text)
    .option('--mcp-config <file>', 'a JSON file with "mcpServers" for the agent', text)
    .option('--setup <command>', 'run this once before the agent, such as "npm ci"', text)
    .option('--verify <command>', 'a check that must pass, such as "npm test"', text);
  addDeliveryFlags(command, 'push the changes to this branch, with or without --pull-request')
    .option(
      '--name <name>',
      'the name of the run or batch; submitting it again starts nothing twice',
      objectName,
    )
    .option('-l, --labels <labels>', 'labels for the runs, such as team=web', labels)
    .option(
      '--fallback <profile[:after]>',
      'a profile to use once the ones before it have been blocked for this long (default: 5m); may be repeated',
      fallbacks,
    )
    .option(
      '--expire-after <duration>',
      'start no attempt later than this after submitting',
      duration,
    )
    .option(
      '--ttl <duration>',
      'delete each run and its result this long after it finishes',
      seconds,
    )
    .option(
      '--repositories <file>',
      'submit a batch: a file, or -, with URL [REF] on each line',
      text,
    )
    .option(
      '--max-concurrent <count>',
      'how many runs of the batch may work at once',
      positiveNumber,
    )
    .option('--summary <prompt>', "add a last run that reads the batch's results", text);
  addWaitFlags(command, { follow: true })
    .option('--dry-run', 'print the runs as YAML and create nothing; needs no cluster')
    .addOption(new Option('--dry-run=client').implies({ dryRun: true }).hideHelp());
  addClusterFlags(command, OBJECT_FORMATS, { oneNamespace: true })
    .showHelpAfterError(
      'A prompt is one quoted argument, and goes after "--" if it begins with "-". Add --help for the usage.',
    )
    .addHelpText(
      'after',
      examples(
        [
          'Fix one repository until its tests pass, open a pull request, and watch',
          'submit --profile claude-code --repository "$URL" --setup "npm ci" --verify "npm test" --pull-request --follow "Fix the flaky test"',
        ],
        [
          'Move to Codex if Claude is blocked for 30 minutes',
          'submit --profile claude-code --fallback codex:30m --prompt-file task.md',
        ],
        [
          'Audit many repositories, five at a time',
          'submit --profile claude-code --repositories repositories.txt --max-concurrent 5 "Audit the dependencies"',
        ],
      ),
    )
    .action(async (prompt: string | undefined, flags: SubmitFlags) => {
      const { readSubmission } = await import('./submit/submission.js');
      const submission = await readSubmission(prompt, flags);
      if (flags.dryRun) {
        const { printPlan } = await import('./submit/dry-run.js');
        printPlan(submission, flags);
        return;
      }
      const { inSession } = await import('./cluster/session.js');
      const { submitRuns } = await import('./submit/submit-runs.js');
      process.exitCode = await inSession(flags, (session) =>
        submitRuns(session, submission, flags),
      );
    });
}
