/**
 * The Kubernetes API as plain JSON. Guarantees that no field is dropped on the way in or out, that
 * every call but `streamLog` ends in bounded time, and that no write passes a closed fence.
 * Only a page of a list is retried here: a caller knows better whether anything else still applies.
 */
import type { Duplex, Readable } from 'node:stream';
import { setImmediate } from 'node:timers/promises';
import type { Metrics } from '../telemetry/metrics.js';
import { ApiError, hasCode, type Status } from './api-error.js';
import { retryAfterOf } from './backoff.js';
import { sleep, type Clock } from './clock.js';
import { HangGuard } from './hang-guard.js';
import { loadCluster, type ClusterOptions } from './kubeconfig.js';
import { streamLogText } from './log-stream.js';
import { collectionPath, objectPath, PODS, type KubeObject, type Resource } from './resource.js';
import { parseJson, TimeoutError, Transport, type ApiRequest, type Fence } from './transport.js';

export { ApiError };

const REQUEST_TIMEOUT_MS = 30_000;
/** How long past its `timeoutSeconds` a watch may stay open before it is taken for dead. */
const WATCH_GRACE_MS = 10_000;
/** Small enough that a page is garbage before V8 moves it to the old heap. */
const PAGE_SIZE = 100;
const PAGE_TRIES = 4;
const PAGE_RETRY_MS = 250;

export interface Selection {
  namespace?: string;
  labelSelector?: string;
  fieldSelector?: string;
}

export interface Page {
  /** Items of built-in kinds come with no `apiVersion` or `kind`. */
  items: KubeObject[];
  metadata: { resourceVersion: string; continue?: string };
}

export interface WatchEvent {
  type: 'ADDED' | 'MODIFIED' | 'DELETED' | 'BOOKMARK';
  /** A bookmark's holds only `metadata.resourceVersion`. */
  object: KubeObject;
}

export interface WatchOptions extends Selection {
  resourceVersion: string;
  timeoutSeconds: number;
  signal?: AbortSignal;
}

/** With neither `tailLines` nor `sinceTime`, it is the whole log. */
export interface LogPart {
  container: string;
  tailLines?: number;
  sinceTime?: string;
  timeoutMs: number;
}

export interface StreamLogOptions {
  container: string;
  follow?: boolean;
  timestamps?: boolean;
  sinceTime?: string;
  tailLines?: number;
  signal?: AbortSignal;
}

interface Limits {
  timeoutMs: number;
  fence?: Fence;
}

interface Versioned {
  metadata: { namespace: string; name: string; resourceVersion: string };
}

/** Sends nothing yet. `namespace` is the context's, or in a pod the pod's own. */
export async function connect(
  options: ClusterOptions & { metrics?: Metrics },
): Promise<{ client: ApiClient; namespace: string; server: string }> {
  const cluster = await loadCluster(options);
  const transport = new Transport(cluster, options.clock, options.metrics);
  const { namespace, server } = cluster;
  return { client: new ApiClient(transport, options.clock), namespace, server };
}

export class ApiClient {
  readonly #transport: Transport;
  readonly #clock: Clock;
  readonly #limits: Limits;
  readonly #logReads: HangGuard;

  constructor(transport: Transport, clock: Clock, limits: Partial<Limits> = {}) {
    this.#transport = transport;
    this.#clock = clock;
    this.#limits = { timeoutMs: REQUEST_TIMEOUT_MS, ...limits };
    this.#logReads = new HangGuard(clock);
  }

  /** A client on the same connections, with another timeout or a fence on its writes. */
  limitedBy(limits: Partial<Limits>): ApiClient {
    return new ApiClient(this.#transport, this.#clock, { ...this.#limits, ...limits });
  }

  /** A live read. Gives `undefined` when there is no such object. */
  get(resource: Resource, namespace: string, name: string): Promise<unknown> {
    return unlessMissing(this.#read({ path: objectPath(resource, namespace, name) }));
  }

  async hasNamespace(name: string): Promise<boolean> {
    const path = `/api/v1/namespaces/${encodeURIComponent(name)}`;
    return (await unlessMissing(this.#read({ path }))) !== undefined;
  }

  async list(resource: Resource, selection: Selection = {}): Promise<unknown[]> {
    const items: unknown[] = [];
    for await (const page of this.pages(resource, selection)) items.push(...page.items);
    return items;
  }

  /** The pages of one snapshot, which is no older than this call. */
  async *pages(
    resource: Resource,
    { namespace, labelSelector, fieldSelector }: Selection,
    signal?: AbortSignal,
  ): AsyncGenerator<Page> {
    const path = collectionPath(resource, namespace);
    const query = { labelSelector, fieldSelector, limit: PAGE_SIZE };
    let page = await this.#page({ path, query, signal });
    while (page.metadata.continue) {
      // The server makes the next page while the caller works on this one.
      const token = page.metadata.continue;
      const next = this.#page({ path, query: { ...query, continue: token }, signal });
      next.catch(() => undefined); // Thrown below, unless the caller has stopped reading.
      await setImmediate();
      yield page;
      page = await next;
    }
    yield page;
  }

  /** Ends when the server ends it. Throws on an ERROR event, and when the server never ends it. */
  async *watch(resource: Resource, options: WatchOptions): AsyncGenerator<WatchEvent> {
    const { namespace, labelSelector, fieldSelector, resourceVersion, timeoutSeconds } = options;
    const response = await this.#transport.open({
      method: 'GET',
      path: collectionPath(resource, namespace),
      query: {
        watch: true,
        allowWatchBookmarks: true,
        labelSelector,
        fieldSelector,
        resourceVersion,
        timeoutSeconds,
      },
      timeoutMs: timeoutSeconds * 1000 + WATCH_GRACE_MS,
      signal: options.signal,
    });
    let unfinished = '';
    for await (const chunk of response.setEncoding('utf8')) {
      const lines = (unfinished + String(chunk)).split('\n');
      unfinished = lines.pop() ?? '';
      for (const line of lines) {
        // The envelope is the API server's own; what it carries is parsed by the caller.
        const event = parseJson(line) as WatchEvent | { type: 'ERROR'; object: Status };
        if (event.type === 'ERROR') throw new ApiError(event.object);
        yield event;
      }
    }
  }

  /** Refused if `body` has a field that the server does not know. */
  create(
    resource: Resource,
    namespace: string,
    body: object,
    { dryRun = false } = {},
  ): Promise<unknown> {
    return this.#write({
      method: 'POST',
      path: collectionPath(resource, namespace),
      query: { fieldValidation: 'Strict', dryRun: dryRun ? 'All' : undefined },
      body: typed(resource, body),
    });
  }

  /** Refused with 409 unless the object is still at `body.metadata.resourceVersion`. */
  replace(resource: Resource, body: Versioned & Record<string, unknown>): Promise<unknown> {
    const path = objectPath(resource, body.metadata.namespace, body.metadata.name);
    return this.#write({ method: 'PUT', path, body: typed(resource, body) });
  }

  /** Guarded as `replace` is. The server takes only `status` from the body. */
  replaceStatus(resource: Resource, body: Versioned & { status?: unknown }): Promise<unknown> {
    const path = objectPath(resource, body.metadata.namespace, body.metadata.name, 'status');
    return this.#write({ method: 'PUT', path, body: typed(resource, body) });
  }

  /** A `metadata.resourceVersion` in the patch is a precondition. */
  patch(
    resource: Resource,
    namespace: string,
    name: string,
    mergePatch: object,
    { subresource, dryRun }: { subresource?: string; dryRun?: boolean } = {},
  ): Promise<unknown> {
    return this.#write({
      method: 'PATCH',
      path: objectPath(resource, namespace, name, subresource),
      query: { dryRun: dryRun ? 'All' : undefined },
      body: mergePatch,
    });
  }

  /** Dependants go too. An object already gone is success; a failed precondition is 409. */
  async delete(
    resource: Resource,
    namespace: string,
    name: string,
    { uid, resourceVersion }: { uid: string; resourceVersion?: string },
  ): Promise<void> {
    const path = objectPath(resource, namespace, name);
    const body = { propagationPolicy: 'Background', preconditions: { uid, resourceVersion } };
    await unlessMissing(this.#write({ method: 'DELETE', path, body }));
  }

  /**
   * Gives `onText` the log as it arrives, each line after its timestamp. Throws when the read was
   * cut short, and no error holds any of the answer's text.
   */
  async readLog(
    namespace: string,
    pod: string,
    { timeoutMs, ...part }: LogPart,
    onText: (text: string) => void,
  ): Promise<void> {
    const read = async () => {
      const response = await this.#transport.open({
        method: 'GET',
        path: objectPath(PODS, namespace, pod, 'log'),
        // Not `limitBytes`, which would keep the start and lose the end.
        query: { ...part, timestamps: true },
        timeoutMs,
      });
      await streamLogText(response, onText);
    };
    try {
      await this.#logReads.run(read);
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      const details = { retryAfterSeconds: retryAfterOf(error) / 1000 };
      throw new ApiError({ code: error.code, details });
    }
  }

  streamLog(
    namespace: string,
    pod: string,
    { signal, ...query }: StreamLogOptions,
  ): Promise<Readable> {
    const path = objectPath(PODS, namespace, pod, 'log');
    const { timeoutMs } = this.#limits;
    return this.#transport.open({ method: 'GET', path, query, timeoutMs, endless: true, signal });
  }

  /** Gives the connection, once it speaks another protocol. The deadline covers all of its life. */
  async upgrade(request: Omit<ApiRequest, 'method'>): Promise<Duplex> {
    const headers = { ...request.headers, Connection: 'Upgrade' };
    return (await this.#transport.open({ ...request, method: 'GET', headers })).socket;
  }

  /** Without these retries, one busy moment would send a long list back to its first page. */
  async #page(request: Pick<ApiRequest, 'path' | 'query' | 'signal'>): Promise<Page> {
    for (let tries = 1; ; tries++) {
      try {
        // As in a watch, only the envelope is taken on trust.
        return (await this.#read(request)) as Page;
      } catch (error) {
        const busy = error instanceof ApiError && (error.code === 429 || error.code >= 500);
        // A first page that times out loses nothing, and its caller may have a person waiting.
        const passing =
          busy || (error instanceof TimeoutError && request.query?.continue !== undefined);
        if (!passing || tries === PAGE_TRIES) throw error;
        const delay = Math.max(retryAfterOf(error), PAGE_RETRY_MS * tries);
        await sleep(this.#clock, delay, request.signal);
      }
    }
  }

  #read(request: Pick<ApiRequest, 'path' | 'query' | 'signal'>): Promise<unknown> {
    return this.#transport.json({ ...request, method: 'GET', timeoutMs: this.#limits.timeoutMs });
  }

  #write(request: Pick<ApiRequest, 'method' | 'path' | 'query' | 'body'>): Promise<unknown> {
    return this.#transport.json({ ...request, ...this.#limits });
  }
}

function typed({ apiVersion, kind }: Resource, body: object): object {
  return { apiVersion, kind, ...body };
}

async function unlessMissing(answer: Promise<unknown>): Promise<unknown> {
  try {
    return await answer;
  } catch (error) {
    if (hasCode(error, 404)) return undefined;
    throw error;
  }
}
