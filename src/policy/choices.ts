// Whether each of a run's choices can honour what is asked of it. The API server checks one object
// at a time, so what rests on a profile is checked here, before any pod.
import type { Run } from '../api/agent-run.js';
import { hasProxy } from '../api/agent.js';
import type { Choice, Choices } from '../api/choice.js';
import { NEEDS_PROXY, ONLY_FOR_TEMPLATES, RUNNER_FIELDS } from '../api/runner-settings.js';

const has = ({ longFields }: Run, field: string) => longFields?.some((one) => one === field);

function faultOfTemplate(run: Run, { settings }: Choice): string | undefined {
  const { depth, submodules } = run.spec.repository ?? {};
  const [field] = [
    ...RUNNER_FIELDS.filter((one) => settings[one] !== undefined || has(run, one)),
    ...(depth ? ['repository.depth'] : []),
    ...(submodules ? ['repository.submodules'] : []),
  ];
  return field && `spec.${field} needs an agent`;
}

function faultIn(run: Run, choice: Choice): string | undefined {
  const { agent, budget, agentContainerName } = choice.settings;
  if (!agent) return faultOfTemplate(run, choice);
  if (!has(run, 'prompt')) return 'spec.prompt must be given, since an agent needs one';
  if (budget && !hasProxy(agent)) return `spec.budget ${NEEDS_PROXY}`;
  return agentContainerName && `spec.agentContainerName ${ONLY_FOR_TEMPLATES}`;
}

export function faultInChoices(run: Run, choices: Choices): string | undefined {
  if (choices.some(({ missing }) => missing)) return undefined;
  for (const choice of choices) {
    const fault = faultIn(run, choice);
    if (!fault) continue;
    if (choice.profileName === undefined) return fault;
    const role = choice === choices[0] ? '' : 'fallback ';
    return `With the ${role}AgentProfile "${choice.profileName}": ${fault}`;
  }
  return undefined;
}
