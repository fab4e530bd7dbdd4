// Someone who has one of the chart's user roles in one namespace, and no other rights.
import { mkdir, writeFile } from 'node:fs/promises';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { execa, type Options } from 'execa';
import { parseAllDocuments } from 'yaml';
import { may } from './access.js';
import { runCli } from './cli.js';
import { test as base } from './index.js';
import { testKubeconfig } from './kubeconfig.js';
import type { Namespace } from './namespace.js';
import { CHART, RELEASE } from './release.js';
import { until } from './until.js';

let chartRoles;

async function rulesOf(role: string) {
  chartRoles ??= execa('helm', [
    'template',
    RELEASE,
    CHART,
    '--set=image.repository=unused',
    '--kube-version=1.34.0',
    '--show-only=templates/user-roles.yaml',
  ]).then(({ stdout }) => parseAllDocuments(stdout).map((document) => document.toJS()));
  return (await chartRoles).find(({ metadata }) => metadata.name === `${RELEASE}-${role}`).rules;
}

async function tokenWith(role: string, ns: Namespace): Promise<string> {
  const metadata = { name: role };
  await ns.create({ kind: 'ServiceAccount', metadata });
  await ns.create({ kind: 'Role', metadata, rules: await rulesOf(role) });
  await ns.create({
    kind: 'RoleBinding',
    metadata,
    roleRef: { kind: 'Role', name: role },
    subjects: [{ kind: 'ServiceAccount', name: role, namespace: ns.name }],
  });
  const user = `system:serviceaccount:${ns.name}:${role}`;
  await until('the role to apply', () => may(user, 'list agentruns.agentrun.dev', ns));
  return (await ns.api('POST', `${ns.path('ServiceAccount', role)}/token`, {})).status.token;
}

async function withUser(role: string, ns: Namespace, directory: string, use) {
  const config = testKubeconfig(ns.name);
  const token = await tokenWith(role, ns);
  config.users = config.users.map(({ name }) => ({ name, token }));
  const home = join(directory, role);
  const kubeconfig = join(home, 'kubeconfig');
  await mkdir(home);
  await writeFile(kubeconfig, config.exportConfig());

  // For scripts, and for kubectl to find its plugin.
  const main = fileURLToPath(new URL('../../../src/cli/main.ts', import.meta.url));
  for (const name of ['agentrun', 'kubectl-agentrun']) {
    const launcher = `#!/bin/sh\nexec node --import tsx '${main}' "$@"\n`;
    await writeFile(join(home, name), launcher, { mode: 0o755 });
  }

  const ended = new AbortController();
  const env = { KUBECONFIG: kubeconfig, PATH: home + delimiter + process.env.PATH };
  const options = { env, cancelSignal: ended.signal, reject: false } satisfies Options;
  await use({
    config,
    kubeconfig,
    agentrun: (...args: string[]) => runCli(args, options),
    run: (program: string, ...args: string[]) => execa(program, args, options),
  });
  ended.abort();
}

/** Each user has `agentrun(...args)` and `run(program, ...args)`. */
export const test = base.extend({
  viewer: ({ ns, directory }, use) => withUser('viewer', ns, directory, use),
  submitter: ({ ns, directory }, use) => withUser('submitter', ns, directory, use),
  workspaceReader: ({ ns, directory }, use) => withUser('workspace-reader', ns, directory, use),
});

/** What a running program has printed so far. */
export function printed(child) {
  const text = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr']) child[name].on('data', (chunk) => (text[name] += chunk));
  return text;
}
