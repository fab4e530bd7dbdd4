// The steps with live runs, which need no cluster.
import { once } from 'node:events';
import { interruption } from '../../test/cluster/throwaway.js';
import { profileManifest, runnerProfileManifest } from './agent.js';
import { runnerLog, templateLog } from './live-logs.js';
import { liveFleet } from './live.js';
import { options } from './options.js';
import { printLive, step } from './report.js';

const tenth = Math.ceil(options.live / 10);

async function measure() {
  const growRunners = await liveFleet(runnerProfileManifest('runner'), runnerLog, tenth);
  for (const size of [tenth, options.live]) {
    printLive('under the runner', await step('Starting runs', () => growRunners(size)));
  }
  const growTemplates = await liveFleet(profileManifest('template'), templateLog, tenth);
  printLive('with a template', await step('Starting runs', () => growTemplates(tenth)));
}

const interrupted = once(interruption(), 'abort').then(() => (process.exitCode = 1));
await Promise.race([measure(), interrupted]);
// The servers would keep the process alive.
process.exit();
