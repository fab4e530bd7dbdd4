// Gemini CLI, and Google's errors from the Gemini API and Vertex AI.
import { MINUTE } from '../../api/time.js';
import type { AgentEvent, Figures, ToolUse } from '../events/event.js';
import { sumOf } from '../events/usage.js';
import { field, numberField, textField, type JsonObject } from '../log/json.js';
import { anyOf, startsWith } from '../pattern.js';
import type { Format } from './format.js';

/** Its types are words that any program might use, so a line must also have one of these fields. */
const OWN_FIELDS = new Map<unknown, string[]>([
  ['init', ['model']],
  ['message', ['delta']],
  ['tool_use', ['tool_id']],
  ['tool_result', ['tool_id']],
  ['result', ['stats', 'error']],
]);

function events(json: JsonObject, inOwnStream: boolean): AgentEvent[] | undefined {
  if (json.type === undefined) return readLoneResult(json);
  if (!inOwnStream && !OWN_FIELDS.get(json.type)?.some((key) => key in json)) return undefined;
  switch (json.type) {
    case 'init':
      return 'session_id' in json ? [{ kind: 'Started' }] : undefined;
    case 'message':
      return readMessage(json);
    case 'tool_use':
      return [{ kind: 'Served', callsTool: true }];
    case 'tool_result':
      return [{ kind: 'ToolResult' }];
    case 'error':
      return json.severity === 'error' ? [readError(json)] : [];
    case 'result':
      return 'status' in json ? readResult(json, json.status === 'success') : undefined;
    default:
      return undefined;
  }
}

function tools(json: JsonObject): ToolUse[] {
  if (json.type === 'tool_use')
    return [{ tool: textField(json, 'tool_name'), input: json.parameters }];
  if (json.type !== 'tool_result') return [];
  const output = textField(json, 'output') || textField(json, 'error', 'message');
  return [{ output, isError: json.status === 'error' }];
}

const readMessage = (json: JsonObject): AgentEvent[] =>
  json.role === 'assistant'
    ? [{ kind: 'Served', text: textField(json, 'content'), isPiece: json.delta === true }]
    : [];

/** With `--output-format json`, the result is all that it prints, and has no type. */
function readLoneResult(json: JsonObject): AgentEvent[] | undefined {
  const isOwnError = 'session_id' in json || textField(json, 'error', 'type').startsWith('Fatal');
  const isResult = (isOwnError && 'error' in json) || field(json, 'stats', 'models');
  return isResult ? readResult(json, !json.error) : undefined;
}

function readResult(json: JsonObject, succeeded: boolean): AgentEvent[] {
  const usage: AgentEvent = { kind: 'Usage', figures: readStats(json.stats) };
  const answer = typeof json.response === 'string' ? json.response : undefined;
  if (succeeded) return [usage, { kind: 'Finished', how: 'Completed', answer }];
  return [usage, json.error ? readError(json.error) : { kind: 'Finished', how: 'Error' }];
}

function readError(error: unknown): AgentEvent {
  const type = textField(error, 'type');
  const message = textField(error, 'message');
  if (type === 'FatalTurnLimitedError' || /\bmax(?:imum)? session turns/i.test(message)) {
    return { kind: 'Finished', how: 'MaxTurns', message };
  }
  // Its other fatal errors are about tools, settings and the sandbox.
  if (type.startsWith('Fatal') && type !== 'FatalAuthenticationError') {
    return { kind: 'Finished', how: 'Error', message };
  }
  return { kind: 'Refused', message, httpStatus: numberField(error, 'code') };
}

/** The stream gives sums, and the lone result gives each model's figures. Only the total holds the reasoning. */
function readStats(stats: unknown): Figures {
  const models = Object.values(field(stats, 'models') ?? {}).slice(0, 100);
  const figure = (ofAll: string, ofEach: string) =>
    sumOf(field(stats, ofAll)) ?? sumOf(...models.map((model) => field(model, 'tokens', ofEach)));
  const inputTokens = figure('input_tokens', 'prompt');
  const written = figure('output_tokens', 'candidates');
  const rest = (figure('total_tokens', 'total') ?? 0) - (inputTokens ?? Infinity);
  return {
    inputTokens,
    cachedInputTokens: figure('cached', 'cached'),
    outputTokens: written !== undefined && rest > written ? rest : written,
  };
}

const RETRYING = /^Attempt \d+ failed(?: with|:|\.).{0,2000}?\bRetrying (?:with backoff|after)/i;
const GAVE_UP = /^Error when talking to (?:\w+ )?API Full report available at: \S+$/i;

export const gemini: Format = {
  events,
  tools,
  alwaysHasLastWord: true,
  mayPrintResultAlone: true,
  read({ text }) {
    if (RETRYING.test(text)) return { kind: 'retry', text };
    return GAVE_UP.test(text) ? { kind: 'error', text: '' } : undefined;
  },
  errors: startsWith(
    /\[API Error: |Error when talking to (?:Gemini |\w+ )?API|(?:TerminalQuota|RetryableQuota|ModelNotFound)Error: /,
    /An unexpected critical error occurred: .{1,500}\(Status: \d{3}\)$/,
    /Please set an Auth method|When using Gemini API, you must specify/,
  ),
  dialect: {
    mark: anyOf(
      /RESOURCE_?EXHAUSTED|QuotaError|ai\.google\.dev|googleapis\.com|exhausted your capacity/,
      /Quota exceeded for (?:quota )?metric|Auth method|specify the GEMINI_API_KEY/,
    ),
    // Google says "quota" and "billing" of every limit. The metric tells them apart.
    causes: [
      { rule: 'no-allowance', family: 'Billing', wording: /\blimit: 0\b/ },
      { rule: 'long-window', family: 'Quota', wording: /\bper day\b|\bdaily (?:\S+ ){0,3}quota/ },
      {
        rule: 'plan-limit',
        family: 'Quota',
        wording: /\bexhausted your capacity/,
        quotaFrom: 5 * MINUTE,
      },
      {
        rule: 'short-window',
        family: 'RateLimit',
        wording: /\bexceeded your current quota|\bquota exceeded for\b/,
      },
      {
        rule: 'bad-credential',
        family: 'Auth',
        wording: /\bset an auth method|\bmust specify the gemini/,
      },
    ],
  },
};
