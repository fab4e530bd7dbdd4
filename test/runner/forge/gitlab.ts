// GitLab's API, as its doc/api/merge_requests.md describes it. A parameter that is not there is refused.
import { z } from 'zod';
import { pageOf, type Answer, type Api, type Call } from './api.js';
import type { PullRequest, Repository } from './repository.js';

const description = z.string().max(1_048_576).optional();
const number = z.string().regex(/^\d+$/).optional();

const LIST = z.strictObject({
  state: z.enum(['opened', 'closed', 'locked', 'merged', 'all']).default('all'),
  source_branch: z.string().optional(),
  page: number,
  per_page: number,
});
const CREATE = z.strictObject({
  source_branch: z.string(),
  target_branch: z.string(),
  title: z.string().max(255),
  description,
  labels: z.string().optional(),
});
const UPDATE = z.strictObject({ description, add_labels: z.string().optional() });

const failure = (status: number, message: unknown): Answer => ({ status, body: { message } });
const stateOf = ({ state }: PullRequest) => (state === 'open' ? 'opened' : state);
const listOf = (labels = '') => labels.split(',').filter(Boolean);

const shown = async (repository: Repository, one: PullRequest) => ({
  // Only iid is the number in the project.
  ...{ id: 1000 + one.number, iid: one.number, title: one.title, state: stateOf(one) },
  ...{ description: one.body || null, labels: one.labels, draft: one.draft },
  ...{ source_branch: one.head, target_branch: one.base, sha: await repository.headOf(one) },
  ...{ project_id: 3, target_project_id: 3, source_project_id: one.fork ? 4 : 3 },
});

/** GitLab would obey such a line in a description. */
function withNoQuickAction(text = ''): string {
  if (/^\/\w/m.test(text.replaceAll('\r', ''))) throw new Error('It has a quick action.');
  return text;
}

async function list(repository: Repository, call: Call, url: string): Promise<Answer> {
  const { state, source_branch: head } = LIST.parse(call.query);
  const found = repository.pullRequests.filter(
    (one) => [stateOf(one), 'all'].includes(state) && one.head === (head ?? one.head),
  );
  const { body, headers } = pageOf(found.reverse(), call, url, 20);
  const all = await Promise.all(body.map((one) => shown(repository, one)));
  return { status: 200, headers, body: all };
}

async function create(repository: Repository, call: Call): Promise<Answer> {
  const { source_branch: head, target_branch: base, title, ...rest } = CREATE.parse(call.body);
  if (!(await repository.tip(base))) return failure(400, { target_branch: ['does not exist'] });
  const same = repository.pullRequests.find(
    (one) => one.state === 'open' && !one.fork && one.head === head && one.base === base,
  );
  if (same) {
    const words = 'Another open merge request already exists for this source branch';
    return failure(409, [`${words}: !${same.number}`]);
  }
  const draft = /^(draft:|\[draft\]|\(draft\))/i.test(title);
  const [body, labels] = [withNoQuickAction(rest.description), listOf(rest.labels)];
  const added = repository.add({ head, base, title, draft, body, labels });
  return { status: 201, body: await shown(repository, added) };
}

async function update(repository: Repository, call: Call, one?: PullRequest): Promise<Answer> {
  if (!one) return failure(404, '404 Not found');
  const fields = UPDATE.parse(call.body);
  if (fields.description !== undefined) one.body = withNoQuickAction(fields.description);
  one.labels = [...new Set([...one.labels, ...listOf(fields.add_labels)])];
  return { status: 200, body: await shown(repository, one) };
}

export const gitLab: Api = async (forge, call) => {
  const [, id = '', iid] =
    /^\/projects\/([^/]+)\/merge_requests(?:\/(\d+))?$/.exec(call.path) ?? [];
  const token = call.headers['private-token'] ?? call.headers.authorization?.replace('Bearer ', '');
  const rights = forge.tokens.get(String(token));
  if (!rights) return failure(401, '401 Unauthorized');
  const wait = Math.ceil((forge.switches.limitedUntil - Date.now()) / 1000);
  if (wait > 0) {
    const headers = { 'retry-after': String(wait), 'content-type': 'text/plain' };
    return { status: 429, headers, body: Buffer.from('Retry later') };
  }
  const repository = forge.repositories.get(decodeURIComponent(id));
  if (!repository) return failure(404, '404 Project Not Found');
  if (call.method === 'GET') return list(repository, call, `${forge.origin}/api/v4${call.path}`);
  if (!rights.includes('pullRequests'))
    return { status: 403, body: { error: 'insufficient_scope' } };
  if (call.method === 'POST' && !iid) return create(repository, call);
  if (call.method !== 'PUT') throw new Error('The mock has no such operation.');
  return update(repository, call, repository.pullRequests[Number(iid) - 1]);
};
