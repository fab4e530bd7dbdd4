// Undoes what terminals, the kubelet and loggers do to a line, so that each form of it reads the same.
import { stripVTControlCharacters } from 'node:util';
import type { Duration, Instant } from '../../api/time.js';
import { openBrackets } from './brackets.js';
import { unwrapLogRecord } from './json-logger.js';
import { splitPrefix, type Level } from './prefix.js';
import { stampOf, timeOf } from './stamp.js';
import { MAX_LINE_LENGTH, TAIL_LINES, tailOf } from './tail.js';

export interface Line {
  /** As `kubectl logs` shows it, without colour. */
  printed: string;
  /** What a logger put before the text. */
  prefix: string;
  text: string;
  indent: number;
  level?: Level;
  time?: Instant;
  /** Its beginning or its middle is missing. */
  cut: boolean;
  /** Its end, if that was joined on as a wrapped line but might be something that was said next. */
  doubtful?: string;
}

export const timeBetween = ({ time: a }: Line, { time: b }: Line): Duration =>
  a === undefined || b === undefined ? 0 : Math.abs(b - a);

/** Control characters, a byte order mark, and what is left of invalid bytes. */
const UNPRINTABLE = /[^\P{Cc}\t]|[\u200b\ufeff\ufffd]/gu;
// eslint-disable-next-line no-control-regex -- a terminal's code for "go to the first column"
const REDRAW = /\r|\x1b\[[01]?G/;
const SPINNER = /^\s*(?:[\u2800-\u28ff◐◓◑◒]|[|/\\-](?: \w+(?:\.\.\.|…))?$)/;
const IDLE_SPINNER = /^\s*\S \w{1,20}(?:\.\.\.|…)$/;

export function readLines(log: string): Line[] {
  const rows = tailOf(log).replace(/\n$/, '').split('\n');
  const stamped = isStamped(rows);
  const lines: Line[] = [];
  for (let index = rows.length - 1; index >= 0 && lines.length < TAIL_LINES; index--) {
    const row = rows[index] ?? '';
    const stamp = stamped ? stampOf(row) : '';
    const beginsMidLine = index === 0 && !stamp && (stamped || isEndOfObject(row));
    const cut = beginsMidLine || row.length >= MAX_LINE_LENGTH - 1;
    lines.unshift(...readRow(row.slice(stamp.length), timeOf(stamp), cut));
  }
  return lines.slice(-TAIL_LINES);
}

const isEndOfObject = (row: string) =>
  !row.startsWith('{') && /["']/.test(row) && openBrackets(row) < 0;

/** The kubelet stamps every row. A time that begins only some is the program's own. */
function isStamped(rows: string[]): boolean {
  const written = rows.filter((row) => row !== '');
  return written.slice(written.length > 2 ? 1 : 0).every((row) => stampOf(row) !== '');
}

/** What one row says, without colour, a spinner or a logger's wrapping. */
export function readRow(row: string, time?: Instant, cut = false): Line[] {
  return framesOf(row).flatMap((frame) => {
    const record = unwrapLogRecord(frame);
    const contents = record?.rows.slice(-TAIL_LINES).flatMap(framesOf) ?? [frame];
    return contents.map((printed, index) => {
      const { prefix, text, indent, level: own, time: logged } = splitPrefix(printed);
      const level = own ?? (index === 0 ? record?.level : undefined);
      // A spread that adds fields would be the slowest step of reading a line.
      return { printed, prefix, text, indent, level, time: time ?? logged, cut };
    });
  });
}

/** What was drawn on one row of a terminal, in order. Of a spinner, only a last frame that says something is kept. */
function framesOf(row: string): string[] {
  const frames = row
    .split(REDRAW)
    .slice(-TAIL_LINES)
    .map(toPlainText)
    .filter((frame) => frame.trim())
    .filter(
      (frame, index, all) =>
        !SPINNER.test(frame) || (index === all.length - 1 && !IDLE_SPINNER.test(frame)),
    );
  return frames.length > 0 ? frames : [''];
}

const toPlainText = (frame: string) =>
  stripVTControlCharacters(frame)
    .replace(UNPRINTABLE, '')
    .replace(/[‘’]/g, "'")
    .replace(/[\u00a0\u202f]/g, ' ');
