import { mkdir, rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Run } from '../../api/agent-run.js';
import { ANSWER_OUTPUT } from '../../api/names.js';
import { OMISSIONS } from '../../api/result.js';
import { foundNothing } from '../cluster/existence.js';
import type { ClusterFlags } from '../cluster/flags.js';
import { chooseRuns, type Read } from '../cluster/objects.js';
import type { Session } from '../cluster/session.js';
import type { Content } from '../record/spool.js';
import { stateOf } from '../status/standing.js';
import { printable } from '../terminal/printable.js';
import { jsonLine, printableText } from './encodings.js';
import { checkAnswered, Missing, outputOf, readOutputs, type Outputs } from './read-result.js';

export interface ResultFlags extends ClusterFlags {
  selector?: string;
  outputName?: string;
  outputDir?: string;
  output?: 'json';
}

/** A file that is there is whole. */
async function save(directory: string, name: string, content: Content): Promise<string> {
  const [path, partial] = [join(directory, name), join(directory, `.${name}.partial`)];
  try {
    await mkdir(directory, { recursive: true });
    await writeFile(partial, content());
    await rename(partial, path);
    return path;
  } catch (error) {
    await rm(partial, { force: true }).catch(() => undefined);
    throw new Error(`Cannot write ${path}: ${String(error)}`, { cause: error });
  }
}

async function saveAll(session: Session, run: Run, outputs: Outputs, flags: ResultFlags) {
  const { outputDir = '.', outputName } = flags;
  const directory = join(outputDir, session.nameOf(run));
  const chosen = outputName
    ? new Map([[outputName, outputOf(run, outputs, outputName)]])
    : outputs.contents;
  for (const [name, content] of chosen) session.stdout.print(await save(directory, name, content));
  if (outputs.fault) throw new Missing(outputs.fault);
  if (chosen.size === 0) throw new Missing(`The run "${run.metadata.name}" has no outputs.`);
  if (!outputName) checkAnswered(run, outputs);
}

/** Only an output that was asked for by name, and goes to a pipe or a file, keeps its exact bytes. */
async function printOutput({ stdout }: Session, run: Run, outputs: Outputs, flags: ResultFlags) {
  const content = outputOf(run, outputs, flags.outputName ?? ANSWER_OUTPUT);
  const isExact = flags.outputName !== undefined && !stdout.stream.isTTY;
  await stdout.writeAll(isExact ? content() : printableText(content));
}

function warnOfOmissions({ stderr }: Session, run: Run, outputs: Outputs, isPrinted: boolean) {
  for (const [output, why] of outputs.omitted) {
    if (output === ANSWER_OUTPUT && isPrinted) continue;
    const text = `The output "${output}" of "${run.metadata.name}" was left out because ${OMISSIONS[why]}.`;
    const isKept = isPrinted && run.status.runner && why === 'TooLarge';
    const advice = isKept ? ` --output-name ${output} reads it from the workspace.` : '';
    stderr.print(`warning: ${printable(text + advice)}`);
  }
}

async function deliver(session: Session, run: Run, outputs: Outputs, flags: ResultFlags) {
  const { output, outputDir, outputName } = flags;
  if (outputName === undefined) warnOfOmissions(session, run, outputs, !output && !outputDir);
  if (output) {
    const { fault, contents } = outputs;
    if (fault && contents.size === 0) throw new Missing(fault);
    if (fault) session.stderr.print(`warning: ${fault}`);
    checkAnswered(run, outputs);
    return;
  }
  await (outputDir ? saveAll : printOutput)(session, run, outputs, flags);
  if (run.status.phase === 'Failed') {
    session.stderr.print(
      `warning: The run "${run.metadata.name}" is ${stateOf(run)}, so its work may be unfinished.`,
    );
  }
}

/** An earlier turn's result is given, since it may be the only copy, but a script must not take it for this turn's. */
function checkTurn({ metadata, status }: Run, { turn }: Outputs): void {
  if (turn === status.turn) return;
  throw new Missing(
    `This is the result of turn ${turn}. Turn ${status.turn} of "${metadata.name}" has none, because its agent never started.`,
  );
}

/** Says whether the run had what was asked for. */
async function printResult(session: Session, run: Read<Run>, flags: ResultFlags): Promise<boolean> {
  const wanted =
    flags.outputName ?? ((flags.output ?? flags.outputDir) ? undefined : ANSWER_OUTPUT);
  let outputs: Outputs | undefined;
  let isFound = true;
  try {
    outputs = await readOutputs(session, run, wanted);
    await deliver(session, run, outputs, flags);
    checkTurn(run, outputs);
  } catch (error) {
    if (!(error instanceof Missing)) throw error;
    session.stderr.print(`error: ${printable(error.message)}`);
    isFound = false;
  }
  if (flags.output) await session.stdout.writeAll(jsonLine(run, outputs));
  await outputs?.close?.();
  return isFound;
}

/** Returns the exit code. */
export async function printResults(
  session: Session,
  names: string[],
  flags: ResultFlags,
): Promise<number> {
  const { stdout, nameOf } = session;
  if (flags.output && (flags.outputName ?? flags.outputDir) !== undefined) {
    throw new Error(
      '-o json prints every output, so it does not go with --output-name or --output-dir.',
    );
  }
  const runs = await chooseRuns(session, names, flags, '-l');
  if (runs.length === 0) throw new Error(await foundNothing(session, 'No runs match'));
  let exitCode = 0;
  for (const [index, run] of runs.entries()) {
    if (names.length !== 1 && !flags.output && !flags.outputDir) {
      const heading = stdout.paint('bold', `==> ${nameOf(run)}: ${stateOf(run)} <==`);
      stdout.print(index > 0 ? `\n${heading}` : heading);
    }
    if (!(await printResult(session, run, flags))) exitCode = 1;
  }
  return exitCode;
}
