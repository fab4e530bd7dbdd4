// Runs our own npm, and tells its failures apart.
import { realpathSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import type { FaultName } from '../../api/runner/faults.js';
import { formatDuration, type Duration } from '../../api/time.js';
import { runCommand } from '../child.js';
import { environmentOf } from '../environment.js';
import { Fault } from '../fault.js';
import type { Pod } from '../program.js';
import { startWatchdog } from '../watchdog.js';

const NETWORK =
  'E(CONN\\w+|\\w*TIMEOUT|TIMEDOUT|AI_AGAIN|NOTFOUND|\\w+UNREACH|PIPE|INTEGRITY|408|429|5\\d\\d)|FETCH_ERROR|ERR_SOCKET_TIMEOUT|Z_BUF_ERROR';

/** For the code that npm ends with. The first that matches wins. */
const BY_CODE: [FaultName, RegExp][] = [
  ['WorkspaceFull', /^(ENOSPC|EDQUOT)$/],
  ['RegistryUnavailable', new RegExp(`^(${NETWORK})$`)],
  ['PackageNotFound', /^(E404|ETARGET|ENOVERSIONS)$/],
  ['RegistryRefused', /^(E40[137]|ENEEDAUTH|EOTP)$/],
];

const MEANINGS: Partial<Record<FaultName, string>> = {
  RegistryUnavailable: 'The npm registry is not available.',
  PackageNotFound: 'The npm registry does not have the package or its version.',
  RegistryRefused: 'The npm registry refused the request.',
};

const faultOfCode = (code: string) => BY_CODE.find(([, pattern]) => pattern.test(code))?.[0];

export interface Outcome {
  succeeded: boolean;
  log: string;
}

/**
 * npm goes on when it cannot fetch an optional package, which is where the agents keep their binaries.
 * So this gives a code for each request that failed, whether or not npm minded.
 */
function failedRequests(log: string): { code: string; line: string }[] {
  return [...log.matchAll(/^npm http fetch GET (\d+ )?\S+(?:.* failed with (\w+))?.*/gm)].flatMap(
    ([line, status, reason]) => {
      const answer = reason ?? status?.trim() ?? '';
      if (/^[23]\d\d$|^$/.test(answer)) return [];
      return { code: /^\d+$/.test(answer) ? `E${answer}` : answer, line };
    },
  );
}

/** npm logs a request when it ends, so a package that broke off shows only by being dropped. */
const hasBrokenOff = (log: string) =>
  [...log.matchAll(/failed optional dependency \S*node_modules\/(\S+)/g)].some(
    ([, name = '']) =>
      !log
        .match(/^npm http fetch .*/gm)
        ?.join()
        .includes(`/${name}/-/`),
  );

function causeOf(log: string, requestCode = ''): FaultName {
  const ending = /^npm (?:error|ERR!) code (\S+)/m.exec(log)?.[1] ?? '';
  const otherwise = hasBrokenOff(log) ? 'RegistryUnavailable' : 'InstallError';
  return faultOfCode(ending) ?? faultOfCode(requestCode) ?? otherwise;
}

/** `problem` is why the installed program does not run. Gives nothing if the install is whole. */
export function faultOfInstall({ succeeded, log }: Outcome, problem?: string): Fault | undefined {
  const requests = failedRequests(log);
  const outage = requests.find(({ code }) => faultOfCode(code) === 'RegistryUnavailable');
  if (succeeded && problem === undefined && !outage) return undefined;

  const request = outage ?? requests.at(-1);
  const fault = causeOf(log, request?.code);
  const errors = log.match(/^npm (error|ERR!) .*/gm)?.slice(0, 20) ?? [];
  const meaning = MEANINGS[fault] ?? 'The agent could not be installed.';
  return new Fault(fault, [meaning, request?.line ?? [], errors, problem ?? []].flat().join('\n'));
}

export interface Request {
  name: string;
  version: string;
  prefix: string;
  /** npm and the packages' scripts write here, since a user that the image does not know has no HOME. */
  home: string;
  stall: Duration;
}

export async function runNpm(pod: Pod, request: Request): Promise<Outcome> {
  const { name, version, prefix, home, stall } = request;
  const bin = dirname(process.execPath);
  const env = environmentOf(pod);
  // npm notices a stall by itself, except while it connects.
  const watchdog = startWatchdog(2 * stall, dirname(prefix));
  let log = '';
  const code = await runCommand({
    program: process.execPath,
    args: [
      realpathSync(join(bin, 'npm')),
      ...['install', '--global', `--prefix=${prefix}`, `--allow-scripts=${name}`],
      ...['--no-audit', '--no-fund', '--no-update-notifier', '--include=optional'],
      ...['--loglevel=verbose', '--fetch-retries=0', `--fetch-timeout=${stall}`],
      ...['--', `${name}@${version}`],
    ],
    cwd: home,
    // A package's scripts get our Node too.
    env: { ...env, HOME: home, PATH: `${bin}:${env.PATH ?? ''}` },
    signal: AbortSignal.any([pod.signal, watchdog.signal]),
    onOutput: (text) => {
      watchdog.feed();
      log += text;
    },
  }).finally(watchdog.stop);
  pod.signal.throwIfAborted();
  if (watchdog.signal.aborted) {
    const silence = formatDuration(2 * stall);
    throw new Fault('RegistryUnavailable', `The npm registry sent nothing for ${silence}.`);
  }
  return { succeeded: code === 0, log: stripVTControlCharacters(log) };
}
