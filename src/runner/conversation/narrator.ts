// Retells what an agent prints as the runner's own events.
import type { Happening } from '../../diagnosis/index.js';
import type { Journal } from '../journal.js';

/** More than an event shows, so that a secret is whole when it is masked. */
const MAX_SPEECH = 64 * 1024;

export class Narrator {
  readonly #journal: Journal;
  /** Some agents print a message in many pieces. */
  #speech = '';
  #openCalls = 0;
  #hasShownService = false;

  constructor(journal: Journal) {
    this.#journal = journal;
  }

  /** A tool is at work, so the agent is not waiting for its provider. */
  get isInTool(): boolean {
    return this.#openCalls > 0;
  }

  tell({ events, tools }: Happening): void {
    for (const event of events) {
      if (event.kind !== 'Served') continue;
      if (!event.isPiece) this.flush();
      if (this.#speech.length < MAX_SPEECH) this.#speech += event.text ?? '';
      // The gate waits for this, and the words may be long in coming.
      if (!this.#hasShownService) this.#journal.tell({ type: 'runner.served' });
      this.#hasShownService = true;
      if (event.isPiece) return;
    }
    this.flush();
    for (const use of tools) {
      if ('tool' in use) {
        this.#openCalls++;
        this.#journal.tell({ type: 'runner.called', tool: use.tool, input: shown(use.input) });
      } else {
        this.#openCalls = Math.max(this.#openCalls - 1, 0);
        this.#journal.tell({ type: 'runner.returned', ...use });
      }
    }
  }

  /** The controller has been told of a refusal, and must hear when the model answers again. */
  refused(): void {
    this.#hasShownService = false;
  }

  flush(): void {
    if (this.#speech.trim() !== '') this.#journal.tell({ type: 'runner.said', text: this.#speech });
    this.#speech = '';
  }
}

/** Most tools run a command, and that is all that a person wants to see of their input. */
function shown(input: unknown): string {
  if (typeof input === 'string') return input;
  const hasCommand = typeof input === 'object' && input !== null && 'command' in input;
  return hasCommand && typeof input.command === 'string'
    ? input.command
    : JSON.stringify(input ?? {});
}
