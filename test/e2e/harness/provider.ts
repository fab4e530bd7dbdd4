import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { behave, busyboxAgent } from './agent.js';

const NODE_ADDRESS = '192.0.2.1';

export interface AgentStart {
  run: string;
  attempt: number;
  /** Its turn, a colon, and the first small letters, digits and hyphens of its prompt. */
  task: string;
  pod: string;
  /** The pod's API_KEY variable. */
  key: string;
  time: number;
  /** When it had its answer, or died waiting for it. */
  endTime?: number;
}

/** A provider that counts every agent that really starts, and tells each how to behave. */
export class MockProvider {
  readonly starts: AgentStart[] = [];

  /** Assign to this to begin or end an outage. */
  answer: (start: AgentStart) => string | Promise<string> = behave.succeed;

  readonly #pauses: Promise<string>[] = [];

  readonly #server = createServer(async ({ headers, url }, response) => {
    const pause = url?.match(/^\/pauses\/(\d+)$/);
    if (pause) return void response.end(await this.#pauses[Number(pause[1])]);
    const [run, attempt, task, pod, key] = ['run', 'attempt', 'task', 'pod', 'key'].map((name) =>
      String(headers[`x-${name}`] ?? ''),
    );
    const start: AgentStart = { run, attempt: Number(attempt), task, pod, key, time: Date.now() };
    this.starts.push(start);
    response.once('close', () => (start.endTime = Date.now()));
    response.end(await this.answer(start));
  });

  static async start() {
    const provider = new MockProvider();
    await once(provider.#server.listen(0, NODE_ADDRESS), 'listening');
    return provider;
  }

  /** A pod template that calls this provider once. `container` adds fields, such as `env`. */
  agent(container = {}) {
    const call =
      'wget -qO- --header "x-run: $AGENTRUN_NAME" --header "x-attempt: $AGENTRUN_ATTEMPT" ' +
      '--header "x-task: $AGENTRUN_TURN:$(printf %s "$AGENTRUN_PROMPT" | tr -cd a-z0-9- | cut -c-20)" ' +
      `--header "x-pod: $HOSTNAME" --header "x-key: $API_KEY" ${this.#url}`;
    return busyboxAgent(`behaviour=$(${call}) && eval "$behaviour"`, container);
  }

  /** Keeps agents at work until the test says how they go on: `wait` is a behaviour. */
  pause() {
    let resume: (behaviour: string) => void;
    const index = this.#pauses.push(new Promise((resolve) => (resume = resolve))) - 1;
    return { wait: `rest=$(wget -qO- ${this.#url}/pauses/${index}) && eval "$rest"`, resume };
  }

  get #url() {
    return `http://${NODE_ADDRESS}:${(this.#server.address() as AddressInfo).port}`;
  }

  startsOf(run: string) {
    return this.starts.filter((start) => start.run === run);
  }

  stop() {
    this.#server.close().closeAllConnections();
  }
}
