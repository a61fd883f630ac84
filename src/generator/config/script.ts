import { join } from 'node:path';
import type { Diagnostic } from '../diagnostics.ts';
import type { Entries, Entry } from '../tasks/cache.ts';
import { compileModule, hashInputs, runModule, type SiteModule } from './module.ts';

export interface LoadedScript {
  module?: SiteModule;
  /** The same, as the cache keeps it. */
  entry?: Entry;
  value?: unknown;
  diagnostics: Diagnostic[];
}

export interface ScriptCache {
  cache: Entries;
  /** The config and sidebar scripts that have run, by absolute path. */
  scripts: Map<string, LoadedScript>;
}

const isCurrent = (module?: SiteModule): module is SiteModule =>
  module !== undefined && module.hash === hashInputs(module.inputs);

/** A script runs once a session, and is bundled once: again only when its sources change. */
export async function loadScript(root: string, file: string, { scripts, cache }: ScriptCache): Promise<LoadedScript> {
  const key = join(root, file);
  const known = scripts.get(key);
  if (isCurrent(known?.module)) return known;
  const stored = cache.get(key) as Entry<SiteModule> | undefined;
  const { module, diagnostics } = isCurrent(stored?.head)
    ? { module: stored.head, diagnostics: [] }
    : await compileModule(root, file);
  const entry = module === stored?.head ? stored : { reads: [], head: module, parts: [] };
  const script = module ? { module, entry, ...(await runModule(module)) } : { diagnostics };
  scripts.set(key, script);
  return script;
}
