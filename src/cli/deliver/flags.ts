// The flags that ask for a delivery, which `submit` and `deliver` share.
import { InvalidArgumentError, Option, type Command } from 'commander';
import type { Deliver } from '../../api/delivery.js';
import { value } from '../cluster/flags.js';

export interface DeliveryFlags {
  pullRequest?: boolean;
  branch?: string;
  forge?: Deliver['forge'];
  allowCiChanges?: boolean;
}

/** They are named again here, so that `--help` does not wait for the schemas to load. */
const FORGES = ['GitHub', 'GitLab'] satisfies Deliver['forge'][];

function forge(text: string): string {
  const found = FORGES.find((one) => one.toLowerCase() === value(text).toLowerCase());
  if (found) return found;
  throw new InvalidArgumentError(`It must be ${FORGES.join(' or ')}.`);
}

export const addDeliveryFlags = (command: Command, branchHelp: string): Command =>
  command
    .option('--pull-request', 'push the changes, and open a draft pull request')
    .option('--branch <name>', branchHelp, value)
    .addOption(
      new Option('--forge <forge>', 'what the git host runs, if it is your own')
        .choices(FORGES)
        .argParser(forge),
    );
