// The steps with parked runs. It runs inside the test cluster's network.
import { once } from 'node:events';
import { interruption } from '../../test/cluster/throwaway.js';
import { connect } from '../../test/e2e/harness/api.js';
import { Namespace } from '../../test/e2e/harness/namespace.js';
import { idle, restart } from './at-rest.js';
import { ControllerProcess } from './controller-process.js';
import { seed, unseed } from './etcd.js';
import { hold } from './hold.js';
import { options } from './options.js';
import { park } from './parked.js';
import { measureAttempts } from './real-api.js';
import {
  printAtRest,
  printAttempts,
  printGrowth,
  printHold,
  printKubernetes,
  printParked,
  printSoak,
  step,
} from './report.js';
import { kubeconfig } from './serve.js';
import { registerNode, removeNode } from './simulated-node.js';
import { soak } from './soak.js';
import { parkSpecimen, type Specimen } from './specimen.js';
import { realApiServer, Tap } from './tap.js';
import { Workload } from './workload.js';

const api = await connect(kubeconfig);
await printKubernetes(api);
const ns = await Namespace.create(api, 'fleet');
const tap = await Tap.before(realApiServer, ns.name, { mayStall: true });
const workload = new Workload(ns);
await registerNode(ns, (pod) => workload.logOf(pod));

async function measureOnStandIn(specimen: Specimen) {
  printParked(await step('Parking the fleet', () => park(specimen)));
  const small = await step('Soaking', () => soak(specimen, Math.ceil(options.parked / 10)));
  printSoak(small);
  const large = await step('Soaking', () => soak(specimen, options.parked));
  printSoak(large);
  printGrowth(small, large);
  printHold(await step('Holding behind a gate', () => hold(specimen)));
}

/** Each figure is printed once it is known, so that a later step that fails does not lose it. */
async function measureOnRealApi(specimen: Specimen) {
  await step('Seeding etcd', () => seed(ns, specimen, options.realParked));
  const { controller, restart: started } = await step('Restarting', () => restart(tap));
  printAtRest('Real', started, await idle(tap, controller));
  printAttempts(await step('Making attempts', () => measureAttempts(tap, controller, workload)));
  await controller.stop();
}

async function cleanUp() {
  await unseed(ns);
  await Promise.all([ns.delete('Namespace', ns.name), removeNode(api)]);
}

async function measure() {
  const specimen = await step('Parking one run', async () => {
    const controller = await ControllerProcess.start(tap);
    return parkSpecimen(ns).finally(() => controller.stop());
  });
  if (options.only !== 'real') await measureOnStandIn(specimen);
  if (options.only !== 'stand-in') await measureOnRealApi(specimen);
}

const interrupted = once(interruption(), 'abort').then(() => (process.exitCode = 1));
await Promise.race([measure(), interrupted]).finally(cleanUp);
// The servers and watches would keep the process alive.
process.exit();
