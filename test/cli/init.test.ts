import { describe, expect, test } from 'vitest';
import { parseAllDocuments } from 'yaml';
import { agentSchema } from '../../src/api/agent.js';
import { manifestsOf } from '../../src/cli/init/manifests.js';
import { READY_MADE } from '../../src/cli/init/ready-made.js';
import { runCli } from '../e2e/harness/cli.js';

const PROFILES = Object.keys(READY_MADE) as (keyof typeof READY_MADE)[];
const parse = (text) => parseAllDocuments(text, { version: '1.1' }).map((each) => each.toJS());

test('each profile has a gate of its own, so that it can be the fallback of any other', () => {
  const gates = PROFILES.map((name) => parse(manifestsOf(name, {}))[0].metadata.name);
  expect(new Set(gates).size).toBe(PROFILES.length);
});

describe.for(PROFILES)('%s', (name) => {
  test('names its gate and the Secret that its comment creates, and has no template', () => {
    const text = manifestsOf(name, {});
    const [gate, { spec }] = parse(text);
    expect(spec).toEqual({
      agent: agentSchema.parse(spec.agent),
      gateName: gate.metadata.name,
      keepResult: true,
      workspace: { size: '5Gi', keepFor: '168h' },
    });
    expect(text).toContain(`kubectl create secret generic ${spec.agent.secretName} `);
  });

  test('takes every flag, and still has at most 25 lines', () => {
    const flags = { name: 'no', gate: 'on', secret: '123', model: 'a/b:1', image: 'a.example/b:2' };
    const baseUrl = 'http://gateway:4000/v1';
    const text = manifestsOf(name, { ...flags, baseUrl, assignedUser: true });
    const [{ metadata, spec }] = parse(text);

    expect(text.trimEnd().split('\n').length).toBeLessThanOrEqual(25);
    expect(metadata.name).toBe('no');
    expect(text).toContain('kubectl create secret generic 123 ');
    expect(spec).toMatchObject({ gateName: 'on', model: flags.model, image: flags.image });
    expect(spec.agent).toMatchObject({ secretName: '123', baseURL: baseUrl });
    expect(spec.template).toEqual({ spec: { securityContext: { runAsNonRoot: true } } });
  });
});

test('--gate joins a gate, and prints none that would replace its settings', () => {
  const printed = parse(manifestsOf('codex', { gate: 'team' }));
  expect(printed).toMatchObject([{ kind: 'AgentProfile', spec: { gateName: 'team' } }]);
});

test('--name also names the gate', () => {
  const [gate, profile] = parse(manifestsOf('codex', { name: 'spare' }));
  expect([gate.metadata.name, profile.spec.gateName]).toEqual(['spare', 'spare']);
});

test.for([
  [{ name: 'My Agent' }, '--name "My Agent" is not a valid name'],
  [{ gate: 'a/b' }, '--gate "a/b" is not a valid name'],
  [{ secret: '' }, '--secret "" is not a valid name'],
  [{ model: '$(ANTHROPIC_API_KEY)' }, '--model "$(ANTHROPIC_API_KEY)" is not valid'],
  [{ image: 'node\nhostPID: true' }, '--image "node\\nhostPID: true" is not valid'],
  [{ baseUrl: 'gateway:4000' }, '--base-url is not valid'],
  [{ baseUrl: 'https://me:hunter2@gateway' }, /^(?!.*hunter2)--base-url is not valid/],
] as const)('init refuses %j', ([flags, message]) => {
  expect(() => manifestsOf('codex', flags)).toThrow(message);
});

test('init needs no cluster, and lists the profiles when it is given another', async () => {
  const init = (...args) => runCli(['init', ...args], { env: { KUBECONFIG: '/nowhere' } });
  const [known, unknown] = await Promise.all([
    init('codex', '--base-url', 'http://gateway'),
    init('../package'),
  ]);
  expect(`${known.stdout}\n`).toBe(manifestsOf('codex', { baseUrl: 'http://gateway' }));
  expect(unknown).toMatchObject({ exitCode: 1, stderr: expect.stringContaining('gemini-cli') });
});
