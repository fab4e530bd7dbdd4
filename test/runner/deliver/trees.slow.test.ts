import { chmodSync, lstatSync, mkdirSync, readFileSync, renameSync } from 'node:fs';
import { rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { BRANCH, makeRun, type Run } from './rig.js';

/** One character a byte. The last is not UTF-8. */
const NAMES = ['a', 'b', 'dir', '-rf', 'two words ', 'q"\\\t\n', '*', 'Ã©', 'ÿ'];
const CONTENTS = ['', 'x\n', 'no end', 'dos\r\nlines\r\n', 'space \n\n\n', '\0ÿ\0', '--- a/b\n'];

const paths = fc.array(fc.constantFrom(...NAMES), { minLength: 1, maxLength: 2 });
const edits = fc.array(
  fc.record({
    kind: fc.constantFrom('write', 'write', 'append', 'delete', 'rename', 'chmod', 'link'),
    path: paths,
    existing: fc.nat(),
    content: fc.constantFrom(...CONTENTS),
  }),
  { minLength: 2, maxLength: 8 },
);
type Edits = typeof edits extends fc.Arbitrary<infer T> ? T : never;

const turns = fc.array(
  fc.record({
    agent: edits,
    commits: fc.boolean(),
    isDelivered: fc.constantFrom(true, true, false),
    person: fc.option(edits, { freq: 3 }),
    main: fc.option(edits, { freq: 2 }),
  }),
  { minLength: 3, maxLength: 4 },
);

async function edit(run: Run, directory: string, all: Edits) {
  const at = (path: string) => Buffer.from(`${directory}/${path}`, 'latin1');
  const entry = (path: string) => lstatSync(at(path), { throwIfNoEntry: false });
  const list = 'find . -name .git -prune -o ! -type d -printf "%P\\0" | LC_ALL=C sort -z | base64';
  for (const { kind, path, existing, content } of all) {
    const files = atob(await run.workspace.sh(list, directory)).split('\0');
    const old = files.slice(0, -1).at(existing % (files.length - 1));
    const free = () => {
      if (path.length > 1 && !entry(path[0]!)?.isDirectory()) {
        rmSync(at(path[0]!), { force: true });
        mkdirSync(at(path[0]!));
      }
      rmSync(at(path.join('/')), { recursive: true, force: true });
      return at(path.join('/'));
    };
    if (kind === 'link') symlinkSync('../nowhere', free());
    else if (kind === 'write' || old === undefined) writeFileSync(free(), content, 'latin1');
    else if (kind === 'delete') rmSync(at(old));
    else if (kind === 'rename') {
      renameSync(at(old), at('moving'));
      renameSync(at('moving'), free());
    } else if (!entry(old)?.isFile()) continue;
    else if (kind === 'chmod') chmodSync(at(old), 0o755);
    else writeFileSync(at(old), content, { encoding: 'latin1', flag: 'a' });
  }
}

async function personEdits(run: Run, branch: string, all: Edits) {
  const { origin, sh } = run.workspace;
  const { directory } = run.repository;
  await sh(`git fetch -q ${directory} ${branch}; git checkout -qf --detach FETCH_HEAD`, origin);
  await edit(run, origin, all);
  const push = `git push -q ${directory} HEAD:${branch}; git rev-parse HEAD`;
  return sh(`git add -A; git commit -qm Theirs --allow-empty; ${push}`, origin);
}

/** The result as a person would use it, and the agent's files as git sees them. */
async function treesOf(run: Run) {
  const { root, layout, sh } = run.workspace;
  const base = readFileSync(join(layout.outputs, 'base'), 'utf8');
  const diff = join(layout.outputs, 'diff');
  const script = `rm -rf used index; git clone -qn ${run.repository.directory} used; cd used
    git checkout -q ${base}; [ ! -s ${diff} ] || git apply --index --whitespace=nowarn ${diff}
    git write-tree; export GIT_INDEX_FILE=${root}/index
    git --work-tree=${layout.checkout} add -A; git write-tree`;
  return (await sh(script, root)).split('\n');
}

const RUNS = Number(process.env.DELIVERY_RUNS ?? 6);

it.each(fc.sample(turns, { seed: 19, numRuns: RUNS }).map((one) => [one]))(
  "pushes the tree of the result's base and diff, and loses no commit (%#)",
  async (history) => {
    const run = await makeRun({ files: 'seq 30 > a; mkdir dir; seq 9 > dir/b' });
    const { repository, workspace } = run;
    const theirs: string[] = [];
    for (const { agent, commits, isDelivered, person, main } of history) {
      await run.turn('true');
      await edit(run, workspace.layout.checkout, agent);
      await run.attempt(commits ? 'git add -A; git commit -qm Mine --allow-empty' : 'true');
      if (main) await personEdits(run, 'main', main);
      if (isDelivered) {
        const before = await repository.tip(BRANCH);
        const { how, commit, text } = await run.deliver();
        expect(how, text).toBe('Done');
        const pushed = await repository.git('rev-parse', `${BRANCH}^{tree}`);
        expect(await treesOf(run)).toEqual([pushed, pushed]);
        expect(commit).toBe(await repository.tip(BRANCH));
        if (before) expect((await repository.commits(BRANCH, before)).length).toBeLessThan(2);
        for (const one of theirs) await repository.git('merge-base', '--is-ancestor', one, BRANCH);
        expect(repository.pullRequests).toHaveLength(1);
      }
      if (person && run.delivered.commit) theirs.push(await personEdits(run, BRANCH, person));
    }
  },
  300_000,
);
