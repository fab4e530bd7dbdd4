import { describe, expect, test } from 'vitest';
import { claude } from '../world/claude.js';
import { fails, succeeds, throttled, World } from '../world/index.js';

const lines = (...events: object[]) => events.map((event) => JSON.stringify(event)).join('\n');
const codex = (total?: number) =>
  lines(
    { type: 'thread.started', thread_id: 'the-thread' },
    { type: 'turn.started' },
    { type: 'item.completed', item: { id: 'item_0', type: 'agent_message', text: 'Done.' } },
    total === undefined
      ? { type: 'turn.failed', error: { message: 'Something broke.' } }
      : {
          type: 'turn.completed',
          usage: { input_tokens: total, cached_input_tokens: 0, output_tokens: total / 10 },
        },
  );
const opencode = (cost: number) =>
  lines(
    { type: 'step_start', sessionID: 's', part: { type: 'step-start' } },
    {
      type: 'step_finish',
      sessionID: 's',
      part: {
        type: 'step-finish',
        reason: 'stop',
        cost,
        tokens: { input: 10, output: 1, reasoning: 0, cache: { read: 0, write: 0 } },
      },
    },
  );
const retry = { initialBackoff: '1s', maxBackoff: '1s', maxFailures: 20 };

test('usage is summed over all attempts, also those that status no longer lists', async () => {
  const world = new World();
  const failures = Array.from({ length: 12 }, () => fails(opencode(0.1)));
  world.submit('a', { retry }, ...failures, succeeds({ says: opencode(0.1) }));
  const { usage, recentAttempts } = await world.until('a', 'Succeeded');
  expect(usage).toMatchObject({ inputTokens: 130, outputTokens: 13, costUSD: '1.3' });
  expect(recentAttempts.at(-1).usage).toMatchObject({ inputTokens: 10, costUSD: '0.1' });
  const metric = (name: string) =>
    world.controller.metric(`agentrun_${name}{namespace="agents",gate=""}`);
  expect(await metric('tokens_total')).toBe(143);
  expect(await metric('cost_usd_total')).toBeCloseTo(1.3);
});

test('a resumed conversation is counted once, across a restart and many attempts that report nothing', async () => {
  const world = new World();
  const silent = Array.from({ length: 11 }, () => fails(codex()));
  world.submit('a', { retry }, fails(codex(100)), ...silent, succeeds({ says: codex(250) }));
  await world.pass('30s');
  world.restart();
  const status = await world.until('a', 'Succeeded');
  expect(world.attempts('a', 'usage').slice(-2)).toEqual([
    { partial: true },
    { inputTokens: 150, cachedInputTokens: 0, outputTokens: 15, partial: true, partialIn: 'Cost' },
  ]);
  // Nothing shows whether the last total covers all that the silent attempts used.
  expect(status.usage).toEqual({
    inputTokens: 250,
    cachedInputTokens: 0,
    outputTokens: 25,
    partial: true,
  });
  expect(JSON.stringify(status)).not.toContain('the-thread');
});

test('a cancelled attempt is charged for what it had used', async () => {
  const world = new World();
  const prints = opencode(2)
    .split('\n')
    .map((line) => [1, line]);
  world.submit('a', {}, succeeds({ lives: 600, prints }));
  await world.pass('10s');
  expect(await world.controller.metric('agentrun_cost_usd_total')).toBe(0);
  world.edit('a', { cancel: true });
  expect((await world.until('a', 'Failed/Cancelled')).usage.costUSD).toBe('2');
});

test('blockedSeconds sums the provider episodes, and no wait for another run', async () => {
  const world = new World();
  const spec = { retry: { ...retry, jitterPercent: 0 }, dependsOn: ['first'] };
  world.submit('first', {}, succeeds({ lives: 500 }));
  world.submit('a', spec, throttled(100), fails(), throttled(200), succeeds());
  const { blockedSeconds, usage } = await world.until('a', 'Succeeded');
  // Each episode lasts until the end of the attempt that shows the provider to be back.
  expect(blockedSeconds).toBeGreaterThanOrEqual(300);
  expect(blockedSeconds).toBeLessThan(320);
  expect(usage).toEqual({ partial: true });
});

describe('a total says whether it is whole', () => {
  const withCost = (result: string, total_cost_usd: number, tokens = 100) =>
    lines({
      ...JSON.parse(result),
      total_cost_usd,
      usage: { input_tokens: tokens, output_tokens: 0 },
    });
  const at = (second: number, text: string) => text.split('\n').map((line) => [second, line]);
  const working = [...at(0, claude.started), ...at(1, claude.served)];
  const spendsOne = succeeds({ prints: working, says: withCost(claude.completed, 1) });
  const refused = fails(withCost(claude.outOfQuota, 0, 0), { prints: at(0, claude.started) });
  const says = (text: string) =>
    at(1, lines({ type: 'text', sessionID: 's', part: { type: 'text', text } }));
  const [stepStart, stepEnd] = opencode(20).split('\n');
  const midWork = [
    [1, stepStart],
    ...says('Looking.'),
    [1, stepEnd.replace('"stop"', '"tool-calls"')],
  ];
  const podOf = (world: World) => world.objects('Pod', 'a')[0].metadata.name;

  async function usageAfter(script, meddle = (world: World) => void world, after = '30s') {
    const world = new World();
    world.submit('a', { retry }, ...script);
    await world.pass(after);
    meddle(world);
    return (await world.until('a', 'Succeeded')).usage;
  }

  test('it is whole after an attempt that was only refused', async () => {
    expect(await usageAfter([refused, spendsOne])).toEqual({
      inputTokens: 100,
      outputTokens: 0,
      costUSD: '1',
    });
  });

  test.each([
    ['before it reported anything', working, '1'],
    ['in the middle of a step', midWork, '21'],
  ])('it is partial after an attempt that was evicted %s', async (_, prints, costUSD) => {
    const usage = await usageAfter([succeeds({ lives: 600, prints }), spendsOne], (world) =>
      world.node.deletePod(podOf(world)),
    );
    expect(usage).toMatchObject({ costUSD, partial: true });
    expect(usage.partialIn).toBeUndefined();
  });

  test('it is partial after a pod that was lost before its log was ever read', async () => {
    const script = [succeeds({ lives: 600, prints: working }), spendsOne];
    const usage = await usageAfter(script, (world) => world.node.losePod(podOf(world)), '5s');
    expect(usage).toMatchObject({ costUSD: '1', partial: true });
  });

  test('it is partial when a rotation leaves a log that looks whole', async () => {
    const script = [succeeds({ lives: 60, prints: midWork, says: opencode(1) })];
    expect(await usageAfter(script)).not.toHaveProperty('partial');
    const usage = await usageAfter(script, (world) => world.node.rotateLog(podOf(world)));
    expect(usage).toMatchObject({ costUSD: '1', partial: true });
  });

  test('it is partial after a pod that came and went while the controller was away', async () => {
    const world = new World();
    world.submit('a', { retry }, succeeds({ lives: 600, prints: working }), spendsOne);
    await world.loseUnseen('a');
    const { usage } = await world.until('a', 'Succeeded');
    expect(usage).toMatchObject({ costUSD: '1', partial: true });
  });

  test('it is partial when a log that was never read begins within a step', async () => {
    const usage = await usageAfter([succeeds({ says: opencode(1).split('\n')[1] })]);
    expect(usage).toMatchObject({ costUSD: '1', partial: true });
  });

  test('tokens that are said to cost nothing have a cost that is unknown', async () => {
    const usage = await usageAfter([
      succeeds({ prints: [[1, stepStart], ...says('Done.')], says: opencode(0) }),
    ]);
    expect(usage).toMatchObject({ inputTokens: 10, partialIn: 'Cost' });
    expect(usage.costUSD).toBeUndefined();
  });

  test('an agent that reports no cost leaves the tokens whole, and the cost unknown', async () => {
    expect(await usageAfter([refused, succeeds({ says: codex(100) })])).toEqual({
      inputTokens: 100,
      cachedInputTokens: 0,
      outputTokens: 10,
      partial: true,
      partialIn: 'Cost',
    });
  });
});
