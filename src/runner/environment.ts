// The variables that npm, setup, verify and the agent get.
import { RUNNER_DIRECTORY } from '../api/runner/layout.js';
import { VARIABLES } from '../api/runner/plan.js';
import { PROXY_HOST } from '../api/runner/proxy.js';
import type { Pod } from './program.js';

const OURS = [VARIABLES.plan, VARIABLES.earlierPrompt, VARIABLES.instructions, VARIABLES.secret];

export function environmentOf({ env, layout }: Pick<Pod, 'env' | 'layout'>): NodeJS.ProcessEnv {
  const kept = Object.entries(env).filter(([name]) => !OURS.some((our) => name.startsWith(our)));
  const direct = [env.NO_PROXY ?? env.no_proxy ?? [], PROXY_HOST, 'localhost'].flat().join();
  return {
    ...Object.fromEntries(kept),
    // The start script kept them from our own Node.
    ...(env.AGENTRUN_NODE_OPTIONS && { NODE_OPTIONS: env.AGENTRUN_NODE_OPTIONS }),
    HOME: layout.home,
    // Ours come last, so that a project is built with the image's own Node if it has one.
    PATH: `${env.PATH ?? ''}:${RUNNER_DIRECTORY}/bin`,
    NO_PROXY: direct,
    no_proxy: direct,
  };
}
