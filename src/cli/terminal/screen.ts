// One output stream. Colour, wrapping and rewriting a line happen only on a terminal.
import type { Writable } from 'node:stream';
import { styleText } from 'node:util';

export type Tone = 'bold' | 'dim' | 'red' | 'green' | 'yellow' | 'cyan';

export type Stream = Writable & { isTTY?: boolean; columns?: number; rows?: number };

const ERASE_LINE = '\r\x1b[K';
const HOME = '\x1b[H';
const ERASE_BELOW = '\x1b[J';
const NO_WRAP = '\x1b[?7l';
const WRAP = '\x1b[?7h';

export class Screen {
  readonly stream: Stream;
  readonly isTerminal: boolean;
  readonly #coloured: boolean;
  #hasLiveLine = false;
  #isClosed = false;

  constructor(stream: Stream, env: NodeJS.ProcessEnv) {
    this.stream = stream;
    this.isTerminal = stream.isTTY === true && env.TERM !== 'dumb';
    this.#coloured = this.isTerminal && !env.NO_COLOR;
    stream.once('error', () => (this.#isClosed = true));
  }

  /** Whoever was reading has gone, as `head` does. */
  get isClosed(): boolean {
    return this.#isClosed;
  }

  /** A pipe has no width, so that grep sees whole sentences. Some terminals claim 0. */
  get width(): number {
    return this.isTerminal && this.stream.columns ? this.stream.columns : Infinity;
  }

  paint(tone: Tone, text: string): string {
    return this.#coloured ? styleText(tone, text, { validateStream: false }) : text;
  }

  print(...lines: string[]): void {
    this.eraseLiveLine();
    if (lines.length > 0) this.stream.write(`${lines.join('\n')}\n`);
  }

  /** Waits for the reader, so that a slow one costs no memory. Stops if the reader has gone. */
  async writeAll(pieces: AsyncIterable<string | Buffer> | Iterable<Buffer>): Promise<void> {
    for await (const piece of pieces) {
      if (await new Promise((written) => this.stream.write(piece, written))) return;
    }
  }

  /** Replaces all that the terminal shows, with as many lines from one end as fit. */
  redraw(lines: string[], keep: 'first' | 'last'): void {
    const room = this.stream.rows ? this.stream.rows - 1 : Infinity;
    const more = `… ${lines.length - room + 1} lines do not fit. Leave out --watch to see them.`;
    const cut =
      keep === 'first' ? [...lines.slice(0, room - 1), more] : [more, ...lines.slice(1 - room)];
    const shown = lines.length > room ? cut : lines;
    const body = shown.map((line) => `${ERASE_LINE}${line}\n`).join('');
    this.stream.write(HOME + NO_WRAP + body + WRAP + ERASE_BELOW);
  }

  /** Shows a line that the next output replaces. A line that wrapped could not be erased. */
  showLiveLine(text: string): void {
    const room = this.width - 1;
    this.stream.write(ERASE_LINE + (text.length > room ? `${text.slice(0, room - 1)}…` : text));
    this.#hasLiveLine = true;
  }

  eraseLiveLine(): void {
    if (this.#hasLiveLine) this.stream.write(ERASE_LINE);
    this.#hasLiveLine = false;
  }
}
