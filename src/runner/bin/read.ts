// With no arguments, keeps the reader's pod alive until it is deleted. With some, sends those files.
import { pipeline } from 'node:stream/promises';
import { parseRequest, READER_LAYOUT } from '../../api/runner/record.js';
import { HOUR } from '../../api/time.js';
import { sendFiles } from '../send-files.js';

const requests = process.argv.slice(2).map(parseRequest);
if (requests.length > 0) {
  await pipeline(sendFiles(READER_LAYOUT.record, requests), process.stdout);
} else {
  // A container's first process ignores a signal that it does not handle.
  process.on('SIGTERM', () => process.exit());
  setTimeout(() => undefined, HOUR);
}
