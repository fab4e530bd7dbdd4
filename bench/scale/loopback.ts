// What the stand-in takes from the test cluster, made for the loopback address instead: a
// certificate, its key and a kubeconfig.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { execa, ExecaError, type Options } from 'execa';
import { CONTEXT as name, interruption } from '../../test/cluster/throwaway.js';

const HOST = '127.0.0.1';

/** A command that is given `shown` finds them, prints its output and ends on Ctrl-C. */
export async function withLoopback(steps: (shown: Options) => Promise<unknown>) {
  const directory = mkdtempSync(join(tmpdir(), 'agentrun-bench-'));
  const [cert, key, kubeconfig] = ['api.crt', 'api.key', 'kubeconfig'].map((file) =>
    join(directory, file),
  );
  try {
    await execa`openssl req -x509 -nodes -newkey rsa:2048 -subj /CN=stand-in
      -addext subjectAltName=IP:${HOST} -keyout ${key} -out ${cert}`;
    const config = {
      clusters: [{ name, cluster: { server: `https://${HOST}`, 'certificate-authority': cert } }],
      users: [{ name, user: { token: 'unchecked' } }],
      contexts: [{ name, context: { cluster: name, user: name } }],
    };
    writeFileSync(kubeconfig, JSON.stringify(config));
    const env = { TEST_KUBECONFIG: kubeconfig };
    await steps({ env, stdout: 'inherit', stderr: 'inherit', cancelSignal: interruption() });
  } catch (error) {
    if (!(error instanceof ExecaError)) throw error;
    console.error(error.message);
    process.exitCode = 1;
  } finally {
    rmSync(directory, { recursive: true });
  }
}
