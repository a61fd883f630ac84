import * as z from 'zod/mini';
import { type Diagnostic, error } from '../diagnostics.ts';
import type { SiteFolder } from './folder.ts';

export const snapshotFormat = 1;

const record = z.object({ format: z.int(), order: z.number() });

export interface Version {
  name: string;
  /** Grows with each snapshot. */
  order: number;
}

/** The snapshots in `versions/`, newest first. A folder with no `version.json` is older than those with one. */
export function listVersions(folder: SiteFolder): { versions: Version[]; diagnostics: Diagnostic[] } {
  const diagnostics: Diagnostic[] = [];
  const names = folder.names('versions').filter((name) => !/^[._]/.test(name) && !folder.isFile(`versions/${name}`));
  const versions = names.flatMap((name): Version[] => {
    const file = `versions/${name}/version.json`;
    if (!folder.isFile(file)) return [{ name, order: 0 }];
    const { format, order } = recordOf(folder.read(file).text) ?? {};
    if (format === snapshotFormat && order !== undefined) return [{ name, order }];
    const [message, remedy] =
      format === undefined
        ? ['This is not the record of a snapshot.', `Write { "format": ${snapshotFormat}, "order": 1 }.`]
        : [`This snapshot has format ${format}, which this Gatefold cannot read.`, 'Upgrade Gatefold.'];
    diagnostics.push(error('invalid-version', { file, line: 1 }, message, remedy));
    return [];
  });
  versions.sort((a, b) => b.order - a.order || b.name.localeCompare(a.name, 'en', { numeric: true }));
  return { versions, diagnostics };
}

function recordOf(text = ''): z.output<typeof record> | undefined {
  try {
    return record.parse(JSON.parse(text));
  } catch {
    return undefined;
  }
}
