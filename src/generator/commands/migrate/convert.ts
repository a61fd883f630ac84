import { join } from 'node:path';
import { isGuideFile } from '../../sources/layout.ts';
import { isCode, repairCode } from './files/code.ts';
import { createComponents, writeComponents } from './files/components.ts';
import { moveStaticFiles } from './files/folders.ts';
import { repairGuide } from './files/guide.ts';
import { writeManifest } from './manifest.ts';
import { copy, listFiles, type Move, placeOf, textAt } from './move.ts';
import { asOptions, type Options, pick } from './old/values.ts';
import { acceptedSettings } from './settings/accepted.ts';
import { docsSettings, moveDocs, readDocsSets } from './settings/docs.ts';
import {
  addSheetsOfClientModules,
  headSettings,
  moveClientModules,
  noteSwizzledFiles,
  noteTailwind,
  styleSettings,
} from './settings/look.ts';
import { footerSettings, navbarSettings } from './settings/navigation.ts';
import { markdownSettings, noteUnknownPlugins } from './settings/plugins.ts';
import { moveSidebars } from './settings/sidebars.ts';
import { moveBlogs, movePages, siteSettings } from './settings/site.ts';
import { moveTranslations } from './settings/translations.ts';
import { freezeGeneratedPages, freezeSpecs, keepDownloads } from './specs/frozen.ts';
import { generatedEmbeds, replaceGeneratedPages } from './specs/generated.ts';
import type { Spec } from './specs/listed.ts';
import { moveSpecs } from './specs/move.ts';
import { replaceSpecPages } from './specs/pages.ts';
import { downloadSpec, isUrl } from './specs/remote.ts';

/** Repairs each carried file, and those that they bring along. One that needs no repair keeps its bytes. */
function repairFiles(move: Move, specs: Spec[]): void {
  const embedFor = generatedEmbeds(move, specs);
  const components = createComponents(move);
  for (const file of move.toRepair) {
    const place = placeOf(move, file);
    if (move.sources.get(place) !== file) continue;
    const text = isGuideFile(file)
      ? repairGuide(move, { components, embedFor }, file)
      : isCode(file) && repairCode(move, file);
    if (text !== false && text !== textAt(move, place)) move.files.set(place, text);
  }
  writeComponents(move, components);
}

/** Fills `move` with the new site's files, all but its config, whose settings it gives. */
export async function convert(move: Move): Promise<{ settings: Options; specs: Spec[] }> {
  const { root, config } = move.old;
  const sets = readDocsSets(move);
  const specs = await moveSpecs(move, sets);
  for (const spec of specs) replaceGeneratedPages(move, spec);
  freezeGeneratedPages(move, specs);
  moveStaticFiles(move);
  const blogs = moveBlogs(move);
  const pagesRoute = movePages(move);
  await replaceSpecPages(move, specs, pagesRoute);
  for (const set of sets) moveDocs(move, set);
  // The site's own code comes along whole, whether or not a page uses it today.
  for (const file of listFiles(move, join(root, 'src'))) if (/^src\//.test(placeOf(move, file))) copy(move, file);

  const sidebars = new Map(
    sets.map((set) => [set, set.versions.map((version) => moveSidebars(move, set, version, specs))[0] ?? {}]),
  );
  moveTranslations(move, sets);
  const settings = acceptedSettings(move, {
    ...siteSettings(move),
    ...docsSettings(move, sets),
    ...blogs,
    pages: pagesRoute === '/' ? undefined : { routeBasePath: pagesRoute },
    specs: specs.length > 0 ? Object.fromEntries(specs.map(({ id, settings }) => [id, settings])) : undefined,
    navbar: navbarSettings(move, { sets, specs, sidebars }),
    footer: footerSettings(move),
    ...headSettings(move),
    ...styleSettings(move),
    ...markdownSettings(move),
    docusaurus: {
      infima: true,
      clientModules: moveClientModules(move),
      ...pick(config, ['titleDelimiter', 'organizationName', 'projectName', 'customFields']),
    },
  });
  repairFiles(move, specs);
  for (const [id, { source, namedIn }] of move.guideSpecs) {
    const file = isUrl(source) ? await downloadSpec(move, { id, source, namedIn }, 'The page lacks it.') : source;
    if (file) settings.specs = { ...asOptions(settings.specs), [id]: { file } };
  }
  freezeSpecs(move, asOptions(settings.specs), specs, sets[0]);
  keepDownloads(move, specs);
  addSheetsOfClientModules(move, settings);
  noteTailwind(move);
  noteSwizzledFiles(move);
  noteUnknownPlugins(move);
  writeManifest(move);
  return { settings, specs };
}
