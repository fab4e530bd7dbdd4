// A ready-made profile and its gate, with init's flags applied.
import { Document, isCollection } from 'yaml';
import { agentSchema } from '../../api/agent.js';
import { objectName } from '../../api/fields.js';
import { AGENT_PROFILES, PROVIDER_GATES } from '../../api/names.js';
import type { Resource } from '../../controller/resource.js';
import { READY_MADE, type ReadyMadeName } from './ready-made.js';

export interface InitFlags {
  name?: string;
  gate?: string;
  secret?: string;
  model?: string;
  image?: string;
  baseUrl?: string;
  assignedUser?: boolean;
}

/** A pod that has a security context of its own is given no user or group. */
const ASSIGNED_USER = { spec: { securityContext: { runAsNonRoot: true } } };

function check({ name, gate, secret, model, image, baseUrl }: InitFlags): void {
  for (const [flag, value] of Object.entries({ name, gate, secret })) {
    if (value === undefined || objectName().safeParse(value).success) continue;
    throw new Error(
      `--${flag} ${JSON.stringify(value)} is not a valid name. Use at most 63 lower-case letters, digits, "-" and ".", with a letter or digit at each end.`,
    );
  }
  for (const [flag, value] of Object.entries({ model, image })) {
    if (value === undefined || /^[^\s$]+$/.test(value)) continue;
    throw new Error(
      `--${flag} ${JSON.stringify(value)} is not valid. It must not be empty, or hold a space or a "$".`,
    );
  }
  // The address is not quoted, since what is wrong with it may be a password.
  if (!agentSchema.shape.baseURL.safeParse(baseUrl).success) {
    throw new Error(
      '--base-url is not valid. It must begin with http:// or https://, and hold no space, user or password.',
    );
  }
}

function manifest({ apiVersion, kind }: Resource, name: string, spec: object): string {
  // Kubernetes reads YAML 1.1, where a name such as `no` needs quotes.
  const document = new Document({ apiVersion, kind, metadata: { name }, spec }, { version: '1.1' });
  for (const field of ['workspace', 'template']) {
    const node = document.getIn(['spec', field]);
    if (isCollection(node)) node.flow = true;
  }
  return document.toString({ lineWidth: 0, singleQuote: true, directives: false });
}

export function manifestsOf(profile: ReadyMadeName, flags: InitFlags): string {
  check(flags);
  const { title, agent, contents, ...usual } = READY_MADE[profile];
  const { name = profile, secret = usual.secret, image, model } = flags;
  // Two profiles can be each other's fallbacks only if each has a gate of its own.
  const gateName = flags.gate ?? flags.name ?? usual.gate;
  const spec = {
    agent: { ...agent, secretName: secret, baseURL: flags.baseUrl },
    image,
    model,
    gateName,
    keepResult: true,
    workspace: { size: '5Gi', keepFor: '168h' },
    template: flags.assignedUser ? ASSIGNED_USER : undefined,
  };
  // Applying an empty gate over one that exists would take away its budget and its limits.
  const gate = flags.gate === undefined ? `${manifest(PROVIDER_GATES, gateName, {})}---\n` : '';
  return `# ${title}. It needs this Secret:
#   kubectl create secret generic ${secret} ${contents}
${gate}${manifest(AGENT_PROFILES, name, spec)}`;
}
