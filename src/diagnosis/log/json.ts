// Agents' events have no stable schema and come from an untrusted pod, so they are read field by field.

export type JsonObject = Record<string, unknown>;

export const isObject = (value: unknown): value is JsonObject =>
  typeof value === 'object' && value !== null;

export function parseObject(text: string): JsonObject | undefined {
  if (!/^\{\s*"/.test(text) || !text.endsWith('}')) return undefined;
  try {
    const value: unknown = JSON.parse(text);
    return isObject(value) ? value : undefined;
  } catch {
    return undefined;
  }
}

/** The last object of a JSON array. It is found from the end, so the array's beginning may be missing. */
export function parseLastElement(text: string): JsonObject | undefined {
  if (!/\} ?\]$/.test(text.slice(-3))) return undefined;
  const end = text.lastIndexOf('}');
  let depth = 0;
  let quoted = false;
  for (let index = end; index >= 0; index--) {
    const character = text[index];
    if (character === '"' && !isEscaped(text, index)) quoted = !quoted;
    else if (!quoted && character === '}') depth++;
    else if (!quoted && character === '{' && --depth === 0) {
      return parseObject(text.slice(index, end + 1));
    }
  }
  return undefined;
}

function isEscaped(text: string, index: number): boolean {
  let start = index;
  while (text[start - 1] === '\\') start--;
  return (index - start) % 2 === 1;
}

export function field(value: unknown, ...path: string[]): unknown {
  let found = value;
  for (const key of path) found = isObject(found) ? found[key] : undefined;
  return found;
}

export function textField(value: unknown, ...path: string[]): string {
  const found = field(value, ...path);
  return typeof found === 'string' ? found : '';
}

export function numberField(value: unknown, ...path: string[]): number | undefined {
  const found = field(value, ...path);
  return typeof found === 'number' ? found : undefined;
}

export function listField(value: unknown, ...path: string[]): unknown[] {
  const found = field(value, ...path);
  return Array.isArray(found) ? found : [];
}

/** A tool's output, which is a text or a list of blocks as MCP defines them. */
export const textOf = (content: unknown): string =>
  Array.isArray(content)
    ? content.map((block) => textField(block, 'text')).join('\n')
    : textField(content);

/** An error often carries the request that met it, which is the user's and the model's text. */
const REQUEST_FIELD = /^(?:request(?:Body\w*)?|messages|prompt|input|config|stack|stats)$/;
const MAX_DEPTH = 8;

/** Writes a value out as `key: value, …`, for the grammar to read like any other text. */
export function flatten(value: unknown, depth = 0): string {
  if (typeof value === 'string') return value;
  if (typeof value === 'number' || value === true) return String(value);
  if (!isObject(value) || depth > MAX_DEPTH) return '';
  return Object.entries(value)
    .flatMap(([key, child]) => {
      const text = REQUEST_FIELD.test(key) ? '' : flatten(child, depth + 1);
      if (!text) return [];
      return Array.isArray(value) ? text : `${key}: ${text}`;
    })
    .join(', ');
}
