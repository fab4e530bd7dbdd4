// The ways in which a run may make an attempt: its own template or profile, and then its fallbacks.
import type { Profile } from './agent-profile.js';
import type { Run } from './agent-run.js';
import { attemptSettingsSchema, type AgentSettings } from './agent-settings.js';
import type { Attempt } from './attempt.js';
import { DEFAULT_GATE } from './names.js';
import { RUNNER_FIELDS } from './runner-settings.js';
import { parseDuration, type Duration } from './time.js';

export interface Choice {
  /** Absent if the choice is the run's own template. */
  profileName?: string;
  /** How long the choices before it must be unable to serve. It is 0 for the first. */
  after: Duration;
  /**
   * The gate that admits its attempts. Absent means none. If `settings.gateName` is unset this is
   * the default gate, which need not exist.
   */
  gateName?: string;
  /** The run's own fields over the profile's. They lack the run's long fields, as `Run` does. */
  settings: Partial<AgentSettings>;
  profile?: Profile;
  /** Why there is no profile. `gateName` and `settings` then hold only what the run itself says. */
  missing?: 'NotFound' | 'Unreadable';
}

/** Never empty. */
export type Choices = [Choice, ...Choice[]];

/** Gives the profile of this name in the run's namespace. */
export type ProfileLookup = (name: string) => Profile | { unreadable: object } | undefined;

const SHARED_FIELDS = [
  'jobMetadata',
  'image',
  'setup',
  'verify',
  'budget',
  'deliver',
  ...attemptSettingsSchema.keyof().options,
] as const;
const FIRST_CHOICE_FIELDS = [
  ...SHARED_FIELDS,
  'gateName',
  'agentContainerName',
  'agent',
  'model',
] as const;

/** What a fallback takes from the first choice, unless it or the run says otherwise. */
const inheritance = ({ settings }: Choice): Partial<AgentSettings> =>
  Object.fromEntries(
    RUNNER_FIELDS.filter((field) => field in settings).map((field) => [field, settings[field]]),
  );

/** As a batch's summary does. A profile's commands are written for a checkout, which it lacks. */
const sumsUp = ({ mountDependencies, repository }: Run['spec']) => mountDependencies && !repository;

export function choicesOf({ spec }: Pick<Run, 'spec'>, lookUp: ProfileLookup): Choices {
  const choice = (
    profileName: string | undefined,
    after: Duration,
    fields: readonly (keyof AgentSettings & keyof Run['spec'])[],
    inherited?: Partial<AgentSettings>,
  ): Choice => {
    const found = profileName === undefined ? undefined : lookUp(profileName);
    const profile = found && 'spec' in found ? found : undefined;
    const settings: Partial<AgentSettings> = { ...inherited, ...profile?.spec };
    if (sumsUp(spec)) Object.assign(settings, { setup: undefined, verify: undefined });
    for (const field of fields) {
      if (spec[field] !== undefined) Object.assign(settings, { [field]: spec[field] });
    }
    const { gateName = DEFAULT_GATE } = settings;
    const fault = found ? 'Unreadable' : 'NotFound';
    return {
      profileName,
      after,
      gateName: gateName === '' ? undefined : gateName,
      settings,
      profile,
      missing: profileName === undefined || profile ? undefined : fault,
    };
  };
  const first = choice(spec.profileName, 0, FIRST_CHOICE_FIELDS);
  return [
    first,
    ...(spec.fallbacks ?? []).map(({ profileName, after }) =>
      choice(profileName, parseDuration(after), SHARED_FIELDS, inheritance(first)),
    ),
  ];
}

export const hasAgent = (choices: Choices): boolean =>
  choices.some(({ settings }) => settings.agent);

/** The choice that the attempt was made from, unless an edit of the run has removed it. */
export const choiceOf = (choices: Choices, { profileName }: Pick<Attempt, 'profileName'>) =>
  choices.find((choice) => choice.profileName === profileName);

/** The profile of each choice, in order of preference. The run's own template has none. */
export const profileOrder = ({ spec }: Run): (string | undefined)[] =>
  [spec, ...(spec.fallbacks ?? [])].map(({ profileName }) => profileName);

export const profileNamesOf = (run: Run): string[] =>
  profileOrder(run).flatMap((name) => name ?? []);

/** The run with a spec that also holds what its latest attempt took from its profile. */
export const withProfileSettings = <T extends Run>(run: T): T =>
  run.status.profileSettings
    ? { ...run, spec: { ...run.status.profileSettings, ...run.spec } }
    : run;
