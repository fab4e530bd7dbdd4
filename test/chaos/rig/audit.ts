// Holds what the provider and our own watches saw against what is promised. Each check gives a
// sentence for every breach.
import { isDeepStrictEqual } from 'node:util';
import type { AgentStart } from '../../e2e/harness/provider.js';
import * as histories from '../../reconcilers/model/histories.js';
import { answerOf, COST_USD } from './providers.js';

export interface Agent extends AgentStart {
  runUID: string;
  profileName?: string;
  /** Absent if it was gone before the provider answered. */
  told?: 'Throttled' | 'Succeeded';
}

export interface Evidence {
  /** In the order of their starts. */
  agents: Agent[];
  /** Every version of every run, by UID. */
  runs: Map<string, object[]>;
  /** Every Job and ConfigMap that ever existed, once. */
  jobs: object[];
  configMaps: object[];
  /** As they stand at the end. */
  gates: object[];
  /** The UID of the run that must succeed under each name. */
  expected: Map<string, string>;
}

const repeated = (keys: string[]) => [
  ...new Set(keys.filter((key, at) => keys.indexOf(key) !== at)),
];

const label = ({ run, runUID, attempt }: Agent) => `attempt ${attempt} of ${run} (${runUID})`;

/** The last that the run's status said of an attempt. */
const recordOf = ({ runs }: Evidence, runUID: string, attempt: number) =>
  (runs.get(runUID) ?? [])
    .flatMap((run) => run.status?.recentAttempts ?? [])
    .findLast(({ number }) => number === attempt);

function lostRuns({ expected, runs, agents }: Evidence) {
  return [...expected].flatMap(([name, uid]) => {
    const { phase, reason, message, latestAttempt } = runs.get(uid)?.at(-1).status ?? {};
    if (phase !== 'Succeeded') return `${name} is ${phase}/${reason}: ${message}`;
    const last = agents.find(({ runUID, attempt }) => runUID === uid && attempt === latestAttempt);
    return last?.told === 'Succeeded' ? [] : `${name} succeeded, but its last agent did not`;
  });
}

function attemptsRunTwice({ agents, jobs }: Evidence) {
  return [
    ...repeated(agents.map(label)).map((attempt) => `${attempt} had two agents`),
    ...repeated(jobs.map((job) => job.metadata.name)).map((name) => `Job ${name} was made twice`),
  ];
}

const liveAt = (agents: Agent[], time: number) =>
  agents.filter(({ endTime = Infinity }) => endTime > time);

function overlappingAgents({ agents }: Evidence) {
  return agents.flatMap((agent, at) =>
    liveAt(agents.slice(0, at), agent.time)
      .filter(({ run }) => run === agent.run)
      .map((earlier) => `${label(agent)} started beside ${label(earlier)}`),
  );
}

const movedEpisodes = ({ runs }: Evidence) =>
  [...runs.values()].flatMap((versions) => {
    const { gateName, profileName } = versions[0].spec;
    // Each profile here has the name of its gate.
    return histories.movedEpisodes(versions, gateName ?? profileName);
  });

const doubledAdmissions = ({ runs }: Evidence) =>
  [...runs.values()].flatMap(histories.doubledAdmissions);

function overfullGroups({ agents, runs }: Evidence) {
  const concurrencyOf = ({ runUID }: Agent) => runs.get(runUID)?.[0].spec.concurrency;
  return agents.flatMap((agent, at) => {
    const { group, limit = Infinity } = concurrencyOf(agent) ?? {};
    const others = liveAt(agents.slice(0, at), agent.time).filter(
      (one) => concurrencyOf(one)?.group === group,
    );
    return others.length < limit
      ? []
      : `${label(agent)} started beside ${others.length} of its group`;
  });
}

/** Only an agent that succeeds reports a cost, and only if its run keeps a result. */
function wrongSpending(evidence: Evidence) {
  return evidence.gates.flatMap(({ metadata: { name }, spec, status }) => {
    if (!spec.budget) return [];
    const { costUSD = '0', periodStartTime } = status.used ?? {};
    const spenders = evidence.agents.filter(({ told, runUID, attempt }) => {
      const { gateName, endTime } = recordOf(evidence, runUID, attempt) ?? {};
      return told === 'Succeeded' && gateName === name && !(endTime < periodStartTime);
    });
    const spent = spenders.length * COST_USD;
    return Number(costUSD) === spent
      ? []
      : `${name} counted $${costUSD}, but agents spent $${spent}`;
  });
}

function wrongResults({ expected, runs, configMaps, agents }: Evidence) {
  return [...expected].flatMap(([name, uid]) => {
    const { spec, status } = runs.get(uid).at(-1);
    if (!spec.keepResult || status.phase !== 'Succeeded') return [];
    const stored = configMaps
      .filter(({ metadata }) => metadata.ownerReferences?.[0].uid === uid)
      .map(({ metadata, data }) => [metadata.name, data?.answer]);
    const ofEarlierTurns = agents
      .filter(({ runUID, told }) => runUID === uid && told === 'Succeeded')
      .slice(0, spec.followUps?.length ?? 0)
      .map(({ attempt }) => attempt);
    const isRight = isDeepStrictEqual(
      stored,
      [...ofEarlierTurns, status.latestAttempt].map((one) => [status.resultName, answerOf(one)]),
    );
    return isRight
      ? []
      : `${name} names the result ${status.resultName}, and stored ${JSON.stringify(stored)}`;
  });
}

function earlyStarts(evidence: Evidence) {
  return evidence.agents.flatMap((agent) => {
    const { trigger } = recordOf(evidence, agent.runUID, agent.attempt) ?? {};
    const { wait } = recordOf(evidence, agent.runUID, agent.attempt - 1) ?? {};
    const early = trigger === 'Scheduled' && agent.time < Date.parse(wait?.endTime);
    return early ? `${label(agent)} started before ${wait.endTime}` : [];
  });
}

/** A success taken for anything else is finished work done again. */
function wrongRecords(evidence: Evidence) {
  const kept = new Set(evidence.expected.values());
  return evidence.agents.flatMap((agent) => {
    const record = recordOf(evidence, agent.runUID, agent.attempt);
    if (!record) return `${label(agent)} is not in status`;
    if (record.profileName !== agent.profileName)
      return `${label(agent)} ran ${agent.profileName}, but status says ${record.profileName}`;
    const cutShort = record.stop?.reason === 'Withdrawn' ? 'Stopped' : 'Interrupted';
    const truth = agent.told ?? cutShort;
    if (!kept.has(agent.runUID) || record.outcome === truth) return [];
    return `${label(agent)} was ${truth}, but status says ${JSON.stringify(record)}`;
  });
}

/** Each prompt is worked on to a success once, in order, and never after a later one has begun. */
function wrongTurns({ expected, runs, agents }: Evidence) {
  return [...expected].flatMap(([name, uid]) => {
    const { prompt, followUps } = runs.get(uid).at(-1).spec;
    if (!followUps) return [];
    const asked = [{ prompt }, ...followUps].map((one, at) => `${at + 1}:${one.prompt}`);
    const own = agents.filter(({ runUID }) => runUID === uid);
    let done = 0;
    const isInOrder = own.every(
      ({ task, told }) => task === asked[told === 'Succeeded' ? done++ : done],
    );
    const worked = own.map(({ task, told }) => `${task} ${told}`).join(', ');
    const wrong = isInOrder && done === asked.length ? [] : [`${name} worked on ${worked}`];
    return [...wrong, ...histories.misorderedTurns(runs.get(uid))];
  });
}

const CHECKS = {
  lostRuns,
  attemptsRunTwice,
  overlappingAgents,
  doubledAdmissions,
  overfullGroups,
  movedEpisodes,
  earlyStarts,
  wrongRecords,
  wrongSpending,
  wrongResults,
  wrongTurns,
};

/** The breaches, under the name of each check that found any. */
export const audit = (evidence: Evidence) =>
  Object.fromEntries(
    Object.entries(CHECKS)
      .map(([name, check]) => [name, check(evidence)])
      .filter(([, breaches]) => breaches.length > 0),
  );
