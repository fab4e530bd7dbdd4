// What does one of an agent's reports say of the provider?
import type { RunnerRefusal } from '../../api/runner/events.js';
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
  const time = timeOf(stamp);
  const base = { role, quote: text || shown, original: shown, text, time, certain: true } as const;
  const diagnosed = event.diagnosed && readDiagnosed(event.diagnosed, text);

  const ruled = matchRule(text) ?? matchRule(shown);
  if (ruled) {
    const httpStatus = event.kind === 'Finished' ? undefined : readError('', event)?.httpStatus;
    const { resetTime, resetForm } = diagnosed ?? {};
    return {
      ...base,
      httpStatus,
      resetTime,
      resetForm,
      cause: ruled.cause,
      text: ruled.text ?? text,
    };
  }
  if (diagnosed) return { ...base, ...diagnosed };
  return {
    ...base,
    ...(event.kind === 'Finished' ? readFinished(event, text) : readRefused(event, text)),
  };
}

/** A rule's name would be the pod's own text, so it is found again from the words. */
function readDiagnosed(refusal: RunnerRefusal, text: string): Partial<Statement> {
  const { family, httpStatus, isOtherService, resetTime = '', resetPrecision } = refusal;
  if (family === 'None') return { role: 'work' };
  const classed = { rule: 'runner', family };
  const read = readError(text, { httpStatus, cause: classed });
  return {
    cause: read?.cause.family === family ? { rule: read.cause.rule, family } : classed,
    httpStatus: read?.httpStatus,
    origin: isOtherService ? 'service' : undefined,
    text: '',
    resetTime: Date.parse(resetTime),
    resetForm: resetPrecision && 'minute',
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
    return JSON.stringify(
      event.diagnosed ? (event.diagnosed.original ?? {}) : json,
      (key, value: unknown) => (MODEL_FIELDS.has(key) || value === answer ? undefined : value),
    );
  } catch {
    // JSON that is nested deeply enough to overflow the stack is no agent's.
    return '';
  }
}
