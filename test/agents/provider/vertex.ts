import { anthropic, claudeName } from './anthropic.js';
import { json, type Dialect } from './dialect.js';

/** A streaming method wraps its error in a list. */
const error = (code: number, status: string, message: string) =>
  json(code, [{ error: { code, message, status } }]);

/** Claude on Google's Vertex AI. Its answers are Anthropic's, and most of its refusals are Google's. */
export const vertex: Dialect = {
  path: /\/publishers\/anthropic\/models\/(?<model>.+):(streamRawPredict|rawPredict)$/,
  hasModel: (model) => anthropic.hasModel(claudeName(model)),
  unknownModel: (model) =>
    error(
      404,
      'NOT_FOUND',
      `Publisher Model \`projects/example/locations/global/publishers/anthropic/models/${model}\` was not found or your project does not have access to it. Please ensure you are using a valid model version. For more information, see: https://cloud.google.com/vertex-ai/generative-ai/docs/learn/model-versions`,
    ),
  refusals: {
    'rate-limit': () =>
      error(
        429,
        'RESOURCE_EXHAUSTED',
        'Quota exceeded for aiplatform.googleapis.com/online_prediction_input_tokens_per_minute_per_base_model with base model: anthropic-claude-opus. Please submit a quota increase request. https://cloud.google.com/vertex-ai/docs/generative-ai/quotas-genai.',
      ),
    overload: anthropic.refusals.overload,
    'bad-key': () =>
      error(
        401,
        'UNAUTHENTICATED',
        'Request had invalid authentication credentials. Expected OAuth 2 access token, login cookie or other valid authentication credential.',
      ),
  },
  complete: anthropic.complete,
};
