import { describe, expect, test } from 'vitest';
import { runSchema } from '../../../src/api/agent-run.js';
import { decodeResult } from '../../../src/api/result.js';
import { ApiError } from '../../../src/controller/api-error.js';
import { ProvidersWorld } from '../scheduler/two-providers.js';
import { claude } from '../world/claude.js';
import { DELIVERING, delivers, meets, scriptDeliveries } from '../world/delivery.js';
import { fails, succeeds, throttled, World } from '../world/index.js';
import { AGENT, completes, event, isRefused, TASK } from '../world/runner.js';

const asking = (prompt: string, ...later: string[]) => ({
  prompt,
  followUps: later.map((one) => ({ prompt: one })),
});
const prompts = (world: World, run = 'a') =>
  world.starts(run).map(({ env }) => `${env.AGENTRUN_TURN}:${env.AGENTRUN_PROMPT}`);
const answers = (text: string) => succeeds({ says: `::agentrun-output answer ${btoa(text)}` });
const storedAnswer = (world: World) =>
  String(
    decodeResult(world.api.get('ConfigMap', world.status('a').resultName)).outputs.get('answer'),
  );
const phases = (world: World) =>
  world.api.history
    .filter(({ object }) => object.kind === 'AgentRun')
    .map(({ object }) => object.status.phase);

async function continued(world: World, prompt: string, state: string, spec = {}) {
  world.continue('a', prompt, spec);
  await world.pass('1s');
  return world.until('a', state);
}

test('each turn begins when the one before has succeeded, and only the last finishes the run', async () => {
  const world = new World();
  world.submit('a', asking('one', 'two'), succeeds({ lives: 30 }));
  await world.until('a', 'Running');
  world.continue('a', 'three');
  const status = await world.until('a', 'Succeeded');
  expect(prompts(world)).toEqual(['1:one', '2:two', '3:three']);
  expect(status).toMatchObject({ turn: 3, message: 'Turn 3 succeeded, in attempt 3.' });
  expect(world.attempts('a', 'turn')).toEqual([1, 2, 3]);
  expect(world.attempts('a', 'trigger')).toEqual(['Initial', 'Initial', 'Initial']);
  expect(world.starts('a').map(({ env }) => env.AGENTRUN_PREVIOUS_OUTCOME)).not.toContain(
    'Succeeded',
  );
  expect(phases(world).filter((phase) => phase === 'Succeeded')).toHaveLength(1);
  expect(world.events('a').filter(({ reason }) => reason === 'TurnStarted')).toHaveLength(2);
});

test("the run cache holds no follow-up's prompt", () => {
  const run = runSchema.parse(new World().submit('a', asking('one', 'a long text')));
  expect(run.followUpCount).toBe(1);
  expect(JSON.stringify(run)).not.toContain('a long text');
});

test('the limits count for each turn, and usage for the whole run', async () => {
  const world = new World();
  const spends = succeeds({ says: [claude.started, claude.served, claude.completed].join('\n') });
  const retry = { maxAttempts: 7, maxFailures: 6, initialBackoff: '1s', maxBackoff: '1s' };
  const turn = [...Array(6).fill(fails()), spends];
  world.submit('a', { ...asking('one', 'two'), retry }, ...turn, ...turn);
  const { usage, turns, spent } = await world.until('a', 'Succeeded');
  expect(spent).toMatchObject({ attempts: 7, failures: 6 });
  expect(turns.map((one) => one.attempts)).toEqual([7, 7]);
  expect(Number(turns[0].usage.costUSD)).toBe(0.25);
  expect(Number(usage.costUSD)).toBe(
    turns.reduce((sum, one) => sum + Number(one.usage.costUSD), 0),
  );
});

test('a later turn waits for its gate, and falls back, as a first one does', async () => {
  const world = new ProvidersWorld();
  world.submitUrgent('a', '1m', { prompt: 'one' });
  await world.until('a', 'Succeeded');
  world.editGate('first', { suspend: true });
  await continued(world, 'two', 'Pending/Queued');
  world.answers.first = () => throttled(86_400);
  world.editGate('first', { suspend: false });
  await world.until('a', 'Succeeded');
  expect(prompts(world).at(-1)).toBe('2:two');
  expect(world.profilesOf('a').at(-1)).toBe('second');
});

describe('an attempt whose Job waits in a queue', () => {
  async function queued() {
    const world = new World();
    world.api.admit = (kind, object) => {
      if (kind === 'Job') object.spec.suspend = true;
    };
    world.submit('a', { prompt: 'one' });
    await world.until('a', 'Pending/JobSuspended');
    return world;
  }

  test('keeps its place when the run is continued', async () => {
    const world = await queued();
    world.continue('a', 'two');
    await world.pass('1m');
    world.controller.kill();
    for (const prompt of ['three', 'four']) world.continue('a', prompt);
    world.start();
    await world.pass('1m');
    expect(world.attempts('a', 'outcome')).toEqual([undefined]);
  });

  test('is replaced after an edit that comes together with a follow-up', async () => {
    const world = await queued();
    world.controller.kill();
    world.continue('a', 'two', { priority: 1 });
    world.start();
    await world.pass('1m');
    expect(world.attempts('a', 'outcome')).toEqual(['Stopped', undefined]);
  });
});

describe('with the runner', () => {
  async function threeTurns() {
    const world = new World();
    const checked = (failed: number, passed: boolean, cents: number) => ({
      ended: { checks: { failed, passed } },
      total: { costUSD: String(cents / 100) },
    });
    const refusal = { message: 'No', family: 'Capacity' };
    world.submit(
      'a',
      { ...asking('one', 'two', 'three'), template: undefined, agent: AGENT },
      completes(checked(1, true, 10)),
      isRefused('Capacity', {
        ended: { refusal, checks: { failed: 1, passed: false } },
        total: { costUSD: '0.3' },
      }),
      completes(checked(2, true, 40)),
      completes(checked(0, true, 90)),
    );
    await world.until('a', 'Succeeded');
    return world;
  }

  test('each pod is told of the earlier turns, and neither a turn nor a refusal is a revival', async () => {
    const envs = (await threeTurns()).starts('a').map(({ env }) => env);
    const plans = envs.map(({ AGENTRUN_PLAN }) => JSON.parse(AGENTRUN_PLAN));
    expect(plans.map(({ turn }) => turn)).toEqual([1, 2, 2, 3]);
    expect(plans.filter(({ revival }) => revival)).toEqual([]);
    expect(envs[3]).toMatchObject({
      AGENTRUN_PROMPT: 'three',
      AGENTRUN_PROMPT_1: 'one',
      AGENTRUN_PROMPT_2: 'two',
    });
  });

  test('each check and each cent is counted once, for its own turn', async () => {
    const world = await threeTurns();
    const turns = world
      .status('a')
      .turns.map(({ checks, usage }) => [checks.failed, usage.costUSD]);
    expect(turns).toEqual([
      [1, '0.1'],
      [2, '0.3'],
      [0, '0.5'],
    ]);
    const count = (outcome: string) =>
      world.controller.metric(`agentrun_checks_total{outcome="${outcome}"}`);
    expect([await count('Passed'), await count('Failed')]).toEqual([3, 3]);
  });
});

describe('when a turn fails', () => {
  const failedWithOneWaiting = async () => {
    const world = new World();
    world.submit('a', asking('one', 'two'), fails(), succeeds());
    const { message } = await world.until('a', 'Failed/AgentFailed');
    expect(message).toContain('Turn 1 has failed with 1 follow-up still waiting.');
    return world;
  };

  test('the follow-ups behind it keep waiting, whatever else is edited', async () => {
    const world = await failedWithOneWaiting();
    world.edit('a', { priority: 1 });
    world.restart();
    await world.pass('1h');
    expect([world.state('a'), prompts(world)]).toEqual(['Failed/AgentFailed', ['1:one']]);
  });

  test('a retry does it again, and then those that wait', async () => {
    const world = await failedWithOneWaiting();
    world.askRetry('a');
    await world.until('a', 'Succeeded');
    expect(prompts(world)).toEqual(['1:one', '1:one', '2:two']);
  });

  test('a new follow-up leaves it behind, and comes after those that wait', async () => {
    const world = await failedWithOneWaiting();
    const { turns } = await continued(world, 'three', 'Succeeded');
    expect(prompts(world)).toEqual(['1:one', '2:two', '3:three']);
    expect(turns.map(({ failure }) => failure)).toEqual(['AgentFailed', undefined, undefined]);
  });

  test('a retry and a follow-up that the controller sees together are both done', async () => {
    const world = await failedWithOneWaiting();
    world.controller.kill();
    world.askRetry('a');
    world.continue('a', 'three');
    world.start();
    await world.until('a', 'Succeeded');
    expect(prompts(world)).toEqual(['1:one', '1:one', '2:two', '3:three']);
  });

  test('for want of a provider, a follow-up has it done first', async () => {
    const world = new World();
    world.submit('a', { prompt: 'one', retry: { maxAttempts: 1 } }, throttled(), succeeds());
    await world.until('a', 'Failed/TooManyAttempts');
    await continued(world, 'two', 'Succeeded');
    expect(prompts(world)).toEqual(['1:one', '1:one', '2:two']);
  });
});

describe('a cancellation', () => {
  test('ends the turn and starts none that waits, until the run is continued', async () => {
    const world = new World();
    world.submit('a', asking('one', 'two'), succeeds({ lives: 600 }), succeeds());
    await world.until('a', 'Running');
    world.edit('a', { cancel: true });
    await world.until('a', 'Failed/Cancelled');
    await world.pass('1h');
    expect(prompts(world)).toEqual(['1:one']);
    await continued(world, 'three', 'Succeeded', { cancel: false });
    expect(prompts(world)).toEqual(['1:one', '2:two', '3:three']);
  });

  test('takes back a follow-up that has not started', async () => {
    const world = new World();
    world.submit('a', { prompt: 'one' });
    await world.until('a', 'Succeeded');
    await continued(world, 'wrong', 'Suspended', { suspend: true });
    world.edit('a', { cancel: true });
    const { message } = await world.until('a', 'Failed/Cancelled');
    expect(message).toMatch(/^The run was cancelled/);
    await continued(world, 'right', 'Succeeded', { cancel: false, suspend: false });
    expect(prompts(world)).toEqual(['1:one', '3:right']);
  });
});

describe('the result', () => {
  const keeping = (...prompts: [string, ...string[]]) => ({
    ...asking(...prompts),
    keepResult: true,
  });

  test("is the latest turn's, and there is none while a turn is under way", async () => {
    const world = new World();
    world.submit('a', keeping('one'), answers('first'), { ...answers('second'), lives: 30 });
    await world.until('a', 'Succeeded');
    expect((await continued(world, 'two', 'Running')).resultName).toBeUndefined();
    const { earlierResult } = await world.until('a', 'Succeeded');
    expect([storedAnswer(world), earlierResult]).toEqual(['second', undefined]);
  });

  test('of a turn outlasts its pod, and any number of attempts whose agent never starts', async () => {
    const world = new World();
    const stuck = { stuck: { phase: 'Pending' } };
    const retry = { maxInterruptions: 11, initialBackoff: '1s', maxBackoff: '1s' };
    world.submit('a', { ...keeping('one', 'two'), retry }, answers('first'), stuck);
    while (!world.status('a').finishTime) {
      await world.pass('10s');
      for (const { metadata } of world.objects('Job', 'a')) world.api.delete('Job', metadata.name);
    }
    expect(world.attempts('a', 'turn')).toEqual(Array(10).fill(2));
    expect([storedAnswer(world), world.status('a').earlierResult.turn]).toEqual(['first', 1]);
  });

  test('is stored before the next turn begins', async () => {
    const world = new World();
    world.api.admit = (kind) => {
      if (kind === 'ConfigMap') throw new ApiError({ code: 403, message: 'exceeded quota' });
    };
    world.submit('a', keeping('one', 'two'), answers('first'), answers('second'));
    await world.pass('10m');
    expect(prompts(world)).toEqual(['1:one']);
    world.api.admit = () => undefined;
    await world.until('a', 'Succeeded');
    expect(storedAnswer(world)).toBe('second');
  });
});

describe('clocks and clean-up', () => {
  test('a follow-up stops the TTL, which starts again when the run has finished', async () => {
    const world = new World();
    world.submit(
      'a',
      { prompt: 'one', ttlSecondsAfterFinished: 60 },
      succeeds(),
      succeeds({ lives: 300 }),
    );
    await world.until('a', 'Succeeded');
    await world.pass('50s');
    await continued(world, 'two', 'Succeeded');
    await world.pass('50s');
    expect(world.status('a').turn).toBe(2);
    await world.pass('20s');
    expect(world.status('a')).toBeUndefined();
  });

  test('a follow-up gets the whole of expireAfter, unless it came with the run', async () => {
    const world = new World();
    world.submit('a', { prompt: 'one', expireAfter: '1m' });
    world.submit('b', { ...asking('one', 'two'), expireAfter: '1m' }, succeeds({ lives: 90 }));
    await world.pass('1h');
    await continued(world, 'two', 'Succeeded');
    expect(prompts(world)).toEqual(['1:one', '2:two']);
    expect([world.state('b'), prompts(world, 'b')]).toEqual(['Failed/Expired', ['1:one']]);
  });

  test.each([
    { workspace: { deleteOnSuccess: true } },
    { workspace: {}, ttlSecondsAfterFinished: 0 },
  ])('a follow-up that arrives just before %j would free the workspace keeps it', async (spec) => {
    let isSent = false;
    const world = new World({
      meddle({ isWrite, kind }, moment) {
        const hasEnded = world.objects('Pod', 'a')[0]?.status?.phase === 'Succeeded';
        if (isSent || !isWrite || kind !== 'AgentRun' || moment !== 'before' || !hasEnded) return;
        isSent = true;
        world.continue('a', 'two');
      },
    });
    world.submit('a', { prompt: 'one', ...spec });
    await world.pass('5m');
    expect(prompts(world)).toEqual(['1:one', '2:two']);
    const claims = world.api.history.filter(
      ({ object }) => object.kind === 'PersistentVolumeClaim',
    );
    expect(claims.map(({ type }) => type)).toEqual(['ADDED', 'DELETED']);
  });

  test('a run whose workspace is gone stays as it is, should a follow-up get past the API server', async () => {
    const world = new World();
    const workspace = { deleteOnSuccess: true };
    world.submit('a', { prompt: 'one', keepResult: true, workspace }, answers('first'));
    await world.until('a', 'Succeeded');
    await continued(world, 'two', 'Succeeded');
    expect([prompts(world), storedAnswer(world)]).toEqual([['1:one'], 'first']);
  });
});

describe('dependants', () => {
  test('one that has not started waits again', async () => {
    const world = new World();
    world.submit('a', { prompt: 'one' }, succeeds(), succeeds({ lives: 300 }));
    world.submit('b', { dependsOn: ['a'], suspend: true });
    await world.until('a', 'Succeeded');
    world.controller.kill();
    world.continue('a', 'two');
    world.edit('b', { suspend: false });
    world.start();
    await world.until('b', 'Blocked/WaitingForRuns');
    await world.until('b', 'Succeeded');
    expect(world.starts('b')[0].time).toBeGreaterThanOrEqual(
      Date.parse(world.status('a').finishTime),
    );
  });

  test('one that has started goes on, with the result that it began with', async () => {
    const world = new World();
    world.submit(
      'a',
      { prompt: 'one', keepResult: true },
      answers('first'),
      succeeds({ lives: 3000 }),
    );
    world.submit('b', { prompt: 'one', dependsOn: ['a'], mountDependencies: true });
    await world.until('b', 'Succeeded');
    const { resultName } = world.status('a');
    await continued(world, 'two', 'Running');
    world.continue('b', 'two');
    await world.pass('1m');
    expect([world.state('b'), prompts(world, 'b')]).toEqual(['Succeeded', ['1:one', '2:two']]);
    expect(JSON.stringify(world.objects('Job', 'b').at(-1).spec)).toContain(resultName);
  });
});

const turnsCounted = (world: World) =>
  Promise.all(
    ['Succeeded', 'Failed'].map((outcome) =>
      world.controller.metric(`agentrun_turns_total{outcome="${outcome}"}`),
    ),
  );

test('turns are counted once each, by how they ended', async () => {
  const world = new World();
  world.submit('a', asking('one', 'two'), succeeds(), fails(), succeeds());
  await world.until('a', 'Failed/AgentFailed');
  await continued(world, 'three', 'Succeeded');
  expect(await turnsCounted(world)).toEqual([2, 1]);
});

test.each([
  ['is delivered', delivers(), 'Succeeded'],
  ['cannot be delivered', meets('PushForbidden'), 'Failed/DeliveryFailed'],
])('a turn that %s later does not count again', async (_, delivery, state) => {
  const world = new World();
  scriptDeliveries(world, delivery);
  world.submit('a', { ...DELIVERING, deliver: undefined }, completes());
  await world.until('a', 'Succeeded');
  world.edit('a', { deliver: {} });
  await world.until('a', 'Running/Delivering');
  await world.until('a', state);
  expect(await turnsCounted(world)).toEqual([1, 0]);
});

test('a check counts even if its last event was read before its pod had ended', async () => {
  const world = new World();
  const ended = { how: 'Completed', checks: { failed: 1, passed: true } };
  world.submit('a', TASK, completes({ ended, prints: [[2, event('ended', ended)]], lives: 30 }));
  await world.until('a', 'Succeeded');
  const count = (outcome) => world.controller.metric(`agentrun_checks_total{outcome="${outcome}"}`);
  expect([await count('Passed'), await count('Failed')]).toEqual([1, 1]);
});
