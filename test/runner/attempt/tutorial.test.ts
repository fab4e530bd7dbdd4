import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parseAllDocuments } from 'yaml';
import { aWorld, PROMPT } from './world.js';

test("the tutorial's pretend agent fails its check once, and takes a follow-up", async () => {
  const manifests = parseAllDocuments(readFileSync('examples/tutorial-checks.yaml', 'utf8'));
  const [{ data }, { spec }] = manifests.map((document) => document.toJS());
  const verify = { command: 'ls DONE' };
  const { attempt, bin } = await aWorld({ agent: spec.agent, repository: undefined, verify });
  rmSync(join(bin, 'claude'));
  writeFileSync(join(bin, 'claude'), data.claude, { mode: 0o555 });

  const first = await attempt();
  expect(first.ended).toMatchObject({ how: 'Completed', checks: { failed: 1, passed: true } });
  const second = await attempt({
    turn: 2,
    env: { AGENTRUN_PROMPT: 'More', AGENTRUN_PROMPT_1: PROMPT },
  });
  expect(second.ended).toMatchObject({ how: 'Completed', checks: { failed: 0, passed: true } });
  expect(second.outputs.diff).toContain(`+${PROMPT}\n+More\n`);
});
