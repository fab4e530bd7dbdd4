// Our image, for the containers of a runner's pod.
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { execa, type Options } from 'execa';
import { cluster } from '../../cluster/throwaway.js';

/** What a local controller gives its pods. The chart gives them its own image. */
export const RUNNER_IMAGE = 'localhost/agentrun-runner:dev';

/** It has only the pod's programs, and so takes seconds to build. */
export async function buildRunnerImage(options: Options) {
  const context = await mkdtemp(join(tmpdir(), 'agentrun-runner-'));
  try {
    await execa(process.execPath, ['scripts/build-pod.js', join(context, 'pod')], options);
    await writeFile(join(context, 'Dockerfile'), 'FROM localhost/node:dev\nCOPY pod /app/pod\n');
    await cluster(['base-image'], options);
    await cluster(['build', RUNNER_IMAGE, '--quiet', context], options);
  } finally {
    await rm(context, { recursive: true });
  }
}
