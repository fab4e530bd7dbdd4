import { isUtf8 } from 'node:buffer';
import type { Run } from '../../api/agent-run.js';
import { ANSWER_OUTPUT } from '../../api/names.js';
import { OMISSIONS, type Result } from '../../api/result.js';
import { usageOfRun } from '../../policy/usage.js';
import { foundNothing } from '../cluster/existence.js';
import type { ClusterFlags } from '../cluster/flags.js';
import { chooseRuns } from '../cluster/objects.js';
import type { Session } from '../cluster/session.js';
import { stateOf } from '../status/standing.js';
import { printable, printableJson, printableLines } from '../terminal/printable.js';
import { checkAnswered, Missing, outputOf, readResult } from './read-result.js';

export interface ResultFlags extends ClusterFlags {
  selector?: string;
  outputName?: string;
  output?: 'json';
}

/** One line for each run, so that a batch of any size can be streamed into jq. */
function jsonOf({ metadata, status }: Run, result?: Result): string {
  const outputs = [...(result?.outputs ?? [])];
  const encoded = (isText: boolean, encoding: BufferEncoding) =>
    Object.fromEntries(
      outputs
        .filter(([, bytes]) => isUtf8(bytes) === isText)
        .map(([name, bytes]) => [name, bytes.toString(encoding)]),
    );
  return printableJson({
    name: metadata.name,
    namespace: metadata.namespace,
    phase: status.phase,
    reason: status.reason,
    usage: usageOfRun(status),
    outputs: encoded(true, 'utf8'),
    binaryOutputs: encoded(false, 'base64'),
    omitted: Object.fromEntries(result?.omitted ?? []),
  });
}

/** Only an output that was asked for by name, and goes to a pipe or a file, keeps its exact bytes. */
function printOutput(session: Session, run: Run, result: Result, flags: ResultFlags): void {
  const { stdout, stderr } = session;
  const { name } = run.metadata;
  const bytes = outputOf(run, result, flags.outputName ?? ANSWER_OUTPUT);
  if (flags.outputName !== undefined && !stdout.stream.isTTY) stdout.stream.write(bytes);
  else if (bytes.length > 0) stdout.print(printableLines(bytes.toString()).replace(/\n$/, ''));

  if (run.status.phase === 'Failed') {
    stderr.print(`warning: The run "${name}" is ${stateOf(run)}, so its work may be unfinished.`);
  }
}

function warnOfOmissions({ stderr }: Session, { metadata: { name } }: Run, result: Result): void {
  for (const [output, why] of result.omitted) {
    if (output === ANSWER_OUTPUT) continue;
    const text = `The output "${output}" of "${name}" was left out because ${OMISSIONS[why]}.`;
    stderr.print(`warning: ${printable(text)}`);
  }
}

/** Returns the exit code. */
export async function printResults(
  session: Session,
  names: string[],
  flags: ResultFlags,
): Promise<number> {
  const { stdout, stderr, nameOf } = session;
  if (flags.output && flags.outputName !== undefined) {
    throw new Error('-o json prints every output, so it does not go with --output-name.');
  }
  const runs = await chooseRuns(session, names, flags, '-l');
  if (runs.length === 0) throw new Error(await foundNothing(session, 'No runs match'));
  let exitCode = 0;
  for (const [index, run] of runs.entries()) {
    if (names.length !== 1 && !flags.output) {
      const heading = stdout.paint('bold', `==> ${nameOf(run)}: ${stateOf(run)} <==`);
      stdout.print(index > 0 ? `\n${heading}` : heading);
    }
    let result: Result | undefined;
    try {
      result = await readResult(session, run);
      if (flags.outputName === undefined) warnOfOmissions(session, run, result);
      if (flags.output) checkAnswered(run, result);
      else printOutput(session, run, result, flags);
    } catch (error) {
      if (!(error instanceof Missing)) throw error;
      stderr.print(`error: ${printable(error.message)}`);
      exitCode = 1;
    }
    if (flags.output) stdout.print(jsonOf(run, result));
  }
  return exitCode;
}
