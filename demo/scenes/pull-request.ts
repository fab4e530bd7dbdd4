import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { cliIn } from '../../test/e2e/harness/cli.js';
import type { Namespace } from '../../test/e2e/harness/namespace.js';
import { Stage } from '../../test/e2e/harness/stage.js';
import { heading, quote, say, step } from '../narration.js';

const CHECK = 'grep -q "total: 30" ledger.txt || { echo "The total is not 30."; exit 1; }';

const WORK = [
  { runCommand: 'echo "My key is $ANTHROPIC_API_KEY"; echo "total: 29" > ledger.txt' },
  { say: 'I have added the total.' },
  { runCommand: 'echo "total: 30" > ledger.txt' },
  { say: 'I have added the total, which is 30.' },
];

async function play(stage: Stage) {
  const { repository, allowPush } = await stage.useForge();
  await allowPush();
  (await stage.init()).answerWith(...WORK);

  const flags = ['--verify', CHECK, '--pull-request', '--forge', 'github', '--follow'];
  const { exitCode, stderr } = await step(
    'agentrun submit --verify … --pull-request --follow',
    () => stage.submit('total', ...flags, 'Add the total to the ledger'),
  );
  quote(stderr);
  if (exitCode !== 0) throw new Error('The run did not succeed.');

  const [{ title, body, head }] = repository.pullRequests;
  say(`The forge now has a draft pull request from the branch ${head}:`);
  quote(`${title}\n\n${body}\n${await repository.git('diff', 'main', head)}`);
}

/** Its pods call servers in this process, so it needs the throwaway cluster. */
export async function pullRequest(ns: Namespace) {
  heading('From a prompt to a tested pull request');
  say(
    'The runner, its proxy and the delivery are real. The agent, the model and GitHub are mocks.',
  );
  const directory = await mkdtemp(join(tmpdir(), 'agentrun-demo-'));
  const stage = await Stage.start(ns, directory, cliIn(ns.name));
  try {
    await play(stage);
  } finally {
    await stage.close();
    await rm(directory, { recursive: true });
  }
}
