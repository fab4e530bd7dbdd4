// What queues, schedulers and lost logs do to an attempt.
import { expect } from 'vitest';
import { claude } from '../reconcilers/world/claude.js';
import { aRun, behave, busyboxAgent, scriptedAgent, test, until } from './harness/index.js';

const retry = { initialBackoff: '1s' };
const works = "trap 'exit 143' TERM; sleep 600 & wait";
const firstAttempt = (run) => run.status?.recentAttempts?.[0] ?? {};

test.concurrent(
  'a Job that someone else suspends is deleted, so that it cannot be resumed',
  async ({ ns }) => {
    await ns.apply(aRun('review', scriptedAgent(works, behave.succeed()), { retry }));
    const { jobName } = firstAttempt(await ns.untilPhase('review', 'Running'));
    await ns.patch('Job', jobName, { spec: { suspend: true } });

    expect((await ns.untilPhase('review', 'Succeeded')).status.recentAttempts).toMatchObject([
      { outcome: 'Interrupted', cause: 'JobSuspended' },
      { outcome: 'Succeeded' },
    ]);
    expect(await ns.find('Job', jobName)).toBeUndefined();
  },
);

test.concurrent(
  'a pod is withdrawn while it is held up, and left to run once it is on its way',
  async ({ ns }) => {
    const { spec } = busyboxAgent(behave.succeed());
    const initContainers = [{ ...busyboxAgent('sleep 4').spec.containers[0], name: 'clone' }];
    await ns.apply(
      aRun('gated', { spec: { ...spec, schedulingGates: [{ name: 'example.com/queue' }] } }),
    );
    await ns.apply(aRun('starting', { spec: { ...spec, initContainers } }));

    await until('a node for the pod', async () => (await ns.podsOf('starting'))[0].spec.nodeName);
    await ns.patch('AgentRun', 'starting', { spec: { suspend: true } });
    const gated = await ns.until('AgentRun', 'gated', (run) => run.status.reason === 'PodStuck');
    expect(gated.status.message).toContain('example.com/queue');
    await ns.patch('AgentRun', 'gated', { spec: { suspend: true } });

    expect(firstAttempt(await ns.untilPhase('gated', 'Suspended')).outcome).toBe('Stopped');
    expect((await ns.untilPhase('starting', 'Succeeded')).status.latestAttempt).toBe(1);
  },
);

// The kubelet has been seen to leave such a pod Pending and report nothing, so this may try again.
test.concurrent('a pod that the kubelet rejects names the reason', { retry: 2 }, async ({ ns }) => {
  const [node] = (await ns.api('GET', '/api/v1/nodes')).items;
  const { spec } = busyboxAgent(behave.succeed(), { resources: { requests: { cpu: '1000' } } });
  await ns.apply(aRun('review', { spec: { ...spec, nodeName: node.metadata.name } }));

  const run = await ns.until(
    'AgentRun',
    'review',
    ({ status }) => status.reason === 'BackingOff',
    45,
  );
  expect(run.status.message).toMatch(/OutOfcpu.*never started/);
});

test.concurrent('an exit 0 whose ending a log rotation took is CauseUnknown', async ({ ns }) => {
  // The kubelet looks at a log's size every 10 s, and rotates it at 10 MiB.
  const flood = `yes '+ ${'x'.repeat(8000)}' | head -n 1400; sleep 14; echo '+ the end of a diff'`;
  // The flood waits until the controller has seen an event, which a label on the pod tells it.
  const script = `${behave.print(claude.started)}; until [ -s /pod/seen ]; do sleep 1; done; ${flood}`;
  const { spec } = busyboxAgent(script, { volumeMounts: [{ name: 'pod', mountPath: '/pod' }] });
  const items = [{ path: 'seen', fieldRef: { fieldPath: "metadata.labels['seen']" } }];
  const template = { spec: { ...spec, volumes: [{ name: 'pod', downwardAPI: { items } }] } };
  await ns.apply(aRun('review', template, { retry: { ...retry, maxFailures: 1 } }));
  await ns.until('AgentRun', 'review', (run) => firstAttempt(run).streamStartTime);
  const [pod] = await ns.podsOf('review');
  await ns.patch('Pod', pod.metadata.name, { metadata: { labels: { seen: 'yes' } } });

  expect((await ns.untilPhase('review', 'Failed')).status).toMatchObject({
    reason: 'CauseUnknown',
    recentAttempts: [{ exitCode: 0, cause: 'LogLost' }],
  });
});
