import type { AgentEvent, ToolUse } from '../events/event.js';
import { BROKEN_STREAM, CONTENT_POLICY } from '../refusal-cause.js';
import { sumOf } from '../events/usage.js';
import {
  field,
  flatten,
  numberField,
  parseObject,
  textField,
  type JsonObject,
} from '../log/json.js';
import { startsWith } from '../pattern.js';
import type { Format, KnownLine } from './format.js';

function events(json: JsonObject): AgentEvent[] | undefined {
  if (!('sessionID' in json)) return undefined;
  switch (json.type) {
    // It prints nothing before its first step.
    case 'step_start':
      return [{ kind: 'Started' }];
    case 'text':
      return [{ kind: 'Served', text: textField(json, 'part', 'text') }];
    case 'reasoning':
      return [{ kind: 'Served' }];
    case 'tool_use':
      return [{ kind: 'Served', callsTool: true }];
    case 'step_finish':
      return [readUsage(json.part), readStepEnd(field(json, 'part', 'reason'))];
    case 'error':
      return [readError(json.error)];
    default:
      return undefined;
  }
}

/** Its errors of other names are about its own settings, storage and tools. */
const MAY_BE_PROVIDERS = /^$|API|Provider|Context|Content|Unknown/i;

function readError(error: unknown): AgentEvent {
  const message = flatten(error);
  const httpStatus = numberField(error, 'data', 'statusCode');
  return httpStatus || MAY_BE_PROVIDERS.test(textField(error, 'name'))
    ? { kind: 'Refused', message, httpStatus }
    : { kind: 'Finished', how: 'Error', message };
}

/** It tells of a call only once that has its output. */
function tools({ type, part }: JsonObject): ToolUse[] {
  if (type !== 'tool_use') return [];
  const error = textField(part, 'state', 'error');
  return [
    { tool: textField(part, 'tool'), input: field(part, 'state', 'input') },
    { output: error || textField(part, 'state', 'output'), isError: error !== '' },
  ];
}

function readStepEnd(reason: unknown): AgentEvent {
  switch (reason) {
    case 'tool-calls':
      return { kind: 'Served', callsTool: true };
    case 'length':
      return { kind: 'Finished', how: 'Incomplete' };
    case 'content-filter':
      return { kind: 'Refused', cause: CONTENT_POLICY };
    // The model's stream ended without saying why.
    case 'unknown':
    case 'other':
    case 'error':
      return { kind: 'Refused', cause: BROKEN_STREAM };
    default:
      return { kind: 'Finished', how: 'Completed' };
  }
}

function readUsage(step: unknown): AgentEvent {
  const tokens = (...path: string[]) => field(step, 'tokens', ...path);
  return {
    kind: 'Usage',
    figures: {
      inputTokens: sumOf(tokens('input'), tokens('cache', 'read'), tokens('cache', 'write')),
      cachedInputTokens: tokens('cache', 'read'),
      outputTokens: sumOf(tokens('output'), tokens('reasoning')),
      costUSD: field(step, 'cost'),
    },
  };
}

/** A line of `--print-logs`. It shows each failed request, also those that will be tried again. */
function readLogLine(text: string, failed: boolean): KnownLine {
  const [, fields = '', error] = /^(.{0,500}?) error=(.*)$/.exec(text) ?? [];
  // Titles and summaries are asked for in the background, and the agent works on without them.
  const inBackground = /\bsmall=true|\bagent=(?:title|summary)/.test(fields);
  const toProvider = /^service=(?:llm|session)/.test(fields);
  if (!failed || !error || !toProvider || inBackground) return { kind: 'aside' };
  const body = parseObject(error.slice(0, error.lastIndexOf('}') + 1));
  return { kind: 'retry', text: body ? flatten(body) : error };
}

export const opencode: Format = {
  // It can exit before it has printed the end of its last step, so it does not always have a last word.
  events,
  tools,
  acceptsEmptyReply: true,
  read: ({ text, level }) =>
    text.startsWith('service=') ? readLogLine(text, level === 'error') : undefined,
  banner: /^> \w+ · \S+$/,
  introductions: startsWith(
    /✗ (?:bash|edit|glob|grep|read|write|task|web\w+|\w+_\w+)\b.{0,200} failed$/,
  ),
};
