import { describe, expect, test } from 'vitest';
import { ApiError } from '../../../src/controller/api-error.js';
import {
  outOfCapacity,
  overloaded,
  secondsBetween,
  succeeds,
  TEMPLATE,
  throttled,
  World,
} from '../world/index.js';
import { TASK } from '../world/runner.js';

const PARKED = 'Blocked/ProviderThrottled';
const nameOf = (world: World, kind: string) => world.objects(kind, 'a').at(-1).metadata.name;

describe('an interruption', () => {
  test('is an exit after the deletion began, even exit 0', async () => {
    const world = new World();
    world.submit('a', {}, succeeds({ lives: 60, exitCodeOnTerm: 0 }), succeeds());
    await world.until('a', 'Running');
    world.node.deletePod(nameOf(world, 'Pod'));
    expect((await world.until('a', 'Succeeded')).spent.interruptions).toBe(1);
    expect(world.attempts('a', 'outcome')).toEqual(['Interrupted', 'Succeeded']);
  });

  test.each([
    [3, 0],
    [3, 143],
    [0, 143],
  ])(
    'is known as one after %i s of grace and exit %i, though no write got through',
    async (grace, exitCodeOnTerm) => {
      let failing = false;
      const world = new World({
        meddle({ isWrite }) {
          if (failing && isWrite) throw new ApiError({ code: 500 });
        },
      });
      world.submit('a', {}, succeeds({ lives: 60, exitCodeOnTerm }), succeeds());
      await world.until('a', 'Running');
      failing = true;
      world.node.deletePod(nameOf(world, 'Pod'), grace);
      await world.pass('10s');
      failing = false;
      await world.until('a', 'Succeeded');
      expect(world.attempts('a', 'outcome')).toEqual(['Interrupted', 'Succeeded']);
    },
  );

  test('follows an agent that its node lost, though a sidecar keeps the pod running', async () => {
    const world = new World();
    const template = { spec: { containers: [...TEMPLATE.spec.containers, { name: 'proxy' }] } };
    world.submit('a', { template }, succeeds({ lives: 600 }), succeeds());
    await world.until('a', 'Running');
    const state = { terminated: { exitCode: 137, reason: 'ContainerStatusUnknown' } };
    world.node.live
      .get(nameOf(world, 'Pod'))
      .exit(137, { containerStatuses: [{ name: 'agent', state }] });
    await world.until('a', 'Succeeded', '2m');
    expect(world.attempts('a', 'outcome')).toEqual(['Interrupted', 'Succeeded']);
  });

  test('after progress does not lengthen the backoff', async () => {
    const world = new World();
    world.submit('a', {}, succeeds({ lives: 3000, prints: [[610, 'Editing src/a.ts']] }));
    for (let evictions = 0; evictions < 2; evictions++) {
      await world.until('a', 'Running');
      await world.pass('12m');
      world.node.deletePod(nameOf(world, 'Pod'));
      expect((await world.until('a', 'Pending/BackingOff')).spent.streak).toBe(1);
    }
  });

  test('follows a deleted Job, which is never created again', async () => {
    const world = new World();
    world.submit('a', { retry: { initialBackoff: '1ms' } }, succeeds({ lives: 60 }));
    await world.until('a', 'Running');
    world.api.delete('Job', nameOf(world, 'Job'));
    await world.until('a', 'Succeeded');
    expect(world.starts('a').map(({ attempt }) => attempt)).toEqual([1, 2]);
  });

  test('follows a Job and pod that went while the controller was down', async () => {
    const world = new World();
    world.submit('a', {}, succeeds({ lives: 60 }));
    await world.until('a', 'Running');
    world.controller.kill();
    world.api.delete('Job', nameOf(world, 'Job'));
    await world.pass('10s');
    world.start();
    await world.until('a', 'Succeeded');
    expect(world.attempts('a', 'cause')).toEqual(['JobLost', undefined]);
  });

  test('does not undo a success from before the deletion, however late we look', async () => {
    let failing = false;
    const world = new World({
      meddle(_, moment) {
        if (failing && moment === 'before') throw new ApiError({ code: 500 });
      },
    });
    world.submit('a');
    await world.until('a', 'Running');
    failing = true;
    await world.pass('6s');
    world.api.delete('Job', nameOf(world, 'Job'));
    await world.pass('10s');
    failing = false;
    expect((await world.until('a', 'Succeeded')).latestAttempt).toBe(1);
  });

  test('ends the run once it passes maxInterruptions', async () => {
    const world = new World();
    world.submit('a', { retry: { maxInterruptions: 1 } }, succeeds({ lives: 600 }));
    for (const next of ['Pending/BackingOff', 'Failed/TooManyInterruptions']) {
      await world.until('a', 'Running');
      world.node.deletePod(nameOf(world, 'Pod'));
      await world.until('a', next);
    }
    expect(world.starts('a')).toHaveLength(2);
  });
});

test('a run made again under its old name waits for the old agent to end', async () => {
  const world = new World({ lag: (kind) => (kind === 'AgentRun' ? 1 : 30_000) });
  world.submit('a', {}, succeeds({ lives: 600 }));
  await world.pass('2s');
  world.api.delete('AgentRun', 'a');
  world.submit('a');
  await world.until('a', 'Succeeded');
  const [old, made] = world.starts('a');
  expect(secondsBetween(old.time, made.time)).toBeGreaterThan(4);
});

test("a Job of someone else's with the attempt's name is not taken for ours", async () => {
  const world = new World({
    meddle({ verb, kind }, moment) {
      if (
        verb !== 'create' ||
        kind !== 'Job' ||
        moment !== 'before' ||
        world.status('a').latestAttempt > 1
      )
        return;
      const name = world.attempts('a', 'jobName')[0];
      world.api.admit = (made, { metadata }) => {
        if (made === 'Pod' && metadata.name.startsWith(name)) throw new Error('Not ours to run');
      };
      world.api.create('Job', { metadata: { name }, spec: { template: TEMPLATE } });
    },
  });
  world.submit('a');
  await world.until('a', 'Succeeded');
  expect(world.attempts('a', 'cause')).toEqual(['JobNameTaken', undefined]);
  expect(world.api.get('Job', world.attempts('a', 'jobName')[0])).toBeDefined();
});

test('a plain sidecar is stopped once the agent has exited, and keeps no run alive', async () => {
  const world = new World();
  const template = {
    spec: { containers: [{ name: 'proxy', image: 'proxy' }, ...TEMPLATE.spec.containers] },
  };
  world.submit('a', { template, agentContainerName: 'agent' }, throttled(), succeeds());
  await world.until('a', 'Succeeded');
  await world.pass('5s');
  expect(world.attempts('a', 'outcome')).toEqual(['Throttled', 'Succeeded']);
  expect(world.objects('Pod', 'a').map(({ status }) => status.reason)).toEqual([
    'DeadlineExceeded',
  ]);
});

describe("the pod's own deadline", () => {
  const template = { spec: { ...TEMPLATE.spec, activeDeadlineSeconds: 120 } };

  test('fails an agent that was working, even if it then exits 0', async () => {
    const world = new World();
    world.submit(
      'a',
      { template },
      succeeds({ lives: 600, prints: [[1, 'Editing']], exitCodeOnTerm: 0 }),
    );
    expect((await world.until('a', 'Failed/AgentFailed')).message).toContain(
      'activeDeadlineSeconds',
    );
  });

  test('parks an agent that was sitting throttled', async () => {
    const world = new World();
    world.submit('a', { template }, succeeds({ lives: 600, prints: [[1, overloaded]] }));
    expect((await world.until('a', PARKED)).recentAttempts[0].cause).toBe('DeadlineExceeded');
  });
});

describe('stopThrottledAfter', () => {
  const loop = (line: string) => Array.from({ length: 100 }, (_, index) => [2 + index * 30, line]);

  test('stops an agent that sits in its own retry loop, keeps its log and parks the run', async () => {
    const world = new World();
    world.submit(
      'a',
      { stopThrottledAfter: '5m' },
      succeeds({ lives: 3600, prints: loop(overloaded), exitCodeOnTerm: 0 }),
    );
    const [attempt] = (await world.until('a', PARKED)).recentAttempts;
    expect(attempt).toMatchObject({
      stop: { reason: 'Throttled' },
      diagnosis: { family: 'Capacity' },
    });
    expect(secondsBetween(attempt.startTime, attempt.endTime)).toBeGreaterThan(300);
    expect(secondsBetween(attempt.startTime, attempt.endTime)).toBeLessThan(325);
    expect(world.node.log(nameOf(world, 'Pod'))).toContain('Overloaded');
  });

  test('stops it at once when the reset is further off than the limit', async () => {
    const world = new World();
    world.submit(
      'a',
      { stopThrottledAfter: '5m' },
      succeeds({ lives: 3600, prints: [[2, outOfCapacity(7200)]] }),
    );
    expect((await world.until('a', PARKED, '20s')).recentAttempts[0].wait.basis).toBe(
      'AdvertisedReset',
    );
  });

  test('leaves an agent that got past its throttle', async () => {
    const world = new World();
    const prints = [
      [2, overloaded],
      [200, 'Editing src/a.ts'],
      [210, 'Running the tests'],
    ];
    world.submit('a', { stopThrottledAfter: '5m' }, succeeds({ lives: 1200, prints }));
    expect((await world.until('a', 'Succeeded')).latestAttempt).toBe(1);
  });
});

describe('PodStuck', () => {
  test('backs off from a broken webhook, whose error is never the same twice', async () => {
    const world = new World();
    let creates = 0;
    world.api.admit = (kind) => {
      const message = `failed calling webhook "policy": read tcp 192.0.2.9:${creates}: connection reset`;
      if (kind === 'Job' && ++creates) throw new ApiError({ code: 500, message });
    };
    world.submit('a');
    await world.pass('5s');
    expect(world.status('a').message).toContain('failed calling webhook "policy"');
    expect(creates).toBeLessThan(10);
  });

  test('a webhook that denies the Job with HTTP 500 is named, and the Job is tried again', async () => {
    const world = new World();
    const message = 'admission webhook "policy" denied the request: the policy is not loaded';
    world.api.admit = (kind) => {
      if (kind === 'Job') throw new ApiError({ code: 500, message });
    };
    world.submit('a');
    expect((await world.until('a', 'Pending/PodStuck', '1m')).message).toContain(message);
    world.api.admit = () => undefined;
    await world.until('a', 'Succeeded');
  });

  const waiting = (reason: string, message = '') => ({
    containerStatuses: [
      { name: 'agent', image: 'agent:1', state: { waiting: { reason, message } } },
    ],
  });

  test.each([
    [waiting('ImagePullBackOff'), 'The image "agent:1" of container "agent" cannot be pulled.'],
    [waiting('CreateContainerConfigError', 'secret "key" not found'), 'secret "key" not found'],
    [
      { conditions: [{ reason: 'Unschedulable', message: '0/1 nodes are available' }] },
      'unschedulable: 0/1',
    ],
  ])('says why, and an edit starts a mended attempt', async (stuck, why) => {
    const world = new World();
    world.submit('a', {}, { stuck }, succeeds());
    expect((await world.until('a', 'Pending/PodStuck')).message).toContain(why);
    world.edit('a', { template: { spec: { containers: [{ name: 'agent', image: 'agent:2' }] } } });
    await world.until('a', 'Succeeded', '20s');
    expect(world.attempts('a', 'outcome')).toEqual(['Stopped', 'Succeeded']);
  });

  test('gives the command that creates a missing Secret', async () => {
    const world = new World();
    const stuck = waiting('CreateContainerConfigError', 'secret "anthropic" not found');
    world.submit('a', TASK, { stuck });
    expect((await world.until('a', 'Pending/PodStuck')).message).toContain(
      '`kubectl create secret generic -n agents anthropic --from-literal=api-key=VALUE`',
    );
  });

  test.each(['Pod', 'Job'])(
    'names a quota that refuses the %s, and goes on when it frees up',
    async (refused) => {
      const world = new World();
      world.api.admit = (kind) => {
        if (kind === refused) throw new ApiError({ code: 403, message: 'exceeded quota: team' });
      };
      world.submit('a');
      const stuck = await world.until('a', 'Pending/PodStuck');
      expect(stuck.message).toContain('exceeded quota: team');
      const { resourceVersion } = world.api.get('AgentRun', 'a').metadata;
      await world.pass('10m');
      expect(world.api.get('AgentRun', 'a').metadata.resourceVersion).toBe(resourceVersion);

      world.api.admit = () => undefined;
      expect((await world.until('a', 'Succeeded', '2m')).latestAttempt).toBe(1);
    },
  );
});
