import { expect, test } from 'vitest';
import { explain } from '../../src/cli/explain/explanation.js';
import { DEFAULT_SETTINGS } from '../../src/cli/explain/settings.js';
import { CASES, diagnoseCase, KNOWN_MISSES, mistake, readCases } from './cases.js';
import { FORMS, LONG_FORMS, mistakesIn } from './forms.js';

// These differ from each other in small ways, such as letter case, so they are read in one form only.
const COMPOSED = ['composed', 'unseen'].flatMap(readCases);
const ALL = [...CASES, ...COMPOSED.filter(({ knownMiss }) => !knownMiss)];

test.for(ALL)('$id is $family', (each) => {
  expect(mistake(each)).toBeUndefined();
});

test.for(ALL.filter(({ cause, action }) => cause ?? action))(
  '$id is judged rightly',
  async (each) => {
    const { log, exitCode, at, cause, action } = each;
    const { attempt, verdict } = await explain(
      { log: [log], exitCode, at: Date.parse(at) },
      DEFAULT_SETTINGS,
    );
    if (cause) expect(attempt.cause).toBe(cause);
    if (action) expect(verdict.action).toBe(action);
  },
);

// This keeps the figures in the docs true. Remove `knownMiss` from a case that has been mended.
test.for(COMPOSED.filter(({ knownMiss }) => knownMiss))('$id is still misread', (each) => {
  expect(mistake(each)).toBeDefined();
});

test.for(KNOWN_MISSES)('$id is still missed', (each) => {
  expect(mistake(each)).toBeDefined();
  if (each.family !== 'None') expect(diagnoseCase(each).family).toBe('None');
});

const SHORT_FORMS = Object.keys(FORMS).filter((form) => !LONG_FORMS.includes(form));

test.for(SHORT_FORMS)('every case reads the same %s', (form) => {
  expect(mistakesIn(form)).toEqual([]);
});
