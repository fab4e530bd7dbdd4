// Groups lines into messages: one thing said, with its wrapped lines, body, headers and stack.
import { SECOND } from '../../api/time.js';
import { dialectOf, isKnownBanner, isKnownError, isKnownIntroduction } from '../formats/index.js';
import { readHttpStatus } from '../http-status.js';
import * as phrases from '../phrases.js';
import { parseLastElement, parseObject, type JsonObject } from './json.js';
import { timeBetween, type Line } from './lines.js';
import { unwrapLines } from './wrapping.js';

/** Its first line, with the text of the others joined on. */
export interface Message extends Line {
  stack: string;
  /** Present if the message is a JSON object. */
  event?: JsonObject;
  /** It is the first thing said after a known agent's banner. */
  followsBanner?: boolean;
}

interface Group {
  head: Line;
  lines: Line[];
  stack: string[];
  frameIndent: number;
  /** A line ended in a bracket that has not been closed. */
  open: boolean;
}

const PYTHON_FRAME =
  /^(?:(?:\+ Exception Group )?Traceback \(most recent call last\)|File "|\S{1,200}\.py:\d+ in \S+$|(?:[❱>] )?\d{1,6} │)/i;
const FRAME = /^(?:at \S|\.\.\. \d+ (?:more|lines matching)|from \S+:\d+:in )/i;
const BLANK = /^[\s─━═╭╮╰╯┌┐└┘=*_+."-]*$/;
/** The margin of the source that a runtime or a compiler shows beside an error. */
const SOURCE_MARGIN = /(?:^|\s)\d{1,6} \| $/;
/** `Failed to call the model: ValidationException:`, with the reason on the next line. */
const ERROR_CHAIN = /: \w{1,60}:$/;
/** Stands under the heading of a tool's output. */
const TOOL_ARGUMENT = /^command: /i;
const BODY = /^\{ ?["'](?:error|message|detail|code)["']/;
/** A terminal interface indents the mark that it puts before an error. */
const ERROR_MARK = /^[✗✘✖✕❌] /u;
const CLOSING_BRACKET = /^[}\])]/;
/** Lines of one message are written together. */
const MAX_GAP = 2 * SECOND;

export function readMessages(lines: Line[]): Message[] {
  const groups: Group[] = [];
  let current: Group | undefined;
  // Python prints the stack before the exception that it belongs to.
  let traceback: Line[] = [];

  for (const line of unwrapLines(lines)) {
    if (BLANK.test(line.text) || SOURCE_MARGIN.test(line.prefix)) {
      if (!current?.open) current = undefined;
    } else if (isInTraceback(line, traceback)) {
      traceback.push(line);
      current = undefined;
    } else if (current && continues(current, line)) {
      extend(current, line);
    } else {
      current = {
        head: line,
        lines: [],
        stack: traceback.map(({ text }) => text),
        frameIndent: 0,
        open: false,
      };
      traceback = [];
      extend(current, line);
      groups.push(current);
    }
  }
  const messages = joinParts(groups.filter((group) => group.lines.length > 0)).map(toMessage);
  return messages.map((message, index) =>
    isKnownBanner(messages[index - 1]?.text ?? '') ? { ...message, followsBanner: true } : message,
  );
}

/** A blank line, or a line that looks like a new one, can part an error from its own end. */
function joinParts(groups: Group[]): Group[] {
  const joined: Group[] = [];
  for (const group of groups) {
    const start = joined.at(-1);
    if (start && isRestOf(start, group)) {
      start.lines.push(...group.lines);
      start.stack = group.stack;
    } else {
      joined.push(group);
    }
  }
  return joined;
}

function isRestOf(start: Group, { head, lines, stack }: Group): boolean {
  const isComplete = start.stack.length > 0 || start.lines.some(({ text }) => text.includes('{'));
  if (isComplete || start.head.cut || timeBetween(start.head, head) > MAX_GAP) return false;
  const opening = head.text + (lines[1]?.text ?? '');
  const status = readHttpStatus(start.head.text, false);
  if (BODY.test(opening)) return status !== undefined;
  if (status && followsHeaders(start.head, opening, status)) return true;
  // A stack belongs to an exception, and so does what stands between the two.
  const isOrphan =
    FRAME.test(stack[0] ?? '') && head.level !== 'error' && !phrases.EXCEPTION.test(head.text);
  return isOrphan && phrases.EXCEPTION.test(start.head.text);
}

/** A client prints a response's headers, and then its own words for the same response. */
function followsHeaders(head: Line, text: string, status: number): boolean {
  if (!phrases.STATUS_LINE.test(head.text) || phrases.STATUS_LINE.test(text)) return false;
  return dialectOf(text)?.isService ?? readHttpStatus(text, true) === status;
}

function isInTraceback(line: Line, traceback: Line[]): boolean {
  if (PYTHON_FRAME.test(line.text)) return true;
  return traceback.length > 0 && line.indent > 0 && !phrases.EXCEPTION.test(line.text);
}

function continues(group: Group, line: Line): boolean {
  const { head } = group;
  if (head.cut || timeBetween(head, line) > MAX_GAP) return false;
  if (isKnownIntroduction(head.text)) return TOOL_ARGUMENT.test(line.text);
  if (FRAME.test(line.text) || isInBody(group, line)) return true;
  if (isKnownError(line.text) || phrases.WORK.test(line.text)) return false;
  // What is indented less than the stack is no longer a part of it.
  if (line.indent > head.indent && line.indent < group.frameIndent) return false;
  if (line.indent > head.indent) return isReport(head) || !ERROR_MARK.test(line.text);
  const leadsOn = group.lines.length === 1 && ERROR_CHAIN.test(head.text);
  return (leadsOn || phrases.DETAIL.test(line.text)) && isReport(head);
}

/** An object that is printed over many lines. */
function isInBody({ head, stack, open }: Group, { text, indent }: Line): boolean {
  if (CLOSING_BRACKET.test(text) || (text === '{' && stack.length > 0)) return true;
  return open && (indent > head.indent || /^[",{[]/.test(text)) && !text.startsWith('{"');
}

const isReport = ({ level, text }: Line) =>
  level === 'error' || phrases.STATUS_LINE.test(text) || phrases.ERROR_WORD.test(text);

function extend(group: Group, line: Line): void {
  if (FRAME.test(line.text) && line.indent > 0) {
    group.stack.push(line.text);
    // Node prints an error's fields after its last frame, and indents them less.
    group.frameIndent = line.text.includes(' {') ? 0 : line.indent;
  } else {
    group.lines.push(line);
  }

  if (line.text.endsWith('{') || line.text.endsWith('[')) group.open = true;
  else if (CLOSING_BRACKET.test(line.text) && line.indent <= group.head.indent) group.open = false;
}

function toMessage({ head, lines, stack }: Group): Message {
  const text = lines.map((line) => line.text).join(' ');
  const { prefix, indent, level, time, cut } = head;
  return {
    prefix,
    indent,
    level,
    time,
    cut,
    text,
    printed: [head.printed, ...lines.slice(1).map((line) => line.text)].join(' '),
    stack: stack.join('\n'),
    event:
      parseObject(text) ?? (head.cut || /^\[ ?\{/.test(text) ? parseLastElement(text) : undefined),
    doubtful: lines.at(-1)?.doubtful,
  };
}
