import type { AgentEvent } from '../events/event.js';
import { sumOf } from '../events/usage.js';
import { field, listField, textField, type JsonObject } from '../log/json.js';
import type { Format } from './format.js';

function events(json: JsonObject, inOwnStream: boolean): AgentEvent[] | undefined {
  switch (json.type) {
    case 'agent_start':
      // Each retry starts the agent again, which is no sign that it got past the refusal.
      return inOwnStream ? [] : [{ kind: 'Started' }];
    // A session's file has `message` where the stream has `message_end`.
    case 'message':
    case 'message_end':
      if (!field(json, 'message', 'stopReason')) return json.type === 'message' ? undefined : [];
      return [readUsage(field(json, 'message', 'usage')), ...readMessage(json.message)];
    case 'tool_execution_end':
      return [{ kind: 'ToolResult' }];
    case 'auto_retry_start':
      return [{ kind: 'Retrying', message: textField(json, 'errorMessage') }];
    case 'auto_retry_end':
      return json.success ? [] : [{ kind: 'Refused', message: textField(json, 'finalError') }];
    default:
      return readBookkeeping(json, inOwnStream);
  }
}

/** The end of a turn or of the run repeats the last message, and may be the only sign that it failed. */
function readBookkeeping(json: JsonObject, inOwnStream: boolean): AgentEvent[] | undefined {
  if (!/^(?:message|turn|agent)_(?:start|update|end)$/.test(textField(json, 'type')))
    return undefined;
  const message = json.message ?? listField(json, 'messages').at(-1);
  if (field(message, 'stopReason') === 'error') return readMessage(message);
  return inOwnStream ? [] : undefined;
}

function readMessage(message: unknown): AgentEvent[] {
  const reason = field(message, 'stopReason');
  if (reason === 'error') return [{ kind: 'Refused', message: textField(message, 'errorMessage') }];
  if (reason === 'aborted') return [{ kind: 'Finished', how: 'Incomplete' }];
  if (reason === 'toolUse') return [{ kind: 'Served', callsTool: true }];
  const texts = listField(message, 'content').flatMap((block) => textField(block, 'text') || []);
  return [
    { kind: 'Served', text: texts.join('\n') },
    { kind: 'Finished', how: reason === 'length' ? 'Incomplete' : 'Completed' },
  ];
}

const readUsage = (usage: unknown): AgentEvent => ({
  kind: 'Usage',
  figures: {
    inputTokens: sumOf(...['input', 'cacheRead', 'cacheWrite'].map((key) => field(usage, key))),
    cachedInputTokens: field(usage, 'cacheRead'),
    outputTokens: field(usage, 'output'),
    costUSD: field(usage, 'cost', 'total'),
  },
});

export const pi: Format = { events };
