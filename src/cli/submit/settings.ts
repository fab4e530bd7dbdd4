// The flags of `submit` that replace or add to what the profile says.
import type { z } from 'zod';
import { MAX_VARIABLES, runSpecSchema } from '../../api/agent-run-spec.js';
import { MAX_INSTRUCTIONS_LENGTH } from '../../api/agent.js';
import { describeIssues } from '../../api/fields.js';
import { parseMcpConfig } from './mcp-config.js';
import { checkedText, fileName, readTextFile } from './text-file.js';

export interface SettingsFlags {
  image?: string;
  model?: string;
  /** Each is NAME=value. */
  env?: string[];
  instructionsFile?: string;
  mcpConfig?: string;
  setup?: string;
  verify?: string;
}

const settingsSchema = runSpecSchema.pick({
  image: true,
  model: true,
  env: true,
  instructions: true,
  mcpServers: true,
  setup: true,
  verify: true,
});
export type Settings = z.input<typeof settingsSchema>;

/** A later value of a name wins, as in a shell. No message quotes a value. */
function variablesOf(assignments: string[]): Settings['env'] {
  const variables = new Map<string, string>();
  for (const assignment of assignments) {
    const [, name, value = ''] = /^([A-Za-z_][-.\w]*)=(.*)$/s.exec(assignment) ?? [];
    if (name === undefined) {
      throw new Error('Each --env must be NAME=value, with a name of letters, digits and "_".');
    }
    if (name.startsWith('AGENTRUN_')) {
      throw new Error(
        `--env cannot set ${name}, since the controller sets the AGENTRUN_ variables.`,
      );
    }
    variables.set(name, value);
  }
  if (variables.size > MAX_VARIABLES) {
    throw new Error(`A run may have at most ${MAX_VARIABLES} variables.`);
  }
  return [...variables].map(([name, value]) => ({ name, value }));
}

/** A shell takes the CR of a CRLF for part of the last word. */
const commandOf = (text: string | undefined) =>
  text === undefined ? undefined : { command: text.replace(/\r(?=\n|$)/g, '') };

async function readInstructions(file: string): Promise<string> {
  const subject = `The text of ${fileName(file)}`;
  return checkedText(await readTextFile(file), subject, MAX_INSTRUCTIONS_LENGTH);
}

export async function readSettings(flags: SettingsFlags): Promise<Settings> {
  const { image, model, env, instructionsFile, mcpConfig } = flags;
  const settings = {
    image,
    model,
    env: env && variablesOf(env),
    instructions: instructionsFile && (await readInstructions(instructionsFile)),
    mcpServers: mcpConfig
      ? parseMcpConfig(await readTextFile(mcpConfig), fileName(mcpConfig))
      : undefined,
    setup: commandOf(flags.setup),
    verify: commandOf(flags.verify),
  };
  const { error } = settingsSchema.safeParse(settings);
  if (error) throw new Error(`The run would be invalid (${describeIssues(error)}).`);
  return settings;
}
