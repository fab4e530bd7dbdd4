import { expect, test } from 'vitest';
import { choicesOf } from '../../src/api/choice.js';

const [setup, verify] = [{ command: 'npm ci' }, { command: 'npm test' }];
const commandsOf = (spec: object) =>
  choicesOf(
    { spec: { profileName: 'first', fallbacks: [{ profileName: 'next', after: '0s' }], ...spec } },
    () => ({ spec: { agent: { name: 'codex' }, setup, verify } }),
  ).flatMap(({ settings }) => [settings.setup, settings.verify].filter(Boolean));

test('a run that sums up others, with no repository, takes no command from its profiles', () => {
  expect(commandsOf({ mountDependencies: true })).toEqual([]);
  expect(commandsOf({ mountDependencies: true, verify })).toEqual([verify, verify]);
});

test.for([{}, { mountDependencies: true, repository: { url: 'https://example.com/a' } }])(
  'the run %j takes both',
  (spec) => {
    expect(commandsOf(spec)).toEqual([setup, verify, setup, verify]);
  },
);
