// GitLab, whose pull requests are called merge requests.
import { MergeRequests } from '@gitbeaker/core';
import { createRequesterFn, type RequestHandlerFn } from '@gitbeaker/requester-utils';
import { z } from 'zod';
import { DeliveryFault } from '../fault.js';
import type { Connection, Forge } from './forge.js';
import { faultOfAnswer, send } from './http.js';

const callSchema = z.object({
  prefixUrl: z.string(),
  searchParams: z.string().default(''),
  method: z.string(),
  headers: z.record(z.string(), z.string()),
  body: z.string().optional(),
});

const numberedSchema = z.object({ iid: z.int() });
const listSchema = z.array(
  numberedSchema.extend({
    state: z.string(),
    description: z.string().nullable(),
    sha: z.string().nullable(),
    source_project_id: z.number().nullable(),
    target_project_id: z.number(),
  }),
);

/** GitLab's API learns of a pushed branch in the background, which can take most of a minute. */
function rethrowEarly(error: unknown): never {
  const isEarly =
    error instanceof DeliveryFault && /source_branch\W+does not exist/.test(error.message);
  if (!isEarly) throw error;
  throw new DeliveryFault(
    'HostUnavailable',
    `GitLab does not show the branch yet. ${error.message}`,
  );
}

/** The address's origin is where GitLab is installed, and its path is the project's. */
function clientOf({ address, signal }: Connection, token: string): Forge {
  const handle: RequestHandlerFn = async (endpoint, options) => {
    const { prefixUrl, searchParams, ...call } = callSchema.parse(options);
    const response = await send(`${prefixUrl}${endpoint}?${searchParams}`, call, signal);
    const [{ status }, headers] = [response, Object.fromEntries(response.headers)];
    if (!response.ok) throw faultOfAnswer(status, headers, await response.text());
    // The cast is safe: the library only hands this on, and we parse what it gives.
    return { status, headers, body: (await response.json()) as Record<string, unknown> };
  };
  const requesterFn = createRequesterFn((_, options) => Promise.resolve(options), handle);
  // Every kind of token is taken as a bearer's.
  const api = new MergeRequests({ host: address.origin, oauthToken: token, requesterFn });
  const projectId = address.path;

  return {
    async list(sourceBranch) {
      const all = listSchema.parse(await api.all({ projectId, sourceBranch, perPage: 100 }));
      return all
        .filter((one) => one.source_project_id === one.target_project_id)
        .map(({ iid, state, description, sha }) => ({
          number: iid,
          // It is locked for the moment in which it is being merged.
          isOpen: state === 'opened' || state === 'locked',
          body: description ?? '',
          commit: sha ?? undefined,
        }));
    },
    async open({ branch, target, title, body: description, isDraft }) {
      const whole = isDraft ? `Draft: ${title}` : title;
      const made = await api
        .create(projectId, branch, target, whole, { description })
        .catch(rethrowEarly);
      return numberedSchema.parse(made).iid;
    },
    async setBody(number, description) {
      await api.edit(projectId, number, { description });
    },
    async addLabels(number, labels) {
      await api.edit(projectId, number, { addLabels: labels.join() });
    },
  };
}

/** GitLab's own answer for a project that it does not show is "404 Project Not Found". */
const isNotGitLab = (error: unknown) =>
  error instanceof DeliveryFault &&
  error.fault === 'RepositoryNotFound' &&
  !/project not found/i.test(error.message);

/** GitLab may be installed below a path, which a URL does not tell from a group. So the first list finds out. */
export function gitLab({ address, signal }: Connection, token: string): Forge {
  const names = address.path.split('/');
  const clientAt = (depth: number) => {
    const origin = [address.origin, ...names.slice(0, depth)].join('/');
    return clientOf({ address: { origin, path: names.slice(depth).join('/') }, signal }, token);
  };
  let depth = 0;
  return {
    async list(branch) {
      for (; ; depth++) {
        try {
          return await clientAt(depth).list(branch);
        } catch (error) {
          // A project's path has a namespace and a name.
          if (!isNotGitLab(error) || names.length - depth <= 2) throw error;
        }
      }
    },
    open: (proposal) => clientAt(depth).open(proposal),
    setBody: (number, body) => clientAt(depth).setBody(number, body),
    addLabels: (number, labels) => clientAt(depth).addLabels(number, labels),
  };
}
