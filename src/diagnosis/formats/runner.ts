// Our own runner, which has read its agent with the other formats and says what it found.
import {
  isRunnerLine,
  parseEvent,
  type Ended,
  type RunnerEvent,
  type RunnerRefusal,
} from '../../api/runner/events.js';
import type { AgentEvent, Finished } from '../events/event.js';
import type { Format } from './format.js';

const refused = (kind: 'Retrying' | 'Refused', diagnosed: RunnerRefusal): AgentEvent => ({
  kind,
  message: diagnosed.message,
  httpStatus: diagnosed.httpStatus,
  diagnosed,
});

/** Only the agent's own words are open to users' rules. */
const finished = (how: Finished['how'], message = ''): AgentEvent => ({
  kind: 'Finished',
  how,
  message,
  diagnosed: { message, family: 'None' },
});

function readEnded({ how, text, refusal }: Ended): AgentEvent[] {
  switch (how) {
    case 'Stopped':
    case 'Silent':
    case 'ProxyUnavailable':
      return [];
    case 'Refused':
      return [refusal ? refused('Refused', refusal) : finished('Error')];
    case 'GitHostUnavailable':
    case 'RegistryUnavailable':
      return [refused('Refused', { message: '', family: 'Capacity', isOtherService: true })];
    case 'Completed':
    case 'MaxTurns':
    case 'MaxBudget':
      return [finished(how)];
    default:
      return [finished('Error', how === 'Error' ? text : '')];
  }
}

function read(event: RunnerEvent | undefined): AgentEvent[] {
  switch (event?.type) {
    case 'runner.started':
      return [
        { kind: 'Started', isPreparing: true },
        { kind: 'Facts', facts: {} },
      ];
    case 'runner.asked':
      return [{ kind: 'Started' }];
    case 'runner.served':
    case 'runner.said':
    case 'runner.called':
      return [{ kind: 'Served', answerId: event.answer?.toString() }];
    case 'runner.returned':
      return [{ kind: 'ToolResult' }];
    case 'runner.retrying':
      return [refused('Retrying', event)];
    case 'runner.usage': {
      const { costUSD, partial, partialIn, ...tokens } = event.total;
      const figures = { ...tokens, costUSD: costUSD && Number(costUSD) };
      return [
        { kind: 'Usage', figures, isRunningTotal: true, conversation: event.ledger },
        { kind: 'Facts', facts: { gaps: { partial, partialIn } } },
      ];
    }
    case 'runner.ended':
      return [
        { kind: 'Facts', facts: { how: event.how, work: event.work, checks: event.checks } },
        ...readEnded(event),
      ];
    default:
      return [];
  }
}

export const runner: Format = {
  events: (json) => (isRunnerLine(json) ? read(parseEvent(json)) : undefined),
  alwaysHasLastWord: true,
};
