// Tells from git's words why it could not reach a repository.
import { lookup } from 'node:dns/promises';
import type { FaultName } from '../../api/runner/faults.js';
import { Fault } from '../fault.js';

/** The first that matches wins. A refusal is often followed by "the remote end hung up". */
const FAILURES: [FaultName, RegExp][] = [
  ['WorkspaceFull', /No space left on device|Disk quota exceeded/],
  ['GitHostUnavailable', /^remote:.*(rate limit|too many requests|unable to handle)/im],
  ['RefNotFound', /couldn't find remote ref|not our ref|unadvertised object/i],
  ['GitCredentialMissing', /could not read (Username|Password)/],
  ['GitCredentialRefused', /Authentication failed|(error:|HTTP) 40[13]\b|Permission denied \(/],
  ['GitHostUnavailable', /(error:|HTTP|response|code) (408|425|429|5\d\d)\b/],
  ['RepositoryNotFound', /repository ('' )?(not found|does not exist)|could not be found/i],
  ['RepositoryNotFound', /not appear to be a git repo|is this a git repo|repository not exported/],
  ['RepositoryNotFound', /error: 4(00|04|05|10)\b|url base from redirection|URL (using|rejected)/],
  [
    'RepositoryNotFound',
    /transport '' not allowed|find remote helper|is not a git command|strange (host|path)name/,
  ],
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
