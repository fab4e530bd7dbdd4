import { z } from 'zod';
import { figure, type ProviderApi } from './provider.js';

const MODELS = '/v1(beta|alpha)?/models';
const MODEL = String.raw`\w[\w.-]*`;

const usageSchema = z
  .object({
    promptTokenCount: figure(),
    toolUsePromptTokenCount: figure(),
    cachedContentTokenCount: figure(),
    candidatesTokenCount: figure(),
    thoughtsTokenCount: figure(),
  })
  .transform((usage) => ({
    inputTokens: usage.promptTokenCount + usage.toolUsePromptTokenCount,
    cachedInputTokens: usage.cachedContentTokenCount,
    outputTokens: usage.candidatesTokenCount + usage.thoughtsTokenCount,
  }));

const STATUS_NAMES = {
  400: 'INVALID_ARGUMENT',
  401: 'UNAUTHENTICATED',
  404: 'NOT_FOUND',
  502: 'UNAVAILABLE',
};

export const gemini: ProviderApi = {
  address: () => 'https://generativelanguage.googleapis.com',
  completions: new RegExp(`^POST ${MODELS}/${MODEL}:(generateContent|streamGenerateContent)$`),
  lookups: new RegExp(`^(POST ${MODELS}/${MODEL}:countTokens|GET ${MODELS}(/${MODEL})?)$`),
  authorize: (key) => ({ 'x-goog-api-key': key }),
  usage: { name: 'usageMetadata', depth: 1, schema: usageSchema },
  refusal: ({ status, message }) => ({
    body: { error: { code: status, message, status: STATUS_NAMES[status] } },
  }),
};
