import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { listFiles } from '../support/site.ts';

export const corpus = process.env.CORPUS;

const files = listFiles(corpus).filter((file) => !/(^|\/)(node_modules|\.\w+)\//.test(file));
const holds = (file, pattern) => pattern.test(readFileSync(join(corpus, file), 'utf8'));

/** Root documents. Like the lists below, these are paths in the corpus folder. */
export const specs = files.filter(
  (file) => /\.(ya?ml|json)$/.test(file) && holds(file, /^(openapi|swagger): *["']?\d|"(openapi|swagger)": *"\d/m),
);

/** Folders with guides in `content/`. */
export const sites = [...new Set(files.flatMap((file) => /^(.*?)(?<![^/])content\/.*\.mdx?$/.exec(file)?.[1] ?? []))];

export const commonMarkSpecs = files.filter((file) => /(^|\/)spec\.txt$/.test(file) && holds(file, /^`{32} example$/m));
