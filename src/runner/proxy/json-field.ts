// Finds one field in JSON as it streams past. A parser would hold a whole event, and OpenAI's last
// event repeats the whole answer before it names the tokens. Text between objects is passed over, so
// this reads a body, a list of bodies and server-sent events alike.

export interface JsonField {
  name: string;
  /** How many objects may enclose it. A field that lies deeper is the model's or the agent's own. */
  depth: number;
}

const [QUOTE, BACKSLASH, COLON, COMMA, OPEN, CLOSE] = Buffer.from('"\\:,{}');
/** Room for a name whose every letter is escaped. */
const MAX_NAME = 128;
const MAX_VALUE = 64 * 1024;

/** The start of a piece of JSON. */
class Excerpt {
  readonly #bytes: Buffer;
  #length = 0;

  constructor(limit: number) {
    this.#bytes = Buffer.allocUnsafe(limit);
  }

  clear(): void {
    this.#length = 0;
  }

  add(byte: number): void {
    if (this.#length < this.#bytes.length) this.#bytes[this.#length++] = byte;
  }

  parse(): unknown {
    try {
      return JSON.parse(this.#bytes.toString('utf8', 0, this.#length));
    } catch {
      return undefined;
    }
  }
}

export class FieldFinder {
  readonly #field: JsonField;
  readonly #onValue: (value: unknown) => void;
  readonly #lastString = new Excerpt(MAX_NAME);
  readonly #value = new Excerpt(MAX_VALUE);
  #depth = 0;
  #isInString = false;
  #isEscaped = false;
  /** The depth of the field, while its value is being read. */
  #foundAt?: number;

  constructor(field: JsonField, onValue: (value: unknown) => void) {
    this.#field = field;
    this.#onValue = onValue;
  }

  readonly read = (chunk: Buffer): void => {
    for (let at = 0; at < chunk.length; at++) {
      const byte = chunk[at] ?? 0;
      if (this.#foundAt !== undefined) this.#readValue(byte);
      if (this.#isInString) this.#readString(byte);
      else if (byte === OPEN) this.#depth++;
      else if (this.#depth > 0) this.#readObject(byte);
    }
  };

  #readValue(byte: number): void {
    const isBeside = !this.#isInString && this.#depth === this.#foundAt;
    if (isBeside && (byte === COMMA || byte === CLOSE)) {
      this.#foundAt = undefined;
      this.#onValue(this.#value.parse());
    } else {
      this.#value.add(byte);
    }
  }

  #readString(byte: number): void {
    this.#lastString.add(byte);
    this.#isInString = this.#isEscaped || byte !== QUOTE;
    this.#isEscaped = !this.#isEscaped && byte === BACKSLASH;
  }

  #readObject(byte: number): void {
    if (byte === CLOSE) {
      this.#depth--;
    } else if (byte === QUOTE) {
      this.#isInString = true;
      this.#lastString.clear();
      this.#lastString.add(byte);
    } else if (byte === COLON && this.#isAtField()) {
      this.#foundAt = this.#depth;
      this.#value.clear();
    }
  }

  #isAtField(): boolean {
    const { name, depth } = this.#field;
    return this.#foundAt === undefined && this.#depth <= depth && this.#lastString.parse() === name;
  }
}
