import { expect, test } from 'vitest';
import { FAULT_CODES } from '../../../src/api/runner/faults.js';
import { succeeds, TEMPLATE, World } from '../world/index.js';
import { completes, ends, failsIn, isRefused, TASK } from '../world/runner.js';

const stored = { ...TASK, keepResult: true };
const withWork = (work?: string) => completes({ ended: { work } });
const claims = (world: World) => world.objects('PersistentVolumeClaim', 'a').length;

async function finished(spec: object, workspace: object, script) {
  const world = new World();
  world.submit('a', { ...spec, workspace }, script);
  await world.pass('1m');
  expect(world.status('a').finishTime).toBeDefined();
  return world;
}

test.each([
  ['its changes are stored', stored, completes()],
  ['nothing was changed', stored, withWork('None')],
  ['it failed, and its changes are stored', stored, ends('VerifyFailed')],
  ['it asks a question', stored, ends('NeedsInput')],
  ['its agent never started', stored, failsIn('clone', FAULT_CODES.RefNotFound)],
  ['it has a template', { template: TEMPLATE }, succeeds()],
])("keepFor frees a run's workspace at the time that it names, if %s", async (_, spec, script) => {
  const world = await finished(spec, { keepFor: '1h' }, script);
  const due = Date.parse(/is kept until (\S+),/.exec(world.status('a').message)[1]);
  expect(due - Date.parse(world.status('a').finishTime)).toBe(3_600_000);
  world.restart();
  await world.pass('58m');
  expect(claims(world)).toBe(1);
  await world.pass('2m');
  expect(claims(world)).toBe(0);
  expect(world.status('a').message).toContain('workspace has been deleted');
  expect(world.status('a').message).not.toMatch(/is kept|agentrun (retry|continue)/);
});

test.each([
  ['work that is not in the result', stored, withWork('OnlyInWorkspace')],
  ['not known what work', stored, withWork(undefined)],
  ['keepResult is not set', TASK, completes()],
  ['the only copy of the outputs', TASK, withWork('None')],
  ['the only copy of some work', stored, completes({ diff: '!withheld' })],
])(
  'neither keepFor nor deleteOnSuccess frees it, and the message says: %s',
  async (why, spec, script) => {
    const world = await finished(spec, { keepFor: '1h', deleteOnSuccess: true }, script);
    await world.pass('3h');
    expect(claims(world)).toBe(1);
    expect(world.status('a').message).toMatch(
      new RegExp(`is kept until the run is deleted.*${why}`),
    );
  },
);

test('a run that is revived keeps its workspace past the time', async () => {
  const world = new World();
  world.submit(
    'a',
    { ...stored, workspace: { keepFor: '10m' } },
    ends('VerifyFailed'),
    completes({ lives: 3000 }),
  );
  await world.until('a', 'Failed/VerifyFailed');
  world.askRetry('a');
  await world.pass('30m');
  expect([world.state('a'), claims(world)]).toEqual(['Running', 1]);
});

test.each([
  ['its only one', []],
  ['one after an attempt whose changes are stored', [isRefused('Capacity', { served: true })]],
])('a pod that came and went unseen may have left work: %s', async (_, before) => {
  const world = new World();
  const spec = { ...stored, workspace: { keepFor: '1h' }, retry: { maxInterruptions: 0 } };
  world.submit('a', spec, ...before, completes({ lives: 600 }));
  await world.loseUnseen('a', before.length + 1);
  await world.until('a', 'Failed/TooManyInterruptions');
  await world.pass('2h');
  expect(claims(world)).toBe(1);
});
