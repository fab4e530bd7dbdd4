// One turn: the agent works, the runner looks at the work, and what it finds goes back to the agent.
import { writeFile } from 'node:fs/promises';
import { isDeepStrictEqual } from 'node:util';
import { LAUNCHERS } from '../agents/index.js';
import { fromBytes } from '../checkout/git.js';
import { askAgent, type Reply } from '../conversation/ask.js';
import { Fault } from '../fault.js';
import { flushNow } from '../flush.js';
import { fullWorkspace } from '../program.js';
import { briefing, conversationOf } from './briefing.js';
import { runCheck } from './commands.js';
import { aboutMarkers, aboutStrayWork, GO_ON, needsInput } from './messages.js';
import { updateTurn, type Request, type Turn } from './progress.js';
import type { Ending, Work } from './work.js';

/** Each either throws a fault, or leaves a request for the agent, or finds nothing wrong. */
const REVIEWS: ((work: Work) => void | Promise<void>)[] = [
  reviewQuestion,
  reviewStrayWork,
  reviewMarkers,
  reviewSilence,
  reviewByCheck,
];

export async function takeTurn(work: Work): Promise<Ending> {
  const pending = () => work.progress.value.turn.request;
  do {
    const request = pending();
    const unfinished = request && (await ask(work, request));
    if (unfinished) return unfinished;
    for (const review of REVIEWS) if (!pending()) await review(work);
  } while (pending());
  return { how: 'Completed' };
}

/** Gives nothing if the agent finished. */
async function ask(work: Work, request: Request): Promise<Ending | undefined> {
  const { progress } = work;
  if (request.about === 'Check') giveUpOnChecks(work);
  const conversation = conversationOf(work);
  const onServed = () => {
    const { turn, heard } = progress.value;
    progress.tryUpdate({
      turn: { ...turn, hasBegun: true },
      heard: { ...heard, [conversation]: turn.number },
    });
  };
  const before = progress.value.turn;
  const turnAfter = (reply?: Reply) => ({
    ...progress.value.turn,
    ...changeBy(work, before, reply),
  });
  // Its process may linger for minutes, in which the pod can be lost. It may also go on after all.
  const onStanding = (reply?: Reply) => {
    const turn = turnAfter(reply && !fullWorkspace(work) ? reply : undefined);
    if (isDeepStrictEqual(turn, progress.value.turn)) return;
    if (reply) flushNow(work);
    progress.tryUpdate({ turn });
  };
  await handToAgent(work);
  try {
    const prompt = briefing(work, request);
    const mayBeEmpty = request.about === 'NoMessage';
    const reply = await askAgent(work, { prompt, mayBeEmpty, onServed, onStanding });
    // An agent may not notice that its last writes were cut short.
    const full = fullWorkspace(work);
    if (full) throw full;
    if (reply.how === 'Completed') flushNow(work);
    progress.update({ turn: turnAfter(reply) });
    return reply.how === 'Completed' ? undefined : reply;
  } catch (error) {
    onStanding();
    throw error;
  }
}

/** Any reply but a completed one leaves these as they were. */
function changeBy(work: Work, before: Turn, reply?: Reply): Partial<Turn> {
  if (reply?.how !== 'Completed') {
    const { request, passed, wasSilent, answer } = before;
    return { request, passed, wasSilent, answer };
  }
  const text = work.secrets.mask(reply.answer ?? '');
  const wasSilent = text.trim() === '';
  const standing = needsInput(before.answer?.text) ? undefined : before.answer;
  const answer = wasSilent ? standing : { conversation: conversationOf(work), text };
  return { request: undefined, passed: undefined, wasSilent, answer };
}

/** What the agent's program would edit by itself is edited first, as setup is, to stay out of the diff. */
async function handToAgent({ plan, layout, checkout }: Work): Promise<void> {
  for (const [path, content] of LAUNCHERS[plan.agent.name].ownEdits?.(layout.checkout) ?? []) {
    await checkout.handTo('Command');
    await writeFile(path, content);
  }
  await checkout.handTo('Agent');
}

/** Gives false if the agent has been asked about this already. */
function askOnce({ progress }: Work, request: Request): boolean {
  const { asked } = progress.value.turn;
  if (asked.includes(request.about)) return false;
  updateTurn(progress, { request, asked: [...asked, request.about] });
  return true;
}

function reviewQuestion({ progress }: Work): void {
  if (!needsInput(progress.value.turn.answer?.text)) return;
  throw new Fault('NeedsInput', 'The agent cannot go on without a person.');
}

async function reviewStrayWork(work: Work): Promise<void> {
  const stray = await work.checkout.strayWork();
  const places = stray.map(({ where }) => where);
  if (!stray[0] || askOnce(work, { about: 'StrayWork', text: aboutStrayWork(places) })) return;
  throw new Fault(stray[0].fault, `No diff can hold some of the work: ${places.join('; ')}.`);
}

function reviewMarkers(work: Work): void {
  const paths = work.checkout.unresolved().map(fromBytes);
  if (!paths[0] || askOnce(work, { about: 'Conflicts', text: aboutMarkers(paths) })) return;
  throw new Fault('ConflictsLeft', `These files still have conflict markers: ${paths.join(', ')}.`);
}

const noFinalMessage = () =>
  new Fault('NoFinalMessage', 'The agent ended with no final message, even when asked to go on.');

function reviewSilence(work: Work): void {
  if (!work.progress.value.turn.wasSilent) return;
  if (askOnce(work, { about: 'NoMessage', text: GO_ON }) || work.plan.verify) return;
  throw noFinalMessage();
}

async function reviewByCheck(work: Work): Promise<void> {
  const { verify } = work.plan;
  if (verify && work.progress.value.turn.passed !== verify.command) await runCheck(work, verify);
}

/** After a failed check, and before the agent hears of it. */
function giveUpOnChecks({ plan, progress }: Work): void {
  const { failedChecks, forgivenChecks, wasSilent } = progress.value.turn;
  if (wasSilent) throw noFinalMessage();
  if (failedChecks - forgivenChecks < (plan.verify?.maxRounds ?? Infinity)) return;
  throw new Fault('VerifyFailed', 'The check has failed as often as verify.maxRounds allows.');
}
