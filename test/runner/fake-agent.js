#!/usr/bin/env node
// A stand-in for Claude Code: it asks the model, runs the commands that the model gives, keeps its
// conversation in HOME, and prints the same events. It never retries.
import { spawnSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';

if (process.argv.includes('--version')) process.exit(0);

const { HOME, ANTHROPIC_BASE_URL, ANTHROPIC_API_KEY = '' } = process.env;
const flag = (name) => process.argv.find((arg) => arg.startsWith(`--${name}=`))?.split('=')[1];
const file = `${HOME}/.claude/projects/conversation.json`;
const conversation = existsSync(file)
  ? JSON.parse(readFileSync(file, 'utf8'))
  : { id: randomUUID(), messages: [], cents: 0 };

const print = (event) => console.log(JSON.stringify({ ...event, session_id: conversation.id }));
const printResult = (fields) =>
  print({
    type: 'result',
    subtype: 'success',
    total_cost_usd: conversation.cents / 100,
    ...fields,
  });

function remember(role, content) {
  conversation.messages.push({ role, content });
  mkdirSync(`${HOME}/.claude/projects`, { recursive: true });
  writeFileSync(file, JSON.stringify(conversation));
}

const askModel = () =>
  fetch(`${ANTHROPIC_BASE_URL}/v1/messages`, {
    method: 'POST',
    headers: { 'x-api-key': ANTHROPIC_API_KEY, 'content-type': 'application/json' },
    body: JSON.stringify({
      model: flag('model') ?? 'claude-opus-5-5',
      system: readFileSync(flag('append-system-prompt-file') ?? '/dev/null', 'utf8'),
      tools: [{ name: 'Bash' }],
      messages: conversation.messages,
    }),
  });

print({ type: 'system', subtype: 'init' });
remember('user', readFileSync(0, 'utf8'));
for (;;) {
  const response = await askModel();
  const message = await response.json();
  if (!response.ok) {
    printResult({ is_error: true, result: `API Error: ${message.error.message}` });
    process.exitCode = 1;
    break;
  }
  conversation.cents++;
  remember('assistant', message.content);
  print({ type: 'assistant', message });
  const [block] = message.content;
  if (block?.type !== 'tool_use') {
    printResult({ is_error: false, result: block?.text ?? '' });
    break;
  }
  const { stdout, stderr } = spawnSync('sh', ['-c', block.input.command], { encoding: 'utf8' });
  const content = [{ type: 'tool_result', tool_use_id: block.id, content: stdout + stderr }];
  remember('user', content);
  print({ type: 'user', message: { content } });
}
