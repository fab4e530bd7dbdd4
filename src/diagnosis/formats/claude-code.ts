// Claude Code and the Agent SDK. Qwen Code, Cursor and Amp print events of the same shape.
import type { AgentEvent, Figures, Finished, ToolUse } from '../events/event.js';
import { CONTENT_POLICY, type RefusalCause } from '../refusal-cause.js';
import { sumOf } from '../events/usage.js';
import {
  field,
  flatten,
  isObject,
  listField,
  numberField,
  textField,
  textOf,
  type JsonObject,
} from '../log/json.js';
import { parsePythonCall } from '../log/python.js';
import { startsWith } from '../pattern.js';
import type { Format } from './format.js';

const errors = startsWith(
  /(?:Please run \/login · )?API Error(?:: | \()|Failed to authenticate(?:\. API Error|: OAuth)|Claude Code returned an error result/,
  /You've (?:hit|reached) your [\w' .-]{0,40}?(?:limit(?! of | on | for (?!gpt|codex|\S*\d))|budget ·)|You're out of (?:extra )?usage|Usage is paused for your/,
  /(?:Claude (?:\w+ )?usage |[\w-]{1,12}(?: weekly)? )?limit reached(?: [·∙•–] ?(?:resets|contact|ask|try|run|\/|$)|\||\. Your limit)/,
  /(?:Credit balance is too low|Prompt is too long)$|(?:Credit balance is too low|Invalid API key|Not logged in|Prompt is too long|Request timed out) ?[·∙•]/,
  /Your (?:account|organization|usage allocation) (?:does not have access to Claude|has disabled Claude|has been disabled by|is on hold and can't use Claude)/,
  /(?:AWS|Google Cloud|Microsoft Foundry) (?:credentials expired or invalid|authentication failed(?:$| ·))/,
  /Unable to connect to API\b|(?:Request|Image|PDF) (?:was )?too large\b.{0,40}?(?:Double press esc|Try (?:with|reading))/,
  // Whatever the reason, the remedy follows it in one way.
  /[^·:"`]{1,100} · (?:(?:please )?run \/(?:login|usage-credits|extra-usage)|(?:contact|ask) your admin)/,
  /OAuth token (?:revoked|has expired)|Login expired ·|There's an issue with the selected model|Error during compaction: |[\w .]{1,30} requires usage credits\. Run \//,
);

/** Some versions pass the error off as the model's whole answer. */
const ERROR_AS_ANSWER =
  /^\s*(?:\[API Error: .*\]|API Error: \d{3} \{.*\}|Claude AI usage limit reached\|\d+)\s*$/s;

/** Our own subtype, for a notice that it prints only as text. Its result then claims success. */
const DROPPED_WORK = 'dropped_background_work';

const PLAN_LIMIT: RefusalCause = { rule: 'plan-limit', family: 'Quota' };
const UNREACHABLE: RefusalCause = { rule: 'unreachable', family: 'Capacity' };
const BAD_CREDENTIAL: RefusalCause = { rule: 'bad-credential', family: 'Auth' };
/** By the `error` field of a retry or of a message: the SDK's `SDKAssistantMessageError`, less `unknown`. */
const CAUSES = new Map<unknown, RefusalCause>([
  ['rate_limit', { rule: 'rate-limit', family: 'RateLimit', vague: true }],
  ['overloaded', { rule: 'overloaded', family: 'Capacity' }],
  ['server_error', { rule: 'provider-down', family: 'Capacity' }],
  ['authentication_failed', BAD_CREDENTIAL],
  ['cloud_credential_error', BAD_CREDENTIAL],
  ['oauth_org_not_allowed', BAD_CREDENTIAL],
  ['account_on_hold', BAD_CREDENTIAL],
  ['verification_required', BAD_CREDENTIAL],
  ['billing_error', { rule: 'no-credit', family: 'Billing' }],
  ['invalid_request', { rule: 'bad-request', family: 'Rejected' }],
  ['model_not_found', { rule: 'unknown-model', family: 'Rejected' }],
  ['max_output_tokens', { rule: 'answer-too-long', family: 'Rejected' }],
]);

function events(json: JsonObject, inOwnStream: boolean): AgentEvent[] | undefined {
  switch (json.type) {
    case 'system':
      return 'subtype' in json ? readSystem(json) : undefined;
    case 'assistant':
      return 'message' in json ? readAssistant(json) : undefined;
    case 'stream_event':
      return field(json, 'event', 'type') === 'content_block_delta' ? [{ kind: 'Served' }] : [];
    case 'user':
      return 'message' in json ? readUser(json) : undefined;
    case 'rate_limit_event':
      return readRateLimit(json.rate_limit_info);
    case 'result':
      if (!('is_error' in json || 'subtype' in json)) return undefined;
      return [...readUsage(json), readResult(json)];
    case 'tool_call':
      return inOwnStream ? readCursorToolCall(json) : undefined;
    default:
      return undefined;
  }
}

const blocksOf = (json: JsonObject) => listField(json, 'message', 'content');
const holds = (json: JsonObject, type: string) =>
  blocksOf(json).some((block) => field(block, 'type') === type);

function tools(json: JsonObject): ToolUse[] {
  return blocksOf(json).flatMap((block): ToolUse[] => {
    const type = field(block, 'type');
    if (type === 'tool_use')
      return [{ tool: textField(block, 'name'), input: field(block, 'input') }];
    if (type !== 'tool_result') return [];
    return [
      { output: textOf(field(block, 'content')), isError: field(block, 'is_error') === true },
    ];
  });
}

const readUser = (json: JsonObject): AgentEvent[] =>
  holds(json, 'tool_result') ? [{ kind: 'ToolResult' }] : [];

const readCursorToolCall = ({ subtype }: JsonObject): AgentEvent[] => [
  subtype === 'started' ? { kind: 'Served', callsTool: true } : { kind: 'ToolResult' },
];

function readSystem(json: JsonObject): AgentEvent[] {
  if (json.subtype === 'init') {
    return [{ kind: 'Started', conversation: textField(json, 'session_id') }];
  }
  if (json.subtype === DROPPED_WORK) return [{ kind: 'Finished', how: 'Incomplete', stands: true }];
  if (json.subtype !== 'api_retry') return [];
  const httpStatus = numberField(json, 'error_status');
  const resetsAt = numberField(json, 'usage_limit', 'resets_at');
  const cause = CAUSES.get(json.error) ?? (httpStatus ? undefined : UNREACHABLE);
  return [{ kind: 'Retrying', httpStatus, resetsAt, cause: json.usage_limit ? PLAN_LIMIT : cause }];
}

function readAssistant(json: JsonObject): AgentEvent[] {
  const texts = blocksOf(json).flatMap((block) => textField(block, 'text') || []);
  const text = texts.length > 0 ? texts.join('\n') : undefined;
  const isSynthetic = field(json, 'message', 'model') === '<synthetic>';
  if (!json.error && !isSynthetic && !ERROR_AS_ANSWER.test(text ?? '')) {
    const answerId = textField(json, 'message', 'id') || undefined;
    return [{ kind: 'Served', text, callsTool: holds(json, 'tool_use'), answerId }];
  }
  // The main agent is told when a subagent fails, and may well go on.
  if (json.parent_tool_use_id) return [];
  // Claude Code also writes messages of its own that are no errors.
  if (!json.error && !errors.test(text ?? '') && !ERROR_AS_ANSWER.test(text ?? '')) return [];
  const httpStatus = numberField(json, 'api_error_status');
  return [{ kind: 'Refused', message: text, httpStatus, cause: CAUSES.get(json.error) }];
}

function readRateLimit(info: unknown): AgentEvent[] {
  const paysForMore = textField(info, 'overageStatus').startsWith('allowed');
  if (field(info, 'status') !== 'rejected' || paysForMore) return [];
  const resetsAt = numberField(info, 'resetsAt');
  const cause: RefusalCause = resetsAt
    ? PLAN_LIMIT
    : { rule: 'server-throttle', family: 'Capacity' };
  return [{ kind: 'Retrying', cause, resetsAt }];
}

const ENDINGS = new Map<unknown, Finished['how']>([
  ['error_max_turns', 'MaxTurns'],
  ['error_max_budget_usd', 'MaxBudget'],
]);

function readResult(json: JsonObject): AgentEvent {
  const { subtype = 'success', stop_reason: stopReason } = json;
  const result = typeof json.result === 'string' ? json.result : undefined;
  const message = flatten([result, json.errors, field(json.error, 'message') ?? json.error]);
  const permissionDenials = listField(json, 'permission_denials').length;

  if (subtype !== 'success') {
    return { kind: 'Finished', how: ENDINGS.get(subtype) ?? 'Error', message, permissionDenials };
  }
  if (json.is_error === true || stopReason === 'refusal' || ERROR_AS_ANSWER.test(result ?? '')) {
    const cause = stopReason === 'refusal' ? CONTENT_POLICY : undefined;
    const httpStatus = numberField(json, 'api_error_status');
    return { kind: 'Refused', message, httpStatus, cause, permissionDenials };
  }
  const how = isCutShort(json) ? 'Incomplete' : 'Completed';
  return { kind: 'Finished', how, answer: result, permissionDenials };
}

function isCutShort(json: JsonObject) {
  const { stop_reason: stopReason, result, structured_output: output } = json;
  // A structured output is given through a tool, so a run that has one ends on a tool call.
  if (output !== undefined && output !== null) return false;
  // With any other reason, something ended the loop before the model had ended its turn.
  if (!/^(?:completed|stop_hook_prevented)?$/.test(textField(json, 'terminal_reason'))) return true;
  return stopReason === 'tool_use' || (stopReason === 'max_tokens' && !result);
}

/**
 * The cost and `modelUsage` count the whole conversation. Its figures "since the last result" would
 * miss an attempt that was stopped, because that prints no result.
 */
function readUsage(json: JsonObject): AgentEvent[] {
  const conversation = textField(json, 'session_id') || undefined;
  const tokens = byModel(json.modelUsage);
  const total = { ...tokens, costUSD: json.total_cost_usd };
  return [
    { kind: 'Usage', figures: tokens ? {} : ofMainModel(json.usage) },
    { kind: 'Usage', figures: total, isRunningTotal: true, conversation },
  ];
}

function byModel(models: unknown): Figures | undefined {
  const each = Object.values(isObject(models) ? models : {}).slice(0, 100);
  if (each.length === 0) return undefined;
  const sum = (...keys: string[]) =>
    sumOf(...each.flatMap((usage) => keys.map((key) => field(usage, key))));
  return {
    inputTokens: sum('inputTokens', 'cacheReadInputTokens', 'cacheCreationInputTokens'),
    cachedInputTokens: sum('cacheReadInputTokens'),
    outputTokens: sum('outputTokens'),
  };
}

function ofMainModel(usage: unknown): Figures {
  const cachedInputTokens = field(usage, 'cache_read_input_tokens');
  const written = field(usage, 'cache_creation_input_tokens');
  return {
    inputTokens: sumOf(field(usage, 'input_tokens'), cachedInputTokens, written),
    cachedInputTokens,
    outputTokens: field(usage, 'output_tokens'),
  };
}

/** Its notice of dropped work, and the Python SDK's messages as `print` shows them. */
function parseRepr(text: string): JsonObject | undefined {
  if (text.startsWith('Background tasks still running '))
    return { type: 'system', subtype: DROPPED_WORK };
  // A result can hold objects that do not parse, but how it ended stands before them.
  const repr = parsePythonCall(text) ?? parsePythonCall(`${text.split(', usage=', 1)[0] ?? ''})`);
  switch (repr?.name) {
    case 'SystemMessage':
      return {
        ...(isObject(repr.fields.data) && repr.fields.data),
        type: 'system',
        subtype: repr.fields.subtype,
      };
    case 'AssistantMessage':
    case 'UserMessage': {
      const content = listField(repr.fields, 'content').map((block) => ({
        text: field(block, 'text'),
        type: field(block, 'input') ? 'tool_use' : field(block, 'tool_use_id') && 'tool_result',
      }));
      const type = repr.name === 'UserMessage' ? 'user' : 'assistant';
      return { ...repr.fields, type, message: { model: repr.fields.model, content } };
    }
    case 'ResultMessage':
      return { ...repr.fields, type: 'result' };
    case 'RateLimitEvent': {
      const info = (key: string) => field(repr.fields, 'rate_limit_info', key);
      const limit = {
        status: info('status'),
        resetsAt: info('resets_at'),
        overageStatus: info('overage_status'),
      };
      return { type: 'rate_limit_event', rate_limit_info: limit };
    }
    default:
      return undefined;
  }
}

export const claudeCode: Format = {
  events,
  tools,
  parseRepr,
  alwaysHasLastWord: true,
  acceptsEmptyReply: true,
  mayPrintResultAlone: true,
  // It prints this with nothing before it, whereas other programs label it as an error.
  read: ({ text, level }) =>
    level !== 'error' && /^Request timed out$/i.test(text) ? { kind: 'error', text } : undefined,
  errors,
};
