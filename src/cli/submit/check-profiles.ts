// A run whose profile is missing waits for it, and one that its profiles cannot honour fails. Nobody
// might notice until the morning, so both are refused when they are submitted.
import type { Profile } from '../../api/agent-profile.js';
import { runSchema } from '../../api/agent-run.js';
import { choicesOf } from '../../api/choice.js';
import { listed } from '../../api/prose.js';
import { faultInChoices } from '../../policy/choices.js';
import { faultInFallbacks } from '../../policy/route.js';
import { foundNothing } from '../cluster/existence.js';
import { listProfiles } from '../cluster/objects.js';
import type { Session } from '../cluster/session.js';
import type { DeliveryFlags } from '../deliver/flags.js';
import { deliverWith } from '../deliver/settings.js';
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

/** Gives the submission, with its flags for delivery laid over what the profile says of that. */
export async function checkProfiles(
  session: Session,
  namespace: string,
  given: Submission,
  flags: DeliveryFlags,
): Promise<Submission> {
  const profiles = await listProfiles(session);
  if (!profiles) return given;
  const lookUp = (name: string) => profiles.find(({ metadata }) => metadata.name === name);
  const base = lookUp(given.profileName)?.spec.deliver;
  const submission = { ...given, deliver: given.deliver && deliverWith(base, flags, 'None') };
  // The runs of a batch may be on different git hosts.
  for (const { spec } of planRuns(submission, UNBORN.name)) {
    const run = runSchema.parse({ metadata: { ...UNBORN, namespace }, spec });
    const choices = choicesOf(run, lookUp);
    const missing = choices.find((choice) => choice.missing)?.profileName;
    if (missing !== undefined)
      throw new Error(await notFound(session, namespace, missing, profiles));
    const fault = faultInFallbacks(choices);
    if (fault) throw new Error(`${fault} Give each profile its own spec.gateName.`);
    const unhonoured = faultInChoices(run, choices);
    if (unhonoured) throw new Error(`${unhonoured}. ${adviceOn(unhonoured)}`);
  }
  return submission;
}

const adviceOn = (fault: string): string =>
  fault.includes('deliver.forge')
    ? 'With flags, that is --pull-request with --forge, or --branch alone.'
    : 'Choose another profile, or leave the setting out.';
