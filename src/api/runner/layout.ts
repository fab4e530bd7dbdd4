// Where things are in a runner's pod. Workspaces outlive releases, so these paths must not change.
import { posix } from 'node:path';

/** The programs in our own image. Each is a file of src/runner/bin, bundled. */
export const ownCommand = (program: 'copy' | 'proxy' | 'clone' | 'deliver' | 'read'): string[] => [
  'node',
  // These keep the proxy's memory flat, however much passes through it.
  ...(program === 'proxy' ? ['--expose-gc', '--max-semi-space-size=1', '--single-threaded'] : []),
  `/app/pod/${program}.mjs`,
];

/** A volume of the pod, into which `copy` puts the runner with its Node and npm. */
export const RUNNER_DIRECTORY = '/agentrun/runner';

/** An empty volume that only the container with git's token mounts. */
export const SCRATCH_DIRECTORY = '/agentrun/scratch';

/** The programs that run in the user's image. */
export const copiedCommand = (program: 'install' | 'agent'): string[] => [
  'sh',
  `${RUNNER_DIRECTORY}/start`,
  program,
];

/** The outputs that the runner declares, besides the answer. */
export const DIFF_OUTPUT = 'diff';
/** The commit that the diff applies to. */
export const BASE_OUTPUT = 'base';
export const VERIFY_OUTPUT = 'verify.log';
/** The answer of the turn before, while this one has ended early with none of its own. */
export const EARLIER_ANSWER_OUTPUT = 'earlier-answer';

export function layoutOf(root: string) {
  const at = (...names: string[]) => posix.join(root, ...names);
  return {
    root,
    checkout: at('repo'),
    /** The HOME of setup, verify and every agent. */
    home: at('home'),
    /** Holds a profile's conversations, at the paths that they would have in HOME. */
    profileHome: (name: string) => at('profiles', name, 'home'),
    /** A directory for each agent and version that has been installed. */
    agents: at('agents'),
    /** What the runner knows of the run. */
    record: at('record'),
    /** An attempt's events, one a line. */
    transcript: (attempt: number) => at('record', 'transcripts', `${attempt}.jsonl`),
    /** A file for each of the latest outputs, whatever its size. */
    outputs: at('record', 'outputs'),
    /** The messages of the commits that the agent has made since the last delivery. */
    commitMessage: at('record', 'commit-message'),
  };
}
export type Layout = ReturnType<typeof layoutOf>;
