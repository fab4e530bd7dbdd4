// From the creation of a pod to its resumed agent's first request: the runner against the shell
// scripts of release 0.2.0, with the same fake agent. The two take turns.
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { execa } from 'execa';
import { parseAllDocuments } from 'yaml';
import { connect } from '../../test/e2e/harness/api.js';
import { cliIn } from '../../test/e2e/harness/cli.js';
import { LocalController } from '../../test/e2e/harness/controller.js';
import { testKubeconfig } from '../../test/e2e/harness/kubeconfig.js';
import { Namespace } from '../../test/e2e/harness/namespace.js';
import { RUNNER_IMAGE } from '../../test/e2e/harness/runner-image.js';
import { Stage } from '../../test/e2e/harness/stage.js';
import { printTable } from '../outages/table.js';

const ROUNDS = 7;
const IMAGE = 'localhost/node:dev';

async function applyOldProfile({ ns, registry }: Stage, providerURL: string) {
  const { stdout } = await execa('git', ['show', '888d68e:profiles/claude-code.yaml']);
  const profile = parseAllDocuments(stdout.replaceAll(/(?<=image: ).*/g, IMAGE))[1].toJS();
  const { containers, initContainers } = profile.spec.template.spec;
  containers[0].env.push({ name: 'ANTHROPIC_BASE_URL', value: providerURL });
  initContainers[1].env = [{ name: 'npm_config_registry', value: registry.url }];
  profile.metadata.name = 'old';
  profile.spec.gateName = '';
  profile.spec.workspace = { size: '1Gi', storageClassName: ns.name };
  await ns.apply(profile);
}

async function compare(stage: Stage) {
  const { ns } = stage;
  const provider = await stage.init('claude-code', { spec: { gateName: '', image: IMAGE } });
  provider.answerWith({ refuse: 'long-rate-limit' });
  await applyOldProfile(stage, provider.url);
  const untilEnded = (name: string, number: number) =>
    ns.until('AgentRun', name, ({ status }) => status.recentAttempts?.[number - 1]?.outcome);

  const seconds = { old: [], 'claude-code': [] };
  for (const name of Object.keys(seconds)) {
    await stage.submit(name, '--profile', name, 'Fix it');
    await ns.patch('AgentRun', name, { spec: { retry: { initialBackoff: '15m' } } });
    await untilEnded(name, 1);
  }
  for (let number = 2; number < 2 + ROUNDS; number++) {
    for (const [name, list] of Object.entries(seconds)) {
      await ns.askRetry('AgentRun', name);
      const { status } = await untilEnded(name, number);
      // A pod's own times are cut to the second. Its Job is created when the attempt begins.
      const start = Date.parse(status.recentAttempts.at(-1).startTime);
      list.push((provider.times.at(-1) - start) / 1000);
    }
  }
  const [old, ours] = Object.values(seconds).map((list) => list.sort((a, b) => a - b)[ROUNDS >> 1]);
  const row = printTable([`Median of ${ROUNDS}`, 'Seconds', 'Target']);
  row(['Release 0.2.0', old.toFixed(1), '']);
  row(['The runner', ours.toFixed(1), `at most ${(old + 3).toFixed(1)}`]);
}

const ns = await Namespace.create(await connect(testKubeconfig()), 'bench');
const directory = await mkdtemp(join(tmpdir(), 'agentrun-start-'));
const controller = new LocalController([
  `--namespace=${ns.name}`,
  `--runner-image=${RUNNER_IMAGE}`,
]);
await controller.start();
const stage = await Stage.start(ns, directory, cliIn(ns.name), { volumes: 2 });
try {
  await compare(stage);
} finally {
  await stage.close();
  await controller.stop();
  await ns.delete('Namespace', ns.name);
  await rm(directory, { recursive: true });
}
