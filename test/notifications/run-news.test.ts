import { describe, expect, test } from 'vitest';
import { BATCH_LABEL, PARTIAL_BATCH_LABEL } from '../../src/api/names.js';
import { formatInstant, parseDuration } from '../../src/api/time.js';
import { MAX_UNTOLD, RunNews } from '../../src/notifications/run-news.js';
import { ago, aRun, NOW } from '../cli/objects.js';
import { aReceiver } from './rig.js';

const NIGHTLY = { [BATCH_LABEL]: 'nightly' };
const FAILED = { phase: 'Failed', reason: 'VerifyFailed' };

/** A cache of runs, and all that one receiver is told of it. */
class Scene {
  readonly runs = new Map();
  readonly told = [];
  now = NOW;
  news: RunNews;

  constructor(readonly fields = {}) {
    this.restart();
  }

  restart() {
    this.news = new RunNews(aReceiver(this.fields), () => this.runs.values(), ++this.now);
  }

  set(name, after?) {
    const before = this.runs.get(name);
    if (after) this.runs.set(name, after);
    else this.runs.delete(name);
    this.told.push(...this.news.see(before, after, this.now));
  }

  create(labels, ...names) {
    const metadata = { labels, creationTimestamp: formatInstant(this.now) };
    for (const name of names) this.set(name, aRun(name, {}, {}, metadata));
  }

  update(name, status, metadata = {}) {
    const run = this.runs.get(name);
    this.set(name, {
      ...run,
      metadata: { ...run.metadata, ...metadata },
      status: { ...run.status, ...status },
    });
  }

  finish(name, status = {}) {
    const finishTime = formatInstant(++this.now);
    this.update(name, { phase: 'Succeeded', reason: undefined, finishTime, ...status });
  }

  revive(name) {
    const revivalTime = formatInstant(++this.now);
    this.update(name, { phase: 'Pending', finishTime: undefined, revivalTime });
  }

  /** The controller finds that it has work to do. */
  reopen(name) {
    const lastTransitionTime = formatInstant(++this.now);
    const conditions = [{ type: 'Reconciling', status: 'True', lastTransitionTime }];
    this.update(name, { phase: 'Running', finishTime: undefined, conditions });
  }

  /** Gives what has been told since the last call. */
  pass(duration = '10s') {
    this.now += parseDuration(duration);
    return [...this.told.splice(0), ...this.news.due(this.now)];
  }
}

const namesIn = (told) => told.map(({ run, runs = [run] }) => runs.map(({ name }) => name));

describe('a run', () => {
  test("is told with its reason, cost and pull request, and none of its status's text", () => {
    const scene = new Scene();
    scene.create({}, 'fix');
    scene.finish('fix', {
      ...FAILED,
      message: 'It quotes the prompt.',
      usage: { costUSD: '0.42', partial: true },
      delivery: { pullRequestURL: 'https://me:token@github.com/team/ledger/pull/7' },
    });
    const run = {
      name: 'fix',
      ...FAILED,
      cost: { usd: '0.42', partial: true },
      pullRequestURL: 'https://github.com/team/ledger/pull/7',
      hasResult: false,
    };
    expect(scene.told).toEqual([{ event: 'RunFailed', namespace: 'team', run }]);
  });

  test('is told once each time that it finishes', () => {
    const scene = new Scene();
    scene.create({}, 'fix');
    scene.finish('fix', FAILED);
    scene.update('fix', { workspaceFreedTime: ago('0s') });
    scene.revive('fix');
    scene.finish('fix');
    scene.finish('fix');
    scene.set('fix', undefined);
    expect(scene.pass().map(({ event }) => event)).toEqual([
      'RunFailed',
      'RunSucceeded',
      'RunSucceeded',
    ]);
  });

  test('is not told if an earlier leader finished it, or if it comes finished from a backup', () => {
    const scene = new Scene();
    scene.create({}, 'late');
    scene.finish('late', { finishTime: ago('1s') });
    scene.set('restored', aRun('restored', { ...FAILED, finishTime: formatInstant(scene.now) }));
    expect(scene.pass()).toEqual([]);
  });

  test('is told only to a receiver that wants it', () => {
    const scene = new Scene({ events: ['RunFailed'], selector: { matchLabels: { app: 'pay' } } });
    scene.create({ app: 'pay' }, 'good', 'bad');
    scene.create({}, 'other');
    scene.finish('good');
    for (const name of ['bad', 'other']) scene.finish(name, FAILED);
    expect(namesIn(scene.pass())).toEqual([['bad']]);
  });
});

describe('a batch', () => {
  test('is one message after its last run, with those that a TTL has deleted', () => {
    const scene = new Scene();
    scene.create(NIGHTLY, 'a', 'b', 'summary');
    scene.finish('a', { usage: { costUSD: '0.1' } });
    scene.set('a', undefined);
    scene.finish('b', { ...FAILED, usage: { costUSD: '0.2' } });
    expect(scene.pass('8h')).toEqual([]);

    scene.finish('summary', { usage: { costUSD: '1' } });
    const told = scene.pass();
    expect(namesIn(told)).toEqual([['b', 'a', 'summary']]);
    expect(told[0].batch).toEqual({
      name: 'nightly',
      succeeded: 2,
      failed: 1,
      cost: { usd: '1.3', partial: false },
      submittedInPart: false,
    });
    scene.set('b', undefined);
    expect(scene.pass('1h')).toEqual([]);
  });

  test.for([
    [[undefined, undefined], null],
    [['0', undefined], null],
    [['2', undefined], { usd: '2', partial: true }],
    [['0', '0'], { usd: '0', partial: false }],
  ])('whose runs cost %j costs %j', ([costs, total]) => {
    const scene = new Scene();
    scene.create(NIGHTLY, '0', '1');
    costs.forEach((costUSD, index) => scene.finish(String(index), { usage: { costUSD } }));
    expect(scene.pass()[0].batch.cost).toEqual(total);
  });

  test('waits for a run that is created just after the first has failed', () => {
    const scene = new Scene();
    scene.create(NIGHTLY, 'a');
    scene.finish('a', FAILED);
    expect(scene.pass('5s')).toEqual([]);
    scene.create(NIGHTLY, 'b');
    expect(scene.pass('1h')).toEqual([]);
  });

  test('ends when its last unfinished run is deleted', () => {
    const scene = new Scene();
    scene.create(NIGHTLY, 'a', 'b');
    scene.finish('a');
    scene.pass('1h');
    scene.set('b', undefined);
    expect(namesIn(scene.pass())).toEqual([['a']]);
  });

  test.for([true, false])('waits for a submission that is under way (completed: %s)', (done) => {
    const scene = new Scene();
    scene.create({ ...NIGHTLY, [PARTIAL_BATCH_LABEL]: 'true' }, 'a');
    scene.finish('a');
    expect(scene.pass('5m')).toEqual([]);
    if (done) scene.update('a', {}, { labels: NIGHTLY });
    expect(scene.pass(done ? '10s' : '5m')).toMatchObject([{ batch: { submittedInPart: !done } }]);
  });

  test('is whole after a restart, and a later message has only what is new', () => {
    const scene = new Scene();
    scene.create(NIGHTLY, 'a', 'b', 'c');
    scene.finish('a');
    scene.finish('b', FAILED);
    scene.restart();
    scene.finish('c', FAILED);
    expect(namesIn(scene.pass())).toEqual([['b', 'c', 'a']]);
    scene.restart();
    expect(scene.pass('1h')).toEqual([]);

    scene.revive('b');
    scene.revive('c');
    scene.finish('b');
    scene.restart();
    scene.finish('c');
    expect(namesIn(scene.pass())).toEqual([['b', 'c']]);
  });

  test('is told without the runs that are suspended or wait for those, and they are told later', () => {
    const scene = new Scene();
    scene.create(NIGHTLY, 'a', 'paused', 'summary');
    scene.update('summary', { phase: 'Blocked', reason: 'WaitingForRuns' });
    scene.finish('a');
    expect(scene.pass('1h')).toEqual([]);
    scene.update('paused', { phase: 'Suspended' });
    expect(scene.pass()).toMatchObject([{ batch: { succeeded: 1, unfinished: 2 } }]);

    scene.restart();
    scene.finish('paused');
    expect(scene.pass('1h')).toEqual([]);
    scene.finish('summary');
    expect(namesIn(scene.pass())).toEqual([['paused', 'summary']]);
  });

  test('repeats nothing after a restart during a delivery that was asked for later', () => {
    const scene = new Scene();
    scene.create(NIGHTLY, 'a', 'b', 'c');
    for (const name of ['a', 'b', 'c']) scene.finish(name);
    scene.pass();
    for (const name of ['b', 'c']) scene.reopen(name);
    scene.finish('b', { conditions: [], delivery: { startTime: formatInstant(scene.now) } });
    scene.restart();
    scene.finish('c');
    expect(namesIn(scene.pass())).toEqual([['b', 'c']]);
  });

  test('is whole after a restart, though a run was given a follow-up while it worked', () => {
    const scene = new Scene();
    scene.create(NIGHTLY, 'a', 'b');
    scene.reopen('b');
    scene.finish('a');
    scene.update('b', { followUpTime: formatInstant(++scene.now) });
    scene.restart();
    scene.finish('b');
    expect(namesIn(scene.pass())).toEqual([['a', 'b']]);
  });

  test('reaches a receiver of failures only if it has one, and lists only those', () => {
    const scene = new Scene({ events: ['RunFailed'] });
    scene.create(NIGHTLY, 'a', 'b');
    scene.create({ [BATCH_LABEL]: 'fine' }, 'c');
    scene.finish('a');
    scene.finish('b', FAILED);
    scene.finish('c');
    expect(scene.pass()).toMatchObject([{ batch: { succeeded: 1 }, runs: [{ name: 'b' }] }]);
  });

  test('that never ends is told in parts, so that memory is bounded', () => {
    const scene = new Scene();
    scene.create(NIGHTLY, 'endless');
    const run = scene.runs.get('endless');
    for (let count = 0; count <= MAX_UNTOLD; count++) {
      scene.set('next', { ...run, metadata: { ...run.metadata, uid: String(count) } });
      scene.finish('next');
      scene.set('next', undefined);
    }
    expect(scene.pass()).toMatchObject([
      { batch: { succeeded: MAX_UNTOLD + 1 }, omitted: MAX_UNTOLD + 1 - 50 },
    ]);
  });
});
