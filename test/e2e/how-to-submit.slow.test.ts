// The how-tos that go from a prompt to a result, with their own files and scripted agents.
import { expect } from 'vitest';
import { aGate, behave, busyboxAgent, readManifests, until } from './harness/index.js';
import { usesRelease } from './harness/mode.js';
import { renderChart } from './harness/release.js';
import { printed, test } from './harness/user.js';

const aProfile = (name: string, script: string, spec = {}) => ({
  apiVersion: 'agentrun.dev/v1alpha1',
  kind: 'AgentProfile',
  metadata: { name },
  spec: { keepResult: true, template: busyboxAgent(script), ...spec },
});

/** Ends as Claude Code does. The shell expands the answer. */
function finish(answer: string, cost = 0.25) {
  const event = {
    type: 'result',
    subtype: 'success',
    is_error: false,
    result: answer,
    total_cost_usd: cost,
    usage: { input_tokens: 900, output_tokens: 100 },
    session_id: 'a-session',
  };
  const start = { type: 'system', subtype: 'init', session_id: event.session_id };
  return `cat <<END\n${JSON.stringify(start)}\n${JSON.stringify(event)}\nEND`;
}

/** The most attempts that were live at one time. */
function mostAtOnce(runs) {
  const attempts = runs.flatMap(({ status }) => status.recentAttempts);
  const liveAt = (time) => attempts.filter((one) => one.startTime <= time && time < one.endTime);
  return Math.max(...attempts.map(({ startTime }) => liveAt(startTime).length));
}

// The CronJob runs the operator's image, and binds the chart's role.
test
  .runIf(usesRelease)
  .concurrent(
    'a CronJob audits 30 repositories, five at a time, and a summary reads the results',
    async ({ ns, submitter, viewer }) => {
      const agent = `
      case $AGENTRUN_REPOSITORY in
        '') cd /agentrun/dependencies
            ${finish('$(cat */answer | grep -o Audited | wc -l) audited, $(grep -l Failed */status.json | wc -l) failed')}
            exit ;;
        */web.git) echo 'It does not build.'; exit 3 ;;
        */search.git) echo 'No lockfile.'; exit 7 ;;
      esac
      ${finish('Audited $AGENTRUN_REPOSITORY $AGENTRUN_REF')}`;
      await ns.apply(aProfile('claude-code', agent));
      const [{ image }] = (await renderChart({})).Deployment.spec.template.spec.containers;
      for (const object of await readManifests('examples/nightly/nightly.yaml')) {
        const [container] = object.spec?.jobTemplate.spec.template.spec.containers ?? [];
        if (container) container.image = image;
        await ns.apply(object);
      }
      // As `kubectl create job --from=cronjob/nightly` does.
      const { spec } = (await ns.get('CronJob', 'nightly')).spec.jobTemplate;
      for (const name of ['tonight', 'again']) {
        await ns.create({ kind: 'Job', metadata: { name }, spec });
        await ns.until('Job', name, ({ status }) => status.succeeded);
      }

      expect(await viewer.agentrun('wait', '-q', '-l', 'batch=nightly')).toMatchObject({
        exitCode: 1,
        stderr: expect.stringContaining('31 runs: 2 Failed, 29 Succeeded'),
      });
      const runs = await ns.list('AgentRun');
      expect(mostAtOnce(runs)).toBeLessThanOrEqual(5);
      const nameWith = (part) =>
        runs.map((run) => run.metadata.name).find((one) => one.includes(part));
      expect((await viewer.agentrun('result', nameWith('-summary'))).stdout).toBe(
        '28 audited, 2 failed',
      );
      expect((await viewer.agentrun('result', nameWith('-ledger-'))).stdout).toBe(
        'Audited https://example.com/team/ledger.git release-2',
      );

      const { stdout } = await submitter.run(
        'kubectl',
        'agentrun',
        'status',
        '-l',
        'batch=nightly',
      );
      expect(stdout).toContain('Total: $7.25 and 29K tokens.');
      expect(stdout).toMatch(/-search-\w+ +Failed +AgentFailed +exit 7/);
      expect(stdout.match(/^1 Failed \(AgentFailed\)/gm)).toHaveLength(2);
    },
  );

test.concurrent(
  'urgent runs fall back within a budget, while cheap ones wait',
  async ({ ns, submitter, viewer }) => {
    await ns.apply(aGate('anthropic'));
    await ns.applyFile('examples/fallbacks/budgets.yaml');
    const quota = behave.hint({ family: 'Quota', retryAfterSeconds: 1200 });
    await ns.apply(aProfile('claude-code', quota, { gateName: 'anthropic' }));
    await ns.apply(aProfile('claude-code-bedrock', finish('Fixed.', 51), { gateName: 'bedrock' }));
    await ns.apply(aProfile('codex', behave.succeed(), { gateName: 'openai' }));
    await ns.applyFile('examples/fallbacks/runs.yaml');

    await ns.untilPhase('urgent', 'Succeeded');
    await ns.until('ProviderGate', 'bedrock', ({ status }) => status.state === 'OverBudget');
    expect((await viewer.agentrun('status', 'urgent')).stdout).toMatch(
      /with claude-code-bedrock through the gate bedrock.*using \$51\.00/s,
    );

    const watch = printed(viewer.agentrun('status', '--watch'));
    const submit = (name: string, codex: string) =>
      submitter.agentrun(
        'submit',
        '--profile=claude-code',
        `--name=${name}`,
        '--fallback=claude-code-bedrock:0s',
        `--fallback=${codex}`,
        'Fix it',
      );
    await Promise.all([submit('later', 'codex:30m'), submit('sooner', 'codex:0s')]);
    for (const text of [
      '1 Succeeded on the fallback codex',
      'It cannot move to claude-code-bedrock, because the gate "bedrock" has spent its budget',
      'It moves to codex at',
    ]) {
      await until(`the view to say "${text}"`, () => watch.stdout.includes(text));
    }
    expect(watch.stdout).toMatch(/bedrock +OverBudget .* \$51\.00 of \$50\.00 today/);
    for (const name of ['cheap', 'later']) {
      expect((await ns.untilPhase(name, 'Blocked')).status.gateName).toBe('anthropic');
    }
  },
);
