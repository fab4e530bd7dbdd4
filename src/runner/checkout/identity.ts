// Lets setup, verify and the agent use git in the checkout.
import { mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Pod } from '../program.js';
import { Git } from './git.js';

const EMAIL = 'agent@agentrun.invalid';

/** What setup has put in the file stays, and a file that git cannot read is left to its author. */
export async function setIdentity({ layout, plan, env }: Pod): Promise<void> {
  const file = join(layout.home, '.gitconfig');
  mkdirSync(layout.home, { recursive: true });
  rmSync(`${file}.lock`, { force: true });
  const git = new Git('/', env);
  const config = async (...args: string[]) =>
    (await git.ask(['config', '--file', file, ...args]))?.trim();

  // The name follows the profile, unless somebody else has chosen it.
  const [name, chosen] = [await config('user.name'), await config('agentrun.userName')];
  const wanted = plan.profileName ?? plan.agent.name;
  if (name === undefined || (name === chosen && name !== wanted)) {
    await config('agentrun.userName', wanted);
    await config('user.name', wanted);
  }
  if ((await config('user.email')) === undefined) await config('user.email', EMAIL);
  await config('--replace-all', 'safe.directory', '*', '^\\*$');
}
