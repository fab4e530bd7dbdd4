// What the proxy must know of a provider.
import { z } from 'zod';
import type { ProxyReport } from '../../../api/runner/proxy.js';
import type { JsonField } from '../json-field.js';

export type Tokens = ProxyReport['tokens'];

/** One figure of a provider's usage. Providers leave a zero out, or send null. */
export const figure = () => z.int().nonnegative().catch(0);

/** The statuses of the proxy's own refusals. */
export type OwnStatus = 400 | 401 | 404 | 502;

/** The proxy answers in the provider's place. The agent reads the message, so it holds no secret. */
export class OwnRefusal extends Error {
  constructor(
    readonly status: OwnStatus,
    message: string,
  ) {
    super(message);
  }
}

/** Takes a body piece by piece. */
export type Reader = (chunk: Buffer) => void;

export interface ProviderApi {
  address: (region: string) => string;
  /**
   * The requests that spend tokens, matched against `METHOD /path` as the agent spelt it. No pattern
   * may let through a segment that a server could read as `..`, however it is encoded.
   */
  completions: RegExp;
  /** The requests that cost nothing, in the same form. */
  lookups: RegExp;
  /** Gives the path that the provider is to see. */
  realPath?: (path: string, project: string) => string;
  /** Gives the source of the key to send. Absent means that the credential is the key. */
  signIn?: (credential: string) => () => Promise<string>;
  authorize: (key: string) => Record<string, string>;
  /** A request in which this is true would spend tokens that its answer does not name. */
  forbidden?: JsonField;
  /** Where an answer or an event names its tokens. The figures are totals for the answer so far. */
  usage: JsonField & { schema: z.ZodType<Tokens> };
  /** Takes the JSON out of an answer of another form. */
  unwrap?: (contentType: string, read: Reader) => Reader;
  refusal: (refusal: OwnRefusal) => { body: object; headers?: Record<string, string> };
}

export const bearer = (key: string) => ({ authorization: `Bearer ${key}` });
