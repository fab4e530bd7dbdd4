// The flags and arguments that cluster commands share with kubectl. This file loads no client.
import { InvalidArgumentError, Option, type Command } from 'commander';
import { DURATION_PATTERN, parseDuration, type Duration } from '../../api/time.js';

export interface ClusterFlags {
  kubeconfig?: string;
  context?: string;
  namespace?: string;
  allNamespaces?: boolean;
}

export interface SelectorFlags {
  selector?: string;
  gate?: string;
  reason?: string[];
  phase?: string[];
}

export const hasSelector = ({ selector, gate, reason, phase }: SelectorFlags): boolean =>
  (selector ?? gate ?? reason ?? phase) !== undefined;

export interface RequestFlags extends ClusterFlags, SelectorFlags {
  dryRun?: boolean;
  output?: ObjectFormat;
}

export const OBJECT_FORMATS = ['json', 'yaml', 'name'] as const;
export type ObjectFormat = (typeof OBJECT_FORMATS)[number];

/** An unset shell variable must never widen a selection. kubectl also takes `-n=team`. */
export function value(text: string): string {
  const trimmed = text.replace(/^=/, '').trim();
  if (trimmed === '') throw new InvalidArgumentError('It must not be empty.');
  return trimmed;
}

const values = (text: string, earlier: string[] = []) => [
  ...earlier,
  ...text.split(',').map(value),
];

export function wholeNumber(text: string): number {
  if (/^\d{1,9}$/.test(text)) return Number(text);
  throw new InvalidArgumentError('It must be a whole number.');
}

export function duration(text: string): string {
  const trimmed = text.trim().toLowerCase();
  if (DURATION_PATTERN.test(trimmed)) return trimmed;
  throw new InvalidArgumentError('It must be a duration such as 90s, 1h30m or 48h.');
}

export function positiveNumber(text: string): number {
  if (wholeNumber(text) > 0) return Number(text);
  throw new InvalidArgumentError('It must be at least 1.');
}

export const milliseconds = (text: string): Duration => parseDuration(duration(text));

const KIND_PREFIX = /^(aruns?|agentruns?)((\.v1alpha1)?\.agentrun\.dev)?\//i;

/** Takes `NAME`, `arun/NAME`, and what `kubectl -o name` prints. */
export function runName(text: string): string {
  const name = text.trim().replace(KIND_PREFIX, '');
  if (/^[a-z0-9][-.a-z0-9]*$/.test(name)) return name;
  throw new InvalidArgumentError("It must be a run's name, as NAME or arun/NAME.");
}

export const runNames = (text: string, earlier: string[] = []) => [...earlier, runName(text)];

export function addClusterFlags(
  command: Command,
  formats: readonly string[],
  { oneNamespace = false } = {},
): Command {
  const format = (text: string) => {
    const chosen = value(text).toLowerCase();
    if (formats.includes(chosen)) return chosen;
    throw new InvalidArgumentError(`It must be one of ${formats.join(', ')}.`);
  };
  const output = new Option('-o, --output <format>', 'the format of the output');
  command
    .addOption(output.choices(formats).argParser(format))
    .option('-n, --namespace <name>', "the namespace (default: the context's)", value);
  if (!oneNamespace) command.option('-A, --all-namespaces', 'look in every namespace');
  return command
    .option('--context <name>', 'the kubeconfig context to use', value)
    .option(
      '--kubeconfig <file>',
      'the kubeconfig file (default: the one that kubectl uses)',
      value,
    );
}

export const addLabelSelector = (command: Command): Command =>
  command.option(
    '-l, --selector <labels>',
    'choose the runs with these labels, such as batch=nightly',
    (text, earlier?: string) => [earlier, value(text)].filter(Boolean).join(),
  );

export function addSelectorFlags(command: Command): Command {
  return addLabelSelector(command)
    .option('--gate <name>', 'choose the runs behind this gate', (text) =>
      value(text).replace(/^(pgates?|providergates?)(\.agentrun\.dev)?\/(?=.)/i, ''),
    )
    .option(
      '--reason <reasons>',
      'choose the runs with one of these reasons, such as ProviderAuth,ProviderBilling',
      values,
    )
    .option(
      '--phase <phases>',
      'choose the runs in one of these phases, such as Blocked,Failed',
      values,
    );
}

/** For the commands that change runs. */
export function addRequestFlags(command: Command): Command {
  addSelectorFlags(command.argument('[runs...]', "the runs' names", runNames))
    .option('--dry-run', 'say what would be done, and change nothing')
    .addOption(new Option('--dry-run=client').implies({ dryRun: true }).hideHelp());
  return addClusterFlags(command, OBJECT_FORMATS);
}

/** kubectl takes its flags on either side of the command: `-n team status` is `status -n team`. */
export function commandFirst(args: string[]): string[] {
  let at = 0;
  for (;;) {
    const arg = args[at] ?? '';
    if (/^(-n|--namespace|--context|--kubeconfig)$/.test(arg)) at += 2;
    else if (/^(-n.+|--(namespace|context|kubeconfig)=.*|-A|--all-namespaces)$/.test(arg)) at += 1;
    else return [...args.slice(at, at + 1), ...args.slice(0, at), ...args.slice(at + 1)];
  }
}

/** For a command that changes runs, and may then stay until they finish. */
export function addWaitFlags(command: Command, { follow = false } = {}): Command {
  command.option('--wait', 'wait for the runs to finish, and exit 1 unless all of them succeed');
  if (follow)
    command.option('-f, --follow', 'as --wait, and show the transcript on standard error');
  return command.option(
    '--timeout <duration>',
    'stop waiting after this long and exit 2; the runs go on',
    milliseconds,
  );
}
