import { crc32 } from 'node:zlib';
import { anthropic, claudeName, message, messageEvents } from './anthropic.js';
import { json, type Dialect } from './dialect.js';

const error = (status: number, type: string, message: string) =>
  json(status, { message }, { 'x-amzn-errortype': type });

function uint32(value: number) {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(value);
  return bytes;
}

const withChecksum = (...parts: Buffer[]) =>
  Buffer.concat([...parts, uint32(crc32(Buffer.concat(parts)))]);

const STRING_TYPE = 7;
const header = (name: string, value: string) =>
  `${String.fromCharCode(name.length)}${name}${String.fromCharCode(STRING_TYPE, 0, value.length)}${value}`;
const HEADERS = Buffer.from(
  header(':message-type', 'event') +
    header(':event-type', 'chunk') +
    header(':content-type', 'application/json'),
);

/** One event in AWS's binary stream: two lengths, the headers and the payload, with two checksums. */
function frame(event: object) {
  const bytes = Buffer.from(JSON.stringify(event)).toString('base64');
  const payload = Buffer.from(JSON.stringify({ bytes }));
  const lengths = [16 + HEADERS.length + payload.length, HEADERS.length].map(uint32);
  return withChecksum(withChecksum(...lengths), HEADERS, payload);
}

/** Claude on Amazon Bedrock. */
export const bedrock: Dialect = {
  path: /^\/model\/(?<model>.+)\/invoke(-with-response-stream)?$/,
  hasModel: (model) => anthropic.hasModel(claudeName(model)),
  unknownModel: () =>
    error(400, 'ValidationException', 'The provided model identifier is invalid.'),
  refusals: {
    'rate-limit': () =>
      error(429, 'ThrottlingException', 'Too many requests, please wait before trying again.'),
    quota: () =>
      error(
        429,
        'ThrottlingException',
        'Too many tokens per day, please wait before trying again.',
      ),
    overload: () =>
      error(503, 'ServiceUnavailableException', 'Bedrock is unable to process your request.'),
    'bad-key': () =>
      error(
        403,
        'AccessDeniedException',
        'Authentication failed: Please make sure your API Key is valid.',
      ),
  },
  complete: (completion, request) =>
    request.path.endsWith('/invoke')
      ? json(200, message(completion, request))
      : {
          status: 200,
          headers: { 'content-type': 'application/vnd.amazon.eventstream' },
          chunks: messageEvents(completion, request).map(frame),
        },
};
