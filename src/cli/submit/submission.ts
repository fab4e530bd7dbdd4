// Reads and checks all that `submit` was given, before anything is created.
import { MAX_DEPENDENCIES, MAX_FALLBACKS, type Repository } from '../../api/agent-run-spec.js';
import type { Deliver } from '../../api/delivery.js';
import { MAX_PROMPT_LENGTH } from '../../api/follow-ups.js';
import type { Duration } from '../../api/time.js';
import type { ClusterFlags, ObjectFormat } from '../cluster/flags.js';
import type { DeliveryFlags } from '../deliver/flags.js';
import { checkBranch, deliverWith } from '../deliver/settings.js';
import { faultOf, parseRepositories } from './repositories.js';
import { readSettings, type Settings, type SettingsFlags } from './settings.js';
import { checkedText, fileName, readTextFile } from './text-file.js';

export interface Fallback {
  profileName: string;
  after?: string;
}

export interface SubmitFlags extends ClusterFlags, SettingsFlags, DeliveryFlags {
  profile: string;
  promptFile?: string;
  repository?: string;
  ref?: string;
  depth?: number;
  submodules?: boolean;
  name?: string;
  labels?: Record<string, string>;
  fallback?: Fallback[];
  expireAfter?: string;
  /** In seconds. */
  ttl?: number;
  repositories?: string;
  maxConcurrent?: number;
  summary?: string;
  wait?: boolean;
  follow?: boolean;
  timeout?: Duration;
  dryRun?: boolean;
  output?: ObjectFormat;
}

export interface Batch {
  repositories: Repository[];
  maxConcurrent?: number;
  summary?: string;
}

export interface Submission extends Settings {
  profileName: string;
  prompt: string;
  fallbacks?: Fallback[];
  labels?: Record<string, string>;
  expireAfter?: string;
  ttlSecondsAfterFinished?: number;
  deliver?: Deliver;
  /** A single run's. */
  repository?: Repository;
  batch?: Batch;
}

/** This leaves room in a run's name for its repository. */
export const MAX_BATCH_NAME = 45;

type Faults = [isFaulty: unknown, message: string][];

function faultsOfRepository(flags: SubmitFlags): Faults {
  const { repository, repositories } = flags;
  const hasNone = !(repository ?? repositories);
  const ofRepository = (['ref', 'depth', 'submodules'] as const).find((flag) => flags[flag]);
  return [
    [repository && repositories, 'Give either --repository or --repositories, not both.'],
    [ofRepository && hasNone, `--${ofRepository} needs --repository or --repositories.`],
    [
      (flags.pullRequest ?? flags.branch) && hasNone,
      '--pull-request and --branch need --repository or --repositories.',
    ],
    [flags.forge && !flags.pullRequest, '--forge needs --pull-request.'],
  ];
}

function checkFlags(prompt: string | undefined, flags: SubmitFlags): void {
  const { promptFile, repositories, name = '', fallback = [] } = flags;
  const profiles = new Set([flags.profile, ...fallback.map(({ profileName }) => profileName)]);
  const files = [promptFile, repositories, flags.instructionsFile, flags.mcpConfig];
  const faults: Faults = [
    [
      (prompt === undefined) === (promptFile === undefined),
      'Give the prompt either as an argument or with --prompt-file.',
    ],
    ...faultsOfRepository(flags),
    [flags.follow && repositories, '--follow shows one run. For a batch, use --wait.'],
    [
      flags.timeout !== undefined && !(flags.wait ?? flags.follow),
      '--timeout needs --wait or --follow. To limit how long a run may wait to start, use --expire-after.',
    ],
    [flags.summary && !repositories, '--summary is for a batch, so it needs --repositories.'],
    [
      flags.maxConcurrent && !repositories,
      '--max-concurrent is for a batch, so it needs --repositories.',
    ],
    [
      files.filter((file) => file === '-').length > 1,
      'Only one of --prompt-file, --repositories, --instructions-file and --mcp-config can read standard input.',
    ],
    [
      repositories && name.length > MAX_BATCH_NAME,
      `The --name of a batch may have at most ${MAX_BATCH_NAME} characters, since each run's name adds its repository.`,
    ],
    [fallback.length > MAX_FALLBACKS, `A run may have at most ${MAX_FALLBACKS} fallbacks.`],
    [
      profiles.size <= fallback.length,
      '--profile and each --fallback must name different profiles.',
    ],
  ];
  const [, message] = faults.find(([isFaulty]) => isFaulty) ?? [];
  if (message) throw new Error(message);
}

const checkedPrompt = (text: string, subject: string) =>
  checkedText(text, subject, MAX_PROMPT_LENGTH);

async function readBatch(file: string, flags: SubmitFlags): Promise<Batch> {
  const { ref, depth, submodules, maxConcurrent, summary } = flags;
  const repositories = parseRepositories(await readTextFile(file), fileName(file), ref).map(
    (one) => ({ ...one, depth, submodules }),
  );
  if (flags.branch && new Set(repositories.map(({ url }) => url)).size < repositories.length) {
    throw new Error(
      `A repository is listed twice in ${fileName(file)}, and its runs cannot share one --branch. Leave it out, and each gets a branch of its own.`,
    );
  }
  if (summary && repositories.length > MAX_DEPENDENCIES) {
    throw new Error(
      `There are ${repositories.length} repositories in ${fileName(file)}, and a summary can depend on at most ${MAX_DEPENDENCIES} runs. Split the list.`,
    );
  }
  return { repositories, maxConcurrent, summary: summary && checkedPrompt(summary, '--summary') };
}

export async function readSubmission(
  prompt: string | undefined,
  flags: SubmitFlags,
): Promise<Submission> {
  checkFlags(prompt, flags);
  checkBranch(flags);
  const { promptFile, repositories, depth, submodules } = flags;
  // A shell loop over a file with CRLF leaves a CR on each value.
  const [url, ref] = [flags.repository?.trim(), flags.ref?.trim()];
  const repository = url === undefined ? undefined : { url, ref, depth, submodules };
  const fault = repository && faultOf(repository);
  if (fault) throw new Error(fault);
  return {
    profileName: flags.profile,
    prompt: promptFile
      ? checkedPrompt(await readTextFile(promptFile), `The prompt in ${fileName(promptFile)}`)
      : checkedPrompt(prompt ?? '', 'The prompt'),
    ...(await readSettings(flags)),
    deliver:
      (flags.pullRequest ?? flags.branch) ? deliverWith(undefined, flags, 'None') : undefined,
    fallbacks: flags.fallback,
    labels: flags.labels,
    expireAfter: flags.expireAfter,
    ttlSecondsAfterFinished: flags.ttl,
    repository,
    batch:
      repositories === undefined ? undefined : await readBatch(repositories, { ...flags, ref }),
  };
}
