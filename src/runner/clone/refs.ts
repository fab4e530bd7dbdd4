// Asks a host for its branches, and for what a run's ref means there now.

export const HEADS = 'refs/heads/';

export interface Refs {
  /** By the full name of each ref. */
  tips: Map<string, string>;
  defaultBranch?: string;
  /** The full name of the ref that the run started from. Absent for a commit, and for a ref that is gone. */
  start?: string;
  /** Where the work is meant to go: the branch that the run started from, or else the default branch. */
  target?: string;
}

export async function surveyRefs(
  online: (...args: string[]) => Promise<string>,
  { url, ref }: { url: string; ref?: string },
  branch: string,
): Promise<Refs> {
  const listing = await online('ls-remote', '--symref', '--', url);
  const lines = [...listing.matchAll(/^(\w+)\t(refs\/[^\n^]+)$/gm)];
  const tips = new Map(lines.map(([, id = '', name = '']) => [name, id]));
  const defaultBranch = /^ref: refs\/heads\/(.+)\tHEAD$/m.exec(listing)?.[1];

  const name = ref === undefined || ref === 'HEAD' ? (defaultBranch ?? '') : ref;
  const meanings = [HEADS, '', 'refs/', 'refs/tags/'].map((prefix) => prefix + name);
  const start = [...meanings, name.replace(/^origin\//, HEADS)].find((one) => tips.has(one));
  const isOtherBranch = start?.startsWith(HEADS) && start !== HEADS + branch;
  const target = isOtherBranch ? start?.slice(HEADS.length) : defaultBranch;
  return { tips, defaultBranch, start, target };
}
