// The last step, however the attempt went: the outputs go into the workspace whole, and into the log
// if a result has room for them.
import { readFileSync, renameSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { ANSWER_OUTPUT } from '../../api/names.js';
import { MAX_RESULT_BYTES } from '../../api/result.js';
import {
  BASE_OUTPUT,
  DIFF_OUTPUT,
  EARLIER_ANSWER_OUTPUT,
  VERIFY_OUTPUT,
} from '../../api/runner/layout.js';
import { Fault } from '../fault.js';
import { faultOf } from '../program.js';
import { replaceFile } from '../state-file.js';
import type { Ending, Work } from './work.js';

interface Changes {
  work: Ending['work'];
  /** Why there is no diff. */
  fault?: Fault;
}

export async function declareOutputs(work: Work, ending: Ending): Promise<Ending> {
  work.journal.begin('Changes');
  const changes = await recordOutputs(work, ending).catch((error: unknown): Changes => {
    setAside(work, DIFF_OUTPUT);
    return { work: 'OnlyInWorkspace', fault: faultOf(work, error) };
  });
  const { fault } = changes;

  // In the order in which they get the result's room.
  declare(work, ANSWER_OUTPUT);
  declare(work, EARLIER_ANSWER_OUTPUT);
  declare(work, BASE_OUTPUT);
  if (fault) print(work, DIFF_OUTPUT, IN_PLACE_OF_DIFF[fault.fault] ?? '!failed');
  else declare(work, DIFF_OUTPUT);
  declare(work, VERIFY_OUTPUT);

  const { failedChecks: failed, passed } = work.progress.value.turn;
  const checks = work.plan.verify && { failed, passed: passed !== undefined };
  if (fault && ending.how !== 'Completed') work.journal.note(fault.message);
  const last = fault && ending.how === 'Completed' && { how: fault.fault, text: fault.message };
  return { ...ending, ...last, work: changes.work, checks };
}

const IN_PLACE_OF_DIFF: Partial<Record<Fault['fault'], string>> = {
  SecretInChanges: '!withheld',
  ChangesTooLarge: '!too-large',
};

const pathOf = ({ layout }: Work, name: string) => join(layout.outputs, name);

function setOutput(work: Work, name: string, text: string | undefined): void {
  if (text === undefined) rmSync(pathOf(work, name), { force: true });
  else replaceFile(pathOf(work, name), text);
}

async function recordOutputs(work: Work, { how }: Ending): Promise<Changes> {
  const { checkout, progress } = work;
  const { turn, answers } = progress.value;
  const earlier = turn.answer || how === 'Completed' ? undefined : Object.values(answers).at(-1);
  setOutput(work, ANSWER_OUTPUT, turn.answer?.text);
  setOutput(work, EARLIER_ANSWER_OUTPUT, earlier?.text);

  const { base, isEmpty, addsSecret } = await checkout.writeChanges(pathOf(work, DIFF_OUTPUT));
  replaceFile(pathOf(work, BASE_OUTPUT), base);
  if (addsSecret) {
    const text = 'The changes hold a value from a Secret, so they are not stored.';
    return { work: 'OnlyInWorkspace', fault: new Fault('SecretInChanges', text) };
  }
  // A turn that completed has been searched for stray work already.
  const hasStray = how !== 'Completed' && (await mayHaveStrayWork(work));
  if (hasStray || checkout.hasWorkSetAside) return { work: 'OnlyInWorkspace' };
  return { work: isEmpty ? 'None' : 'Declared' };
}

/** The search reads the agent's repository, which may be broken. The diff does not depend on it. */
const mayHaveStrayWork = ({ checkout }: Work): Promise<boolean> =>
  checkout.strayWork().then(
    (stray) => stray.length > 0,
    () => true,
  );

/** An earlier attempt's output is kept, but must not pass for this one's. */
function setAside(work: Work, name: string): void {
  try {
    renameSync(pathOf(work, name), pathOf(work, `${name}.earlier`));
  } catch {
    // There was none.
  }
}

function declare(work: Work, name: string): void {
  const size = statSync(pathOf(work, name), { throwIfNoEntry: false })?.size;
  if (size === undefined) return;
  print(work, name, size > MAX_RESULT_BYTES ? '!too-large' : valueOf(work, name));
}

/** A diff that was masked would not apply. It shows a Secret if the repository itself holds one near a change. */
function valueOf(work: Work, name: string): string {
  const content = readFileSync(pathOf(work, name));
  const text = content.toString();
  return work.secrets.mask(text) === text ? content.toString('base64') : '!shows-secret';
}

function print({ journal }: Work, name: string, value: string): void {
  journal.declare(`::agentrun-output ${name} ${value}`);
}
