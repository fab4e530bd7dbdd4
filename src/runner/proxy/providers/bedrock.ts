// Claude on Amazon Bedrock, with an API key.
import { z } from 'zod';
import { parseObject } from '../../../diagnosis/log/json.js';
import { anthropic } from './anthropic.js';
import { bearer, type ProviderApi, type Reader } from './provider.js';

const NAME = String.raw`\w([\w.:-]|%3[Aa])*`;
/** A model's id, or an ARN, which has one slash. */
const MODEL = `(arn(:|%3[Aa])${NAME}(/|%2[Ff]))?${NAME}`;

/** A frame is its own length, its headers' length, a checksum, the headers, the payload and a checksum. */
const PRELUDE = 12;
const CHECKSUM = 4;
/** The events that name tokens are far smaller, so a larger frame is passed over unread. */
const MAX_FRAME = 256 * 1024;

const payloadSchema = z.object({ bytes: z.string() });

function eventIn(frame: Buffer): Buffer {
  const payload = frame.subarray(PRELUDE + frame.readUInt32BE(4), -CHECKSUM).toString();
  return Buffer.from(payloadSchema.safeParse(parseObject(payload)).data?.bytes ?? '', 'base64');
}

function readFrames(read: Reader): Reader {
  let pending = Buffer.alloc(0);
  let toSkip = 0;
  return (chunk) => {
    pending = Buffer.concat([pending, chunk.subarray(toSkip)]);
    toSkip = Math.max(toSkip - chunk.length, 0);
    while (pending.length >= PRELUDE) {
      const length = Math.max(pending.readUInt32BE(0), PRELUDE);
      if (length > MAX_FRAME) toSkip = Math.max(length - pending.length, 0);
      else if (length > pending.length) return;
      else read(eventIn(pending.subarray(0, length)));
      pending = pending.subarray(length);
    }
  };
}

const ERROR_TYPES = {
  400: 'ValidationException',
  401: 'UnrecognizedClientException',
  404: 'ResourceNotFoundException',
  502: 'ServiceUnavailableException',
};

export const bedrock: ProviderApi = {
  address: (region) => `https://bedrock-runtime.${region}.amazonaws.com`,
  completions: new RegExp(`^POST /model/${MODEL}/invoke(-with-response-stream)?$`),
  lookups: new RegExp(`^POST /model/${MODEL}/count-tokens$`),
  authorize: bearer,
  usage: anthropic.usage,
  unwrap: (contentType, read) => (contentType.includes('eventstream') ? readFrames(read) : read),
  refusal: ({ status, message }) => ({
    body: { message },
    headers: { 'x-amzn-errortype': ERROR_TYPES[status] },
  }),
};
