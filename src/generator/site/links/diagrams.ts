import { existsSync, readFileSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import type { Config } from '../../config/schema.ts';
import { fingerprintOf } from '../../hash.ts';
import { mermaidUrl } from '../../markdown/syntax/diagram.ts';
import { fileOf, type OutputFile } from '../../output-file.ts';
import type { Origin, Resolution } from './resolve.ts';

export const isDiagram = ({ url }: { url: string }): boolean => url === mermaidUrl;

/** Mermaid's own build for browsers. It is copied, which is far quicker than bundling it. */
const entry = 'node_modules/mermaid/dist/mermaid.esm.min.mjs';
const scriptPath = /(?<=["'])[\w./-]+\.m?js(?=["'])/g;

/** Some hosts send `.mjs` with a type that browsers refuse to run. */
const asJs = (path: string): string => path.replace(/\.mjs$/, '.js');

/** Where Node would find the package for the site: in its folder, or in one above. */
function findEntry(folder: string): string | undefined {
  if (existsSync(join(folder, entry))) return join(folder, entry);
  return dirname(folder) === folder ? undefined : findEntry(dirname(folder));
}

/** The entry and every script that it leads to, by file. Mermaid names each from its importer, or from the entry. */
function readScripts(first: string): Map<string, string> {
  const texts = new Map([[first, readFileSync(first, 'utf8')]]);
  for (const [file, text] of texts) {
    for (const [path] of text.matchAll(scriptPath)) {
      const other = [file, first].map((from) => join(dirname(from), path)).find(existsSync);
      if (other?.startsWith(dirname(first)) && !texts.has(other)) texts.set(other, readFileSync(other, 'utf8'));
    }
  }
  return texts;
}

/** The site's copy of Mermaid. The first file is a module that exports it with the site's settings. */
export function mermaidFiles(root: string, settings: Config['mermaid']): OutputFile[] {
  const first = findEntry(root);
  if (!first) return [];
  const texts = readScripts(first);
  const folder = `assets/theme/mermaid-${fingerprintOf([...texts.values()], settings).slice(0, 10)}`;
  const nameOf = (file: string): string => asJs(relative(dirname(first), file).replaceAll(sep, '/'));
  const code = `export { default as mermaid } from './${nameOf(first)}';
export const settings = ${JSON.stringify(settings)};
`;
  return [
    fileOf(`${folder}/index.js`, code),
    ...Array.from(texts, ([file, text]) => fileOf(`${folder}/${nameOf(file)}`, text.replace(scriptPath, asJs))),
  ];
}

/** A diagram links to the code that draws it. Without the package, it stays a code block. */
export function toMermaid({ site, edition }: Origin): Resolution {
  const path = site.assets.mermaid();
  if (path) return { target: { kind: 'asset', url: edition.urls.file(path) } };
  const message = 'This diagram is shown as its source, since the package "mermaid" is not installed.';
  const remedy = (): string => 'Run "npm install mermaid" in the site folder.';
  return { target: { kind: 'asset' }, fault: { code: 'missing-mermaid', severity: 'warning', message, remedy } };
}
