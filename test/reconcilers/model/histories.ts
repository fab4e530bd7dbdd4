// What must hold over all the versions of one run, oldest first. The model tests and the chaos suite
// both ask these. Each check gives a sentence for every breach.
import { isDeepStrictEqual } from 'node:util';

/** The status before and after each write. */
const steps = (versions) =>
  versions.slice(1).map(({ status = {} }, at) => [versions[at].status ?? {}, status]);

/**
 * An attempt has one admission at a time, and starts as that one says. The run may give an admission
 * back before it starts, and only then may the attempt get another.
 */
export function doubledAdmissions(versions): string[] {
  const { name } = versions[0].metadata;
  return steps(versions).flatMap(([before, after]) => {
    const [was, is] = [before.admission, after.admission];
    const started = before.latestAttempt ?? 0;
    if (is && !isDeepStrictEqual(was, is) && (is.attempt === was?.attempt || is.attempt <= started))
      return `attempt ${is.attempt} of ${name} was admitted again`;

    const begun = after.latestAttempt === started + 1 && after.recentAttempts.at(-1);
    if (!begun) return [];
    const isAdmitted = was?.attempt === begun.number;
    const agrees = isAdmitted
      ? begun.gateName === was.gateName && begun.profileName === was.profileName
      : begun.gateName === undefined;
    return agrees ? [] : `attempt ${begun.number} of ${name} did not start as it was admitted`;
  });
}

/** The write records an answer from the provider, or an end that was no refusal. */
function showsWork(before, after) {
  const live = before.recentAttempts?.find(({ outcome }) => !outcome);
  // The same write may begin the next turn's attempt.
  const attempt = after.recentAttempts?.find(({ number }) => number === live?.number) ?? {};
  return attempt.servedTime || attempt.progressTime || /Failed|Succeeded/.test(attempt.outcome);
}

/**
 * An episode ends only when its run works or finishes, or queues for a first choice that serves again.
 * So neither a restart nor a switch to a fallback gives it a new start.
 */
export function movedEpisodes(versions, firstGate?: string): string[] {
  const { name } = versions[0].metadata;
  return steps(versions).flatMap(([before, after]) => {
    const [was, is] = [before.depBlockedEpisode, after.depBlockedEpisode];
    if (!was || was.endTime || showsWork(before, after)) return [];
    if (is?.startTime !== was.startTime)
      return `the episode of ${name} began at ${was.startTime}, and then at ${is?.startTime}`;
    const isBack = after.reason === 'Queued' && firstGate && after.gateName === firstGate;
    const mayEnd = after.finishTime || (isBack && is.outcome === 'Recovered');
    return is.endTime && !mayEnd ? `the episode of ${name} ended early, at ${is.endTime}` : [];
  });
}

/**
 * Turns begin one by one, each once the one before it is over, and the run reads as Succeeded only
 * when no follow-up that the controller has seen is left.
 */
export function misorderedTurns(versions): string[] {
  const { name } = versions[0].metadata;
  const early = versions.flatMap(({ metadata, spec, status = {} }) => {
    const isDone =
      status.phase === 'Succeeded' && status.observedGeneration === metadata.generation;
    const isEarly = isDone && (status.turn ?? 1) <= (spec.followUps?.length ?? 0);
    return isEarly ? `${name} read as Succeeded in turn ${status.turn}, with a follow-up left` : [];
  });
  const jumps = steps(versions).flatMap(([before, after]) => {
    const [was, is] = [before.turn ?? 1, after.turn ?? 1];
    const last = after.recentAttempts?.findLast(({ turn }) => turn === was);
    const wasOver = before.phase === 'Failed' || last?.outcome === 'Succeeded';
    return is === was || (is === was + 1 && wasOver)
      ? []
      : `${name} went from turn ${was} to ${is}`;
  });
  return [...early, ...jumps];
}
