import { expect, onTestFinished, test, vi } from 'vitest';
import { MAX_QUEUED, MAX_TRIES, Outbox } from '../../src/notifications/outbox.js';
import { Metrics } from '../../src/telemetry/metrics.js';
import { FakeClock } from '../controller/fake-clock.js';
import { recordingLogger } from '../controller/recording-logger.js';
import { aRunNotice, listening } from './rig.js';

async function anOutbox(respond?) {
  const { receiver, bodies } = await listening(respond, { name: 'hook' });
  const { logger, lines } = recordingLogger();
  const [clock, metrics, stop] = [new FakeClock(), new Metrics(), new AbortController()];
  onTestFinished(() => stop.abort());
  const outbox = new Outbox(receiver, { clock, metrics, logger, random: () => 0 }, stop.signal);
  let tries = 0;
  /** Waits for the next try to end, lets the pause after it pass, and gives that pause. */
  async function nextTry() {
    tries++;
    await vi.waitUntil(() => lines.length === tries, { interval: 2, timeout: 30_000 });
    const [pause] = clock.pending;
    clock.skip(pause);
    return pause;
  }
  return { outbox, clock, metrics, stop, lines, bodies, nextTry };
}

test('a message is tried again after Retry-After, with the same id', async () => {
  const statuses = [429, 500, 200];
  const { outbox, bodies, nextTry, metrics } = await anOutbox((response) => {
    const status = statuses.shift();
    response.writeHead(status, status === 429 ? { 'retry-after': '600' } : {}).end();
  });
  outbox.add(aRunNotice());
  expect([await nextTry(), await nextTry(), await nextTry()]).toEqual([604_000, 8000, 1000]);
  expect(bodies()).toEqual(Array(3).fill(bodies()[0]));
  const scraped = await metrics.scrape();
  expect(scraped).toContain('agentrun_notifications_total{receiver="hook",result="Sent"} 1');
  expect(scraped).toContain('agentrun_notification_retries_total{receiver="hook"} 2');
});

test.for([
  [500, MAX_TRIES],
  [404, 1],
])('after HTTP %i, %i tries are made before the next message', async ([status, tries]) => {
  const { outbox, bodies, nextTry, metrics, lines } = await anOutbox((response) =>
    response.writeHead(bodies().at(-1).run.name === 'lost' ? status : 200).end(),
  );
  for (const name of ['lost', 'next']) outbox.add(aRunNotice(name));
  for (let count = 0; count <= tries; count++) await nextTry();
  expect(bodies().map(({ run }) => run.name)).toEqual([...Array(tries).fill('lost'), 'next']);
  expect(await metrics.scrape()).toContain('{receiver="hook",result="Failed"} 1');
  expect(lines.at(-2)).toMatchObject({ level: 'error', receiver: 'hook', tries });
  expect(JSON.stringify(lines)).not.toMatch(/hush|127\.0/);
});

test('past five runs a minute the rest are counted, and an outage still gets through', async () => {
  const { outbox, bodies, nextTry, clock, metrics } = await anOutbox();
  for (let count = 0; count < 1000; count++) outbox.add(aRunNotice());
  outbox.add({ event: 'GateAvailable', gates: [], omitted: 0 });
  outbox.tellCount();
  for (let count = 0; count < 6; count++) await nextTry();
  await clock.advance(60_000);
  outbox.tellCount();
  outbox.tellCount();
  outbox.add(aRunNotice());
  for (let count = 0; count < 2; count++) await nextTry();

  expect(bodies().slice(4)).toMatchObject([
    { event: 'RunSucceeded' },
    { event: 'GateAvailable' },
    { event: 'Skipped', skipped: { RunSucceeded: 995 } },
    { event: 'RunSucceeded' },
  ]);
  expect(await metrics.scrape()).toContain('{receiver="hook",result="Skipped"} 995');
});

test('a receiver that hangs holds few messages, and is sent none after a stop', async () => {
  const { outbox, bodies, clock, metrics, stop } = await anOutbox(() => undefined);
  for (let minute = 0; minute < 100; minute++, clock.pause(60_000)) outbox.add(aRunNotice());
  expect(await metrics.scrape()).toContain(`result="Skipped"} ${100 - MAX_QUEUED}`);
  await vi.waitUntil(() => bodies().length === 1, 30_000);
  stop.abort();
  await vi.waitUntil(() => clock.pending.length === 0, 30_000);
  await clock.advance(3_600_000);
  expect(bodies()).toHaveLength(1);
});
