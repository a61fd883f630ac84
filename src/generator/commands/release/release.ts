import { resolve } from 'node:path';
import { stringifyJson } from '../../../shared/openapi.ts';
import { applyPolicy, type Diagnostic, error } from '../../diagnostics.ts';
import type { LocatedChange } from '../../diff/index.ts';
import { diffSite } from '../../diff/site.ts';
import { everyone } from '../../gate/marks.ts';
import { withoutComments } from '../../openapi/comments.ts';
import { realPath } from '../../paths.ts';
import { planSite } from '../../plan.ts';
import { recordedSpecsFolder, recordFile, releasesFolder } from '../../releases/layout.ts';
import { readReleases } from '../../releases/read.ts';
import { createSession } from '../../session.ts';
import { openCache } from '../../tasks/cache.ts';
import { readSiteSpecs } from '../diff/diff.ts';
import { type Contents, finishWriting, writeAll } from '../write.ts';
import { recordText } from './record.ts';
import { keepShown, shownKey, shownNames } from './shown.ts';

export interface Released {
  /** Absent when nothing was recorded. */
  changes?: LocatedChange[];
  /** The release before it. */
  base?: string;
  diagnostics: Diagnostic[];
}

/** Records today's specs and the changes since the last release, whole or not at all. `date` is YYYY-MM-DD. */
export async function release(site: string, name: string, date: string): Promise<Released> {
  const root = realPath(resolve(site));
  const earlier = await finishWriting(root);
  if (earlier.diagnostics.length > 0) return { diagnostics: earlier.diagnostics };
  const planned = await planSite(root, { session: createSession(openCache(root).entries) });
  const { sources } = planned.plan ?? {};
  const diagnostics = applyPolicy(planned.diagnostics, sources?.config ?? {}, false).filter(
    (one) => one.severity === 'error',
  );
  if (!sources || diagnostics.length > 0) return { diagnostics };

  const viewer = everyone;
  const { releases } = readReleases(sources.folder, viewer);
  if (earlier.finished.includes(recordFile(name)))
    return { changes: releases[0]?.changes, base: releases[1]?.name, diagnostics };
  const refuse = (file: string, message: string, remedy: string): Released => ({
    diagnostics: [error('invalid-release', { file }, message, remedy)],
  });
  const twin = sources.folder.names(releasesFolder).find((other) => other.toLowerCase() === name.toLowerCase());
  if (twin) {
    const remedy = 'Choose another name. To record the last release again, keep its notes and delete this folder.';
    return refuse(`${releasesFolder}/${twin}`, 'This release exists already.', remedy);
  }
  const specs = await readSiteSpecs(root, { viewer }, diagnostics);
  if (!specs) return { diagnostics };

  const contents: Contents = new Map();
  for (const pair of specs.pairs) {
    const shown = shownNames(sources, pair.id);
    pair.narrow = keepShown(pair.old ? (pair.old.document[shownKey] as string[] | undefined) : [], shown);
    const document = pair.now && { ...withoutComments(pair.now.document), ...(shown && { [shownKey]: shown }) };
    if (document)
      contents.set(`${recordedSpecsFolder(name, viewer)}/${pair.id}.json`, `${stringifyJson(document, 1)}\n`);
  }
  if (contents.size === 0) return refuse('specs', 'The site has no spec to release.', 'Add one to specs/.');
  const changes = specs.base === undefined ? [] : diffSite(specs.pairs, date);
  contents.set(recordFile(name), recordText(Math.floor(releases[0]?.order ?? 0) + 1, date, changes));
  const faults = await writeAll(root, contents);
  return faults.length > 0 ? { diagnostics: faults } : { changes, base: specs.base, diagnostics: [] };
}
