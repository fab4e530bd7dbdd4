// spec.followUps, and what the API server refuses so that a turn keeps the prompt that it was given.
import { z } from 'zod';
import { validations, type Validation } from './fields.js';

export const MAX_PROMPT_LENGTH = 32_000;
export const MAX_FOLLOW_UPS = 20;
/** Of all their prompts together. A run that filled its object would have no room left for its status. */
export const MAX_FOLLOW_UP_BYTES = 256 * 1024;

// A follow-up cannot be corrected later, so whatever a pod could not be given is refused here.
const followUpSchema = z.object({
  prompt: z.string().meta({
    description: 'What to do next. The turn gets it unchanged as AGENTRUN_PROMPT.',
    maxLength: MAX_PROMPT_LENGTH,
    ...validations(
      { rule: "self.trim() != ''", message: 'a follow-up needs a prompt' },
      {
        rule: "!self.contains('\\u0000')",
        message: 'must not hold a NUL character, which no environment variable can carry',
      },
    ),
  }),
});

export const followUpsSchema = z
  .array(followUpSchema)
  .max(MAX_FOLLOW_UPS)
  .optional()
  .meta({
    description:
      'Each is one more turn of the run, with its files and its conversation. It begins when the turn before it has succeeded, and adding one revives a failed run. The list can only grow.',
    ...validations({
      rule: `self.map(one, size(bytes(one.prompt))).sum() <= ${MAX_FOLLOW_UP_BYTES}`,
      message: `the prompts may take at most ${MAX_FOLLOW_UP_BYTES / 1024} KiB together. Put long material in the repository`,
    }),
  });

const lengthIn = (run: string) => `(has(${run}.spec.followUps) ? size(${run}.spec.followUps) : 0)`;
const NONE_ADDED = `${lengthIn('self')} <= ${lengthIn('oldSelf')}`;

/** The oldest Kubernetes that we support can neither slice a list nor walk it by index. */
const INDEXES = JSON.stringify([...Array(MAX_FOLLOW_UPS).keys()]);

const statusHas = (field: string) => `has(oldSelf.status) && has(oldSelf.status.${field})`;
const IS_PAST_FIRST_TURN = `(${statusHas('phase')} && oldSelf.status.phase == 'Succeeded') || (${statusHas('turn')} && oldSelf.status.turn > 1) || (${statusHas('delivery')})`;

const fixedAfterFirstTurn = (field: string): Validation => ({
  rule: `!(${IS_PAST_FIRST_TURN}) || (has(self.spec.${field}) ? has(oldSelf.spec.${field}) && self.spec.${field} == oldSelf.spec.${field} : !has(oldSelf.spec.${field}))`,
  message: `${field} cannot be edited once the run has succeeded or is in a later turn. To ask for more, run \`agentrun continue RUN PROMPT\`, or submit a new run`,
  fieldPath: `.spec.${field}`,
});

/** These are rules for the whole run, since some read its status. */
export const turnValidations: Validation[] = [
  {
    rule: `${lengthIn('self')} >= ${lengthIn('oldSelf')} && ${INDEXES}.all(i, i >= ${lengthIn('oldSelf')} || self.spec.followUps[i].prompt == oldSelf.spec.followUps[i].prompt)`,
    message:
      'a follow-up cannot be edited, moved or removed. To correct one, add another at the end, as `agentrun continue RUN PROMPT` does',
    fieldPath: '.spec.followUps',
  },
  {
    rule: `${NONE_ADDED} || !(${statusHas('workspaceFreedTime')})`,
    message:
      "the run's workspace has been deleted, so a follow-up could not go on from its work. Submit a new run",
    fieldPath: '.spec.followUps',
  },
  {
    rule: `${NONE_ADDED} || !self.spec.cancel`,
    message:
      'the run is cancelled, so a follow-up would never start. Set spec.cancel to false in the same edit, as `agentrun continue RUN PROMPT` does',
    fieldPath: '.spec.followUps',
  },
  {
    rule: `!has(self.spec.deliver) || has(oldSelf.spec.deliver) || !(${statusHas('workspaceFreedTime')})`,
    message:
      "the run's workspace has been deleted, so its changes cannot be delivered. If it kept its result, `agentrun result RUN --output-name diff` prints them",
    fieldPath: '.spec.deliver',
  },
  fixedAfterFirstTurn('prompt'),
  fixedAfterFirstTurn('repository'),
];
