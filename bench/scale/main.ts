// `npm run bench:scale`. For parked runs it uses the test cluster if it is up, and otherwise starts it.
import { execa } from 'execa';
import { applyCrds, cluster, withCluster } from '../../test/cluster/throwaway.js';
import { withLoopback } from './loopback.js';
import { options } from './options.js';
import { printMachine } from './report.js';

const argumentsFor = (file: string) => ['--import=tsx', file, ...process.argv.slice(2)];

await printMachine();
if (options.only !== 'live') {
  await withCluster(async (shown) => {
    await applyCrds(shown);
    await cluster(['exec', process.execPath, ...argumentsFor('bench/scale/in-cluster.ts')], shown);
  });
}
if ((options.only ?? 'live') === 'live' && !process.exitCode) {
  await withLoopback((shown) =>
    execa(process.execPath, argumentsFor('bench/scale/no-cluster.ts'), shown),
  );
}
