import { expect, test } from 'vitest';
import { formatInstant, parseDuration } from '../../src/api/time.js';
import { GateNews } from '../../src/notifications/gate-news.js';
import { aGate, aRun, NOW } from '../cli/objects.js';
import { aReceiver } from './rig.js';

const BLOCKED = { state: 'Blocked', family: 'Quota', waiting: 200 };
const AVAILABLE = { state: 'Available' };

class Scene {
  readonly gates = new Map();
  runs = [];
  now = NOW;
  news: GateNews;

  constructor(readonly fields = {}) {
    this.restart();
  }

  restart() {
    const view = { gates: () => [...this.gates.values()], runsBehind: () => this.runs };
    this.news = new GateNews(aReceiver(this.fields), view);
  }

  set(name, status) {
    const condition = {
      type: 'Available',
      status: status === AVAILABLE ? 'True' : 'False',
      reason: status.state,
      message: 'For people.',
      lastTransitionTime: formatInstant(this.now),
    };
    this.gates.set(name, aGate(name, { ...status, conditions: [condition] }));
  }

  /** Looks every 5 seconds, and gives what was told. */
  pass(duration) {
    const told = [];
    for (const end = this.now + parseDuration(duration); this.now < end;) {
      told.push(...this.news.due((this.now += 5000)));
    }
    return told;
  }
}

const brief = (told) => told.map(({ event, gates }) => `${event} ${gates.map(({ name }) => name)}`);

test('an outage is one message however long it lasts, and its end is another', () => {
  const scene = new Scene();
  scene.set('claude', BLOCKED);
  const gate = { namespace: 'team', name: 'claude', since: formatInstant(NOW) };
  expect(scene.pass('5h')).toEqual([
    { event: 'GateUnavailable', gates: [{ ...gate, reason: 'Quota', waiting: 200 }], omitted: 0 },
  ]);
  scene.set('claude', AVAILABLE);
  expect(brief(scene.pass('5h'))).toEqual(['GateAvailable claude']);
});

test('a spent budget is told as that, whatever the provider does', () => {
  const scene = new Scene();
  scene.set('claude', { ...BLOCKED, state: 'OverBudget' });
  expect(scene.pass('1m')).toMatchObject([{ gates: [{ reason: 'OverBudget' }] }]);
});

test('a short outage is not told, and neither is its end', () => {
  const scene = new Scene();
  scene.set('claude', BLOCKED);
  expect(scene.pass('15s')).toEqual([]);
  scene.set('claude', AVAILABLE);
  expect(scene.pass('1h')).toEqual([]);
});

test.for([
  ['30s', 2],
  ['2m', 4],
  ['10m', 6],
])('a gate that flaps every %s for a night makes %i messages', ([period, count]) => {
  const scene = new Scene();
  const told = [];
  while (scene.now < NOW + parseDuration('8h')) {
    for (const status of [BLOCKED, AVAILABLE]) {
      scene.set('claude', status);
      told.push(...scene.pass(period));
    }
  }
  told.push(...scene.pass('1h'));
  expect(told).toHaveLength(count);
  expect(told.at(-1).event).toBe('GateAvailable');
});

test('gates that close one after another share messages, and each is told once', () => {
  const scene = new Scene();
  const told = [];
  for (let gate = 0; gate < 60; gate++) {
    scene.set(`gate-${gate}`, BLOCKED);
    told.push(...scene.pass('5s'));
  }
  told.push(...scene.pass('1h'));
  expect(told.map(({ gates, omitted }) => [gates.length, omitted])).toEqual([
    [4, 0],
    [50, 6],
  ]);
});

test('a restart does not tell an outage again, but tells its end', () => {
  const scene = new Scene();
  scene.set('claude', BLOCKED);
  scene.pass('1m');
  scene.restart();
  expect(scene.pass('1h')).toEqual([]);
  scene.set('claude', AVAILABLE);
  expect(brief(scene.pass('1m'))).toEqual(['GateAvailable claude']);
});

test('a receiver with a selector hears of a gate once it holds one of its runs', () => {
  const scene = new Scene({ selector: { matchLabels: { app: 'pay' } } });
  const labels = { app: 'pay' };
  scene.runs = [aRun('other'), aRun('done', { phase: 'Succeeded' }, {}, { labels })];
  scene.set('claude', BLOCKED);
  expect(scene.pass('10m')).toEqual([]);
  scene.runs.push(aRun('ours', {}, {}, { labels }));
  expect(brief(scene.pass('10m'))).toEqual(['GateUnavailable claude']);
});

test.for([
  [{ namespaces: ['other'] }, []],
  [{ events: ['GateAvailable'] }, ['GateAvailable claude']],
])('a receiver with %j is told %j', ([fields, expected]) => {
  const scene = new Scene(fields);
  const told = [BLOCKED, AVAILABLE].flatMap((status) => {
    scene.set('claude', status);
    return scene.pass('10m');
  });
  expect(brief(told)).toEqual(expected);
});
