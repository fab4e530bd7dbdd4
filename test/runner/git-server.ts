import { mkdir, writeFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { execa } from 'execa';
import { listenOn } from '../listen.js';
import { mishaps } from './mishaps.js';

/** Runs git with none of the caller's settings. */
export const git = (cwd: string, args: string[], input?: string | Buffer) =>
  execa('git', ['-c', 'user.name=test', '-c', 'user.email=test@example.com', ...args], {
    cwd,
    input,
    extendEnv: false,
    env: { PATH: process.env.PATH, GIT_CONFIG_NOSYSTEM: '1' },
  });

export const README = 'Cloned from the origin.\n';
export const GIT_TOKEN = 'mock-git-token';

/** A repository in `directory` with one commit on the branch main. */
export async function makeOrigin(directory: string) {
  const path = join(directory, 'origin');
  await mkdir(path);
  await writeFile(join(path, 'README'), README);
  await git(path, ['init', '--initial-branch=main']);
  await git(path, ['add', 'README']);
  await git(path, ['commit', '--message=Start']);
  return path;
}

const packet = (line: string) => (line.length + 4).toString(16).padStart(4, '0') + line;

/** Serves one repository over git's HTTP protocol, to those who give `GIT_TOKEN`. */
export async function startGitServer(host: string, repository: string) {
  const requests: { url?: string; authorization?: string }[] = [];
  const { strikes, controls } = mishaps();
  const server = createServer(async (request, response) => {
    const { authorization } = request.headers;
    requests.push({ url: request.url, authorization });
    if (strikes(response)) return;
    if (authorization !== `Basic ${btoa(`agent:${GIT_TOKEN}`)}`) {
      return response.writeHead(401, { 'www-authenticate': 'Basic' }).end();
    }
    const isFirst = request.method === 'GET';
    const kind = isFirst ? 'advertisement' : 'result';
    response.writeHead(200, { 'content-type': `application/x-git-upload-pack-${kind}` });
    if (isFirst) response.write(`${packet('# service=git-upload-pack\n')}0000`);
    const flags = ['--stateless-rpc', ...(isFirst ? ['--advertise-refs'] : [])];
    const options = { input: request, encoding: 'buffer', stripFinalNewline: false } as const;
    response.end((await execa('git', ['upload-pack', ...flags, repository], options)).stdout);
  });
  const { address, close } = await listenOn(server, host);
  return {
    url: `http://${address}/team/ledger.git`,
    /** What the Secret git-credentials would hold. */
    credentials: `http://agent:${GIT_TOKEN}@${address}`,
    requests,
    ...controls,
    close,
  };
}
