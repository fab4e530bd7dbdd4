// The way to the next attempt: the run's own wait, the end of every earlier pod, and the start.
import { RECENT_ATTEMPTS } from '../../../api/agent-run-status.js';
import { lastAttempt, openEpisode, type Run } from '../../../api/agent-run.js';
import type { Attempt } from '../../../api/attempt.js';
import { choiceOf } from '../../../api/choice.js';
import { UID_ANNOTATION } from '../../../api/names.js';
import { sentences } from '../../../api/prose.js';
import { earliest, formatInstant, parseInstant, type Instant } from '../../../api/time.js';
import { nextAttempt, unusedAdmission } from '../../../policy/admission.js';
import { deliverOf } from '../../../policy/choices.js';
import { pendingWait, triggerOf } from '../../../policy/route.js';
import { mayMakePod, type Job } from '../../workload/job.js';
import { ownedName } from '../../workload/manifest.js';
import type { Pod } from '../../workload/pod.js';
import { stand, withStatus, type Action, type Decision } from './decision.js';
import { startingMessage } from './follow-attempt.js';
import { outlookWhileParked } from './gate-messages.js';
import { giveUpBehindGate, routeIn } from './gate.js';
import { waitMessage } from './messages.js';
import { takeChoice } from './profiles.js';
import { ledgerOf, type Snapshot } from './snapshot.js';

export function park(run: Run, seen: Snapshot, now: Instant): Decision | undefined {
  const attempt = lastAttempt(run.status);
  const route = routeIn(run, seen, now);
  const until = pendingWait(run, route.choice, now);
  if (!attempt || until === undefined || unusedAdmission(run)) return undefined;

  const episode = attempt.outcome === 'Throttled' ? openEpisode(run.status) : undefined;
  const giveUp = route.gate && parseInstant(episode?.giveUpTime);
  const retryNotBefore = formatInstant(until);
  const message = sentences(
    waitMessage(run, attempt),
    outlookWhileParked(run, attempt, retryNotBefore),
  );
  const { status } = episode
    ? stand(run, 'Blocked', 'ProviderThrottled', message)
    : stand(run, 'Pending', 'BackingOff', message);
  return (
    (giveUp === undefined ? undefined : giveUpBehindGate(run, now)) ?? {
      status: { ...status, retryNotBefore },
      actions: [],
      wakeAt: earliest(until, giveUp, route.fallbackTime),
    }
  );
}

/** Names what is still at work. An accepted DELETE is not an ended pod, and a Job may yet make one. */
export function busyWith(jobs: Job[], pods: Pod[]): string | undefined {
  const pod = pods.find(({ finished }) => !finished);
  const job = jobs.find((one) => mayMakePod(one, pods));
  return pod ? `pod ${pod.metadata.name}` : job && `Job ${job.metadata.name}`;
}

export const marking = ({ metadata }: Run): Action[] =>
  metadata.annotations?.[UID_ANNOTATION] === metadata.uid ? [] : [{ kind: 'MarkRun' }];

/** Never two agents for one name, and no agent beside a delivery. */
export function waitForPods(run: Run, { jobs, pods }: Snapshot): Decision | undefined {
  const busy = busyWith(jobs, pods);
  if (!busy) return undefined;
  const message = `Waiting for ${busy} to end, so that two agents never run at once.`;
  return stand(run, 'Pending', 'Starting', message);
}

/** The attempt is in status before its Job exists, so whoever writes that status owns the start. */
export function startAttempt(run: Run, seen: Snapshot, now: Instant): Decision {
  const { metadata, status } = run;
  const number = nextAttempt(run);
  // With no admission the run has no gate, and so no fallbacks either.
  const admission = unusedAdmission(run);
  const choice = (admission && choiceOf(seen.choices, admission)) ?? seen.choices[0];
  const attempt: Attempt = {
    number,
    turn: status.turn,
    jobName: ownedName(metadata, String(number)),
    generation: metadata.generation,
    trigger: admission?.trigger ?? triggerOf(run, now),
    startTime: formatInstant(now),
    gateName: admission?.gateName,
    profileName: choice.profileName,
    runner: choice.settings.agent && {
      agent: choice.settings.agent.name,
      delivers: deliverOf(run, choice) && true,
    },
  };
  const { spent } = ledgerOf(run);
  const started = withStatus(takeChoice(run, seen, choice), {
    gateName: attempt.gateName,
    latestAttempt: number,
    recentAttempts: [...(status.recentAttempts ?? []), attempt].slice(-RECENT_ATTEMPTS),
    spent: { ...spent, attempts: spent.attempts + 1 },
    retryRequestTime: undefined,
  });
  return stand(started, 'Pending', 'Starting', startingMessage(number), {
    actions: [...marking(run), { kind: 'CreateJob' }],
  });
}
