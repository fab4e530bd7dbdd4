// Labelled log tails, one a line. docs/testing.md says how to add one.
import { readFileSync } from 'node:fs';
import { diagnose, type Evidence } from '../../src/diagnosis/index.js';

export interface Case {
  id: string;
  /** Where the log was published. Null if it is composed. */
  source?: string | null;
  log: string;
  /** Null if the agent was still running. */
  exitCode: number | null;
  at: string;
  family: string;
  alsoRight?: string[];
  resetTime: string | null;
  /** The attempt's cause, where the agent's last word gives one. */
  cause?: string;
  /** What `agentrun explain` must say. */
  action?: string;
  /** Why the case is read wrongly. */
  knownMiss?: string;
}

export const readCases = (name: string): Case[] =>
  readFileSync(new URL(`fixtures/${name}.jsonl`, import.meta.url), 'utf8')
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line));

const ALL = ['corpus', 'agents', 'reports', 'misread'].flatMap(readCases);
export const CASES = ALL.filter(({ knownMiss }) => !knownMiss);
export const KNOWN_MISSES = ALL.filter(({ knownMiss }) => knownMiss);

export const diagnoseCase = ({ log, exitCode, at }: Case) =>
  diagnose({ log, exitCode: exitCode ?? undefined, at: Date.parse(at), rules: [] }).diagnosis;

/** How the diagnosis differs from the label, if it does. A reset may be a second out. */
export function mistake(labelled: Case): string | undefined {
  const { id, alsoRight = [], resetTime } = labelled;
  const { family, advertisedResetTime: reset, rule } = diagnoseCase(labelled);
  const resetIsRight =
    reset && resetTime
      ? Math.abs(Date.parse(reset) - Date.parse(resetTime)) <= 1000
      : !reset && !resetTime;
  if (resetIsRight && [labelled.family, ...alsoRight].includes(family)) return undefined;
  return `${id}: read as ${family} (${rule}), reset ${reset}; labelled ${labelled.family}, reset ${resetTime}`;
}

export const AT = '2026-07-26T18:50:31.000Z';

/** Reads a log that ended at `AT` with exit code 1, unless told otherwise. */
export const read = (log: string, evidence: Partial<Evidence> = {}) =>
  diagnose({ log, exitCode: 1, at: Date.parse(AT), rules: [], ...evidence });

export const secondsLater = (seconds: number) =>
  new Date(Date.parse(AT) + seconds * 1000).toISOString();
