export type Refusal =
  | 'rate-limit'
  | 'long-rate-limit'
  | 'overload'
  | 'stream-error'
  | 'quota'
  | 'plan-limit'
  | 'billing'
  | 'bad-key'
  | 'too-long';

/** What the model sends back, with the status 200. */
export type Completion =
  | { say: string }
  | { runCommand: string }
  /** Some words and a call for each command, in one answer that takes a while to write. */
  | { runCommands: string[] }
  | { callTool: string; input?: object; namespace?: string }
  /** It ends its turn with no content. */
  | 'empty'
  /** The provider's safety filter stops it. */
  | 'blocked';

/** What the mock does with a request. `cut` drops the connection half way through an answer. */
export type Answer = Completion | { refuse: Refusal } | 'cut' | 'hang-up' | 'stall';

export interface Reply {
  status: number;
  headers: Record<string, string>;
  /** The body. In a stream, each chunk is one event. */
  chunks: (string | Buffer)[];
}

/** The parts of a request that decide the form of its reply. */
export interface Request {
  path: string;
  /** As the request spells it, in its path or its body. */
  model: string;
  body: { stream?: boolean; max_tokens?: number; tools?: { name?: string }[] };
}

/** The things that one completion holds, in order. */
export const partsOf = (completion: Completion) =>
  typeof completion === 'object' && 'runCommands' in completion
    ? [
        { say: 'I will look around.' },
        ...completion.runCommands.map((runCommand) => ({ runCommand })),
      ]
    : [completion];

export const offers = ({ body }: Request, tool: string) =>
  JSON.stringify(body.tools ?? []).includes(`"name":"${tool}"`);

/** One provider's wire format. */
export interface Dialect {
  /** The path at which the provider serves completions. Its group `model` holds the model, if it names one. */
  path: RegExp;
  hasModel(model: string): boolean;
  /** The refusal of a model that is retired, or that never was. */
  unknownModel(model: string): Reply;
  /** A provider that has no such refusal leaves it out. `reset` is when a quota comes back. */
  refusals: Partial<Record<Refusal, (reset: Date) => Reply>>;
  complete(completion: Completion, request: Request): Reply;
}

/** What each completion is billed. No sum of some of these figures looks like a sum of others. */
export const TOKENS = {
  /** Input that was not read from the cache. */
  input: 107,
  /** The part of `input` that was written to the cache, where a provider tells it apart. */
  cacheWrite: 60,
  cached: 2000,
  output: 31,
  /** The part of `output` that was reasoning, where a provider tells it apart. */
  reasoning: 10,
};

/** The wait that a rate limit asks for. It is short so that the agents' own retries end soon. */
export const RETRY_AFTER_SECONDS = 2;

export const epochSeconds = (time: Date) => Math.floor(time.getTime() / 1000);

export const secondsUntil = (time: Date) => Math.round((time.getTime() - Date.now()) / 1000);

export const json = (status: number, body: object, headers = {}): Reply => ({
  status,
  headers: { 'content-type': 'application/json', ...headers },
  chunks: [JSON.stringify(body)],
});

/** Server-sent events. An event that has a `type` is named after it. */
export const eventStream = (events: Record<string, unknown>[]): Reply => ({
  status: 200,
  headers: { 'content-type': 'text/event-stream' },
  chunks: events.map(
    (event) => `${event.type ? `event: ${event.type}\n` : ''}data: ${JSON.stringify(event)}\n\n`,
  ),
});
