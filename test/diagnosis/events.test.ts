import { describe, expect, test } from 'vitest';
import { compileRules, LogReader, MAX_WHOLE_LINE } from '../../src/diagnosis/index.js';
import { outcomeOf } from '../../src/policy/verdict.js';
import { AT, read, secondsLater } from './cases.js';

const lines = (...events: unknown[]) =>
  events.map((event) => `${typeof event === 'string' ? event : JSON.stringify(event)}\n`).join('');

const claude = {
  init: (session_id = 's1') => ({ type: 'system', subtype: 'init', session_id }),
  says: (text) => ({ type: 'assistant', message: { content: [{ type: 'text', text }] } }),
  calls: { type: 'assistant', message: { content: [{ type: 'tool_use' }] } },
  toolResult: (content = '') => ({
    type: 'user',
    message: { content: [{ type: 'tool_result', content }] },
  }),
  retry: { type: 'system', subtype: 'api_retry', error_status: 529, error: 'overloaded' },
  result: (fields = {}) => ({ type: 'result', subtype: 'success', is_error: false, ...fields }),
};
const QUOTA = claude.result({ is_error: true, result: "You've hit your limit · resets 9pm (UTC)" });

const codex = {
  start: (thread_id = 't1') => ({ type: 'thread.started', thread_id }),
  says: (text) => ({ type: 'item.completed', item: { type: 'agent_message', text } }),
  done: (usage = {}) => ({ type: 'turn.completed', usage }),
};
const gemini = {
  init: { type: 'init', session_id: 's', model: 'pro' },
  says: (content) => ({ type: 'message', role: 'assistant', content, delta: true }),
  result: (fields = {}) => ({ type: 'result', status: 'success', stats: {}, ...fields }),
};
const opencode = (type, part = {}) => ({ type, sessionID: 's', part });

const judge = (log: string, exitCode?: number, evidence = {}) => {
  const { outcome, cause } = outcomeOf(read(log, { exitCode, ...evidence }), exitCode, false);
  return cause ? `${outcome} ${cause}` : outcome;
};

function stream(log: string, size = 65_536, exitCode = 0) {
  const heard = { answer: undefined, outputs: [] };
  const reader = new LogReader({
    onAnswer: (answer) => (heard.answer = answer),
    onOutput: (line) => heard.outputs.push(line),
  });
  for (let at = 0; at < log.length; at += size) reader.write(log.slice(at, at + size));
  return { reading: reader.finish({ exitCode, at: Date.parse(AT), rules: [] }), ...heard };
}

describe("the agent's last word decides", () => {
  const turnLimit = { type: 'error', severity: 'error', message: 'Maximum session turns exceeded' };
  const NEXT_TO_NOTHING = { input_tokens: 9000, output_tokens: 2 };
  const failure = (error) => claude.result({ subtype: 'error_during_execution', errors: [error] });
  const copilotError = { type: 'session.error', data: { message: 'Something broke' } };

  test.for<[string, unknown[], number | undefined, string]>([
    ['completed', [claude.init(), claude.result()], 0, 'Succeeded'],
    ['completed, and then a failure', [claude.result(), 'API Error: 429'], 1, 'Failed'],
    ['completed, and then stopped', [claude.result()], undefined, 'Failed'],
    ['refused', [QUOTA, 'I fixed the bug.'], 0, 'Throttled'],
    ['refused, and then resumed', [QUOTA, claude.init(), claude.result()], 0, 'Succeeded'],
    ['completed, and then refused', [claude.result(), claude.init(), QUOTA], 0, 'Throttled'],
    ['out of turns', [claude.result({ subtype: 'error_max_turns' })], 0, 'Failed MaxTurns'],
    ['over budget', [claude.result({ subtype: 'error_max_budget_usd' })], 1, 'Failed MaxBudget'],
    ['ended on a tool call', [claude.result({ stop_reason: 'tool_use' })], 0, 'Failed Incomplete'],
    [
      'gave a structured output',
      [claude.result({ stop_reason: 'tool_use', structured_output: {} })],
      0,
      'Succeeded',
    ],
    ['no last word', [claude.init(), claude.says('Done.')], 0, 'Failed Incomplete'],
    ['no start and no last word', [claude.calls, claude.toolResult()], 0, 'Failed Incomplete'],
    ['a crash in a tool call', [claude.init(), claude.calls], 1, 'Failed Incomplete'],
    ['a crash elsewhere', [claude.init(), claude.says('Hm.')], 1, 'Failed'],
    ['cut off while retrying', [claude.init(), claude.retry, 'bye'], 0, 'Throttled'],
    ['Codex with no last word', [codex.start(), codex.says('Done.')], 0, 'Failed Incomplete'],
    ['only an empty reply', [codex.start(), codex.done(NEXT_TO_NOTHING)], 0, 'Throttled'],
    [
      'an empty reply after work',
      [codex.start(), codex.says('a'), codex.done(NEXT_TO_NOTHING)],
      0,
      'Succeeded',
    ],
    [
      'an error that is a cut stream',
      [failure('Error: request ended without sending any chunks')],
      1,
      'Throttled',
    ],
    ['an error that is a bare status', [failure('Error: 429 Too Many Requests')], 1, 'Throttled'],
    [
      "an error that is a hook's",
      [failure('Error: the lint hook got 429 from Acme')],
      1,
      'Failed Error',
    ],
    [
      'a Python result that does not parse',
      [claude.init(), "ResultMessage(subtype='success', is_error=False, usage=<Usage>)"],
      0,
      'Succeeded',
    ],
    ['a failed turn', [{ type: 'turn.failed', error: { message: 'Oh no' } }], 0, 'Failed Error'],
    [
      "a tool server's limit",
      [{ type: 'turn.failed', error: { message: 'MCP server "crm" failed: HTTP 429' } }],
      1,
      'Failed Error',
    ],
    ['an error result', [gemini.init, gemini.result({ status: 'error' })], 0, 'Failed Error'],
    ['a limit called a success', [gemini.init, turnLimit, gemini.result()], 0, 'Failed MaxTurns'],
    [
      'an error called a success',
      [copilotError, { type: 'result', exitCode: 0 }],
      0,
      'Failed Error',
    ],
    ['opencode after its answer', [opencode('step_start'), opencode('text')], 0, 'Succeeded'],
    [
      'opencode after a tool call',
      [opencode('step_start'), opencode('step_finish', { reason: 'tool-calls' })],
      0,
      'Failed Incomplete',
    ],
    ['a stream with no end', [opencode('step_finish', { reason: 'unknown' })], 0, 'Throttled'],
    [
      "the Python SDK's result",
      ["ResultMessage(subtype='error_max_turns', is_error=True, usage={'a': None}, result=None)"],
      0,
      'Failed MaxTurns',
    ],
  ])('%s', ([, events, exitCode, expected]) => {
    expect(judge(lines(...events), exitCode)).toBe(expected);
  });

  test('however much follows it', () => {
    expect(judge(lines(QUOTA) + 'Compiling module\n'.repeat(100_000), 0)).toBe('Throttled');
  });

  test.for([' ', '+', '-'])('and a line of a diff that begins with %j is no event', (mark) => {
    expect(judge(lines(QUOTA, mark + JSON.stringify(claude.result({ result: 'a' }))), 0)).toBe(
      'Throttled',
    );
  });

  test("and another program's JSON is none either", () => {
    const error = { type: 'error', message: '429 Too Many Requests' };
    expect(judge(lines(claude.result(), error), 0)).toBe('Succeeded');
    expect(judge(lines(codex.start(), codex.done(), error), 0)).toBe('Succeeded');
  });

  test('also when it is printed over many lines, or in an array', () => {
    expect(judge(`${JSON.stringify(QUOTA, null, 2)}\nbye\n`, 0)).toBe('Throttled');
    expect(judge(lines([claude.init(), QUOTA], 'bye'), 0)).toBe('Throttled');
  });

  test('unless there is a hint', () => {
    const terminationMessage = '{"family":"None"}';
    expect(judge(lines(claude.init()), 0, { terminationMessage })).toBe('Succeeded');
  });
});

describe("a user's rule", () => {
  const withRule = (match: string, family: string, event: object) => {
    const { rules } = compileRules([{ name: 'mine', family, match }], 'spec.rules');
    return judge(lines(event), 1, { rules });
  };

  test('may match a last word', () => {
    const result = claude.result({ subtype: 'error_max_turns' });
    expect(withRule('error_max_turns', 'Capacity', result)).toBe('Throttled');
    expect(withRule("^You've hit", 'None', QUOTA)).toBe('Failed Error');
  });

  test("never sees the model's answer or a tool's input", () => {
    const result = { result: 'drained', permission_denials: [{ tool_input: { a: 'drained' } }] };
    expect(withRule('drained', 'Capacity', claude.result(result))).toBe('Failed');
  });
});

describe('a live agent', () => {
  const at = (seconds: number) => Date.parse(secondsLater(seconds));
  const live = (...events: object[]) =>
    read(lines(...events.map((event, n) => `${secondsLater(n)} ${JSON.stringify(event)}`)), {
      exitCode: undefined,
    });

  test('is served only when the model really answers', () => {
    const dressed = { ...claude.says('API Error: 529 Overloaded'), error: 'server_error' };
    expect(live(claude.init(), dressed).events).toMatchObject({ firstServedTime: undefined });
    expect(live(claude.init(), claude.says('a'), claude.calls, claude.toolResult()).events).toEqual(
      {
        started: true,
        firstTime: at(0),
        answers: 1,
        firstServedTime: at(1),
        lastServedTime: at(2),
        last: { kind: 'ToolResult', time: at(3) },
      },
    );
  });

  test('has had one answer for each request, however many events show it', () => {
    const turn = [
      claude.says('a'),
      claude.calls,
      claude.calls,
      claude.toolResult(),
      claude.toolResult(),
    ];
    expect(live(claude.init(), ...turn, ...turn, ...turn).events.answers).toBe(3);
  });

  test('has had one answer if it runs each tool before it prints the next call', () => {
    const turn = (id: string) =>
      Array(6)
        .fill([{ ...claude.calls, message: { ...claude.calls.message, id } }, claude.toolResult()])
        .flat();
    expect(live(claude.init(), ...turn('one'), ...turn('two')).events.answers).toBe(2);
  });

  test('sits throttled since its first retry, however many follow', () => {
    expect(live(claude.says('a'), ...Array(600).fill(claude.retry))).toMatchObject({
      diagnosis: { family: 'Capacity', origin: 'Provider', httpStatus: 529 },
      lastWorkTime: at(0),
      throttledSince: at(1),
      lastLineTime: at(600),
      events: { last: { kind: 'Retrying' }, lastWord: undefined },
    });
  });
});

describe('usage', () => {
  const usageOf = (...events: unknown[]) => read(lines(...events)).usage;
  const model = (n: number) => ({
    opus: {
      inputTokens: n,
      cacheReadInputTokens: 10 * n,
      cacheCreationInputTokens: 100 * n,
      outputTokens: n,
    },
  });

  test("of Claude Code is a running total, which includes the cache's tokens", () => {
    const result = (n) => claude.result({ modelUsage: model(n), total_cost_usd: n / 10 });
    const usage = { inputTokens: 333, cachedInputTokens: 30, outputTokens: 3, costUSD: '0.3' };
    expect(read(lines(claude.init(), result(1), claude.init(), result(3)))).toMatchObject({
      usage,
      runningTotals: [{ usage }],
    });
  });

  test('counts the last total of each conversation once', () => {
    const turn = (thread, input_tokens) => [codex.start(thread), codex.done({ input_tokens })];
    const { usage, runningTotals } = read(
      lines(...turn('a', 5), ...turn('b', 20), ...turn('a', 7)),
    );
    expect(usage).toEqual({ inputTokens: 27 });
    expect(runningTotals.map(({ usage }) => usage.inputTokens)).toEqual([7, 20]);
    expect(runningTotals[0].conversation).toMatch(/^[0-9a-f]{16}$/);
    expect(usageOf(...turn('a', 5), ...turn('a', 3))).toEqual({ inputTokens: 8 });

    const many = Array.from({ length: 100 }, (_, n) => turn(`t${n}`, 1)).flat();
    expect(usageOf(...many)).toEqual({ inputTokens: 100 });
  });

  test("sums opencode's steps, and finds Gemini's reasoning in its total", () => {
    const tokens = { input: 1, output: 2, reasoning: 3, cache: { read: 10, write: 100 } };
    const step = [opencode('step_start'), opencode('step_finish', { tokens, cost: 0.1 })];
    expect(usageOf(...step, ...step, ...step)).toEqual({
      inputTokens: 333,
      cachedInputTokens: 30,
      outputTokens: 15,
      costUSD: '0.3',
    });
    const stats = { total_tokens: 20, input_tokens: 10, output_tokens: 4 };
    expect(usageOf(gemini.init, gemini.result({ stats }))).toEqual({
      inputTokens: 10,
      outputTokens: 10,
    });
  });

  test.for([-1, 1e15, 1.5, '7', null])('of %j tokens is not believed', (input_tokens) => {
    expect(usageOf(codex.start(), codex.done({ input_tokens }))).toBeUndefined();
  });

  test('is partial if the start of the stream is lost', () => {
    const result = claude.result({ total_cost_usd: 1 });
    expect(usageOf(claude.says('a'), result)).toEqual({ costUSD: '1', partial: true });
    expect(usageOf(result)).toEqual({ costUSD: '1' });
  });
});

describe('the final answer', () => {
  const toolUse = { type: 'tool_use', tool_id: 't' };
  test.for([
    ['Claude Code', [claude.says('First.'), claude.result({ result: 'It is done.' })]],
    ['Codex', [codex.says('First.'), codex.says('It is done.'), codex.done()]],
    [
      'Gemini',
      [
        gemini.says('First.'),
        toolUse,
        gemini.says('It is'),
        gemini.says(' done.'),
        gemini.result(),
      ],
    ],
    [
      'opencode',
      [opencode('text', { text: 'It is done.' }), opencode('step_finish', { reason: 'stop' })],
    ],
  ] as const)('of %s is its last message', ([, events]) => {
    expect(stream(lines(...events)).answer).toEqual({ text: 'It is done.' });
  });

  const item = (type, kind) => ({ type: `item.${type}`, item: { type: kind } });
  const step = (reason) => opencode('step_finish', { reason });
  test.for([
    ['Codex', [codex.says('Next I test.'), item('started', 'command_execution'), codex.done()]],
    ['Codex', [codex.says('Next I edit.'), item('completed', 'file_change'), codex.done()]],
    ['Gemini', [gemini.says('Next I test.'), toolUse, gemini.result()]],
    ['opencode', [opencode('text', { text: 'Next I test.' }), step('tool-calls'), step('stop')]],
  ] as const)('of %s is not what it said before its last tool call', ([, events]) => {
    expect(stream(lines(...events)).answer).toEqual({ text: '' });
  });

  test('is not an error, or the last words of an agent that failed', () => {
    expect(stream(lines(claude.says('First.'), QUOTA)).answer).toBeUndefined();
  });

  test('comes whole, or not at all', () => {
    const text = 'a "quoted" \\ line\u0001\n'.repeat(40_000);
    expect(stream(lines(claude.result({ result: text }))).answer?.text === text).toBe(true);

    for (const shift of ['', 'x', 'xx', 'xxx', 'xxxxxxx']) {
      const log = lines(claude.init(), claude.result({ result: shift + text.repeat(4) + shift }));
      const { answer, reading } = stream(log);
      expect([answer, reading.events?.lastWord]).toEqual([{ tooLong: true }, 'Completed']);
    }
  });
});

test('output lines go to the caller that asks, and change no diagnosis', () => {
  const base64 = 'QUJD'.repeat(300_000);
  const error = 'openai.RateLimitError: Error code: 429';
  const outputs = [
    `${AT} ::agentrun-output diff ${base64}\r`,
    '::agentrun-output empty',
    `::agentrun-output huge ${'A'.repeat(MAX_WHOLE_LINE)}`,
  ];
  const { reading, outputs: heard } = stream(lines(error, ...outputs));
  expect(reading.diagnosis).toEqual(stream(error).reading.diagnosis);
  expect(reading.diagnosis.family).toBe('RateLimit');
  expect(heard).toEqual([
    { name: 'diff', base64 },
    { name: 'empty', base64: '' },
    { name: 'huge', tooLong: true },
  ]);
});
