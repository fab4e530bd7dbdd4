import type { Command } from 'commander';
import {
  addClusterFlags,
  addWaitFlags,
  addLabelSelector,
  OBJECT_FORMATS,
  runNames,
} from './cluster/flags.js';
import type { DeliverFlags } from './deliver/deliver-runs.js';
import { addDeliveryFlags } from './deliver/flags.js';
import { examples } from './terminal/invocation.js';

export function register(program: Command): void {
  const command = program
    .command('deliver')
    .summary("push a run's changes, and open a pull request")
    .description(
      "Push a run's changes, and open a draft pull request unless the run or its profile says otherwise. The agent does not run again. A delivery that has failed is repeated, and later turns are delivered too.",
    )
    .argument('[runs...]', "the runs' names", runNames);
  addDeliveryFlags(command, "the branch to push to (default: one that is the run's alone)")
    .option('--no-pull-request', 'push the branch alone')
    .option('--allow-ci-changes', "deliver changes to CI's own configuration too");
  addWaitFlags(command).option('--dry-run', 'say what would be done, and change nothing');
  addClusterFlags(addLabelSelector(command), OBJECT_FORMATS, { oneNamespace: true })
    .addHelpText(
      'after',
      examples(
        ['Open a pull request, once you have read the diff', 'deliver flaky --wait'],
        ['Open one for each run of a batch', 'deliver -l team=web --branch agent/audit'],
      ),
    )
    .action(async (names: string[], flags: DeliverFlags) => {
      const { inSession } = await import('./cluster/session.js');
      const { deliverRuns } = await import('./deliver/deliver-runs.js');
      process.exitCode = await inSession(flags, (session) => deliverRuns(session, names, flags));
    });
}
