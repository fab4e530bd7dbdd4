// spec.mountDependencies: a directory for each dependency. Its outputs come straight from its own
// result, and its status.json from an annotation on the pod, so nothing is copied and no limit on
// the size of one object bounds the sum of the outputs.
import { isFinished, type Run } from '../../../api/agent-run.js';
import { GROUP } from '../../../api/names.js';
import { STATUS_FILE } from '../../../api/result.js';
import { usageOfRun } from '../../../policy/usage.js';
import type { Mount } from '../../workload/manifest.js';

export const DEPENDENCIES_DIRECTORY = '/agentrun/dependencies';

/** Gives the run of this name in the same namespace, if it still exists. */
export type RunLookup = (name: string) => Run | undefined;

export function dependencyMounts({ spec }: Run, lookUp: RunLookup): Mount[] {
  if (!spec.mountDependencies) return [];
  return (spec.dependsOn ?? []).map((runName, index) => {
    const status = lookUp(runName)?.status;
    const { phase, reason } = status ?? { phase: 'Unknown', reason: 'Deleted' };
    // A dependency may be given a follow-up after this run has started.
    const earlier = status && !isFinished(status) ? status.earlierResult : undefined;
    const { omittedOutputs = earlier?.omittedOutputs, resultName = earlier?.name } = status ?? {};
    const usage = status && usageOfRun(status);
    const annotation = `${GROUP}/dependency-${index}`;
    const fieldRef = { fieldPath: `metadata.annotations['${annotation}']` };
    const sources = [
      { downwardAPI: { items: [{ path: STATUS_FILE, fieldRef }] } },
      // The dependency may be deleted before the pod starts, and its result with it.
      ...(resultName ? [{ configMap: { name: resultName, optional: true } }] : []),
    ];
    return {
      volume: { name: `agentrun-dependency-${index}`, projected: { sources } },
      paths: [`${DEPENDENCIES_DIRECTORY}/${runName}`],
      annotations: {
        [annotation]: `${JSON.stringify({ phase, reason, usage, omittedOutputs })}\n`,
      },
    };
  });
}
