// Finds a run's outputs, in its ConfigMap or else in its workspace, or says why there are none.
import { isFinished, isSettled, lastAttempt, type Run } from '../../api/agent-run.js';
import { withProfileSettings } from '../../api/choice.js';
import { isDelivering } from '../../api/delivery-status.js';
import { ANSWER_OUTPUT } from '../../api/names.js';
import { listed, sentences } from '../../api/prose.js';
import {
  CONFIG_MAPS,
  decodeResult,
  OMISSIONS,
  whyNoAnswer,
  type Result,
} from '../../api/result.js';
import { BASE_OUTPUT, DIFF_OUTPUT, VERIFY_OUTPUT } from '../../api/runner/layout.js';
import { READER_LAYOUT } from '../../api/runner/record.js';
import { hasNewFollowUp } from '../../api/turns.js';
import { resultAttempt } from '../../reconcilers/agent-run/decide/result.js';
import type { Read } from '../cluster/objects.js';
import { persistently } from '../cluster/persistence.js';
import { suggestion, type Session } from '../cluster/session.js';
import { readRecord, RecordUnavailable, type RunRecord } from '../record/read-record.js';
import { startOf, type Content } from '../record/spool.js';
import { messageOf, stateOf } from '../status/standing.js';

/** A run lacks what was asked of it. The other runs can still be printed. */
export class Missing extends Error {}

export interface Outputs {
  contents: Map<string, Content>;
  omitted: Result['omitted'];
  /** The turn that they come from. */
  turn: number;
  /** Completes "It has no answer, because …". */
  noAnswer?: string;
  /** Why the workspace could not give what the ConfigMap lacks. */
  fault?: string;
  close?: RunRecord['close'];
}

const RUNNER_OUTPUTS = [ANSWER_OUTPUT, DIFF_OUTPUT, BASE_OUTPUT, VERIFY_OUTPUT];

function whyNoResult(session: Session, run: Run): string {
  const { name, namespace } = run.metadata;
  const { resultName } = run.status;
  if (!isFinished(run.status)) {
    return `The run "${name}" is ${stateOf(run)}, and has no result until it finishes. To wait for it, run ${suggestion(session, namespace, 'wait', name)}.`;
  }
  if (resultName) {
    return `The result of "${name}" is gone: its ConfigMap "${resultName}" was deleted.`;
  }
  const hasStarted = run.status.recentAttempts?.some(({ agentStartTime }) => agentStartTime);
  if (hasStarted && !withProfileSettings(run).spec.keepResult) {
    return `The run "${name}" kept no result, because neither it nor its profile sets keepResult: true. To read its log, run ${suggestion(session, namespace, 'logs', name)}.`;
  }
  return `The run "${name}" has no result. It is ${stateOf(run)}: ${messageOf(run, session.clock.now())}`;
}

async function readStored({ client, clock }: Session, run: Run): Promise<Result | undefined> {
  const { resultName } = run.status;
  if (resultName === undefined) return undefined;
  const { namespace } = run.metadata;
  const configMap = await persistently(clock, () => client.get(CONFIG_MAPS, namespace, resultName));
  return configMap === undefined ? undefined : decodeResult(configMap);
}

/** What to ask the workspace for. With no `wanted`, that is every output that the ConfigMap lacks. */
function lacking({ outputs, omitted }: Result, wanted: string | undefined): string[] {
  // The runner always declares a diff, so a result that knows of one is not of a lost log.
  const sawEnd = outputs.has(DIFF_OUTPUT) || omitted.has(DIFF_OUTPUT);
  return RUNNER_OUTPUTS.filter((name) => name === (wanted ?? name)).filter((name) =>
    omitted.has(name) ? omitted.get(name) !== 'Withheld' : !outputs.has(name) && !sawEnd,
  );
}

async function addFromWorkspace(session: Session, run: Read<Run>, names: string[], to: Outputs) {
  const pathOf = (name: string) => `${READER_LAYOUT.outputs}/${name}`;
  try {
    const record = await readRecord(session, run, names.map(pathOf));
    to.close = record.close;
    for (const name of names) {
      const content = record.file(pathOf(name));
      if (!content) continue;
      to.contents.set(name, content);
      to.omitted.delete(name);
    }
    if (names.includes(DIFF_OUTPUT) && !to.contents.has(DIFF_OUTPUT)) {
      const { name, namespace } = run.metadata;
      to.fault = `The workspace of "${name}" has no diff, as when the changes hold a value from a Secret or the pod was killed. To see why, run ${suggestion(session, namespace, 'logs', name, '--tail', '20')}.`;
    }
  } catch (error) {
    if (!(error instanceof RecordUnavailable)) throw error;
    to.fault = error.message;
  }
}

const turnOfResult = ({ status }: Run): number =>
  (resultAttempt(status) ?? status.earlierResult ?? status).turn;

/** Until the controller has seen a follow-up, status still tells of the turn before. */
function refuseStaleResult(session: Session, run: Run): void {
  if (!isFinished(run.status) || isSettled(run) || !hasNewFollowUp(run)) return;
  const { name, namespace } = run.metadata;
  throw new Missing(
    `The run "${name}" has a follow-up to do, and has no result until it finishes. To wait for it, run ${suggestion(session, namespace, 'wait', name)}.`,
  );
}

/** The caller closes them. */
export async function readOutputs(session: Session, run: Read<Run>, wanted?: string) {
  refuseStaleResult(session, run);
  const stored = await readStored(session, run);
  const isTurnDone = isFinished(run.status) || isDelivering(run.status);
  const attempt = isTurnDone ? resultAttempt(run.status) : undefined;
  if (!stored && !attempt?.runner) throw new Missing(whyNoResult(session, run));

  const result: Result = stored ?? { outputs: new Map(), omitted: new Map() };
  const names = attempt?.runner ? lacking(result, wanted) : [];
  const isWithheld = attempt?.cause === 'SecretInChanges';
  if (isWithheld) result.omitted.set(DIFF_OUTPUT, 'Withheld');
  const contents = new Map([...result.outputs].map(([name, bytes]) => [name, () => [bytes]]));
  const outputs: Outputs = { contents, omitted: result.omitted, turn: turnOfResult(run) };
  const asked = names.filter((name) => !(isWithheld && name === DIFF_OUTPUT));
  if (asked.length > 0) await addFromWorkspace(session, run, asked, outputs);

  const answer = outputs.contents.get(ANSWER_OUTPUT);
  if (answer) result.outputs.set(ANSWER_OUTPUT, await startOf(answer));
  outputs.noAnswer = whyNoAnswer(result);
  return outputs;
}

function missingOutput({ metadata }: Run, outputs: Outputs, wanted: string): Missing {
  const { contents, omitted, noAnswer, fault } = outputs;
  const omission = omitted.get(wanted);
  const subject = wanted === ANSWER_OUTPUT ? 'answer' : `output "${wanted}"`;
  const why = wanted === ANSWER_OUTPUT && noAnswer;
  const others = [...contents.keys()].filter((name) => name !== wanted);
  return new Missing(
    sentences(
      omission
        ? `The ${subject} of "${metadata.name}" was left out because ${OMISSIONS[omission]}.`
        : !fault && `The run "${metadata.name}" has no ${subject}${why ? `, because ${why}` : ''}.`,
      omission === 'Withheld'
        ? "It is stored nowhere, and only the workspace's checkout has the changes."
        : fault,
      others.length > 0 && `With --output-name you can print: ${listed(others)}.`,
    ),
  );
}

/** An empty answer is no answer, but any other output may be empty. */
export function outputOf(run: Run, outputs: Outputs, wanted: string): Content {
  const content = outputs.contents.get(wanted);
  if (content && !(wanted === ANSWER_OUTPUT && outputs.noAnswer)) return content;
  throw missingOutput(run, outputs, wanted);
}

/** Throws for a success that should have an answer. A pod with no known agent may only declare outputs. */
export function checkAnswered(run: Run, outputs: Outputs): void {
  const isExpected = outputs.contents.has(ANSWER_OUTPUT) || lastAttempt(run.status)?.lastWord;
  if (run.status.phase === 'Succeeded' && isExpected && outputs.noAnswer) {
    throw missingOutput(run, outputs, ANSWER_OUTPUT);
  }
}
