/**
 * opencode has to be told a model, while the other agents choose a current one themselves. The pinned
 * opencode must know this one, since it may be unable to fetch a newer list.
 */
export const OPENCODE_DEFAULT_MODEL = 'anthropic/claude-sonnet-5-5';
