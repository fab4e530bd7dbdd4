// A run whose profile is missing waits for it, and one that its profiles cannot honour fails. Nobody
// might notice until the morning, so both are refused when they are submitted.
import { profileSchema, type Profile } from '../../api/agent-profile.js';
import { runSchema } from '../../api/agent-run.js';
import { choicesOf } from '../../api/choice.js';
import { AGENT_PROFILES } from '../../api/names.js';
import { listed } from '../../api/prose.js';
import { hasCode } from '../../controller/api-error.js';
import { faultInChoices } from '../../policy/choices.js';
import { faultInFallbacks } from '../../policy/route.js';
import { foundNothing } from '../cluster/existence.js';
import { list } from '../cluster/objects.js';
import type { Session } from '../cluster/session.js';
import { PROGRAM } from '../terminal/invocation.js';
import { planRuns } from './plan.js';
import type { Submission } from './submission.js';

/** In place of what the API server will give a run. */
const UNBORN = {
  name: 'new',
  uid: '',
  resourceVersion: '',
  generation: 1,
  creationTimestamp: new Date(0).toISOString(),
};

async function notFound(session: Session, namespace: string, name: string, profiles: Profile[]) {
  const apply = ['kubectl apply', ...session.flagsFor(namespace), '-f -'].join(' ');
  const advice =
    profiles.length > 0
      ? `It has ${listed(profiles.map(({ metadata }) => metadata.name))}.`
      : `To add a ready-made one, run \`${PROGRAM} init claude-code | ${apply}\`.`;
  return `${await foundNothing(session, `There is no profile "${name}"`)} ${advice}`;
}

export async function checkProfiles(
  session: Session,
  namespace: string,
  submission: Submission,
): Promise<void> {
  let profiles: Profile[];
  try {
    profiles = await list(session, AGENT_PROFILES, profileSchema);
  } catch (error) {
    if (!hasCode(error, 403)) throw error;
    session.stderr.print('warning: You may not list profiles, so they were not checked.');
    return;
  }
  const [first] = planRuns(submission, UNBORN.name);
  const run = runSchema.parse({ metadata: { ...UNBORN, namespace }, spec: first?.spec });
  const choices = choicesOf(run, (name) => profiles.find(({ metadata }) => metadata.name === name));
  const missing = choices.find((choice) => choice.missing)?.profileName;
  if (missing !== undefined) throw new Error(await notFound(session, namespace, missing, profiles));
  const fault = faultInFallbacks(choices);
  if (fault) throw new Error(`${fault} Give each profile its own spec.gateName.`);
  const unhonoured = faultInChoices(run, choices);
  if (unhonoured)
    throw new Error(`${unhonoured}. Choose another profile, or leave the setting out.`);
}
