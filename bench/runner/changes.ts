// What one run with setup and verify pays for its changes, beside `git add -A` and `git diff`.
import { randomBytes } from 'node:crypto';
import { appendFileSync, mkdirSync, mkdtempSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { layoutOf } from '../../src/api/runner/layout.js';
import type { Plan } from '../../src/api/runner/plan.js';
import { openCheckout } from '../../src/runner/checkout/index.js';
import { beginTakeOver } from '../../src/runner/checkout/take-over.js';
import { clone } from '../../src/runner/clone/index.js';
import { Journal } from '../../src/runner/journal.js';
import type { Pod } from '../../src/runner/program.js';
import { Secrets } from '../../src/runner/secrets.js';
import { git } from '../../test/runner/git-server.js';
import { printTable } from '../outages/table.js';

const nameOf = (index: number) => `part-${index % 40}/group-${index % 1000}/file-${index}.txt`;

async function makeOrigin(path: string, files: number) {
  await git('/', ['init', '--bare', '--initial-branch=main', path]);
  const entries = Array.from({ length: files }, (_, index) => {
    const content = `Line of file ${index}\n`.repeat(20);
    return `M 100644 inline ${nameOf(index)}\ndata ${content.length}\n${content}`;
  });
  const head = 'commit refs/heads/main\ncommitter test <test@example.com> 0 +0000\ndata 0\n';
  await git(path, ['fast-import', '--quiet'], head + entries.join(''));
}

async function clonedPod(workspace: string, url: string): Promise<Pod> {
  mkdirSync(workspace);
  const secrets = new Secrets([randomBytes(20).toString('hex')]);
  const pod = {
    // The clone and the checkout read no other field.
    plan: { repository: { url }, agent: { name: 'codex' } } as Plan,
    layout: layoutOf(workspace),
    env: process.env,
    journal: new Journal({ step: 'Clone', secrets, print: () => undefined, now: Date.now }),
    secrets,
    signal: new AbortController().signal,
  };
  await clone(pod);
  // This writes the files, which is the rest of what `git clone` does for the baseline.
  await beginTakeOver(pod);
  return pod;
}

function edit(checkout: string) {
  for (let index = 0; index < 50; index++) {
    appendFileSync(join(checkout, nameOf(index)), 'More\n');
    writeFileSync(join(checkout, `${nameOf(index)}.new`), `New ${index}\n`);
  }
}

async function timed(work: () => Promise<unknown>) {
  const start = performance.now();
  await work();
  return Math.round(performance.now() - start);
}

export async function measure(files = 100_000) {
  const root = mkdtempSync(join(tmpdir(), 'agentrun-changes-'));
  try {
    const [origin, diff] = [join(root, 'origin'), join(root, 'diff')];
    await makeOrigin(origin, files);

    const plain = join(root, 'plain');
    await git(root, ['clone', origin, plain]);
    const pod = await clonedPod(join(root, 'workspace'), origin);
    edit(plain);
    const baseline = await timed(async () => {
      await git(plain, ['add', '-A']);
      await git(plain, ['diff', '--cached', '--binary', `--output=${diff}`]);
    });

    const whole = await timed(async () => {
      const checkout = await openCheckout(pod);
      await checkout.handTo('Command');
      await checkout.handTo('Agent');
      edit(pod.layout.checkout);
      await checkout.strayWork();
      await checkout.handTo('Command');
      await checkout.writeChanges(diff);
    });
    const checkout = await openCheckout(pod);
    const last = await timed(() => checkout.writeChanges(diff));

    await checkout.handTo('Agent');
    writeFileSync(join(pod.layout.checkout, 'large'), randomBytes(40_000_000));
    const large = await timed(() => checkout.writeChanges(diff));
    await git(plain, ['reset', '--hard']);
    await git(plain, ['apply', diff]);

    const row = printTable([`${files} files`, 'ms', 'times git', 'target']);
    row(['git add, git diff', `${baseline}`, '1', '']);
    row(['a whole run', `${whole}`, (whole / baseline).toFixed(1), 'at most 3']);
    row(['its diff alone', `${last}`, (last / baseline).toFixed(1), '']);
    row([`a diff of ${Math.round(statSync(diff).size / 1e6)} MB`, `${large}`, '', 'applied']);
  } finally {
    rmSync(root, { recursive: true, force: true });
  }
}
