// Whom does an error's sentence name? It has two parts: the caller's opening, which says what it
// was doing, and the answer that the service gave.
import { captured } from '../pattern.js';
import { hostsIn } from './addresses.js';
import { hasName, hasProperName } from './names.js';
import { PROVIDER_NAME, SHARED_SDK_ERROR } from './providers.js';

const START_OF_ANSWER =
  /\b[45]\d\d\b|\{|\b(?:rate.?limit|too ?many|quota|limit|overloaded|insufficient|invalid|unavailable|busy|cooldown|trouble|denied|expired|exceed)/i;
/** With the word before it, as in "Azure OpenAI", and the rest of an id, as in `gemini-2.5-pro`. */
const WHOLE_PROVIDER_NAME = new RegExp(
  String.raw`(?:\b[a-z]{1,20} )?(?:${PROVIDER_NAME.source})[\w.-]{0,40}`,
  'gi',
);
/** What still belongs to a provider's name: a path, or a word as in "OpenAI transcription failed". */
const SAME_PHRASE = /^(?:[/*]\S*| [a-z]+)/i;

/** In the answer, only these say who gave it. */
const SENDER = /\b(?:from|by|via) (?:the )?([\w.-]{2,40})/gi;
/** In the opening, these say whom the request went to. */
const RECEIVER =
  /\b(?:to|from|on|into|at|via|reach|tool) (?:the |an? )?([\w.-]{1,40})|(?<![\w.-])([\w.-]{1,40})(?= (?:api|service|server|returned|responded|connection|request|failed)\b|:? *$)/gi;
const SUBJECT = /\b(\w{1,40}) (?:api|service|returned|responded)\b/gi;
/** Wherever it stands and however it is written, a word in one of these places is a party to the request. */
const PARTY =
  /\b(?:[45]\d\d|requests|unavailable|error|response) from (?:the )?([\w.-]{2,40})|(?<![\w.-])([\w.-]{2,40})(?<!\.|ed|ing|ly) (?:api|webhook|returned|responded|rate limit (?:exceeded|reached))\b|(?<=(?:requests|unavailable|error|\d{3}) )\(([a-z]{3,12})\)\W?$|\b([a-z]{2,30})_api_key\b|\bapi error: ([a-z]{2,30}):? \d{3}\b|\d{3} ([a-z]{2,30}) is (?:throttling|down)/gi;
/** Within a sentence, only a name or a date has a capital letter. */
const CAPITALISED = /(?<=[a-z] )(?<!\b(?:on|until) )[A-Z][a-z]\w{1,14}\b/g;
/** The word that stands straight before the answer, or the module of the exception. */
const LABEL =
  /(?<![\w-])([\w-]{2,40})(?:\.[\w.]{0,60}(?:error\b|exception\b|\.$)|\W{0,3}(?:error(?: code)?\W{0,3})?$)/gi;
/** The part of the program that met the error, and the cloud that hosts the model. */
const NO_PARTY =
  /\berror (?:in|during) \w{1,40}:|\b(?:google cloud|microsoft foundry) (?:cred|authent)\w+/i;
/** A body, a remedy or a time follows, which may mention anything. */
const END_OF_CLAUSE = /[{<·∙•\]]|\bresets?\b|\bplease\b/i;
const MAX_CLAUSE = 200;

export const openingOf = (text: string): string => text.slice(0, START_OF_ANSWER.exec(text)?.index);

export const withoutProviders = (text: string): string => text.replace(WHOLE_PROVIDER_NAME, ' ');

const namesIn = (text: string, places: RegExp) => hasName(captured(withoutProviders(text), places));

export function firstClauseOf(text: string): string {
  // A word that is cut short would look like a name.
  const end = text.length > MAX_CLAUSE ? text.lastIndexOf(' ', MAX_CLAUSE) + 1 : undefined;
  return text.slice(0, end).split(END_OF_CLAUSE, 1)[0] ?? '';
}

/** Whether the first clause gives the name of something that is not a provider. */
export function namesParty(text: string): boolean {
  const clause = firstClauseOf(text).replace(NO_PARTY, ' ');
  const [sentence = ''] = clause.split('. ', 1);
  const capitalised = withoutProviders(sentence).match(CAPITALISED) ?? [];
  return namesIn(clause, PARTY) || hasName(capitalised.join(' '));
}

/** Whether the caller says whose answer it passes on, and that is not a provider. */
export function isLabelledAsOther(opening: string): boolean {
  const label = opening.replace(NO_PARTY, ' ');
  return hasProperName(withoutProviders(label)) || namesIn(label, LABEL);
}

/** An error's class, where a dump gives it. Every SDK has the classes that are left out. */
const CLASS =
  /\b(?:type|name)["']?: ?["'](?!authentication|permission)([a-z]{3,60}(?:error|exception|request))["']/gi;

export const hasOthersClass = (text: string): boolean => namesIn(text, CLASS);

const isAnonymousSdkError = (text: string, opening: string) =>
  SHARED_SDK_ERROR.test(text) &&
  !isLabelledAsOther(opening) &&
  !namesParty(text) &&
  !hasOthersClass(text) &&
  !hasName(withoutProviders(hostsIn(text)));

/**
 * A provider's name also turns up in errors that are not its own, such as a failure to post its
 * answer somewhere. So it counts only if the sentence names no other party to the request.
 */
export function namesProvider(text: string, isFromPackage: boolean): boolean {
  const opening = openingOf(text);
  const answer = text.slice(opening.length);
  if (hasName(withoutProviders(captured(answer.slice(0, 80), SENDER)))) return false;

  const [before = '', ...rest] = opening.split(WHOLE_PROVIDER_NAME);
  const sinceProvider = rest.at(-1) ?? before;
  const clauseBefore = before.slice(before.lastIndexOf(':') + 1);
  if (hasProperName(sinceProvider) || hasProperName(clauseBefore)) return false;
  if (namesIn(opening, PARTY)) return false;

  if (!isFromPackage && isAnonymousSdkError(text, opening)) return true;
  if (rest.length === 0) return PROVIDER_NAME.test(answer) && !hasName(captured(opening, SUBJECT));
  // After the id of a model, the provider's own words follow.
  const isModel = /\d/.test(opening.match(WHOLE_PROVIDER_NAME)?.at(-1) ?? '');
  return isModel || !hasName(captured(sinceProvider.replace(SAME_PHRASE, ''), RECEIVER));
}
