import { instant } from '../../api/fields.js';
import type { Instant } from '../../api/time.js';
import { explain, LATEST_END } from './explanation.js';
import { chunksOf, readSmallFile } from './files.js';
import { toJson, toText } from './output.js';
import { DEFAULT_SETTINGS, readSettings } from './settings.js';

export interface ExplainFlags {
  exitCode?: number;
  at?: string;
  run?: string;
  terminationMessage?: string;
  output: 'text' | 'json';
}

export async function runExplain(file: string | undefined, flags: ExplainFlags): Promise<void> {
  const at = flags.at === undefined ? undefined : readInstant(flags.at);
  if (at === undefined && flags.at !== undefined) {
    throw new Error('--at must be an instant with its zone, such as 2026-07-26T18:50:31Z.');
  }
  const settings = flags.run === undefined ? DEFAULT_SETTINGS : await readSettings(flags.run);
  const { log, terminationMessage } = await readInput(file, flags);

  const { exitCode } = flags;
  const explanation = await explain({ log, terminationMessage, exitCode, at }, settings);
  // A log may hold secrets, and a pipe or a file may end up in a ticket or in CI's output.
  const quote = process.stdout.isTTY ? explanation.quote : undefined;
  console.log(
    flags.output === 'json' ? toJson(explanation) : toText({ ...explanation, quote }, settings),
  );
}

async function readInput(file: string | undefined, { terminationMessage }: ExplainFlags) {
  const hasLog = file !== undefined || !process.stdin.isTTY;
  if (!hasLog && terminationMessage === undefined) {
    throw new Error('Name a log file, or pipe a log to standard input.');
  }
  return {
    terminationMessage: terminationMessage && (await readSmallFile(terminationMessage)),
    log: hasLog ? chunksOf(file ?? '-') : [],
  };
}

function readInstant(text: string): Instant | undefined {
  const normal = text.trim().toUpperCase().replace(' ', 'T');
  const time = instant().safeParse(normal).success ? Date.parse(normal) : NaN;
  return time < LATEST_END ? time : undefined;
}
