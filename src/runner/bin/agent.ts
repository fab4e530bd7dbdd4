import { runAttempt } from '../attempt/attempt.js';
import { openPod } from '../program.js';

process.exitCode = await runAttempt(openPod('Clone'));
