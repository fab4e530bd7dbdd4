// The runner's events as a person reads them. Only our own words begin at the left margin. All text
// from the pod is indented behind a bar, with its control characters spelt out.
import { sentences } from '../../api/prose.js';
import type { Ended, RunnerEvent, Step } from '../../api/runner/events.js';
import { printableLines } from '../terminal/printable.js';
import type { Screen, Tone } from '../terminal/screen.js';

/** Of a tool's input or output. `--raw` has more. */
const TOOL_LINES = 6;

const STEPS: Record<Step, string> = {
  Clone: 'Cloning the repository',
  Install: 'Installing the agent',
  Setup: 'Running setup',
  Agent: 'The agent is working',
  Verify: 'Running the check',
  Changes: 'Recording the changes',
  Deliver: 'Delivering the changes',
};

const ENDINGS: Partial<Record<Ended['how'], [words: string, tone: Tone]>> = {
  Completed: ['The work is done.', 'green'],
  Refused: ["The agent's request was refused.", 'yellow'],
  Stopped: ['The attempt was stopped.', 'yellow'],
  Error: ['The agent ended with an error.', 'red'],
  MaxTurns: ['The agent reached its limit of turns.', 'red'],
  NeedsInput: ['The agent cannot go on without a person.', 'yellow'],
};

interface Entry {
  /** Holds no text of the pod's. */
  title?: string;
  tone?: Tone;
  text?: string;
  isFromTool?: boolean;
}

const statusOf = (httpStatus: number | undefined) => (httpStatus ? ` (HTTP ${httpStatus})` : '');

function endingOf({ how, text, refusal }: Ended): Entry {
  const [words, tone] = ENDINGS[how] ?? [`The attempt ended as ${how}.`, 'red'];
  const reset = refusal?.resetTime && `The provider said to try again at ${refusal.resetTime}.`;
  return { title: `==> ${sentences(words, reset)}`, tone, text: text ?? refusal?.message };
}

function entryOf(event: RunnerEvent): Entry {
  switch (event.type) {
    case 'runner.step':
      return { title: `==> ${STEPS[event.step]}`, tone: 'bold', text: event.detail };
    case 'runner.asked':
      return { title: 'Asked:', tone: 'cyan', text: event.text };
    case 'runner.said':
      return { title: 'The agent said:', tone: 'cyan', text: event.text };
    case 'runner.called':
      return { title: 'Called:', text: `${event.tool} ${event.input}`, isFromTool: true };
    case 'runner.returned':
      return { title: event.isError ? 'Failed:' : 'Got:', text: event.output, isFromTool: true };
    case 'runner.note':
      return { title: 'Note:', text: event.text };
    case 'runner.printed':
    case 'runner.delivered':
      return { text: event.text };
    case 'runner.retrying': {
      const refused = `The provider refused a request${statusOf(event.httpStatus)}`;
      // An agent's event that has no words of its own stands in for the message.
      return event.message === JSON.stringify(event.original)
        ? { title: `${refused}.`, tone: 'yellow' }
        : { title: `${refused}:`, tone: 'yellow', text: event.message };
    }
    case 'runner.checked':
      return event.passed
        ? { title: `Check ${event.round} passed.`, tone: 'green' }
        : { title: `Check ${event.round} failed.`, tone: 'red' };
    case 'runner.ended':
      return endingOf(event);
    default:
      return {};
  }
}

/** Colour codes would only be spelt out, and a progress bar is a line for each of its states. */
const COLOUR = new RegExp(String.raw`\u001b\[[0-9;]*m`, 'g');
const LINE_BREAK = /\r\n|[\r\n\p{Zl}\p{Zp}]/u;

/** A line is broken before the terminal would break it, which would put its rest at the margin. */
function wrapped(line: string, columns: number): string[] {
  if (columns === Infinity) return [line];
  const rows = [];
  let [row, used] = ['', 0];
  for (const character of line.replaceAll('\t', '    ')) {
    // No terminal gives a character more than two cells, or one of these early scripts more than one.
    const cells = character < '\u1100' ? 1 : 2;
    if (used + cells > columns) {
      rows.push(row);
      [row, used] = ['', 0];
    }
    row += character;
    used += cells;
  }
  return [...rows, row];
}

export function quoted(screen: Screen, text: string, limit = Infinity): string[] {
  const plain = text.replace(COLOUR, '').trimEnd();
  const rows = (plain === '' ? [] : plain.split(LINE_BREAK)).flatMap((line) =>
    wrapped(printableLines(line), screen.width - 4),
  );
  const shown = rows.length > limit ? [...rows.slice(0, limit), '…'] : rows;
  return shown.map((row) => `  ${screen.paint('dim', '|')} ${row}`.trimEnd());
}

export function renderEvent(screen: Screen, event: RunnerEvent): string[] {
  const { title, tone = 'dim', text = '', isFromTool } = entryOf(event);
  return [
    ...(title ? [screen.paint(tone, title)] : []),
    ...quoted(screen, text, isFromTool ? TOOL_LINES : Infinity),
  ];
}
