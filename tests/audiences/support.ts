import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from '../../bin/dist/index.js';
import { listFiles } from '../support/site.ts';

export const json = (value) => JSON.stringify(value, null, 1);
export const only = (text, audience = 'partner') => `:::only{audience=${audience}}\n${text}\n:::\n`;
export const page = (text, audience = 'partner') => `---\naudience: ${audience}\n---\n${text}\n`;
export const svg = (text) =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><title>${text}</title></svg>`;
export const ok = (schema) => ({
  responses: { 200: { description: 'Fine', content: { 'application/json': { schema } } } },
});
export const spec = (more) => json({ openapi: '3.1.0', info: { title: 'Shop', version: '1' }, ...more });

/** Every file of a folder by its path, but for the manifest. */
export const filesOf = (out) =>
  Object.fromEntries(
    listFiles(out).flatMap((path) =>
      path === '.gatefold-manifest' ? [] : [[path, readFileSync(join(out, path), 'utf8')]],
    ),
  );

/** The words such as `zzpage` that are anywhere in some files or their names. */
export const secretsIn = (files) =>
  [
    ...new Set(
      Object.entries(files)
        .join(' ')
        .toLowerCase()
        .match(/\bzz[a-z]{3,}/g),
    ),
  ].sort();

/** A fault in short: `content/a.md:3 code`. */
export const placeOf = ({ file, line, code }) => `${file}:${line} ${code}`;

export async function buildFor(site, audiences = undefined, options = {}) {
  const out = options.out ?? join(site, `out-${audiences ?? 'public'}`);
  const result = await build({ site, out, audiences, ...options });
  return { ...result, output: result.ok ? filesOf(out) : {}, faults: result.diagnostics.map(placeOf) };
}
