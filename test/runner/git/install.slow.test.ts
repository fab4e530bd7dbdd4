import { createHash } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { createServer as createTcpServer } from 'node:net';
import { join } from 'node:path';
import { execa } from 'execa';
import { expect, test } from 'vitest';
import { agentCommand, install } from '../../../src/runner/install/index.js';
import { listen } from './servers.js';
import { makeWorkspace, QUICK } from './workspace.js';

const SCRIPT = "#!/usr/bin/env -S node --no-warnings\nconsole.log(require('binary'));";
const PACKAGES = {
  '@openai/codex': {
    manifest: {
      bin: { codex: 'index.js' },
      optionalDependencies: { binary: '1.0.0', foreign: '1.0.0' },
    },
    code: SCRIPT,
  },
  foreign: { manifest: { os: ['aix'] }, code: '' },
  binary: { manifest: {}, code: 'module.exports = process.execPath' },
};

/** An image with git and no Node, and a registry. `interfere` says whether it has answered a request. */
async function prepare(interfere?: (url: string, response) => unknown, code?: string) {
  const workspace = await makeWorkspace();
  const { root, sh } = workspace;
  await sh('mkdir bin package; ln -s "$(command -v git)" bin', root);
  const answers = new Map<string, string | Buffer>();
  const requests: string[] = [];
  const host = await listen(
    createServer(({ url = '' }, response) => {
      requests.push(url);
      if (interfere?.(url, response)) return;
      const answer = answers.get(decodeURIComponent(url));
      response.writeHead(answer ? 200 : 404).end(answer);
    }),
  );
  for (const [name, contents] of Object.entries(PACKAGES)) {
    const manifest = { name, version: '1.0.0', ...contents.manifest };
    writeFileSync(join(root, 'package/package.json'), JSON.stringify(manifest));
    writeFileSync(join(root, 'package/index.js'), (name === 'binary' && code) || contents.code);
    await sh('tar czf package.tgz package', root);
    const tarball = readFileSync(join(root, 'package.tgz'));
    const integrity = `sha512-${createHash('sha512').update(tarball).digest('base64')}`;
    const dist = { tarball: `http://${host}/${name}/-/1.tgz`, integrity };
    answers.set(`/${name}`, JSON.stringify({ name, versions: { '1.0.0': { ...manifest, dist } } }));
    answers.set(`/${name}/-/1.tgz`, tarball);
  }
  const pod = (version = '1.0.0', env = {}) =>
    workspace.pod(
      { agent: { name: 'codex', version } },
      { PATH: join(root, 'bin'), HOME: '/nowhere', npm_config_registry: `http://${host}`, ...env },
    );
  return { ...workspace, pod, requests };
}

const isBinary = (url: string) => url.startsWith('/binary/-/');
const answer =
  (status: number, applies: (url: string) => boolean = () => true) =>
  (url, response) =>
    applies(url) && response.writeHead(status).end();
const breakOff = (end: boolean) => (url, response) => {
  if (!isBinary(url)) return false;
  response.writeHead(200, { 'content-length': 200 }).write('\x1f', () => end && response.destroy());
  return true;
};

test('the agent is installed once, after a blip, and runs on our Node', async () => {
  let failures = 1;
  const { pod, requests, layout } = await prepare(
    answer(503, (url) => isBinary(url) && failures-- > 0),
  );
  mkdirSync(join(layout.agents, 'partial/prefix/bin'), { recursive: true });
  await install(pod(), { ...QUICK, total: 30_000 });
  requests.length = 0;
  await install(pod(), QUICK);
  expect(requests).toEqual([]);
  expect(readdirSync(layout.agents)).toEqual([`@openai+codex@1.0.0-${process.arch}`]);
  expect(readFileSync(layout.transcript(1), 'utf8')).toContain('Trying again.');

  const { program, args } = agentCommand(pod());
  expect(args[0]).toBe('--no-warnings');
  expect((await execa(program, args)).stdout).toBe(process.execPath);
  await expect(install(pod('2.0.0'), QUICK)).rejects.toMatchObject({ fault: 'PackageNotFound' });
});

test.for([
  ['is down', answer(503), 'RegistryUnavailable'],
  ['lacks the package', answer(404), 'PackageNotFound'],
  ['wants a login', answer(401), 'RegistryRefused'],
  ['blocks the binary', answer(403, isBinary), 'RegistryRefused'],
  ['lacks the binary', answer(404, (url) => url === '/binary'), 'PackageNotFound'],
  ['hangs up in the middle of the binary', breakOff(true), 'RegistryUnavailable'],
  ['stalls in the middle of the binary', breakOff(false), 'RegistryUnavailable'],
] as const)('a registry that %s leaves no install', async ([name, interfere, fault]) => {
  const { pod, layout } = await prepare(interfere);
  const stall = name.startsWith('stalls') ? 1500 : QUICK.stall;
  await expect(install(pod(), { ...QUICK, stall })).rejects.toMatchObject({ fault });
  expect(readdirSync(layout.agents)).toEqual([]);
});

test('a registry that never finishes the handshake is given up', async () => {
  const { pod } = await prepare();
  const host = await listen(createTcpServer());
  const silent = pod('1.0.0', { npm_config_registry: `https://${host}` });
  await expect(install(silent, { ...QUICK, stall: 700 })).rejects.toMatchObject({
    fault: 'RegistryUnavailable',
  });
});

test('a program that does not run is no install', async () => {
  const { pod } = await prepare(undefined, 'throw new Error("Wrong processor")');
  await expect(install(pod(), QUICK)).rejects.toMatchObject({
    fault: 'InstallError',
    message: expect.stringContaining('Wrong processor'),
  });
});

test('an image that has the agent needs no install, and one with no git is refused', async () => {
  const { pod, sh, root, requests } = await prepare();
  await sh(': > bin/codex; chmod +x bin/codex', root);
  await install(pod(), QUICK);
  expect(requests).toEqual([]);
  expect(agentCommand(pod())).toEqual({ program: join(root, 'bin/codex'), args: [] });
  await sh('rm bin/git', root);
  await expect(install(pod(), QUICK)).rejects.toMatchObject({ fault: 'ImageLacksGit' });
});
