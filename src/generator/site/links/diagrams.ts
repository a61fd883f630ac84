import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Config } from '../../config/schema.ts';
import { fingerprintOf } from '../../hash.ts';
import { mermaidUrl } from '../../markdown/syntax/diagram.ts';
import { fileOf, type OutputFile } from '../../output-file.ts';
import type { Origin, Resolution } from './resolve.ts';

export const isDiagram = ({ url }: { url: string }): boolean => url === mermaidUrl;

/** Mermaid's own build for browsers. It is copied, which is far quicker than bundling it. */
const entry = 'node_modules/mermaid/dist/mermaid.esm.min.mjs';
const importedPath = /(?<=\b(?:from|import)\s*\(?\s*["'])\.\.?\/[^"']+\.m?js(?=["'])/g;

/** Where Node would find the package for the site: in its folder, or in one above. */
function findEntry(folder: string): string | undefined {
  if (existsSync(join(folder, entry))) return join(folder, entry);
  return dirname(folder) === folder ? undefined : findEntry(dirname(folder));
}

/** The site's copy of Mermaid. The first file is a module that exports it with the site's settings. */
export function mermaidFiles(root: string, settings: Config['mermaid']): OutputFile[] {
  const first = findEntry(root);
  if (!first) return [];
  const texts = new Map([[first, readFileSync(first, 'utf8')]]);
  for (const [file, text] of texts) {
    for (const [path] of text.matchAll(importedPath)) {
      const other = join(dirname(file), path);
      if (!texts.has(other) && existsSync(other)) texts.set(other, readFileSync(other, 'utf8'));
    }
  }
  const hash = fingerprintOf([...texts.values()], settings).slice(0, 10);
  // Some hosts send `.mjs` with a type that browsers refuse to run.
  const names = new Map([...texts.keys()].map((file, index) => [file, `./part${index}-${hash}.js`]));
  const folder = 'assets/theme/mermaid';
  const parts = Array.from(texts, ([file, text]) => ({
    path: folder + names.get(file)?.slice(1),
    key: hash,
    content: () => text.replace(importedPath, (path) => names.get(join(dirname(file), path)) ?? path),
  }));
  const code = `export { default as mermaid } from '${names.get(first)}';
export const settings = ${JSON.stringify(settings)};
`;
  return [fileOf(`${folder}/mermaid-${hash}.js`, code), ...parts];
}

/** A diagram links to the code that draws it. Without the package, it stays a code block. */
export function toMermaid({ site, edition }: Origin): Resolution {
  const path = site.assets.mermaid();
  if (path) return { target: { kind: 'asset', url: edition.urls.file(path) } };
  const message = 'This diagram is shown as its source, since the package "mermaid" is not installed.';
  const remedy = (): string => 'Run "npm install mermaid" in the site folder.';
  return { target: { kind: 'asset' }, fault: { code: 'missing-mermaid', severity: 'warning', message, remedy } };
}
