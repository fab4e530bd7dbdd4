// Writes the part of GitHub's API description that the mock GitHub is held to. The package is 400 MB,
// so it is no dependency. Give the path of an unpacked copy to skip the download.
import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { execa } from 'execa';

const PACKAGE = '@octokit/openapi@24.0.0';
const DESCRIPTION = 'generated/api.github.com.json';
const TARGET = 'test/runner/forge/github-api.json';
const OPERATIONS = [
  'apps/get-repo-installation',
  'apps/create-installation-access-token',
  'pulls/list',
  'pulls/create',
  'pulls/update',
  'issues/add-labels',
];

interface Schema {
  $ref?: string;
  type?: string;
  enum?: unknown[];
  required?: string[];
  nullable?: boolean;
  minItems?: number;
  properties?: Record<string, Schema>;
  items?: Schema;
  anyOf?: Schema[];
  oneOf?: Schema[];
  allOf?: Schema[];
}
interface Part {
  $ref?: string;
  name?: string;
  in?: string;
  schema?: Schema;
  content?: Record<string, { schema?: Schema }>;
}
interface Operation {
  operationId: string;
  parameters: Part[];
  requestBody?: Part;
  responses: Record<string, Part>;
}
interface Description {
  paths: Record<string, Record<string, Operation>>;
  components: { schemas: Record<string, Schema> } & Record<string, Record<string, unknown>>;
}

const mapValues = <T, U>(object: Record<string, T>, map: (value: T) => U) =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key, map(value)]));

function extract({ paths, components }: Description) {
  const $defs: Record<string, Schema> = {};
  const follow = (part: Part): Part => {
    const [kind = '', name = ''] = part.$ref?.split('/').slice(2) ?? [];
    return components[kind]?.[name] ?? part;
  };

  /** From OpenAPI 3.0 to JSON Schema, with only what a check needs. */
  function compact(schema: Schema = {}): Schema {
    const name = schema.$ref?.split('/').at(-1);
    if (name !== undefined) {
      $defs[name] ??= compact(components.schemas[name]);
      return { $ref: `#/$defs/${name}` };
    }
    const { type, required, minItems, properties, items, anyOf, oneOf, allOf } = schema;
    const kept = {
      ...{ type, required, minItems, enum: schema.enum },
      properties: properties && mapValues(properties, compact),
      items: items && compact(items),
      anyOf: (anyOf ?? oneOf)?.map(compact),
      allOf: allOf?.map(compact),
    };
    return schema.nullable ? { anyOf: [{ type: 'null' }, kept] } : kept;
  }

  const bodyOf = (part: Part) => compact(follow(part).content?.['application/json']?.schema);
  const queryOf = ({ parameters }: Operation): Schema => {
    const named = parameters.map(follow).filter((parameter) => parameter.in === 'query');
    const properties = named.map(({ name = '', schema }) => [name, compact(schema)] as const);
    return { type: 'object', properties: Object.fromEntries(properties) };
  };
  const operations = Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods)
      .filter(([, { operationId }]) => OPERATIONS.includes(operationId))
      .map(([method, operation]) => ({
        id: operation.operationId,
        method: method.toUpperCase(),
        path,
        query: queryOf(operation),
        body: operation.requestBody && bodyOf(operation.requestBody),
        responses: mapValues(operation.responses, bodyOf),
      })),
  );
  return { operations, $defs };
}

async function download(directory: string): Promise<string> {
  const { stdout } = await execa('npm', ['pack', '--silent', PACKAGE], { cwd: directory });
  const files = [DESCRIPTION, 'LICENSE'].map((file) => `package/${file}`);
  await execa('tar', ['-xzf', stdout, ...files], { cwd: directory });
  return join(directory, 'package');
}

const scratch = await mkdtemp(join(tmpdir(), 'github-api-'));
try {
  const copy = process.argv[2] ?? (await download(scratch));
  const read = (file: string) => readFile(join(copy, file), 'utf8');
  const credit = { source: `${PACKAGE}, ${DESCRIPTION}`, license: await read('LICENSE') };
  // The cast is safe: the version is pinned.
  const description = JSON.parse(await read(DESCRIPTION)) as Description;
  await writeFile(TARGET, `${JSON.stringify({ ...credit, ...extract(description) })}\n`);
} finally {
  await rm(scratch, { recursive: true });
}
