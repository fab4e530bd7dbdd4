import { randomUUID } from 'node:crypto';
import {
  epochSeconds,
  eventStream,
  json,
  partsOf,
  RETRY_AFTER_SECONDS,
  secondsUntil,
  TOKENS,
  type Completion,
  type Dialect,
  type Request,
} from './dialect.js';
import { CLAUDE_MODELS } from './models.js';

const error = (status: number, type: string, message: string, headers = {}) =>
  json(status, { type: 'error', error: { type, message }, request_id: 'req_mock' }, headers);

const rateLimit = (seconds: number) =>
  error(
    429,
    'rate_limit_error',
    'This request would exceed the rate limit for your organization of 30,000 input tokens per minute.',
    { 'retry-after': String(seconds) },
  );

/** Anthropic's own name for `us.anthropic.NAME-v1:0` on Bedrock, or `NAME@DATE` on Vertex AI. */
export const claudeName = (model: string) =>
  model.replace(/^(\w+\.)?anthropic\.|-v1(:0)?$/g, '').replace('@', '-');

const toolUse = (name: string, input: object) => ({
  content: [{ type: 'tool_use', id: `toolu_${randomUUID()}`, name, input }],
  stop_reason: 'tool_use',
});

function turn(completion: Completion, request: Request) {
  if (completion === 'empty') return { content: [], stop_reason: 'end_turn' };
  if (completion === 'blocked') return { content: [], stop_reason: 'refusal' };
  if ('runCommands' in completion) {
    const content = partsOf(completion).flatMap((part) => turn(part, request).content);
    return { content, stop_reason: 'tool_use' };
  }
  if ('say' in completion) {
    return { content: [{ type: 'text', text: completion.say }], stop_reason: 'end_turn' };
  }
  if ('callTool' in completion) return toolUse(completion.callTool, completion.input ?? {});
  // Claude Code and opencode spell their shell tool differently.
  const name = request.body.tools?.find((tool) => tool.name?.toLowerCase() === 'bash')?.name;
  const input = { command: completion.runCommand, description: 'Do the next step' };
  return toolUse(name, input);
}

/** A whole message, for a request that asks for no stream. */
export const message = (completion: Completion, request: Request) => ({
  id: `msg_${randomUUID()}`,
  type: 'message',
  role: 'assistant',
  model: claudeName(request.model),
  usage: {
    input_tokens: TOKENS.input - TOKENS.cacheWrite,
    cache_creation_input_tokens: TOKENS.cacheWrite,
    cache_read_input_tokens: TOKENS.cached,
    output_tokens: TOKENS.output,
  },
  ...turn(completion, request),
});

function blockEvents(block, index: number) {
  const [start, delta] =
    block.type === 'text'
      ? [{ text: '' }, { type: 'text_delta', text: block.text }]
      : [{ input: {} }, { type: 'input_json_delta', partial_json: JSON.stringify(block.input) }];
  return [
    { type: 'content_block_start', index, content_block: { ...block, ...start } },
    { type: 'content_block_delta', index, delta },
    { type: 'content_block_stop', index },
  ];
}

/** The same message as a stream. Only its end tells how long the output is. */
export function messageEvents(completion: Completion, request: Request) {
  const { content, stop_reason, usage, ...head } = message(completion, request);
  return [
    {
      type: 'message_start',
      message: { ...head, content: [], usage: { ...usage, output_tokens: 1 } },
    },
    ...content.flatMap(blockEvents),
    { type: 'message_delta', delta: { stop_reason }, usage: { output_tokens: TOKENS.output } },
    { type: 'message_stop' },
  ];
}

/** The Messages API. */
export const anthropic: Dialect = {
  path: /\/messages$/,
  hasModel: (model) => CLAUDE_MODELS.includes(model),
  unknownModel: (model) => error(404, 'not_found_error', `model: ${model}`),
  refusals: {
    'rate-limit': () => rateLimit(RETRY_AFTER_SECONDS),
    'long-rate-limit': (reset) => rateLimit(secondsUntil(reset)),
    overload: () => error(529, 'overloaded_error', 'Overloaded'),
    quota: (reset) => {
      const [date, time] = reset.toISOString().slice(0, 16).split('T');
      return error(
        400,
        'invalid_request_error',
        `You have reached your specified API usage limits. You will regain access on ${date} at ${time} UTC.`,
      );
    },
    'plan-limit': (reset) =>
      error(
        429,
        'rate_limit_error',
        "This request would exceed your account's rate limit. Please try again later.",
        {
          'retry-after': String(secondsUntil(reset)),
          'anthropic-ratelimit-unified-status': 'rejected',
          'anthropic-ratelimit-unified-representative-claim': 'five_hour',
          'anthropic-ratelimit-unified-reset': String(epochSeconds(reset)),
        },
      ),
    billing: () =>
      error(
        400,
        'invalid_request_error',
        'Your credit balance is too low to access the Anthropic API. Please go to Plans & Billing to upgrade or purchase credits.',
      ),
    'bad-key': () => error(401, 'authentication_error', 'invalid x-api-key'),
    'too-long': () =>
      error(400, 'invalid_request_error', 'prompt is too long: 1048576 tokens > 1000000 maximum'),
  },
  complete: (completion, request) =>
    request.body.stream
      ? eventStream(messageEvents(completion, request))
      : json(200, message(completion, request)),
};
