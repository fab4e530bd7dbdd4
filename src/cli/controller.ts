import { InvalidArgumentError, Option, type Command } from 'commander';
import { LOG_LEVELS } from '../telemetry/log-levels.js';
import type { ControllerFlags } from './run-controller.js';

function port(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= 65_535) return Number(text);
  throw new InvalidArgumentError('It must be a port number, from 0 to 65535.');
}

export function register(program: Command): void {
  program
    .command('controller')
    .description('run the operator')
    .option('--kubeconfig <file>', "the kubeconfig (default: as kubectl, or the pod's own account)")
    .option('--context <name>', "the kubeconfig's context")
    .option('-n, --namespace <name>', 'the one namespace to watch (default: all)')
    .option('--metrics-port <port>', 'where /metrics, /healthz and /readyz are served', port, 8080)
    .option('--leader-elect', 'reconcile only while holding a Lease', false)
    .option(
      '--leader-election-namespace <name>',
      "the Lease's namespace (default: the pod's or the context's)",
    )
    .option('--leader-election-id <name>', "the Lease's name", 'agentrun-operator')
    .option('--runner-image <image>', "the operator's image, which runs with an agent need")
    .option(
      '--runner-image-pull-secret <name>',
      "a Secret in each run's namespace with which to pull that image (repeatable)",
      (name, names?: string[]) => [...(names ?? []), name],
    )
    .option(
      '--notify <receiver>',
      "a receiver of notifications, such as '{urlFile: slack.txt, format: Slack}' (repeatable)",
      (text, texts?: string[]) => [...(texts ?? []), text],
    )
    .addOption(
      new Option('--log-level <level>', 'the least that is logged')
        .choices(LOG_LEVELS)
        .default('info'),
    )
    .addHelpText(
      'after',
      '\nExample:\n  agentrun controller --context kind-kind --namespace agents',
    )
    .action(async (flags: ControllerFlags) => {
      const { runController } = await import('./run-controller.js');
      await runController(flags);
      // A credential plugin or a proxy that never answers would keep the process alive.
      process.exit();
    });
}
