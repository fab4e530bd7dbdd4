import { expect, test } from 'vitest';
import { ApiError } from '../../../src/controller/api-error.js';
import { chooseCanary } from '../../../src/reconcilers/provider-gate/send-probe.js';
import { GatedWorld } from '../provider-gate/gated-world.js';
import { succeeds, throttled } from '../world/index.js';

const DENIAL = 'admission webhook "policy" denied the request: not this one';
const inGroup = { concurrency: { group: 'g', limit: 1 } };

/** Refuses each write of a run's status that `isRefused` picks, until what it returns is called. */
function refuse(world: GatedWorld, isRefused, error = { code: 403, message: DENIAL }) {
  const write = world.api.replaceStatus.bind(world.api);
  world.api.replaceStatus = (kind, body) => {
    if (kind === 'AgentRun' && isRefused(body.metadata.name, body.status))
      throw new ApiError(error);
    return write(kind, body);
  };
  return () => void (world.api.replaceStatus = write);
}

const admissionsOf = (prefix: string) => (name, status) =>
  name.startsWith(prefix) && status.admission;
const startsOf = (prefix: string) => (name, status) =>
  name.startsWith(prefix) && status.latestAttempt;

test.each([
  ['its group', null, inGroup, { code: 403, message: DENIAL }],
  ['its gate', { maxConcurrent: 1 }, {}, { code: 403, message: DENIAL }],
  [
    'its group, if the denial has the code of a conflict',
    null,
    inGroup,
    { code: 409, message: DENIAL },
  ],
  [
    'its group, if the API server gives an error',
    null,
    inGroup,
    { code: 500, message: 'too large' },
  ],
])(
  'a run whose admission is refused says why, and does not hold up %s',
  async (_, gate, spec, error) => {
    const world = new GatedWorld(gate);
    world.provider = () => succeeds();
    const relent = refuse(world, admissionsOf('bad'), error);
    world.submit('bad', { ...spec, priority: 9 });
    world.submitMany(3, spec);
    await world.pass('1m');
    expect(world.census()).toEqual({ Succeeded: 3, 'Pending/Queued': 1 });
    expect(world.status('bad').message).toContain(error.message);
    expect(world.events('bad')[0]).toMatchObject({ type: 'Warning', reason: 'AdmissionRefused' });

    relent();
    expect((await world.until('bad', 'Succeeded', '6m')).admissionError).toBeUndefined();
  },
);

test('many such runs hold up no other, and are tried less and less often', async () => {
  const world = new GatedWorld(null);
  world.provider = () => succeeds();
  refuse(world, admissionsOf('bad'));
  for (let index = 0; index < 30; index++)
    world.submit(`bad-${index}`, { ...inGroup, priority: 9 });
  await world.until(world.submitMany(1, inGroup)[0], 'Succeeded', '1m');
  await world.pass('30m');
  expect(world.events('bad-0').length).toBeLessThan(12);
});

test('a run whose status cannot be written at all gets an event', async () => {
  const world = new GatedWorld(null);
  world.provider = () => succeeds({ lives: 60 });
  world.submit('ahead', inGroup);
  await world.until('ahead', 'Running');
  world.submit('bad', { ...inGroup, priority: 9 });
  await world.until('bad', 'Pending/Queued');
  refuse(world, (name) => name === 'bad');
  await world.until(world.submitMany(1, inGroup)[0], 'Succeeded', '3m');
  expect(world.events('bad')[0].message).toContain(DENIAL);
});

test.each([admissionsOf, startsOf])(
  'a blocked gate tests its provider with another run: %#',
  async (writesOf) => {
    const world = new GatedWorld();
    world.provider = () => throttled();
    const names = world.submitMany(3);
    await world.pass('1m');
    // It has never been tried, so it is the first choice for a canary.
    refuse(world, writesOf('bad'));
    world.submit('bad');
    world.provider = () => succeeds();
    await world.pass('20m');
    expect(names.map((name) => world.state(name))).toEqual(names.map(() => 'Succeeded'));
  },
);

test.each([
  ['its group', null, inGroup, { code: 403, message: DENIAL }],
  ['its gate', { maxConcurrent: 1 }, {}, { code: 409, message: DENIAL }],
  ['its group, after errors', null, inGroup, { code: 500, message: 'too large' }],
])(
  'a run whose start is refused says why, and gives up its place in %s',
  async (_, gate, spec, error) => {
    const world = new GatedWorld(gate);
    world.provider = () => succeeds();
    const relent = refuse(world, startsOf('bad'), error);
    world.submit('bad', { ...spec, priority: 9 });
    world.submitMany(3, spec);
    await world.pass('30m');
    expect(world.census()).toEqual({ Succeeded: 3, 'Pending/Queued': 1 });
    expect(world.status('bad').message).toContain(error.message);
    expect(world.events('bad').length).toBeLessThan(12);

    relent();
    expect((await world.until('bad', 'Succeeded', '6m')).latestAttempt).toBe(1);
  },
);

test('so does a run of which only the status may be written', async () => {
  const world = new GatedWorld(null);
  world.provider = () => succeeds();
  const patch = world.api.patch.bind(world.api);
  world.api.patch = (kind, name, change) => {
    if (name === 'bad') throw new ApiError({ code: 403, message: DENIAL });
    return patch(kind, name, change);
  };
  world.submit('bad', { ...inGroup, priority: 9 });
  await world.until(world.submitMany(1, inGroup)[0], 'Succeeded', '1m');
});

test('a run that could not start is the last choice for a canary, although it is untried', () => {
  const bad = { metadata: { uid: 'a' }, status: { admissionError: DENIAL } };
  const recentAttempts = [{ startTime: '2026-01-01T00:00:00Z' }];
  const tried = { metadata: { uid: 'b' }, status: { recentAttempts } };
  expect(chooseCanary([bad, tried], { status: {} }, 0)).toBe(tried);
});
