import { readdirSync, readFileSync } from 'node:fs';
import { afterAll, expect, test } from 'vitest';
import { CLAUDE_MODELS, GEMINI_MODELS, OPENAI_MODELS } from '../agents/provider/models.js';
import { startMockProvider } from '../agents/provider/server.js';

const MODEL = /\b(?:claude-(?:[a-z]+-)?|gpt-|gemini-)\d(?:[.-]?[a-z\d])*/g;

test('every model that we ship or recommend is one that the mock provider serves', () => {
  const served = [...CLAUDE_MODELS, ...OPENAI_MODELS, ...GEMINI_MODELS];
  const files = ['charts', 'docs', 'examples']
    .flatMap((folder) =>
      readdirSync(folder, { recursive: true }).map((file) => `${folder}/${file}`),
    )
    .filter((file) => /\.(md|sh|yaml)$/.test(file));
  const named = ['README.md', 'src/api/models.ts', ...files].flatMap((file) =>
    (readFileSync(file, 'utf8').match(MODEL) ?? []).map((model) => ({ file, model })),
  );

  expect(named).not.toEqual([]);
  expect(named.filter(({ model }) => !served.includes(model))).toEqual([]);
});

const provider = await startMockProvider('127.0.0.1');
afterAll(provider.close);

test.each([
  ['/v1/messages', 'claude-sonnet-5-5', 'claude-sonnet-4-5', 404],
  [
    '/model/MODEL/invoke',
    'us.anthropic.claude-haiku-4-5-20251001-v1%3A0',
    'us.anthropic.claude-sonnet-4-5-20250929-v1%3A0',
    400,
  ],
  [
    '/v1/publishers/anthropic/models/MODEL:rawPredict',
    'claude-haiku-4-5@20251001',
    'claude-sonnet-4-5@20250929',
    404,
  ],
  ['/v1/responses', 'gpt-6.3-astra', 'gpt-4-32k', 404],
  ['/v1beta/models/MODEL:streamGenerateContent', 'gemini-3.8-flash', 'gemini-1.5-pro', 404],
])('at %s the mock serves %s and refuses %s', async (path, current, retired, status) => {
  provider.answerWith({ say: 'Done.' });
  const statusFor = async (model) => {
    const url = provider.url + path.replace('MODEL', model);
    return (await fetch(url, { method: 'POST', body: JSON.stringify({ model }) })).status;
  };

  expect(await statusFor(current)).toBe(200);
  expect(await statusFor(retired)).toBe(status);
});
