import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { ForgeName } from '../../../src/api/delivery.js';
import { git } from '../git-server.js';

/** A test may change any of it, as a person would. */
export interface PullRequest {
  number: number;
  title: string;
  body: string;
  head: string;
  base: string;
  draft: boolean;
  labels: string[];
  state: 'open' | 'closed' | 'merged';
  /** Where its branch was when it ended. */
  lastCommit?: string;
  /** The owner of the fork that has its branch. */
  fork?: string;
}

const PROTECTED: Record<ForgeName, string> = {
  GitHub: 'error: GH006: Protected branch update failed for $ref.',
  GitLab: 'GitLab: You are not allowed to push code to protected branches on this project.',
};

/** A bare repository on the mock forge. */
export class Repository {
  readonly pullRequests: PullRequest[] = [];

  constructor(
    readonly kind: ForgeName,
    readonly path: string,
    readonly url: string,
    readonly directory: string,
  ) {}

  git = async (...args: string[]) => (await git(this.directory, args)).stdout;

  tip = (branch: string) =>
    this.git('for-each-ref', '--format=%(objectname)', `refs/heads/${branch}`);

  /** The subjects of the commits that `base` lacks, the oldest first. */
  async commits(branch: string, base = 'main') {
    const log = await this.git('log', '--reverse', '--format=%s', `${base}..${branch}`);
    return log.split('\n').filter(Boolean);
  }

  headOf = async ({ lastCommit, head }: PullRequest) => lastCommit ?? (await this.tip(head));

  add(fields: Partial<PullRequest> & Pick<PullRequest, 'head'>): PullRequest {
    const number = this.pullRequests.length + 1;
    const usual = { title: 'By a person', body: '', base: 'main', draft: false, labels: [] };
    const added: PullRequest = { ...usual, number, state: 'open', ...fields };
    this.pullRequests.push(added);
    return added;
  }

  /** It moves no branch, so a test that merges does that too. */
  async end(pullRequest: PullRequest, state: 'closed' | 'merged') {
    Object.assign(pullRequest, { state, lastCommit: await this.headOf(pullRequest) });
    const { number, lastCommit } = pullRequest;
    const kept = this.kind === 'GitHub' ? 'pull' : 'merge-requests';
    if (lastCommit) await this.git('update-ref', `refs/${kept}/${number}/head`, lastCommit);
  }

  /** A hook refuses pushes to the branch, by default in the words of a protected one. */
  async protect(branch: string, words = PROTECTED[this.kind]) {
    const script = `#!/bin/sh\nread old new ref\n[ "$ref" != 'refs/heads/${branch}' ] || { echo "${words}"; exit 1; }\n`;
    await mkdir(join(this.directory, 'hooks'), { recursive: true });
    await writeFile(join(this.directory, 'hooks', 'pre-receive'), script, { mode: 0o755 });
  }
}
