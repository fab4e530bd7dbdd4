// A file named *.slow.test.ts is slow, and every other is fast. TEST_PACE picks one kind, in any
// suite. Without it both run, so that any file can be run by its name.
const LEFT_OUT = {
  all: [],
  fast: ['**/*.slow.test.ts'],
  slow: ['**/!(*.slow).test.ts'],
};

const pace = process.env.TEST_PACE ?? 'all';
if (!Object.hasOwn(LEFT_OUT, pace)) {
  throw new Error(`TEST_PACE must be fast, slow or all, not "${pace}"`);
}

/** For a Vitest configuration's `exclude`. */
export const otherPace: string[] = LEFT_OUT[pace];
