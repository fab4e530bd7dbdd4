// Keeps the key out of what comes back, since a gateway may quote the request that it refuses.
import { spellingsOf } from '../secrets.js';

/**
 * A gateway that checks no key is given a word such as "none", which innocent text also holds.
 * Starring a word out of the model's answer would corrupt its work, so the bar is higher there.
 */
const MIN_LENGTH = { refusal: 7, answer: 16 };

/** Stars take the key's place byte for byte, so a content-length stays true. */
export class KeyMask {
  readonly #forms: Buffer[];
  #held: Buffer = Buffer.alloc(0);

  constructor(key: string, within: keyof typeof MIN_LENGTH) {
    const forms = key.length < MIN_LENGTH[within] ? [] : spellingsOf(key);
    this.#forms = forms.map((form) => Buffer.from(form));
  }

  /** For a header's text, in which each character is a byte. */
  text(text: string): string {
    return this.#star(Buffer.from(text, 'latin1')).toString('latin1');
  }

  /** Gives what can be sent on. An end that could be the start of the key waits for the next chunk. */
  next(chunk: Buffer): Buffer {
    const bytes = this.#star(this.#held.length > 0 ? Buffer.concat([this.#held, chunk]) : chunk);
    const safe = Math.min(bytes.length, ...this.#forms.map((form) => openingOf(form, bytes)));
    this.#held = bytes.subarray(safe);
    return bytes.subarray(0, safe);
  }

  /** What still waits when the body has ended. */
  get rest(): Buffer {
    return this.#held;
  }

  #star(bytes: Buffer): Buffer {
    for (const form of this.#forms) {
      for (let at = bytes.indexOf(form); at >= 0; at = bytes.indexOf(form, at + form.length)) {
        bytes.fill('*', at, at + form.length);
      }
    }
    return bytes;
  }
}

/** The first place from which the rest of `bytes` is the start of `form`. */
function openingOf(form: Buffer, bytes: Buffer): number {
  let at = Math.max(bytes.length - form.length + 1, 0);
  const opensAt = (start: number) =>
    bytes[start] === form[0] && bytes.compare(form, 0, bytes.length - start, start) === 0;
  while (at < bytes.length && !opensAt(at)) at++;
  return at;
}
