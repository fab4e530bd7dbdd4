// A command's output from a pod. The client library's Exec takes neither our credentials nor our
// deadlines, and buffers whatever its reader has not taken, so the frames are read here (RFC 6455).
import { randomBytes } from 'node:crypto';
import type { Duration } from '../../api/time.js';
import { objectPath, PODS } from '../../controller/resource.js';
import type { Session } from '../cluster/session.js';
import { ByteReader } from './byte-reader.js';

const OPCODES = { continuation: 0, binary: 2, close: 8 };
/** The first byte of each message names its channel. */
const CHANNELS = { stdout: 1, stderr: 2 };
const MAX_ERROR_LENGTH = 1000;

export interface Execution {
  namespace: string;
  pod: string;
  container: string;
  command: string[];
  timeout: Duration;
}

/** A server does not mask its frames. */
async function frameHeader(socket: ByteReader): Promise<{ opcode: number; length: number }> {
  const [first = 0, short = 0] = await socket.bytes(2);
  const opcode = first & 0x0f;
  if (short < 126) return { opcode, length: short };
  if (short === 126) return { opcode, length: (await socket.bytes(2)).readUInt16BE() };
  return { opcode, length: Number((await socket.bytes(8)).readBigUInt64BE()) };
}

async function* outputIn(socket: ByteReader): AsyncGenerator<Buffer> {
  let channel: number | undefined;
  let errors = '';
  for (;;) {
    const { opcode, length } = await frameHeader(socket);
    if (opcode === OPCODES.close) break;
    if (opcode === OPCODES.binary) channel = undefined;
    const isData = opcode === OPCODES.binary || opcode === OPCODES.continuation;
    for await (const piece of socket.stream(length)) {
      if (!isData) continue;
      const data = channel === undefined ? piece.subarray(1) : piece;
      channel ??= piece[0];
      if (channel === CHANNELS.stdout) yield data;
      if (channel === CHANNELS.stderr) errors = (errors + String(data)).slice(0, MAX_ERROR_LENGTH);
    }
  }
  if (errors !== '') throw new Error(`The reader failed: ${errors}`);
}

/** The output can end early with no error, so it has to show by itself that it is whole. */
export async function* execOutput(
  { client, signal }: Session,
  { namespace, pod, container, command, timeout }: Execution,
): AsyncGenerator<Buffer> {
  const socket = await client.upgrade({
    path: objectPath(PODS, namespace, pod, 'exec'),
    query: { container, command, stdout: true, stderr: true },
    headers: {
      Upgrade: 'websocket',
      'Sec-WebSocket-Version': '13',
      'Sec-WebSocket-Key': randomBytes(16).toString('base64'),
      'Sec-WebSocket-Protocol': 'v4.channel.k8s.io',
    },
    timeoutMs: timeout,
    signal,
  });
  try {
    yield* outputIn(new ByteReader(socket));
  } finally {
    socket.destroy();
  }
}
