import {
  eventStream,
  json,
  offers,
  partsOf,
  RETRY_AFTER_SECONDS,
  TOKENS,
  type Completion,
  type Dialect,
  type Request,
} from './dialect.js';
import { GEMINI_MODELS } from './models.js';

const RPC = 'type.googleapis.com/google.rpc';

const error = (code: number, status: string, message: string, details?: object[]) =>
  json(code, { error: { code, message, status, details } });

/** Only the quota's id tells a day's limit from a minute's. Both ask for a wait of seconds. */
function exhausted(quotaId: string, limit: number) {
  const quotaMetric = 'generativelanguage.googleapis.com/generate_content_free_tier_requests';
  return error(
    429,
    'RESOURCE_EXHAUSTED',
    `You exceeded your current quota, please check your plan and billing details. For more information on this error, head to: https://ai.google.dev/gemini-api/docs/rate-limits.\n* Quota exceeded for metric: ${quotaMetric}, limit: ${limit}\nPlease retry in ${RETRY_AFTER_SECONDS}s.`,
    [
      {
        '@type': `${RPC}.QuotaFailure`,
        violations: [{ quotaMetric, quotaId, quotaValue: String(limit) }],
      },
      { '@type': `${RPC}.RetryInfo`, retryDelay: `${RETRY_AFTER_SECONDS}s` },
    ],
  );
}

const usageMetadata = {
  promptTokenCount: TOKENS.input + TOKENS.cached,
  cachedContentTokenCount: TOKENS.cached,
  candidatesTokenCount: TOKENS.output - TOKENS.reasoning,
  thoughtsTokenCount: TOKENS.reasoning,
  totalTokenCount: TOKENS.input + TOKENS.cached + TOKENS.output,
};

const candidate = (part: object) => ({ content: { role: 'model', parts: [part] } });

function partOf(completion: Exclude<Completion, string>, request: Request) {
  if ('say' in completion) return { text: completion.say };
  if ('callTool' in completion) {
    return { functionCall: { name: completion.callTool, args: completion.input ?? {} } };
  }
  const name = offers(request, 'bash') ? 'bash' : 'run_shell_command';
  return { functionCall: { name, args: { command: completion.runCommand } } };
}

function chunks(completion: Completion, request: Request) {
  if (completion === 'blocked')
    return [{ candidates: [{ finishReason: 'SAFETY' }], usageMetadata }];
  const end = { candidates: [{ ...candidate({ text: '' }), finishReason: 'STOP' }], usageMetadata };
  if (completion === 'empty') return [end];
  const parts = partsOf(completion).map((part) => partOf(part, request));
  return [...parts.map((part) => ({ candidates: [candidate(part)] })), end];
}

/** The Gemini API. */
export const gemini: Dialect = {
  path: /\/models\/(?<model>.+):streamGenerateContent$/,
  hasModel: (model) => GEMINI_MODELS.includes(model),
  unknownModel: (model) =>
    error(
      404,
      'NOT_FOUND',
      `models/${model} is not found for API version v1beta, or is not supported for generateContent. Call ListModels to see the list of available models and their supported methods.`,
    ),
  refusals: {
    'rate-limit': () => exhausted('GenerateRequestsPerMinutePerProjectPerModel-FreeTier', 10),
    overload: () => error(503, 'UNAVAILABLE', 'The model is overloaded. Please try again later.'),
    quota: () => exhausted('GenerateRequestsPerDayPerProjectPerModel-FreeTier', 250),
    billing: () =>
      error(
        400,
        'FAILED_PRECONDITION',
        'Gemini API free tier is not available in your country. Please enable billing on your project in Google AI Studio.',
      ),
    'too-long': () =>
      error(
        400,
        'INVALID_ARGUMENT',
        'The input token count (1200000) exceeds the maximum number of tokens allowed (1048576).',
      ),
    'bad-key': () =>
      error(400, 'INVALID_ARGUMENT', 'API key not valid. Please pass a valid API key.', [
        { '@type': `${RPC}.ErrorInfo`, reason: 'API_KEY_INVALID', domain: 'googleapis.com' },
      ]),
  },
  complete: (completion, request) => eventStream(chunks(completion, request)),
};
