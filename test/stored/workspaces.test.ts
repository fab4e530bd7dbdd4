import { createHash } from 'node:crypto';
import { mkdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { parseEvent } from '../../src/api/runner/events.js';
import { openProgress } from '../../src/runner/attempt/progress.js';
import { openFollowed } from '../../src/runner/checkout/followed.js';
import { stateSchema } from '../../src/runner/checkout/state.js';
import { Ledger } from '../../src/runner/conversation/ledger.js';
import { readResult } from '../../src/runner/deliver/record.js';
import { branchDirectory } from '../../src/runner/handover.js';
import { aWorld } from '../runner/attempt/world.js';
import { RELEASES } from './releases.js';
import { ofKind } from './upgrade.js';
import { readWorkspaces, unpackWorkspace } from './workspaces.js';

const STATE = 'record/checkout/state.json';

const sha256 = (text: string) => createHash('sha256').update(text).digest('hex');

/** The workspace as if it had been cloned from `url`, since the capture's forge is gone. */
function clonedFrom(url: string, files) {
  const cloned = files.cloned.replace(/^\S+/, url);
  return { ...files, cloned, [STATE]: files[STATE].replace(sha256(files.cloned), sha256(cloned)) };
}

describe.each(readWorkspaces())(
  'the workspace that release $release left',
  ({ release, files }) => {
    const { objects } = RELEASES.find((one) => one.release === release);
    const named = (kind: string, name: string) =>
      ofKind(objects, kind).find(({ metadata }) => metadata.name === name);
    const { spec, status } = named('AgentRun', 'delivered');
    const profile = named('AgentProfile', spec.profileName).spec;
    const matching = (pattern: RegExp) => Object.keys(files).filter((path) => pattern.test(path));

    async function restored() {
      const world = await aWorld();
      unpackWorkspace(files, world.layout.root);
      return world;
    }

    test('has no file of state that is not read whole', async () => {
      const { layout } = await restored();
      const env = { AGENTRUN_PROMPT: spec.followUps.at(-1).prompt };
      const pod = { layout, env, plan: { turn: status.turn } };
      const state = stateSchema.parse(JSON.parse(files[STATE]));
      const stored = matching(/^record\/.*\.json$/).map((path) => [path, JSON.parse(files[path])]);

      expect({
        [STATE]: state,
        'record/checkout/followed.json': openFollowed(pod).value,
        'record/progress.json': openProgress(pod, state.id).value,
        'record/usage.json': new Ledger(pod).entries,
      }).toMatchObject(Object.fromEntries(stored));
    });

    test('has a transcript of each attempt, whose every event is read whole', () => {
      const transcripts = matching(/^record\/transcripts\//);
      expect(transcripts).toHaveLength(status.latestAttempt);
      const lines = transcripts.flatMap((path) => files[path].trim().split('\n'));
      const events = lines.map((line) => JSON.parse(line));
      expect(events.map(parseEvent)).toMatchObject(events);
    });

    test('can be delivered', async () => {
      const { layout, read } = await restored();
      const result = await readResult({ workspace: layout.root, scratch: layout.root });
      expect(result).toMatchObject({
        base: JSON.parse(files[STATE]).base.id,
        answer: 'Copied.',
        commitMessage: expect.stringContaining('Copy the notes'),
      });
      expect(read('diff')).toContain('+++ b/copy.txt');
    });

    test('takes another turn, with its conversation, its work and its usage, and no new setup', async () => {
      const { attempt, layout, provider } = await aWorld();
      const url = `${provider.url}/nothing-to-clone.git`;
      const turn = status.turn + 1;
      unpackWorkspace(clonedFrom(url, files), layout.root);
      // This says that nobody has pushed to the branch.
      mkdirSync(branchDirectory(layout, turn));

      provider.answerWith({ runCommand: 'cp copy.txt again.txt' }, { say: 'Copied again.' });
      const { ended, steps, outputs, events } = await attempt({
        ...{ turn, attempt: status.latestAttempt + 1, env: { AGENTRUN_PROMPT: 'Once more' } },
        ...{ image: profile.image, setup: profile.setup, verify: profile.verify },
        ...{ repository: { url }, delivered: status.delivery },
      });

      expect(ended).toMatchObject({ how: 'Completed', checks: { failed: 0, passed: true } });
      expect(steps).not.toContain('Setup');
      expect(provider.requests[0]).toMatch(/"tool_use".*Mended\..*Copied\..*Once more/s);
      expect(outputs.diff.match(/(?<=^\+\+\+ b\/).*/gm)).toEqual(['again.txt', 'copy.txt']);
      expect(events.findLast(({ type }) => type === 'runner.usage')).toMatchObject({
        ledger: JSON.parse(files['record/usage.json']).id,
        total: { outputTokens: status.usage.outputTokens + provider.served.outputTokens },
      });
    });
  },
);
