import type { AgentEvent, ToolUse } from '../events/event.js';
import { field, textField, textOf, type JsonObject } from '../log/json.js';
import { startsWith } from '../pattern.js';
import type { Format } from './format.js';

function events(json: JsonObject, inOwnStream: boolean): AgentEvent[] | undefined {
  switch (json.type) {
    case 'thread.started':
      return [{ kind: 'Started', conversation: textField(json, 'thread_id') }];
    case 'turn.started':
      return [{ kind: 'Started' }];
    case 'item.started':
    case 'item.updated':
    case 'item.completed':
      return readItem(json.item, json.type === 'item.started');
    case 'error': {
      // If Codex gives up, turn.failed follows.
      const message = textField(json, 'message');
      return inOwnStream || RECONNECTING.test(message)
        ? [{ kind: 'Retrying', message }]
        : undefined;
    }
    case 'turn.failed':
      return [{ kind: 'Refused', message: textField(json, 'error', 'message') }];
    case 'turn.completed':
      return [readUsage(json.usage), { kind: 'Finished', how: 'Completed' }];
    default:
      return undefined;
  }
}

function readItem(item: unknown, hasJustBegun: boolean): AgentEvent[] {
  switch (field(item, 'type')) {
    // A failed turn closes its open plan, and warnings come as items too.
    case 'error':
    case 'todo_list':
      return [];
    case 'agent_message':
      return [{ kind: 'Served', text: textField(item, 'text') }];
    case 'reasoning':
      return [{ kind: 'Served' }];
    case 'file_change':
      return [{ kind: 'Served', callsTool: true }, { kind: 'ToolResult' }];
    default:
      return [hasJustBegun ? { kind: 'Served', callsTool: true } : { kind: 'ToolResult' }];
  }
}

function tools({ type, item }: JsonObject): ToolUse[] {
  const kind = textField(item, 'type');
  const isError = field(item, 'status') === 'failed';
  if (kind === 'file_change' || kind === 'web_search') {
    const call = { tool: kind, input: field(item, 'changes') ?? field(item, 'query') };
    return type === 'item.completed' ? [call, { output: '', isError }] : [];
  }
  if (kind !== 'command_execution' && kind !== 'mcp_tool_call') return [];
  if (type === 'item.started') {
    const input = field(item, 'command') ?? field(item, 'arguments');
    return [{ tool: textField(item, 'tool') || 'shell', input }];
  }
  const output = textOf(
    field(item, 'aggregated_output') ??
      field(item, 'result', 'content') ??
      field(item, 'error', 'message'),
  );
  return type === 'item.completed' ? [{ output, isError }] : [];
}

const readUsage = (usage: unknown): AgentEvent => ({
  kind: 'Usage',
  isRunningTotal: true,
  figures: {
    inputTokens: field(usage, 'input_tokens'),
    cachedInputTokens: field(usage, 'cached_input_tokens'),
    outputTokens: field(usage, 'output_tokens'),
  },
});

const RECONNECTING = /^(?:Reconnecting\.\.\. |stream error: .*; retrying )/i;

export const codex: Format = {
  events,
  tools,
  alwaysHasLastWord: true,
  acceptsEmptyReply: true,
  read({ event, text }) {
    if (RECONNECTING.test(text)) return { kind: 'retry', text };
    // Early versions wrap each event, and end a failed turn with a plain error.
    const failed = field(event, 'msg', 'type') === 'error';
    return failed ? { kind: 'error', text: textField(event, 'msg', 'message') } : undefined;
  },
  errors: startsWith(
    /stream disconnected before completion|exceeded retry limit, last status|unexpected status \d{3}:? [a-z<{]/,
    /To use Codex with your ChatGPT plan|Invalid prompt: (?:your prompt was flagged|we've limited)/,
    /This (?:request|content) (?:was|has been) (?:flagged for possible|blocked due to a \w+ policy)/,
    /Selected model is at capacity|Flex capacity unavailable|Usage limit reached\. You've reached your|We're currently experiencing high demand|Codex ran out of room/,
    /Quota exceeded\. Check your plan|Your workspace is out of credits|Your access token could not be refreshed|Failed to refresh token: 401 Unauthorized: Your refresh|Error running remote compact task/,
  ),
  introductions: /^codex$| (?:succeeded|exited -?\d{1,3}) in [\d.ms ]{2,12}:$/i,
  dialect: { mark: /try again at \d{1,2}:\d\d [AP]M\./i, clock: { sameDay: true } },
};
