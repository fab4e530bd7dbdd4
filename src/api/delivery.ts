// What a run asks of its delivery, and the rules that the controller and the delivery's pod share.
import { z } from 'zod';
import { objectName, validations } from './fields.js';

export const FORGES = ['GitHub', 'GitLab'] as const;
export type ForgeName = (typeof FORGES)[number];

export const MAX_TITLE_LENGTH = 240;

const oneLine = (max: number) =>
  z
    .string()
    .max(max)
    .regex(/^[^\r\n]*\S[^\r\n]*$/, 'must be one line of text');

const personText = () =>
  z
    .string()
    .max(254)
    .regex(/^[^<>\r\n]*[^\s<>.,:;"'\\][^<>\r\n]*$/, 'must be one line, with no < or >');

/** git's own rules for the name of a branch, and no name that git could take for something else. */
const NOT_A_BRANCH = String.raw`^(-|refs/|HEAD$|@$)|(^|/)([./]|$)|[.]([.]|$|lock(/|$))|@[{]|[\x00-\x20\x7f~^:?*\[\\]`;

export const isBranchName = (name: string): boolean => !new RegExp(NOT_A_BRANCH).test(name);

export const deliverSchema = z.object({
  branch: z
    .string()
    .max(200)
    .meta({
      description: "The branch to push to. Unset means a name that is this run's alone.",
      ...validations({
        rule: `!self.matches(r'${NOT_A_BRANCH}')`,
        message: 'must be the name of a branch, such as agent/flaky',
      }),
    })
    .optional(),
  pullRequest: z
    .enum(['Draft', 'Ready', 'None'])
    .default('Draft')
    .describe('The kind of pull request to open. None pushes the branch alone.'),
  secretName: objectName()
    .default('git-push')
    .describe(
      "The Secret that may write to the repository: credentials, as in git's credential store, or a GitHub App's app-id and private-key.",
    ),
  forge: z
    .enum(FORGES)
    .optional()
    .describe('What the git host runs. It is needed only for a host of your own.'),
  allowCIChanges: z
    .boolean()
    .optional()
    .describe(
      "Whether to deliver changes to CI's own configuration, which can run with the repository's secrets before anyone has read them. Unset means false.",
    ),
  title: oneLine(MAX_TITLE_LENGTH)
    .optional()
    .describe("The pull request's title. Unset means the first line of the commit's message."),
  labels: z
    .array(
      z
        .string()
        .regex(/^[^,\r\n]*[^\s,][^,\r\n]*$/, 'must be one line, with no comma')
        .max(50),
    )
    .max(20)
    .optional()
    .describe('Labels for a new pull request.'),
  author: z
    .object({
      name: personText().describe("The author's name."),
      email: personText().describe("The author's email address."),
    })
    .optional()
    .describe("The commits' author. Unset means agentrun <agent@agentrun.invalid>."),
});
export type Deliver = z.infer<typeof deliverSchema>;

/** The uid keeps a later run of the same name, or one in another namespace, off this branch. */
export const defaultBranchName = ({ name, uid }: { name: string; uid: string }): string =>
  `agentrun/${name}-${uid.slice(0, 8)}`;

export interface RepositoryAddress {
  /** The protocol, host and port. */
  origin: string;
  /** Such as team/ledger, with no .git. */
  path: string;
}

/** Gives nothing for a URL that is not http or https, which cannot be delivered to. */
export function addressOf(url: string): RepositoryAddress | undefined {
  if (!/^https?:\/\//i.test(url) || !URL.canParse(url)) return undefined;
  const { origin, pathname } = new URL(url);
  const path = pathname.split('/').filter(Boolean).join('/');
  return { origin, path: path.replace(/\.git$/, '') };
}

const KNOWN_HOSTS: [ForgeName, RegExp][] = [
  ['GitHub', /^https:\/\/((www\.)?github\.com|[^.]+\.ghe\.com)$/],
  ['GitLab', /^https:\/\/(www\.)?gitlab\.com$/],
];

/** Gives nothing for a host that can get a branch alone. */
export function forgeOf(url: string, { forge }: Pick<Deliver, 'forge'>): ForgeName | undefined {
  const origin = addressOf(url)?.origin;
  if (origin === undefined) return undefined;
  return forge ?? KNOWN_HOSTS.find(([, host]) => host.test(origin))?.[0];
}

const PAGES: Record<ForgeName, string> = { GitHub: 'pull', GitLab: '-/merge_requests' };

export function pullRequestURL(
  { origin, path }: RepositoryAddress,
  forge: ForgeName,
  number: number,
): string {
  return `${origin}/${path}/${PAGES[forge]}/${number}`;
}
