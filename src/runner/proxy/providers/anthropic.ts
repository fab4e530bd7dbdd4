import { z } from 'zod';
import { figure, type ProviderApi } from './provider.js';

const passSchema = z.object({
  input_tokens: figure(),
  cache_creation_input_tokens: figure(),
  cache_read_input_tokens: figure(),
  output_tokens: figure(),
});

/** An answer for which the server compacted the conversation lists that pass only in `iterations`. */
const usageSchema = passSchema
  .extend({ iterations: z.array(passSchema).min(1).optional().catch(undefined) })
  .transform(({ iterations, ...only }) => {
    const sum = (name: keyof typeof only) =>
      (iterations ?? [only]).reduce((total, pass) => total + pass[name], 0);
    const cached = sum('cache_read_input_tokens');
    return {
      inputTokens: sum('input_tokens') + sum('cache_creation_input_tokens') + cached,
      cachedInputTokens: cached,
      outputTokens: sum('output_tokens'),
    };
  });

const ERROR_TYPES = {
  400: 'invalid_request_error',
  401: 'authentication_error',
  404: 'not_found_error',
  502: 'api_error',
};

export const anthropic: ProviderApi = {
  address: () => 'https://api.anthropic.com',
  completions: /^POST \/v1\/messages$/,
  lookups: /^(POST \/v1\/messages\/count_tokens|GET \/v1\/models(\/\w[\w.-]*)?)$/,
  authorize: (key) => ({ 'x-api-key': key }),
  // A stream's first event has it inside `message`.
  usage: { name: 'usage', depth: 2, schema: usageSchema },
  refusal: ({ status, message }) => ({
    body: { type: 'error', error: { type: ERROR_TYPES[status], message } },
  }),
};
