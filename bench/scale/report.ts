// Prints the figures, each beside its target.
import { availableParallelism, loadavg, machine, totalmem } from 'node:os';
import { execa } from 'execa';
import type { Api } from '../../test/e2e/harness/api.js';
import { NODE_ARGS } from './controller-process.js';
import type { idle as idling, restart as restarting } from './at-rest.js';
import type { hold } from './hold.js';
import type { LiveFigures } from './live.js';
import { options } from './options.js';
import type { park } from './parked.js';
import type { measureAttempts } from './real-api.js';
import type { soak } from './soak.js';

type Real = Awaited<ReturnType<typeof measureAttempts>>;
type Parked = Awaited<ReturnType<typeof park>>;
type Restart = Awaited<ReturnType<typeof restarting>>['restart'];
type Idle = Awaited<ReturnType<typeof idling>>;
type Soak = Awaited<ReturnType<typeof soak>>;

/** Two figures this close count as the same. */
const NOISE = 1.05;

function percentile(values: number[], percent: number) {
  return values.toSorted((a, b) => a - b)[Math.ceil((values.length * percent) / 100) - 1];
}

const median = (values: number[]) => percentile(values, 50);
const ms = (value: number) => `${value.toFixed(value < 20 ? 1 : 0)} ms`;
const seconds = (value: number) => `${(value / 1000).toFixed(1)} s`;
const mib = (value: number) => `${value.toFixed(0)} MiB`;

function row(figure: string, value: string, target?: string, met?: boolean) {
  const verdict = target ? `  [${met ? 'met' : 'MISSED'}: ${target}]` : '';
  console.log(`  ${figure.padEnd(36)}${value}${verdict}`);
}

export async function step<T>(what: string, work: () => Promise<T>) {
  const start = performance.now();
  const result = await work();
  console.error(`${what} took ${seconds(performance.now() - start)}; load ${loadavg()[0]}`);
  return result;
}

export async function printMachine() {
  const { stdout } = await execa('lscpu', { env: { LC_ALL: 'C' } });
  const cpu = /^Model name:\s*(.*)$/m.exec(stdout)?.[1];
  const memory = `${(totalmem() / 2 ** 30).toFixed(0)} GiB`;
  console.log('Conditions');
  row('Hardware', `${availableParallelism()} cores of ${cpu} (${machine()}), ${memory}`);
  row('Controller', `node ${process.version} ${NODE_ARGS.join(' ')}`);
}

export async function printKubernetes(api: Api) {
  const { gitVersion, platform } = await api('GET', '/version');
  const emulated = platform.endsWith('amd64') && machine() !== 'x86_64';
  row('Kubernetes', `${gitVersion} for ${platform}`);
  if (emulated) row('', 'It is emulated, which skews every ratio. See docs/figures.md.');
}

const spread = (values: number[]) =>
  `median ${ms(median(values))}, p99 ${ms(percentile(values, 99))}, of ${values.length}`;

const printMemory = (peakMiB: number) =>
  row('Resident memory at most', mib(peakMiB), 'under 300 MiB', peakMiB < 300);

const printWrites = (writes: number) =>
  row('Writes for an attempt', writes.toFixed(2), 'at most 6', writes <= 6);

const printLateness = (all: number[]) =>
  row('retryNotBefore to first write', spread(all), 'p99 under 100 ms', percentile(all, 99) < 100);

/** The heading has the number of runs that the controller itself counts. */
export function printAtRest(server: string, restart: Restart, idle: Idle) {
  const { readyMs, cpuMs, writes, runs } = restart;
  console.log(`\n${server} API server, ${runs} runs parked`);
  row('Restart to ready', `${seconds(readyMs)}, and ${seconds(cpuMs)} of CPU until idle`);
  row('Writes after the restart', String(writes), 'none', writes === 0);
  row(`Calls in ${options.idle} s parked`, String(idle.calls), 'none', idle.calls === 0);
  row('CPU while parked', `${idle.millicores.toFixed(1)} millicores`);
  const memory = `${mib(idle.residentMiB)} parked, ${mib(idle.peakMiB)} at most`;
  row('Resident memory', memory, 'under 300 MiB', idle.peakMiB < 300);
}

export function printAttempts(figures: Real) {
  const { reactionMs: ours, jobReactionMs: theirs, cpuMsPerAttempt } = figures;
  row('Exit to a plain Job Failed', spread(theirs));
  row('Exit to retryNotBefore', spread(ours), 'under half', median(ours) < median(theirs) / 2);
  // With one attempt for each run, no wait has ended.
  if (figures.latenessMs.length > 0) printLateness(figures.latenessMs);
  printWrites(figures.writesPerAttempt);
  row('All calls for an attempt', figures.callsPerAttempt.toFixed(2));
  row('CPU for an attempt', ms(cpuMsPerAttempt), 'under 10 ms', cpuMsPerAttempt < 10);
  printMemory(figures.peakMiB);
}

export function printParked({ restart, idle, listMs, latenessMs, peakMiB }: Parked) {
  printAtRest('Stand-in', restart, idle);
  const ratio = restart.readyMs / listMs;
  const value = `${ratio.toFixed(2)} times its ${seconds(listMs)}`;
  row('Restart against a bare list', value, 'under 2 times', ratio < 2);
  printLateness(latenessMs);
  printMemory(peakMiB);
}

export function printGrowth(small: Soak, large: Soak) {
  const growth = large.cpuMsPerAttempt / small.cpuMsPerAttempt;
  const value = `${growth.toFixed(2)} times that with ${small.parked}`;
  row('CPU for an attempt', value, 'no more, within 5%', growth < NOISE);
}

export function printSoak({ parked, cpuMsPerAttempt, samples, peakMiB, ...figures }: Soak) {
  const quarters = [0, 1, 2, 3].map((quarter) => {
    const within = samples.filter(
      ({ attempts }) => Math.floor((4 * attempts) / options.soak) === quarter,
    );
    return median(within.map(({ residentMiB }) => residentMiB)) ?? NaN;
  });
  console.log(`\nStand-in API server, ${parked} runs parked, ${options.soak} attempts`);
  row('Attempts a second', figures.attemptsPerSecond.toFixed(0));
  row('CPU for an attempt', ms(cpuMsPerAttempt), 'under 10 ms', cpuMsPerAttempt < 10);
  printWrites(figures.writesPerAttempt);
  // In the first quarter the busy runs' histories fill, and the compiler is at work.
  const flat = quarters[3] < quarters[1] * NOISE;
  row('Resident memory in each quarter', quarters.map(mib).join(', '), 'flat', flat);
  printMemory(peakMiB);
}

export function printHold({ held, idle, ...figures }: Awaited<ReturnType<typeof hold>>) {
  console.log(`\nStand-in API server, ${held} runs held behind one gate`);
  row('CPU to start and hold them all', seconds(figures.entryCpuMs));
  row(`Calls in ${options.idle} s held`, `${idle.calls}; canaries so far: ${figures.canaries}`);
  row('CPU while held', `${idle.millicores.toFixed(1)} millicores`);
  printMemory(figures.peakMiB);
}

export function printLive(under: string, figures: LiveFigures) {
  const { runs, restart, start, idle, peakMiB } = figures;
  console.log(`\nStand-in API server, ${runs} live runs ${under}, behind a gate`);
  const each = (total: number) => (total / start.runs).toFixed(1);
  row(`Starting ${start.runs} until served`, seconds(start.ms));
  row('Calls for each', `${each(start.calls)}, of which ${each(start.logReads)} read its log`);
  row('CPU for each', ms(start.cpuMs / start.runs));
  row(`Calls in ${options.idle} s served`, String(idle.calls), 'none', idle.calls === 0);
  row('Log reads a second', (idle.logReads / options.idle).toFixed(1));
  row('CPU while served', `${idle.millicores.toFixed(1)} millicores`);
  row('Restart to ready', seconds(restart.readyMs));
  row('Calls then, the lists aside', String(restart.otherCalls), 'none', restart.otherCalls === 0);
  const memory = `${mib(idle.residentMiB)} served, ${mib(peakMiB)} at most`;
  row('Resident memory', memory, 'under 400 MiB', peakMiB < 400);
}
