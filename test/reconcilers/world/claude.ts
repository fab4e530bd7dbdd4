// Lines of Claude Code's event stream, cut down to the fields that matter. The e2e tests print them too.
const line = (event: object) => JSON.stringify({ ...event, session_id: 's-1' });

const answer = (content: object) =>
  line({
    type: 'assistant',
    message: { model: 'claude-sonnet-4-5', role: 'assistant', content: [content] },
  });

const result = (fields: object) =>
  line({
    type: 'result',
    subtype: 'success',
    is_error: false,
    num_turns: 2,
    duration_ms: 900,
    ...fields,
  });

export const claude = {
  started: line({ type: 'system', subtype: 'init', model: 'claude-sonnet-4-5', tools: [] }),
  served: answer({ type: 'text', text: 'Looking at the test.' }),
  callsTool: answer({ type: 'tool_use', id: 't-1', name: 'Bash', input: { command: 'npm test' } }),
  toolResult: line({
    type: 'user',
    message: { content: [{ type: 'tool_result', content: 'ok' }] },
  }),
  retrying: line({
    type: 'system',
    subtype: 'api_retry',
    attempt: 1,
    max_retries: 10,
    retry_delay_ms: 500,
    error_status: 529,
    error: 'overloaded',
  }),
  completed: result({ result: 'Fixed it.', total_cost_usd: 0.25 }),
  maxTurns: result({ subtype: 'error_max_turns', is_error: true }),
  aborted: result({ subtype: 'error_during_execution', is_error: true }),
  overloaded: result({
    is_error: true,
    api_error_status: 529,
    result: 'API Error: 529 Overloaded',
  }),
  outOfQuota: result({
    is_error: true,
    api_error_status: 429,
    result: "You've hit your weekly limit",
  }),
};
