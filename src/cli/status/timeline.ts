// One run: its history, where it stands, and what happens next.
import {
  isFinished,
  lastAttempt,
  openEpisode,
  unhandledRetryRequest,
  type Run,
} from '../../api/agent-run.js';
import { counted, sentences } from '../../api/prose.js';
import { isBlocked } from '../../api/provider-gate.js';
import { formatInstant, parseInstant, SECOND, type Instant } from '../../api/time.js';
import { hasNewFollowUp } from '../../api/turns.js';
import { expiryOf } from '../../reconcilers/agent-run/decide/finish.js';
import { ADVICE } from '../../reconcilers/agent-run/decide/gate-messages.js';
import { nextAttempt } from '../../policy/admission.js';
import { gateOf } from '../cluster/objects.js';
import { suggestion } from '../cluster/session.js';
import { paragraph } from '../terminal/layout.js';
import { moment, relative, withMoments } from '../terminal/moments.js';
import type { Tone } from '../terminal/screen.js';
import { describeDelivery } from './delivery.js';
import { describeFallback, profileOf } from './fallbacks.js';
import { historyOf } from './history.js';
import { describeLastOutput, type LastOutput } from './last-output.js';
import { gateFor, gateOutlook, shortcuts, stuckOutlook } from './outlook.js';
import { describeTotals } from './spending.js';
import { isOverdue, messageOf, OVERDUE, PHASE_TONES, phaseOf, stateOf } from './standing.js';
import { describeTurns } from './turns.js';
import type { View } from './view.js';

/** A refused run's own message would only repeat the end of its history. */
function present(run: Run, now: Instant): string {
  const episode = openEpisode(run.status);
  if (run.status.reason !== 'ProviderThrottled' || !episode) return messageOf(run, now);
  const { startTime, attemptCount, family = 'None' } = episode;
  const isOther = lastAttempt(run.status)?.diagnosis?.origin === 'OtherService';
  return sentences(
    `Blocked by ${isOther ? 'another service' : 'its provider'} since ${moment(startTime, now)}, with ${counted(attemptCount, 'refused attempt')}.`,
    ADVICE[family],
  );
}

function limits(run: Run, now: Instant): (string | false | undefined)[] {
  const { spec, status } = run;
  const at = (instant: Instant) => moment(formatInstant(instant), now);
  if (isFinished(status)) {
    const [finish, ttl] = [parseInstant(status.finishTime), spec.ttlSecondsAfterFinished];
    if (finish === undefined || ttl === undefined) return [];
    return [`The run will be deleted after ${at(finish + ttl * SECOND)}.`];
  }
  // The limit on being blocked never stops an agent that is running.
  const giveUp = status.phase !== 'Running' && openEpisode(status)?.giveUpTime;
  const expiry = expiryOf(run);
  return [
    giveUp && `The run fails if it is still blocked at ${moment(giveUp, now)}.`,
    expiry === undefined ? undefined : `No attempt starts after ${at(expiry)}.`,
  ];
}

function outlook(view: View, run: Run): (string | false | undefined)[] {
  const { now } = view;
  const { retryNotBefore } = run.status;
  const gate = gateFor(view, run);
  const gateSays = gateOutlook(view, run);
  // Behind a blocked gate, the run's own wait says nothing about when it starts.
  const isHeld = gateSays !== undefined && gate !== undefined && isBlocked(gate.status);
  return [
    unhandledRetryRequest(run) && 'A retry was requested, and the controller has yet to answer.',
    hasNewFollowUp(run) && 'A follow-up was added, and the controller has yet to answer.',
    gateSays,
    isHeld && 'Once the provider is back, the gate starts its waiting runs.',
    !isHeld &&
      retryNotBefore &&
      `Attempt ${nextAttempt(run)} is due at ${moment(retryNotBefore, now)}.`,
    ...shortcuts(view, run),
    stuckOutlook(run),
    isOverdue(run, now) && OVERDUE,
  ];
}

function wayBack(view: View, { metadata, spec, status }: Run): string | false {
  const command = (verb: string, ...more: string[]) =>
    suggestion(view, metadata.namespace, verb, metadata.name, ...more);
  if (spec.cancel || status.reason === 'InvalidSpec' || status.workspaceFreedTime) return false;
  // Its message says which command suits its fault.
  if (status.reason === 'DeliveryFailed') return false;
  return status.reason === 'NeedsInput'
    ? `To answer: ${command('continue', 'YOUR ANSWER')}`
    : `To run the agent again: ${command('retry')}`;
}

function commands(view: View, run: Run): (string | false)[] {
  const { name, namespace } = run.metadata;
  const { phase, reason, latestAttempt = 0, retryNotBefore, resultName } = run.status;
  const command = (verb: string) => suggestion(view, namespace, verb, name);
  const gate = gateFor(view, run);
  const isHeld = gate !== undefined && isBlocked(gate.status);
  const isNeverStarted =
    latestAttempt === 1 && (reason === 'PodStuck' || reason === 'JobSuspended');
  const isWaiting = retryNotBefore !== undefined || reason === 'GateBlocked';
  return [
    resultName !== undefined && `For the answer: ${command('result')}`,
    latestAttempt > 0 && !isNeverStarted && `For the log: ${command('logs')}`,
    phase === 'Failed' && wayBack(view, run),
    isWaiting &&
      `${isHeld ? 'To have the gate test the provider now' : 'To try now'}: ${command('retry')}`,
  ];
}

function heading(view: View, run: Run): string {
  const { screen } = view;
  const { metadata, spec } = run;
  const [profile, gate] = [profileOf(view, run), gateOf(run)];
  const place = [
    `namespace ${metadata.namespace}`,
    profile && `profile ${profile}`,
    gate ? `gate ${gate}` : spec.gateName === '' && 'no gate',
    spec.concurrency && `group ${spec.concurrency.group} (${spec.concurrency.limit} at a time)`,
  ];
  return [
    screen.paint('bold', metadata.name),
    screen.paint(PHASE_TONES[phaseOf(run)], stateOf(run)),
    screen.paint('dim', place.filter(Boolean).join(', ')),
  ].join('  ');
}

export function renderTimeline(view: View, run: Run, lastOutput?: LastOutput): string[] {
  const { screen, now } = view;
  const entries = historyOf(run);
  const margin = Math.max(...entries.map(({ time }) => relative(time, now).length)) + 2;
  const beside = (label: string, tone: Tone, texts: (string | false | undefined)[]) =>
    texts
      .filter((text): text is string => Boolean(text))
      .flatMap((text, index) => {
        const shown = screen.paint(tone, (index === 0 ? label : '').padEnd(margin));
        return paragraph(shown, text, screen.width);
      });
  const [whyMoved, whenBack] = describeFallback(view, run);
  return [
    heading(view, run),
    '',
    ...entries.flatMap(({ time, title, tone, details = [] }) =>
      beside(relative(time, now), 'dim', [
        tone ? screen.paint(tone, title) : title,
        ...details.map((detail) => withMoments(detail, now)),
      ]),
    ),
    '',
    ...beside('Now', 'bold', [
      present(run, now),
      lastOutput && describeLastOutput(lastOutput, now),
      whyMoved,
    ]),
    ...beside('Turns', 'bold', describeTurns(run)),
    ...beside('Pushed', 'bold', describeDelivery(run)),
    ...beside('Total', 'bold', [describeTotals([run], now)]),
    ...beside('Next', 'bold', [...outlook(view, run), whenBack, ...limits(run, now)]),
    ...beside('Try', 'bold', commands(view, run)),
  ];
}
