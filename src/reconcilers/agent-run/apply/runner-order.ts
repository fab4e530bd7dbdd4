// What an attempt asks of the runner, from the run and the choice that the attempt uses.
import type { AgentRun } from '../../../api/agent-run.js';
import { AGENT_DEFAULTS } from '../../../api/agent-settings.js';
import type { Agent } from '../../../api/agent.js';
import { withProfileSettings, type Choice } from '../../../api/choice.js';
import type { Rule } from '../../../api/diagnosis.js';
import type { RunnerImage } from '../../../api/runner-settings.js';
import { promptsOf } from '../../../api/turns.js';
import { totalTokens } from '../../../api/usage.js';
import type { Order } from '../../runner-pod/containers.js';
import { checkCarried } from './carried.js';
import { DEPENDENCIES_DIRECTORY } from './dependency-files.js';

export interface Circumstances {
  number: number;
  agent: Agent;
  runner: RunnerImage;
  gateRules?: Rule[];
}

export function runnerOrder(
  run: AgentRun,
  { profileName, settings }: Choice,
  { number, agent, runner, gateRules }: Circumstances,
): Order {
  const { spec, status } = run;
  const { model, image, setup, verify, rules, budget } = settings;
  const workspace = withProfileSettings(run).spec.workspace ?? AGENT_DEFAULTS.workspace;
  const { branch, commit } = status.delivery ?? {};
  const order = {
    runner,
    // A choice lacks the run's long fields.
    instructions: spec.instructions ?? settings.instructions,
    earlierPrompts: promptsOf(run).earlierPrompts,
    env: spec.env,
    writeSecret: settings.deliver?.secretName,
    budget: budget && { tokens: budget.tokens, spent: totalTokens(status.usage ?? {}) },
    plan: {
      workspace: workspace.mountPath,
      attempt: number,
      turn: status.turn,
      revival: status.revivalTime,
      profileName,
      agent,
      image,
      model,
      mcpServers: spec.mcpServers ?? settings.mcpServers,
      repository: spec.repository,
      delivered: branch === undefined ? undefined : { branch, commit },
      setup,
      verify,
      stopThrottledAfter: settings.stopThrottledAfter ?? AGENT_DEFAULTS.stopThrottledAfter,
      stopSilentAfter: settings.stopSilentAfter ?? AGENT_DEFAULTS.stopSilentAfter,
      stopFinishedAfter: settings.stopFinishedAfter ?? AGENT_DEFAULTS.stopFinishedAfter,
      rules,
      gateRules,
      dependencies:
        spec.mountDependencies && spec.dependsOn?.length ? DEPENDENCIES_DIRECTORY : undefined,
      earlier: { usage: status.usage, conversations: status.conversations },
    },
  };
  checkCarried({
    'spec.instructions': order.instructions,
    'spec.setup': setup,
    'spec.verify': verify,
    'spec.agent': agent,
    'spec.mcpServers': order.plan.mcpServers,
    "spec.mcpServers, with the agent's other settings": order.plan,
  });
  return order;
}
