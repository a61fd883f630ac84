import { readFileSync } from 'node:fs';
import { isHidden, isImageName } from '../../gate/names.ts';
import { guideJobs } from '../../load/guides.ts';
import { translationRoot, type VersionFiles } from '../../load/scan.ts';
import type { Plan } from '../../plan.ts';
import { isGuideFile } from '../../sources/layout.ts';

/** The guides, their translations and category files, and all that they import. */
async function parsedFiles({ sources, runner }: Plan, today: VersionFiles): Promise<string[]> {
  const results = await runner.run(guideJobs(sources.folder, today, sources.config.locales));
  return [
    ...results.flatMap((result) => result.reads.map(([file]) => file)),
    ...today.categoryFiles.map((path) => today.content + path),
  ];
}

function catalogues({ sources: { folder, config } }: Plan, specIds: string[]): string[] {
  return config.locales.flatMap((locale) => [
    `locales/${locale}/ui.json`,
    ...(specIds.length > 0 ? folder.list(`locales/${locale}/specs`).files : []),
  ]);
}

/** What lies in the set's own folders, used or not, but for the folders of other sets. */
function ownFiles({ sources: { folder, config, versions } }: Plan, today: VersionFiles): string[] {
  const others = new Set(versions.map(({ content }) => content));
  const roots = [today.content, ...config.locales.map((locale) => translationRoot(today, locale))].filter(Boolean);
  const skip = (name: string, path: string): boolean =>
    name[0] === '.' || name === 'node_modules' || others.has(`${path}/`);
  return roots.flatMap((root) => folder.list(root.slice(0, -1), skip).files);
}

/** A page in `static/` needs the files around it, and a hidden file is public only where the config lists it. */
const staysShared = (file: string): boolean =>
  /^static\/.*\.html?$/i.test(file) || (isHidden(file) && !isImageName(file));

/** The bytes of each file that a set's pages use, by its path in the site. Its specs are not among them. */
export async function filesInUse(plan: Plan, today: VersionFiles, specIds: string[]): Promise<Map<string, Uint8Array>> {
  const { folder, openCopy } = plan.sources;
  const own = ownFiles(plan, today);
  const files = new Map<string, Uint8Array>();
  for (const file of [...(await parsedFiles(plan, today)), ...catalogues(plan, specIds), ...own.filter(isGuideFile)]) {
    if (folder.isFile(file) && !folder.isHidden(file))
      files.set(file, readFileSync(folder.find(file).absolute as string));
  }
  // Away from its place, the gate could not tell what a file is a part of, so it is frozen as it would be published.
  for (const file of [...own, ...(plan.site.linkedFiles.get(today) ?? [])]) {
    const copy = files.has(file) || staysShared(file) ? undefined : openCopy(file);
    if (copy && !copy.refusal) files.set(file, Buffer.from(copy.content()));
  }
  return new Map([...files].filter(([file]) => !file.startsWith('versions/')));
}
