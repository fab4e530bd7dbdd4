// The bundled runner's peak memory as its agent, or its check, prints more and more. Linux only.
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { execa } from 'execa';
import { printTable } from '../outages/table.js';

/** The flags with which the pod starts it. */
const FLAGS = /"\$here\/bin\/node" ((?:--\S+ )*)"\$here\/\$1/
  .exec(readFileSync('src/runner/bin/start.sh', 'utf8'))[1]
  .split(' ')
  .filter(Boolean);

const line = (type: string, block: object) =>
  JSON.stringify({ type, message: { content: [block] } });
const STEP = [
  line('assistant', { type: 'tool_use', name: 'Bash', input: { command: 'cat notes' } }),
  line('user', { type: 'tool_result', content: 'A line of the notes.\n'.repeat(500) }),
].join('\n');
const RESULT = JSON.stringify({ type: 'result', subtype: 'success', result: 'Done.' });

/** The check runs last, as a child of the runner, and so can note the runner's peak. */
const NOTE_PEAK = 'grep VmHWM /proc/$PPID/status > ~/peak';

async function peakOf(bundles: string, agentBytes: number, checkBytes: number) {
  const workspace = mkdtempSync(join(bundles, 'workspace-'));
  const bin = join(workspace, 'bin');
  mkdirSync(bin);
  const lines = 2 * Math.round(agentBytes / STEP.length);
  const agent = `#!/bin/sh\nyes "$STEP" | head -n ${lines}\necho '${RESULT}'\n`;
  writeFileSync(join(bin, 'claude'), agent, { mode: 0o755 });
  const plan = {
    ...{ workspace, attempt: 1, turn: 1, image: 'node', agent: { name: 'claude-code' } },
    ...{ stopThrottledAfter: '5m', stopSilentAfter: '30m', stopFinishedAfter: '2m' },
    verify: { command: `yes 'A test passed.' | head -c ${checkBytes}; ${NOTE_PEAK}` },
  };
  const env = {
    PATH: `${bin}:${process.env.PATH}`,
    AGENTRUN_PLAN: JSON.stringify(plan),
    AGENTRUN_PROMPT: 'Read the notes',
    STEP,
  };
  await execa(process.execPath, [join(bundles, 'clone.mjs')], { env });
  const { stdout } = await execa(process.execPath, [...FLAGS, join(bundles, 'agent.mjs')], { env });
  const kibibytes = Number(/\d+/.exec(readFileSync(join(workspace, 'home/peak'), 'utf8')));
  return [`${Math.round(kibibytes / 1024)} MiB`, `${(stdout.length / 2 ** 20).toFixed(1)} MiB`];
}

export async function measure() {
  const bundles = mkdtempSync(join(tmpdir(), 'agentrun-memory-'));
  try {
    await execa(process.execPath, ['scripts/build-pod.js', bundles]);
    const row = printTable(['Output', 'Peak memory (flat)', 'Log (under 10 MiB)']);
    for (const megabytes of [10, 100, 1000]) {
      row([`Agent, ${megabytes} MB`, ...(await peakOf(bundles, megabytes * 1e6, 1))]);
    }
    row(['Check, 2000 MB', ...(await peakOf(bundles, 1e5, 2e9))]);
  } finally {
    rmSync(bundles, { recursive: true });
  }
}
