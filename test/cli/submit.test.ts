import { expect, test } from 'vitest';
import { planRuns } from '../../src/cli/submit/plan.js';
import { parseRepositories } from '../../src/cli/submit/repositories.js';
import { readSubmission } from '../../src/cli/submit/submission.js';
import { aStatus, temporaryFile, until } from '../controller/loopback-api.js';
import { fakeCluster } from './fake-cluster.js';
import { aProfile, failed, succeeded } from './objects.js';
import { submitting } from './submitting.js';

const url = (name: string) => `https://example.com/team/${name}.git`;
const listOf = (...names: string[]) => temporaryFile(names.map(url).join('\n'), 'list');

const submit = (...args: string[]) => submitting('--profile', 'claude', ...args);

async function aCluster() {
  const cluster = await fakeCluster(
    aProfile('claude'),
    aProfile('codex', 'openai'),
    aProfile('bedrock', 'aws'),
    aProfile('haiku'),
  );
  const runs = () => cluster.api.list('AgentRun');
  const refuseAfter = (count: number) => {
    cluster.intercept = (_url, { req }) =>
      req.method === 'POST' && runs().length >= count && aStatus(403, { message: 'Over quota' });
  };
  return Object.assign(cluster, { runs, refuseAfter });
}

test('a run holds what it was given unchanged, and only its name is printed', async () => {
  const cluster = await aCluster();
  const prompt = `-x $(ANTHROPIC_API_KEY) $$ "a" 'b'\n\n`;
  const flags =
    '--repository=host:--upload-pack=x --ref -b -l a=1,b=2 -l c= --ttl 1h --expire-after 8h';
  const fallbacks = ['--fallback', 'bedrock:0s', '--fallback', 'codex'];
  const { stdout } = await cluster.run(submit(...flags.split(' '), ...fallbacks, '--', prompt));

  const [{ metadata, spec }] = cluster.posts;
  expect(stdout).toBe(`${metadata.name}\n`);
  expect(metadata.labels).toEqual({ a: '1', b: '2', c: '' });
  expect(spec).toEqual({
    profileName: 'claude',
    prompt,
    repository: { url: 'host:--upload-pack=x', ref: '-b' },
    fallbacks: [{ profileName: 'bedrock', after: '0s' }, { profileName: 'codex' }],
    expireAfter: '8h',
    ttlSecondsAfterFinished: 3600,
  });
});

test('a name is submitted once, and never stands for another task', async () => {
  const cluster = await aCluster();
  await cluster.run(submit('--name', 'fix', 'Fix\nit'));
  expect(await cluster.run(submit('--name', 'fix', 'Fix\nit'))).toEqual({
    result: 0,
    stdout: 'fix\n',
    stderr: 'Already submitted, and not started again: fix.\n',
  });
  expect(await cluster.run(submit('--name', 'fix', 'Break it'))).toMatchObject({
    result: expect.stringContaining('"fix" already exists with another prompt'),
    stdout: '',
  });
  expect(cluster.runs()).toHaveLength(1);
});

test('a create whose answer is lost makes one run', async () => {
  const cluster = await aCluster();
  cluster.intercept = (_url, response) => {
    if (response.req.method === 'POST' && cluster.runs().length === 0) {
      response.end = () => response.destroy();
    }
  };
  expect((await cluster.run(submit('Fix it'))).result).toBe(0);
  expect(cluster.runs()).toHaveLength(1);
});

test('a batch shares a limit, and its summary waits for all of it', async () => {
  const cluster = await aCluster();
  const batch = ['--repositories', listOf('api', 'web'), '--name', 'night', '--expire-after=8h'];
  const { stdout } = await cluster.run(
    submit(...batch, '--max-concurrent', '5', '--summary', 'Sum up', 'Audit'),
  );
  expect(stdout).toMatch(/^night-api-\w{8}\nnight-web-\w{8}\nnight-summary\n$/);
  const [api, web, summary] = cluster.posts;
  expect(web.spec).toMatchObject({ concurrency: { group: 'night', limit: 5 }, prompt: 'Audit' });
  expect(summary.spec).toEqual({
    profileName: 'claude',
    prompt: 'Sum up',
    dependsOn: [api.metadata.name, web.metadata.name],
    dependsOnPolicy: 'Finished',
    mountDependencies: true,
  });
});

test.each([[['--name', 'night']], [[]]])(
  'with a TTL, runs are held until their summary exists, also if the list is edited half way: %j',
  async (name) => {
    const cluster = await aCluster();
    const batch = (...list) =>
      submit(...name, '--repositories', listOf(...list), '--ttl', '5s', '--summary', 'Sum', 'Go');
    const held = () =>
      cluster
        .runs()
        .filter(({ metadata }) => metadata.annotations?.['agentrun.dev/awaits-summary']);
    cluster.refuseAfter(2);
    await cluster.run(batch('a', 'b', 'c', 'd'));
    expect(held()).toHaveLength(2);

    cluster.refuseAfter(Infinity);
    const { result, stdout } = await cluster.run(batch('a', 'b', 'd'));
    expect(result).toBe(0);
    expect(stdout).toMatch(/^\S+-a-\w+\n\S+-b-\w+\n\S+-d-\w+\n\S+-summary\n$/);
    expect([cluster.runs().length, held()]).toEqual([4, []]);
  },
);

test.each([[['--name', 'night']], [[]]])(
  'a batch that is refused half way is completed by submitting it again: %j',
  async (name) => {
    const cluster = await aCluster();
    const batch = (...list) => submit(...name, '--repositories', listOf(...list), 'Audit');
    cluster.refuseAfter(2);
    const first = await cluster.run(batch('a', 'b', 'c', 'd'));
    expect(first.result).toMatch(/-c-\w+" could not .* Over quota\. 2 of the 4 runs exist/);
    expect(first.stdout.split('\n')).toHaveLength(3);

    cluster.refuseAfter(Infinity);
    expect((await cluster.run(batch('d', 'a', 'b'))).result).toBe(0);
    expect(cluster.runs().map(({ spec }) => spec.repository.url)).toEqual(['a', 'b', 'd'].map(url));
  },
);

test('with no name, a batch is still completed once its first line has left the list', async () => {
  const cluster = await aCluster();
  const batch = (...list) => submit('--repositories', listOf(...list), 'Audit');
  cluster.refuseAfter(2);
  await cluster.run(batch('a', 'b', 'c'));
  cluster.refuseAfter(Infinity);
  await cluster.run(batch('b', 'c'));
  expect(cluster.runs().map(({ spec }) => spec.repository.url)).toEqual(['a', 'b', 'c'].map(url));

  await cluster.run(batch('b', 'c'));
  expect(cluster.runs()).toHaveLength(5);
});

test('with no name, a whole batch or one with another prompt is not taken up again', async () => {
  const cluster = await aCluster();
  const batch = (prompt: string) => submit('--repositories', listOf('a', 'b'), prompt);
  cluster.refuseAfter(1);
  await cluster.run(batch('Lint'));
  cluster.refuseAfter(Infinity);
  await cluster.run(batch('Audit'));
  await cluster.run(batch('Audit'));
  expect(cluster.runs()).toHaveLength(5);
});

test.each([
  [succeeded, 0],
  [failed(), 1],
])('--wait exits with the outcome, and still prints only the name: %#', async (status, code) => {
  const cluster = await aCluster();
  const { result, stdout } = cluster.start(submit('--name', 'fix', '--wait', 'Fix it'));
  await until(() => cluster.watches.size > 0);
  cluster.put({ ...cluster.runs()[0], status });
  expect([await result, stdout.text]).toEqual([code, 'fix\n']);
});

test.each([
  [[], 'either as an argument or with --prompt-file'],
  [[' '], 'The prompt is empty.'],
  [['😀'.repeat(32_001)], 'has 32001 characters'],
  [['--prompt-file', '/no/such/file'], 'no such file or directory'],
  [['--prompt-file', '/dev/zero'], 'larger than 4 MiB'],
  [['-list the bugs'], 'goes after "--"'],
  [['--repository', '', 'x'], 'must not be empty'],
  [['--repository', 'https://ann:hunter2@example.com/a', 'x'], 'holds a password'],
  [['--repository', `https://${'t'.repeat(40)}@example.com/a`, 'x'], 'holds a password or token'],
  [['--ref', 'main', 'x'], '--ref needs'],
  [['--summary', 'y', 'x'], 'needs --repositories'],
  [['--fallback', 'codex:soon', 'x'], 'must be a duration'],
  [['--fallback', 'claude', 'x'], 'different profiles'],
  [['--fallback', 'haiku', 'x'], 'both use the gate "default"'],
  [['--fallback', 'codx', 'x'], 'no profile "codx" in the namespace "team". It has claude, codex'],
])('nothing is created from bad input: %#', async (args, message) => {
  const cluster = await aCluster();
  expect((await cluster.run(submit(...args))).result).toContain(message);
  expect(cluster.runs()).toEqual([]);
});

test('a namespace that does not exist is named as the cause', async () => {
  const { result } = await (await aCluster()).run(submit('x'), { namespace: 'typo' });
  expect(result).toContain('The namespace "typo" does not exist.');
});

test('a list may be written as people write them', async () => {
  const text = `\uFEFF# Ours\r\n\r\n  ${url('a')}  # API\r\n\x1b[32mgit@host:b\x1b[0m\tv2\r\n${url('a')}`;
  const flags = { profile: 'claude', repositories: temporaryFile(text, 'list'), ref: 'main' };
  expect((await readSubmission('x', flags)).batch.repositories).toEqual([
    { url: url('a'), ref: 'main' },
    { url: 'git@host:b', ref: 'v2' },
  ]);
});

test.each(['Our repositories', 'team/api', `${url('a')},main`, `${url('a')} ${url('b')}`])(
  'the line %j is refused by its number',
  (line) => {
    expect(() => parseRepositories(`\n${line}`, 'list')).toThrow(/^Line 2 of list: .* is not a/);
  },
);

test("a batch's names are valid and distinct, whatever its repositories are called", () => {
  const urls = ['h:one/api', 'h:two/api', 'h:API', `h:${'x_'.repeat(99)}`, 'h:日本/', 'h:a/.git'];
  const repositories = [...urls.map((one) => ({ url: one })), { url: urls[0], ref: 'v2' }];
  const submission = { profileName: 'p', prompt: 'x', batch: { repositories } };
  const names = planRuns(submission, 'n'.repeat(45)).map(({ metadata }) => metadata.name);
  expect(new Set(names).size).toBe(7);
  for (const name of names) expect(name).toMatch(/^(?=.{1,63}$)[a-z0-9]+(-[a-z0-9]+)*$/);
});

const withAgent = () =>
  fakeCluster({ ...aProfile('claude'), spec: { agent: { name: 'claude-code' } } });

test("a run holds the runner's settings, from files as Windows saves them", async () => {
  const cluster = await withAgent();
  const mcp = temporaryFile(
    '\ufeff{\r\n"mcpServers": {"db": {"type": "stdio", "command": "db"}}}\r\n',
  );
  const flags = `--repository ${url('a')} --depth 1 --submodules --image python:3 --model m --env A=1 --env B=x,y=$(z) --env A= --mcp-config ${mcp} --instructions-file ${temporaryFile('\ufeffBe brief.')}`;
  await cluster.run(
    submit(...flags.split(' '), '--setup', 'a\r\nb\r', '--verify', 'npm test', 'Fix'),
  );
  expect(cluster.posts[0].spec).toEqual({
    profileName: 'claude',
    prompt: 'Fix',
    repository: { url: url('a'), depth: 1, submodules: true },
    image: 'python:3',
    model: 'm',
    env: [
      { name: 'A', value: '' },
      { name: 'B', value: 'x,y=$(z)' },
    ],
    instructions: 'Be brief.',
    mcpServers: { db: { command: 'db' } },
    setup: { command: 'a\nb' },
    verify: { command: 'npm test' },
  });
});

test.each([
  ['--verify', 'true'],
  ['--setup', 'make'],
  ['--image', 'python:3'],
  ['--model', 'm'],
  ['--env', 'A=1'],
  ['--instructions-file', () => temporaryFile('Be brief.')],
  ['--mcp-config', () => temporaryFile('{"mcpServers": {"db": {"command": "db"}}}')],
  ['--branch', 'agent/fix'],
  ['--pull-request'],
])('a run that was submitted without %s does not pass for one with it', async (...given) => {
  const cluster = await withAgent();
  const flag = given.map((word) => (typeof word === 'string' ? word : word()));
  const named = (name: string, ...flags) =>
    cluster.run(submit('--name', name, '--repository=https://github.com/a/b', ...flags, 'Fix'));
  await named('without');
  expect((await named('without', ...flag)).result).toContain(`not submitted with this ${flag[0]}`);

  await named('with', ...flag);
  expect([(await named('with', ...flag)).result, (await named('with')).result]).toEqual([0, 0]);
});

test('each repository of a batch gets the settings, and the summary gets no check', async () => {
  const cluster = await withAgent();
  await cluster.run(
    submit('--repositories', listOf('a'), '--depth=1', '--verify=t', '--summary=S', 'Fix'),
  );
  const [run, summary] = cluster.posts.map(({ spec }) => spec);
  expect([run.repository.depth, run.verify, summary.verify]).toEqual([
    1,
    { command: 't' },
    undefined,
  ]);
});

test.each([
  ['--env TOKEN', 'must be NAME=value'],
  ['--env AGENTRUN_PROMPT=x', 'cannot set AGENTRUN_PROMPT'],
  ['--depth 1', '--depth needs --repository'],
  ['--timeout 1h', '--timeout needs --wait or --follow'],
  ['--follow --repositories list', '--follow shows one run'],
  ['--mcp-config - --instructions-file -', 'can read standard input'],
  [`--verify ${'x'.repeat(5000)}`, 'verify.command'],
  ['--verify true', 'With the AgentProfile "claude": spec.verify needs an agent'],
])('a setting that cannot work is refused, and nothing is created: %#', async (flags, why) => {
  const cluster = await aCluster();
  const { result } = await cluster.run(submit(...flags.split(' '), 'Fix'));
  expect([result, cluster.posts]).toEqual([expect.stringContaining(why), []]);
});
