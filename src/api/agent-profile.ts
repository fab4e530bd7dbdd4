import { z } from 'zod';
import { agentSettingsSchema } from './agent-settings.js';
import { metadataSchema, validations } from './fields.js';
import { runnerValidations } from './runner-settings.js';

export const profileSpecSchema = agentSettingsSchema.meta({
  description:
    "How to run an agent. Each field means what it does on a run, and a run's own field wins. An edit applies from a run's next attempt.",
  ...validations(
    { rule: 'has(self.agent) || has(self.template)', message: 'give an agent, a template or both' },
    ...runnerValidations('has(self.agent)'),
  ),
});

export const profileSchema = z.object({ metadata: metadataSchema, spec: profileSpecSchema });
export type Profile = z.infer<typeof profileSchema>;
