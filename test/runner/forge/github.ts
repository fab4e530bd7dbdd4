// GitHub Enterprise Server's API. The limits are those of "Rate limits for the REST API" for github.com.
import { createPublicKey, randomUUID, verify } from 'node:crypto';
import { HOUR, MINUTE } from '../../../src/api/time.js';
import { pageOf, type Answer, type Api, type Call } from './api.js';
import { checkRequest, completed, routeOf } from './github-description.js';
import type { ForgeState } from './index.js';
import type { PullRequest, Repository } from './repository.js';

interface Context {
  forge: ForgeState;
  call: Call;
  repository: Repository;
  number: number;
}

const failure = (status: number, message: string, headers?: Answer['headers']): Answer => ({
  status,
  body: { message },
  headers,
});

const invalid = (message: string, field?: string): Answer => ({
  status: 422,
  body: {
    message: 'Validation Failed',
    errors: [
      {
        resource: 'PullRequest',
        ...(field ? { code: 'invalid', field } : { code: 'custom', message }),
      },
    ],
  },
});

const SECONDARY = 'You have exceeded a secondary rate limit.';
const secondsUntil = (time: number) => String(Math.ceil((time - Date.now()) / 1000));

async function shown(repository: Repository, pullRequest: PullRequest) {
  const { number, title, body, draft, labels, state, head, base, fork } = pullRequest;
  const repo = { id: 1, full_name: repository.path };
  return {
    ...{ number, title, draft, body: body || null, state: state === 'open' ? 'open' : 'closed' },
    labels: labels.map((name) => ({ name })),
    base: { ref: base, repo },
    head: {
      ref: head,
      sha: await repository.headOf(pullRequest),
      repo: fork ? { id: 2, full_name: `${fork}/fork` } : repo,
    },
  };
}

async function list({ forge, call, repository }: Context): Promise<Answer> {
  const { state = 'open', head } = call.query;
  const owner = repository.path.split('/')[0];
  const found = repository.pullRequests.filter(
    (one) =>
      [one.state === 'open' ? 'open' : 'closed', 'all'].includes(state) &&
      // GitHub ignores a head that names no owner.
      (!head?.includes(':') || head === `${one.fork ?? owner}:${one.head}`),
  );
  const { body, headers } = pageOf(found.reverse(), call, `${forge.origin}/api/v3${call.path}`, 30);
  const all = await Promise.all(body.map((one) => shown(repository, one)));
  return { status: 200, headers, body: all };
}

function tooLong({ title = '', body = '' }: Partial<PullRequest>): Answer | undefined {
  if (title.length > 256) return invalid('title is too long (maximum is 256 characters)');
  return body.length > 65_536
    ? invalid('body is too long (maximum is 65536 characters)')
    : undefined;
}

async function create({ forge, call, repository }: Context): Promise<Answer> {
  const fields = call.body as Pick<PullRequest, 'head' | 'base' | 'draft' | 'title' | 'body'>;
  const { head, base, draft } = fields;
  if (!(await repository.tip(head))) return invalid('', 'head');
  if (!(await repository.tip(base))) return invalid('', 'base');
  if ((await repository.commits(head, base)).length === 0) {
    return invalid(`No commits between ${base} and ${head}`);
  }
  const isSame = (one: PullRequest) =>
    one.state === 'open' && !one.fork && one.head === head && one.base === base;
  if (repository.pullRequests.some(isSame)) {
    return invalid(`A pull request already exists for ${head}.`);
  }
  if (draft && !forge.switches.drafts) {
    return invalid('Draft pull requests are not supported in this repository.');
  }
  return tooLong(fields) ?? { status: 201, body: await shown(repository, repository.add(fields)) };
}

async function update({ call, repository, number }: Context): Promise<Answer> {
  const changed = () => Object.assign(repository.pullRequests[number - 1]!, call.body);
  return tooLong(call.body) ?? { status: 200, body: await shown(repository, changed()) };
}

async function addLabels({ call, repository, number }: Context): Promise<Answer> {
  const pullRequest = repository.pullRequests[number - 1]!;
  pullRequest.labels = [...new Set([...pullRequest.labels, ...(call.body.labels as string[])])];
  return { status: 200, body: pullRequest.labels.map((name) => ({ name })) };
}

const OPERATIONS: Record<string, (context: Context) => Promise<Answer>> = {
  'pulls/list': list,
  'pulls/create': create,
  'pulls/update': update,
  'issues/add-labels': addLabels,
};

function isApp({ app }: ForgeState, jwt: string): boolean {
  const [header, claims = '', signature = ''] = jwt.split('.');
  const signed = Buffer.from(`${header}.${claims}`);
  const { id, privateKey } = app();
  if (!verify('sha256', signed, createPublicKey(privateKey), Buffer.from(signature, 'base64url'))) {
    return false;
  }
  const { iss, exp } = JSON.parse(Buffer.from(claims, 'base64url').toString());
  return String(iss) === id && exp * 1000 > Date.now();
}

function answerApp(forge: ForgeState, call: Call, jwt: string, repository?: Repository): Answer {
  if (!isApp(forge, jwt)) return failure(401, 'A JSON web token could not be decoded');
  if (call.method === 'GET') {
    const isInstalled = repository && forge.switches.appInstalled;
    return isInstalled ? { status: 200, body: { id: 7 } } : failure(404, 'Not Found');
  }
  const token = `ghs_${randomUUID()}`;
  forge.tokens.set(token, ['push', 'pullRequests']);
  return { status: 201, body: { token, expires_at: new Date(Date.now() + HOUR).toISOString() } };
}

function limitContent({ switches, created }: ForgeState): Answer | undefined {
  const limits = [
    [switches.contentPerHour, HOUR],
    [switches.contentPerMinute, MINUTE],
  ] as const;
  for (const [most, period] of limits) {
    const until = (created.at(-most) ?? 0) + period;
    if (until > Date.now()) return failure(403, SECONDARY, { 'retry-after': secondsUntil(until) });
  }
  created.push(Date.now());
  return undefined;
}

function refuse(forge: ForgeState, call: Call, token: string): Answer | undefined {
  const rights = forge.tokens.get(token);
  if (!rights) return failure(401, 'Bad credentials');
  const until = forge.switches.limitedUntil;
  if (until > Date.now()) return failure(403, SECONDARY, { 'retry-after': secondsUntil(until) });
  if (call.method === 'GET') return undefined;
  if (rights.includes('pullRequests')) return limitContent(forge);
  return failure(403, 'Resource not accessible by personal access token');
}

export const gitHub: Api = async (forge, call) => {
  const route = routeOf(call);
  if (!route) throw new Error('It is not among the operations in github-api.json.');
  const { operation, parameters } = route;
  checkRequest(operation, call);
  const token = call.headers.authorization?.replace(/^(token|bearer) /i, '') ?? '';
  const repository = forge.repositories.get(`${parameters.owner}/${parameters.repo}`);
  const perform = OPERATIONS[operation.id];
  if (!perform) return completed(operation, answerApp(forge, call, token, repository));
  const number = Number(parameters.pull_number ?? parameters.issue_number);
  const answer =
    refuse(forge, call, token) ??
    (repository ? await perform({ forge, call, repository, number }) : failure(404, 'Not Found'));
  return completed(operation, answer);
};
