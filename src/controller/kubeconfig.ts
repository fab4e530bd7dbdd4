/**
 * Finds the cluster that kubectl would choose, or throws an error that says what is missing. It
 * never falls back to localhost. @kubernetes/client-node is loaded only here, and only when called
 * for.
 */
import { existsSync, readFileSync } from 'node:fs';
import type { RequestOptions } from 'node:https';
import { homedir } from 'node:os';
import { basename, delimiter, dirname, join, resolve } from 'node:path';
import type { Cluster as ClusterEntry, KubeConfig, User } from '@kubernetes/client-node';
import type { Clock } from './clock.js';
import { CredentialPlugin, type PluginConfig } from './credential-plugin.js';
import { proxyFor } from '../network/proxy.js';

export interface ClusterOptions {
  kubeconfig?: string;
  context?: string;
  /** Nobody is there to answer a credential plugin's prompt. */
  unattended?: boolean;
  clock: Clock;
}

export interface Cluster {
  server: string;
  /** The context's namespace, or in a pod the pod's own. */
  namespace: string;
  /** Whether `authenticate` may wait for a person. */
  mayPrompt: boolean;
  /**
   * Reads the current credentials, and gives them with a new agent that uses them. Unless `afresh`,
   * a plugin's are kept until they expire. No error holds a credential.
   */
  authenticate(options?: { afresh: boolean }): Promise<RequestOptions>;
}

export async function loadCluster(options: ClusterOptions): Promise<Cluster> {
  const { kubeconfig, context } = options;
  const files = kubeconfig === undefined ? defaultFiles().filter(existsSync) : [kubeconfig];
  const isInPod = Boolean(process.env.KUBERNETES_SERVICE_HOST);
  if (files.length === 0 && !isInPod) {
    throw new Error(
      `No kubeconfig at ${defaultFiles().join(' or ')}, and this is not a pod. Pass --kubeconfig or set KUBECONFIG.`,
    );
  }
  const config = await readConfig(files);
  if (context !== undefined) config.setCurrentContext(context);
  else if (files.length === 0) config.loadFromCluster();
  return currentCluster(config, options);
}

function defaultFiles(): string[] {
  const named = process.env.KUBECONFIG?.split(delimiter).filter(Boolean) ?? [];
  return named.length > 0 ? named : [join(homedir(), '.kube', 'config')];
}

/** As in kubectl, the first file to give a name or a current context wins. */
async function readConfig(files: string[]): Promise<KubeConfig> {
  const { KubeConfig } = await import('@kubernetes/client-node');
  const merged = new KubeConfig();
  for (const file of files) {
    const part = new KubeConfig();
    try {
      const text = readFileSync(file, 'utf8');
      if (text.trim() === '') continue;
      part.loadFromString(text);
      part.makePathsAbsolute(dirname(file));
      part.users = await withTokenFiles(part.users, text, dirname(file));
      for (const user of part.users) locatePlugin(user, dirname(file));
    } catch (error) {
      // After its first line, a YAML error quotes the file, credentials and all.
      const [why = ''] = (error instanceof Error ? error.message : String(error)).split('\n');
      throw new Error(`Cannot read the kubeconfig ${file}: ${why}`);
    }
    merged.clusters.push(...part.clusters.map(withProxy));
    merged.users.push(...part.users);
    merged.contexts.push(...part.contexts);
    merged.currentContext ||= part.currentContext;
  }
  return merged;
}

/** Only a kubeconfig's clusters get one: a pod reaches its own API server directly. */
function withProxy(cluster: ClusterEntry): ClusterEntry {
  const needsOne = !cluster.proxyUrl && URL.canParse(cluster.server);
  return needsOne ? { ...cluster, proxyUrl: proxyFor(cluster.server) } : cluster;
}

/** The library drops a user's `tokenFile`, though it has a provider that follows such a file. */
async function withTokenFiles(users: User[], text: string, directory: string): Promise<User[]> {
  const { loadYaml } = await import('@kubernetes/client-node');
  const written = loadYaml<{ users?: { user?: { tokenFile?: string } }[] }>(text).users;
  return users.map((user, index) => {
    const file = written?.[index]?.user?.tokenFile;
    if (!file) return user;
    const config = { tokenFile: resolve(directory, file) };
    return { ...user, token: undefined, authProvider: { name: 'tokenFile', config } };
  });
}

// The library passes `exec` on as it was written.
const pluginOf = (user: User) => (user.exec ?? undefined) as PluginConfig | undefined;

/** As in kubectl, a command with a directory in it is found from the kubeconfig's own. */
function locatePlugin(user: User, directory: string): void {
  const exec = pluginOf(user);
  if (exec?.command && basename(exec.command) !== exec.command) {
    exec.command = resolve(directory, exec.command);
  }
}

function currentCluster(config: KubeConfig, options: ClusterOptions): Cluster {
  const name = config.getCurrentContext();
  if (!name) throw new Error('The kubeconfig has no current context. Pass --context.');
  const context = config.getContextObject(name);
  if (!context) {
    const known = config.contexts.map((other) => other.name).join(', ');
    throw new Error(`The kubeconfig has no context "${name}". It has: ${known || 'none'}.`);
  }
  const named = config.getCluster(context.cluster);
  if (!named) {
    throw new Error(`The context "${name}" names a missing cluster, "${context.cluster}".`);
  }
  // The library refuses plain HTTP, as from `kubectl proxy`. kubectl uses it with no credentials.
  const isPlain = named.server.startsWith('http:') && !named.skipTLSVerify;
  const cluster = isPlain ? { ...named, skipTLSVerify: true } : named;
  const user = (isPlain ? null : config.getCurrentUser()) ?? { name: 'anonymous' };
  const { clock, unattended = false } = options;
  const exec = pluginOf(user);
  const plugin = exec && new CredentialPlugin({ config: exec, cluster, clock, unattended });

  return {
    server: cluster.server,
    namespace: context.namespace?.length ? context.namespace : 'default',
    mayPrompt: plugin !== undefined && !unattended,
    async authenticate({ afresh } = { afresh: false }) {
      try {
        const fromPlugin = await plugin?.credentials(afresh);
        return await requestOptions(cluster, { ...user, exec: undefined, ...fromPlugin });
      } catch (error) {
        // Not as a cause: its fields may hold a proxy's password.
        const why = error instanceof Error ? error.message : String(error);
        throw new Error(`Cannot get credentials for the context "${name}": ${why.trim()}`);
      }
    },
  };
}

/** Uses a new KubeConfig each time, since the library has no other way to forget a token. */
async function requestOptions(cluster: ClusterEntry, user: User): Promise<RequestOptions> {
  const { KubeConfig } = await import('@kubernetes/client-node');
  const config = new KubeConfig();
  config.loadFromClusterAndUser(cluster, user);
  const options: RequestOptions = {};
  await config.applyToHTTPSOptions(options);
  return options;
}
