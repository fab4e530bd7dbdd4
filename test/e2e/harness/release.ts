// The operator as users get it: the Dockerfile's image, installed by the chart.
import type { Options } from 'execa';
import { parseAllDocuments } from 'yaml';
import { cluster } from '../../cluster/throwaway.js';

export const CHART = 'charts/agentrun-operator';
/** Also the name of the Deployment, its ServiceAccount and its Lease. */
export const RELEASE = 'agentrun-operator';
export const RELEASE_NAMESPACE = 'agentrun-system';

export const IMAGE = { repository: 'localhost/agentrun-operator', tag: 'dev' };

const helm = (args: string[], options: Options = {}) => cluster(['exec', 'helm', ...args], options);

/** What the chart renders, by kind. Of several objects of one kind, it gives the last. */
export const renderChart = (values: object, program = 'helm') =>
  render(CHART, { image: IMAGE, ...values }, program);

export async function render(chart: string, values: object, program = 'helm') {
  const template = ['template', RELEASE, chart, `--namespace=${RELEASE_NAMESPACE}`, '--values=-'];
  const input = JSON.stringify(values);
  const { stdout } = await cluster(['exec', program, ...template], { input });
  const objects = parseAllDocuments(String(stdout)).flatMap((document) => document.toJS() ?? []);
  return Object.fromEntries(objects.map((object) => [object.kind, object]));
}

export async function buildImage(options: Options) {
  await cluster(['base-image'], options);
  const base = '--build-arg=NODE_IMAGE=localhost/node:dev';
  await cluster(['build', `${IMAGE.repository}:${IMAGE.tag}`, base, '.'], options);
}

/** Makes the release's namespace, which enforces restricted Pod Security. */
export function createReleaseNamespace(options: Options) {
  const labels = { 'pod-security.kubernetes.io/enforce': 'restricted' };
  const namespace = {
    apiVersion: 'v1',
    kind: 'Namespace',
    metadata: { name: RELEASE_NAMESPACE, labels },
  };
  const input = JSON.stringify(namespace);
  return cluster(['exec', 'kubectl', 'apply', '--filename=-'], { ...options, input });
}

/** Installs or upgrades the release, and waits until it is ready. */
export function installRelease(
  { chart = CHART, values = {}, flags = [] } = {},
  options: Options = {},
) {
  const upgrade = ['upgrade', '--install', RELEASE, chart, `--namespace=${RELEASE_NAMESPACE}`];
  const input = JSON.stringify({ image: IMAGE, ...values });
  return helm([...upgrade, '--values=-', '--wait', '--timeout=5m', ...flags], {
    ...options,
    input,
  });
}

export const uninstallRelease = () =>
  helm(['uninstall', RELEASE, `--namespace=${RELEASE_NAMESPACE}`, '--ignore-not-found', '--wait']);
