// Finds the JSON objects that begin in the first column of a log. A line of a diff is never one.
import { parseLastElement, parseObject, type JsonObject } from '../log/json.js';
import { readRow, type Line } from '../log/lines.js';
import { MAX_WHOLE_LINE } from '../log/rows.js';
import { FORMATS } from '../formats/index.js';

type Found = Pick<Line, 'printed' | 'time'> & { json?: JsonObject };

const REPR_READERS = FORMATS.flatMap(({ parseRepr }) => parseRepr ?? []);
const AS_TEXT = /(?:Message|Event)\(\w+=|Background tasks still/;
/** These spare source code and a logger's own records the work of undoing colour and prefixes. */
const MAY_HOLD_EVENT = /\{(?<![a-z)>=] \{) ?(?:["\\\p{Cc}]|\s*$)|\{"type"/u;
const MAY_WRAP_EVENT = new RegExp(String.raw`\{(?:\\|"[,}])|"\[(?:\\|")|${AS_TEXT.source}`);
const LOGGER_RECORD = /^\{"(?:level|time|ts|log)":(?!.*"type")/;
const IN_DIFF = /^[ +-]/;

export class EventFinder {
  /** The lines so far of an object that is printed over many. */
  private block?: string;

  /** `text` is a row without its timestamp. A JSON logger can put many lines into one row. */
  find(text: string): Found[] | undefined {
    if (this.block === undefined) {
      if (LOGGER_RECORD.test(text) && !MAY_WRAP_EVENT.test(text)) return undefined;
      const json = text.startsWith('{"') ? parseObject(text) : undefined;
      if (json && ('type' in json || !MAY_WRAP_EVENT.test(text))) return [{ json, printed: text }];
      const mayHold = (text.includes('{') && MAY_HOLD_EVENT.test(text)) || AS_TEXT.test(text);
      if (mayHold ? IN_DIFF.test(text) : text !== '[' && text !== '[\r') return undefined;
    }
    return readRow(text).map((line) => ({ ...line, json: this.read(line.text, line.indent) }));
  }

  private read(text: string, indent: number): JsonObject | undefined {
    const { block } = this;
    if (indent > 0 || text === '') {
      if (block !== undefined)
        this.block = block.length < MAX_WHOLE_LINE ? block + text : undefined;
      return undefined;
    }
    if (block !== undefined && (text === '}' || text === ']')) {
      this.block = undefined;
      return parse(block + text);
    }
    this.block = text === '{' || text === '[' ? text : undefined;
    return parse(text) ?? REPR_READERS.map((read) => read(text)).find(Boolean);
  }
}

/** Of a whole run's events in one array, the last says how it ended. */
const parse = (text: string) =>
  text.startsWith('[{') ? parseLastElement(text) : parseObject(text);
