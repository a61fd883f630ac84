import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { compileFunction } from 'node:vm';
import type PrismType from 'prismjs';

type Prism = typeof PrismType;
type Catalogue = { languages: Record<string, { alias?: string | string[] }> };
type Loader = (catalogue: Catalogue, ids: string[]) => { load(each: (id: string) => void): void };

const installed = createRequire(import.meta.url);

/** Names that people use and Prism lacks. */
const extraAliases = {
  console: 'shell-session',
  zsh: 'bash',
  curl: 'bash',
  jsonc: 'json',
  jsonl: 'json',
  ndjson: 'json',
  mdx: 'markdown',
  vue: 'markup',
  mjs: 'javascript',
  cjs: 'javascript',
  golang: 'go',
  rs: 'rust',
  'c++': 'cpp',
  'c#': 'csharp',
  ps1: 'powershell',
};

/** Languages that are shown inside another, which Prism highlights only if they are loaded. */
const companions: Record<string, string[]> = { markup: ['css', 'javascript'], markdown: ['yaml'], http: ['json'] };

let shared: { prism: Prism; bare: Prism['languages']; catalogue: Catalogue; ids: Map<string, string> } | undefined;
const scripts = new Map<string, (...values: unknown[]) => unknown>();
const setups = new Map<string, { languages: Prism['languages']; hooks: Prism['hooks']['all'] }>();

/** Prism's files are scripts that change a global. Run as functions, they change only the object that they are given. */
function run(id: string, prism?: Prism): unknown {
  let script = scripts.get(id);
  if (!script) {
    const filename = installed.resolve(`prismjs/components/prism-${id}.js`);
    const code = `${readFileSync(filename, 'utf8')}\nreturn Prism;`;
    script = compileFunction(code, ['Prism', 'global'], { filename }) as (...values: unknown[]) => unknown;
    scripts.set(id, script);
  }
  return script(prism);
}

function start(): NonNullable<typeof shared> {
  const prism = run('core') as Prism;
  const catalogue: Catalogue = installed('prismjs/components.js');
  const ids = new Map(Object.entries(extraAliases));
  for (const [id, { alias = [] }] of Object.entries(catalogue.languages)) {
    if (id !== 'meta') for (const name of [id, alias].flat()) ids.set(name, id);
  }
  return { prism, bare: prism.languages, catalogue, ids };
}

/**
 * Prism, set up for one language. A grammar changes those that were loaded before it, so each language gets its own
 * set of grammars and hooks: its result never depends on what else the site uses.
 */
export function prismFor(language: string): { prism: Prism; id: string } | undefined {
  shared ??= start();
  const { prism, bare, catalogue, ids } = shared;
  const id = ids.get(language);
  if (!id) return undefined;
  const known = setups.get(id);
  const setup = known ?? { languages: { ...bare }, hooks: {} };
  Object.assign(prism, { languages: setup.languages });
  Object.assign(prism.hooks, { all: setup.hooks });
  if (!known) {
    const loader: Loader = installed('prismjs/dependencies.js');
    loader(catalogue, [id, ...(companions[id] ?? [])]).load((each) => void run(each, prism));
    setups.set(id, setup);
  }
  return { prism, id };
}
