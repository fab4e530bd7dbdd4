import { NOTHING_SPENT } from '../../../api/agent-run-status.js';
import { liveAttempt, type Run } from '../../../api/agent-run.js';
import type { Attempt } from '../../../api/attempt.js';
import type { Choices } from '../../../api/choice.js';
import type { Gate } from '../../../api/provider-gate.js';
import type { RunnerImage } from '../../../api/runner-settings.js';
import type { Outcome } from '../../../api/runner/delivery.js';
import type { Instant } from '../../../api/time.js';
import type { Ledger } from '../../../policy/budget.js';
import type { GateLookup } from '../../../policy/route.js';
import type { Workload } from '../../workload/ending.js';
import type { Job } from '../../workload/job.js';
import type { LogReading } from '../../workload/log.js';
import type { Pod } from '../../workload/pod.js';
import type { Refusal } from '../../workload/refusal.js';

export type DependencyState = 'Missing' | 'Unfinished' | 'Succeeded' | 'Failed';

/** How the storing of a result went: its ConfigMap and what that lacks, or why not. */
export type Storing =
  { name: string; omitted: number; whyNoAnswer?: string } | { fault: string; lasting?: boolean };

/** When a delivery may begin, and what holds it until then. */
export interface Clearance {
  time: Instant;
  why: 'Pace' | 'RateLimited' | 'SecretMissing';
}

/** Everything that a decision about one run rests on. */
export interface Snapshot {
  /** Its spec also holds the settings that the latest attempt took from its profile. */
  run: Run;
  choices: Choices;
  /** The controller's, if it has one. */
  runner?: RunnerImage;
  /** Every Job and pod labelled with the run's name, whoever owns it. */
  jobs: Job[];
  pods: Pod[];
  /** Such Jobs that were deleted since the last reconcile. */
  deletedJobs?: Job[];
  /** The answer to `logRequest`. Absent if it asked for nothing, or the log could not be read. */
  log?: LogReading;
  /** What an event says keeps the live attempt from starting. */
  stuckEvent?: string;
  /** The API server's answer, a moment ago, to a Job made from this generation of the spec. */
  refusal?: Refusal;
  /** Present if the decision without it finishes a run that keeps its result. */
  storing?: Storing;
  /** What the pod of the delivery's live try reported, if it has exited and its log could be read. */
  outcome?: Outcome;
  /** The answer to JoinDeliveryQueue. */
  clearance?: Clearance;
  /** Where the rules of the run or of one of its profiles are wrong. */
  invalidRules?: string;
  /** Knows the gates of the run's choices and attempts. */
  gateNamed: GateLookup;
  /** Another run behind the live attempt's gate is waiting, or has yet to be served or refused. */
  othersToCome?: boolean;
  /** Each name in dependsOn that is not yet met. */
  dependencies?: Map<string, DependencyState>;
  /** A path through dependsOn from this run back to it. */
  cycle?: string[];
  /** An unfinished run depends on this one. */
  hasDependants?: boolean;
}

/** The gate that admitted an attempt, unless it has gone since. */
export function gateOf(
  { gateNamed }: Snapshot,
  { gateName }: { gateName?: string },
): Gate | undefined {
  const gate = gateName === undefined ? undefined : gateNamed(gateName);
  return gate && 'spec' in gate ? gate : undefined;
}

export const ledgerOf = ({ status }: Run): Ledger => ({
  spent: status.spent ?? NOTHING_SPENT,
  depBlockedEpisode: status.depBlockedEpisode,
});

/** The live attempt, with its Job's UID as soon as anything shows that the Job was created. */
export interface Live extends Workload {
  attempt: Attempt;
  /** Someone else's Job has the attempt's name. */
  nameTaken: boolean;
}

export function liveOf(seen: Snapshot, run: Run = seen.run): Live | undefined {
  const attempt = liveAttempt(run.status);
  if (!attempt) return undefined;
  const { uid } = run.metadata;
  const named = ({ metadata }: Job) => metadata.name === attempt.jobName;
  const pods = seen.pods.filter((pod) => pod.runUID === uid && pod.attempt === attempt.number);
  const made = [...(seen.deletedJobs ?? []), ...seen.jobs].find(
    (job) => named(job) && job.ownerUID === uid,
  );
  const jobUID = attempt.jobUID ?? pods[0]?.jobUID ?? made?.metadata.uid;
  return {
    attempt: { ...attempt, jobUID },
    job: seen.jobs.find(({ metadata }) => metadata.uid === jobUID),
    pod: pods.find((pod) => pod.jobUID === jobUID),
    nameTaken: jobUID === undefined && seen.jobs.some(named),
  };
}
