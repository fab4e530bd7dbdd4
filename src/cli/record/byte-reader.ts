/** The stream ended before all that was expected of it had come. */
class CutShort extends Error {
  override message = 'The connection ended early.';
}

/** Reads a stream by lengths and lines, and holds at most one of its chunks. */
export class ByteReader {
  readonly #chunks: AsyncIterator<Buffer, unknown>;
  #held: Buffer = Buffer.alloc(0);

  constructor(chunks: AsyncIterable<Buffer>) {
    this.#chunks = chunks[Symbol.asyncIterator]();
  }

  async *stream(length: number): AsyncGenerator<Buffer> {
    for (let left = length; left > 0;) {
      while (this.#held.length === 0) {
        const next = await this.#chunks.next();
        if (next.done) throw new CutShort();
        this.#held = next.value;
      }
      const piece = this.#held.subarray(0, left);
      this.#held = this.#held.subarray(piece.length);
      left -= piece.length;
      yield piece;
    }
  }

  async bytes(length: number): Promise<Buffer> {
    const pieces = [];
    for await (const piece of this.stream(length)) pieces.push(piece);
    return Buffer.concat(pieces);
  }

  /** A short line of ASCII, less its newline. */
  async line(limit: number): Promise<string> {
    let text = '';
    while (!text.endsWith('\n') && text.length < limit) text += String(await this.bytes(1));
    return text.trimEnd();
  }

  async close(): Promise<void> {
    await this.#chunks.return?.();
  }
}
