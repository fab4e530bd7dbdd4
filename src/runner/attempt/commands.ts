// The user's own commands: setup, and the check.
import { join } from 'node:path';
import type { Verify } from '../../api/agent.js';
import { VERIFY_OUTPUT } from '../../api/runner/layout.js';
import { Fault } from '../fault.js';
import { flush } from '../flush.js';
import { fullWorkspace } from '../program.js';
import { replaceFile } from '../state-file.js';
import { aboutFailedCheck } from './messages.js';
import { updateTurn } from './progress.js';
import { runScript } from './script.js';
import type { Work } from './work.js';

/** Enough for the last few failures of a test run, at a few thousand tokens. */
const OUTPUT_FOR_AGENT = 16 * 1024;

/** People's commits may have changed a lockfile, so it also runs when some have come in. */
export async function runSetup(work: Work): Promise<void> {
  const { plan, progress, journal, checkout } = work;
  const setup = JSON.stringify([plan.image, plan.setup?.command]);
  const setupTip = checkout.followed.tip;
  const hasSucceeded = progress.value.setup === setup;
  if (!plan.setup || (hasSucceeded && progress.value.setupTip === setupTip)) return;

  journal.begin('Setup', plan.setup.command);
  await checkout.handTo('Command');
  const { failure } = await runScript(work, plan.setup);
  if (!failure) {
    await flush(work, work.layout.root);
    progress.update({ setup, setupTip, turn: { ...progress.value.turn, passed: undefined } });
    return;
  }
  if (!hasSucceeded) throw new Fault('SetupFailed', `The setup command ${failure}.`);
  // The cause may be a conflict in a lockfile, which only the agent can resolve.
  journal.note(`The setup command ${failure} with the new commits. The turn goes on without it.`);
}

/** A check that fails leaves its output as the agent's next request. */
export async function runCheck(work: Work, verify: Verify): Promise<void> {
  const { progress, journal, checkout, layout } = work;
  const { command } = verify;
  await runSetup(work);
  journal.begin('Verify', command);
  await checkout.handTo('Command');
  const { failure, output } = await runScript(work, verify);
  const full = failure && fullWorkspace(work);
  if (full) throw full;
  replaceFile(join(layout.outputs, VERIFY_OUTPUT), output);

  const round = progress.value.turn.failedChecks + 1;
  if (failure) {
    const text = aboutFailedCheck(command, failure, output.slice(-OUTPUT_FOR_AGENT));
    updateTurn(progress, {
      failedChecks: round,
      passed: undefined,
      request: { about: 'Check', text },
    });
    journal.note(`The check ${failure}.`);
  } else {
    updateTurn(progress, { passed: command });
  }
  journal.tell({ type: 'runner.checked', passed: !failure, round });
}
