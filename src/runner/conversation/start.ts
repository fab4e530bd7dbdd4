// Gets an agent ready to start: its conversations, its settings and its command.
import { lstatSync, mkdirSync, renameSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { providerOf, regionOf, type McpServer } from '../../api/agent.js';
import { VARIABLES } from '../../api/runner/plan.js';
import { LAUNCHERS } from '../agents/index.js';
import { paragraphs, STANDING_INSTRUCTIONS } from '../attempt/messages.js';
import type { Command } from '../child.js';
import { environmentOf } from '../environment.js';
import { agentCommand } from '../install/index.js';
import type { Pod } from '../program.js';

/** No profile can have this name. */
const OWN_AGENT = '_run';

/** Everything else in HOME is shared, so that what setup installed serves every agent. */
function linkConversations({ plan, layout }: Pod): void {
  for (const path of LAUNCHERS[plan.agent.name].conversationPaths) {
    const own = join(layout.profileHome(plan.profileName ?? OWN_AGENT), path);
    const link = join(layout.home, path);
    for (const directory of [own, dirname(link)]) mkdirSync(directory, { recursive: true });
    // Setup may have started the agent, and so made a real directory.
    if (lstatSync(link, { throwIfNoEntry: false })?.isDirectory()) {
      renameSync(link, `${link}.${Date.now()}`);
    }
    rmSync(link, { force: true });
    symlinkSync(relative(dirname(link), own), link);
  }
}

/** Fills in `${NAME}` and `${NAME:-default}`, which is how a server gets a value from a Secret. */
function withVariables(server: McpServer, env: NodeJS.ProcessEnv): McpServer {
  const fill = (text: string) =>
    text.replace(
      /\$\{(\w+)(?::-([^}]*))?\}/g,
      (whole, name: string, otherwise?: string) => env[name] ?? otherwise ?? whole,
    );
  const filled = (_: string, value: unknown) => (typeof value === 'string' ? fill(value) : value);
  // The cast is safe: only texts have changed.
  return JSON.parse(JSON.stringify(server), filled) as McpServer;
}

export function prepareAgent(
  pod: Pod,
  scratch: string,
  proxyURL: string | undefined,
): Pick<Command, 'program' | 'args' | 'cwd' | 'env'> {
  const { agent, model, mcpServers = {} } = pod.plan;
  const env = environmentOf(pod);
  linkConversations(pod);
  const launch = LAUNCHERS[agent.name].launch({
    provider: providerOf(agent),
    baseURL: proxyURL ?? agent.baseURL?.replace(/(\/v1)?\/*$/, ''),
    hasProxy: proxyURL !== undefined,
    region: regionOf(agent),
    model,
    instructions: paragraphs(STANDING_INSTRUCTIONS, pod.env[VARIABLES.instructions]),
    mcpServers: Object.fromEntries(
      Object.entries(mcpServers).map(([name, server]) => [name, withVariables(server, env)]),
    ),
    args: agent.args ?? [],
    env,
    home: pod.layout.home,
    scratch,
  });
  for (const [path, content] of Object.entries(launch.files ?? {})) {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, content);
  }
  const { program, args } = agentCommand(pod);
  return {
    program,
    args: [...args, ...launch.args],
    cwd: pod.layout.checkout,
    env: { ...env, ...launch.env },
  };
}
