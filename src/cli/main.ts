#!/usr/bin/env node
// Each command imports what it needs only when it runs, because the Kubernetes client is slow to load.
import { createRequire } from 'node:module';
import { Command } from 'commander';
import * as cancel from './cancel.js';
import { commandFirst } from './cluster/flags.js';
import * as completion from './completion.js';
import * as continuing from './continue.js';
import * as controller from './controller.js';
import * as crds from './crds.js';
import * as deliver from './deliver.js';
import * as explain from './explain.js';
import * as init from './init.js';
import * as logs from './logs.js';
import * as result from './result.js';
import * as retry from './retry.js';
import * as status from './status.js';
import * as submit from './submit.js';
import { IS_KUBECTL_COMPLETION, PROGRAM } from './terminal/invocation.js';
import * as wait from './wait.js';

// The cast is safe: the file is our own.
const { version } = createRequire(import.meta.url)('../../package.json') as { version: string };

const program = new Command(PROGRAM)
  .description('Run AI agents as Kubernetes Jobs and carry them through provider outages.')
  .version(version)
  .showHelpAfterError('Add --help for the usage.');

init.register(program);
submit.register(program);
continuing.register(program);
deliver.register(program);
result.register(program);
status.register(program);
wait.register(program);
logs.register(program);
retry.register(program);
cancel.register(program);
controller.register(program);
crds.register(program);
explain.register(program);
completion.register(program);

// A reader that leaves, as `head` does, is no error. Nor may it stop a command half way through.
for (const stream of [process.stdout, process.stderr]) {
  stream.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') throw error;
  });
}

const args = process.argv.slice(2);
try {
  // The words of an unfinished command line must not be parsed as our own flags.
  if (IS_KUBECTL_COMPLETION || args[0] === '__complete') {
    const { complete } = await import('./completion/complete.js');
    const lines = await complete(program, IS_KUBECTL_COMPLETION ? args : args.slice(1));
    // A request that the cluster has not answered would keep the shell waiting.
    process.stdout.write(`${lines.join('\n')}\n`, () => process.exit());
  } else {
    await program.parseAsync(commandFirst(args), { from: 'user' });
  }
} catch (error) {
  console.error(`error: ${error instanceof Error ? error.message : String(error)}`);
  process.exitCode = 1;
}
