// Who refused? An error is a provider's only if something in it shows that. A word such as "quota" never does.
import { captured } from '../pattern.js';
import { hasOtherAddress, ownersOfAddresses, withHostsOnly } from './addresses.js';
import { hasName, hasProperName } from './names.js';
import {
  PROVIDER_API,
  PROVIDER_BODY,
  PROVIDER_NAME,
  PROVIDER_PACKAGE,
  SHARED_WORDING,
} from './providers.js';
import {
  firstClauseOf,
  hasOthersClass,
  isLabelledAsOther,
  namesParty,
  namesProvider,
  openingOf,
  withoutProviders,
} from './sentence.js';
import { readStack, type Stack } from './stack.js';

export { hasOtherAddress, hasProviderAddress } from './addresses.js';

export type Origin =
  /** A known agent's own error line. */
  | 'agent'
  /** A provider's SDK, error body or address, or a user's rule. */
  | 'provider'
  /** A service that is not a provider, but whose limits a run waits for. */
  | 'service'
  /** Its words and its stack name nothing at all. */
  | 'nameless'
  /** It has words that we do not know, but no name, address or package. */
  | 'unsigned'
  /** It names something that is not a provider. */
  | 'other';

/** Between brackets or beside the level, a logger may name what its line is about. */
const LOGGER_NAME =
  /\[([a-zA-Z][\w.:-]{1,60}) *\]|[A-Z]{4}:([\w.]{2,60}):|([\w.]{2,60})(?: - [A-Z]{4}|:[\w<>]{1,60}:\d{1,6} -)/g;
/** Ruby prints the innermost frame before the message. */
const RUBY_FRAME = /^\S{1,300}:\d+:in [`'][^']{1,100}': /i;
/** From here on a message is a dump of headers or fields, which may be called anything. */
const DUMP = /\{|\s(?:[a-z]{1,20}(?:-[a-z0-9]{1,20}){1,8}|date|server|headers|ratelimit): /i;
const SAID_IN_DUMP =
  /\b(?:message|msg|error|detail|title|reason|service|source|provider|tool|domain|host(?:name)?)["']?: ?["']?([^"'{},]{1,200})/gi;
const STATUS_ALONE =
  /^[a-z :(]{1,24}\d{3}\W{0,3}(?:too many requests|service unavailable|unauthorized)?\W?$/i;
const ONE_LETTER_NAME = /\b[B-HJ-Z] API\b/;
/** The exceptions of every Google service, those that serve models included. */
const SHARED_MODULE = /google\.api_core/i;

/** These count as a provider's even in a message that names nothing. */
export const isBareStatus = (httpStatus: number | undefined, text: string): boolean =>
  httpStatus ? [429, 503, 529].includes(httpStatus) : /too many requests/i.test(text);

/** Go prints its stack apart from the message, so a frame can be a line of its own. */
export const isOthersFrame = (text: string): boolean =>
  readStack(text).packages.some((path) => !PROVIDER_PACKAGE.test(path));

/** The surest sign decides. */
export function originOf(message: string, prefix = '', frames = ''): Origin {
  const [rubyFrame = ''] = RUBY_FRAME.exec(message) ?? [];
  const text = message.slice(rubyFrame.length);
  const stack = readStack(rubyFrame ? `at ${rubyFrame}\n${frames}` : frames);
  if (PROVIDER_API.test(text) || PROVIDER_BODY.test(text)) return 'provider';
  if (stack.raiser !== undefined && PROVIDER_PACKAGE.test(stack.raiser)) return 'provider';
  if (isProvidersWording(text)) return 'provider';
  const [owner] = ownersOfAddresses(text);
  if (owner) return owner;

  const said = `${captured(prefix, LOGGER_NAME)} ${text}`;
  if (namesProvider(said, stack.raiser !== undefined)) return 'provider';
  return hasOtherAddress(frames) ? 'other' : whatElse(said, stack);
}

function isProvidersWording(text: string): boolean {
  const wording = SHARED_WORDING.exec(text);
  if (!wording) return false;
  if (PROVIDER_NAME.test(text)) return true;
  const opening = openingOf(text.slice(0, wording.index));
  return !isLabelledAsOther(opening) && !namesParty(text);
}

function whatElse(said: string, { packages, ownCode = '' }: Stack): Origin {
  if (packages.length > 0 || hasName(withoutProviders(ownCode))) return 'other';
  const words = withHostsOnly(said).replace(SHARED_MODULE, '');
  if (ONE_LETTER_NAME.test(words) || hasOthersClass(words)) return 'other';
  const dump = DUMP.exec(words)?.index ?? words.length;
  const isNamed = hasName(`${words.slice(0, dump)} ${captured(words.slice(dump), SAID_IN_DUMP)}`);
  if (!isNamed) return 'nameless';
  return hasProperName(openingOf(words)) ? 'other' : 'unsigned';
}

/** Some agents' error lines begin in words that any program might use, such as "API Error". */
export function namesOtherParty(text: string, prefix = '', frames = ''): boolean {
  if (PROVIDER_API.test(text) || PROVIDER_BODY.test(text) || PROVIDER_NAME.test(text)) return false;
  // The prefix may be a wrapper's name, so it decides only if the line has nothing of the agent's.
  if (STATUS_ALONE.test(text) && hasName(withoutProviders(captured(prefix, LOGGER_NAME))))
    return true;
  const { raiser } = readStack(frames);
  const isRaisedByOther = raiser !== undefined && !PROVIDER_PACKAGE.test(raiser);
  return isRaisedByOther || namesParty(text) || hasOtherAddress(firstClauseOf(text));
}

/** The same for what an agent reports in an event, where only its opening can name somebody else. */
export const opensWithOtherParty = (text: string): boolean =>
  namesOtherParty(openingOf(text)) && originOf(text) !== 'provider';
