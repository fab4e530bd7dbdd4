import { isSettled, type Run } from '../../api/agent-run.js';
import { choicesOf, type Choices } from '../../api/choice.js';
import type { Deliver } from '../../api/delivery.js';
import { asksForDelivery, deliveryOfTurn, isUndelivered } from '../../api/delivery-status.js';
import { RETRY_ANNOTATION } from '../../api/names.js';
import { formatInstant, type Duration, type Instant } from '../../api/time.js';
import { faultInChoices } from '../../policy/choices.js';
import { delivered } from '../../reconcilers/delivery/decide/messages.js';
import { deliveringChoice } from '../../reconcilers/delivery/decide/try.js';
import { foundNothing } from '../cluster/existence.js';
import type { ClusterFlags, ObjectFormat } from '../cluster/flags.js';
import { chooseRuns, listProfiles, type Read } from '../cluster/objects.js';
import type { Session } from '../cluster/session.js';
import { carryOut, type Step } from '../requests/carry-out.js';
import { stayWithRuns } from '../wait/stay-with-runs.js';
import type { DeliveryFlags } from './flags.js';
import { checkBranch, deliverWith } from './settings.js';

export interface DeliverFlags extends ClusterFlags, DeliveryFlags {
  selector?: string;
  wait?: boolean;
  timeout?: Duration;
  dryRun?: boolean;
  output?: ObjectFormat;
}

type ChoicesOf = (run: Run) => Choices;

/** Its turn succeeded, and only its delivery failed or was cancelled. */
const isLeftUndelivered = ({ status }: Run) => status.phase === 'Failed' && isUndelivered(status);

function whyRefused(run: Run, choicesFor: ChoicesOf, isNamed: boolean): string | undefined {
  const { spec, status } = run;
  if (!spec.repository) return 'It has no repository.';
  if (status.workspaceFreedTime) {
    return 'Its workspace has been deleted. If it kept its result, `agentrun result --output-name diff` prints its changes.';
  }
  if (status.phase === 'Failed' && isSettled(run) && !isLeftUndelivered(run)) {
    return 'It has failed, and only work that has succeeded is delivered.';
  }
  if (spec.cancel && status.phase !== 'Succeeded' && !(isNamed && isLeftUndelivered(run))) {
    return 'It was cancelled.';
  }
  const fault = faultInChoices(run, choicesFor(run));
  return fault && `${fault}.`;
}

const withDeliver = <R extends Run>(run: R, deliver: Deliver): R => ({
  ...run,
  metadata: { ...run.metadata, generation: run.metadata.generation + 1 },
  spec: { ...run.spec, deliver },
});

type Plan = Step & { isRefused?: boolean };

function planFor(run: Read<Run>, choicesFor: ChoicesOf, flags: DeliverFlags, now: Instant): Plan {
  const base = deliveringChoice(run, choicesFor(run)).settings.deliver;
  const deliver = deliverWith(base, flags, 'Draft');
  const edited = withDeliver(run, deliver);
  const isDone = run.status.phase === 'Succeeded' && isSettled(run) && !asksForDelivery(edited);
  if (isDone) return { run, skip: delivered(run) ?? '' };
  const refusal = whyRefused(edited, choicesFor, flags.selector === undefined);
  if (refusal) return { run, skip: refusal, isRefused: true };

  const annotations = isLeftUndelivered(run)
    ? { [RETRY_ANNOTATION]: formatInstant(now) }
    : undefined;
  const isReady = run.status.finishTime ?? deliveryOfTurn(run.status);
  return {
    run,
    done: isReady ? 'is being delivered' : 'will be delivered when its turn has succeeded',
    patch: {
      metadata: { annotations },
      spec: { deliver, cancel: run.spec.cancel ? false : undefined },
    },
  };
}

/** Returns the exit code. */
export async function deliverRuns(
  session: Session,
  names: string[],
  flags: DeliverFlags,
): Promise<number> {
  const { selector, wait, timeout, dryRun } = flags;
  checkBranch(flags);
  if (timeout !== undefined && !wait) throw new Error('--timeout needs --wait.');
  const chosen = await chooseRuns(session, names, flags, '-l');
  if (chosen.length === 0) throw new Error(await foundNothing(session, 'No runs match'));
  const profiles = (await listProfiles(session)) ?? [];
  const choicesFor: ChoicesOf = (run) =>
    choicesOf(run, (name) => profiles.find(({ metadata }) => metadata.name === name));

  const steps = chosen.map((run) => planFor(run, choicesFor, flags, session.clock.now()));
  await carryOut(session, { steps, patch: {} }, flags);
  // A selection may well hold runs with nothing to deliver, such as a batch's summary.
  const refused = steps.filter(({ isRefused }) => isRefused).length;
  const exitCode = refused > (selector === undefined ? 0 : steps.length - 1) ? 1 : 0;
  const asked = steps.filter((step) => 'done' in step).map(({ run }) => run);
  if (!wait || dryRun || asked.length === 0) return exitCode;
  const waited = await stayWithRuns({ ...session, stdout: session.stderr }, asked, { timeout });
  return Math.max(exitCode, waited);
}
