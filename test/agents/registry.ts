// Stands in for the npm registry, with the published tarballs of what the cache has installed.
import { createReadStream, existsSync, mkdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { execa } from 'execa';
import { listenOn } from '../listen.js';
import { CACHE } from './cache.js';

const TARBALLS = join(CACHE, 'tarballs');

const readJson = (path: string) => JSON.parse(readFileSync(path, 'utf8'));

/** The lockfile also lists other platforms' packages, which are not installed. */
const installedManifests = () =>
  Object.keys(readJson(join(CACHE, 'package-lock.json')).packages)
    .filter(Boolean)
    .map((path) => join(CACHE, path, 'package.json'))
    .filter((file) => existsSync(file))
    .map(readJson);

/** As `npm pack` names it. */
const tarballOf = ({ name, version }) =>
  `${name.replace('@', '').replace('/', '-')}-${version}.tgz`;

export async function packTarballs() {
  mkdirSync(TARBALLS, { recursive: true });
  const packages = installedManifests().map(({ name, version }) => `${name}@${version}`);
  await execa('npm', ['pack', '--prefer-offline', '--silent', ...packages], { cwd: TARBALLS });
}

export async function startRegistry(host: string) {
  const manifests = installedManifests();
  const requests: string[] = [];
  const server = createServer((request, response) => {
    const wanted = decodeURIComponent(request.url.slice(1));
    requests.push(wanted);
    if (manifests.map(tarballOf).includes(wanted)) {
      return createReadStream(join(TARBALLS, wanted)).pipe(response);
    }
    const versions = manifests
      .filter(({ name }) => name === wanted)
      .map((each) => [each.version, { ...each, dist: { tarball: `${url}/${tarballOf(each)}` } }]);
    response
      .writeHead(versions.length > 0 ? 200 : 404, { 'content-type': 'application/json' })
      .end(JSON.stringify({ name: wanted, versions: Object.fromEntries(versions) }));
  });
  const { url, close } = await listenOn(server, host);
  return {
    url,
    requests,
    close,
  };
}
