export type Level = 'error' | 'warning' | 'info';

const LEVEL = 'TRACE|DEBUG|INFO|NOTICE|WARN(?:ING)?|ERROR|ERR|FATAL|CRITICAL';
const CLOCK = String.raw`\d\d:\d\d:\d\d(?:[.,]\d{1,9})?`;
const STAMP = String.raw`(?:\d{2,4}[-/]\d\d[-/]\d\d[T ]|[A-Z][a-z]{2} [ \d]\d )?${CLOCK}(?:Z| ?[+-]\d\d:?\d\d| UTC| [AP]M)?`;

/** The pieces that loggers put before a line, in any order. Each takes one space with it at most. */
const PIECE = new RegExp(
  [
    String.raw`[A-Z][a-z]{2} [ \d]\d ${CLOCK} [\w.-]{1,63} [\w./-]{1,40}(?:\[\d{1,9}\])?:(?= |$)`, // syslog
    String.raw`\[?${STAMP}\]?:?`,
    String.raw`\+\d{1,9}ms`,
    String.raw`#\d{1,3} \d{1,5}\.\d{1,3}(?= )`, // a step of an image's build, and its seconds
    String.raw`(?:${LEVEL}):[\w.]{1,60}:(?! )`, // Python's default: INFO:httpx:
    String.raw`(?:[\w.]{1,40}(?: Router| Proxy)?(?::| - ))?(?:${LEVEL})(?::|\b(?: {0,4}[|-](?= |$))?(?= |$))`,
    String.raw`(?:[Ee]rror|[Ff]atal|[Ww]arning|[Ii]nfo):(?= |$)`,
    String.raw`(?:##)?\[[\w./:@-]{1,80} {0,8}\]:?`,
    String.raw`[EWI]\d{4} ${CLOCK} {1,8}\d{1,9} [\w.-]{1,60}:\d{1,6}\]`, // klog
    String.raw`[\w.:<>]{1,80}:\d{1,6} -(?= |$)`, // where it was logged: loop.py:24 -
    String.raw`(?:time|ts|level|lvl)="?[\w:.+-]{1,40}"?|msg="?`,
    String.raw`(?:[\w.-]{1,40} {1,8}| {0,8})[|│┃](?= |$)`, // Compose, boxes and exception groups
    String.raw`(?:- \S{1,40} ){1,3}- (?:${LEVEL})(?::| -)(?= |$)`,
    String.raw`-(?= [\w.]{1,40}(?: Router| Proxy)?(?::| - )[A-Z]{4}| (?:${LEVEL})\b)`,
  ]
    .map((piece) => `(?:${piece}) ?`)
    .join('|'),
  'y',
);
const MAX_PIECES = 10;
const ZONED_STAMP = /\d{4}-\d\d-\d\dT[\d:.]{8,18}(?:Z|[+-]\d\d:\d\d)/;

export function readLevel(name: string): Level | undefined {
  if (/\b(?:err(?:or)?|fatal|critical|panic)\b|^E\d{4} /i.test(name)) return 'error';
  if (/\bwarn(?:ing)?\b|^W\d{4} /i.test(name)) return 'warning';
  return /\b(?:trace|debug|info|notice)\b/i.test(name) ? 'info' : undefined;
}

/** Parts a line into its logger's prefix and its text. */
export function splitPrefix(line: string) {
  let end = 0;
  for (let count = 0; count < MAX_PIECES; count++) {
    PIECE.lastIndex = end;
    if (!PIECE.test(line)) break;
    end = PIECE.lastIndex;
  }
  const prefix = line.slice(0, end);
  const rest = prefix ? line.slice(end).replace(/[│┃]$/, '') : line;
  return {
    prefix,
    text: rest.trim(),
    indent: rest.length - rest.trimStart().length,
    level: readLevel(prefix),
    time: Date.parse(ZONED_STAMP.exec(prefix)?.[0] ?? '') || undefined,
  };
}
