// Runs whose profile has an agent. They take turns, since they share one scripted provider.
import type { Stage } from '../../e2e/harness/stage.js';
import { PATIENCE_SECONDS } from './rest.js';

/** One for each run. */
export const VOLUMES = 3;

const PROMPT = 'Fix the flaky test';

const SETTINGS = {
  instructions: 'Keep each change small.',
  mcpServers: {
    tracker: { url: 'https://example.com/mcp', headers: { 'x-team': 'ledger' } },
    search: { command: 'search-server', args: ['--stdio'], env: { INDEX: 'docs' } },
  },
  setup: { command: 'echo built > built.txt', timeout: '5m' },
  verify: { command: 'test -e mended.txt', maxRounds: 2 },
  budget: { tokens: 1_000_000 },
};

const DELIVER = {
  forge: 'GitHub',
  labels: ['agent'],
  author: { name: 'Agent', email: 'agent@example.com' },
};

/** Gives the directory of the workspace of the run `delivered`. */
export async function bringAboutRunnerRuns(stage: Stage) {
  const { ns } = stage;
  const untilRun = (name: string, check: (status) => unknown) =>
    ns.until('AgentRun', name, ({ status }) => check(status), PATIENCE_SECONDS);

  const { allowPush, commitAsPerson } = await stage.useForge();
  await allowPush();
  const provider = await stage.init('claude-code', { spec: { ...SETTINGS, deliver: DELIVER } });
  const { gateName } = (await ns.get('AgentProfile', 'claude-code')).spec;
  await ns.patch('ProviderGate', gateName, { spec: { budget: { costUSD: '100', per: 'Month' } } });

  provider.answerWith(
    { runCommand: 'echo new > new.txt' },
    { say: 'Done.' },
    { runCommand: 'echo mended > mended.txt' },
    { say: 'Mended.' },
  );
  await stage.submit('delivered', PROMPT);
  const { delivery } = (await ns.untilPhase('delivered', 'Succeeded', PATIENCE_SECONDS)).status;

  await commitAsPerson(delivery.branch, 'notes.txt');
  provider.answerWith(
    { runCommand: 'cp notes.txt copy.txt && git add copy.txt && git commit -m "Copy the notes"' },
    { say: 'Copied.' },
  );
  await stage.agentrun('continue', 'delivered', 'Copy the notes');
  await untilRun('delivered', ({ turn, phase }) => turn === 2 && phase === 'Succeeded');
  const [claim] = await ns.list('PersistentVolumeClaim', 'agentrun.dev/run=delivered');
  const volume = await ns.get('PersistentVolume', claim.spec.volumeName);

  provider.answerWith({ say: 'NEEDS INPUT: Which database?' });
  await stage.submit('asking', PROMPT);
  await untilRun('asking', ({ reason }) => reason === 'NeedsInput');

  provider.answerWith({ runCommand: 'sleep 3600' });
  await stage.submit('at-work', PROMPT);
  await untilRun('at-work', ({ recentAttempts }) => recentAttempts[0].proofTime);

  return volume.spec.local.path;
}
