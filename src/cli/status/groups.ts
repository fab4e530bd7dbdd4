// Runs in the same situation are described once, so that an outage fits on one screen.
import { lastAttempt, openEpisode, type Run } from '../../api/agent-run.js';
import { listed, sentences } from '../../api/prose.js';
import { formatDuration, parseInstant, type Instant } from '../../api/time.js';
import { ADVICE } from '../../reconcilers/agent-run/decide/gate-messages.js';
import { describeDiagnosis } from '../../reconcilers/agent-run/decide/messages.js';
import { gateOf } from '../cluster/objects.js';
import { paragraph } from '../terminal/layout.js';
import { moment, relative } from '../terminal/moments.js';
import { describeFallback, fallbackOf, onProfileSince } from './fallbacks.js';
import { gateFor, gateOutlook, shortcuts, stuckOutlook, waitsItOut } from './outlook.js';
import {
  isOverdue,
  messageOf,
  OVERDUE,
  PHASE_ORDER,
  PHASE_TONES,
  phaseOf,
  stateOf,
  waitsForProvider,
} from './standing.js';
import type { View } from './view.js';

export type Group = [Run, ...Run[]];

function isWell({ status: { phase, reason, delivery } }: Run): boolean {
  if (reason === 'Delivering') return delivery?.state === 'Running' && !delivery.fault;
  return phase === 'Running' || phase === 'Succeeded';
}

/** The run's message, less the names and times that would differ between runs with one cause. */
function gist({ metadata, status }: Run): string | undefined {
  const own = [metadata.name, lastAttempt(status)?.jobName];
  return status.message
    ?.replace(/\d{4}-\d\d-\d\dT[\d:.]+Z/g, '')
    .replace(/\w+([-.]+\w+)*/g, (word) => (own.includes(word) ? '' : word));
}

function causeOf(run: Run): unknown {
  if (isWell(run)) return undefined;
  if (!waitsForProvider(run)) return gist(run);
  const { diagnosis, wait } = lastAttempt(run.status) ?? {};
  const isDoubted = run.status.retryNotBefore && wait?.basis === 'Clamped';
  const family = openEpisode(run.status)?.family;
  return [family, diagnosis?.origin === 'OtherService', isDoubted, waitsItOut(run)];
}

function situation(view: View, run: Run): string {
  const { metadata, spec, status } = run;
  const group = status.reason === 'Queued' && spec.concurrency;
  const choices = spec.fallbacks && [spec.profileName, spec.fallbacks, fallbackOf(view, run)];
  const where = [
    metadata.namespace,
    gateOf(run),
    group,
    status.finishTime ? fallbackOf(view, run) : choices,
  ];
  return JSON.stringify([where, stateOf(run), causeOf(run)]);
}

export function grouped(view: View, runs: Run[]): Group[] {
  const groups = new Map<string, Group>();
  for (const run of runs) {
    const key = situation(view, run);
    const group = groups.get(key);
    if (group) group.push(run);
    else groups.set(key, [run]);
  }
  const rank = ([run]: Group) => PHASE_ORDER.indexOf(phaseOf(run));
  return [...groups.values()].sort((a, b) => rank(a) - rank(b) || b.length - a.length);
}

/** Whether there is more to say about the runs than a table's row does. */
export const needsExplaining = (view: View, [run]: Group): boolean =>
  !isWell(run) || (run.status.phase === 'Running' && fallbackOf(view, run) !== undefined);

const inOrder = (instants: (string | undefined)[]) =>
  instants.filter((one) => one !== undefined).sort((a, b) => parseInstant(a) - parseInstant(b));

/** `at 21:29:59Z (in 2h)`, or `between` the first and the last. */
function span(instants: (string | undefined)[], now: Instant): string | undefined {
  const sorted = inOrder(instants);
  const [first, last] = [sorted[0], sorted.at(-1)].map((one) => one && moment(one, now));
  if (!first || !last) return undefined;
  return first === last ? `at ${first}` : `between ${first} and ${last}`;
}

/** What the provider last said: to the runs themselves if they were refused, else to their gate. */
function claimOf(view: View, runs: Group) {
  const [first] = runs;
  const family = openEpisode(first.status)?.family;
  if (first.status.reason === 'GateBlocked') {
    const gate = gateFor(view, first)?.status;
    const reset = gate?.advertisedResetTime;
    const isDoubted = !gate?.believedResetTime && (parseInstant(reset) ?? 0) > view.now;
    return { family: gate?.family ?? family, resets: [reset], isDoubted };
  }
  const { diagnosis, wait } = lastAttempt(first.status) ?? {};
  const resets = runs.map((run) => lastAttempt(run.status)?.diagnosis?.advertisedResetTime);
  return { family, origin: diagnosis?.origin, resets, isDoubted: wait?.basis === 'Clamped' };
}

function whyBlocked(view: View, runs: Group): string {
  const { family, origin, resets, isDoubted } = claimOf(view, runs);
  const reset = span(resets, view.now);
  const [since] = inOrder(runs.map((run) => openEpisode(run.status)?.startTime));
  const age = since && formatDuration(view.now - parseInstant(since));
  return sentences(
    family && describeDiagnosis({ family, origin }),
    family && ADVICE[family],
    reset &&
      `It said to try again ${reset}${isDoubted ? ', but providers are often back sooner' : ''}.`,
    age && `${runs.length > 1 ? 'The first run' : 'The run'} has been blocked for ${age}.`,
  );
}

function why(view: View, runs: Group): string | undefined {
  const [first] = runs;
  if (waitsForProvider(first)) return whyBlocked(view, runs);
  if (isWell(first)) return undefined;
  const alike = runs.every(({ status }) => status.message === first.status.message);
  return (alike ? '' : `For ${first.metadata.name}: `) + messageOf(first, view.now);
}

function next(view: View, runs: Group): string {
  const [first] = runs;
  if (runs.some((run) => isOverdue(run, view.now))) return OVERDUE;
  const due = span(
    runs.map(({ status }) => status.retryNotBefore),
    view.now,
  );
  const own = due && `${runs.length > 1 ? 'They try' : 'It tries'} again ${due}.`;
  return sentences(gateOutlook(view, first) ?? own, ...shortcuts(view, first), stuckOutlook(first));
}

function heading(view: View, runs: Group): string {
  const { screen, namespace, now } = view;
  const [first] = runs;
  const [gateName, fallback] = [gateOf(first), fallbackOf(view, first)];
  const group = first.status.reason === 'Queued' && first.spec.concurrency;
  const isWaiting = waitsForProvider(first) || first.status.reason === 'Queued';
  const finish = inOrder(runs.map(({ status }) => status.finishTime)).at(-1);
  return [
    screen.paint(PHASE_TONES[phaseOf(first)], `${runs.length} ${stateOf(first)}`),
    namespace === undefined && ` in ${first.metadata.namespace}`,
    fallback && ` on the fallback ${fallback}`,
    gateName && (isWaiting ? ` behind the gate ${gateName}` : `, using the gate ${gateName}`),
    group && `, in the group ${group.group} (${group.limit} at a time)`,
    finish && `, ${runs.length > 1 ? 'the last ' : ''}${relative(finish, now)}`,
  ]
    .filter(Boolean)
    .join('');
}

export function renderGroup(view: View, runs: Group): string[] {
  const { screen } = view;
  const [since] = inOrder(runs.map((run) => onProfileSince(view, run)));
  const [whyMoved, whenBack] = describeFallback(view, runs[0], since);
  const rows = {
    Why: sentences(whyMoved, why(view, runs)),
    Next: sentences(next(view, runs), whenBack),
    Runs: listed(runs.map(({ metadata }) => metadata.name)),
  };
  return [
    heading(view, runs),
    ...Object.entries(rows).flatMap(([label, text]) =>
      paragraph(screen.paint('dim', `  ${label.padEnd(6)}`), text, screen.width),
    ),
  ];
}
