import { randomBytes } from 'node:crypto';
import { inspect } from 'node:util';
import { describe, expect, test } from 'vitest';
import { decodeResult, MAX_RESULT_BYTES } from '../../../src/api/result.js';
import { ApiError } from '../../../src/controller/api-error.js';
import { ownedName } from '../../../src/reconcilers/workload/manifest.js';
import { fails, hints, overloaded, succeeds, World } from '../world/index.js';
import { crashingWorlds } from '../model/crashing.js';

const keepResult = true;
const output = (name: string, content: string | Buffer) =>
  `::agentrun-output ${name} ${Buffer.from(content).toString('base64')}`;
const answers = (text: string) =>
  [
    { type: 'thread.started', thread_id: 't' },
    { type: 'turn.started' },
    { type: 'item.completed', item: { id: 'item_0', type: 'agent_message', text } },
    {
      type: 'turn.completed',
      usage: { input_tokens: 7, cached_input_tokens: 0, output_tokens: 3 },
    },
  ]
    .map((event) => JSON.stringify(event))
    .join('\n');
const says = (...lines: string[]) => succeeds({ says: lines.join('\n') });

const resultOf = (world: World, run = 'a') =>
  decodeResult(world.api.get('ConfigMap', world.status(run).resultName));
const textsOf = (world: World, run = 'a') =>
  Object.fromEntries(
    [...resultOf(world, run).outputs].map(([name, bytes]) => [name, String(bytes)]),
  );
const configMapWrites = (world: World) =>
  world.api.history.filter(({ object }) => object.kind === 'ConfigMap').map(({ type }) => type);
const refuseConfigMaps = (world: World, message: string, code = 403) => {
  world.api.admit = (kind) => {
    if (kind === 'ConfigMap') throw new ApiError({ code, message });
  };
};

test('a log that holds only outputs is not called empty', async () => {
  const world = new World();
  world.submit('a', { keepResult }, says(output('answer', 'Done.')));
  expect((await world.until('a', 'Succeeded')).message).toBe('Attempt 1 succeeded.');
});

test('the answer and the declared outputs are stored byte for byte, in one write', async () => {
  const world = new World();
  const picture = randomBytes(600 * 1024);
  const diff = '\uFEFF+ é\r\n';
  world.submit(
    'a',
    { keepResult },
    says(answers('Done.'), output('diff', diff), output('a.png', picture), output('none', '')),
  );
  await world.until('a', 'Succeeded');
  expect(textsOf(world)).toMatchObject({ answer: 'Done.', diff, none: '' });
  expect(resultOf(world).outputs.get('a.png').equals(picture)).toBe(true);
  expect(
    world.controller.calls.filter(({ kind }) => kind === 'ConfigMap').map(({ verb }) => verb),
  ).toEqual(['get', 'create']);
  world.api.delete('AgentRun', 'a');
  await world.pass('1s');
  expect(world.api.list('ConfigMap')).toEqual([]);
});

test('a profile costs a run no call, and a result one read and one write', async () => {
  const calls = async (spec: object) => {
    const world = new World();
    world.profile('p', { keepResult });
    world.submit('a', spec, fails(overloaded), says(answers('Done.')));
    await world.until('a', 'Succeeded');
    return world.controller.calls.length;
  };
  expect(await calls({ profileName: 'p' })).toBe((await calls({})) + 2);
});

test('nothing is stored for a run that does not ask', async () => {
  const world = new World();
  world.profile('p', { keepResult });
  world.submit('a', {}, says(answers('Done.'), output('diff', 'x')));
  world.submit('b', { profileName: 'p', keepResult: false }, says(answers('Done.')));
  await world.until('b', 'Succeeded');
  expect(world.api.list('ConfigMap')).toEqual([]);
});

test('an output that cannot be stored whole is reported, and its name stays out of status', async () => {
  const world = new World();
  const lines = [
    output('hunter2-big', Buffer.alloc(MAX_RESULT_BYTES)),
    output('hunter2-cut', 'first try'),
    '::agentrun-output hunter2-cut QUJDR',
    '::agentrun-output hunter2-said !too-large',
    output('../hunter2', 'x'),
    output('status.json', 'x'),
    `${output('fine', 'x')}\r`,
  ];
  world.submit('a', { keepResult }, says(answers('Done.'), ...lines));
  const { message } = await world.until('a', 'Succeeded');
  expect(textsOf(world)).toEqual({ answer: 'Done.', fine: 'x' });
  expect(Object.fromEntries(resultOf(world).omitted)).toEqual({
    'hunter2-big': 'TooLarge',
    'hunter2-cut': 'Damaged',
    'hunter2-said': 'TooLarge',
    '../hunter2': 'InvalidName',
    'status.json': 'InvalidName',
  });
  expect(message).toContain('5 outputs were left out');
  world.submit('b', { dependsOn: ['a'], mountDependencies: true });
  await world.until('b', 'Succeeded');
  const [{ metadata }] = world.objects('Pod', 'b');
  expect(JSON.parse(metadata.annotations['agentrun.dev/dependency-0']).omittedOutputs).toBe(5);
  const told = [world.status('a'), world.events('a'), world.controller.logged];
  expect(JSON.stringify(told)).not.toContain('hunter2');
});

test.each([
  [answers('Done.'), /^Attempt 1 succeeded\.$/],
  [answers(''), /succeeded\. The run has no answer, because/],
  [answers(' \n'), /no answer, because its agent's last message was empty/],
  ['Plain text.', /no answer, because its log shows no final message/],
])(
  "a run's message says when it has no answer, and an empty diff is kept: %#",
  async (log, said) => {
    const world = new World();
    world.submit('a', { keepResult }, says(log, output('diff', '')));
    expect((await world.until('a', 'Succeeded')).message).toMatch(said);
    expect(textsOf(world).diff).toBe('');
  },
);

test('a pod cannot declare outputs without end', async () => {
  const world = new World();
  world.submit(
    'a',
    { keepResult },
    says(...Array.from({ length: 500 }, (_, n) => output(`o${n}`, 'x'))),
  );
  await world.until('a', 'Succeeded');
  const { outputs, omitted } = resultOf(world);
  expect([outputs.size, omitted.size, omitted.get('o32')]).toEqual([32, 32, 'TooMany']);
});

describe('a failed run keeps its outputs', () => {
  test.each([
    ['by its exit code', fails(output('diff', 'half'))],
    ['by a hint', hints({ family: 'None' }, { says: output('diff', 'half') })],
  ])('when it fails %s', async (_, behaviour) => {
    const world = new World();
    world.submit('a', { keepResult }, behaviour);
    await world.until('a', 'Failed/AgentFailed');
    expect(textsOf(world)).toEqual({ diff: 'half' });
  });

  test('when it is cancelled while it waits, long after its agent ended', async () => {
    const world = new World();
    const retry = { initialBackoff: '10m' };
    world.submit('a', { keepResult, retry }, fails(`${output('diff', 'half')}\n${overloaded}`));
    await world.until('a', 'Blocked/ProviderThrottled');
    expect(world.api.list('ConfigMap')).toEqual([]);
    world.restart();
    world.edit('a', { cancel: true });
    await world.until('a', 'Failed/Cancelled');
    expect(textsOf(world)).toEqual({ diff: 'half' });
  });
});

test('a revived run names no result until its new one has replaced the old', async () => {
  const world = new World();
  world.submit('a', { keepResult }, fails(output('old', '1')), says(output('new', '2')));
  await world.until('a', 'Failed/AgentFailed');
  world.askRetry('a');
  expect((await world.until('a', 'Running')).resultName).toBeUndefined();
  await world.until('a', 'Succeeded');
  expect(textsOf(world)).toEqual({ new: '2' });
  expect(world.api.list('ConfigMap')).toHaveLength(1);
});

test('the result is kept although the profile that asked for it is deleted under the attempt', async () => {
  const world = new World();
  world.profile('p', { keepResult });
  world.submit('a', { profileName: 'p' }, says(answers('Done.')));
  await world.until('a', 'Running');
  world.api.delete('AgentProfile', 'p');
  await world.until('a', 'Succeeded');
  expect(textsOf(world)).toEqual({ answer: 'Done.' });
});

describe('while the result cannot be stored', () => {
  test('a log that cannot be read is tried again, although a hint has decided the outcome', async () => {
    const world = new World();
    world.node.logsFail = true;
    world.submit('a', { keepResult }, hints({ family: 'None' }, { says: output('diff', 'half') }));
    await world.pass('5m');
    expect(world.state('a')).toBe('Running');
    world.node.logsFail = false;
    await world.until('a', 'Failed/AgentFailed', '3m');
    expect(textsOf(world)).toEqual({ diff: 'half' });
  });

  test.each([
    ['exceeded quota: q, requested: configmaps=1', 'ResourceQuota'],
    ['User "x" cannot create resource "configmaps" in API group ""', 'lacks the right'],
    ['admission webhook "w" denied the request: found the secret hunter2', 'admission policy'],
  ])('the run says why, holds its dependants, and stores it later: %s', async (refusal, said) => {
    const world = new World();
    refuseConfigMaps(world, refusal);
    world.submit('a', { keepResult }, says(answers('Done.')));
    world.submit('b', { dependsOn: ['a'] });
    await world.pass('10m');
    expect(world.state('a')).toBe('Running');
    expect(world.status('a').message).toContain(said);
    expect(JSON.stringify([world.status('a'), world.controller.logged])).not.toContain('hunter2');
    expect(world.events('a').filter(({ type }) => type === 'Warning')).toMatchObject([
      { reason: 'ResultNotStored' },
    ]);
    expect(world.starts('b')).toEqual([]);
    world.api.admit = () => undefined;
    await world.until('b', 'Succeeded', '3m');
    expect(textsOf(world)).toEqual({ answer: 'Done.' });
    expect(world.status('a').usage).toMatchObject({ inputTokens: 7, outputTokens: 3 });
    expect(world.starts('a')).toHaveLength(1);
  });

  test.each([409, 429, 500])('a denial with HTTP %i is reported like any other', async (code) => {
    const world = new World();
    refuseConfigMaps(world, 'admission webhook "w" denied the request: found hunter2', code);
    world.submit('a', { keepResult }, says(answers('Done.')));
    const { message } = await world.until('a', 'Succeeded', '2h');
    expect(message).toContain('admission policy');
    expect(JSON.stringify([message, world.controller.logged])).not.toContain('hunter2');
  });

  test('an error that passes by itself is logged without its words', async () => {
    const world = new World();
    refuseConfigMaps(world, 'Internal error occurred: cannot patch the value hunter2', 500);
    world.submit('a', { keepResult }, says(answers('Done.')));
    await world.pass('1m');
    const logged = inspect(world.controller.logged, { depth: null });
    expect(logged).toContain('HTTP 500');
    expect(logged).not.toContain('hunter2');
    world.api.admit = () => undefined;
    await world.until('a', 'Succeeded', '3m');
    expect(textsOf(world)).toEqual({ answer: 'Done.' });
  });

  test('the run takes no place behind its gate or in its group', async () => {
    const world = new World();
    refuseConfigMaps(world, 'exceeded quota: q, requested: configmaps=1');
    world.api.create('ProviderGate', { metadata: { name: 'default' }, spec: { maxConcurrent: 1 } });
    const concurrency = { group: 'night', limit: 1 };
    world.submit('a', { keepResult, concurrency, priority: 1 }, says(answers('Done.')));
    await world.until('a', 'Running');
    world.submit('b', { concurrency });
    await world.until('b', 'Succeeded', '1m');
    expect(world.status('a').resultRetryEndTime).toBeDefined();
  });

  test('the run finishes after an hour, and keeps its log and its workspace', async () => {
    const world = new World();
    refuseConfigMaps(world, 'exceeded quota: q, requested: configmaps=1');
    world.submit('a', { keepResult, workspace: { deleteOnSuccess: true } }, says(answers('Done.')));
    const { message, resultName } = await world.until('a', 'Succeeded', '62m');
    expect(message).toContain('result was not stored. A ResourceQuota');
    expect(resultName).toBeUndefined();
    await world.pass('1m');
    expect(world.objects('Pod', 'a')).toHaveLength(1);
    expect(world.objects('PersistentVolumeClaim', 'a')).toHaveLength(1);
  });

  test("a ConfigMap of that name that is not the run's is left as it is", async () => {
    const world = new World();
    const name = ownedName(
      world.submit('a', { keepResult }, says(answers('Done.'))).metadata,
      'result',
    );
    const theirs = world.api.create('ConfigMap', {
      metadata: { name },
      data: { answer: 'forged' },
    });
    await world.pass('1m');
    expect(world.status('a').message).toContain(`kubectl delete configmap -n agents ${name}`);
    world.edit('a', { cancel: true });
    expect((await world.until('a', 'Succeeded', '1s')).resultName).toBeUndefined();
    expect(world.api.get('ConfigMap', name)).toBe(theirs);
  });
});

test.each(['before', 'after'])(
  'a crash %s any write loses no result, and stores or counts nothing twice',
  async (when) => {
    let crashes = 0;
    for (const world of crashingWorlds(when)) {
      world.api.listeners.add(({ object: { kind, status } }) => {
        if (kind === 'AgentRun' && status.finishTime)
          finished.push(world.api.get('ConfigMap', status.resultName));
      });
      const finished = [];
      const spec = { keepResult, workspace: { deleteOnSuccess: true } };
      world.submit(
        'a',
        spec,
        fails(output('diff', 'old')),
        says(answers('Done.'), output('diff', 'new')),
      );
      await world.until('a', 'Failed/AgentFailed');
      world.askRetry('a');
      await world.pass('1m');

      expect(textsOf(world), `crash at write ${crashes}`).toEqual({ answer: 'Done.', diff: 'new' });
      expect(configMapWrites(world)).toEqual(['ADDED', 'DELETED', 'ADDED']);
      expect(finished).not.toContain(undefined);
      expect(world.status('a').usage).toMatchObject({ inputTokens: 7, outputTokens: 3 });
      expect(world.objects('Job', 'a')).toEqual([]);
      crashes++;
    }
    expect(crashes).toBeGreaterThan(15);
  },
);

test('a result that was stored just before a crash is found, although the log has gone since', async () => {
  const world = new World({
    meddle({ kind, isWrite }, moment, process) {
      if (kind === 'ConfigMap' && isWrite && moment === 'after') process.kill();
    },
  });
  world.submit('a', { keepResult }, says(answers('Done.')));
  await world.pass('20s');
  world.api.delete('Pod', world.objects('Pod', 'a')[0].metadata.name);
  world.start();
  await world.pass('20s');
  expect(textsOf(world)).toEqual({ answer: 'Done.' });
});

test("a dependant mounts each dependency's own result and status, and no output is copied", async () => {
  const world = new World();
  const many = Array.from({ length: 40 }, (_, index) => `repo-${index}`);
  for (const name of many)
    world.submit(name, { keepResult }, says(answers('Done.'), output('diff', 'x'.repeat(40_000))));
  world.submit('plain', {}, fails());
  world.submit('gone');
  const dependsOn = ['plain', 'gone', ...many];
  world.submit('sum', {
    dependsOn,
    dependsOnPolicy: 'Finished',
    mountDependencies: true,
    suspend: true,
  });
  await world.pass('20s');
  world.api.delete('AgentRun', 'gone');
  world.edit('sum', { suspend: false });
  await world.until('sum', 'Succeeded');

  const [pod] = world.objects('Pod', 'sum');
  const directory = (run: string) => {
    const mount = pod.spec.containers[0].volumeMounts.find(
      ({ mountPath }) => mountPath === `/agentrun/dependencies/${run}`,
    );
    const [status, result] = pod.spec.volumes.find(({ name }) => name === mount.name).projected
      .sources;
    const annotation = /\['(.*)'\]/.exec(status.downwardAPI.items[0].fieldRef.fieldPath)[1];
    return [JSON.parse(pod.metadata.annotations[annotation]), result?.configMap.name];
  };
  expect(directory('repo-39')).toEqual([
    { phase: 'Succeeded', usage: world.status('repo-39').usage },
    world.status('repo-39').resultName,
  ]);
  expect(directory('plain')).toEqual([{ phase: 'Failed', reason: 'AgentFailed' }, undefined]);
  expect(directory('gone')).toEqual([{ phase: 'Unknown', reason: 'Deleted' }, undefined]);
  expect(JSON.stringify(pod).length).toBeLessThan(40_000);
});

test('the Jobs of the last three failed attempts stay, and those of throttled ones do not', async () => {
  const world = new World();
  const retry = { initialBackoff: '1s', maxFailures: 9 };
  world.submit('a', { retry }, fails(), fails(), fails(overloaded), fails(), fails(), succeeds());
  await world.until('a', 'Succeeded');
  const attempts = world
    .objects('Job', 'a')
    .map(({ metadata }) => metadata.labels['agentrun.dev/attempt']);
  expect(attempts).toEqual(['2', '4', '5', '6']);
});
