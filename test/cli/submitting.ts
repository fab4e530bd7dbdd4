import { Command } from 'commander';
import { register } from '../../src/cli/submit.js';
import { readSubmission } from '../../src/cli/submit/submission.js';
import { submitRuns } from '../../src/cli/submit/submit-runs.js';

/** `agentrun submit` with these words, for a fake cluster to run. */
export const submitting =
  (...args: string[]) =>
  async (session) => {
    const program = new Command().exitOverride().configureOutput({ writeErr: () => undefined });
    register(program);
    const command = program.commands[0].action(() => undefined);
    program.parse(['submit', ...args], { from: 'user' });
    const flags = command.opts();
    return submitRuns(session, await readSubmission(command.processedArgs[0], flags), flags);
  };
