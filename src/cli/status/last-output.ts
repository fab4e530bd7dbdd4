// The step that a live run is in, and when it last printed, which is how a person tells a busy agent
// from a hung one.
import { liveAttempt, type Run } from '../../api/agent-run.js';
import { sentences } from '../../api/prose.js';
import { parseEvent, type Step } from '../../api/runner/events.js';
import { SECOND, type Instant } from '../../api/time.js';
import { describeFault } from '../cluster/faults.js';
import type { Session } from '../cluster/session.js';
import { timeOfLine } from '../logs/log-cursor.js';
import { runnerJsonIn } from '../logs/printer.js';
import { listSources, type Source } from '../logs/sources.js';
import { moment } from '../terminal/moments.js';

/** A lost node never answers, and the rest of the status should not wait for it. */
const PATIENCE = 5 * SECOND;

/** Enough of a line to hold its timestamp. */
const HEAD_LENGTH = 64;

/** A node counts each 16 KiB of a long line as a line, and this many hold the longest event. */
const RUNNER_TAIL = 16;
const RUNNER_TAIL_LENGTH = 512 * 1024;

const CONTAINER_STEPS: Record<string, Step> = { clone: 'Clone', install: 'Install' };

const DOING: Record<Step, string> = {
  Clone: 'It is cloning the repository.',
  Install: 'It is installing the agent.',
  Setup: 'It is running setup.',
  Agent: 'The agent is working.',
  Verify: 'It is running the check.',
  Changes: 'It is recording the changes.',
  Deliver: 'It is delivering the changes.',
};

export type LastOutput = { time?: string; step?: Step } | { fault: string };

const stepOfLine = (line: string) =>
  parseEvent(runnerJsonIn(line.slice(line.indexOf(' ') + 1)))?.step;

async function readEnd(session: Session, source: Source, signal: AbortSignal): Promise<LastOutput> {
  const { namespace, pod, parts, isRunner } = source;
  const container = parts.findLast(({ started }) => started)?.container ?? '';
  const query = { container, tailLines: isRunner ? RUNNER_TAIL : 1, timestamps: true, signal };
  let text = '';
  for await (const chunk of await session.client.streamLog(namespace, pod, query)) {
    text += String(chunk);
    if (text.length >= (isRunner ? RUNNER_TAIL_LENGTH : HEAD_LENGTH)) break;
  }
  const lines = text.split('\n');
  const time = lines.map(timeOfLine).findLast(Boolean);
  if (text !== '' && !time) return { fault: 'The node could not read it.' };
  if (!isRunner) return { time };
  return { time, step: CONTAINER_STEPS[container] ?? lines.map(stepOfLine).findLast(Boolean) };
}

/** Returns nothing unless an agent is live. None of the log's text leaves this function. */
export async function readLastOutput(session: Session, run: Run): Promise<LastOutput | undefined> {
  const attempt = liveAttempt(run.status);
  if (!attempt || !(attempt.agentStartTime ?? attempt.runner)) return undefined;
  const giveUp = new AbortController();
  const cancel = session.clock.after(PATIENCE, () => {
    giveUp.abort();
  });
  try {
    const sources = await listSources(session, run, undefined);
    const source = sources.find((one) => one.attempt === attempt.number && one.started);
    return source && (await readEnd(session, source, giveUp.signal));
  } catch (error) {
    const { aborted } = giveUp.signal;
    return { fault: aborted ? 'The node did not answer.' : describeFault(error, session.server) };
  } finally {
    cancel();
  }
}

export function describeLastOutput(output: LastOutput, now: Instant): string {
  if ('fault' in output) return `The agent's log could not be checked. ${output.fault}`;
  const { time, step } = output;
  if (step) return sentences(DOING[step], time && `It last printed at ${moment(time, now)}.`);
  return time
    ? `The agent last printed at ${moment(time, now)}.`
    : 'The agent has printed nothing yet.';
}
