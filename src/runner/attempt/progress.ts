// How far the run has got. A step is finished when the write that says so is on the volume.
import { createHash } from 'node:crypto';
import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { VERIFY_OUTPUT } from '../../api/runner/layout.js';
import { VARIABLES } from '../../api/runner/plan.js';
import type { Pod } from '../program.js';
import { StateFile } from '../state-file.js';
import { needsInput, TRY_AGAIN } from './messages.js';

const requestSchema = z.object({
  about: z.enum(['Prompt', 'Check', 'StrayWork', 'Conflicts', 'NoMessage']),
  /** Absent for the turn's prompt alone. */
  text: z.string().optional(),
});
export type Request = z.infer<typeof requestSchema>;

const replySchema = z.object({ conversation: z.string(), text: z.string() });

const turnSchema = z.object({
  number: z.int().default(0),
  /** A hash of its prompt, which can be edited until the run succeeds. */
  prompt: z.string().optional(),
  revival: z.string().optional(),
  /** The model has answered in this turn, so the files may hold part of the work. */
  hasBegun: z.boolean().default(false),
  /** What the agent has yet to finish. Absent while its work is being looked at. */
  request: requestSchema.optional(),
  /** The things that the agent is asked only once. */
  asked: z.array(requestSchema.shape.about).default([]),
  /** The agent's latest final message in this turn. */
  answer: replySchema.optional(),
  /** It ended with no final message the last time. */
  wasSilent: z.boolean().default(false),
  failedChecks: z.int().default(0),
  /** Of those, the ones from before the run was revived, which count no more. */
  forgivenChecks: z.int().default(0),
  /** The command that passed on the files as they are. */
  passed: z.string().optional(),
});
export type Turn = z.infer<typeof turnSchema>;

const progressSchema = z.object({
  checkout: z.string().optional(),
  /** The image and command of the setup that succeeded. */
  setup: z.string().optional(),
  /** The latest of people's commits that the files held then. */
  setupTip: z.string().optional(),
  turn: turnSchema.prefault({}),
  /** By the number of each earlier turn. */
  answers: z.record(z.string(), replySchema).default({}),
  /** The latest turn that each conversation has taken part in. */
  heard: z.record(z.string(), z.int()).default({}),
});
export type Progress = z.infer<typeof progressSchema>;

/** An earlier answer is kept only to brief an agent that did not give it. */
const MAX_EARLIER_ANSWER = 16 * 1024;

export function updateTurn(progress: StateFile<Progress>, change: Partial<Turn>): void {
  progress.update({ turn: { ...progress.value.turn, ...change } });
}

/** The record, brought up to the turn, the prompt and the checkout that this attempt has. */
export function openProgress({ plan, layout, env }: Pod, checkout: string): StateFile<Progress> {
  const progress = new StateFile(join(layout.record, 'progress.json'), progressSchema);
  const stored = progress.value;
  const kept = stored.checkout === checkout ? stored : progressSchema.parse({});
  const { turn, answers } = kept;
  const { revival } = plan;
  const prompt = createHash('sha256')
    .update(env[VARIABLES.prompt] ?? '')
    .digest('hex');

  if (turn.number === plan.turn && turn.prompt === prompt) {
    if (turn.revival !== revival) updateTurn(progress, { ...revived(turn), revival });
    return progress;
  }
  rmSync(join(layout.outputs, VERIFY_OUTPUT), { force: true });
  const isNext = turn.number !== plan.turn;
  // A pod with no runner leaves this file when its agent starts.
  const beganElsewhere = turn.number === 0 && existsSync(join(layout.root, 'started'));
  const answer = isNext && turn.answer;
  progress.update({
    checkout,
    setup: kept.setup,
    setupTip: kept.setupTip,
    heard: kept.heard,
    answers: answer
      ? { ...answers, [turn.number]: { ...answer, text: answer.text.slice(0, MAX_EARLIER_ANSWER) } }
      : answers,
    turn: turnSchema.parse({
      number: plan.turn,
      prompt,
      revival,
      hasBegun: isNext ? beganElsewhere : turn.hasBegun,
      request: { about: 'Prompt' },
    }),
  });
  return progress;
}

/** Whoever revives a run may have mended the check, so that runs again before the model is paid. */
function revived({ request, answer, failedChecks }: Turn): Partial<Turn> {
  const pending = request?.about === 'Check' ? undefined : request;
  const again: Request | undefined = needsInput(answer?.text)
    ? { about: 'Prompt', text: TRY_AGAIN }
    : undefined;
  return { request: pending ?? again, asked: [], forgivenChecks: failedChecks };
}
