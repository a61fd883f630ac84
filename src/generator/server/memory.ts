import type { Diagnostic } from '../diagnostics.ts';
import type { PublicFile } from '../gate/output.ts';
import { searchIndexFiles } from '../output/search.ts';
import { contentOf } from '../output-file.ts';
import type { Plan } from '../plan.ts';
import { contentType, type Store } from './host.ts';

export interface MemoryOptions {
  /** Hears of a page that fails to render. */
  onFailure?(diagnostics: Diagnostic[]): void;
  /** Changes each HTML page before it is sent. */
  finish?(html: string): string;
}

/** Serves a plan without writing it. A page is rendered, and a search index built, only when it is asked for. */
export function memoryStore(plan: Plan, { onFailure, finish = (html) => html }: MemoryOptions = {}): Store {
  const files = new Map(plan.files.map((file) => [file.path, file]));
  const unbuilt = new Set(plan.sources.config.search ? plan.site.locales.flatMap((local) => local.searches) : []);

  function find(path: string): PublicFile | undefined {
    for (const search of unbuilt) {
      if (!path.startsWith(search.folder)) continue;
      unbuilt.delete(search);
      for (const file of searchIndexFiles(search)) files.set(file.path, file);
    }
    return files.get(path);
  }

  return {
    base: plan.site.locales[0]?.view.baseUrl ?? '/',
    has: (path) => find(path) !== undefined,
    send(path, status, _request, response) {
      const failures: Diagnostic[] = [];
      const content = contentOf(find(path) as PublicFile, failures);
      if (failures.length > 0) onFailure?.(failures);
      response.writeHead(failures.length > 0 ? 500 : status, {
        'content-type': contentType(path),
        'cache-control': 'no-store',
      });
      response.end(path.endsWith('.html') ? finish(Buffer.from(content).toString()) : content);
    },
  };
}
