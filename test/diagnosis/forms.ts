// The forms in which a log really arrives. None may change its diagnosis.
import { stripVTControlCharacters } from 'node:util';
import { TAIL_BYTES } from '../../src/diagnosis/index.js';
import { CASES, mistake } from './cases.js';

type Form = (log: string, at: string) => string;

const linesOf = (log: string) => stripVTControlCharacters(log).trimEnd().split(/\r?\n/);

const eachLine =
  (change: (line: string, at: string) => string): Form =>
  (log, at) =>
    linesOf(log)
      .map((line) => `${change(line, at)}\n`)
      .join('');

const followedBy =
  (...lines: string[]): Form =>
  (log) =>
    [...linesOf(log), ...lines].join('\n');

/** No tool wraps the events that it prints for machines, or changes their case. */
const inProse =
  (change: (line: string) => string): Form =>
  (log, at) =>
    eachLine((line) =>
      /^(?:\S+Z )?\s*[{["]|^\w+\(\w+=|service=/.test(line) ? line : change(line),
    )(log, at);

function wrapAtWords(line: string, width: number): string {
  // Runtimes never wrap a stack or a dump.
  if (/^\s/.test(line)) return line;
  const rows = [''];
  for (const word of line.split(/(?<=\S )/)) {
    if (rows.at(-1) && (rows.at(-1) + word.trimEnd()).length > width) rows.push('');
    rows[rows.length - 1] += word;
  }
  return rows.map((row) => row.trimEnd()).join('\n');
}

/** A logger's level is known by its case. */
const LEVELLED = /(?::| - )[A-Z]{4}/;

const local = (at: string) => at.slice(0, 19).replace('T', ' ');
const kubelet = eachLine((line, at) => `${new Date(at).toISOString().slice(0, -1)}000000Z ${line}`);
const MEGABYTE_EVENT = JSON.stringify({
  type: 'user',
  message: { content: 'API Error: 402 Insufficient Balance\n'.repeat(30_000) },
});

export const FORMS: Record<string, Form> = {
  'in colour': eachLine((line) => `\x1b[1;31m${line.replace(' ', '\x1b[22m ')}\x1b[0m`),
  'with terminal links and cursor codes': eachLine(
    (line) => `\x1b[2K\x1b[1G\x1b]8;;https://example.com\x07${line}\x1b]8;;\x07\x1b[?25h`,
  ),
  'with CRLF': eachLine((line) => `${line}\r`),
  'with a byte order mark': (log) => `\ufeff${log}`,
  'with trailing spaces and blank lines': (log, at) =>
    `${eachLine((line) => `${line}  `)(log, at)}\n\n \n`,
  'drawn over a spinner': eachLine((line) => `⠋ Thinking…\r⠙ Thinking…\r\x1b[2K${line}`),
  'followed by a spinner': followedBy('⠋ Working…\r⠙ Working…\r'),
  'wrapped at 100 columns': inProse((line) => wrapAtWords(line, 100)),
  'wrapped at 80 columns': inProse((line) => wrapAtWords(line, 80)),
  'wrapped at 120 columns': inProse((line) => wrapAtWords(line, 120)),
  'cut at 80 columns': inProse((line) => line.replace(/(.{80})(?=.)/g, '$1\n')),
  "with the kubelet's timestamps": kubelet,
  "with the kubelet's timestamps and CRLF": (log, at) => kubelet(log, at).replaceAll('\n', '\r\n'),
  'with a timestamp in brackets': eachLine((line, at) => `[${local(at)}] ${line}`),
  "with a logger's prefix": eachLine((line, at) => `${local(at)},120 INFO [agent] ${line}`),
  "with Python's logging prefix": eachLine((line, at) => `${local(at)},120 - run - INFO - ${line}`),
  "with syslog's prefix": eachLine((line) => `Jul 26 18:50:31 node-1 agent[412]: ${line}`),
  "with Compose's prefix": eachLine((line) => `agent-1  | ${line}`),
  'with the prefix of kubectl logs': eachLine((line) => `[pod/fix-tests-x7k2p-1/agent] ${line}`),
  "in the container runtime's file": eachLine((line, at) => `${at} stderr F ${line}`),
  "in Docker's JSON file": eachLine((line, time) =>
    JSON.stringify({ log: `${line}\n`, stream: 'stderr', time }),
  ),
  'line by line from a JSON logger': eachLine((msg, time) =>
    JSON.stringify({ level: 'info', time, msg }),
  ),
  'as one error from a JSON logger': (msg) => JSON.stringify({ level: 50, pid: 7, msg }),
  "before a wrapper's closing lines": followedBy(
    '[entrypoint] agent exited',
    'Uploading artifacts...',
    'Cleaning up workspace',
  ),
  'after a line that begins midway': (log) => `ror: 402 Insufficient Balance"}]}}\n${log}`,
  'after more than is read': (log) => `${'Compiling module\n'.repeat(TAIL_BYTES / 8)}${log}`,
  'after a line of a megabyte': (log) => `${MEGABYTE_EVENT}\n${log}`,
  'among invalid bytes': (log) =>
    Buffer.concat([
      Buffer.from([0xff, 0xfe, 0x00, 0xc3, 0x0a]),
      Buffer.from(log),
      Buffer.from([0xe2, 0x82, 0x0a, 0x00]),
    ]).toString(),
  'in lower case': inProse((line) => (LEVELLED.test(line) ? line : line.toLowerCase())),
  'in upper case': inProse((line) =>
    LEVELLED.test(line) ? line : line.toUpperCase().replace(/^ERROR /, 'Error '),
  ),
};

/** These make every log long, so reading all the cases in them is slow. */
export const LONG_FORMS = ['after more than is read', 'after a line of a megabyte'];

const UNSUITED: Record<string, RegExp> = {
  // What a tool has wrapped itself is not wrapped again.
  columns: /wrapped|cut-mid-word|aider|spinner|goose-httpx|source-dump/,
  // Only a capital letter shows that these name a service.
  ' case': /^none-look-alike-(?:1|2|4|5|15|35|42)$/,
  // An SDK's error overrules exit 0 only as the last thing said.
  'closing lines': /^(?:aider-credit|opencode-text-retry-error-exit-0)$/,
  // A model's answer that is logged as an error is no longer the same log.
  'as one error': /^none-answer-then-lint-fails$/,
};

const suits = (form: string, id: string): boolean =>
  !Object.entries(UNSUITED).some(([part, ids]) => form.includes(part) && ids.test(id));

/** The cases that are misread in this form. */
export const mistakesIn = (form: string): string[] =>
  CASES.filter((each) => suits(form, each.id)).flatMap(
    (each) => mistake({ ...each, log: FORMS[form](each.log, each.at) }) ?? [],
  );
