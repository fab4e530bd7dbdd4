// A cluster in which a reader's Job gets a pod, whose exec runs the real reader on a directory here.
import { mkdirSync, realpathSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { copiedCommand } from '../../src/api/runner/layout.js';
import { parseRequest } from '../../src/api/runner/record.js';
import { claimName } from '../../src/reconcilers/agent-run/decide/workspace.js';
import { sendFiles } from '../../src/runner/send-files.js';
import { temporaryFile } from '../controller/loopback-api.js';
import { fakeCluster } from './fake-cluster.js';
import { ago, anAttempt, aPod, aRun, metadataOf, succeeded } from './objects.js';

export const RUNNER = { image: 'example.com/agentrun:3', imagePullSecrets: ['ours'] };

export const anEvent = (type: string, fields = {}, step = 'Agent') =>
  `${JSON.stringify({ type: `runner.${type}`, v: 1, time: '2026-07-26T18:00:00Z', step, ...fields })}\n`;

/** A run of the runner's that has succeeded, unless `status` says otherwise. */
export function aRunnerRun({ attempts = 1, status = {}, spec = {}, last = {} } = {}) {
  const ended = { agentStartTime: ago('9m'), endTime: ago('8m'), outcome: 'Succeeded' };
  const recentAttempts = Array.from({ length: attempts }, (_, n) =>
    anAttempt(n + 1, { runner: { agent: 'codex' }, ...ended, ...(n + 1 === attempts && last) }),
  );
  const all = { ...succeeded, runner: RUNNER, latestAttempt: attempts, recentAttempts, ...status };
  return aRun('fix', all, spec);
}

/** Its containers have ended, up to the one that is `running`. */
export function aRunnerPod(attempt: number, { running = '', spec = {} } = {}) {
  const names = ['runner', 'proxy', 'clone', 'install', 'agent'];
  const at = running ? names.indexOf(running) : Infinity;
  const statuses = names.map((name, n) => ({
    name,
    state:
      n < at ? { terminated: { containerID: 'c' } } : n > at ? { waiting: {} } : { running: {} },
  }));
  return {
    ...aPod(attempt),
    spec: {
      initContainers: names.slice(0, -1).map((name) => ({ name })),
      containers: [{ name: 'agent', command: copiedCommand('agent') }],
      ...spec,
    },
    status: {
      phase: running ? 'Running' : 'Succeeded',
      initContainerStatuses: statuses.slice(0, -1),
      containerStatuses: statuses.slice(-1),
    },
  };
}

function frame(opcode: number, payload: Buffer) {
  const { length } = payload;
  const head = Buffer.from([0x80 | opcode, length < 126 ? length : length < 65536 ? 126 : 127]);
  const long = Buffer.alloc(8);
  long.writeBigUInt64BE(BigInt(length));
  return Buffer.concat([head, long.subarray(length < 126 ? 8 : length < 65536 ? 6 : 0), payload]);
}

export async function fakeWorkspace(run, files: Record<string, string | Buffer>, ...objects) {
  const claim = { kind: 'PersistentVolumeClaim', metadata: metadataOf(claimName(run)) };
  const cluster = await fakeCluster(run, claim, ...objects);
  const root = realpathSync(dirname(temporaryFile('')));
  const write = (name: string, content) => {
    mkdirSync(dirname(join(root, 'record', name)), { recursive: true });
    writeFileSync(join(root, 'record', name), content);
  };
  for (const [name, content] of Object.entries(files)) write(name, content);
  const workspace = Object.assign(cluster, {
    root,
    write,
    claim,
    readerStatus: { phase: 'Running' } as object,
    /** Each pod's log, by `POD/CONTAINER`. */
    logs: {} as Record<string, string[]>,
    /** How many bytes the next exec carries before its connection breaks. */
    allowance: (() => Infinity) as (pod: string) => number,
    refuse: (() => undefined) as (url: URL) => unknown,
    readerJobs: () => cluster.posts.filter(({ kind }) => kind === 'Job'),
  });

  cluster.intercept = (url, response) => {
    const [, uid] = /controller-uid=(.*)/.exec(url.searchParams.get('labelSelector') ?? '') ?? [];
    const [, pod] = /pods\/(.*)\/log/.exec(url.pathname) ?? [];
    if (workspace.refuse(url)) return workspace.refuse(url);
    if (uid) {
      // A Job's version moves on as its pod starts.
      for (const job of cluster.api.list('Job')) cluster.put({ ...job, status: { active: 1 } });
      const items = [{ metadata: metadataOf(`reader-${uid}`), status: workspace.readerStatus }];
      return !!response.end(JSON.stringify({ items, metadata: {} }));
    }
    if (!pod) return undefined;
    const lines = workspace.logs[`${pod}/${url.searchParams.get('container')}`] ?? [];
    const stamp = (n) => `2026-07-26T18:00:00.${String(n).padStart(9, '0')}Z`;
    return !!response.end(lines.map((text, n) => `${stamp(n)} ${text}`).join(''));
  };

  cluster.server.on('upgrade', async (request, socket) => {
    const { pathname, searchParams } = new URL(request.url, 'http://localhost');
    const requests = searchParams.getAll('command').slice(2);
    const here = requests.map((text) => parseRequest(text.replace('/workspace', root)));
    socket.on('error', () => undefined).resume();
    socket.write('HTTP/1.1 101 \r\nConnection: Upgrade\r\nUpgrade: websocket\r\n\r\n');
    // As a real server does, it opens with an empty message.
    socket.write(Buffer.concat([frame(2, Buffer.from([1])), frame(9, Buffer.from('\x01ping'))]));
    let left = workspace.allowance(pathname);
    for await (const chunk of sendFiles(join(root, 'record'), here)) {
      socket.write(frame(2, Buffer.concat([Buffer.from([1]), chunk.subarray(0, left)])));
      left -= chunk.length;
      if (left <= 0) break;
    }
    socket.end(frame(8, Buffer.alloc(0)));
  });
  return workspace;
}
