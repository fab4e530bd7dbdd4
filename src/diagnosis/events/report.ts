// What does one of an agent's reports say of the provider?
import { SECOND } from '../../api/time.js';
import { timeOf } from '../log/stamp.js';
import type { RuleMatcher } from '../rules.js';
import { readError, tidy } from '../error-text.js';
import type { Statement } from '../statement.js';
import { readHttpStatus } from '../http-status.js';
import { isBareStatus, namesOtherParty, opensWithOtherParty, originOf } from '../origin/index.js';
import { isKnownError } from '../formats/index.js';
import { LOCAL_FAILURE } from '../phrases.js';
import type { Finished, ProviderError } from './event.js';
import type { Report } from './stream.js';

/** These hold the model's text or a tool's input, which a user's rule must never see. */
const MODEL_FIELDS = new Set(['tool_input', 'structured_output', 'requestBodyValues']);
/** A provider that we do not know by name is still the agent's provider. */
const PROVIDER_ROLES = ['upstream', 'provider', 'model'];

export function readReport(report: Report, matchRule: RuleMatcher): Statement {
  const { event, stamp } = report;
  const text = tidy(event.message ?? '');
  const shown = withoutModelText(report);
  const role = event.kind === 'Retrying' ? 'backoff' : 'refusal';
  const base = { role, quote: text || shown, text, time: timeOf(stamp), certain: true } as const;

  const ruled = matchRule(text) ?? matchRule(shown);
  if (ruled) {
    const httpStatus = event.kind === 'Finished' ? undefined : readError('', event)?.httpStatus;
    return { ...base, httpStatus, cause: ruled.cause, text: ruled.text ?? text };
  }
  return {
    ...base,
    ...(event.kind === 'Finished' ? readFinished(event, text) : readRefused(event, text)),
  };
}

/** An error with no words leaves its reason to the events before it. */
function readFinished({ how }: Finished, text: string): Partial<Statement> {
  if (how !== 'Error') return { role: 'work' };
  if (text === '') return {};
  return (isProviders(text) ? readError(text) : undefined) ?? { role: 'work' };
}

function readRefused(event: ProviderError & { kind: string }, text: string): Partial<Statement> {
  if (LOCAL_FAILURE.test(text) || isAnotherServices(event, text)) {
    return { role: event.kind === 'Retrying' ? 'aside' : 'work' };
  }
  const resetTime = event.resetsAt === undefined ? undefined : event.resetsAt * SECOND;
  return { ...readError(text, event), resetTime };
}

/** The agent gave the error no class or status, and its words begin by naming somebody else. */
function isAnotherServices({ cause, httpStatus }: ProviderError, text: string): boolean {
  if (cause || httpStatus || isKnownError(text)) return false;
  const words = text.toLowerCase();
  return !PROVIDER_ROLES.some((role) => words.includes(role)) && opensWithOtherParty(text);
}

function isProviders(text: string): boolean {
  const origin = isKnownError(text) && !namesOtherParty(text) ? 'agent' : originOf(text);
  if (origin === 'nameless') return isBareStatus(readHttpStatus(text, true), text);
  return origin === 'agent' || origin === 'provider';
}

function withoutModelText({ json, event }: Report): string {
  const answer = event.kind === 'Finished' ? event.answer : undefined;
  try {
    return JSON.stringify(json, (key, value: unknown) =>
      MODEL_FIELDS.has(key) || value === answer ? undefined : value,
    );
  } catch {
    // JSON that is nested deeply enough to overflow the stack is no agent's.
    return '';
  }
}
