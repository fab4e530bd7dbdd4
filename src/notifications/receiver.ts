// Who is told, and of what.
import { parse } from 'yaml';
import { z } from 'zod';
import { describeIssues, dnsLabel } from '../api/fields.js';
import { matches, selectorSchema, type Labelled } from './labels.js';

export const EVENTS = ['RunSucceeded', 'RunFailed', 'GateUnavailable', 'GateAvailable'] as const;
export type EventName = (typeof EVENTS)[number];

const notAnAddress = (text: string) => !text.includes('://');

const receiverSchema = z.strictObject({
  /** What logs and metrics call it. */
  name: z.string().min(1).refine(notAnAddress, 'must not be an address, since it is logged'),
  urlFile: z
    .string('must be the path of a file that holds the address')
    .min(1)
    .refine(notAnAddress, 'must be the path of a file that holds the address, not the address'),
  format: z.enum(['Slack', 'JSON']),
  events: z
    .array(z.enum(EVENTS))
    .min(1)
    .default([...EVENTS]),
  namespaces: z.array(dnsLabel()).default([]),
  selector: selectorSchema.default([]),
});
export type Receiver = z.infer<typeof receiverSchema>;

/** YAML's own errors quote their input, which may be an address that was given by mistake. */
function fieldsIn(text: string): object | undefined {
  try {
    return z.looseObject({}).parse(parse(text, { logLevel: 'error' }));
  } catch {
    return undefined;
  }
}

/** Reads the values of `--notify`. `watched` is the controller's one namespace, if it has one. */
export function parseReceivers(texts: string[], watched?: string): Receiver[] {
  return texts.map((text, index) => {
    const refusal = (why: string) => new Error(`--notify number ${index + 1} is not valid. ${why}`);
    const fields = fieldsIn(text);
    if (!fields) {
      throw refusal("It must be YAML or JSON, such as '{urlFile: slack.txt, format: Slack}'.");
    }
    const { data, error } = receiverSchema.safeParse({ name: String(index + 1), ...fields });
    if (error) throw refusal(describeIssues(error).replace(/^: /, ''));
    const unseen = data.namespaces.find((name) => name !== (watched ?? name));
    if (unseen === undefined) return data;
    throw refusal(
      `It names the namespace "${unseen}", but the controller watches only "${watched ?? ''}".`,
    );
  });
}

export const coversNamespace = ({ namespaces }: Receiver, { metadata }: Labelled): boolean =>
  namespaces.length === 0 || namespaces.includes(metadata.namespace);

export const covers = (receiver: Receiver, object: Labelled): boolean =>
  coversNamespace(receiver, object) && matches(receiver.selector, object);
