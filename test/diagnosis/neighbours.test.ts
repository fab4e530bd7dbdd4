// The rules behind the logs in `fixtures/misread.jsonl`, and where each of them stops.
import { describe, expect, test } from 'vitest';
import { outcomeOf } from '../../src/policy/verdict.js';
import { AT, read, secondsLater } from './cases.js';

const lines = (...events: unknown[]) =>
  events.map((event) => (typeof event === 'string' ? event : JSON.stringify(event))).join('\n');
const familyOf = (...events: unknown[]) => read(lines(...events)).diagnosis.family;

function afterExit0(...events: unknown[]) {
  const { outcome, cause } = outcomeOf(read(lines(...events), { exitCode: 0 }), 0, false);
  return cause ?? outcome;
}

describe('Claude Code', () => {
  const init = { type: 'system', subtype: 'init', session_id: 's' };
  const says = (text, fields = {}) => ({
    type: 'assistant',
    message: { content: [{ type: 'text', text }] },
    ...fields,
  });
  const result = (fields = {}) => ({ type: 'result', subtype: 'success', result: 'Ok', ...fields });
  const failed = (error, fields = {}) => [
    says('No.', { error, ...fields }),
    result({ is_error: true, result: 'No.', ...fields }),
  ];

  // Every SDKAssistantMessageError of the Agent SDK 0.3.358, but for `unknown`.
  describe.for([
    ['authentication_failed', 'Auth'],
    ['oauth_org_not_allowed', 'Auth'],
    ['account_on_hold', 'Auth'],
    ['verification_required', 'Auth'],
    ['cloud_credential_error', 'Auth'],
    ['billing_error', 'Billing'],
    ['rate_limit', 'RateLimit'],
    ['overloaded', 'Capacity'],
    ['server_error', 'Capacity'],
    ['invalid_request', 'Rejected'],
    ['model_not_found', 'Rejected'],
    ['max_output_tokens', 'Rejected'],
  ])('the error class %s is %s', ([error, family]) => {
    test('in a last word', () => {
      expect(familyOf(init, ...failed(error))).toBe(family);
    });
    test('in a retry', () => {
      expect(familyOf(init, { type: 'system', subtype: 'api_retry', error })).toBe(family);
    });
  });

  test('the class outweighs the status in the result too', () => {
    expect(familyOf(init, ...failed('account_on_hold', { api_error_status: 400 }))).toBe('Auth');
  });

  const dropped = 'Background tasks still running 10m after the last turn (agent); stopping them.';
  const older = 'Background tasks still running after 600s; terminating.';
  const stopped = { type: 'system', subtype: 'task_notification', status: 'stopped' };
  const subagent = says('Reading.', { parent_tool_use_id: 't' });

  test.for<[string, unknown[], string]>([
    ['work dropped after the result', [init, says('Ok'), result(), dropped], 'Incomplete'],
    ['work dropped by an older version', [init, says('Ok'), older, result()], 'Incomplete'],
    ['work dropped as a subagent speaks', [init, dropped, subagent, result()], 'Incomplete'],
    ['work dropped in text mode', [`\x1b[33m${dropped}\x1b[0m\r`, 'Waiting.'], 'Incomplete'],
    ['work dropped in a JSON log', [{ level: 'info', msg: dropped }], 'Incomplete'],
    ['work dropped after a refusal', [init, ...failed('overloaded'), dropped], 'Throttled'],
    ['work dropped, then a new run', [init, dropped, result(), init, result()], 'Succeeded'],
    ['a server that was left running', [init, says('Ok'), result(), stopped], 'Succeeded'],
    ['the notice in an answer', [init, says(dropped), result({ result: dropped })], 'Succeeded'],
    ['the notice in a diff', [init, result(), `+${dropped}`, ` ${dropped}`], 'Succeeded'],
    ['a stream that was aborted', [result({ terminal_reason: 'aborted_streaming' })], 'Incomplete'],
    ['a tool that a hook stopped', [result({ terminal_reason: 'hook_stopped' })], 'Incomplete'],
    ['a hook at its end', [result({ terminal_reason: 'stop_hook_prevented' })], 'Succeeded'],
  ])('a success with %s', ([, events, expected]) => {
    expect(afterExit0(...events)).toBe(expected);
  });
});

describe("pi's failed message is a refusal in whichever event it comes", () => {
  const message = { role: 'assistant', stopReason: 'error', errorMessage: '529 Overloaded' };
  const answer = { role: 'assistant', stopReason: 'stop', content: [{ text: 'Done.' }] };

  test.for([
    { type: 'message', message },
    { type: 'turn_end', message },
    { type: 'agent_end', messages: [answer, message] },
  ])('$type', (event) => {
    expect(afterExit0(event)).toBe('Throttled');
    expect(afterExit0({ type: 'agent_start' }, event)).toBe('Throttled');
    expect(afterExit0(event, { type: 'message', message: answer })).toBe('Succeeded');
  });
});

test.for([
  ['UnknownError', 'Unexpected server error. Check server logs for details.', 'None'],
  ['ConfigInvalidError', 'Invalid API key reference in opencode.json', 'None'],
  ['UnknownError', 'The server had an error while processing your request.', 'Capacity'],
  ['ProviderAuthError', 'API key is missing', 'Auth'],
])("opencode's %s, %s, is %s", ([name, message, family]) => {
  const error = { name, data: { message } };
  expect(familyOf({ type: 'error', sessionID: 's', error })).toBe(family);
});

test.for([
  'This content was flagged for possible biological risk.',
  'This request was blocked due to a misalignment policy violation.',
  "Invalid prompt: we've limited access to this content for safety reasons.",
])('Codex is Rejected, in events and in text, by: %s', (message) => {
  expect(familyOf({ type: 'turn.failed', error: { message } })).toBe('Rejected');
  expect(familyOf(`ERROR: ${message}`)).toBe('Rejected');
});

test.for([
  ['[API Error: API key expired. Please renew the API key. (Status: INVALID_ARGUMENT)]', 'Auth'],
  ['[API Error: Your API key was reported as leaked. (Status: PERMISSION_DENIED)]', 'Auth'],
  ['[API Error: Not a valid API key. (Status: UNAUTHENTICATED)]', 'Auth'],
  ['[API Error: The caller does not have permission (Status: PERMISSION_DENIED)]', 'Auth'],
  ['[API Error: Request contains an invalid argument. (Status: INVALID_ARGUMENT)]', 'Rejected'],
  ['[API Error: An internal error has occurred. (Status: INTERNAL)]', 'Capacity'],
  ['API Error: 429 Too many requests. Please use the Batch API or a paid API key.', 'RateLimit'],
  ['API Error: Could not load AWS credentials · Check or refresh them and try again.', 'Auth'],
  ['API Error: Could not load Google Cloud credentials · Check them and try again.', 'Auth'],
  ['Google Cloud credentials expired or invalid', 'Auth'],
  ["Your account is on hold and can't use Claude Code. View details or appeal", 'Auth'],
  ['litellm.APIConnectionError: OpenAIException - Server disconnected', 'Capacity'],
  ['litellm.APIConnectionError: Response payload is not completed', 'Capacity'],
  ['AI_APICallError: other side closed', 'Capacity'],
  ["litellm.APIConnectionError: 'NoneType' object is not iterable", 'None'],
  ['httpx.RemoteProtocolError: peer closed connection (incomplete chunked read)', 'None'],
  [
    "Error: Too many requests { type: 'StripeRateLimitError', rawType: 'rate_limit_error' }",
    'None',
  ],
  ["Error: Invalid API Key { type: 'AcmeAuthError', rawType: 'invalid_request_error' }", 'None'],
  [
    'Error: {"code":"rate_limit","message":"Rate limit hit","type":"invalid_request_error"}',
    'None',
  ],
  ["Error: Invalid API Key { name: 'AuthenticationError', type: 'authentication_error' }", 'Auth'],
  ['> build · model\nError: Unexpected server error. Check server logs for details.', 'None'],
])('%s is %s', ([log, family]) => {
  expect(familyOf(log)).toBe(family);
});

test.for([
  ['403 Forbidden', 'gh: API rate limit exceeded for user ID 1. (HTTP 403)'],
  ['403 Forbidden', 'gh: API rate limit already exceeded for user ID 1.'],
  ['403 Forbidden', '{"message":"API rate limit exceeded for user ID 1."}'],
  ['429 Too Many Requests', 'OpenAI API error: 429'],
])('the headers of a %s give the reset of the error under them: %s', ([status, error]) => {
  const { diagnosis } = read(
    lines(
      `HTTP/2.0 ${status}`,
      'Etag: "1"',
      'X-Ratelimit-Remaining: 0',
      `X-Ratelimit-Reset: ${Date.parse(AT) / 1000 + 600}`,
      '',
      error,
    ),
  );
  expect(diagnosis).toMatchObject({ family: 'RateLimit', advertisedResetTime: secondsLater(600) });
});
