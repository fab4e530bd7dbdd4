import type { IncomingHttpHeaders } from 'node:http';
import type { ForgeState } from './index.js';

export interface Call {
  method: string;
  /** After the API's own prefix, and still encoded. */
  path: string;
  query: Record<string, string>;
  headers: IncomingHttpHeaders;
  body: Record<string, unknown>;
}

export interface Answer {
  status: number;
  body: unknown;
  headers?: Record<string, string>;
}

export type Api = (forge: ForgeState, call: Call) => Promise<Answer>;

/** Both forges page with `page` and `per_page`, and give at most 100. */
export function pageOf<T>(items: T[], { query }: Call, url: string, usual: number) {
  const [page, size] = [Number(query.page ?? 1), Math.min(Number(query.per_page ?? usual), 100)];
  const next = new URLSearchParams({ ...query, page: String(page + 1) }).toString();
  const headers = page * size < items.length ? { link: `<${url}?${next}>; rel="next"` } : undefined;
  return { body: items.slice((page - 1) * size, page * size), headers };
}
