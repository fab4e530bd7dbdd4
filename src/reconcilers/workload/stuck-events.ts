// Some reasons for a stuck attempt show only as an event: a refused pod on its Job, a missing volume
// or network on its pod. The API server answers a list of events by reading all of the namespace's, so one
// answer serves every run that asks within a few seconds.
import type { CoreV1Event } from '@kubernetes/client-node';
import { SECOND } from '../../api/time.js';
import type { KubeObject } from '../../controller/resource.js';
import type { Context } from '../context.js';
import { EVENTS } from '../events.js';
import type { Json } from './wire.js';

const SHARED_FOR = 5 * SECOND;

/** Only these reasons are quoted. Others, such as a failed hook or probe, can hold the pod's output. */
const CAUSES = new Map([
  ['FailedCreate', 'The pod was refused'],
  ['FailedAttachVolume', 'A volume cannot be attached to the node (FailedAttachVolume)'],
  ['FailedMount', 'A volume cannot be mounted (FailedMount)'],
  ['FailedMapVolume', 'A block volume cannot be mapped (FailedMapVolume)'],
  ['FailedCreatePodSandBox', "The node cannot set up the pod's sandbox (FailedCreatePodSandBox)"],
  ['NetworkNotReady', "The node's network is not ready (NetworkNotReady)"],
  ['FailedPrepareDynamicResources', 'A device cannot be prepared (FailedPrepareDynamicResources)'],
]);

/** Each try names another pod or sandbox, which would make each one a change of status. */
const withoutWhatVaries = (message: string): string =>
  message
    .replace(/^\(combined from similar events\): /, '')
    .replace(/^Error creating: (pods "[^"]*" is forbidden: )?/, '')
    .replace(/ "?[0-9a-f]{64}"?/g, '');

/** The kubelet reports this timeout after an event that names the real cause. */
const VAGUE = /^Unable to attach or mount volumes/;

function causesByUID(events: Json<CoreV1Event>[]): Map<string | undefined, string> {
  const causes = new Map<string | undefined, string>();
  // An event's name ends in its time, so the newest comes last.
  for (const { involvedObject, reason = '', message = '' } of events) {
    const cause = CAUSES.get(reason);
    if (!cause || (VAGUE.test(message) && causes.has(involvedObject.uid))) continue;
    causes.set(involvedObject.uid, `${cause}: ${withoutWhatVaries(message)}`);
  }
  return causes;
}

interface Listing {
  staleAt: number;
  byUID: Promise<Map<string | undefined, string>>;
}

export class StuckEvents {
  readonly #context: Pick<Context, 'client' | 'clock' | 'logger'>;
  readonly #listings = new Map<string, Listing>();

  constructor(context: Pick<Context, 'client' | 'clock' | 'logger'>) {
    this.#context = context;
  }

  /** Why the Job has no pod, or why the pod does not start, if an event says. */
  async about(object: KubeObject): Promise<string | undefined> {
    const { clock } = this.#context;
    for (const [key, { staleAt }] of this.#listings) {
      if (staleAt <= clock.monotonic()) this.#listings.delete(key);
    }
    const { namespace, uid } = object.metadata;
    let listing = this.#listings.get(namespace);
    if (!listing) {
      const fresh: Listing = {
        staleAt: Infinity,
        byUID: this.#list(namespace).finally(() => {
          fresh.staleAt = clock.monotonic() + SHARED_FOR;
        }),
      };
      this.#listings.set(namespace, (listing = fresh));
    }
    return (await listing.byUID).get(uid);
  }

  async #list(namespace: string): Listing['byUID'] {
    const { client, logger } = this.#context;
    const listed = await client
      .list(EVENTS, { namespace, fieldSelector: 'type=Warning' })
      .catch((error: unknown) => {
        logger.warn({ namespace, err: error }, 'Could not list events');
        return [];
      });
    // The API server has checked them.
    return causesByUID(listed as Json<CoreV1Event>[]);
  }
}
