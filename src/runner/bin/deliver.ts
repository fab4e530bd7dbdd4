import { deliver } from '../deliver/index.js';

const stop = new AbortController();
process.on('SIGTERM', () => {
  stop.abort();
});
process.exitCode = await deliver(process.env, (line) => process.stdout.write(line), stop.signal);
