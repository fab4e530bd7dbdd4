// Creates one run, or finds that an earlier submission already did.
import { isDeepStrictEqual } from 'node:util';
import { agentRunSchema, type Run } from '../../api/agent-run.js';
import { AGENT_RUNS } from '../../api/names.js';
import { ApiError } from '../../controller/api-error.js';
import { findRun, readRun, type Read } from '../cluster/objects.js';
import { persistently } from '../cluster/persistence.js';
import type { Session } from '../cluster/session.js';
import type { Manifest } from './plan.js';

/** What makes a run the same piece of work. Its other fields may have been edited since. */
const taskOf = ({ profileName, prompt, repository, dependsOn }: Manifest['spec']) => ({
  profile: profileName,
  prompt,
  repository: repository?.url,
  ref: repository?.ref,
  'list of runs to summarise': dependsOn?.toSorted().join(),
});

/** Names the first way in which a run's task differs from the manifest's. */
export function differenceOf({ raw }: Read<Run>, manifest: Manifest): string | undefined {
  const existing = new Map(Object.entries(taskOf(agentRunSchema.parse(raw).spec)));
  return Object.entries(taskOf(manifest.spec)).find(
    ([part, its]) => its !== existing.get(part),
  )?.[0];
}

/** What decides how the task is done, and when it counts as done. */
const settingsOf = ({ deliver, ...spec }: Manifest['spec']) => ({
  '--image': spec.image,
  '--model': spec.model,
  '--env': spec.env,
  '--instructions-file': spec.instructions,
  '--mcp-config': spec.mcpServers,
  '--setup': spec.setup?.command,
  '--verify': spec.verify?.command,
  '--branch': deliver?.branch,
  '--pull-request': deliver && deliver.pullRequest !== 'None' ? true : undefined,
});

/** Names a flag that the run would not honour. It may have gained others since it was submitted. */
function unmetFlag({ raw }: Read<Run>, manifest: Manifest): string | undefined {
  const existing = new Map(Object.entries(settingsOf(agentRunSchema.parse(raw).spec)));
  return Object.entries(settingsOf(manifest.spec)).find(
    ([flag, its]) =>
      its !== undefined && !isDeepStrictEqual(JSON.parse(JSON.stringify(its)), existing.get(flag)),
  )?.[0];
}

export async function createRun(
  session: Session,
  namespace: string,
  manifest: Manifest,
): Promise<{ run: Read<Run>; isNew: boolean }> {
  const { client, clock } = session;
  const { name } = manifest.metadata;
  try {
    const created = await persistently(clock, () => client.create(AGENT_RUNS, namespace, manifest));
    return { run: readRun(created), isNew: true };
  } catch (error) {
    if (!(error instanceof ApiError && error.reason === 'AlreadyExists')) throw error;
  }
  const run = await findRun(session, name);
  if (run.metadata.deletionTimestamp) {
    throw new Error(
      `An earlier run "${name}" is still being deleted. Submit again once it is gone.`,
    );
  }
  const taken = (how: string) =>
    new Error(
      `The run "${name}" already exists${how}. Choose another --name, or delete that run first.`,
    );
  const difference = differenceOf(run, manifest);
  if (difference !== undefined) throw taken(` with another ${difference}`);
  const flag = unmetFlag(run, manifest);
  if (flag !== undefined) throw taken(`, and was not submitted with this ${flag}`);
  return { run, isNew: false };
}
