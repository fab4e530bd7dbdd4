import nock from 'nock';
import { afterAll, afterEach, describe, expect, it } from 'vitest';
import { ApiError, connect } from '../../src/controller/client.js';
import { FakeClock } from './fake-clock.js';
import { aJob, aKubeconfig, aStatus, JOBS, temporaryFile, until } from './loopback-api.js';

const SERVER = 'https://cluster.test';
const PATH = '/apis/batch/v1/namespaces/team/jobs';
const LOG = '/api/v1/namespaces/team/pods/p/log';
const TAIL = { container: 'agent', tailLines: 200, timeoutMs: 15_000 };

nock.disableNetConnect();
// Later files in this process use real sockets.
afterAll(() => nock.restore());
afterEach(() => {
  const unused = nock.pendingMocks();
  nock.cleanAll();
  expect(unused).toEqual([]);
});

async function setUp(server = SERVER) {
  const clock = new FakeClock();
  const { client } = await connect({ kubeconfig: temporaryFile(aKubeconfig(server)), clock });
  return { client, clock, api: nock(SERVER) };
}

describe('reads', () => {
  it('leave instants as strings and keep unknown fields', async () => {
    const { client, api } = await setUp();
    const job = aJob('a', 1, { status: { startTime: '2026-07-26T18:00:00Z', novel: 'é✓' } });
    api.get(`${PATH}/a`).reply(200, job);
    expect(await client.get(JOBS, 'team', 'a')).toEqual(job);
  });

  it('give undefined for a missing object', async () => {
    const { client, api } = await setUp();
    api.get(`${PATH}/a`).reply(404, aStatus(404));
    expect(await client.get(JOBS, 'team', 'a')).toBeUndefined();
  });

  it("keep the path in the server's address", async () => {
    const { client, api } = await setUp(`${SERVER}/k8s/clusters/c1`);
    api.get(`/k8s/clusters/c1${PATH}/a`).reply(200, aJob('a', 1));
    expect(await client.get(JOBS, 'team', 'a')).toEqual(aJob('a', 1));
  });

  it('follow pages, and repeat only the page that was throttled', async () => {
    const { client, api, clock } = await setUp();
    const query = { labelSelector: 'a=b,c', limit: 100 };
    const all = '/apis/batch/v1/jobs';
    api
      .get(all)
      .query(query)
      .reply(200, { items: [1, 2], metadata: { continue: 'more' } });
    api
      .get(all)
      .query({ ...query, continue: 'more' })
      .reply(429, aStatus(429), { 'Retry-After': '3' });
    api
      .get(all)
      .query({ ...query, continue: 'more' })
      .reply(200, { items: [3], metadata: {} });
    const listing = client.list(JOBS, { labelSelector: 'a=b,c' });
    await until(() => clock.pending[0] === 3000);
    clock.skip(3000);
    expect(await listing).toEqual([1, 2, 3]);
  });
});

describe('writes', () => {
  it('create strictly, with every field as given', async () => {
    const { client, api } = await setUp();
    const body = { spec: { fieldOfNextYear: 'é' } };
    api
      .post(PATH, { apiVersion: 'batch/v1', kind: 'Job', ...body })
      .query({ fieldValidation: 'Strict', dryRun: 'All' })
      .reply(201, aJob('a', 1));
    expect(await client.create(JOBS, 'team', body, { dryRun: true })).toEqual(aJob('a', 1));
  });

  it('replace status at the version that was read', async () => {
    const { client, api } = await setUp();
    const job = aJob('a', 7, { status: { active: 1 } });
    api
      .put(`${PATH}/a/status`, { apiVersion: 'batch/v1', kind: 'Job', ...job })
      .reply(409, aStatus(409, { reason: 'Conflict' }));
    await expect(client.replaceStatus(JOBS, job)).rejects.toMatchObject({ reason: 'Conflict' });
  });

  it('patch as a merge patch', async () => {
    const { client, api } = await setUp();
    api
      .patch(`${PATH}/a/status`, { status: null })
      .matchHeader('Content-Type', 'application/merge-patch+json')
      .reply(200, aJob('a', 2));
    const options = { subresource: 'status' };
    expect(await client.patch(JOBS, 'team', 'a', { status: null }, options)).toEqual(aJob('a', 2));
  });

  it('delete in the background with a precondition, and accept that it is gone', async () => {
    const { client, api } = await setUp();
    api
      .delete(`${PATH}/a`, { propagationPolicy: 'Background', preconditions: { uid: 'u' } })
      .reply(404, aStatus(404));
    await expect(client.delete(JOBS, 'team', 'a', { uid: 'u' })).resolves.toBeUndefined();
  });

  it.each(['', '.', '..'])('refuse the name "%s", which means the collection', async (name) => {
    const { client } = await setUp();
    await expect(client.delete(JOBS, 'team', name, { uid: 'u' })).rejects.toThrow('valid name');
  });

  it('keep a name with a slash in one segment', async () => {
    const { client, api } = await setUp();
    api.patch(`${PATH}/a%2Fstatus%3Fx`).reply(200, {});
    expect(await client.patch(JOBS, 'team', 'a/status?x', {})).toEqual({});
  });
});

describe('a refusal', () => {
  it("carries the Status's message, reason, causes and wait", async () => {
    const { client, api } = await setUp();
    const causes = [{ field: 'spec.x', message: 'Required' }];
    const details = { causes, retryAfterSeconds: 2 };
    api.get(`${PATH}/a`).reply(422, aStatus(422, { message: 'No', reason: 'Invalid', details }));
    const error = await client.get(JOBS, 'team', 'a').catch((thrown) => thrown);
    expect(error).toBeInstanceOf(ApiError);
    expect(error).toMatchObject({ code: 422, message: 'No', reason: 'Invalid', causes });
    expect(error.retryAfterMs).toBe(2000);
  });

  it.each([
    [502, '<html>hunter2</html>', 'The API server answered HTTP 502'],
    [200, '{"message": hunter2', 'The API server sent something that is not JSON'],
  ])('does not quote a body that is not a Status (HTTP %i)', async (code, body, message) => {
    const { client, api } = await setUp();
    api.get(`${PATH}/a`).reply(code, body);
    await expect(client.get(JOBS, 'team', 'a')).rejects.toMatchObject({ message });
  });
});

describe("a log's tail", () => {
  it('is asked for with timestamps and without limitBytes', async () => {
    const { client, api } = await setUp();
    const log = '2026-07-26T18:00:00.000000001Z hello\n';
    api.get(LOG).query({ container: 'agent', tailLines: 200, timestamps: true }).reply(200, log);
    let text = '';
    await client.readLog('team', 'p', TAIL, (more) => (text += more));
    expect(text).toBe(log);
  });

  it.each([
    [200, 'unable to retrieve container logs for hunter2'],
    [500, aStatus(500, { message: 'hunter2', reason: 'hunter2' })],
  ])("throws with none of the body's text on HTTP %i", async (code, body) => {
    const { client, api } = await setUp();
    api.get(LOG).query(true).reply(code, body);
    const error = await client
      .readLog('team', 'p', TAIL, () => undefined)
      .catch((thrown) => thrown);
    expect(error).toBeInstanceOf(Error);
    expect(error.stack + JSON.stringify(error)).not.toContain('hunter2');
  });
});
