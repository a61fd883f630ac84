import { execSync } from 'node:child_process';
import { cpSync, readdirSync, readFileSync, statSync, symlinkSync } from 'node:fs';
import { join, relative } from 'node:path';
import { pathToFileURL } from 'node:url';
import { beforeAll, expect, test } from 'vitest';
import { openPage } from '../support/browser.ts';
import { listFiles, makeSite, repository, scratch, startServer, writeFiles } from '../support/site.ts';

// As a user's shell would be, without the settings that `npm test` passes down.
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_(package|lifecycle|config_local)|NODE_ENV|INIT_CWD)/i.test(name),
  ),
);
const run = (command, cwd) => execSync(command, { cwd, env, encoding: 'utf8', stdio: 'pipe' });

function install(source) {
  const site = makeSite({ 'package.json': '{ "private": true, "type": "module" }' });
  run(`npm install --prefer-offline "${source}"`, site);
  run('npx --no gatefold init', site);
  return site;
}

let clone: string;
let site: string;

beforeAll(() => {
  clone = scratch();
  const isSource = (path) => !/^(\.git|\.gatefold|node_modules|out|bin[\\/]dist)$/.test(relative(repository, path));
  cpSync(repository, clone, { recursive: true, filter: isSource });
  run(
    'git init -q && git add -A && git -c user.name=a -c user.email=a@example.com -c commit.gpgsign=false commit -qm Release',
    clone,
  );
  symlinkSync(join(repository, 'node_modules'), join(clone, 'node_modules'), 'junction');
  run('npm pack', clone);
  site = install(
    join(
      clone,
      readdirSync(clone).find((name) => name.endsWith('.tgz')),
    ),
  );
}, 600_000);

test('installed from a git URL, the starter builds strictly', () => {
  expect(run('npx --no -- gatefold build --strict', install(`git+${pathToFileURL(clone)}`))).toContain('Built 5 pages');
}, 600_000);

test('the package holds only what it needs, and installs in under 80 MB', () => {
  const own = listFiles(join(site, 'node_modules/gatefold'));
  const needed =
    /^(bin\/(gatefold\.js|dist\/)|src\/(theme|shared|docusaurus|generator\/commands\/init\/starter)\/|package\.json|README\.md|CHANGELOG\.md)/;
  expect(own.filter((file) => !needed.test(file))).toEqual([]);
  const sizes = listFiles(join(site, 'node_modules')).map((file) => statSync(join(site, 'node_modules', file)).size);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(80e6);
});

test('installed from a tarball, a site builds with its own footer and an island that uses a hook', async () => {
  writeFiles(site, {
    'content/count.md': '# Count\n\n<Counter start={41} />',
    'theme/Footer.tsx': 'export default ({ Default }) => <><p>Our own footer</p><Default /></>;',
    'theme/islands/Counter.tsx': `import { useState } from 'react';
      export default function Counter({ start }) {
        const [count, setCount] = useState(start);
        return <button type="button" onClick={() => setCount(count + 1)}>Count {count}</button>;
      }`,
  });
  run('npx --no -- gatefold build --strict', site);
  const page = await openPage(`${(await startServer(['serve', site])).url}count`);
  await page.getByRole('button', { name: 'Count 41' }).click();
  expect(await page.getByRole('button', { name: 'Count 42' }).isVisible()).toBe(true);
  expect(await page.getByText('Our own footer').isVisible()).toBe(true);
});

test('the manual’s examples fit the package’s types, and a wrong setting does not', () => {
  const manual = readdirSync(join(repository, 'docs')).filter((file) => file.endsWith('.md'));
  const examples = manual.flatMap((file) => {
    const blocks = readFileSync(join(repository, 'docs', file), 'utf8').matchAll(
      /^```ts\b.*\n([^`]*(?:`[^`]+)*)^```/gm,
    );
    return Array.from(blocks, ([, code], index) => [`examples/${file}-${index}.ts`, code]);
  });
  expect(examples.length).toBeGreaterThan(5);
  const types = join(repository, 'node_modules');
  writeFiles(site, {
    ...Object.fromEntries(examples),
    'examples/wrong.ts':
      "import { defineConfig } from 'gatefold';\n// @ts-expect-error\ndefineConfig({ titel: 'Docs' });",
    'tsconfig.json': JSON.stringify({
      compilerOptions: {
        strict: true,
        noEmit: true,
        skipLibCheck: true,
        module: 'nodenext',
        types: ['node'],
        typeRoots: [join(types, '@types')],
        paths: Object.fromEntries(
          ['remark-math', 'rehype-katex'].map((name) => [name, [join(types, name, 'index.d.ts')]]),
        ),
      },
      include: ['examples', 'site.config.ts'],
    }),
  });
  expect(run(`"${join(types, '.bin', 'tsc')}" || echo failed`, site)).toBe('');
});
