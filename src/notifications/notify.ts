// Tells the receivers what the caches show. It calls no API, and no reconciler waits for it.
import { setMaxListeners } from 'node:events';
import type { Run } from '../api/agent-run.js';
import { SECOND } from '../api/time.js';
import { sleep } from '../controller/clock.js';
import type { ChangeHandler } from '../controller/store.js';
import type { Logger } from '../telemetry/logger.js';
import { GateNews, type GateView } from './gate-news.js';
import { Outbox, type World } from './outbox.js';
import type { Receiver } from './receiver.js';
import { RunNews } from './run-news.js';
import { readAddress } from './send.js';

const LOOK_EVERY = 5 * SECOND;

export interface ClusterView extends GateView {
  runs: () => Iterable<Run>;
  onRunChange(handler: ChangeHandler<Run>): void;
}

/** Reports each address that cannot be used yet. That stops nothing, since a Secret may come later. */
export async function checkAddresses(receivers: Receiver[], logger: Logger): Promise<void> {
  for (const { name, urlFile } of receivers) {
    const address = await readAddress(urlFile);
    if (address instanceof URL) continue;
    logger.error(
      { receiver: name },
      `${address.why} Until that is mended, the receiver gets no notifications.`,
    );
  }
}

/** Tells one receiver of what happens from now until `signal` aborts. Only the leader may call it. */
export async function notify(
  receiver: Receiver,
  view: ClusterView,
  world: World,
  signal: AbortSignal,
): Promise<void> {
  const { clock } = world;
  // Every receiver listens to it, and Node would take that for a leak.
  setMaxListeners(0, signal);
  const outbox = new Outbox(receiver, world, signal);
  const runs = new RunNews(receiver, view.runs, clock.now());
  const gates = new GateNews(receiver, view);
  view.onRunChange((before, after) => {
    for (const news of runs.see(before, after, clock.now())) outbox.add(news);
  });
  while (!signal.aborted) {
    for (const news of [...gates.due(clock.now()), ...runs.due(clock.now())]) outbox.add(news);
    outbox.tellCount();
    await sleep(clock, LOOK_EVERY, signal);
  }
}
