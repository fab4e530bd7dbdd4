import { afterAll, test } from 'vitest';
import { diagnose } from '../../src/diagnosis/index.js';
import { outcomeOf } from '../../src/policy/verdict.js';
import { LAUNCHERS } from '../../src/runner/agents/index.js';
import { AWKWARD_PROMPT, PAIRS } from './agents.js';
import { capture } from './capture.js';
import { CASES, type Case } from './cases.js';
import { updateFixtures } from './fixtures.js';
import { RETRY_AFTER_SECONDS } from './provider/dialect.js';
import { mentions } from './provider/server.js';

const captured = [];

afterAll(async () => {
  if (process.env.UPDATE_FIXTURES) await updateFixtures(captured);
});

function advertisedReset({ printsReset }: Case, at: Date, quotaReset: Date) {
  if (!printsReset) return null;
  return printsReset === 'quota' ? quotaReset : new Date(at.getTime() + RETRY_AFTER_SECONDS * 1000);
}

/**
 * Codex reports nothing when it fails, and nor does an agent that is killed before its result.
 * The agents differ on whether a stream that was cut counts.
 */
const reportsUsage = ({ agent, mode, answers, family, cause }: Case) =>
  mode === 'profile' &&
  cause !== 'Incomplete' &&
  !answers.includes('cut') &&
  (agent !== 'codex' || family === 'None');

test.for(CASES.map((each) => [each.id, each.family, each] as const))(
  '%s is diagnosed as %s',
  async ([, , each], { expect }) => {
    const { id, agent, mode, family, alsoRight, cause, hidesFailure = false } = each;
    const { package: name, version } = LAUNCHERS[PAIRS[agent][0]];
    const succeeds = family === 'None' && !cause;
    const { log, exitCode, at, reset, requests, served, seconds } = await capture(each);
    const resetTime = advertisedReset(each, at, reset);

    // Without these, the log is not of what the case says, and must not become a fixture.
    expect(requests, log).not.toHaveLength(0);
    if (each.stopAfterRequests) expect(exitCode, log).toBeNull();
    else expect(exitCode === 0, log).toBe(succeeds || hidesFailure);
    if (mode === 'profile') expect(mentions(requests[0], AWKWARD_PROMPT)).toBe(true);

    captured.push({
      id,
      tool: agent,
      version,
      exitCode,
      at,
      family,
      alsoRight,
      cause,
      resetTime,
      note: `Captured against the mock provider, ${mode === 'text' ? 'in text mode' : "with the profile's flags"}. Requests: ${requests.length} in ${seconds} s.`,
      source: `https://www.npmjs.com/package/${name}`,
      log,
    });

    const reading = diagnose({
      log,
      exitCode: exitCode ?? undefined,
      at: at.getTime(),
      rules: [],
    });
    const { diagnosis, usage } = reading;
    expect(diagnosis.family, log).toBeOneOf([family, ...(alsoRight ?? [])]);
    if (resetTime) {
      const error = Date.parse(diagnosis.advertisedResetTime ?? '') - resetTime.getTime();
      expect(Math.abs(error), log).toBeLessThanOrEqual(1000);
    } else {
      expect(diagnosis.advertisedResetTime, log).toBeUndefined();
    }
    if (exitCode === null) return;

    const verdict = outcomeOf(reading, exitCode, false);
    expect(verdict.outcome === 'Succeeded', log).toBe(succeeds);
    expect(verdict.cause, log).toBe(cause);
    if (reportsUsage(each) && served.outputTokens > 0) expect(usage, log).toMatchObject(served);
  },
);
