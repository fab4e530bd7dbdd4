// CI's own configuration runs with the repository's secrets as soon as it is pushed.
import { posix } from 'node:path';
import { fromBytes, LINK, records } from '../checkout/git.js';
import { DeliveryFault } from './fault.js';
import { entriesOf, fetchFiles, type Entry, type Scratch } from './scratch.js';

const MAX_LISTED = 20;

const DIRECTORIES = String.raw`\.(github|gitlab|gitlab-ci|gitea|forgejo|circleci|buildkite|woodpecker|tekton|teamcity|semaphore|harness|builds|azure-pipelines|azuredevops|zuul\.d)|zuul\.d`;
const FILES = String.raw`\.(travis|drone|woodpecker|cirrus|build|prow)|\.?(appveyor|zuul|azure-pipelines[^/]*)|bitbucket-pipelines|cloudbuild|buildspec|buildkite|codemagic|bitrise`;
const AT_TOP = new RegExp(`^(${DIRECTORIES}|(${FILES})\\.(ya?ml|json|jsonnet|star))(/|$)`);
const ANYWHERE = /(^|\/)(jenkinsfile([.-][^/]*)?|[^/]*\.(jenkinsfile|gitlab-ci\.ya?ml))(\/|$)/;

/** The name as the file systems of macOS and Windows see it, where CI may run too. */
const folded = (path: string) =>
  path
    .normalize('NFKC')
    .toUpperCase()
    .toLowerCase()
    .replaceAll(/\p{Cf}/gu, '')
    .replaceAll('\\', '/')
    .replaceAll(/(?<![. ])[. ]+(?=\/|$)/g, '');

export const isCIPath = (path: string): boolean =>
  [AT_TOP, ANYWHERE].some((pattern) => pattern.test(folded(path)));

const overlap = (one: string, other: string) =>
  `${one}/`.startsWith(`${other}/`) || `${other}/`.startsWith(`${one}/`);

/** What a link in CI's configuration leads to is a part of it, as is each link on the way. */
async function matcherOf(scratch: Scratch, tree: string): Promise<(path: string) => boolean> {
  const targets: string[] = [];
  const isCI = (path: string) =>
    isCIPath(path) || targets.some((target) => overlap(target, folded(path)));
  const links = new Set((await entriesOf(scratch, tree)).filter(({ mode }) => mode === LINK));
  const next = (): Entry[] => [...links].filter(({ path }) => isCI(fromBytes(path)));
  for (let found = next(); found.length > 0; found = next()) {
    await fetchFiles(
      scratch,
      tree,
      found.map(({ id }) => id),
    );
    for (const link of found) {
      links.delete(link);
      const text = (await scratch.local.blob(link.id)).toString();
      targets.push(folded(posix.join(fromBytes(link.path), '..', text).replace(/\/$/, '')));
    }
  }
  return isCI;
}

/** `before` is trusted, so its links are the ones to follow. A new link in CI is itself a change. */
export async function refuseCIChanges(scratch: Scratch, before: string, after: string) {
  const compare = ['diff-tree', '-r', '-z', '--name-only', '--no-renames', before, after];
  const changed = records(await scratch.local.run(compare)).map(fromBytes);
  const refused = changed.filter(await matcherOf(scratch, before));
  if (refused.length === 0) return;
  const list = refused.slice(0, MAX_LISTED).join('\n');
  throw new DeliveryFault('CIChanges', `These files are part of CI's configuration:\n${list}`);
}
