// The names under which we appear in a cluster.

export const GROUP = 'agentrun.dev';
export const VERSION = 'v1alpha1';

export const AGENT_RUNS = {
  apiVersion: `${GROUP}/${VERSION}`,
  kind: 'AgentRun',
  plural: 'agentruns',
} as const;

export const PROVIDER_GATES = {
  apiVersion: `${GROUP}/${VERSION}`,
  kind: 'ProviderGate',
  plural: 'providergates',
} as const;

export const AGENT_PROFILES = {
  apiVersion: `${GROUP}/${VERSION}`,
  kind: 'AgentProfile',
  plural: 'agentprofiles',
} as const;

/** The gate of every run that names none. */
export const DEFAULT_GATE = 'default';

export const RUN_LABEL = `${GROUP}/run`;
export const ATTEMPT_LABEL = `${GROUP}/attempt`;
/** On an attempt's Job and pod: the gate that admitted it. */
export const GATE_LABEL = `${GROUP}/gate`;
/** On an attempt's Job and pod: its run's concurrency group. */
export const GROUP_LABEL = `${GROUP}/concurrency-group`;

/** On a delivery's Job and pod, in place of the attempt: the number of its try. */
export const DELIVERY_LABEL = `${GROUP}/delivery`;

/** On each run of a batch that `agentrun submit` made: the batch's name. */
export const BATCH_LABEL = `${GROUP}/batch`;
/** On the first run of a batch that has no name of the user's, until all of its runs exist. */
export const PARTIAL_BATCH_LABEL = `${GROUP}/partial-batch`;

/** On a batch's runs until their summary exists. It keeps their TTL from deleting them, as the summary then does. */
export const AWAITS_SUMMARY_ANNOTATION = `${GROUP}/awaits-summary`;

/** On a probe's Job and pod, the name of its gate. Their run label is empty, so one watch sees all. */
export const PROBE_LABEL = `${GROUP}/probe`;

/** On the Job and pod through which a command reads a run's workspace: the run's name. */
export const READER_LABEL = `${GROUP}/reader`;

/** In a result's ConfigMap, the key of the agent's final message. Every other key is a declared output. */
export const ANSWER_OUTPUT = 'answer';

/** Any new value asks for one retry. */
export const RETRY_ANNOTATION = `${GROUP}/retry-requested-at`;

/** On a run, a mark by which `agentrun continue` knows the follow-up that it added for this turn. */
export const turnAnnotation = (turn: number): string => `${GROUP}/turn-${turn}`;

/** On a pod, the UID of its run. On a run, its own UID, which a restored copy no longer has. */
export const UID_ANNOTATION = `${GROUP}/uid`;

/** On a template, "true" leaves out the annotations that ask autoscalers not to evict its pods. */
export const EVICTABLE_ANNOTATION = `${GROUP}/evictable`;

/** On a pod, the container whose exit and log count. */
export const AGENT_CONTAINER_ANNOTATION = `${GROUP}/agent-container`;
