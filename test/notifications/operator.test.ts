// The real operator in a simulated cluster, with receivers on the loopback.
import { expect, test, vi } from 'vitest';
import { GatedWorld } from '../reconcilers/provider-gate/gated-world.js';
import { succeeds, throttled, World } from '../reconcilers/world/index.js';
import { listening } from './rig.js';

const untilHeard = ({ seen }, count) => vi.waitUntil(() => seen.length >= count, 30_000);

const sentBy = (world) =>
  world.controller.metric('agentrun_notifications_total{receiver="1",result="Sent"}');

const untilSent = (world, count) =>
  vi.waitUntil(async () => (await sentBy(world)) === count, 30_000);

test('a receiver that hangs delays no run and no other receiver, and costs no API call', async () => {
  const [hung, well] = [await listening(() => undefined), await listening()];
  const worlds = [new World(), new World({ receivers: [hung.receiver, well.receiver] })];
  for (const world of worlds) {
    world.submit('fix', { prompt: 'A private prompt' });
    await world.until('fix', 'Succeeded');
  }
  await Promise.all([untilHeard(hung, 1), untilHeard(well, 1)]);

  expect(well.bodies()).toMatchObject([{ event: 'RunSucceeded', run: { name: 'fix' } }]);
  expect(well.seen[0].body).not.toContain('private');
  expect(worlds[1].status('fix')).toEqual(worlds[0].status('fix'));
  expect(worlds[1].controller.calls).toEqual(worlds[0].controller.calls);
});

test('a follow-up is told, and a restart repeats nothing', async () => {
  const { receiver, bodies } = await listening();
  const world = new World({ receivers: [receiver] });
  world.submit('fix', { prompt: 'Fix it' });
  await world.until('fix', 'Succeeded');
  await untilSent(world, 1);

  world.restart({ receivers: [receiver] });
  await world.pass('1m');
  world.edit('fix', { followUps: [{ prompt: 'And the changelog' }] });
  await world.until('fix', 'Running');
  await world.until('fix', 'Succeeded');
  await untilSent(world, 1);
  expect(bodies().map(({ event }) => event)).toEqual(['RunSucceeded', 'RunSucceeded']);
});

test('an outage that holds a batch is three messages', async () => {
  const { receiver, bodies } = await listening(undefined, {
    selector: { matchLabels: { app: 'pay' } },
  });
  const world = new GatedWorld({}, { receivers: [receiver] });
  const passUntilSent = async (count) => {
    for (let step = 0; step < 200 && !((await sentBy(world)) >= count); step++) {
      await world.pass('3s');
    }
  };
  world.provider = () => throttled();
  const labels = { app: 'pay', 'agentrun.dev/batch': 'nightly' };
  for (const name of world.submitMany(8))
    world.api.patch('AgentRun', name, { metadata: { labels } });
  await passUntilSent(1);
  await world.pass('2m');
  world.provider = () => succeeds();
  await passUntilSent(3);

  // The fake clock can outrun a real request, which is then sent again under the same id.
  const messages = [...new Map(bodies().map((body) => [body.id, body])).values()];
  expect(messages.sort((a, b) => a.event.localeCompare(b.event))).toMatchObject([
    { event: 'BatchFinished', batch: { name: 'nightly', succeeded: 8 } },
    { event: 'GateAvailable', gates: [{ name: 'default' }] },
    { event: 'GateUnavailable', gates: [{ name: 'default', reason: 'Capacity' }] },
  ]);
});
