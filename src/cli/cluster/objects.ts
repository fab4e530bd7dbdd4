// Reads and changes runs and gates. Every string in what is read here is safe to print.
import type { z } from 'zod';
import { profileSchema, type Profile } from '../../api/agent-profile.js';
import { PHASES, REASONS } from '../../api/agent-run-status.js';
import { runSchema, type Run } from '../../api/agent-run.js';
import { describeIssues } from '../../api/fields.js';
import { AGENT_PROFILES, AGENT_RUNS, PROVIDER_GATES } from '../../api/names.js';
import { listed } from '../../api/prose.js';
import { gateSchema, type Gate } from '../../api/provider-gate.js';
import { ApiError, hasCode } from '../../controller/api-error.js';
import type { Selection } from '../../controller/client.js';
import { keyOf, type KubeObject, type Resource } from '../../controller/resource.js';
import { allPrintable, printable } from '../terminal/printable.js';
import { checkGate, foundNothing } from './existence.js';
import { hasSelector, type SelectorFlags } from './flags.js';
import { persistently } from './persistence.js';
import type { Session } from './session.js';

/** `raw` is the object as the API server gave it, for `-o`. */
export type Read<T> = T & { raw: KubeObject };

function read<T>(schema: z.ZodType<T>, raw: KubeObject): Read<T> | Error {
  const parsed = schema.safeParse(raw);
  if (parsed.success) return { ...allPrintable(parsed.data), raw };
  const issues = describeIssues(parsed.error);
  return new Error(
    printable(`This release cannot read ${keyOf(raw)} (${issues}). Upgrade the command line.`),
  );
}

export function readRun(raw: unknown): Read<Run> {
  // Whatever else is wrong with it, the API server has seen to its metadata.
  const run = read(runSchema, raw as KubeObject);
  if (run instanceof Error) throw run;
  return run;
}

/** One object that cannot be read does not hide the rest. */
export function readOrWarn<T>(
  { stderr }: Session,
  schema: z.ZodType<T>,
  raw: KubeObject,
): Read<T> | undefined {
  const object = read(schema, raw);
  if (!(object instanceof Error)) return object;
  stderr.print(`warning: ${object.message}`);
  return undefined;
}

export async function list<T>(
  session: Session,
  resource: Resource,
  schema: z.ZodType<T>,
  selection: Selection = {},
): Promise<Read<T>[]> {
  const { client, namespace } = session;
  const objects: Read<T>[] = [];
  for await (const { items } of client.pages(resource, { namespace, ...selection })) {
    objects.push(...items.flatMap((raw) => readOrWarn(session, schema, raw) ?? []));
  }
  return objects;
}

export const listRuns = (session: Session, selection: Selection = {}) =>
  list(session, AGENT_RUNS, runSchema, selection);

export const listGates = (session: Session, selection: Selection = {}) =>
  list(session, PROVIDER_GATES, gateSchema, selection);

export const byName = (name: string): Selection => ({ fieldSelector: `metadata.name=${name}` });

/** The one of these runs that a name means. */
export async function theRun<T extends Run>(session: Session, name: string, runs: T[]): Promise<T> {
  const found = runs.filter(({ metadata }) => metadata.name === name);
  const [run, another] = found;
  if (!run) throw new Error(await foundNothing(session, `There is no run "${name}"`));
  if (!another) return run;
  const namespaces = listed(found.map(({ metadata }) => metadata.namespace));
  throw new Error(`Several namespaces have a run "${name}" (${namespaces}). Choose one with -n.`);
}

/** It lists, since a plain read cannot tell a missing run from a missing CRD. */
export async function findRun(session: Session, name: string): Promise<Read<Run>> {
  const { client, namespace } = session;
  const found = await client.list(AGENT_RUNS, { namespace, ...byName(name) });
  return theRun(session, name, found.map(readRun));
}

/** The gate that the run is behind now. Its spec counts only until the controller has said. */
export const gateOf = ({ spec, status }: Run): string | undefined =>
  status.gateName ?? (spec.gateName === '' ? undefined : spec.gateName);

export function gateFinder(gates: Gate[]): (run: Run) => Gate | undefined {
  const byKey = new Map(gates.map((gate) => [keyOf(gate), gate]));
  return (run) => byKey.get(`${run.metadata.namespace}/${gateOf(run) ?? ''}`);
}

/** Finds the word in any letter case. */
function oneOf(words: readonly string[], noun: string, text: string): string {
  const word = words.find((known) => known.toLowerCase() === text.toLowerCase());
  if (word) return word;
  throw new Error(`"${text}" is not a ${noun}. The ${noun}s are ${words.join(', ')}.`);
}

/** Runs are chosen by name or by selectors. `selectors` says which ones the command has. */
export function checkChoice(names: string[], isSelected: boolean, selectors: string): void {
  if (names.length === 0 && !isSelected) {
    throw new Error(`Say which runs you mean, by name or with ${selectors}.`);
  }
  if (names.length > 0 && isSelected) {
    throw new Error(`Choose runs either by name or with ${selectors}, not both.`);
  }
}

/** Applies the selectors that the API server cannot. */
export function runFilter({ gate, reason, phase }: SelectorFlags): (run: Run) => boolean {
  const reasons = reason?.map((text) => oneOf(Object.values(REASONS).flat(), 'reason', text));
  const phases = phase?.map((text) => oneOf(PHASES, 'phase', text));
  return (run) =>
    (gate === undefined || gateOf(run) === gate) &&
    (reasons?.includes(run.status.reason ?? '') ?? true) &&
    (phases?.includes(run.status.phase ?? 'Pending') ?? true);
}

/** The runs that match every selector given. */
export async function selectRuns(session: Session, flags: SelectorFlags): Promise<Read<Run>[]> {
  const isChosen = runFilter(flags);
  const runs = (await listRuns(session, { labelSelector: flags.selector })).filter(isChosen);
  // Runs may wait for a gate that does not exist, and then its name still selects them.
  if (runs.length === 0) await checkGate(session, flags.gate);
  return runs;
}

/** A name that is wrong stops the command before it has done anything. */
export async function chooseRuns(
  session: Session,
  names: string[],
  flags: SelectorFlags,
  selectors = '-l, --gate, --phase or --reason',
): Promise<Read<Run>[]> {
  checkChoice(names, hasSelector(flags), selectors);
  if (names.length === 0) return selectRuns(session, flags);
  const runs = [];
  for (const name of new Set(names)) runs.push(await findRun(session, name));
  return runs;
}

/** Gives nothing, after a warning, to a user who may not list them. */
export async function listProfiles(session: Session): Promise<Profile[] | undefined> {
  try {
    return await list(session, AGENT_PROFILES, profileSchema);
  } catch (error) {
    if (!hasCode(error, 403)) throw error;
    session.stderr.print('warning: You may not list profiles, so they were not checked.');
    return undefined;
  }
}

/** Applies a change that is safe to repeat. Gives nothing if the run has gone since it was read. */
export async function patchRun(
  { client, clock }: Session,
  { metadata: { namespace, name, uid } }: Run,
  change: { metadata?: object; spec?: object },
): Promise<Read<Run> | undefined> {
  // With the UID, the patch cannot land on a new run of the same name.
  const patch = { ...change, metadata: { ...change.metadata, uid } };
  try {
    return readRun(
      await persistently(clock, () => client.patch(AGENT_RUNS, namespace, name, patch)),
    );
  } catch (error) {
    if (isGone(error)) return undefined;
    throw error;
  }
}

const isGone = (error: unknown) =>
  error instanceof ApiError &&
  (error.code === 404 || error.causes.some(({ field }) => field === 'metadata.uid'));
