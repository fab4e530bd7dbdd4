// What the agent's container does. Each step is recorded in the workspace when it has finished, so a
// later attempt goes on from the next one.
import { exitCodeOf } from '../../api/runner/events.js';
import { PROXY_PORT } from '../../api/runner/proxy.js';
import { openCheckout } from '../checkout/index.js';
import { Meter } from '../conversation/meter.js';
import { withLock } from '../lock.js';
import { faultOf, type Pod } from '../program.js';
import { runSetup } from './commands.js';
import { declareOutputs } from './outputs.js';
import { openProgress } from './progress.js';
import { takeTurn } from './turn.js';
import type { Ending, Work } from './work.js';

/** Gives the container's exit code. */
export async function runAttempt(pod: Pod, proxyPort = PROXY_PORT): Promise<number> {
  const ending = await endingOf(pod, () => withLock(pod, () => work(pod, proxyPort)));
  pod.journal.tell({ type: 'runner.ended', ...ending });
  return exitCodeOf(ending.how);
}

async function work(pod: Pod, proxyPort: number): Promise<Ending> {
  const { plan, journal, layout } = pod;
  journal.keepIn(layout.transcript(plan.attempt));
  const { attempt, turn, agent } = plan;
  journal.tell({ type: 'runner.started', attempt, turn, agent: agent.name });

  const checkout = await openCheckout(pod);
  const progress = openProgress(pod, checkout.id);
  const meter = new Meter(pod, proxyPort);
  const job: Work = { ...pod, checkout, progress, meter };

  const ending = await endingOf(pod, async () => {
    await runSetup(job);
    return takeTurn(job);
  });
  await meter.close();
  return declareOutputs(job, ending);
}

async function endingOf(pod: Pod, steps: () => Promise<Ending>): Promise<Ending> {
  try {
    return await steps();
  } catch (error) {
    if (pod.signal.aborted) return { how: 'Stopped' };
    const { fault, message } = faultOf(pod, error);
    return { how: fault, text: message };
  }
}
