// The runs that a submission stands for. A submission and a name always give the same runs under
// the same names, and that is what makes it safe to submit them again.
import { createHash, randomBytes } from 'node:crypto';
import type { z } from 'zod';
import type { Repository, runSpecSchema } from '../../api/agent-run-spec.js';
import { AGENT_RUNS, BATCH_LABEL } from '../../api/names.js';
import { MAX_BATCH_NAME, type Submission } from './submission.js';

export interface Manifest {
  apiVersion: string;
  kind: string;
  metadata: {
    name: string;
    namespace?: string;
    labels?: Record<string, string>;
    annotations?: Record<string, string>;
  };
  spec: z.input<typeof runSpecSchema>;
}

const MAX_NAME = 63;
const SUFFIX_LENGTH = 8;

/** Joins the two, and cuts the first as far as the limit needs. */
const suffixed = (stem: string, hex: string, limit: number) =>
  `${stem.slice(0, limit - SUFFIX_LENGTH - 1).replace(/[-.]+$/, '')}-${hex.slice(0, SUFFIX_LENGTH)}`;

/** The name is chosen here, and not by the API server, so that a create is safe to repeat. */
export const freshName = ({ profileName }: Submission): string =>
  suffixed(profileName, randomBytes(SUFFIX_LENGTH).toString('hex'), MAX_BATCH_NAME);

/** It depends on no other line of the list, so the list may be edited between two submissions. */
function nameInBatch(batchName: string, { url, ref = '' }: Repository): string {
  const project = url.toLowerCase().split(/[/:]/).findLast(Boolean) ?? '';
  const words = project.replace(/\.git$/, '').match(/[a-z0-9]+/g) ?? [];
  const hash = createHash('sha256').update(`${url} ${ref}`).digest('hex');
  return suffixed([batchName, ...words].join('-'), hash, MAX_NAME);
}

export function planRuns(submission: Submission, name: string, namespace?: string): Manifest[] {
  const { labels: ownLabels, batch, ...spec } = submission;
  const { apiVersion, kind } = AGENT_RUNS;
  const labels = batch ? { ...ownLabels, [BATCH_LABEL]: name } : ownLabels;
  const manifest = (runName: string, more: Manifest['spec'] = {}): Manifest => ({
    apiVersion,
    kind,
    metadata: { name: runName, namespace, labels },
    spec: { ...spec, ...more },
  });
  if (!batch) return [manifest(name)];

  const { repositories, maxConcurrent: limit, summary } = batch;
  const concurrency = limit === undefined ? undefined : { group: name, limit };
  const runs = repositories.map((repository) =>
    manifest(nameInBatch(name, repository), { repository, concurrency }),
  );
  if (summary === undefined) return runs;
  return [
    ...runs,
    manifest(`${name}-summary`, {
      prompt: summary,
      dependsOn: runs.map(({ metadata }) => metadata.name),
      dependsOnPolicy: 'Finished',
      mountDependencies: true,
      // The summary is wanted most on the night when the others expire.
      expireAfter: undefined,
      // These are about a repository, and the summary has none.
      setup: undefined,
      verify: undefined,
      deliver: undefined,
    }),
  ];
}
