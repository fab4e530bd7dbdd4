// The two production incidents that the retry policy must both get right, and a recovery.
import { expect } from 'vitest';
import { aRun, behave, scriptedAgent, test } from './harness/index.js';

const MINUTE = 60_000;
const between = (from: string, to: string) => Date.parse(to) - Date.parse(from);

test.concurrent(
  'the ignored reset: a run is parked until the advertised instant, and is not tried at once',
  async ({ ns }) => {
    const reset = new Date(Date.now() + 9571_000).toISOString();
    const agent = scriptedAgent(
      [
        behave.print(
          "API Error: Request rejected (429) · BYOS provider capacity for 'anthropic' is " +
            `temporarily unavailable; capacity may reset at ${reset}; retry in 9571s`,
        ),
        behave.fail('retrying in 90s (1/6)'),
      ].join('\n'),
    );
    await ns.apply(aRun('review', agent, { retry: { initialBackoff: '1s' } }));

    const { status } = await ns.untilPhase('review', 'Blocked');
    expect(status).toMatchObject({
      reason: 'ProviderThrottled',
      depBlockedEpisode: { type: 'Provider', family: 'Capacity', attemptCount: 1 },
      recentAttempts: [
        {
          outcome: 'Throttled',
          diagnosis: { httpStatus: 429, advertisedResetTime: reset },
          wait: { basis: 'AdvertisedReset' },
        },
      ],
    });
    expect(between(reset, status.retryNotBefore)).toBeGreaterThanOrEqual(0);
    expect(between(reset, status.retryNotBefore)).toBeLessThanOrEqual(5 * MINUTE);
    expect((await ns.untilEvent('review', 'RetryScheduled')).message).toContain(reset);

    // Once its Job has failed, Kubernetes makes no further pod.
    await ns.until('Job', status.recentAttempts[0].jobName, (job) =>
      job.status.conditions?.some(({ type }) => type === 'Failed'),
    );
    expect(await ns.podsOf('review')).toHaveLength(1);
    const later = await ns.get('AgentRun', 'review');
    expect(later.status).toEqual(status);
    expect(JSON.stringify([later, await ns.events('review')])).not.toContain(
      'BackoffLimitExceeded',
    );
  },
);

test.concurrent(
  'the stale reset: 5.2 days is clamped, stays readable, and feeds no later wait',
  async ({ ns, provider }) => {
    provider.answer = ({ attempt }) =>
      behave.fail(
        attempt === 1
          ? 'API Error: 429 {"error": {"message": "provider capacity is temporarily unavailable", ' +
              '"retry_after_seconds": 449933}}'
          : 'API Error: 529 {"type":"error","error":{"type":"overloaded_error","message":"Overloaded"}}',
      );
    await ns.apply(aRun('review', provider.agent(), { retry: { initialBackoff: '2m' } }));

    const { status } = await ns.untilPhase('review', 'Blocked');
    const [first] = status.recentAttempts;
    const claim = first.diagnosis.advertisedResetTime;
    expect(first.wait).toEqual({ basis: 'Clamped', endTime: status.retryNotBefore });
    expect(between(first.endTime, status.retryNotBefore)).toBeGreaterThanOrEqual(15 * MINUTE);
    expect(between(first.endTime, status.retryNotBefore)).toBeLessThanOrEqual(18 * MINUTE);
    expect(Math.abs(between(first.endTime, claim) - 449_933_000)).toBeLessThan(10_000);
    expect((await ns.untilEvent('review', 'ResetClamped')).message).toContain(claim);

    await ns.askRetry('AgentRun', 'review');
    const again = await ns.until('AgentRun', 'review', (run) => run.status.recentAttempts[1]?.wait);
    const [kept, second] = again.status.recentAttempts;
    expect(kept.diagnosis.advertisedResetTime).toBe(claim);
    expect(second).toMatchObject({ trigger: 'Manual', wait: { basis: 'Backoff' } });
    expect(second.diagnosis).not.toHaveProperty('advertisedResetTime');
    expect(between(second.endTime, again.status.retryNotBefore)).toBeLessThan(5 * MINUTE);
    expect(provider.starts).toHaveLength(2);
  },
);

test.concurrent(
  'a false claim of 20 hours: a canary finds it out, and wakes the other run',
  async ({ ns, provider }) => {
    provider.answer = () => behave.throttled(20 * 3600);
    await ns.apply(aRun('patient', provider.agent()));
    const parked = await ns.untilPhase('patient', 'Blocked');
    const rechecksSoon = { retry: { recheck: { advertised: '3s' } } };
    provider.answer = ({ run, attempt }) =>
      run === 'eager' && attempt < 3 ? behave.throttled(20 * 3600) : behave.succeed();
    await ns.apply(aRun('eager', provider.agent(), rechecksSoon));

    const attempts = (await ns.untilPhase('eager', 'Succeeded')).status.recentAttempts;
    expect(attempts.map(({ trigger }) => trigger)).toEqual(['Initial', 'Canary', 'Canary']);
    for (const { number, endTime, wait } of attempts.slice(0, 2)) {
      expect(wait.basis).toBe('AdvertisedReset');
      expect(between(endTime, attempts[number].startTime)).toBeGreaterThanOrEqual(3000);
    }
    // Had it been due sooner, it could have been the canary itself.
    await ns.patch('AgentRun', 'patient', { spec: rechecksSoon });
    const { status } = await ns.untilPhase('patient', 'Succeeded');
    expect(status.recentAttempts.map(({ trigger }) => trigger)).toEqual([
      'Initial',
      'ProviderBack',
    ]);
    expect(between(status.finishTime, parked.status.retryNotBefore)).toBeGreaterThan(
      19 * 60 * MINUTE,
    );
  },
);

test.concurrent(
  'a recovery: one episode spans two throttles, and no attempt starts early',
  async ({ ns, provider }) => {
    provider.answer = ({ attempt }) => (attempt < 3 ? behave.throttled(10) : behave.succeed());
    await ns.apply(aRun('review', provider.agent(), { retry: { initialBackoff: '1s' } }));

    const { status } = await ns.untilPhase('review', 'Succeeded');

    expect(status.depBlockedEpisode).toMatchObject({
      startTime: status.recentAttempts[0].endTime,
      attemptCount: 2,
      outcome: 'Recovered',
    });
    expect(status).not.toHaveProperty('retryNotBefore');
    expect(provider.starts.map(({ attempt }) => attempt)).toEqual([1, 2, 3]);
    for (const { number, diagnosis, wait } of status.recentAttempts.slice(0, 2)) {
      expect(between(diagnosis.advertisedResetTime, wait.endTime)).toBeGreaterThanOrEqual(0);
      expect(provider.starts[number].time).toBeGreaterThanOrEqual(Date.parse(wait.endTime));
    }
  },
);

test.concurrent(
  "the demo's examples: a run outlasts the outage that kills a plain Job",
  async ({ ns }) => {
    const setOutage = (ends: number) =>
      ns.apply({
        apiVersion: 'v1',
        kind: 'ConfigMap',
        metadata: { name: 'outage' },
        data: { ends: String(ends) },
      });
    await setOutage(Math.ceil(Date.now() / 1000) + 3600);
    for (const file of [
      'outage/pretend-agent',
      'outage/agent-run',
      'outage/plain-job',
      'stale-reset',
    ]) {
      await ns.applyFile(`examples/${file}.yaml`);
    }

    await ns.until('Job', 'plain-job', (job) =>
      job.status.conditions?.some(({ reason }) => reason === 'BackoffLimitExceeded'),
    );
    const stale = await ns.untilPhase('stale-reset', 'Blocked');
    expect(stale.status.recentAttempts[0].wait.basis).toBe('Clamped');
    await ns.untilPhase('fix-tests', 'Blocked');

    await setOutage(0);
    await ns.askRetry('AgentRun', 'fix-tests');
    expect((await ns.untilPhase('fix-tests', 'Succeeded')).status.latestAttempt).toBe(2);
  },
);
