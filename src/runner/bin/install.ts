import { install } from '../install/index.js';
import { openPod, prepare } from '../program.js';

process.exitCode = await prepare(openPod('Install'), install);
