// Starts a pod that can read a run's workspace, and deletes it afterwards.
import type { V1Pod } from '@kubernetes/client-node';
import { z } from 'zod';
import { lastAttempt, type Run } from '../../api/agent-run.js';
import { AGENT_PROFILES } from '../../api/names.js';
import { sentences } from '../../api/prose.js';
import { SECOND } from '../../api/time.js';
import { sleep } from '../../controller/clock.js';
import { PODS, type KubeObject } from '../../controller/resource.js';
import { JOBS } from '../../reconcilers/workload/job.js';
import { StuckEvents } from '../../reconcilers/workload/stuck-events.js';
import { whyStuck } from '../../reconcilers/workload/stuck.js';
import type { Wire } from '../../reconcilers/workload/wire.js';
import { createLogger } from '../../telemetry/logger.js';
import type { Read } from '../cluster/objects.js';
import type { Session } from '../cluster/session.js';
import { allPodsOf, isOver, ofAttempts } from '../logs/sources.js';
import { READER_LIFE, readerJob, type Placement } from './reader-job.js';

const POLL = SECOND / 4;
/** An event is looked for only once the start is slow, since that reads all of the namespace's. */
const USUAL_START = 5 * SECOND;

const templatedSchema = z.object({
  spec: z.object({ template: z.object({ spec: z.looseObject({}) }) }),
});

/** The newest pod shows what admission added, such as the user that OpenShift assigns. */
async function placementOf(session: Session, run: Read<Run>): Promise<Placement> {
  const pods = await allPodsOf(session, run);
  const pod = ofAttempts(pods).at(-1) ?? pods.at(-1);
  if (pod) return { ...pod.spec, nodeName: pods.findLast((one) => !isOver(one))?.spec?.nodeName };
  const profileName = lastAttempt(run.status)?.profileName;
  const { namespace } = run.metadata;
  const profile = profileName && (await session.client.get(AGENT_PROFILES, namespace, profileName));
  const [template] = [run.raw, profile].flatMap((one) => templatedSchema.safeParse(one).data ?? []);
  return template?.spec.template.spec ?? {};
}

const obstacleOf = ({ metadata, spec, status = {} }: Wire<V1Pod>) =>
  status.message ?? whyStuck(spec, status, metadata.namespace);

/** A node or a volume may yet come, but an image that was refused will not. */
const isHopeless = (pod: Wire<V1Pod>) =>
  isOver(pod) || pod.status?.containerStatuses?.[0]?.state?.waiting?.reason === 'ImagePullBackOff';

/** Gives the name of the Job's pod, once that runs. */
async function started(session: Session, job: KubeObject): Promise<string> {
  const { client, clock, signal } = session;
  const { namespace, uid } = job.metadata;
  const labelSelector = `batch.kubernetes.io/controller-uid=${uid}`;
  const events = new StuckEvents({
    client,
    clock,
    logger: createLogger('error', { write: () => undefined }),
  });
  const start = clock.monotonic();
  let obstacle: string | undefined;
  for (let waited = 0; waited < READER_LIFE; waited = clock.monotonic() - start) {
    // The API server has checked it.
    const [pod] = (await client.list(PODS, { namespace, labelSelector })) as Wire<V1Pod>[];
    if (pod?.status?.phase === 'Running') return pod.metadata.name;
    const event = waited > USUAL_START ? await events.about(pod ?? job) : undefined;
    obstacle = (pod && obstacleOf(pod)) ?? event ?? obstacle;
    // An event about a Job with no pod says that the pod was refused.
    if (pod ? isHopeless(pod) : event) break;
    await sleep(clock, POLL, signal);
  }
  throw new Error(
    sentences(
      'The pod that reads it did not start.',
      obstacle ?? 'Its node may still be pulling the image, so run the command again.',
    ),
  );
}

export async function withReaderPod(
  session: Session,
  run: Read<Run>,
  use: (pod: string) => Promise<void>,
): Promise<void> {
  const { client } = session;
  const { namespace } = run.metadata;
  const { runner } = run.status;
  if (!runner) throw new Error('The run has no agent, so its workspace holds no record.');
  const manifest = readerJob(run, runner, await placementOf(session, run));
  // The API server has checked it.
  const job = (await client.create(JOBS, namespace, manifest)) as KubeObject;
  try {
    await use(await started(session, job));
  } finally {
    const { name, uid } = job.metadata;
    // If this fails, the Job's deadline does the same within a minute.
    await client.delete(JOBS, namespace, name, { uid }).catch(() => undefined);
  }
}
