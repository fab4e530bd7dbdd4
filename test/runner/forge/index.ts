// One server that is a git host and the API of GitHub or GitLab, with switches for their faults.
import { generateKeyPairSync } from 'node:crypto';
import { mkdir, mkdtemp, rm } from 'node:fs/promises';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { gunzipSync } from 'node:zlib';
import type { ForgeName } from '../../../src/api/delivery.js';
import { listenOn } from '../../listen.js';
import { git, makeOrigin } from '../git-server.js';
import type { Answer, Call } from './api.js';
import { GIT_PATH, serveGit } from './git-host.js';
import { gitHub } from './github.js';
import { gitLab } from './gitlab.js';
import { Repository } from './repository.js';

export const READ_TOKEN = 'mock-token-that-only-reads';
export const WRITE_TOKEN = 'mock-token-that-may-write';

export interface Request {
  /** Such as "POST /team/ledger.git/git-receive-pack" or "POST /api/v3/repos/team/ledger/pulls". */
  line: string;
  authorization?: string;
  time: number;
  /** Absent until it is answered. */
  status?: number;
}

export const isPush = ({ line }: Request) => line.endsWith('/git-receive-pack');
export const isNewPullRequest = ({ line }: Request) =>
  /^POST .*\/(pulls|merge_requests)$/.test(line);

interface Switches {
  /** Everything gets a 503. */
  down: boolean;
  /** Until then the API refuses every call, with Retry-After. */
  limitedUntil: number;
  /** GitHub's limits on calls that make content. */
  contentPerMinute: number;
  contentPerHour: number;
  drafts: boolean;
  appInstalled: boolean;
  partialClones: boolean;
  /** The path below which the forge is installed, such as /gitlab. */
  root: string;
  /** Is awaited before a request takes effect, and may answer in the forge's place. */
  before?: (request: Request) => Answer | undefined | Promise<Answer | undefined>;
  /** Is awaited when a request has taken effect. With true, its answer is lost. */
  after?: (request: Request) => boolean | Promise<boolean>;
}

export interface ForgeState {
  kind: ForgeName;
  origin: string;
  switches: Switches;
  /** What each token may do besides reading. One that is deleted has expired. */
  tokens: Map<string, ('push' | 'pullRequests')[]>;
  repositories: Map<string, Repository>;
  requests: Request[];
  /** The calls and answers that the forge's own description rules out. A test expects none. */
  violations: string[];
  /** When content was made. */
  created: number[];
  app: typeof app;
}

let appKey: string | undefined;

function app() {
  appKey ??= generateKeyPairSync('rsa', { modulusLength: 2048 })
    .privateKey.export({ type: 'pkcs1', format: 'pem' })
    .toString();
  return { id: '4711', privateKey: appKey };
}

const APIS = { GitHub: ['/api/v3', gitHub], GitLab: ['/api/v4', gitLab] } as const;

async function answerOf(forge: ForgeState, incoming: IncomingMessage, sent: Buffer) {
  const { method = '', headers } = incoming;
  const { pathname, searchParams } = new URL(incoming.url ?? '', forge.origin);
  const { root } = forge.switches;
  const path = pathname.startsWith(root) ? pathname.slice(root.length) : '';
  const call: Call = { method, path, headers, query: Object.fromEntries(searchParams), body: {} };
  const input = headers['content-encoding'] === 'gzip' ? gunzipSync(sent) : sent;
  const [prefix, api] = APIS[forge.kind];
  if (forge.switches.down) return { status: 503, body: Buffer.from('Service Unavailable') };
  if (GIT_PATH.test(path)) return serveGit(forge, call, input);
  if (!path.startsWith(prefix)) return { status: 404, body: Buffer.from('Not Found') };
  try {
    const body = JSON.parse(input.toString() || '{}');
    return await api(forge, { ...call, path: path.slice(prefix.length), body });
  } catch (error) {
    forge.violations.push(`${method} ${path}: ${String(error)}`);
    return { status: 400, body: { message: String(error) } };
  }
}

async function serve(forge: ForgeState, incoming: IncomingMessage, response: ServerResponse) {
  const line = `${incoming.method} ${incoming.url?.split('?')[0]}`;
  const request: Request = {
    line,
    authorization: incoming.headers.authorization,
    time: Date.now(),
  };
  forge.requests.push(request);
  const sent = await buffer(incoming);
  const { status, body, headers }: Answer =
    (await forge.switches.before?.(request)) ?? (await answerOf(forge, incoming, sent));
  request.status = status;
  if (await forge.switches.after?.(request)) response.destroy();
  else {
    response.writeHead(status, { 'content-type': 'application/json', ...headers });
    response.end(Buffer.isBuffer(body) ? body : JSON.stringify(body));
  }
}

export async function startForge(kind: ForgeName = 'GitHub', host = '127.0.0.1') {
  const root = await mkdtemp(join(tmpdir(), 'agentrun-forge-'));
  const server = createServer((incoming, response) => {
    // A client that is killed leaves half a request.
    serve(forge, incoming, response).catch(() => response.destroy());
  });
  const { address, close } = await listenOn(server, host);
  const forge: ForgeState = {
    ...{ kind, origin: `http://${address}`, app, requests: [], violations: [], created: [] },
    repositories: new Map(),
    tokens: new Map([
      [READ_TOKEN, []],
      [WRITE_TOKEN, ['push', 'pullRequests']],
    ]),
    switches: {
      ...{ down: false, limitedUntil: 0, contentPerMinute: 80, contentPerHour: 500 },
      ...{ drafts: true, appInstalled: true, partialClones: true, root: '' },
    },
  };
  let usual: Promise<string> | undefined;

  return {
    ...forge,
    /** What the Secrets git-credentials and git-push would hold. */
    readCredentials: `http://agent:${READ_TOKEN}@${address}`,
    writeCredentials: `http://x-access-token:${WRITE_TOKEN}@${address}`,

    /** A copy of the repository `from`, or else one with a README on the branch main. */
    async addRepository(path = 'team/ledger', from?: string) {
      const directory = join(root, `${path}.git`);
      await mkdir(directory, { recursive: true });
      const source = from ?? (await (usual ??= makeOrigin(root)));
      await git(root, ['clone', '--bare', '--template=', source, directory]);
      const repository = new Repository(kind, path, `${forge.origin}/${path}.git`, directory);
      forge.repositories.set(path, repository);
      return repository;
    },

    /** The next such request takes effect, and its answer never arrives. */
    loseAnswer(matches: (request: Request) => boolean) {
      forge.switches.after = (request) => {
        if (matches(request)) forge.switches.after = undefined;
        return matches(request);
      };
    },

    async close() {
      close();
      await rm(root, { recursive: true, force: true, maxRetries: 3 });
    },
  };
}
export type Forge = Awaited<ReturnType<typeof startForge>>;
