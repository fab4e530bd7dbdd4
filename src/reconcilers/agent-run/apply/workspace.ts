// spec.workspace: one claim, owned by the run.
import type { V1PersistentVolumeClaim } from '@kubernetes/client-node';
import type { Run } from '../../../api/agent-run.js';
import { USUAL_SIZE } from '../../../api/agent-settings.js';
import { hasAgent, type Choices } from '../../../api/choice.js';
import { AGENT_RUNS, RUN_LABEL } from '../../../api/names.js';
import type { Resource } from '../../../controller/resource.js';
import type { Context } from '../../context.js';
import { ownerReferences } from '../../workload/manifest.js';
import { NotYet, WorkspaceLost } from '../../workload/refusal.js';
import { ownerOf, type Wire } from '../../workload/wire.js';
import { claimName, needsEarlierWork } from '../decide/workspace.js';

export const CLAIMS: Resource = {
  apiVersion: 'v1',
  kind: 'PersistentVolumeClaim',
  plural: 'persistentvolumeclaims',
};

async function readClaim(client: Context['client'], run: Run) {
  const raw = await client.get(CLAIMS, run.metadata.namespace, claimName(run));
  // The API server has checked it.
  return raw as Wire<V1PersistentVolumeClaim> | undefined;
}

export async function ensureWorkspace(
  client: Context['client'],
  run: Run,
  choices: Choices,
): Promise<void> {
  const { metadata, spec } = run;
  if (!spec.workspace) return;
  const name = claimName(run);
  const claim = await readClaim(client, run);
  if (claim && ownerOf(claim) !== metadata.uid) {
    throw new NotYet(`A claim that is not this run's has the workspace's name, ${name}.`);
  }
  if ((!claim || claim.metadata.deletionTimestamp) && needsEarlierWork(run)) {
    throw new WorkspaceLost(
      `The workspace ${name} has been deleted, so turn ${run.status.turn} cannot go on from the earlier work. Submit a new run.`,
    );
  }
  if (claim?.metadata.deletionTimestamp) {
    throw new NotYet(
      `The workspace ${name} is being deleted. For a new one, delete the Jobs whose pods hold it: \`kubectl delete jobs -n ${metadata.namespace} -l ${RUN_LABEL}=${metadata.name}\`.`,
    );
  }
  if (claim) return;
  const { size = USUAL_SIZE[hasAgent(choices) ? 'agent' : 'template'] } = spec.workspace;
  await client.create(CLAIMS, metadata.namespace, {
    metadata: {
      name,
      labels: { [RUN_LABEL]: metadata.name },
      ownerReferences: ownerReferences({ resource: AGENT_RUNS, metadata }),
    },
    spec: {
      accessModes: ['ReadWriteOnce'],
      storageClassName: spec.workspace.storageClassName,
      resources: { requests: { storage: size } },
    },
  });
}

export async function deleteWorkspace(client: Context['client'], run: Run): Promise<void> {
  const claim = await readClaim(client, run);
  if (!claim || ownerOf(claim) !== run.metadata.uid || claim.metadata.deletionTimestamp) return;
  const { namespace, name, uid } = claim.metadata;
  await client.delete(CLAIMS, namespace, name, { uid });
}
