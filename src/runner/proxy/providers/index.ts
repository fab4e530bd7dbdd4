import type { Provider } from '../../../api/agent.js';
import { anthropic } from './anthropic.js';
import { bedrock } from './bedrock.js';
import { gemini } from './gemini.js';
import { openai } from './openai.js';
import type { ProviderApi } from './provider.js';
import { vertex } from './vertex.js';

export const PROVIDER_APIS: Record<Exclude<Provider, 'ClaudeSubscription'>, ProviderApi> = {
  Anthropic: anthropic,
  Bedrock: bedrock,
  Vertex: vertex,
  OpenAI: openai,
  Gemini: gemini,
};
