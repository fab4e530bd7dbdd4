// The built controller, started as the image and the chart start it, and measured from outside.
import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { freePort } from '../../test/e2e/harness/free-port.js';
import { scrape } from '../../test/e2e/harness/metrics.js';
import { until } from '../../test/e2e/harness/until.js';
import type { Tap } from './tap.js';

const SCRAPE_EVERY_MS = 30_000;
/** The unit of CPU time in /proc. */
const TICK_MS = 10;

const [, entrypoint] = /^ENTRYPOINT (.*)$/m.exec(readFileSync('Dockerfile', 'utf8'))!;
export const NODE_ARGS: string[] = JSON.parse(entrypoint).slice(1);

const ACCOUNT = '/var/run/secrets/kubernetes.io/serviceaccount';

/** Runs a command as in a pod: with a service account's files, in a mount namespace of its own. */
function spawnAsPod({ kubeconfig }: Tap, command: string[]) {
  const { server, caFile } = kubeconfig.getCurrentCluster()!;
  const { hostname, port } = new URL(server);
  const script = `mount -t tmpfs tmpfs /run && mkdir -p ${ACCOUNT} && cp "$CA" ${ACCOUNT}/ca.crt &&
    printf default >${ACCOUNT}/namespace && echo "$TOKEN" >${ACCOUNT}/token && exec "$@"`;
  return spawn('unshare', ['--mount', 'sh', '-c', script, 'sh', ...command], {
    stdio: ['ignore', 'pipe', 'inherit'],
    env: {
      PATH: process.env.PATH,
      // There is no kubeconfig under this home.
      HOME: '/run',
      NODE_ENV: 'production',
      KUBERNETES_SERVICE_HOST: hostname,
      KUBERNETES_SERVICE_PORT: port,
      CA: caFile,
      TOKEN: kubeconfig.getCurrentUser()!.token,
    },
  });
}

export class ControllerProcess {
  /** From its spawn until /readyz passed. */
  readyMs = 0;
  readonly #child: ChildProcess;
  readonly #address: string;
  readonly #scraping = setInterval(() => this.metrics().catch(console.error), SCRAPE_EVERY_MS);
  readonly #kill = () => this.#child.kill('SIGKILL');
  #stopping = false;

  private constructor(tap: Tap, port: number) {
    const args = ['controller', `--namespace=${tap.namespace}`, `--metrics-port=${port}`];
    args.push('--runner-image=registry.example.com/platform/agentrun:1.0.0');
    // A controller that loses its lease ends.
    if (!tap.mayStall) args.push('--leader-elect');
    this.#address = `127.0.0.1:${port}`;
    this.#child = spawnAsPod(tap, [process.execPath, ...NODE_ARGS, ...args]);
    createInterface(this.#child.stdout!).on('line', (line) => {
      if (!line.startsWith('{"level":"info"')) console.error(`controller: ${line.slice(0, 300)}`);
    });
    process.once('exit', this.#kill);
    this.#child.once('exit', (code, signal) => {
      if (!this.#stopping) throw new Error(`The controller ended with ${signal ?? code}`);
    });
  }

  /** Resolves once it is ready, leads, and has looked at every run. */
  static async start(tap: Tap) {
    const port = await freePort();
    const start = performance.now();
    const controller = new ControllerProcess(tap, port);
    while (!(await controller.#isReady())) await sleep(100);
    controller.readyMs = performance.now() - start;
    await controller.untilIdle();
    return controller;
  }

  async untilIdle() {
    const isIdle = async () => {
      const { sum } = await this.metrics();
      const busy = sum('workqueue_depth') + sum('controller_runtime_active_workers');
      return sum('controller_runtime_max_concurrent_reconciles') > 0 && busy === 0;
    };
    await until('the controller to be idle', isIdle, 600);
  }

  metrics() {
    return scrape(this.#address);
  }

  /** User and system time of all its threads. */
  get cpuMs() {
    const [user, system] = this.#proc('stat').split(') ')[1].split(' ').slice(11, 13);
    return (Number(user) + Number(system)) * TICK_MS;
  }

  get residentMiB() {
    return this.#memory('VmRSS');
  }

  get peakMiB() {
    return this.#memory('VmHWM');
  }

  async stop() {
    this.#stopping = true;
    clearInterval(this.#scraping);
    this.#child.kill();
    await once(this.#child, 'exit');
    process.off('exit', this.#kill);
  }

  async #isReady() {
    const response = await fetch(`http://${this.#address}/readyz`).catch(() => undefined);
    await response?.text();
    return response?.ok;
  }

  #memory(field: string) {
    return Number(new RegExp(`${field}:\\s+(\\d+)`).exec(this.#proc('status'))![1]) / 1024;
  }

  #proc(file: string) {
    return readFileSync(`/proc/${this.#child.pid}/${file}`, 'utf8');
  }
}
