// Runs git against a host, with a credential that is written to no file, and tells its failures apart.
import { lookup } from 'node:dns/promises';
import type { FaultName } from '../../api/runner/faults.js';
import { VARIABLES } from '../../api/runner/plan.js';
import { formatDuration, type Duration } from '../../api/time.js';
import { runCommand } from '../child.js';
import { Fault } from '../fault.js';
import { Secrets } from '../secrets.js';
import { startWatchdog } from '../watchdog.js';
import type { Credential } from './credentials.js';

export interface Remote {
  /** With no credential in it. */
  url: string;
  credentials: Credential[];
  env: NodeJS.ProcessEnv;
  signal: AbortSignal;
  stall: Duration;
  /** Where the objects arrive. While it grows, the transfer has not stalled. */
  objects?: string;
}

/** The first that matches wins. A refusal is often followed by "the remote end hung up". */
const FAILURES: [FaultName, RegExp][] = [
  ['WorkspaceFull', /No space left on device|Disk quota exceeded/],
  ['GitHostUnavailable', /^remote:.*(rate limit|too many requests|try again|unable to handle)/im],
  ['RefNotFound', /couldn't find remote ref|not our ref|unadvertised object/i],
  ['GitCredentialMissing', /could not read (Username|Password)/],
  ['GitCredentialRefused', /Authentication failed|(error:|HTTP) 40[13]\b|Permission denied \(/],
  ['GitHostUnavailable', /(error:|HTTP|response|code) (408|425|429|5\d\d)\b/],
  ['RepositoryNotFound', /repository ('' )?(not found|does not exist)|could not be found/i],
  ['RepositoryNotFound', /not appear to be a git repo|is this a git repo|repository not exported/],
  ['RepositoryNotFound', /error: 4(00|04|05|10)\b|url base from redirection|URL (using|rejected)/],
  ['RepositoryNotFound', /transport '' not allowed|find remote helper|strange (host|path)name/],
  ['CloneError', /certificate|Host key verification|wrong version number|unexpected TLS packet/i],
  ['GitHostUnavailable', /Could(n't| not) (resolve|connect)|(Failed|unable) to (connect|look up)/],
  ['GitHostUnavailable', /timed out|Connection (refused|reset|closed)|unreachable|No route to/i],
  ['GitHostUnavailable', /RPC failed|early EOF|hung up|unexpected disconnect|Empty reply/],
  ['GitHostUnavailable', /(Recv|Send) failure|transfer closed|HTTP\/2|gnutls|SSL_|TLS conn/i],
  ['GitHostUnavailable', /expected flush|bytes of (body|length header)|corruption on the remote/],
];

const MEANINGS: Partial<Record<FaultName, string>> = {
  GitHostUnavailable: 'The git host is not available.',
  RepositoryNotFound:
    'There is no repository at this address, or the credential is not allowed to see it.',
  GitCredentialMissing:
    'The git host asks for a credential, and there is none for it. Some hosts also do so when the address is wrong.',
  GitCredentialRefused: 'The git host refused the credential.',
  RefNotFound: 'The repository has no such branch, tag or commit.',
};

export function faultOfGit(output: string, hasCredential: boolean): Fault {
  // An address or a name in quotes could hold any of the words above.
  const words = output.replaceAll(/(?<=^|\s)'[^'\n]*'/g, "''");
  const found = FAILURES.find(([, pattern]) => pattern.test(words))?.[0] ?? 'CloneError';
  const name = found === 'GitCredentialRefused' && !hasCredential ? 'GitCredentialMissing' : found;
  return new Fault(name, `${MEANINGS[name] ?? 'git failed.'}\n${output}`);
}

/** git says the same of a misspelt host as of a name server that is down, so we ask for ourselves. */
export async function withUnknownHost(error: unknown): Promise<unknown> {
  if (!(error instanceof Fault) || error.fault !== 'GitHostUnavailable') return error;
  const host = /Could not resolve host(?::|name) ([\w.-]+)/.exec(error.message)?.[1];
  if (host === undefined) return error;
  const code = await lookup(host).catch((cause: unknown) => (cause as NodeJS.ErrnoException).code);
  if (code !== 'ENOTFOUND') return error;
  return new Fault('RepositoryNotFound', `There is no host called ${host}.`);
}

/** git asks a helper only for the host that it is set for, also after a redirect and in a submodule. */
function settingsOf({ credentials }: Remote): string[] {
  const helpers = credentials.map(
    ({ origin }, index) =>
      `credential.${origin}.helper=!f() { printf '%s\\n' "$AGENTRUN_CREDENTIAL_${index}"; }; f`,
  );
  return [
    'credential.helper=',
    ...helpers,
    'core.hooksPath=/dev/null',
    'protocol.ext.allow=never',
    'protocol.file.allow=user',
    'gc.auto=0',
    'maintenance.auto=false',
    // A small fetch would otherwise show no progress.
    'transfer.unpackLimit=1',
  ].flatMap((setting) => ['-c', setting]);
}

function variablesOf({ env, credentials }: Remote): NodeJS.ProcessEnv {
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
    LC_ALL: 'C',
    GIT_TERMINAL_PROMPT: '0',
    // Shows life while there is no progress to show, as when a long list of refs arrives.
    GIT_TRACE_PACKET: '2',
  };
}

const NOISE = /\bpacket: |^(remote: )?([\w ]+: +\d+(%|,|\s*$)|Total \d+)|^Cloning into|^\s*$/;
const KEPT_LINES = 20;

/**
 * Gives git's output, or throws a `Fault`. A command that is silent for `stall` is cut, so give it
 * `--progress`, or an infinite `stall` if it calls no host.
 */
export async function runGit(remote: Remote, cwd: string, args: string[]): Promise<string> {
  const watchdog = startWatchdog(remote.stall, remote.objects);
  let output = '';
  let lines = [''];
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
        lines = [...lines, ...more.filter((line) => !NOISE.test(line)), unfinished];
        lines = lines.slice(-KEPT_LINES);
      }
    },
  }).finally(watchdog.stop);
  remote.signal.throwIfAborted();
  if (code === 0) return output.trim();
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
