// The Responses API. No agent uses Chat Completions, whose streams name their tokens only if asked.
import { z } from 'zod';
import { bearer, figure, type ProviderApi } from './provider.js';

const usageSchema = z
  .object({
    input_tokens: figure(),
    input_tokens_details: z.object({ cached_tokens: figure() }).catch({ cached_tokens: 0 }),
    output_tokens: figure(),
  })
  .transform((usage) => ({
    inputTokens: usage.input_tokens,
    cachedInputTokens: usage.input_tokens_details.cached_tokens,
    outputTokens: usage.output_tokens,
  }));

export const openai: ProviderApi = {
  address: () => 'https://api.openai.com',
  // The last is Codex's web search.
  completions: /^POST \/v1\/(responses|responses\/compact|alpha\/search)$/,
  lookups: /^(POST \/v1\/responses\/input_tokens|GET \/v1\/models(\/\w[\w.:-]*)?)$/,
  authorize: bearer,
  forbidden: { name: 'background', depth: 1 },
  // A stream's last event has it inside `response`.
  usage: { name: 'usage', depth: 2, schema: usageSchema },
  refusal: ({ status, message }) => ({
    body: {
      error: {
        message,
        type: status === 502 ? 'server_error' : 'invalid_request_error',
        param: null,
        code: status === 401 ? 'invalid_api_key' : null,
      },
    },
  }),
};
