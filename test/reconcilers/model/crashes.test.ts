// The controller dies before and after each of its writes in turn, and a new one takes over.
import { expect, test } from 'vitest';
import { fails, succeeds, TEMPLATE, throttled, World } from '../world/index.js';
import { misorderedTurns } from './histories.js';
import { crashingWorlds } from './crashing.js';

const retry = { initialBackoff: '5s', maxFailures: 1 };
const withSidecar = { spec: { containers: [...TEMPLATE.spec.containers, { name: 'proxy' }] } };

const STORIES: Record<
  string,
  { begin: (world: World) => void; attempts: Record<string, string[]>; prompts?: string[] }
> = {
  'an outage': {
    begin: (world) => world.submit('a', { retry }, throttled(10), throttled(), fails(), succeeds()),
    attempts: { a: ['Throttled', 'Throttled', 'Failed', 'Succeeded'] },
  },
  'a workspace, a sidecar and a dependant': {
    begin(world) {
      const workspace = { deleteOnSuccess: true };
      world.submit('a', { retry, workspace, template: withSidecar }, throttled(), succeeds());
      world.submit('b', { dependsOn: ['a'] });
    },
    attempts: { a: ['Throttled', 'Succeeded'], b: ['Succeeded'] },
  },
  'follow-ups that wait, revive a failed run and come after a success': {
    begin(world) {
      const spec = { prompt: 'one', followUps: [{ prompt: 'two' }], keepResult: true };
      world.submit('a', spec, succeeds(), fails(), succeeds());
      const later = ['three', 'four'];
      world.api.listeners.add(({ object: { kind, status }, before }) => {
        const hasFinished = kind === 'AgentRun' && status.finishTime && !before.status.finishTime;
        const prompt = hasFinished && later.shift();
        if (prompt) world.clock.after(10, () => world.continue('a', prompt));
      });
    },
    attempts: { a: ['Succeeded', 'Failed', 'Succeeded', 'Succeeded'] },
    prompts: ['one', 'two', 'three', 'four'],
  },
  'a cancellation': {
    begin(world) {
      world.submit('a', {}, succeeds({ lives: 600 }));
      world.clock.after(20_000, () => world.edit('a', { cancel: true }));
    },
    attempts: { a: ['Stopped'] },
  },
};

const cases = Object.keys(STORIES).flatMap((story) => [
  [story, 'before'],
  [story, 'after'],
]);

test.each(cases)(
  '%s: a crash %s any write gives no second pod and loses no run',
  async (name, when) => {
    const { begin, attempts, prompts } = STORIES[name];
    let crashes = 0;
    for (const world of crashingWorlds(when)) {
      begin(world);
      await world.pass('2m');

      for (const [run, outcomes] of Object.entries(attempts)) {
        expect(world.attempts(run, 'outcome'), `crash at write ${crashes}`).toEqual(outcomes);
        expect(world.starts(run)).toHaveLength(outcomes.length);
        expect(world.status(run).finishTime).toBeDefined();
        const failed = outcomes.filter((outcome) => outcome === 'Failed');
        expect(world.objects('Job', run).length).toBeLessThanOrEqual(1 + failed.length);
      }
      if (prompts) {
        expect(world.starts('a').map(({ env }) => env.AGENTRUN_PROMPT)).toEqual(prompts);
        const changes = world.api.history.filter(({ object }) => object.kind === 'AgentRun');
        expect(misorderedTurns(changes.map(({ object }) => object))).toEqual([]);
      }
      expect(world.api.list('PersistentVolumeClaim')).toEqual([]);
      crashes++;
    }
    expect(crashes).toBeGreaterThan(7);
  },
);
