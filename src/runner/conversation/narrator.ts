// Retells what an agent prints as the runner's own events.
import type { ProxyReport } from '../../api/runner/proxy.js';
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
  /** The model's latest answer, and what the agent's events and the proxy had counted when it began. */
  #answer = { number: 0, shown: 0, served: -1 };

  constructor(journal: Journal) {
    this.#journal = journal;
  }

  /** A tool is at work, so the agent is not waiting for its provider. */
  get isInTool(): boolean {
    return this.#openCalls > 0;
  }

  tell({ events, tools, answers }: Happening, proxy: ProxyReport | undefined): void {
    for (const event of events) {
      if (event.kind !== 'Served') continue;
      if (!event.isPiece) this.flush();
      this.#count(answers, proxy?.served ?? answers);
      if (this.#speech.length < MAX_SPEECH) this.#speech += event.text ?? '';
      // The gate waits for this, and the words may be long in coming.
      if (!this.#hasShownService)
        this.#journal.tell({ type: 'runner.served', answer: this.#answer.number });
      this.#hasShownService = true;
      if (event.isPiece) return;
    }
    this.flush();
    for (const use of tools) {
      if ('tool' in use) {
        this.#openCalls++;
        this.#journal.tell({
          type: 'runner.called',
          tool: use.tool,
          input: shown(use.input),
          answer: this.#answer.number,
        });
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
    if (this.#speech.trim() !== '')
      this.#journal.tell({ type: 'runner.said', text: this.#speech, answer: this.#answer.number });
    this.#speech = '';
  }

  /**
   * Each count alone may be too high. Codex prints the calls of one answer as it would those of
   * many, and the proxy also serves requests that an agent makes on the side.
   */
  #count(shown: number, served: number): void {
    const last = this.#answer;
    if (shown === last.shown || served === last.served) return;
    this.#answer = { number: last.number + 1, shown, served };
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
