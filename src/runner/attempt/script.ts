// Runs a shell command of the user's, and keeps the two ends of its output, however long that is.
import { existsSync } from 'node:fs';
import { stripVTControlCharacters } from 'node:util';
import type { Setup } from '../../api/agent.js';
import { VARIABLES } from '../../api/runner/plan.js';
import { parseDuration } from '../../api/time.js';
import { runCommand } from '../child.js';
import { environmentOf } from '../environment.js';
import type { Pod } from '../program.js';

/** The transcript shows this much as it comes, and this much of the end once the command is over. */
const SHOWN_START = 32 * 1024;
const SHOWN_END = 8 * 1024;
const KEPT_END = 64 * 1024;

/** A timer takes a longer delay for none at all. */
const LONGEST_DELAY = 2 ** 31 - 1;

class Output {
  readonly #pod: Pod;
  /** Longer than what is kept, so that a secret is still whole when it is masked. */
  readonly #room: number;
  #end = '';
  #length = 0;
  #shown = 0;

  constructor(pod: Pod) {
    this.#pod = pod;
    this.#room = KEPT_END + pod.secrets.longest;
  }

  readonly write = (text: string): void => {
    this.#end += text;
    this.#length += text.length;
    if (this.#length - text.length < SHOWN_START && this.#length === this.#end.length) {
      const upTo = this.#end.lastIndexOf('\n', SHOWN_START) + 1;
      this.#show(this.#end.slice(this.#shown, upTo));
      this.#shown = upTo;
    }
    if (this.#end.length > 4 * this.#room) this.#end = this.#end.slice(-this.#room);
  };

  /** Shows the rest, and gives the end. */
  finish(): string {
    const masked = this.#clean(this.#end);
    const isCut = this.#length > this.#end.length;
    const end = masked.slice(isCut ? this.#pod.secrets.longest : 0).slice(-KEPT_END);
    if (this.#length - this.#shown <= SHOWN_END) {
      this.#show(this.#end.slice(this.#shown));
    } else {
      this.#pod.journal.note('The middle of the output is left out.');
      this.#show(end.slice(-SHOWN_END));
    }
    return end;
  }

  #clean(text: string): string {
    return this.#pod.secrets.mask(stripVTControlCharacters(text).replaceAll('\r\n', '\n'));
  }

  #show(text: string): void {
    for (const lines of this.#clean(text).match(/(?:.*\n?){1,20}/g) ?? []) {
      this.#pod.journal.quote(lines.trimEnd());
    }
  }
}

/** `failure` ends the sentence "The command …". Rejects if the pod is being stopped. */
export async function runScript(
  pod: Pod,
  { command, timeout }: Setup,
): Promise<{ failure?: string; output: string }> {
  const output = new Output(pod);
  const stop = new AbortController();
  const abort = () => {
    stop.abort();
  };
  pod.signal.throwIfAborted();
  pod.signal.addEventListener('abort', abort);
  const timer = setTimeout(abort, Math.min(parseDuration(timeout), LONGEST_DELAY));
  const exitCode = await runCommand({
    // People write for bash, as in their CI, and expect a line that fails to end the script.
    program: existsSync('/bin/bash') ? '/bin/bash' : 'sh',
    args: ['-ec', `exec 2>&1; ${command.replaceAll('\r\n', '\n')}`],
    cwd: pod.layout.checkout,
    env: { ...environmentOf(pod), [VARIABLES.subscriptionToken]: undefined },
    onOutput: output.write,
    signal: stop.signal,
  }).finally(() => {
    clearTimeout(timer);
    pod.signal.removeEventListener('abort', abort);
  });
  const end = output.finish();
  pod.signal.throwIfAborted();

  if (stop.signal.aborted) return { failure: `did not finish within ${timeout}`, output: end };
  return { failure: exitCode === 0 ? undefined : `exited with code ${exitCode}`, output: end };
}
