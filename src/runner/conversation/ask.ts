// Starts the agent with one request, watches it, and says how it ended.
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { SECOND } from '../../api/time.js';
import { BROKEN_STREAM } from '../../diagnosis/index.js';
import type { Ending } from '../attempt/work.js';
import { runCommand } from '../child.js';
import { Fault } from '../fault.js';
import type { Pod } from '../program.js';
import { Listener, type Heard } from './listener.js';
import type { Meter } from './meter.js';
import { prepareAgent } from './start.js';
import { Watch } from './watch.js';

/** The pod is killed 30 seconds after SIGTERM. An agent that hangs must not take the diff with it. */
const GRACE = 15 * SECOND;

interface Question {
  prompt: string;
  /** An empty reply is then the model's own choice, and not a fault of the provider. */
  mayBeEmpty: boolean;
  /** Called when the model first answers. */
  onServed: () => void;
  /** Called often while its process lives: with a reply if it has said that it completed, or else with none. */
  onStanding: (reply?: Reply) => void;
}

type Speaker = Pod & { meter: Meter };

/** An agent that is Completed may still have no answer. */
export type Reply = Ending & { answer?: string };

export async function askAgent(pod: Speaker, question: Question): Promise<Reply> {
  const { journal, meter, signal } = pod;
  journal.begin('Agent', pod.plan.agent.name);
  await meter.proxy?.open(signal);
  signal.throwIfAborted();
  journal.tell({ type: 'runner.asked', text: question.prompt });

  const listener = new Listener(pod, meter.report, () => {
    meter.served();
    question.onServed();
  });
  meter.onReport = listener.overhear;
  const watch = new Watch(pod, listener, ({ reading, answer }) => {
    const hasCompleted = reading.events?.lastWord === 'Completed';
    question.onStanding(hasCompleted ? { how: 'Completed', answer } : undefined);
  });
  const exitCode = await runAgent(pod, listener, watch, question.prompt);
  await meter.proxy?.settle();
  meter.onReport = undefined;

  const heard = listener.heard(watch.stopped?.limit === 'Finished' ? 0 : exitCode);
  meter.ended(heard.reading);
  const { lastWord, last } = heard.reading.events ?? {};
  // An agent may answer SIGTERM by saying that it has completed.
  if (lastWord === 'Completed' && last && last.time < watch.stopTime) {
    return { how: 'Completed', answer: heard.answer };
  }
  signal.throwIfAborted();
  if (meter.report?.overBudget) throw new Fault('MaxBudget', 'The run has spent budget.tokens.');
  if (!watch.stopped || watch.stopped.limit === 'Finished') return replyOf(heard, question);

  // What an agent prints as it is stopped may hide why it was.
  const { refusal } = watch.stopped;
  if (refusal) return { how: 'Refused', refusal };
  throw new Fault('Silent', 'The agent has shown no sign of life for as long as is allowed.');
}

async function runAgent(pod: Speaker, listener: Listener, watch: Watch, input: string) {
  const scratch = await mkdtemp(join(tmpdir(), 'agentrun-'));
  try {
    return await runCommand({
      ...prepareAgent(pod, scratch, pod.meter.proxy?.url),
      input,
      onOutput: listener.write,
      signal: watch.begin(),
      grace: GRACE,
    });
  } finally {
    watch.end();
    listener.end();
    await rm(scratch, { recursive: true, force: true });
  }
}

/** For an agent that ended by itself, and did not say that it had completed. */
function replyOf({ reading, refusal, answer, error, exitCode }: Heard, question: Question): Reply {
  const { diagnosis, events } = reading;
  if (refusal) {
    const isEmpty = question.mayBeEmpty && exitCode === 0 && diagnosis.rule === BROKEN_STREAM.rule;
    return isEmpty ? { how: 'Completed' } : { how: 'Refused', refusal };
  }
  if (events?.lastWord === 'MaxTurns') return { how: 'MaxTurns', text: error };
  if (events?.lastWord === 'MaxBudget') {
    throw new Fault('MaxBudget', 'The agent has reached its own limit on cost.');
  }
  if (events && events.lastWord !== 'Error' && exitCode === 0) return { how: 'Completed', answer };
  return { how: 'Error', text: error ?? `The agent exited with code ${String(exitCode)}.` };
}
