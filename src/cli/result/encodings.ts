// A run's outputs as text and as JSON, a piece at a time, since one may be larger than our memory.
import { StringDecoder } from 'node:string_decoder';
import type { Run } from '../../api/agent-run.js';
import { BASE_OUTPUT } from '../../api/runner/layout.js';
import { usageOfRun } from '../../policy/usage.js';
import { startOf, type Content } from '../record/spool.js';
import { printableJson, printableLines } from '../terminal/printable.js';
import type { Outputs } from './read-result.js';

async function* decoded(content: Content, encoding: BufferEncoding): AsyncGenerator<string> {
  const decoder = new StringDecoder(encoding);
  for await (const chunk of content()) yield decoder.write(chunk);
  yield decoder.end();
}

/** Safe on a terminal, and with a newline at its end unless it is empty. */
export async function* printableText(content: Content): AsyncGenerator<string> {
  let last = '\n';
  for await (const text of decoded(content, 'utf8')) {
    last = text.at(-1) ?? last;
    yield printableLines(text);
  }
  if (last !== '\n') yield '\n';
}

async function isText(content: Content): Promise<boolean> {
  const decoder = new TextDecoder('utf-8', { fatal: true });
  try {
    for await (const chunk of content()) decoder.decode(chunk, { stream: true });
    decoder.decode();
    return true;
  } catch (error) {
    if (error instanceof TypeError) return false;
    throw error;
  }
}

const insideOfString = (text: string) => printableJson([text]).slice(2, -2);

async function* members(contents: [string, Content][], encoding: BufferEncoding) {
  for (const [index, [name, content]] of contents.entries()) {
    yield `${index > 0 ? ',' : ''}"${insideOfString(name)}":"`;
    for await (const text of decoded(content, encoding)) yield insideOfString(text);
    yield '"';
  }
}

/** One line for each run, so that a batch of any size can be streamed into jq. */
export async function* jsonLine(run: Run, outputs?: Outputs): AsyncGenerator<string> {
  const { metadata, spec, status } = run;
  const texts: [string, Content][] = [];
  const binaries: [string, Content][] = [];
  for (const entry of outputs?.contents ?? []) {
    ((await isText(entry[1])) ? texts : binaries).push(entry);
  }
  const base = outputs?.contents.get(BASE_OUTPUT);
  const [baseCommit] =
    /^[0-9a-f]{40,64}$/.exec(base ? String(await startOf(base)).trim() : '') ?? [];
  const { delivery } = status;
  const { state, branch, commit, pullRequestURL } = delivery ?? {};
  const head = printableJson({
    name: metadata.name,
    namespace: metadata.namespace,
    phase: status.phase,
    reason: status.reason,
    turn: outputs?.turn,
    usage: usageOfRun(status),
    repository: spec.repository,
    baseCommit: spec.repository && baseCommit,
    delivery: delivery && { state, branch, commit, pullRequestURL },
    omitted: Object.fromEntries(outputs?.omitted ?? []),
  });
  yield `${head.slice(0, -1)},"outputs":{`;
  yield* members(texts, 'utf8');
  yield '},"binaryOutputs":{';
  yield* members(binaries, 'base64');
  yield '}}\n';
}
