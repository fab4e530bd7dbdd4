// git's HTTP protocol, as gitprotocol-http describes it.
import { execa } from 'execa';
import type { Answer, Call } from './api.js';
import type { ForgeState } from './index.js';

export const GIT_PATH = /^\/(.+?)(?:\.git)?\/(?:info\/refs|(git-(?:upload|receive)-pack))$/;

const packet = (line: string) => (line.length + 4).toString(16).padStart(4, '0') + line;

export async function serveGit(forge: ForgeState, call: Call, input: Buffer): Promise<Answer> {
  const [, path = '', service = call.query.service ?? ''] = GIT_PATH.exec(call.path) ?? [];
  const login = atob(call.headers.authorization?.replace('Basic ', '') ?? '');
  const rights = forge.tokens.get(login.slice(login.indexOf(':') + 1));
  const repository = forge.repositories.get(path);
  const refusal = (status: number, body: string) => ({
    status,
    body: Buffer.from(body),
    headers: { 'www-authenticate': 'Basic', 'content-type': 'text/plain' },
  });
  if (!rights) return refusal(401, 'Invalid username or token.');
  if (!repository) return refusal(404, 'Repository not found.');
  const isPush = service === 'git-receive-pack';
  if (isPush && !rights.includes('push')) {
    return refusal(403, 'Write access to repository not granted.');
  }

  const isFirst = call.method === 'GET';
  const protocol = String(call.headers['git-protocol'] ?? '');
  const { stdout } = await execa(
    'git',
    [
      ...['-c', `uploadpack.allowFilter=${forge.switches.partialClones}`, '-c', 'receive.autogc=0'],
      ...[isPush ? 'receive-pack' : 'upload-pack', '--stateless-rpc'],
      ...[...(isFirst ? ['--advertise-refs'] : []), repository.directory],
    ],
    {
      ...{ input, encoding: 'buffer', stripFinalNewline: false, reject: false, extendEnv: false },
      env: { PATH: process.env.PATH, GIT_PROTOCOL: protocol },
    },
  );
  const greeting = isFirst ? `${packet(`# service=${service}\n`)}0000` : '';
  return {
    status: 200,
    headers: { 'content-type': `application/x-${service}-${isFirst ? 'advertisement' : 'result'}` },
    body: Buffer.concat([Buffer.from(greeting), stdout]),
  };
}
