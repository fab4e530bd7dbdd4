// Claude on Google's Vertex AI. Its answers are Anthropic's, and its refusals are Google's.
import { PLACEHOLDER } from '../../../api/runner/proxy.js';
import { anthropic } from './anthropic.js';
import { gemini } from './gemini.js';
import { googleTokens } from './google-token.js';
import { bearer, OwnRefusal, type ProviderApi } from './provider.js';

const MODELS = `/v1/projects/${PLACEHOLDER}/locations/[a-z][a-z0-9-]*/publishers/anthropic/models`;
const MODEL = String.raw`(?!count-tokens:)\w([\w.@-]|%40)*`;

function hostOf(region: string): string {
  if (region === 'global') return 'aiplatform.googleapis.com';
  const isMultiRegion = !region.includes('-');
  return isMultiRegion
    ? `aiplatform.${region}.rep.googleapis.com`
    : `${region}-aiplatform.googleapis.com`;
}

export const vertex: ProviderApi = {
  address: (region) => `https://${hostOf(region)}`,
  completions: new RegExp(`^POST ${MODELS}/${MODEL}:(rawPredict|streamRawPredict)$`),
  lookups: new RegExp(`^POST ${MODELS}/count-tokens:rawPredict$`),
  realPath(path, project) {
    if (!/^\w[\w.:-]*$/.test(project)) {
      throw new OwnRefusal(401, "The Secret's project-id is not the id of a Google Cloud project.");
    }
    return path.replace(PLACEHOLDER, project);
  },
  signIn: googleTokens,
  authorize: bearer,
  usage: anthropic.usage,
  refusal: gemini.refusal,
};
