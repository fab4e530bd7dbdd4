import { readFile } from 'node:fs/promises';
import { expect, test } from 'vitest';
import { FORMATS } from '../../src/notifications/formats.js';
import { aRunNotice } from './rig.js';

const STAMP = { id: 'id', time: '2026-07-26T19:00:00.000Z' };
const sections = (notice) => FORMATS.Slack(notice, STAMP).blocks.map(({ text }) => text.text);

const gate = { namespace: 'team', name: 'claude', since: STAMP.time };
const down = { ...gate, reason: 'Quota', waiting: 12, resetTime: '2026-07-26T23:00:00.000Z' };

test.for([
  [
    aRunNotice('fix', {
      cost: { usd: '0.004', partial: false },
      pullRequestURL: 'https://github.com/a/b/pull/7',
      hasResult: true,
    }),
    'The run `fix` in `team` succeeded. Cost: $0.004. Pull request: <https://github.com/a/b/pull/7>',
    'Next: `agentrun result fix -n team`',
  ],
  [
    aRunNotice('fix', { phase: 'Failed', reason: 'Expired', cost: { usd: '2', partial: true } }),
    'The run `fix` in `team` failed: Expired. Cost: at least $2.00, since not all was reported.',
    'Next: `agentrun status fix -n team`',
  ],
  [
    { event: 'GateUnavailable', gates: [down], omitted: 0 },
    'The gate `claude` in `team` is unavailable, because its quota is used up. It holds 12 runs. The provider said to try again at 2026-07-26T23:00:00.000Z.',
    'Next: `agentrun status --gate claude -n team`',
  ],
  [
    { event: 'GateAvailable', gates: [gate, { ...gate, name: 'codex' }], omitted: 1 },
    '3 gates are available again.',
    '• The gate `claude` in `team` is available again.\n• The gate `codex` in `team` is available again.',
    'And 1 more.\nNext: `agentrun status -A`',
  ],
  [
    { event: 'Skipped', skipped: { RunFailed: 40, BatchFinished: 1 } },
    'Too much happened at once, so agentrun skipped 41 messages: 40 RunFailed, 1 BatchFinished.',
    'Next: `agentrun status -A`',
  ],
  [
    {
      event: 'BatchFinished',
      namespace: 'team',
      batch: { name: 'nightly', succeeded: 1, failed: 0, unfinished: 2, cost: null },
      runs: [],
      omitted: 0,
    },
    'In the batch `nightly` in `team`, 1 run succeeded and 0 failed. A suspension holds back 2 more runs. Cost: unknown.',
    'Next: `agentrun status -l agentrun.dev/batch=nightly -n team`',
  ],
])('Slack is told in words (%#)', ([notice, ...expected]) => {
  expect(sections(notice)).toEqual(expected);
});

test('in Slack a name or an address mentions nobody, and nothing is unfurled', () => {
  const pullRequestURL = 'https://git.test/a|b><!here>';
  const body = FORMATS.Slack(aRunNotice('`<!channel> & @here', { pullRequestURL }), STAMP);
  expect(body).toMatchObject({ mrkdwn: false, unfurl_links: false, unfurl_media: false });
  expect(JSON.stringify(body).match(/<[^>]*>/g)).toEqual([
    '<https://git.test/a%7Cb&gt;&lt;!here&gt;>',
  ]);
  expect(body.blocks[0].text).toMatchObject({
    verbatim: true,
    text: expect.stringContaining('The run ` &lt;!channel&gt; &amp; @here` in'),
  });
});

test.for([
  { length: 30, path: 'x'.repeat(60), isWhole: true },
  { length: 50, path: '&'.repeat(483), isWhole: false },
])('a batch of $length keeps within the limits of Slack', ({ length, path, isWhole }) => {
  const pullRequestURL = `https://git.test/${path}`;
  const runs = Array.from({ length }, () => aRunNotice('n'.repeat(63), { pullRequestURL }).run);
  const batch = { name: 'nightly', succeeded: length, failed: 0, cost: null };
  const texts = sections({ event: 'BatchFinished', namespace: 'team', batch, runs, omitted: 0 });

  expect(Math.max(...texts.map((text) => text.length))).toBeLessThanOrEqual(3000);
  const more = Number(texts.at(-1).match(/And (\d+) more/)?.[1] ?? 0);
  expect(texts.join().match(/•/g).length + more).toBe(length);
  expect(more === 0).toBe(isWhole);
});

test("the docs' example is the JSON of a run", async () => {
  const docs = await readFile('docs/notifications.md', 'utf8');
  const example = JSON.parse(docs.match(/```json\n(.*?)```/s)[1]);
  const { id, time, event, namespace, run } = example;
  expect(FORMATS.JSON({ event, namespace, run }, { id, time })).toEqual(example);
});
