// What a profile with an agent expects of the world: volumes, a registry, a git host and a provider.
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { parseAllDocuments } from 'yaml';
import type { ForgeName } from '../../../src/api/delivery.js';
import { startMockProvider, type MockProvider } from '../../agents/provider/server.js';
import { startFakeRegistry } from '../../runner/fake-registry.js';
import { startForge } from '../../runner/forge/index.js';
import { git, makeOrigin, startGitServer } from '../../runner/git-server.js';
import type { Namespace } from './namespace.js';
import { createVolumes } from './volumes.js';

/** Where pods reach this process. */
export const NODE_ADDRESS = '192.0.2.1';

/** What stands in each provider's Secret. */
export const KEY = 'mock-key-of-the-provider';

/** It has git and glibc, and no Node. */
export const USER_IMAGE = 'localhost/git:dev';

/** As OpenShift assigns them. No such user is in the image. */
export const ASSIGNED_USER = { runAsUser: 1000680000, runAsGroup: 0, fsGroup: 1000680000 };

type Registry = Awaited<ReturnType<typeof startFakeRegistry>>;

interface Changes {
  /** For `agentrun init`. */
  flags?: string[];
  /** Fields of the profile. */
  spec?: object;
  /** Fields of its pod. */
  pod?: { containers?: object[]; [field: string]: unknown };
}

/** Its namespace allows only restricted pods. */
export class Stage {
  readonly #servers: { close(): unknown }[];
  /** What `submit` works on. */
  repositoryURL: string;

  private constructor(
    readonly ns: Namespace,
    readonly agentrun,
    readonly directory: string,
    readonly origin: string,
    readonly gitServer: Awaited<ReturnType<typeof startGitServer>>,
    readonly registry: Registry,
  ) {
    this.#servers = [gitServer, registry];
    this.repositoryURL = gitServer.url;
  }

  /** By default it has room for one run, whose Claude Code is the fake agent. */
  static async start(
    ns: Namespace,
    directory: string,
    agentrun,
    { volumes = 1, registry }: { volumes?: number; registry?: Registry } = {},
  ) {
    const origin = await makeOrigin(directory);
    const gitServer = await startGitServer(NODE_ADDRESS, origin);
    registry ??= await startFakeRegistry(NODE_ADDRESS, directory);
    await createVolumes(ns, directory, volumes);
    await ns.patch('Namespace', ns.name, {
      metadata: { labels: { 'pod-security.kubernetes.io/enforce': 'restricted' } },
    });
    const stage = new Stage(ns, agentrun, directory, origin, gitServer, registry);
    await stage.createSecret('git-credentials', { credentials: gitServer.credentials });
    return stage;
  }

  /** The files of the workspace, if there is only one. */
  get volume() {
    return join(this.directory, 'volume-0');
  }

  createSecret(name: string, stringData: Record<string, string>) {
    return this.ns.apply({ apiVersion: 'v1', kind: 'Secret', metadata: { name }, stringData });
  }

  /** Adds files to the origin. */
  async commitFiles(files: Record<string, string>) {
    const names = Object.keys(files);
    for (const name of names) await writeFile(join(this.origin, name), files[name]);
    await git(this.origin, ['add', ...names]);
    await git(this.origin, ['commit', `--message=Add ${names.join(', ')}`]);
  }

  /** The stage closes it. */
  own<T extends { close(): unknown }>(server: T): T {
    this.#servers.push(server);
    return server;
  }

  /**
   * Moves the stage's repository to a mock forge. Its host is not a well-known one, so a run or its
   * profile must name the forge. `allowPush` creates the Secret git-push.
   */
  async useForge(kind: ForgeName = 'GitHub') {
    const forge = this.own(await startForge(kind, NODE_ADDRESS));
    const repository = await forge.addRepository('team/ledger', this.origin);
    this.repositoryURL = repository.url;
    await this.createSecret('git-credentials', { credentials: forge.readCredentials });
    const allowPush = (credentials = forge.writeCredentials) =>
      this.createSecret('git-push', { credentials });

    /** Adds a file to a branch, as a person would. */
    const commitAsPerson = async (branch: string, file: string) => {
      await git(this.origin, ['fetch', repository.directory, branch]);
      await git(this.origin, ['checkout', '--detach', 'FETCH_HEAD']);
      await this.commitFiles({ [file]: 'By a person.\n' });
      await git(this.origin, ['push', repository.directory, `HEAD:refs/heads/${branch}`]);
    };
    return { forge, repository, allowPush, commitAsPerson };
  }

  /** Applies what `agentrun init` prints, and its Secret. Returns the provider that it now calls. */
  async init(name = 'claude-code', { flags = [], spec, pod }: Changes = {}): Promise<MockProvider> {
    const provider = this.own(await startMockProvider(NODE_ADDRESS));
    const ours = ['--image', USER_IMAGE, '--base-url', provider.url];
    const { stdout } = await this.agentrun('init', name, ...ours, ...flags);
    const [gate, profile] = parseAllDocuments(stdout).map((document) => document.toJS());

    const env = [{ name: 'npm_config_registry', value: this.registry.url }];
    const containers = [{ name: 'install', env }, ...(pod?.containers ?? [])];
    profile.spec.template = { spec: { ...profile.spec.template?.spec, ...pod, containers } };
    const workspace = { ...profile.spec.workspace, size: '1Gi', storageClassName: this.ns.name };
    Object.assign(profile.spec, { workspace }, spec);

    await this.createSecret(profile.spec.agent.secretName, { 'api-key': KEY, token: KEY });
    await this.ns.apply(gate);
    await this.ns.apply(profile);
    return provider;
  }

  /** `agentrun submit` on the stage's repository. The last argument is the prompt. */
  submit(name: string, ...args: string[]) {
    const profile = args.includes('--profile') ? [] : ['--profile', 'claude-code'];
    const repository = ['--repository', this.repositoryURL];
    return this.agentrun('submit', '--name', name, ...profile, ...repository, ...args);
  }

  /** Applies the run's diff to the origin's files, as a user would. */
  async applyDiff(name: string) {
    const { stdout } = await this.agentrun('result', name, '--output-name', 'diff');
    // execa takes the last newline away.
    await git(this.origin, ['apply'], `${stdout}\n`);
  }

  /** Every container's log. */
  async logs(limit = Infinity) {
    const logs = (await this.ns.list('Pod')).flatMap(({ metadata: { name }, spec }) =>
      [...(spec.initContainers ?? []), ...spec.containers].map(async (container) => {
        const log = await this.ns.logs(name, container.name).catch(String);
        const text = typeof log === 'string' ? log : JSON.stringify(log ?? '');
        return `${name}, ${container.name}:\n${text.slice(-limit)}`;
      }),
    );
    return (await Promise.all(logs)).join('\n');
  }

  /** Ends the pods first, since they write to a directory that is about to go. */
  async close() {
    const hasEnded = ({ status }) => /Succeeded|Failed/.test(status.phase);
    for (const run of await this.ns.list('AgentRun')) {
      if (hasEnded(run)) continue;
      await this.ns.patch('AgentRun', run.metadata.name, { spec: { cancel: true } });
      await this.ns.until('AgentRun', run.metadata.name, hasEnded);
    }
    for (const server of this.#servers) await server.close();
  }
}
