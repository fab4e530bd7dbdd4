// A run's result, and the ConfigMap that holds it: one key for each output, and an annotation that
// lists the outputs that were left out. Names and contents are both text from the pod.
import { isUtf8 } from 'node:buffer';
import { z } from 'zod';
import { ANSWER_OUTPUT, GROUP } from './names.js';

export const CONFIG_MAPS = { apiVersion: 'v1', kind: 'ConfigMap', plural: 'configmaps' } as const;

/** For all of a run's outputs together. A ConfigMap holds 1 MiB. */
export const MAX_RESULT_BYTES = 900 * 1024;
export const MAX_OUTPUTS = 32;

/** Beside a dependency's outputs, so no output may have this name. */
export const STATUS_FILE = 'status.json';

/** A name is a key of a ConfigMap, and the name of a file for the run's dependants. */
export const isOutputName = (name: string): boolean =>
  /^[a-zA-Z0-9][-._a-zA-Z0-9]{0,62}$/.test(name) && name !== STATUS_FILE;

const omissionSchema = z.enum([
  'TooLarge',
  'Damaged',
  'InvalidName',
  'TooMany',
  'Withheld',
  'ShowsSecret',
  'Lost',
]);
export type Omission = z.infer<typeof omissionSchema>;

/** Each completes the sentence "It was left out because …". */
export const OMISSIONS: Record<Omission, string> = {
  TooLarge: `a run's outputs may take at most ${MAX_RESULT_BYTES / 1024} KiB together`,
  Damaged: 'its line in the log was cut short or was not valid base64',
  InvalidName: `a name must be at most 63 letters, digits, dots, hyphens and underscores, begin with a letter or digit, and not be ${STATUS_FILE}`,
  TooMany: `a run may have at most ${MAX_OUTPUTS} outputs`,
  Withheld: 'it holds a value from a Secret',
  ShowsSecret: 'it shows a value from a Secret, so only the workspace has it',
  Lost: 'the part of the log that held it was rotated away, perhaps with other outputs',
};

export interface Result {
  outputs: Map<string, Buffer>;
  /** Why each of these was left out. No part of such an output is kept. */
  omitted: Map<string, Omission>;
}

/** Completes "It has no answer, because …". Gives nothing if it has one, or one that was left out. */
export function whyNoAnswer({ outputs, omitted }: Result): string | undefined {
  const answer = outputs.get(ANSWER_OUTPUT);
  if (answer) return answer.toString().trim() ? undefined : "its agent's last message was empty";
  return omitted.has(ANSWER_OUTPUT) ? undefined : 'its log shows no final message from an agent';
}

const OMITTED_ANNOTATION = `${GROUP}/omitted-outputs`;
const omittedSchema = z.array(z.object({ name: z.string(), reason: omissionSchema }));

/** Control characters take six bytes each in JSON, which could pass the API server's limit on a request. */
const isText = (bytes: Buffer): boolean =>
  isUtf8(bytes) && bytes.every((byte) => byte >= 0x20 || [0x09, 0x0a, 0x0d].includes(byte));

/** The parts of a ConfigMap that hold the result. */
export function encodeResult({ outputs, omitted }: Result) {
  const data: Record<string, string> = {};
  const binaryData: Record<string, string> = {};
  for (const [name, bytes] of outputs) {
    if (isText(bytes)) data[name] = bytes.toString();
    else binaryData[name] = bytes.toString('base64');
  }
  const list = [...omitted].map(([name, reason]) => ({ name, reason }));
  const annotations = list.length > 0 ? { [OMITTED_ANNOTATION]: JSON.stringify(list) } : undefined;
  return { metadata: { annotations }, data, binaryData };
}

const texts = z.record(z.string(), z.string()).default({});
const configMapSchema = z.object({
  metadata: z.object({ annotations: texts }),
  data: texts,
  binaryData: texts,
});

/** Takes a ConfigMap as the API server sends it. */
export function decodeResult(configMap: unknown): Result {
  const { metadata, data, binaryData } = configMapSchema.parse(configMap);
  const decoded = (values: Record<string, string>, encoding: BufferEncoding) =>
    Object.entries(values).map(([name, value]) => [name, Buffer.from(value, encoding)] as const);
  const omitted = omittedSchema.parse(JSON.parse(metadata.annotations[OMITTED_ANNOTATION] ?? '[]'));
  return {
    outputs: new Map([...decoded(data, 'utf8'), ...decoded(binaryData, 'base64')]),
    omitted: new Map(omitted.map(({ name, reason }) => [name, reason])),
  };
}
