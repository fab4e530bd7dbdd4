import { randomUUID } from 'node:crypto';
import {
  epochSeconds,
  eventStream,
  json,
  offers,
  partsOf,
  RETRY_AFTER_SECONDS,
  secondsUntil,
  TOKENS,
  type Completion,
  type Dialect,
  type Request,
} from './dialect.js';
import { OPENAI_MODELS } from './models.js';

const error = (status: number, type: string, code: string, message: string, headers = {}) =>
  json(status, { error: { message, type, param: null, code } }, headers);

const rateLimit = (seconds: number) =>
  error(
    429,
    'tokens',
    'rate_limit_exceeded',
    `Rate limit reached for gpt-5 in organization org-example on tokens per min (TPM): Limit 30000, Used 29000, Requested 2000. Please try again in ${seconds}s. Visit https://platform.openai.com/account/rate-limits to learn more.`,
    { 'retry-after': String(seconds) },
  );

const newResponse = () => ({
  id: `resp_${randomUUID()}`,
  created_at: epochSeconds(new Date()),
  model: 'gpt-5',
});

const usage = {
  input_tokens: TOKENS.input + TOKENS.cached,
  input_tokens_details: { cached_tokens: TOKENS.cached },
  output_tokens: TOKENS.output,
  output_tokens_details: { reasoning_tokens: TOKENS.reasoning },
  total_tokens: TOKENS.input + TOKENS.cached + TOKENS.output,
};

const itemEvents = (item: object, ...deltas: Record<string, unknown>[]) => [
  { type: 'response.output_item.added', item },
  ...deltas,
  { type: 'response.output_item.done', item },
];

function callEvents(name: string, input: object, namespace?: string) {
  const ids = { id: `fc_${randomUUID()}`, call_id: `call_${randomUUID()}` };
  const call = { name, namespace, arguments: JSON.stringify(input), status: 'completed' };
  return itemEvents({ type: 'function_call', ...ids, ...call });
}

function outputEvents(completion: Completion, request: Request) {
  if (typeof completion === 'string') return [];
  if ('runCommand' in completion) {
    return offers(request, 'bash')
      ? callEvents('bash', { command: completion.runCommand })
      : callEvents('exec_command', { cmd: completion.runCommand });
  }
  if ('callTool' in completion) {
    return callEvents(completion.callTool, completion.input ?? {}, completion.namespace);
  }
  const id = `msg_${randomUUID()}`;
  const text = completion.say;
  return itemEvents(
    { type: 'message', id, role: 'assistant', content: [{ type: 'output_text', text }] },
    { type: 'response.output_text.delta', item_id: id, content_index: 0, delta: text },
  );
}

function response(completion: Completion, request: Request) {
  const head = newResponse();
  const end =
    completion === 'blocked'
      ? { status: 'incomplete', incomplete_details: { reason: 'content_filter' } }
      : { status: 'completed' };
  return eventStream([
    { type: 'response.created', response: head },
    ...partsOf(completion).flatMap((part, index) =>
      outputEvents(part, request).map((event) => ({ ...event, output_index: index })),
    ),
    { type: `response.${end.status}`, response: { ...head, ...end, usage } },
  ]);
}

function failedResponse(code: string, message: string) {
  const head = newResponse();
  return eventStream([
    { type: 'response.created', response: head },
    { type: 'response.failed', response: { ...head, status: 'failed', error: { code, message } } },
  ]);
}

/** The Responses API. */
export const openai: Dialect = {
  path: /\/responses$/,
  hasModel: (model) => OPENAI_MODELS.includes(model),
  unknownModel: (model) =>
    error(
      404,
      'invalid_request_error',
      'model_not_found',
      `The model \`${model}\` does not exist or you do not have access to it.`,
    ),
  refusals: {
    'rate-limit': () => rateLimit(RETRY_AFTER_SECONDS),
    'long-rate-limit': (reset) => rateLimit(secondsUntil(reset)),
    overload: () =>
      error(
        503,
        'service_unavailable_error',
        'server_is_overloaded',
        'Our servers are currently overloaded. Please try again later.',
      ),
    'stream-error': () =>
      failedResponse(
        'server_error',
        'An error occurred while processing your request. You can retry your request, or contact us through our help center at help.openai.com if the error persists.',
      ),
    'too-long': () =>
      failedResponse(
        'context_length_exceeded',
        'Your input exceeds the context window of this model. Please adjust your input and try again.',
      ),
    'plan-limit': (reset) =>
      json(429, {
        error: {
          type: 'usage_limit_reached',
          message: 'The usage limit has been reached',
          plan_type: 'plus',
          resets_at: epochSeconds(reset),
          resets_in_seconds: secondsUntil(reset),
        },
      }),
    billing: () =>
      error(
        429,
        'insufficient_quota',
        'insufficient_quota',
        'You exceeded your current quota, please check your plan and billing details. For more information on this error, read the docs: https://platform.openai.com/docs/guides/error-codes/api-errors.',
      ),
    'bad-key': () =>
      error(
        401,
        'invalid_request_error',
        'invalid_api_key',
        'Incorrect API key provided: mock-key. You can find your API key at https://platform.openai.com/account/api-keys.',
      ),
  },
  complete: response,
};
