import { clone } from '../clone/index.js';
import { openPod, prepare } from '../program.js';

process.exitCode = await prepare(openPod('Clone'), clone);
