import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { showFleet, showRun } from '../../src/cli/status/show-status.js';
import { watchStatus } from '../../src/cli/status/watch-status.js';
import { aStatus, until } from '../controller/loopback-api.js';
import { aScreen, fakeCluster } from './fake-cluster.js';
import {
  aGate,
  ago,
  ahead,
  anAttempt,
  aPod,
  aProfile,
  aRun,
  blocked,
  failed,
  held,
  running,
  succeeded,
  throttled,
} from './objects.js';

const timeline = (session, flags) => showRun(session, 'fix', flags);
const terminal = (env = { NO_COLOR: '1' }) => ({ stdout: aScreen({ columns: 80, env }) });
const stale = throttled({ due: '7m', reset: '125h', basis: 'Clamped' });

const outage = () =>
  fakeCluster(
    aGate('claude', blocked),
    ...Array.from({ length: 7 }, (_, n) => aRun(`held-${n}`, held)),
    aRun('early', throttled({ due: '1h' })),
    aRun('late', throttled({ due: '2h' })),
    aRun('fix', stale),
    aRun('lint', failed()),
    aRun('live', running),
    aRun('done', succeeded),
  );

test('the fleet tells runs that stand alike once', async () => {
  const { stdout } = await (await outage()).run(showFleet, {}, terminal());
  expect(stdout).toMatchInlineSnapshot(`
    "13 runs in team: 10 Blocked, 1 Failed, 1 Running, 1 Succeeded
    Total: Their durations add up to 1h43m, including 1h30m blocked by a provider.

    GATE     STATE     WHY        WAITING   RUNNING   NEXT TEST
    claude   Blocked   Capacity   7         0         in 4m

    7 Blocked (GateBlocked) behind the gate claude
      Why   The provider is overloaded or down. It said to try again at
            2026-08-01T00:00:00Z (in 5d5h), but providers are often back sooner.
            The first run has been blocked for 9m.
      Next  The gate "claude" tests the provider again at 19:04:00Z (in 4m), by
            starting one waiting run.
      Runs  held-0, held-1, held-2, held-3, held-4 and 2 more

    2 Blocked (ProviderThrottled)
      Why   The provider is overloaded or down. It said to try again between
            20:00:00Z (in 1h) and 21:00:00Z (in 2h). The first run has been blocked
            for 9m.
      Next  They try again between 20:00:00Z (in 1h) and 21:00:00Z (in 2h). The
            provider may be back before that. So every 15m, one of the waiting runs
            that use the same key starts early as a test. If it gets through, any
            others start too.
      Runs  early, late

    1 Blocked (ProviderThrottled)
      Why   The provider is overloaded or down. It said to try again at
            2026-08-01T00:00:00Z (in 5d5h), but providers are often back sooner.
            The run has been blocked for 9m.
      Next  It tries again at 19:07:00Z (in 7m).
      Runs  fix

    1 Failed (AgentFailed), 5m ago
      Why   It went wrong.
      Runs  lint

    1 Running
      Runs  live

    1 Succeeded
      Runs  done

    To test a provider now, run \`agentrun retry --gate claude\`.
    "
  `);
});

test('a timeline has the claim, the decision and what comes next', async () => {
  const { stdout } = await (await outage()).run(timeline, {}, terminal());
  expect(stdout).toMatchInlineSnapshot(`
    "fix  Blocked (ProviderThrottled)  namespace team

    1h ago   Created
    10m ago  Attempt 1 started
    9m ago   Attempt 1 was refused after 1m
             The provider is overloaded or down (HTTP 429). It said to try again at
             2026-08-01T00:00:00Z (in 5d5h).
             The run was set to wait 16m, and not until that time, because
             providers are often back sooner.

    Now      Blocked by its provider since 18:51:00Z (9m ago), with 1 refused
             attempt.
    Total    Duration 10m, including 9m blocked by a provider.
    Next     Attempt 2 is due at 19:07:00Z (in 7m).
             The run fails if it is still blocked at 2026-08-03T17:00:00Z
             (in 7d22h).
    Try      For the log:
             \`agentrun logs fix\`
             To try now:
             \`agentrun retry fix\`
    "
  `);
});

test.each([
  ['no gate', undefined],
  ['a blocked gate', 'claude'],
])('with %s, a run on its last chance is promised no early start', async (_, gateName) => {
  const status = { ...throttled(), gateName };
  const recentAttempts = [{ ...status.recentAttempts[0], progressTime: ago('9m') }];
  const cluster = await fakeCluster(
    aGate('claude', blocked),
    aRun('early', status),
    aRun('fix', { ...status, recentAttempts, spent: { interruptions: 5 } }),
  );
  const { stdout } = await cluster.run(timeline, {});
  expect(stdout).toMatch(/Attempt 2 is due at[^]*will not risk an early start/);
  expect(stdout).not.toMatch(/starts early as a test|the gate starts/);
  expect((await cluster.run(showFleet, {})).stdout).toMatch(/an early start\.\s+Runs +fix\n/);
});

test('-o wide has a row for each chosen run', async () => {
  const flags = { output: 'wide', reason: ['ProviderThrottled'], allNamespaces: true };
  expect((await (await outage()).run(showFleet, flags)).stdout).toMatchInlineSnapshot(`
    "NAMESPACE   NAME    PHASE     REASON              CAUSE      ATTEMPT   GATE   NEXT              AGE   PROFILE   COST   TOKENS   DURATION   BLOCKED
    team        early   Blocked   ProviderThrottled   Capacity   1         -      attempt 2 in 1h   1h    -         -      -        10m        9m
    team        late    Blocked   ProviderThrottled   Capacity   1         -      attempt 2 in 2h   1h    -         -      -        10m        9m
    team        fix     Blocked   ProviderThrottled   Capacity   1         -      attempt 2 in 7m   1h    -         -      -        10m        9m
    "
  `);
});

test('there is colour only on a terminal that has not declined it', async () => {
  const cluster = await outage();
  const isColoured = async (screens) =>
    (await cluster.run(showFleet, {}, screens)).stdout.includes('\x1b[');
  const screens = [terminal({}), terminal({ NO_COLOR: '1' }), terminal({ TERM: 'dumb' }), {}];
  expect(await Promise.all(screens.map(isColoured))).toEqual([true, false, false, false]);
});

test('a suggested command goes where this one went', async () => {
  const cluster = await fakeCluster(aRun('fix', stale, {}, { namespace: 'other' }));
  const { stdout } = await cluster.run(timeline, { allNamespaces: true, context: 'test' });
  expect(stdout).toContain('`agentrun retry fix --context test -n other`');
});

test.each([{}, { ...stale, retryNotBefore: ago('5m') }])(
  'a run that the controller has left alone points at the controller: %#',
  async (status) => {
    const cluster = await fakeCluster(aRun('fix', status));
    for (const command of [timeline, showFleet]) {
      expect((await cluster.run(command)).stdout).toContain(
        'The controller should have acted by now',
      );
    }
  },
);

test("no control character in the cluster's text is passed on", async () => {
  const text = 'a\x1b[2J\x1b]0;title\x07\x9b1m\rb\x7f';
  const conditions = [
    { type: 'Ready', status: 'False', reason: text, message: text, lastTransitionTime: ago('1m') },
  ];
  const cluster = await fakeCluster(
    aRun('fix', { ...failed('InvalidSpec'), message: text, gateName: text }),
    aGate('claude', { conditions }),
  );
  for (const output of [undefined, 'wide', 'json', 'yaml']) {
    for (const command of [timeline, showFleet]) {
      const { stdout } = await cluster.run(command, { output });
      expect(stdout).toContain('[2J');
      expect(stdout.replaceAll('\n', '')).not.toMatch(/\p{Cc}/u);
    }
  }
  for (const output of ['json', 'yaml']) {
    expect(parse((await cluster.run(timeline, { output })).stdout)).toEqual(
      cluster.api.get('AgentRun', 'fix'),
    );
  }
});

test('a run that cannot be read hides no other', async () => {
  const cluster = await fakeCluster(
    { ...aRun('new'), status: { phase: 'Novel' } },
    aRun('old', running),
  );
  expect(await cluster.run(showFleet, { output: 'name' })).toEqual({
    stdout: 'agentrun.agentrun.dev/old\n',
    stderr: expect.stringMatching(/^warning: This release cannot read team\/new \(status\.phase/),
  });
});

test('an empty namespace says so on standard error', async () => {
  expect(await (await fakeCluster()).run(showFleet)).toEqual({
    stdout: '',
    stderr: 'There are no runs in the namespace "team".\n',
  });
});

const FORBIDDEN =
  'agentruns.agentrun.dev is forbidden: User "ann" cannot list resource "agentruns" in API group "agentrun.dev" at the cluster scope';

test.each([
  [404, /^The cluster at \S+ lacks this release's agentrun.dev CRDs\. Install/],
  [401, /refused your credentials/],
  [403, /^The user "ann" may not list agentruns across all namespaces\. .* ask .*-viewer\.$/],
])('HTTP %i is one sentence', async (code, sentence) => {
  const cluster = await fakeCluster();
  cluster.intercept = () => aStatus(code, { message: FORBIDDEN });
  expect((await cluster.run(timeline)).result).toMatch(sentence);
});

test('a cluster that cannot be reached is one sentence', async () => {
  const cluster = await fakeCluster();
  cluster.intercept = (_url, response) => Boolean(response.destroy());
  expect((await cluster.run(showFleet)).result).toMatch(
    /^Cannot reach the cluster at \S+ \(socket hang up\)/,
  );
});

const ended = (name: string, exitCode: number, usage?: object) =>
  aRun(
    name,
    {
      ...(exitCode ? failed() : { ...succeeded, finishTime: ago('5m') }),
      message: `The agent exited with code ${exitCode}. Run \`agentrun retry ${name}\`.`,
      latestAttempt: 1,
      recentAttempts: [
        anAttempt(1, {
          outcome: exitCode ? 'Failed' : 'Succeeded',
          exitCode,
          endTime: ago('5m'),
          usage,
        }),
      ],
      blockedSeconds: exitCode ? undefined : 120,
      usage,
    },
    {},
    { labels: { batch: 'b' } },
  );

test("a batch has each run's own cause and cost, and totals", async () => {
  const cluster = await fakeCluster(
    ended('a', 3, { costUSD: '0.004', outputTokens: 10 }),
    ended('b', 3),
    ended('c', 7, { inputTokens: 2500, partial: true }),
    ended('d', 0, { costUSD: '1.5', inputTokens: 1_200_000, outputTokens: 50_000 }),
    aRun('e', throttled(), {}, { labels: { batch: 'b' } }),
  );
  expect((await cluster.run(showFleet, { selector: 'batch=b' }, terminal())).stdout)
    .toMatchInlineSnapshot(`
      "5 runs in team: 1 Blocked, 3 Failed, 1 Succeeded
      Total: $1.50+ and 1.3M+ tokens. Their durations add up to 30m, including 11m
             blocked by a provider. Not every attempt reported all that it used, so
             the real figures may be higher.

      NAME   PHASE       REASON              CAUSE      COST      TOKENS   DURATION   BLOCKED
      a      Failed      AgentFailed         exit 3     $0.004+   10+      5m         0s
      b      Failed      AgentFailed         exit 3     -         -        5m         0s
      c      Failed      AgentFailed         exit 7     -         2.5K+    5m         0s
      d      Succeeded   -                   -          $1.50     1.3M     5m         2m
      e      Blocked     ProviderThrottled   Capacity   -         -        10m        9m

      1 Blocked (ProviderThrottled)
        Why   The provider is overloaded or down. It said to try again at 21:00:00Z
              (in 2h). The run has been blocked for 9m.
        Next  It tries again at 21:00:00Z (in 2h). The provider may be back before
              that. So every 15m, one of the waiting runs that use the same key
              starts early as a test. If it gets through, any others start too.
        Runs  e

      2 Failed (AgentFailed), the last 5m ago
        Why   For a: The agent exited with code 3. Run \`agentrun retry a\`.
        Runs  a, b

      1 Failed (AgentFailed), 5m ago
        Why   The agent exited with code 7. Run \`agentrun retry c\`.
        Runs  c
      "
    `);
});

const onCodex = (gateStatus: object) =>
  fakeCluster(
    aProfile('claude', 'anthropic'),
    aProfile('codex', 'openai'),
    aGate('anthropic', gateStatus, { budget: { costUSD: '50', tokens: 2e7 } }),
    aGate('openai', { state: 'Available' }),
    aRun(
      'fix',
      {
        ...running,
        gateName: 'openai',
        message: 'Attempt 2 is running.',
        latestAttempt: 2,
        recentAttempts: [
          { ...throttled().recentAttempts[0], profileName: 'claude', gateName: 'anthropic' },
          anAttempt(2, { startTime: ago('4m'), profileName: 'codex', gateName: 'openai' }),
        ],
      },
      { profileName: 'claude', fallbacks: [{ profileName: 'codex' }] },
    ),
  );

test.each([
  [
    { ...blocked, family: 'Quota', blockedTime: ago('20m') },
    /the gate "anthropic" has been out of quota since 18:40:00Z.* returns to claude once .* 19:04:00Z/s,
  ],
  [
    {
      state: 'OverBudget',
      used: { periodStartTime: ago('19h'), exhaustedTime: ago('5m'), costUSD: '50.2', tokens: 3e6 },
    },
    /the gate "anthropic" has spent its budget \(\$50.20 of \$50.00 and 3M of 20M tokens today\)/,
  ],
  [{ ...blocked, nextProbeTime: ago('3m') }, /Its gate tests it when a run next needs to start/],
  [{ state: 'Available' }, /"anthropic" is open again, so a new attempt returns to claude/],
])('a run on a fallback says why, and when it returns: %#', async (gateStatus, reason) => {
  const cluster = await onCodex(gateStatus);
  for (const command of [timeline, showFleet]) {
    const { stdout } = await cluster.run(command, command === timeline ? {} : { gate: 'openai' });
    expect(stdout).toContain('On codex since 18:56:00Z (4m ago), because');
    expect(stdout).toMatch(reason);
  }
});

describe('a run that three false starts have turned from an open gate', () => {
  const falseStarts = [1, 2, 3].map((number) => ({
    ...throttled().recentAttempts[0],
    ...{
      number,
      profileName: 'claude',
      gateName: 'anthropic',
      endTime: ago('5m'),
      falseStart: true,
    },
  }));
  async function show(status: object, after: string) {
    const cluster = await fakeCluster(
      aProfile('claude', 'anthropic'),
      aProfile('codex', 'openai'),
      aGate('anthropic', { state: 'Available' }),
      aGate('openai', { state: 'Available' }),
      aRun('fix', status, { profileName: 'claude', fallbacks: [{ profileName: 'codex', after }] }),
    );
    return (await cluster.run(timeline, {})).stdout.replaceAll(/\s+/g, ' ');
  }

  test('says when it moves', async () => {
    const status = { ...throttled(), gateName: 'anthropic', recentAttempts: falseStarts };
    const text = await show(status, '15m');
    expect(text).toContain('It was answered at first, but made no real progress.');
    expect(text).toContain('It moves to codex at 19:10:00Z');
  });

  test('says why it has moved, and does not say that the gate had closed', async () => {
    const live = anAttempt(4, { startTime: ago('4m'), profileName: 'codex', gateName: 'openai' });
    const status = { ...running, gateName: 'openai', recentAttempts: [...falseStarts, live] };
    const text = await show(status, '0s');
    expect(text).toContain('"anthropic" refused this run again and again');
    expect(text).not.toContain('open again');
  });
});

test('a run whose agent is running again is not shown as blocked', async () => {
  const { depBlockedEpisode, recentAttempts } = throttled();
  recentAttempts.push(anAttempt(2, { startTime: ago('4m'), agentStartTime: ago('4m') }));
  const cluster = await fakeCluster(
    aRun('fix', { ...running, latestAttempt: 2, depBlockedEpisode, recentAttempts }),
  );
  const { stdout } = await cluster.run(timeline);
  expect(stdout).toContain('including 5m blocked');
  expect(stdout).not.toContain('still blocked');
});

test('a stuck run says what happens next, and offers no log', async () => {
  const stuck = { phase: 'Pending', reason: 'PodStuck', recentAttempts: [anAttempt(1)] };
  const cluster = await fakeCluster(aRun('fix', { ...running, ...stuck }));
  const { stdout } = await cluster.run(timeline);
  expect(stdout).toMatch(/Attempt 1 was created.*starts by itself once that is fixed/s);
  expect(stdout).not.toContain('agentrun logs');
});

test('a held run is shown where it waits now, with the time at which it moves', async () => {
  const cluster = await onCodex({ ...blocked, blockedTime: ago('1m') });
  const run = structuredClone(cluster.api.get('AgentRun', 'fix'));
  Object.assign(run.status.recentAttempts[1], { outcome: 'Interrupted', endTime: ago('2m') });
  Object.assign(run.status, held, { gateName: 'anthropic' });
  cluster.put(run);
  const { stdout } = await cluster.run(timeline);
  expect(stdout).toContain('profile claude, gate anthropic');
  expect(stdout).toContain('It moves to codex at 19:04:00Z (in 4m), unless');
  expect(stdout).not.toContain('On codex');
});

test("the history keeps each attempt's own gate, whatever the spec says now", async () => {
  const recentAttempts = [{ ...stale.recentAttempts[0], gateName: 'old' }];
  const spec = { gateName: '', retry: { maxAdvertisedWait: '500h' } };
  const cluster = await fakeCluster(aRun('fix', { ...stale, recentAttempts }, spec));
  const { stdout } = await cluster.run(timeline);
  expect(stdout).toMatch(/team, no gate\n.*started through the gate old\n.*set to wait 16m/s);
  expect(stdout).not.toContain('500h');
});

test('a refused key is never shown as something that waiting will fix', async () => {
  const status = throttled({ basis: 'Backoff' });
  status.recentAttempts[0].diagnosis = { family: 'Auth', httpStatus: 401 };
  const depBlockedEpisode = { ...status.depBlockedEpisode, family: 'Auth' };
  const cluster = await fakeCluster(aRun('fix', { ...status, depBlockedEpisode }));
  for (const command of [timeline, showFleet]) {
    const { stdout } = await cluster.run(command);
    expect(stdout).toContain('Check the API key');
    expect(stdout).not.toContain('backoff');
  }
});

test.each([
  [`${ago('3m')} a secret\n`, 'The agent last printed at 18:57:00Z (3m ago).'],
  ['', 'The agent has printed nothing yet.'],
  ['failed to open a secret', 'could not be checked'],
])('a live run shows when its agent last printed, and not what: %j', async (log, sentence) => {
  const cluster = await fakeCluster(aRun('fix', running), aPod(1, { live: true }));
  cluster.intercept = ({ pathname }, response) => pathname.endsWith('/log') && !!response.end(log);
  const { stdout } = await cluster.run(timeline);
  expect(stdout).toContain(sentence);
  expect(stdout).not.toContain('secret');
});

test('--phase takes any letter case', async () => {
  const flags = { phase: ['failed', 'RUNNING'], output: 'name' };
  expect((await (await outage()).run(showFleet, flags)).stdout).toMatch(/^\S+lint\n\S+live\n$/);
});

const watch = (session, flags) => watchStatus(session, undefined, flags);

test.each([
  [{ namespace: 'typo' }, 'The namespace "typo" does not exist.'],
  [{ namespace: 'typo', output: 'json' }, 'The namespace "typo" does not exist.'],
  [{ gate: 'clod' }, 'There is no gate "clod" in the namespace "team". The gates are claude.'],
  [{ phase: ['Done'] }, '"Done" is not a phase.'],
])('%j is an error, and not an empty list', async (flags, message) => {
  const cluster = await outage();
  for (const command of [showFleet, watch]) {
    expect((await cluster.run(command, flags)).result).toContain(message);
  }
});

test('a user who may not read namespaces is told that the name was not checked', async () => {
  const cluster = await fakeCluster();
  cluster.intercept = ({ pathname }) => pathname.endsWith('/namespaces/team') && aStatus(403);
  expect(await cluster.run(showFleet)).toEqual({
    stdout: '',
    stderr: expect.stringContaining('You may not read namespaces, so check that its name is right'),
  });
});

test('--watch prints to a pipe once for each change, until its reader leaves', async () => {
  const cluster = await fakeCluster(aRun('fix', running));
  const { stdout, result } = cluster.start(watch);
  await until(() => stdout.text.includes('1 Running'));
  cluster.put(aRun('fix', { ...throttled(), retryNotBefore: ahead('1m') }));
  await until(() => stdout.text.includes('1 Blocked'));
  cluster.delete('fix');
  await until(() => stdout.text.includes('no runs'));
  stdout.stream.destroy(new Error('EPIPE'));
  expect(await result).toBeUndefined();
  expect(stdout.text.match(/1 run in team/g)).toHaveLength(2);
});

test("--watch on a short terminal keeps the end of a run's history", async () => {
  const cluster = await fakeCluster(aRun('fix', stale));
  const screens = terminal();
  screens.stdout.stream.rows = 6;
  const { stdout, result } = cluster.start(
    (session) => watchStatus(session, 'fix', {}),
    {},
    screens,
  );
  await until(() => stdout.text !== '');
  cluster.delete('fix');
  expect(await result).toBe('The run "fix" was deleted.');
  const frame = String(stdout.chunks[0]);
  expect(frame).toMatch(/lines do not fit.*agentrun retry fix/s);
  expect(frame.match(/\n/g)).toHaveLength(5);
});

test('a gate that holds runs to keep within its budget says so, also for runs in a group', async () => {
  const message = 'The gate is open. To keep within the budget, at most 3 may run for now.';
  const queued = { phase: 'Pending', reason: 'Queued', gateName: 'claude', message: 'Waiting.' };
  const cluster = await fakeCluster(
    aGate('claude', { state: 'Available', budgetLimit: 3, message }, { budget: { costUSD: '5' } }),
    aRun('fix', queued, { concurrency: { group: 'nightly', limit: 9 } }),
  );
  expect((await cluster.run(showFleet, {})).stdout).toMatch(/claude +Available +Budget/);
  expect((await cluster.run(timeline, {})).stdout).toContain(message);
});
