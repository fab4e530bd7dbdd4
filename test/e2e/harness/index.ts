// What an e2e test imports. See docs/testing.md.
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test as base } from 'vitest';
import { connect } from './api.js';
import { runCli } from './cli.js';
import { LocalController, ReleasedController, type Controller } from './controller.js';
import { testKubeconfig } from './kubeconfig.js';
import { usesRelease } from './mode.js';
import { Namespace } from './namespace.js';
import { MockProvider } from './provider.js';
import { LOCAL_RECEIVER_FLAG, MockReceiver } from './receiver.js';
import { RUNNER_IMAGE } from './runner-image.js';

export { aGate, aProfile, aRun, behave, busyboxAgent, scriptedAgent } from './agent.js';
export { LocalController, ReleasedController } from './controller.js';
export { Namespace, readManifests } from './namespace.js';
export { NOTIFIED } from './receiver.js';
export { until } from './until.js';

export const api = await connect(testKubeconfig());

interface Fixtures {
  /** A fresh namespace. */
  ns: Namespace;
  /** A fresh directory. */
  directory: string;
  /** The path of a kubeconfig whose context is in `ns`. */
  kubeconfig: string;
  /** Runs the CLI with that kubeconfig. */
  agentrun: (...args: string[]) => ReturnType<typeof runCli>;
  provider: MockProvider;
  /** Hears in Slack's format of the runs in `ns` that have the labels `NOTIFIED`. */
  receiver: MockReceiver;
}

/** For a test that starts its own controllers, or needs none. */
export const testWithoutController = base.extend<Fixtures>({
  ns: async ({ task }, use) => {
    const ns = await Namespace.create(api, 'e2e');
    await use(ns);
    if (task.result?.state === 'fail') console.error(await ns.describe().catch(String));
    await ns.delete('Namespace', ns.name);
  },
  directory: async ({ ns }, use) => {
    const directory = await mkdtemp(join(tmpdir(), `${ns.name}-`));
    await use(directory);
    await rm(directory, { recursive: true });
  },
  kubeconfig: async ({ ns, directory }, use) => {
    const file = join(directory, 'kubeconfig');
    await writeFile(file, testKubeconfig(ns.name).exportConfig());
    await use(file);
  },
  agentrun: async ({ kubeconfig }, use) => {
    const ended = new AbortController();
    await use((...args) =>
      runCli(args, { env: { KUBECONFIG: kubeconfig }, cancelSignal: ended.signal }),
    );
    ended.abort();
  },
  // eslint-disable-next-line no-empty-pattern -- Vitest reads a fixture's needs from this pattern.
  provider: async ({}, use) => {
    const provider = await MockProvider.start();
    await use(provider);
    provider.stop();
  },
  receiver: async ({ ns }, use) => {
    const receiver = await MockReceiver.start(ns.name);
    await use(receiver);
    receiver.stop();
  },
});

/** A test whose namespace a controller watches. */
export const test = testWithoutController.extend<{ controller: Controller }>({
  controller: [
    async ({ ns, task }, use) => {
      const flags = [
        `--namespace=${ns.name}`,
        `--runner-image=${RUNNER_IMAGE}`,
        LOCAL_RECEIVER_FLAG,
      ];
      const local = usesRelease ? undefined : new LocalController(flags);
      const controller = local ?? new ReleasedController(api);
      await local?.start();
      await use(controller);
      await local?.stop();
      if (task.result?.state !== 'fail') return;
      const lines = (await controller.logs()).split('\n');
      console.error(lines.filter((line) => local ?? line.includes(ns.name)).join('\n'));
    },
    { auto: true },
  ],
});
