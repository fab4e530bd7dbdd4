import { isFinished, liveAttempt, type Run } from '../../api/agent-run.js';
import { listed, sentences } from '../../api/prose.js';
import { foundNothing } from '../cluster/existence.js';
import { describeFault } from '../cluster/faults.js';
import { chooseRuns, type Read } from '../cluster/objects.js';
import { printObjects } from '../cluster/print-objects.js';
import type { Session } from '../cluster/session.js';
import { dependenciesFirst } from '../requests/dependency-order.js';
import { stayWithRuns } from '../wait/stay-with-runs.js';
import { addFollowUp } from './add-follow-up.js';
import type { ContinueFlags, Request } from './request.js';

function outlook({ spec, status }: Run, turn: number): string {
  if (spec.suspend) return ', which waits while spec.suspend is true';
  const isBehind = !isFinished(status);
  return isBehind || turn > status.turn + 1 ? `, which follows turn ${turn - 1}` : '';
}

/** One run that is refused does not keep the follow-up from the others. Any other error does. */
async function continueEach(
  session: Session,
  runs: Read<Run>[],
  { name, prompt }: Request,
  { output }: ContinueFlags,
): Promise<Read<Run>[]> {
  const { stdout, stderr, server, nameOf } = session;
  const continued: Read<Run>[] = [];
  for (const run of runs) {
    const added = await addFollowUp(session, run, prompt, {
      mayUncancel: name !== undefined,
    }).catch((error: unknown) => {
      if (continued.length === 0) throw error;
      const rest = listed(runs.slice(runs.indexOf(run)).map(nameOf));
      const advice = `The same command again would give the runs above a second turn. It stopped before these: ${rest}.`;
      throw new Error(sentences(describeFault(error, server), advice), { cause: error });
    });
    if ('refusal' in added) {
      stderr.print(`error: The run "${nameOf(run)}" cannot be continued. ${added.refusal}`);
      continue;
    }
    continued.push(added.run);
    const report = `${nameOf(run)} continued with turn ${added.turn}${outlook(added.run, added.turn)}`;
    (output ? stderr : stdout).print(report);
  }
  return continued;
}

/** Returns the exit code. */
export async function continueRuns(
  session: Session,
  request: Request,
  flags: ContinueFlags,
): Promise<number> {
  const { name } = request;
  const { selector, output, wait, follow, timeout } = flags;
  const chosen = await chooseRuns(session, name === undefined ? [] : [name], flags, '-l');
  const [first] = chosen;
  if (!first) throw new Error(await foundNothing(session, 'No runs match'));

  const runs = await continueEach(session, dependenciesFirst(chosen), request, flags);
  const [onlyRun] = name === undefined ? [] : runs;
  if (runs.length === 0) return 1;
  if (output) printObjects(session.stdout, output, onlyRun ?? runs);
  const exitCode = runs.length < chosen.length ? 1 : 0;
  if (!wait && !follow) return exitCode;

  const { latestAttempt = 0 } = first.status;
  const waited = await stayWithRuns({ ...session, stdout: session.stderr }, runs, {
    follow,
    timeout,
    firstAttempt: liveAttempt(first.status) ? latestAttempt : latestAttempt + 1,
    selection: selector === undefined ? undefined : ['-l', selector],
  });
  return Math.max(exitCode, waited);
}
