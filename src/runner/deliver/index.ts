// One try of a delivery. Each step first looks at what the host has, so a try can end at any point.
import { splitURL } from '../../api/repository-url.js';
import {
  DELIVERY_FAULT_CODES,
  DELIVERY_VARIABLES,
  deliveryPlanSchema,
  type Outcome,
} from '../../api/runner/delivery.js';
import { STOPPED_EXIT } from '../../api/runner/faults.js';
import { VARIABLES } from '../../api/runner/plan.js';
import { formatInstant } from '../../api/time.js';
import { HEADS } from '../clone/refs.js';
import { Journal } from '../journal.js';
import { masksOf, secretIn, signIn, type Secret } from './access.js';
import { prepareCommit } from './commit.js';
import { findEnded } from './ended.js';
import { asDeliveryFault } from './fault.js';
import type { Job } from './job.js';
import { propose } from './pull-request.js';
import { checkBranch, push } from './push.js';
import { readResult } from './record.js';
import { openScratch } from './scratch.js';

const NO_CHANGES = 'There are no changes to deliver.';

/** Notes in `outcome` how far it has got, and gives the last words. */
async function tryOnce(job: Job, secret: Secret, outcome: Outcome): Promise<string> {
  const { deliver, delivered } = job.plan;
  const { branch } = deliver;
  const result = await readResult(job.plan);
  if (result.diff === undefined && delivered?.commit === undefined) return NO_CHANGES;

  const { credential, forge } = await signIn(job, secret);
  const scratch = await openScratch(job, credential);
  checkBranch(scratch.refs, branch);
  const ended = forge && (await findEnded(job, scratch, forge));
  if (ended) {
    Object.assign(outcome, ended);
    return `The commit ${ended.commit} was in pull request ${ended.pullRequest}, which has ended.`;
  }
  const prepared = await prepareCommit(job, scratch, result);
  if (!prepared) return NO_CHANGES;

  const { commit, isNew } = prepared;
  const oldTip = scratch.refs.tips.get(HEADS + branch);
  if (isNew) await push(scratch, commit, branch);
  outcome.commit = commit;
  if (!forge) return `The commit ${commit} is on the branch ${branch}.`;

  const tip = isNew ? commit : (oldTip ?? commit);
  outcome.pullRequest = await propose(job, forge, result, { tip, target: scratch.refs.target });
  return `The commit ${commit} is in pull request ${outcome.pullRequest}.`;
}

function jobOf(env: NodeJS.ProcessEnv, journal: Journal, signal: AbortSignal): Job {
  const plan = deliveryPlanSchema.parse(JSON.parse(env[DELIVERY_VARIABLES.plan] ?? ''));
  const earlier = Array.from({ length: plan.turn - 1 }, (_, index) => index + 1);
  const names = [...earlier.map((turn) => `${VARIABLES.earlierPrompt}${turn}`), VARIABLES.prompt];
  const others = Object.entries(env).filter(([name]) => !name.startsWith('AGENTRUN_'));
  return {
    plan,
    url: splitURL(plan.repository.url).url,
    prompts: names.map((name) => env[name] ?? ''),
    env: Object.fromEntries(others),
    journal,
    signal,
  };
}

/** Gives the container's exit code. */
export async function deliver(
  env: NodeJS.ProcessEnv,
  print: (line: string) => void,
  signal: AbortSignal,
): Promise<number> {
  const secret = secretIn(env);
  const journal = new Journal({ step: 'Deliver', secrets: masksOf(secret), print, now: Date.now });
  const outcome: Outcome = {};
  const end = (text: string, code: number) => {
    journal.tell({ type: 'runner.delivered', ...outcome, text });
    return code;
  };
  try {
    const job = jobOf(env, journal, signal);
    journal.begin('Deliver', `${job.url} ${job.plan.deliver.branch}`);
    return end(await tryOnce(job, secret, outcome), 0);
  } catch (error) {
    if (signal.aborted) return end('The delivery was stopped.', STOPPED_EXIT);
    const { fault, message, retryTime } = asDeliveryFault(error);
    if (retryTime !== undefined) outcome.retryTime = formatInstant(retryTime);
    return end(message, DELIVERY_FAULT_CODES[fault]);
  }
}
