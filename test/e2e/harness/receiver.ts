// The one receiver of notifications that the controller under test has, in either of its forms.
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import type { Options } from 'execa';
import { cluster } from '../../cluster/throwaway.js';
import { RELEASE_NAMESPACE } from './release.js';
import { until } from './until.js';

/** Only runs with these labels are told of. */
export const NOTIFIED = { notify: 'e2e' };

const SECRET = 'slack';
const RECEIVER = { format: 'Slack', selector: { matchLabels: NOTIFIED } };
/** A fixed port of the node's address, so that the release needs no upgrade for each test. */
const URL_FILE = fileURLToPath(new URL('receiver-url.txt', import.meta.url));
const url = readFileSync(URL_FILE, 'utf8');
export const RECEIVER_URL = new URL(url);

export const RECEIVER_VALUES = { notifications: [{ secretName: SECRET, ...RECEIVER }] };
export const LOCAL_RECEIVER_FLAG = `--notify=${JSON.stringify({ name: SECRET, urlFile: URL_FILE, ...RECEIVER })}`;

export function createReceiverSecret(options: Options) {
  const metadata = { name: SECRET, namespace: RELEASE_NAMESPACE };
  const input = JSON.stringify({ apiVersion: 'v1', kind: 'Secret', metadata, stringData: { url } });
  return cluster(['exec', 'kubectl', 'apply', '--filename=-'], { ...options, input });
}

export class MockReceiver {
  /** The text of each message about the namespace, as a channel would show it. */
  readonly messages: string[] = [];
  readonly #server = createServer();

  /** Tests take turns at the port. */
  static async start(namespace: string) {
    const receiver = new MockReceiver();
    const server = receiver.#server.on('request', async (request, response) => {
      const { blocks } = (await json(request)) as { blocks: { text: { text: string } }[] };
      const message = blocks.map(({ text }) => text.text).join('\n');
      const isOurs = request.url === RECEIVER_URL.pathname && message.includes(namespace);
      if (isOurs) receiver.messages.push(message);
      response.end('ok');
    });
    const { port, hostname } = RECEIVER_URL;
    const listen = () => once(server.listen(Number(port), hostname), 'listening');
    await until("the receiver's port to be free", listen, 480);
    return receiver;
  }

  /** Waits for a message that has this text, and returns it. */
  until(text: string) {
    const find = () => this.messages.find((message) => message.includes(text));
    return until(`a notification with "${text}"`, find);
  }

  stop() {
    this.#server.close().closeAllConnections();
  }
}
