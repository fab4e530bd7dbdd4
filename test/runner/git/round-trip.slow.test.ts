import { lstatSync, mkdirSync, readdirSync, readFileSync, readlinkSync } from 'node:fs';
import { renameSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { git } from '../git-server.js';
import { makeWorkspace } from './workspace.js';

// One character a byte, so that a name need not be UTF-8.
const NAMES = ['a', 'b c', '-rf', '"q\\', 'new\nline', '*', ':(top)', '\xe9', '\xc3\xa9', 'x.crlf'];
const at = (root: string, path: string) => Buffer.from(`${root}/${path}`, 'latin1');

const path = fc.array(fc.constantFrom(...NAMES), { minLength: 1, maxLength: 2 });
const lines = fc.array(fc.constantFrom('one\n', 'two\r\n', '--- a/x\n', ' \n', '\0\xff', 'end'));
const file = fc.record({
  path,
  kind: fc.constantFrom('plain', 'plain', 'executable', 'link'),
  lines,
});
const edit = fc.record({
  file,
  /** Picks one of the files that are there. */
  pick: fc.nat(),
  action: fc.constantFrom('add', 'rewrite', 'remove', 'rename'),
});

function list(root: string, directory = ''): Record<string, string> {
  const names = readdirSync(at(root, directory), 'latin1').filter((name) => !/^\.git/.test(name));
  return Object.assign(
    {},
    ...names.map((name) => {
      const path = `${directory}${name}`;
      const stats = lstatSync(at(root, path));
      if (stats.isDirectory()) return list(root, `${path}/`);
      if (stats.isSymbolicLink()) return { [path]: `link ${readlinkSync(at(root, path))}` };
      const content = readFileSync(at(root, path), 'latin1');
      // git itself is to convert these line ends.
      const stored = name.endsWith('.crlf') ? content.replaceAll('\r\n', '\n') : content;
      return { [path]: `${stats.mode & 0o100} ${stored}` };
    }),
  );
}

function makeRoom(root: string, [first, second]: string[]) {
  const parent = at(root, first);
  if (second !== undefined && !lstatSync(parent, { throwIfNoEntry: false })?.isDirectory()) {
    rmSync(parent, { force: true });
    mkdirSync(parent);
  }
  const target = at(root, second === undefined ? first : `${first}/${second}`);
  rmSync(target, { force: true, recursive: true });
  return target;
}

function write(root: string, { path, kind, lines }) {
  const target = makeRoom(root, path);
  const mode = kind === 'executable' ? 0o755 : 0o644;
  if (kind === 'link') symlinkSync(`target-${lines.length}`, target);
  else writeFileSync(target, lines.join(''), { encoding: 'latin1', mode });
}

function change(root: string, { file, pick, action }) {
  const paths = Object.keys(list(root));
  const old = paths[pick % paths.length];
  if (action === 'add' || old === undefined) write(root, file);
  else if (action === 'rewrite') write(root, { ...file, path: old.split('/') });
  else if (action === 'remove') rmSync(at(root, old));
  else {
    renameSync(at(root, old), `${root}/../moving`);
    renameSync(`${root}/../moving`, makeRoom(root, file.path));
  }
}

test('the base and the diff give the checkout', async () => {
  const rounds = fc.array(fc.array(edit, { minLength: 3 }), { minLength: 1, maxLength: 3 });
  const property = fc.asyncProperty(fc.array(file, { minLength: 5 }), rounds, async (base, all) => {
    const { origin, layout, commit, open, diffPath } = await makeWorkspace();
    for (const one of base) write(origin, one);
    await commit("echo '*.crlf text eol=crlf' > .gitattributes");
    const checkout = await open();
    for (const edits of all) {
      await checkout.handTo('Agent');
      for (const one of edits) change(layout.checkout, one);
      await checkout.handTo('Command');
    }
    const { isEmpty } = await checkout.writeChanges(diffPath);
    if (!isEmpty) await git(origin, ['apply', '--cached', diffPath]);
    await git(origin, ['checkout-index', '--all', '--prefix=../applied/']);
    mkdirSync(`${origin}/../applied`, { recursive: true });
    expect(list(`${origin}/../applied`)).toEqual(list(layout.checkout));
  });
  await fc.assert(property, { seed: 17, numRuns: 10, endOnFailure: true });
});
