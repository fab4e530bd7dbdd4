// Finds a run's result and an output in it, or says why there is none.
import { isFinished, lastAttempt, type Run } from '../../api/agent-run.js';
import { withProfileSettings } from '../../api/choice.js';
import { ANSWER_OUTPUT } from '../../api/names.js';
import { listed, sentences } from '../../api/prose.js';
import {
  CONFIG_MAPS,
  decodeResult,
  OMISSIONS,
  whyNoAnswer,
  type Result,
} from '../../api/result.js';
import { persistently } from '../cluster/persistence.js';
import { suggestion, type Session } from '../cluster/session.js';
import { messageOf, stateOf } from '../status/standing.js';

/** A run lacks what was asked of it. The other runs can still be printed. */
export class Missing extends Error {}

function whyNoResult(session: Session, run: Run): string {
  const { name, namespace } = run.metadata;
  if (!isFinished(run.status)) {
    return `The run "${name}" is ${stateOf(run)}, and has no result until it finishes. To wait for it, run ${suggestion(session, namespace, 'wait', name)}.`;
  }
  const hasStarted = run.status.recentAttempts?.some(({ agentStartTime }) => agentStartTime);
  if (hasStarted && !withProfileSettings(run).spec.keepResult) {
    return `The run "${name}" kept no result, because neither it nor its profile sets keepResult: true. To read its log, run ${suggestion(session, namespace, 'logs', name)}.`;
  }
  return `The run "${name}" has no result. It is ${stateOf(run)}: ${messageOf(run, session.clock.now())}`;
}

export async function readResult(session: Session, run: Run): Promise<Result> {
  const { client, clock } = session;
  const { name, namespace } = run.metadata;
  const { resultName } = run.status;
  if (resultName === undefined) throw new Missing(whyNoResult(session, run));
  const configMap = await persistently(clock, () => client.get(CONFIG_MAPS, namespace, resultName));
  if (configMap !== undefined) return decodeResult(configMap);
  throw new Missing(`The result of "${name}" is gone: its ConfigMap "${resultName}" was deleted.`);
}

function missingOutput({ metadata }: Run, result: Result, wanted: string): Missing {
  const omission = result.omitted.get(wanted);
  const subject = wanted === ANSWER_OUTPUT ? 'answer' : `output "${wanted}"`;
  const why = wanted === ANSWER_OUTPUT && whyNoAnswer(result);
  const others = [...result.outputs.keys()].filter((name) => name !== wanted);
  return new Missing(
    sentences(
      omission
        ? `The ${subject} of "${metadata.name}" was left out because ${OMISSIONS[omission]}.`
        : `The run "${metadata.name}" has no ${subject}${why ? `, because ${why}` : ''}.`,
      others.length > 0 && `With --output-name you can print: ${listed(others)}.`,
    ),
  );
}

/** An empty answer is no answer, but any other output may be empty. */
export function outputOf(run: Run, result: Result, wanted: string): Buffer {
  const output = result.outputs.get(wanted);
  if (output && !(wanted === ANSWER_OUTPUT && whyNoAnswer(result))) return output;
  throw missingOutput(run, result, wanted);
}

/** Throws for a success that should have an answer. A pod with no known agent may only declare outputs. */
export function checkAnswered(run: Run, result: Result): void {
  const isExpected = result.outputs.has(ANSWER_OUTPUT) || lastAttempt(run.status)?.lastWord;
  if (run.status.phase === 'Succeeded' && isExpected && whyNoAnswer(result)) {
    throw missingOutput(run, result, ANSWER_OUTPUT);
  }
}
