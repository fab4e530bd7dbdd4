// Answers a shell's request for completions. Commands and flags are read from the program itself,
// so a new one needs nothing here.
import { setTimeout } from 'node:timers/promises';
import type { Command, Option } from 'commander';
import { AGENT_PROFILES, AGENT_RUNS, PROVIDER_GATES } from '../../api/names.js';
import type { Resource } from '../../controller/resource.js';
import type { ClusterFlags } from '../cluster/flags.js';

const NAMESPACES = { apiVersion: 'v1', kind: 'Namespace', plural: 'namespaces' };

/** The flags and arguments whose values are the names of objects in the cluster. */
const NAMES: Record<string, Resource> = {
  run: AGENT_RUNS,
  runs: AGENT_RUNS,
  '--gate': PROVIDER_GATES,
  '--profile': AGENT_PROFILES,
  '--fallback': AGENT_PROFILES,
  '--namespace': NAMESPACES,
};

const FILES = 'files';
const PATIENCE_MS = 3000;

type Candidates = string[] | typeof FILES;

/** Where the cursor is in a command line. */
interface Position {
  command: Command;
  /** The option whose value is being typed. */
  option?: Option;
  /** The arguments before the cursor, and the values of the options by their attribute names. */
  args: string[];
  values: Map<string, string>;
  typed: string;
}

function locate(program: Command, words: string[]): Position {
  const position: Position = { command: program, args: [], values: new Map(), typed: '' };
  // As with kubectl, a command's flags may come before its name.
  const optionFor = (flag: string) =>
    (position.command === program ? program.commands : [position.command])
      .flatMap(({ options }) => options)
      .find(({ short, long }) => flag === short || flag === long);
  const split = words.flatMap((word) => /^(--[^=]+)=(.*)/s.exec(word)?.slice(1) ?? word);
  position.typed = split.pop() ?? '';
  for (const word of split) {
    const option = optionFor(word);
    const subcommand = position.command.commands.find((one) => one.name() === word);
    if (position.option) {
      position.values.set(position.option.attributeName(), word);
      position.option = undefined;
    } else if (option?.required) position.option = option;
    else if (option) position.values.set(option.attributeName(), '');
    else if (subcommand) position.command = subcommand;
    else position.args.push(word);
  }
  return position;
}

async function namesOf(resource: Resource, { values }: Position): Promise<string[]> {
  const flags: ClusterFlags = {
    kubeconfig: values.get('kubeconfig'),
    context: values.get('context'),
    namespace: values.get('namespace'),
    allNamespaces: values.has('allNamespaces') || resource === NAMESPACES,
  };
  const { inSession } = await import('../cluster/session.js');
  const { listNames } = await import('../cluster/existence.js');
  // A shell waits for this answer, so a cluster that is slow or refuses just gives no names.
  const late = () => setTimeout<string[]>(PATIENCE_MS, [], { ref: false });
  const names = inSession(flags, (session) => Promise.race([listNames(session, resource), late()]));
  return names.catch(() => []);
}

async function valuesOf(name: string, isFile: boolean, position: Position): Promise<Candidates> {
  const resource = NAMES[name];
  if (resource)
    return (await namesOf(resource, position)).filter((one) => !position.args.includes(one));
  if (name !== '--phase' && name !== '--reason') return isFile ? FILES : [];
  const { PHASES, REASONS } = await import('../../api/agent-run-status.js');
  return name === '--phase' ? [...PHASES] : Object.values(REASONS).flat();
}

async function candidatesAt(position: Position): Promise<Candidates> {
  const { command, option, args, typed } = position;
  const help = command.createHelp();
  if (option) {
    return (
      option.argChoices ??
      valuesOf(option.long ?? '', /<(file|directory)>$/.test(option.flags), position)
    );
  }
  if (typed.startsWith('-')) {
    return help.visibleOptions(command).map((one) => `${one.long ?? ''}\t${one.description}`);
  }
  if (command.commands.length > 0) {
    return help
      .visibleCommands(command)
      .map((one) => `${one.name()}\t${help.subcommandDescription(one)}`);
  }
  const argument = command.registeredArguments.find(
    ({ variadic }, index) => variadic || index === args.length,
  );
  if (!argument) return [];
  return argument.argChoices ?? valuesOf(argument.name(), argument.name() === 'file', position);
}

/** `words` follow the program's name, and the last is the one being typed. Returns the answer's lines. */
export async function complete(program: Command, words: string[]): Promise<string[]> {
  const position = locate(program, words);
  const candidates = await candidatesAt(position);
  if (candidates === FILES) return [':0'];
  return [...candidates.filter((candidate) => candidate.startsWith(position.typed)), ':4'];
}
