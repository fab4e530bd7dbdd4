import type { RunnerImage } from '../api/runner-settings.js';
import type { Random } from '../controller/backoff.js';
import type { ApiClient } from '../controller/client.js';
import type { Clock } from '../controller/clock.js';
import type { Receiver } from '../notifications/receiver.js';
import type { Logger } from '../telemetry/logger.js';
import type { Metrics } from '../telemetry/metrics.js';

/** All that the reconcilers take from the world. */
export interface Context {
  client: Pick<
    ApiClient,
    'get' | 'list' | 'pages' | 'watch' | 'create' | 'replaceStatus' | 'patch' | 'delete' | 'readLog'
  >;
  clock: Clock;
  random: Random;
  logger: Logger;
  metrics: Metrics;
  /** The one namespace to watch. Absent means all. */
  namespace?: string;
  /** Without it, no run that has an agent starts. */
  runner?: RunnerImage;
  /** Those who get notifications. */
  receivers?: Receiver[];
}
