import { describe, expect, test } from 'vitest';
import { keepingLabels } from '../../src/notifications/labels.js';
import { covers, parseReceivers } from '../../src/notifications/receiver.js';
import { aReceiver } from './rig.js';

describe('--notify', () => {
  test('takes YAML, and wants every event unless it says otherwise', () => {
    expect(parseReceivers(['{urlFile: slack.txt, format: Slack}'])).toEqual([
      {
        name: '1',
        urlFile: 'slack.txt',
        format: 'Slack',
        events: ['RunSucceeded', 'RunFailed', 'GateUnavailable', 'GateAvailable'],
        namespaces: [],
        selector: [],
      },
    ]);
  });

  test.for([
    ['https://hooks.test/hush', 'must be YAML or JSON'],
    ['{url: "https://hooks.test/hush', 'must be YAML or JSON'],
    ['{url: "https://hooks.test/hush", format: JSON}', 'urlFile: must be the path of a file'],
    ['{urlFile: "https://hooks.test/hush", format: JSON}', 'not the address'],
    ['{urlFile: a, format: Teams}', 'format: Invalid option'],
    ['{urlFile: a, format: JSON, events: []}', 'events: Too small'],
    ['{urlFile: a, format: JSON, selector: {team: a}}', 'selector: Unrecognized key: "team"'],
    [
      '{urlFile: a, format: JSON, selector: {matchExpressions: [{key: a, operator: In}]}}',
      'values',
    ],
    ['{urlFile: a, format: JSON, namespaces: [other]}', 'watches only "team"'],
  ])('refuses %s, and quotes no address', ([text, cause]) => {
    expect(() => parseReceivers([text], 'team')).toThrow(cause);
    expect(() => parseReceivers([text], 'team')).not.toThrow('hush');
  });
});

const where = (key, operator, values?) => ({
  selector: { matchExpressions: [{ key, operator, values }] },
});

test.for([
  [{}, true],
  [{ namespaces: ['team', 'other'] }, true],
  [{ namespaces: ['other'] }, false],
  [{ selector: { matchLabels: { app: 'pay', tier: '' } } }, true],
  [{ selector: { matchLabels: { app: 'pay', tier: 'gold' } } }, false],
  [where('app', 'In', ['shop', 'pay']), true],
  [where('app', 'NotIn', ['pay']), false],
  [where('owner', 'NotIn', ['pay']), true],
  [where('tier', 'Exists', []), true],
  [where('constructor', 'Exists'), false],
  [where('app', 'DoesNotExist'), false],
])('whether %j covers a run is %s', ([fields, expected]) => {
  const run = { metadata: { namespace: 'team', labels: { app: 'pay', tier: '' } } };
  expect(covers(aReceiver(fields), run)).toBe(expected);
});

test('a cache keeps only the labels that receivers need, and one copy of equal ones', () => {
  const parse = () => ({ metadata: {} });
  const keeping = keepingLabels([aReceiver(where('app', 'Exists'))], parse);
  const [one, other] = ['a', 'b'].map(
    (id) =>
      keeping({ metadata: { labels: { id, app: 'pay', 'agentrun.dev/batch': 'b' } } }).metadata,
  );
  expect(one.labels).toEqual({ app: 'pay', 'agentrun.dev/batch': 'b' });
  expect(other.labels).toBe(one.labels);
  expect(keeping({ metadata: { labels: { id: 'c' } } }).metadata).toStrictEqual({});
  expect(keepingLabels([], parse)).toBe(parse);
});
