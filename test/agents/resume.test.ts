// Two starts of an agent in one log, as a user's own template may have them.
import { test } from 'vitest';
import { diagnose } from '../../src/diagnosis/index.js';
import { capture } from './capture.js';
import { mentions } from './provider/server.js';

test.for([
  ['gemini-cli', 'a quota', { refuse: 'quota' }],
  ['opencode', 'a quota', { refuse: 'quota' }],
  ['claude-code', 'SIGTERM', { runCommand: 'kill -TERM $PPID; sleep 5' }],
] as const)(
  '%s continues its conversation after %s, and each token is counted once',
  async ([agent, , interruption], { expect }) => {
    const { log, exitCode, at, requests, served } = await capture({
      agent,
      mode: 'profile',
      wrapper: '"$@"; echo Go on | "$@"',
      answers: [{ runCommand: 'echo result-$((6 * 7))' }, interruption, { say: 'Done.' }],
    });

    expect(exitCode, log).toBe(0);
    expect(mentions(requests[2], 'Go on'), log).toBe(true);
    expect(mentions(requests[2], 'result-42'), log).toBe(true);
    expect(diagnose({ log, exitCode, at: at.getTime(), rules: [] }).usage).toMatchObject(served);
  },
);
