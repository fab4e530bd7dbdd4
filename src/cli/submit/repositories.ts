// The repositories that runs work on, and the list of them that makes a batch.
import { stripVTControlCharacters } from 'node:util';
import { repositorySchema, type Repository } from '../../api/agent-run-spec.js';
import { describeIssues } from '../../api/fields.js';
import { printable } from '../terminal/printable.js';

/** `user:password@`, or a user name so long that it can only be a token. */
const CREDENTIAL = /[a-z+]:\/\/([^/:@]*:[^/@]+|[^/@]{32,})@/i;

/** What git can clone from inside a pod: `scheme://…`, `host:path` or an absolute path. */
const CLONEABLE = /^(\w[-+.@\w]*:[^\s"',;|<>]+|\/[^"',;|<>]+)$/;
const REF = /^[^\s"',;|<>:]+$/;

const quoted = (text: string) => `"${printable(text.slice(0, 200))}"`;

/** Returns what is wrong with a repository, if anything is. It never quotes a URL with a credential. */
export function faultOf(repository: Repository): string | undefined {
  const { url, ref = 'HEAD' } = repository;
  if (CREDENTIAL.test(url)) {
    return 'The URL holds a password or token, which the agent and anyone who can read the run would see. Put it in the Secret git-credentials instead.';
  }
  const { error } = repositorySchema.safeParse(repository);
  if (error) return `The repository is invalid (${describeIssues(error)}).`;
  if (!CLONEABLE.test(url)) {
    return `${quoted(url)} is not a repository that a pod can clone. Give its URL, which \`git remote get-url origin\` prints in a checkout.`;
  }
  return REF.test(ref) ? undefined : `${quoted(ref)} is not a branch, a tag or a commit.`;
}

/**
 * Reads `URL [REF]` from each line. A line that could mean something else is an error, since a
 * misread list would start agents on the wrong things.
 */
export function parseRepositories(text: string, source: string, defaultRef?: string): Repository[] {
  const repositories = new Map<string, Repository>();
  const lines = stripVTControlCharacters(text).split(/\r\n?|\n/);
  for (const [index, line] of lines.entries()) {
    const content = line.replace(/(^|\s)#.*/s, '').trim();
    if (content === '') continue;
    const [url = '', ownRef, ...extra] = content.split(/\s+/);
    const repository = { url, ref: ownRef ?? defaultRef };
    const isWellFormed = CLONEABLE.test(url) && REF.test(ownRef ?? 'HEAD') && extra.length === 0;
    const fault =
      isWellFormed || CREDENTIAL.test(url)
        ? faultOf(repository)
        : `${quoted(content)} is not a repository. Write one URL on each line, then a space and a ref if it needs one. A comment begins with "#".`;
    if (fault) throw new Error(`Line ${index + 1} of ${source}: ${fault}`);
    // A repository that is listed twice is worked on once.
    repositories.set(JSON.stringify(repository), repository);
  }
  if (repositories.size === 0) throw new Error(`There are no repositories in ${source}.`);
  return [...repositories.values()];
}
