import { Argument, type Command } from 'commander';
import type { InitFlags } from './init/manifests.js';
import { READY_MADE, type ReadyMadeName } from './init/ready-made.js';

export function register(program: Command): void {
  program
    .command('init')
    .description('print a ready-made AgentProfile and its ProviderGate; needs no cluster')
    .addArgument(new Argument('<profile>', 'the agent to run').choices(Object.keys(READY_MADE)))
    .option('--name <name>', 'another name for both the profile and its gate')
    .option('--gate <name>', 'a gate that exists already: print only the profile')
    .option('--secret <name>', "another name for the Secret that holds the provider's key")
    .option('--base-url <url>', "a gateway to call in place of the provider's address")
    .option('--model <model>', 'the model, as the agent spells it')
    .option('--image <image>', "an image with your project's tools; it needs glibc, git and sh")
    .option('--assigned-user', "leave the pod's user and groups to the cluster, as OpenShift needs")
    .addHelpText(
      'after',
      `
Example:
  agentrun init claude-code | kubectl apply -f -
  kubectl create secret generic anthropic --from-literal=api-key="$ANTHROPIC_API_KEY"

The first lines of each profile give the command that creates its Secret.
If the gate exists already, name it with --gate, so that it keeps its settings.`,
    )
    .action(async (name: ReadyMadeName, flags: InitFlags) => {
      const { manifestsOf } = await import('./init/manifests.js');
      process.stdout.write(manifestsOf(name, flags));
    });
}
