// GitHub, GitHub Enterprise Cloud and Enterprise Server.
import { createPrivateKey } from 'node:crypto';
import { createAppAuth } from '@octokit/auth-app';
import { Octokit } from '@octokit/core';
import { z } from 'zod';
import { Secrets } from '../../secrets.js';
import { DeliveryFault } from '../fault.js';
import type { Connection, Forge, PullRequest } from './forge.js';
import { faultOfAnswer, send, type Call } from './http.js';

const PAGE_SIZE = 100;

export function apiOf(origin: string): string {
  const cloud = /^https:\/\/(?:www\.)?(github\.com|[^.]+\.ghe\.com)$/.exec(origin)?.[1];
  return cloud ? `https://api.${cloud}` : `${origin}/api/v3`;
}

const optionsOf = ({ address, signal }: Connection) => ({
  baseUrl: apiOf(address.origin),
  userAgent: 'agentrun',
  request: { fetch: (url: string, call: Call) => send(url, call, signal) },
});

function nameOf({ address }: Connection) {
  const [owner = '', repo = ''] = address.path.split('/');
  return { owner, repo };
}

const refusalSchema = z.object({
  status: z.number(),
  response: z.object({ headers: z.record(z.string(), z.string()) }),
});

/** The library wraps what `send` throws, and makes an error of each refusal. */
function rethrow(error: unknown, token = ''): never {
  if (!(error instanceof Error)) throw error;
  if (error.cause instanceof DeliveryFault) throw error.cause;
  const refusal = refusalSchema.safeParse(error).data;
  const said = new Secrets([token]).mask(error.message);
  throw refusal ? faultOfAnswer(refusal.status, refusal.response.headers, said) : error;
}

function parseKey(text: string): string {
  try {
    const key = createPrivateKey(text.replaceAll('\\n', '\n'));
    return key.export({ type: 'pkcs8', format: 'pem' }).toString();
  } catch {
    throw new DeliveryFault('AppKeyInvalid', "The Secret's private-key is not a key in PEM form.");
  }
}

/** The token is for this repository alone, and lasts an hour. */
export async function tokenOfApp(connection: Connection, appId: string, key: string) {
  const auth = { appId, privateKey: parseKey(key) };
  const { request } = new Octokit({ ...optionsOf(connection), authStrategy: createAppAuth, auth });
  const name = nameOf(connection);
  try {
    const found = await request('GET /repos/{owner}/{repo}/installation', name).catch(rethrow);
    const made = await request('POST /app/installations/{installation_id}/access_tokens', {
      installation_id: found.data.id,
      repositories: [name.repo],
    }).catch(rethrow);
    return made.data.token;
  } catch (error) {
    // An installation that is suspended gives 403, and one that lacks the repository 404 or 422.
    const refusals = ['RepositoryNotFound', 'PullRequestForbidden', 'PullRequestRefused'];
    if (!(error instanceof DeliveryFault) || !refusals.includes(error.fault)) throw error;
    const words = `The App is not installed on this repository. ${error.message}`;
    throw new DeliveryFault('AppNotInstalled', words);
  }
}

const sideSchema = z.object({
  sha: z.string(),
  repo: z.object({ id: z.number(), full_name: z.string() }).nullable(),
});
const numberedSchema = z.object({ number: z.int() });
const listSchema = z.array(
  numberedSchema.extend({
    state: z.string(),
    body: z.string().nullable(),
    head: sideSchema,
    base: sideSchema,
  }),
);

export function gitHub(connection: Connection, token: string): Forge {
  const octokit = new Octokit({ ...optionsOf(connection), auth: token });
  octokit.hook.error('request', (error) => rethrow(error, token));
  const { request } = octokit;
  const name = nameOf(connection);

  async function pulls(query: { head?: string; page?: number; per_page: number }) {
    const options = { ...name, ...query, state: 'all' } as const;
    return listSchema.parse((await request('GET /repos/{owner}/{repo}/pulls', options)).data);
  }

  /** The old address of a repository that was transferred still works, but its old owner has no branch. */
  async function currentOwner(): Promise<string> {
    const [any] = await pulls({ per_page: 1 });
    return any?.base.repo?.full_name.split('/')[0] ?? name.owner;
  }
  let owner: string | undefined;

  async function list(branch: string, page = 1): Promise<PullRequest[]> {
    owner ??= await currentOwner();
    const all = await pulls({ head: `${owner}:${branch}`, page, per_page: PAGE_SIZE });
    // An organisation can own a fork of its own repository.
    const own = all.filter(({ head, base }) => head.repo?.id === base.repo?.id);
    return [
      ...own.map(({ number, state, body, head }) => ({
        number,
        isOpen: state === 'open',
        body: body ?? '',
        commit: head.sha,
      })),
      ...(all.length === PAGE_SIZE ? await list(branch, page + 1) : []),
    ];
  }

  return {
    list,
    async open({ branch: head, target: base, title, body, isDraft }) {
      const create = (draft: boolean) =>
        request('POST /repos/{owner}/{repo}/pulls', { ...name, head, base, title, body, draft });
      // Some plans have no drafts in private repositories.
      const made = await create(isDraft).catch((error: unknown) => {
        if (!/draft pull requests are not supported/i.test(String(error))) throw error;
        return create(false);
      });
      return numberedSchema.parse(made.data).number;
    },
    async setBody(number, body) {
      const options = { ...name, pull_number: number, body };
      await request('PATCH /repos/{owner}/{repo}/pulls/{pull_number}', options);
    },
    async addLabels(number, labels) {
      const options = { ...name, issue_number: number, labels };
      await request('POST /repos/{owner}/{repo}/issues/{issue_number}/labels', options);
    },
  };
}
