import type { Run } from '../../api/agent-run.js';
import type { Attempt } from '../../api/attempt.js';
import type { Gate } from '../../api/provider-gate.js';
import type { Job } from '../workload/job.js';
import type { LogReading } from '../workload/log.js';
import type { Pod } from '../workload/pod.js';
import type { Refusal } from '../workload/refusal.js';

/** Everything about one gate that is not on a run. */
export interface GateSnapshot {
  gate: Gate;
  /** How many attempts that it admitted still have a pod, though no run shows them as live. */
  strays?: number;
  /** Those of its probes. */
  jobs: Job[];
  pods: Pod[];
  /** The answer to `probeLogRequest`, if there is one. */
  log?: LogReading;
  /** The API server's answer, a moment ago, to a Job made from this generation of spec.probe. */
  refusal?: Refusal;
  /** Where spec.rules is wrong. */
  invalidRules?: string;
}

export interface RunAttempt {
  run: Run;
  attempt: Attempt;
}
