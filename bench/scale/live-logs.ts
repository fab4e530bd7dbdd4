// What a live agent has printed: `--setup` seconds of setup, and then work that never ends.
import { EVENTS_VERSION, type EventBody, type Step } from '../../src/api/runner/events.js';
import { TAIL_LINES } from '../../src/diagnosis/index.js';
import { SETUP, WORK } from './agent.js';
import { options } from './options.js';

/** Gives the end of the log of an agent that started at this instant, as the kubelet does. */
export type LogAt = (start: number) => string;

const LINE_EVERY_MS = 500;
const setupLines = (options.setup * 1000) / LINE_EVERY_MS;

const printing =
  (lineOf: (index: number, time: string) => string): LogAt =>
  (start) => {
    const count = Math.floor((Date.now() - start) / LINE_EVERY_MS) + 1;
    let log = '';
    for (let index = Math.max(count - TAIL_LINES, 0); index < count; index++) {
      const time = new Date(start + index * LINE_EVERY_MS).toISOString();
      log += `${time.replace('Z', '000000Z')} ${lineOf(index, time)}\n`;
    }
    return log;
  };

const textOf = (index: number) =>
  index < setupLines
    ? `npm http fetch GET 200 https://registry.example.com/package-${index} 41ms (cache miss)`
    : WORK[(index - setupLines) % WORK.length];

function eventOf(index: number): [Step, EventBody] {
  const text = textOf(index);
  if (index === 0)
    return ['Setup', { type: 'runner.started', attempt: 1, turn: 1, agent: 'claude-code' }];
  if (index === 1) return ['Setup', { type: 'runner.step', detail: SETUP }];
  if (index < setupLines) return ['Setup', { type: 'runner.printed', text }];
  const round: EventBody[] = [
    { type: 'runner.said', text },
    { type: 'runner.called', tool: 'Bash', input: text },
    { type: 'runner.returned', output: text },
    {
      type: 'runner.usage',
      ledger: 'one',
      total: { inputTokens: index * 900, outputTokens: index },
    },
  ];
  return ['Agent', round[(index - setupLines) % round.length]];
}

export const templateLog = printing(textOf);

export const runnerLog = printing((index, time) => {
  const [step, body] = eventOf(index);
  return JSON.stringify({ ...body, v: EVENTS_VERSION, time, step });
});
