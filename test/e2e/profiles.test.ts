import { createHash } from 'node:crypto';
import { expect } from 'vitest';
import { MAX_PROMPT_LENGTH } from '../../src/api/follow-ups.js';
import { decodeResult } from '../../src/api/result.js';
import { aProfile, aRun, behave, busyboxAgent, scriptedAgent, test } from './harness/index.js';

const declares = (name: string, command: string) =>
  `echo "::agentrun-output ${name} $(${command} | base64 -w0)"`;
const outputsOf = async (ns, { status }) =>
  Object.fromEntries(decodeResult(await ns.get('ConfigMap', status.resultName)).outputs);

test('a run waits for its profile, and any prompt reaches the pod and comes back unchanged', async ({
  ns,
}) => {
  const hostile = '--help $(API_KEY) $$(API_KEY) $$ $é $& "a" \'b\' `id` \\n\r\n\t$';
  const prompts = { hostile, longest: '😀'.repeat(MAX_PROMPT_LENGTH) };
  const repository = { url: '--upload-pack=$(API_KEY)', ref: '-$$' };
  for (const [name, prompt] of Object.entries(prompts)) {
    await ns.apply(aRun(name, undefined, { profileName: 'echo', prompt, repository }));
  }
  await ns.until('AgentRun', 'hostile', ({ status }) => status.reason === 'ProfileNotFound');

  const more = {
    env: [{ name: 'API_KEY', value: 'secret' }],
    volumeMounts: [{ name: 'shared', mountPath: '/shared' }],
  };
  const template = busyboxAgent(
    [declares('prompt', 'printf %s "$AGENTRUN_PROMPT"'), declares('init', 'cat /shared/seen')].join(
      '\n',
    ),
    more,
  );
  const init =
    'printf "%s|" "$AGENTRUN_PROFILE" "$AGENTRUN_REPOSITORY" "$AGENTRUN_REF" "$AGENTRUN_PROMPT" >/shared/seen';
  Object.assign(template.spec, {
    initContainers: busyboxAgent(init, { ...more, name: 'clone' }).spec.containers,
    volumes: [{ name: 'shared', emptyDir: {} }],
  });
  await ns.apply(
    aProfile('echo', template, { keepResult: true, jobMetadata: { labels: { team: 'ledger' } } }),
  );

  for (const [name, prompt] of Object.entries(prompts)) {
    const outputs = await outputsOf(ns, await ns.untilPhase(name, 'Succeeded'));
    expect(String(outputs.prompt)).toBe(prompt);
    expect(String(outputs.init)).toBe(`echo|${repository.url}|${repository.ref}|${prompt}|`);
  }
  expect(await ns.list('Job', 'team=ledger')).toHaveLength(2);
});

test('a dependant reads results that together pass the size of any one object', async ({ ns }) => {
  const keepResult = true;
  const big = `head -c 900000 /dev/urandom >/tmp/big\n${declares('diff', 'cat /tmp/big')}`;
  const events = [
    { type: 'thread.started', thread_id: 't' },
    { type: 'item.completed', item: { id: 'item_0', type: 'agent_message', text: 'Fixed.' } },
    {
      type: 'turn.completed',
      usage: { input_tokens: 70, cached_input_tokens: 0, output_tokens: 3 },
    },
  ].map((event) => behave.print(JSON.stringify(event)));
  await ns.apply(aRun('good', busyboxAgent([...events, big].join('\n')), { keepResult }));
  await ns.apply(aRun('bad', busyboxAgent(`${big}\n${behave.fail()}`), { keepResult }));
  // These start no pod and keep no result.
  const cancelled = Array.from({ length: 30 }, (_, index) => `cancelled-${index}`);
  await Promise.all(
    cancelled.map((name) => ns.apply(aRun(name, busyboxAgent('true'), { cancel: true }))),
  );
  const reads = [
    'cd /agentrun/dependencies',
    declares('sums', 'sha256sum bad/diff good/diff'),
    declares('answer', 'cat good/answer'),
    declares('statuses', 'cat */status.json'),
  ];
  await ns.apply(
    aRun('summary', busyboxAgent(reads.join('\n')), {
      keepResult,
      dependsOn: ['good', 'bad', ...cancelled],
      dependsOnPolicy: 'Finished',
      mountDependencies: true,
    }),
  );

  const summary = await outputsOf(ns, await ns.untilPhase('summary', 'Succeeded'));
  for (const name of ['good', 'bad']) {
    const { diff } = await outputsOf(ns, await ns.get('AgentRun', name));
    expect(diff).toHaveLength(900_000);
    expect(String(summary.sums)).toContain(
      `${createHash('sha256').update(diff).digest('hex')}  ${name}/diff`,
    );
  }
  expect(String(summary.answer)).toBe('Fixed.');
  expect(
    String(summary.statuses)
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line)),
  ).toEqual([
    { phase: 'Failed', reason: 'AgentFailed' },
    ...cancelled.map(() => ({ phase: 'Failed', reason: 'Cancelled' })),
    {
      phase: 'Succeeded',
      usage: {
        inputTokens: 70,
        cachedInputTokens: 0,
        outputTokens: 3,
        partial: true,
        partialIn: 'Cost',
      },
    },
  ]);
});

test('a mended profile revives its run, and a quota on ConfigMaps only delays the result', async ({
  ns,
}) => {
  const quota = { hard: { configmaps: '0' } };
  await ns.apply({
    apiVersion: 'v1',
    kind: 'ResourceQuota',
    metadata: { name: 'tight' },
    spec: quota,
  });
  await ns.until('ResourceQuota', 'tight', ({ status }) => status.used);
  await ns.apply(aProfile('p', busyboxAgent('true', { imagePulPolicy: 'Never' })));
  await ns.apply(aRun('a', undefined, { profileName: 'p', keepResult: true }));
  const { status } = await ns.untilPhase('a', 'Failed');
  expect(status.message).toMatch(/AgentProfile "p".*imagePulPolicy/);

  await ns.apply(aProfile('p', scriptedAgent(declares('answer', 'printf yes'))));
  await ns.until('AgentRun', 'a', ({ status }) => status.message.includes('ResourceQuota'));
  await ns.delete('ResourceQuota', 'tight');
  expect(String((await outputsOf(ns, await ns.untilPhase('a', 'Succeeded'))).answer)).toBe('yes');
});
