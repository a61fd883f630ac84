import { execFileSync } from 'node:child_process';
import { readFileSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parseData } from '../../src/generator/data/index.ts';
import { gatefold, makeSite, repository, scratch, writeFiles } from '../support/site.ts';

const spec = (maximum, more = '') => `openapi: 3.1.0
info: { title: T, version: '1' }
paths:
  /notes:
    get:
      operationId: listNotes
      parameters:
        - { name: limit, in: query, schema: { type: integer, maximum: ${maximum} } }${more}
      responses:
        '200': { description: OK }
`;

test('two files are compared in each format, and only --fail-on fails', async () => {
  const cwd = makeSite({
    'a.yaml': spec(9, '\n        - { name: "<b>\\n::x", in: query }'),
    'b.yaml': `\ufeff${spec(9).replaceAll('\n', '\r\n')}`,
  });
  const run = (...args) => gatefold(['diff', 'a.yaml', 'b.yaml', ...args], { cwd, env: { GITHUB_WORKSPACE: cwd } });
  const json = await run('--format', 'json', '--fail-on', 'breaking');
  expect([json.code, JSON.parse(json.stdout)]).toMatchObject([
    0,
    [{ level: 'caution', file: 'a.yaml', line: 9, operations: ['GET /notes'] }],
  ]);
  const github = await run('--format', 'github', '--fail-on', 'caution');
  expect(github.code).toBe(1);
  expect(github.stdout.split('\n')).toEqual([
    '::warning file=a.yaml,line=9,title=caution::The query parameter "<b>%0A::x" was removed.%0AIn GET /notes',
    'Found 1 change: 1 caution.',
    '',
  ]);
  const missing = await gatefold(['diff', 'a.yaml', 'c.yaml'], { cwd });
  expect([missing.code, missing.stdout, missing.stderr]).toEqual([
    1,
    '',
    expect.stringContaining('"c.yaml" does not exist'),
  ]);
});

test('a site is compared with a git ref, and the Markdown names the guides to review', async () => {
  const top = scratch();
  const cwd = join(top, 'docs');
  writeFiles(cwd, {
    'specs/old-name.yaml': spec(9),
    'content/index.md': '# Home\n\nSee [the list](api:notes/listNotes).\n',
    'content/embeds.md': '# Embeds\n\n::operation{id=listNotes}\n',
    'content/other.md': '# Other\n\nText.\n',
  });
  const git = (...args) =>
    execFileSync('git', ['-c', 'user.name=T', '-c', 'user.email=t@example.com', ...args], { cwd: top });
  for (const args of [
    ['init', '-qb', 'main'],
    ['add', '.'],
    ['commit', '-qm', 'First'],
  ])
    git(...args);
  renameSync(join(cwd, 'specs/old-name.yaml'), join(cwd, 'specs/notes.yaml'));
  writeFiles(cwd, { 'specs/notes.yaml': spec(5) });
  const { code, stdout } = await gatefold(['diff', '--base', 'main', '--format', 'markdown', '--fail-on', 'breaking'], {
    cwd,
  });
  expect(code).toBe(1);
  expect(stdout).toBe(`## API changes since main

Found 1 change: 1 breaking.

### Breaking changes (1)

- The query parameter \`limit\` changed its \`maximum\` from \`9\` to \`5\`. (\`specs/notes.yaml:8\`)
  - In \`GET /notes\`
  - No longer valid: \`6\`

### Guides that link to or embed what changed

- \`content/embeds.md:3\`: \`GET /notes\`
- \`content/index.md:3\`: \`GET /notes\`
`);
  expect((await gatefold(['diff', '--base', 'nowhere'], { cwd })).stderr).toContain('[unknown-ref]');
  expect((await gatefold(['diff'], { cwd })).stderr).toContain('[no-release]');
});

test('a spec in several files is read at a git ref, with files that came, went or are empty', async () => {
  const root = (...names) =>
    `openapi: 3.1.0\ninfo: {title: T, version: "1"}\npaths:\n${names.map((name) => `  /${name}: {$ref: "${name}.yaml"}\n`).join('')}`;
  const item = (method) => `${method}: {description: 説明, responses: {200: {description: Fine}}}`;
  const cwd = scratch();
  writeFiles(cwd, {
    'specs/api.yaml': root('gone', '曲', 'kept'),
    'specs/filled.yaml': '',
    ...Object.fromEntries(['gone', '曲', 'kept'].map((name) => [`specs/${name}.yaml`, item('get')])),
  });
  for (const args of ['init -qb main', 'add .', '-c user.name=T -c user.email=t@example.com commit -qm First'])
    execFileSync('git', args.split(' '), { cwd });
  rmSync(join(cwd, 'specs/gone.yaml'));
  writeFiles(cwd, {
    'specs/api.yaml': root('new', 'filled', '曲', 'kept'),
    ...Object.fromEntries(['new', 'filled', '曲'].map((name) => [`specs/${name}.yaml`, item('put')])),
  });
  const { stdout } = await gatefold(['diff', '--base', 'main', '--format', 'json'], { cwd });
  expect(
    JSON.parse(stdout)
      .map(({ kind, name }) => `${kind} ${name}`)
      .sort(),
  ).toEqual(['added PUT /filled', 'added PUT /new', 'added PUT /曲', 'removed GET /gone', 'removed GET /曲']);
});

test("the manual's first example prints what the manual shows", async () => {
  const cwd = scratch();
  await gatefold(['init'], { cwd });
  writeFiles(cwd, {
    'specs/notes.yaml': readFileSync(join(cwd, 'specs/notes.yaml'), 'utf8').replace('maximum: 100', 'maximum: 50'),
  });
  const shown = /```text\n(.*?)```/s.exec(readFileSync(join(repository, 'docs/releases.md'), 'utf8'))[1];
  expect((await gatefold(['diff'], { cwd })).stdout).toBe(shown);
});

test('a line of JSON is found as it is when the same text is read as YAML', () => {
  const value = { 'a"{': [1, { b: '}]\\', c: [] }, [[null]], -2.5], '': {}, d: { e: true, f: 'x'.repeat(9) } };
  const paths = [
    ['a"{'],
    ['a"{', 1, 'c'],
    ['a"{', 2, 0, 0],
    ['a"{', 3],
    [''],
    ['d', 'f'],
    ['d', 'e', 'none'],
    ['d', 'none'],
  ];
  const [json, yaml] = ['x.json', 'x.yaml'].map((file) =>
    paths.map(parseData(file, JSON.stringify(value, null, 1)).lineOf),
  );
  expect(json).toEqual(yaml);
  expect(new Set(json).size).toBe(paths.length);
});
