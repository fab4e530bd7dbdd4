// What has happened to one run. Each entry comes from what was recorded then, so that a later edit
// of the run does not change its past.
import type { Run } from '../../api/agent-run.js';
import {
  hasEnded,
  type Attempt,
  type EndedAttempt,
  type Outcome,
  type Stop,
  type Trigger,
} from '../../api/attempt.js';
import { isWaitingFamily } from '../../api/diagnosis.js';
import { counted, sentences } from '../../api/prose.js';
import { formatDuration, parseInstant } from '../../api/time.js';
import { usageOfAttempt } from '../../policy/usage.js';
import { describeEnd } from '../../reconcilers/agent-run/decide/messages.js';
import type { Tone } from '../terminal/screen.js';
import { describeUsage } from './spending.js';
import { PHASE_TONES, phaseOf, stateOf } from './standing.js';

export interface Entry {
  time: string;
  title: string;
  tone?: Tone;
  details?: string[];
}

const TRIGGERS: Record<Trigger, string> = {
  Initial: '',
  Scheduled: '',
  Manual: ', on request',
  Canary: ', to test whether the provider was back',
  GateOpened: ', because the gate reopened',
  ProviderBack: ', because another run on its credential was served',
  Switched: ', with no wait, because it uses another provider',
};

const OUTCOMES: Record<Outcome, [words: string, tone: Tone]> = {
  Succeeded: ['succeeded', 'green'],
  Throttled: ['was refused', 'yellow'],
  Failed: ['failed', 'red'],
  Interrupted: ['was interrupted', 'yellow'],
  Stopped: ['was stopped', 'yellow'],
};

const STOPS: Record<Stop['reason'], string | undefined> = {
  Cancelled: 'The run was cancelled.',
  Withdrawn: 'The controller withdrew it before its agent started.',
  Throttled: 'The agent did nothing but retry refused requests, so the controller stopped it.',
  Finished: 'Its pod lived on after the agent had ended, so the controller stopped it.',
  // The attempt's cause already says so.
  Silent: undefined,
};

const between = (from: string, to: string) => formatDuration(parseInstant(to) - parseInstant(from));

function decision({
  wait,
  endTime,
  diagnosis,
  outcome,
  gateName,
}: EndedAttempt): string | undefined {
  const { family = 'None', advertisedResetTime } = diagnosis ?? {};
  // After a bad key or an empty account, it is the gate that decides when to try again.
  if (!wait || (family !== 'None' && !isWaitingFamily(family))) return undefined;
  const why = {
    AdvertisedReset: 'which is until just after that time',
    Clamped: 'and not until that time, because providers are often back sooner',
    Backoff: advertisedResetTime
      ? 'which is the least that its backoff allows'
      : 'which is its backoff between attempts',
  }[wait.basis];
  return sentences(
    `The run was set to wait ${between(endTime, wait.endTime)}, ${why}.`,
    outcome === 'Throttled' && gateName && 'A gate can end that wait early, or extend it.',
  );
}

function entriesOf(attempt: Attempt): Entry[] {
  const { number, startTime, profileName, gateName, trigger } = attempt;
  const isStarting = !hasEnded(attempt) && !attempt.agentStartTime;
  const started = sentences(
    `Attempt ${number} ${isStarting ? 'was created' : 'started'}`,
    attempt.turn > 1 && `for turn ${attempt.turn}`,
    profileName && `with ${profileName}`,
    gateName && `through the gate ${gateName}`,
  );
  const start = { time: startTime, title: started + TRIGGERS[trigger] };
  if (!hasEnded(attempt)) return [start];

  const { outcome, cause, stop, endTime } = attempt;
  const [words, tone] = OUTCOMES[outcome];
  const isSelfEvident = (outcome === 'Succeeded' || outcome === 'Stopped') && !cause;
  const details = [
    isSelfEvident ? undefined : describeEnd(attempt),
    attempt.falseStart ? 'It was answered at first, but made no real progress.' : undefined,
    stop && outcome !== 'Succeeded' ? STOPS[stop.reason] : undefined,
    decision(attempt),
  ].filter((detail) => detail !== undefined);
  const used = describeUsage(usageOfAttempt(attempt));
  const title = `Attempt ${number} ${words} after ${between(startTime, endTime)}${used ? `, using ${used}` : ''}`;
  return [start, { time: endTime, title, tone, details }];
}

export function historyOf(run: Run): Entry[] {
  const { recentAttempts = [], revivalTime, finishTime, depBlockedEpisode: episode } = run.status;
  const forgotten = (recentAttempts[0]?.number ?? 1) - 1;
  const created = {
    time: run.metadata.creationTimestamp,
    title: 'Created',
    details:
      forgotten > 0 ? [`Status no longer lists the first ${counted(forgotten, 'attempt')}.`] : [],
  };
  // An episode that a refusal opened already shows as that refusal.
  const held = episode && !recentAttempts.some(({ endTime }) => endTime === episode.startTime);
  const heldBy = episode?.type === 'Runs' ? 'the runs that it depends on' : 'its provider';
  const entries: Partial<Entry>[] = [
    { time: revivalTime, title: 'Revived' },
    { time: held ? episode.startTime : undefined, title: `Began to wait for ${heldBy}` },
    ...recentAttempts.flatMap(entriesOf),
    { time: finishTime, title: stateOf(run), tone: PHASE_TONES[phaseOf(run)] },
  ];
  const happened = entries.filter((entry): entry is Entry => entry.time !== undefined);
  return [created, ...happened.sort((a, b) => parseInstant(a.time) - parseInstant(b.time))];
}
