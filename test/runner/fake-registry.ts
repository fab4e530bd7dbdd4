// An npm registry whose Claude Code is the fake agent.
import { cp, writeFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { execa } from 'execa';
import { claudeCode } from '../../src/runner/agents/claude-code.js';
import { listenOn } from '../listen.js';
import { mishaps } from './mishaps.js';

export async function startFakeRegistry(host: string, directory: string) {
  const { package: name, version } = claudeCode;
  const manifest = { name, version, type: 'module', bin: { claude: 'claude.js' } };
  await cp(new URL('fake-agent.js', import.meta.url), join(directory, 'package/claude.js'));
  await writeFile(join(directory, 'package/package.json'), JSON.stringify(manifest));
  const packing = { cwd: directory, encoding: 'buffer', stripFinalNewline: false } as const;
  const { stdout: tarball } = await execa('tar', ['-cz', 'package'], packing);

  const requests: string[] = [];
  const { strikes, controls } = mishaps();
  const server = createServer((request, response) => {
    requests.push(request.url);
    if (strikes(response)) return;
    if (request.url.endsWith('.tgz')) return response.end(tarball);
    const versions = { [version]: { ...manifest, dist: { tarball: `${url}/claude.tgz` } } };
    response.setHeader('content-type', 'application/json').end(JSON.stringify({ name, versions }));
  });
  const { url, close } = await listenOn(server, host);
  return {
    url,
    requests,
    ...controls,
    close,
  };
}
