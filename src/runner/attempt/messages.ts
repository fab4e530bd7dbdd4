// All that the runner says to an agent, and the one thing that it listens for in an answer.

export const paragraphs = (...parts: (string | false | undefined)[]): string =>
  parts.filter(Boolean).join('\n\n');

export const STANDING_INSTRUCTIONS = paragraphs(
  'You are working unattended, and nobody can answer a question while you work. Leave your work in the files of the current directory, committed or not, and end with a final message that says what you did.',
  'If you cannot go on without a person, begin your final message with "NEEDS INPUT:" and then ask your question.',
);

/** Models put the words in bold or in a heading, or after a sentence of their own. */
const NEEDS_INPUT =
  /^[\s#*_>`]*needs[ _]input[*_`]*(?::|\s*$)(?![\s*_`]*(?:none|no|nothing|n\/a)\.?\s*$)/im;
const CODE_BLOCK = /^```[^]*?^```/gm;

export const needsInput = (answer = ''): boolean =>
  NEEDS_INPUT.test(answer.replace(CODE_BLOCK, ''));

export const HALF_DONE =
  'The work may be half done, by you or by another agent that was stopped. Look at the files and any commits first, and do only what is left.';

export const TRY_AGAIN =
  'A person has seen your question and has started the run again, so what you needed may be there now.';

/** The last message is the run's answer, so it must not speak only of the last repair. */
const END_AGAIN = 'Then end with your final message for the whole task.';

export const GO_ON = `You stopped with no final message. Go on if any work is left. ${END_AGAIN}`;

export const aboutDependencies = (directory: string): string =>
  `The results of earlier runs are in ${directory}, one directory each.`;

export const aboutStrayWork = (places: string[]): string =>
  paragraphs(
    'Only the files in the current directory are kept, and some of your work is elsewhere:',
    places.map((place) => `- ${place}`).join('\n'),
    `Bring it into those files, or discard it if it is not wanted. ${END_AGAIN}`,
  );

const MAX_LISTED = 50;

const listOf = (paths: string[]) =>
  quoted([...paths.slice(0, MAX_LISTED), ...(paths.length > MAX_LISTED ? ['…'] : [])].join('\n'));

export const aboutNewCommits = (branch: string): string =>
  `Since the last request, people have changed the branch ${branch}. HEAD is now its latest commit, and the files hold their changes, so read a file again before you edit it. Work of yours that the branch lacks is staged.`;

export const aboutConflicts = (paths: string[]): string =>
  paragraphs(
    'Both you and other people changed these files:',
    listOf(paths),
    'Where the same lines were changed, both versions are there between conflict markers. Otherwise `git diff HEAD` shows how the file differs from theirs. Make each file keep what both sides meant, and say in your final message what you decided.',
  );

export const aboutMarkers = (paths: string[]): string =>
  paragraphs(
    'These files still have conflict markers:',
    listOf(paths),
    `Keep what both sides meant, and remove the markers. ${END_AGAIN}`,
  );

export const aboutFailedCheck = (command: string, failure: string, output: string): string =>
  paragraphs(
    `Your work was checked with this command, which ${failure}:`,
    quoted(command),
    output.trim() === '' ? 'It printed nothing.' : `Its output ends with:\n\n${quoted(output)}`,
    `Mend the work so that the check passes. Do not weaken the check. ${END_AGAIN}`,
  );

export const aboutEarlierTurn = (number: number, prompt: string, answer?: string): string =>
  paragraphs(
    `Request ${number} was:`,
    quoted(prompt),
    answer === undefined
      ? 'No answer to it was recorded, so only the files show how far it got.'
      : `It was answered with:\n\n${quoted(answer)}`,
  );

export const BEFORE_EARLIER_TURNS =
  'This task has a history that you have not seen. The files hold the work so far.';
export const AFTER_EARLIER_TURNS = 'The request now is:';

/** In a fence that the text cannot close. */
function quoted(text: string): string {
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = '`'.repeat(longest + 1);
  return `${fence}\n${text.trimEnd()}\n${fence}`;
}
