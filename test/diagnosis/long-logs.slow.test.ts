import { expect, test } from 'vitest';
import { LONG_FORMS, mistakesIn } from './forms.js';

test.for(LONG_FORMS)('every case reads the same %s', (form) => {
  expect(mistakesIn(form)).toEqual([]);
});
