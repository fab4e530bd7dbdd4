// Whether each of a run's choices can honour what is asked of it. The API server checks one object
// at a time, so what rests on a profile is checked here, before any pod.
import type { Run } from '../api/agent-run.js';
import { hasProxy } from '../api/agent.js';
import type { Choice, Choices } from '../api/choice.js';
import { addressOf, forgeOf, type Deliver } from '../api/delivery.js';
import { splitURL } from '../api/repository-url.js';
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

export function faultInDelivery({ spec }: Run, deliver: Deliver): string | undefined {
  if (!spec.repository) return 'spec.deliver needs a repository';
  const { url } = splitURL(spec.repository.url);
  const address = addressOf(url);
  if (!address?.path)
    return 'spec.deliver needs a repository whose URL begins with https:// or http://';
  return deliver.pullRequest === 'None' || forgeOf(url, deliver)
    ? undefined
    : `spec.deliver cannot open a pull request, since it is not known what ${address.origin} runs. Set deliver.forge to GitHub or GitLab, or deliver.pullRequest to None`;
}

/** A profile's field is for the runs that have a repository, so a batch's summary can use it too. */
export const deliverOf = ({ spec }: Run, { settings }: Choice): Deliver | undefined =>
  spec.repository ? settings.deliver : spec.deliver;

function faultIn(run: Run, choice: Choice): string | undefined {
  const { agent, budget, agentContainerName } = choice.settings;
  if (!agent) return faultOfTemplate(run, choice);
  if (!has(run, 'prompt')) return 'spec.prompt must be given, since an agent needs one';
  if (budget && !hasProxy(agent)) return `spec.budget ${NEEDS_PROXY}`;
  if (agentContainerName) return `spec.agentContainerName ${ONLY_FOR_TEMPLATES}`;
  const deliver = deliverOf(run, choice);
  return deliver && faultInDelivery(run, deliver);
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
