// Reads and checks all that `continue` was given, before any run is changed.
import { MAX_PROMPT_LENGTH } from '../../api/follow-ups.js';
import type { Duration } from '../../api/time.js';
import { runName, type ClusterFlags, type ObjectFormat } from '../cluster/flags.js';
import { checkedText, fileName, readTextFile } from '../submit/text-file.js';

export interface ContinueFlags extends ClusterFlags {
  selector?: string;
  promptFile?: string;
  wait?: boolean;
  follow?: boolean;
  timeout?: Duration;
  output?: ObjectFormat;
}

export interface Request {
  /** Absent if labels choose the runs. */
  name?: string;
  prompt: string;
}

function checkUsage(args: string[], flags: ContinueFlags): void {
  const { selector, promptFile, wait, follow, timeout } = flags;
  const needed = [selector, promptFile].filter((flag) => flag === undefined).length;
  if (args.length !== needed || promptFile === '') {
    throw new Error(
      "Give either a run's name or -l, and then the prompt either as an argument or with --prompt-file.",
    );
  }
  if (follow && selector) throw new Error('--follow shows one run. With -l, use --wait.');
  if (timeout !== undefined && !(wait ?? follow)) {
    throw new Error('--timeout needs --wait or --follow.');
  }
}

function nameIn([first = '']: string[]): string {
  try {
    return runName(first);
  } catch (error) {
    throw new Error("The first argument must be a run's name, as NAME or arun/NAME.", {
      cause: error,
    });
  }
}

export async function readRequest(args: string[], flags: ContinueFlags): Promise<Request> {
  checkUsage(args, flags);
  const { selector, promptFile } = flags;
  const name = selector === undefined ? nameIn(args) : undefined;
  const [text, subject] = promptFile
    ? [await readTextFile(promptFile), `The prompt in ${fileName(promptFile)}`]
    : [args.at(-1) ?? '', 'The prompt'];
  return { name, prompt: checkedText(text, subject, MAX_PROMPT_LENGTH) };
}
