import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { applyPolicy, type Diagnostic } from '../../diagnostics.ts';
import { realPath } from '../../paths.ts';
import { type Plan, planSite } from '../../plan.ts';
import { createSession } from '../../session.ts';
import type { Entries } from '../../tasks/cache.ts';
import type { Contents } from '../write.ts';
import type { Move } from './move.ts';
import { findPackage } from './old/resolve.ts';

/** The new site in a temporary folder, where it is tried and repaired before anything is written for the user. */
export interface Trial {
  /** Plans the site as `move` has it now, or with only some of its files. */
  run(files?: Contents): Promise<{ plan?: Plan; diagnostics: Diagnostic[] }>;
  close(): void;
}

export function openTrial(move: Move): Trial {
  const root = realPath(mkdtempSync(join(tmpdir(), 'gatefold-trial-')));
  const create = (place: string): string => {
    mkdirSync(dirname(join(root, place)), { recursive: true });
    return join(root, place);
  };
  for (const name of move.packages.keys()) {
    const installed = findPackage(move.old.root, name);
    if (installed) symlinkSync(installed, create(`node_modules/${name}`), 'junction');
  }
  let written: Contents = new Map();
  let cache: Entries | undefined;
  return {
    async run(files = move.files) {
      for (const place of written.keys()) if (!files.has(place)) rmSync(join(root, place));
      for (const [place, content] of files) if (written.get(place) !== content) writeFileSync(create(place), content);
      written = new Map(files);
      const { plan, diagnostics } = await planSite(root, { session: createSession(cache) });
      cache = plan?.runner.used ?? cache;
      const all = [...diagnostics, ...((await plan?.sources.validation) ?? [])];
      // The bundler names a supplied module by its path from this temporary folder.
      for (const each of all)
        each.message = each.message.replace(/"[^"]*src\/docusaurus\/([\w-]+)\.tsx?"/, "Gatefold's $1");
      return { plan, diagnostics: applyPolicy(all, plan?.sources.config ?? {}, false) };
    },
    close: () => rmSync(root, { recursive: true, force: true }),
  };
}
