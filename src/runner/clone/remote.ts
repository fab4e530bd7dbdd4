// Runs git against a host, with a credential that is written to no file.
import type { Credential } from '../../api/repository-url.js';
import { VARIABLES } from '../../api/runner/plan.js';
import { formatDuration, type Duration } from '../../api/time.js';
import { runCommand } from '../child.js';
import { Fault } from '../fault.js';
import { Secrets } from '../secrets.js';
import { startWatchdog } from '../watchdog.js';
import { faultOfGit } from './failures.js';

export interface Remote {
  /** With no credential in it. */
  url: string;
  credentials: Credential[];
  env: NodeJS.ProcessEnv;
  signal: AbortSignal;
  stall: Duration;
  /** Where git keeps the objects. While it grows, the transfer has not stalled. */
  objects?: string;
  /** More of git's settings, each as NAME=VALUE. */
  settings?: string[];
}

/** git asks a helper only for the host that it is set for, also after a redirect and in a submodule. */
function settingsOf({ credentials, settings = [] }: Remote): string[] {
  const helpers = credentials.map(
    ({ origin }, index) =>
      `credential.${origin}.helper=!f() { printf '%s\\n' "$AGENTRUN_CREDENTIAL_${index}"; }; f`,
  );
  return [
    'credential.helper=',
    ...helpers,
    'core.hooksPath=/dev/null',
    // The objects may name another repository to borrow from, in which git would otherwise run.
    'core.alternateRefsCommand=true',
    'protocol.ext.allow=never',
    'protocol.file.allow=user',
    // Some volumes give every file to one owner.
    'safe.directory=*',
    'gc.auto=0',
    'maintenance.auto=false',
    // A small fetch would otherwise show no progress.
    'transfer.unpackLimit=1',
    ...settings,
  ].flatMap((setting) => ['-c', setting]);
}

function variablesOf({ env, credentials, objects }: Remote): NodeJS.ProcessEnv {
  const answers = credentials.map(({ username, password = '' }, index): [string, string] => [
    `AGENTRUN_CREDENTIAL_${index}`,
    `username=${username}\npassword=${password}`,
  ]);
  return {
    ...env,
    ...Object.fromEntries(answers),
    [VARIABLES.gitCredentials]: undefined,
    // The container's own may lie in the workspace.
    HOME: '/dev/null',
    XDG_CONFIG_HOME: undefined,
    GIT_OBJECT_DIRECTORY: objects,
    LC_ALL: 'C',
    GIT_TERMINAL_PROMPT: '0',
    // Shows life while there is no progress to show, as when a long list of refs arrives.
    GIT_TRACE_PACKET: '2',
  };
}

const NOISE = /\bpacket: |^(remote: )?([\w ]+: +\d+(%|,|\s*$)|Total \d+)|^Cloning into|^\s*$/;
const KEPT_LINES = 20;

async function run(remote: Remote, cwd: string, args: string[]) {
  const watchdog = startWatchdog(remote.stall, remote.objects);
  let output = '';
  let lines = [''];
  let packets = 0;
  const code = await runCommand({
    program: 'git',
    args: [...settingsOf(remote), ...args],
    cwd,
    env: variablesOf(remote),
    signal: AbortSignal.any([remote.signal, watchdog.signal]),
    onOutput: (text, stream) => {
      watchdog.feed();
      if (stream === 'stdout') output += text;
      else {
        const more = `${lines.pop() ?? ''}${text}`.split(/[\r\n]/);
        const unfinished = more.pop() ?? '';
        packets += more.filter((line) => line.includes('packet: ')).length;
        lines = [...lines, ...more.filter((line) => !NOISE.test(line)), unfinished];
        lines = lines.slice(-KEPT_LINES);
      }
    },
  }).finally(watchdog.stop);
  remote.signal.throwIfAborted();
  if (code === 0) return { output: output.trim(), packets };
  if (watchdog.signal.aborted) {
    const silence = formatDuration(remote.stall);
    throw new Fault('GitHostUnavailable', `The git host sent nothing for ${silence}.`);
  }
  const { credentials, url } = remote;
  const { mask } = new Secrets(credentials.map(({ username, password }) => password ?? username));
  const origin = URL.canParse(url) ? new URL(url).origin : undefined;
  const hasCredential = origin?.startsWith('http')
    ? credentials.some((credential) => credential.origin === origin)
    : true;
  throw faultOfGit(mask(lines.join('\n').trim()), hasCredential);
}

/**
 * Gives git's output, or throws a `Fault`. A command that is silent for `stall` is cut, so give it
 * `--progress`, or an infinite `stall` if it calls no host.
 */
export const runGit = async (remote: Remote, cwd: string, args: string[]): Promise<string> =>
  (await run(remote, cwd, args)).output;

export async function listRefs(remote: Remote): Promise<string[]> {
  const { output, packets } = await run(remote, '/', ['ls-remote', '--refs', '--', remote.url]);
  // git takes a web page of one line, such as a company's sign-in page, for an empty repository.
  if (output === '' && packets === 0) {
    throw new Fault('RepositoryNotFound', 'What answers at this address is no git repository.');
  }
  return output.match(/refs\/\S+/g) ?? [];
}
