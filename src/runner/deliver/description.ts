// The words of a commit and of a pull request.
import { MAX_TITLE_LENGTH } from '../../api/delivery.js';
import { counted } from '../../api/prose.js';
import type { DeliveryPlan } from '../../api/runner/delivery.js';
import { hasTokens, totalTokens, type Usage } from '../../api/usage.js';
import type { Job } from './job.js';
import type { Result } from './record.js';
import { cut, firstLine, inert, plain } from './text.js';

const MAX_SUBJECT = 100;
const MAX_MESSAGE = 16_000;
/** GitHub's limit, which is the lower one. */
const MAX_BODY = 65_536;
/** For the headings, the check and the cost. */
const FRAME = 4000;
const MAX_COMMAND = 1000;

type Words = Pick<Job, 'plan' | 'prompts'>;

/** A first delivery holds every turn so far, and the first prompt says best what they were for. */
export function commitMessageOf({ plan, prompts }: Words, { commitMessage = '' }: Result): string {
  const prompt = prompts.at(plan.delivered?.commit === undefined ? 0 : -1) ?? '';
  return (
    inert(cut(plain(commitMessage), MAX_MESSAGE)) ||
    inert(cut(firstLine(prompt), MAX_SUBJECT)) ||
    `Deliver the run ${plan.run.name}`
  );
}

export const titleOf = (words: Words, result: Result): string =>
  cut(
    inert(words.plan.deliver.title ?? '') || firstLine(commitMessageOf(words, result)),
    MAX_TITLE_LENGTH,
  );

/** Markdown shows indented lines as they are, and no text can end such a block. It breaks no lines, so we do. */
function block(text: string, room: number): string {
  const wrapped = plain(cut(text, room)).replaceAll(/^.{101,}$/gm, (line) =>
    line.replaceAll(/(?=.{101})(.{1,100}) /gy, '$1\n'),
  );
  return cut(inert(wrapped).replaceAll(/^/gm, '    '), room);
}

function checkOf({ verify }: DeliveryPlan): string[] {
  if (!verify) return ['The run has no check.'];
  const after = verify.failed ? `, after it had failed ${counted(verify.failed, 'time')}` : '';
  return [`This command passed${after}:`, block(verify.command, MAX_COMMAND)];
}

function costOf(usage: Usage = {}): string {
  const figures = [
    usage.costUSD === undefined ? [] : `${Number(usage.costUSD).toFixed(2)} USD`,
    hasTokens(usage) ? `${totalTokens(usage).toLocaleString('en-US')} tokens` : [],
  ].flat();
  if (figures.length === 0) return 'The agent reported none.';
  return `${usage.partial ? 'At least ' : ''}${figures.join(' and ')}.`;
}

/** Our part of a body lies between these lines, and what people write around it stays. */
const markersOf = ({ run }: DeliveryPlan) =>
  [`<!-- agentrun ${run.uid} -->`, `<!-- end of agentrun ${run.uid} -->`] as const;

export function bodyOf({ plan, prompts }: Words, { answer = '' }: Result, room = MAX_BODY): string {
  const [begin, end] = markersOf(plan);
  const half = Math.floor((room - FRAME) / 2);
  return [
    begin,
    ...prompts.flatMap((prompt, index) => [
      index === 0 ? '### Prompt' : `### Follow-up ${index}`,
      block(prompt, Math.floor(half / prompts.length)),
    ]),
    '### Answer',
    answer.trim() === '' ? 'The agent gave none.' : block(answer, half),
    '### Check',
    ...checkOf(plan),
    '### Cost',
    costOf(plan.usage),
    `An AI agent made these changes, in the run \`${plan.run.namespace}/${plan.run.name}\`.`,
    end,
  ].join('\n\n');
}

/** Gives nothing for a body that has no part of this run's. */
export function updatedBody(words: Words, result: Result, old: string): string | undefined {
  const [begin, end] = markersOf(words.plan);
  const [from = -1, to = -1] = [begin, end].map((marker) => `\n${old}`.indexOf(`\n${marker}`));
  if (from < 0 || to < from) return undefined;
  const [before, after] = [old.slice(0, from), old.slice(to + end.length)];
  const room = MAX_BODY - before.length - after.length;
  return room > 2 * FRAME ? before + bodyOf(words, result, room) + after : old;
}
