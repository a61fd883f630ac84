import { execSync } from 'node:child_process';
import { existsSync, readFileSync, renameSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { scratch, writeFiles } from '../support/site.ts';

const version = '3.10.2';

/**
 * Docusaurus's own starter with a version, a second locale and a second docs instance, installed and built. That takes
 * minutes, so it is kept in the system's temporary folder for the next run.
 */
export function buildStarter() {
  const kept = join(tmpdir(), `gatefold-starter-${version}`);
  if (existsSync(kept)) return kept;
  // It gets its name only when it is whole, so neither a stopped run nor one beside this finds half of it.
  const folder = scratch();
  const root = join(folder, 'starter');
  // vitest's own NODE_ENV and BASE_URL are not meant for another tool's build.
  const { NODE_ENV: _, BASE_URL: __, ...env } = process.env;
  const run = (command, cwd = root) =>
    execSync(command, { cwd, env: { ...env, NO_UPDATE_NOTIFIER: '1' }, stdio: 'pipe' });
  run(`npx --yes create-docusaurus@${version} starter classic --javascript --skip-install`, folder);
  run('npm install --no-audit --no-fund');
  run('npx docusaurus docs:version 1.0');
  const plugin =
    "['@docusaurus/plugin-content-docs', { id: 'community', path: 'community', routeBasePath: 'community' }]";
  writeFiles(root, {
    'docusaurus.config.js': readFileSync(join(root, 'docusaurus.config.js'), 'utf8')
      .replace("locales: ['en']", "locales: ['en', 'fr']")
      .replace('presets: [', `plugins: [${plugin}],\n  presets: [`),
    'community/intro.md': '---\nslug: /\n---\n# Community\n\n## Where to ask\n\nSee [support](/community/support).\n',
    'community/support.md': '# Support\n\n## Hours & days\n\nWeekdays.\n',
    'i18n/fr/docusaurus-plugin-content-docs-community/current/support.md':
      '# Aide\n\n## Heures et jours\n\nEn semaine.\n',
  });
  run('npx docusaurus write-translations --locale fr');
  run('npx docusaurus build');
  if (!existsSync(kept)) renameSync(root, kept);
  return kept;
}
