// Wires the operator to the real world: a cluster, the clock, a port and signals.
import { randomUUID } from 'node:crypto';
import { setMaxListeners } from 'node:events';
import { hostname } from 'node:os';
import { setFlagsFromString } from 'node:v8';
import { connect } from '../controller/client.js';
import { LeaderElection, NotLeaderError } from '../controller/leader-election.js';
import { checkAddresses } from '../notifications/notify.js';
import { parseReceivers } from '../notifications/receiver.js';
import { Operator } from '../reconcilers/operator.js';
import type { LogLevel } from '../telemetry/log-levels.js';
import { createLogger } from '../telemetry/logger.js';
import { Metrics } from '../telemetry/metrics.js';
import { startTelemetryServer } from '../telemetry/server.js';
import { systemClock as clock } from './system-clock.js';

export interface ControllerFlags {
  kubeconfig?: string;
  context?: string;
  namespace?: string;
  metricsPort: number;
  leaderElect: boolean;
  leaderElectionNamespace?: string;
  leaderElectionId: string;
  runnerImage?: string;
  runnerImagePullSecret?: string[];
  notify?: string[];
  logLevel: LogLevel;
}

export async function runController(flags: ControllerFlags): Promise<void> {
  // Left to itself, V8 lets the heap grow to four times what is live before it collects.
  setFlagsFromString('--heap-growing-percent=30');
  const logger = createLogger(flags.logLevel);
  const receivers = parseReceivers(flags.notify ?? [], flags.namespace);
  await checkAddresses(receivers, logger);
  const metrics = new Metrics();
  metrics.includeProcess();
  const world = { clock, random: Math.random, logger, metrics };

  const {
    client,
    server,
    namespace: home,
  } = await connect({ ...flags, unattended: true, clock, metrics });
  const election = flags.leaderElect
    ? new LeaderElection({
        ...world,
        client,
        namespace: flags.leaderElectionNamespace ?? home,
        name: flags.leaderElectionId,
        identity: `${hostname()}_${randomUUID()}`,
      })
    : undefined;
  const { namespace, runnerImage: image, runnerImagePullSecret: imagePullSecrets } = flags;
  const runner = image ? { image, imagePullSecrets } : undefined;
  const operator = new Operator({
    ...world,
    client: election?.client ?? client,
    namespace,
    runner,
    receivers,
  });
  const { readiness } = operator;
  const telemetry = await startTelemetryServer({ ...world, port: flags.metricsPort, readiness });
  logger.info({ server, namespace, port: telemetry.port }, 'Started');

  const stop = new AbortController();
  setMaxListeners(0, stop.signal);
  for (const signal of ['SIGTERM', 'SIGINT']) {
    process.once(signal, () => {
      logger.info({ signal }, 'Stopping');
      stop.abort();
    });
  }
  const watching = operator.watch(stop.signal);
  const lead = (signal: AbortSignal) => operator.lead(signal);
  try {
    await (election ? election.run(stop.signal, lead) : lead(stop.signal));
  } catch (error) {
    if (!(error instanceof NotLeaderError)) throw error;
    logger.error(error.message);
    process.exitCode = 1;
  } finally {
    stop.abort();
    await Promise.all([watching, telemetry.close()]);
  }
}
