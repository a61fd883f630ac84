import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { packageFile } from '../package.ts';
import { bundleScript, bundleTheme, type ThemeBundle } from './bundle.ts';
import { defaultServer } from './import-theme.ts';

// The theme is bundled with the package, so that a site with no React of its own never waits for a bundler.
const folder = packageFile('bin/dist/theme');

export const liveReloadScript: string = join(folder, 'live.js');

export async function writeDefaultTheme(): Promise<void> {
  const root = packageFile('.');
  const [{ theme, diagnostics }, live] = await Promise.all([
    bundleTheme(root, { parts: {}, components: {}, islands: {}, pages: [] }, '/'),
    bundleScript(root, 'src/theme/dev/live.ts'),
  ]);
  if (!theme || !live.assets?.[0]) throw new Error(JSON.stringify([...diagnostics, ...live.diagnostics], null, 2));
  mkdirSync(join(folder, 'assets'), { recursive: true });
  writeFileSync(defaultServer, theme.server);
  writeFileSync(liveReloadScript, live.assets[0].bytes);
  writeFileSync(join(folder, 'theme.css'), theme.css);
  for (const { name, bytes } of theme.assets) writeFileSync(join(folder, 'assets', name), bytes);
}

export function readDefaultTheme(): Omit<ThemeBundle, 'server'> {
  const names = readdirSync(join(folder, 'assets')).sort();
  const assets = names.map((name) => ({ name, bytes: readFileSync(join(folder, 'assets', name)) }));
  return { css: readFileSync(join(folder, 'theme.css'), 'utf8'), assets, inputs: [] };
}
