// Holds the mock GitHub to GitHub's own description of its API.
import { readFileSync } from 'node:fs';
import { z } from 'zod';
import type { Answer, Call } from './api.js';

interface Schema {
  $ref?: string;
  type?: string;
  enum?: unknown[];
  required?: string[];
  properties?: Record<string, Schema>;
  items?: Schema;
  anyOf?: Schema[];
}

export interface Operation {
  id: string;
  method: string;
  path: string;
  query: Schema;
  body?: Schema;
  responses: Record<string, Schema>;
}

const { operations, $defs } = JSON.parse(
  readFileSync(new URL('github-api.json', import.meta.url), 'utf8'),
) as { operations: Operation[]; $defs: Record<string, Schema> };

export function routeOf({ method, path }: Call) {
  for (const operation of operations.filter((one) => one.method === method)) {
    const pattern = new RegExp(`^${operation.path.replaceAll(/\{(\w+)\}/g, '(?<$1>[^/]+)')}$`);
    const parameters = pattern.exec(path)?.groups;
    if (parameters) return { operation, parameters };
  }
  return undefined;
}

const BLANKS: Record<string, unknown> = { string: '', integer: 1, number: 1, boolean: false };

/** Adds the fields that the schema requires, and throws for one that it does not have. */
function filled(schema: Schema, given?: unknown): unknown {
  if (given === null || (given !== undefined && typeof given !== 'object')) return given;
  if (schema.$ref) return filled($defs[schema.$ref.replace('#/$defs/', '')]!, given);
  if (schema.anyOf) return filled(schema.anyOf.at(given === undefined ? 0 : -1)!, given);
  if (schema.type === 'null') return null;
  if (schema.type === 'array') {
    return ((given ?? []) as unknown[]).map((item) => filled(schema.items ?? {}, item));
  }
  if (schema.type !== 'object') return schema.enum?.[0] ?? BLANKS[schema.type ?? 'string'];
  const fields = (given ?? {}) as Record<string, unknown>;
  const names = new Set([...(schema.required ?? []), ...Object.keys(fields)]);
  return Object.fromEntries(
    [...names].map((name) => {
      const property = schema.properties?.[name] ?? (name in fields ? undefined : {});
      if (!property) throw new Error(`GitHub has no field called ${name} here.`);
      return [name, filled(property, fields[name])];
    }),
  );
}

const checkers = new Map<Schema, z.ZodType>();

function conforming(schema: Schema, value: unknown) {
  if (!checkers.has(schema)) checkers.set(schema, z.fromJSONSchema({ ...schema, $defs } as never));
  checkers.get(schema)!.parse(value);
  return value;
}

export function checkRequest({ query, body }: Operation, call: Call) {
  const typed = Object.entries(call.query).map(([name, text]) => [
    name,
    query.properties?.[name]?.type === 'integer' ? Number(text) : text,
  ]);
  filled(query, conforming(query, Object.fromEntries(typed)));
  filled(body ?? { type: 'object' }, body ? conforming(body, call.body) : call.body);
}

/** Any operation can give these, though few list them. */
const GENERAL = [401, 403, 404, 429];

export function completed({ id, responses }: Operation, answer: Answer): Answer {
  const general = GENERAL.includes(answer.status) ? $defs['basic-error'] : undefined;
  const schema = responses[answer.status] ?? general;
  if (!schema) throw new Error(`GitHub never answers ${id} with ${answer.status}.`);
  return { ...answer, body: conforming(schema, filled(schema, answer.body)) };
}
