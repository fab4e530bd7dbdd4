/**
 * opencode has to be told a model, while the other agents choose a current one themselves. The pinned
 * opencode must know these, since it may be unable to fetch a newer list.
 */
export const OPENCODE_DEFAULT_MODELS = {
  anthropic: 'claude-sonnet-5-5',
  openai: 'gpt-6.1-terra',
  google: 'gemini-3.1-pro-preview',
};
