// What changes in a request or an answer on its way through.
import type { IncomingHttpHeaders } from 'node:http';

/** These concern one connection. */
const HOP =
  /^(connection|keep-alive|proxy-.*|te|trailer|transfer-encoding|upgrade|host|expect|alt-svc)$/;
const CREDENTIAL =
  /^(authorization|cookie|(x-|x-goog-)?api-key|x-amz-security-token|x-goog-(iam-.*|user-project))$/;
/** These would turn a request on the list into another, or take the tokens out of its answer. */
const OVERRIDE = /^x-((http-)?method(-override)?|(original|rewrite)-ur[il]|goog-fieldmask)$/;
/** The same in a query, where Google also reads any name that begins with a dollar sign. */
const DROPPED_PARAMETER = /^((api[-_]?)?key|\w+_token|fields|callback|\$.*)=|^alt=(?!(sse|json)$)/i;

const API_VERSION = 'v1(alpha|beta)?';

const without = (headers: IncomingHttpHeaders, ...patterns: RegExp[]): IncomingHttpHeaders =>
  Object.fromEntries(
    Object.entries(headers).filter(([name]) => !patterns.some((pattern) => pattern.test(name))),
  );

/** The answer has to be read for its tokens, so it is asked for uncompressed. */
export const requestHeaders = (headers: IncomingHttpHeaders): IncomingHttpHeaders => ({
  ...without(headers, HOP, CREDENTIAL, OVERRIDE),
  'accept-encoding': 'identity',
});

export function answerHeaders(headers: IncomingHttpHeaders, mask: (text: string) => string) {
  const encoding = headers['content-encoding'] ? [/^content-(encoding|length)$/] : [];
  return Object.fromEntries(
    Object.entries(without(headers, HOP, CREDENTIAL, ...encoding)).map(([name, value = '']) => [
      name,
      typeof value === 'string' ? mask(value) : value.map(mask),
    ]),
  );
}

/** People write a gateway's address with or without the API's version, which the agent sends too. */
export function targetAt(address: URL, path: string, query: string): string {
  const base = address.pathname.replace(/\/+$/, '');
  const hasVersion = new RegExp(`^/${API_VERSION}/`).test(path);
  const prefix = hasVersion ? base.replace(new RegExp(`/${API_VERSION}$`), '') : base;
  const kept = [...new URLSearchParams(query)].filter(
    (pair) => !DROPPED_PARAMETER.test(pair.join('=')),
  );
  const search = new URLSearchParams([...address.searchParams, ...kept]).toString();
  return `${prefix}${path}${search && `?${search}`}`;
}
