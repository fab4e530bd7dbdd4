import { describe, expect, test } from 'vitest';
import { Listener } from '../../../src/runner/conversation/listener.js';
import { Secrets } from '../../../src/runner/secrets.js';

function aListener() {
  const pod = { plan: {}, env: {}, secrets: new Secrets([]), journal: { tell() {}, quote() {} } };
  const listener = new Listener(pod, undefined, () => {});
  const print = (...lines: object[]) => {
    for (const line of lines) listener.write(`${JSON.stringify(line)}\n`, 'stdout');
  };
  return { listener, print };
}

describe('a refusal that the proxy sees while a command still runs', () => {
  const refusal = { number: 1, httpStatus: 429, headers: { 'retry-after': '7200' }, body: '{}' };
  const failed = {
    type: 'turn.failed',
    error: { message: 'exceeded retry limit, last status: 429 Too Many Requests' },
  };
  function refused() {
    const { listener, print } = aListener();
    print(
      { type: 'thread.started', thread_id: 'one' },
      { type: 'item.started', item: { type: 'command_execution', command: 'npm start' } },
    );
    listener.overhear({ instance: 'a', refusal: { ...refusal, time: new Date().toISOString() } });
    return { listener, print };
  }

  test('is passed over while the agent says nothing of it', () => {
    expect(refused().listener.heard().refusal).toBeUndefined();
  });

  test('gives its Retry-After if the agent says that it was refused', () => {
    const { listener, print } = refused();
    print(failed);
    const { resetTime } = listener.heard(1).refusal;
    expect(Date.parse(resetTime) - Date.now()).toBeGreaterThan(7_000_000);
  });

  test('is forgotten once the model has answered again', () => {
    const { listener, print } = refused();
    listener.overhear({ instance: 'a' });
    print(failed);
    expect(listener.heard(1).refusal.resetTime).toBeUndefined();
  });
});
