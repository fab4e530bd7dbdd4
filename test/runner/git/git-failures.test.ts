import dns from 'node:dns/promises';
import { syncBuiltinESMExports } from 'node:module';
import { expect, test, vi } from 'vitest';
import { faultOfGit, withUnknownHost } from '../../../src/runner/clone/failures.js';

const ACCESS = "fatal: unable to access 'https://a.invalid/certificate.git/':";

test.for([
  [`${ACCESS} Failed to connect to a.invalid port 443 after 2 ms`, 'GitHostUnavailable'],
  [`${ACCESS} CONNECT tunnel failed, response 502`, 'GitHostUnavailable'],
  [`${ACCESS} server certificate verification failed. CAfile: none`, 'CloneError'],
  [`${ACCESS} The requested URL returned error: 403`, 'GitCredentialMissing'],
  ['fatal: unable to update url base from redirection:', 'RepositoryNotFound'],
  ['error: RPC failed; HTTP 502 curl 22\nfatal: expected flush', 'GitHostUnavailable'],
  ["fatal: couldn't find remote ref unreachable", 'RefNotFound'],
  ['fatal: write error: No space left on device\nfatal: early EOF', 'WorkspaceFull'],
])('with no credential, %j is %s', ([said, fault]) => {
  expect(faultOfGit(said, false).fault).toBe(fault);
});

test.for([
  ['ENOTFOUND', 'RepositoryNotFound'],
  ['EAI_AGAIN', 'GitHostUnavailable'],
])('a host whose name gives %s is %s', async ([code, fault]) => {
  vi.spyOn(dns, 'lookup').mockRejectedValue({ code });
  syncBuiltinESMExports();
  const failure = faultOfGit(`${ACCESS} Could not resolve host: a.invalid`, false);
  expect(await withUnknownHost(failure)).toMatchObject({ fault });
});
