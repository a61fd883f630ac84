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
import { freezeEmbeddedSpecs, keepDownloads } from './settings/frozen-specs.ts';
import { headSettings, noteSwizzledFiles, styleSettings } from './settings/look.ts';
import { footerSettings, navbarSettings } from './settings/navigation.ts';
import { markdownSettings, noteUnknownPlugins } from './settings/plugins.ts';
import { moveSidebars } from './settings/sidebars.ts';
import { moveBlog, movePages, siteSettings } from './settings/site.ts';
import { moveSpecs, replaceGeneratedPages, replaceSpecPages, type Spec } from './settings/specs.ts';
import { moveTranslations } from './settings/translations.ts';

/** Repairs each carried file, and those that they bring along. One that needs no repair keeps its bytes. */
function repairFiles(move: Move): void {
  const components = createComponents(move);
  for (const file of move.toRepair) {
    const place = placeOf(move, file);
    if (move.sources.get(place) !== file) continue;
    const text = isGuideFile(file) ? repairGuide(move, components, file) : isCode(file) && repairCode(move, file);
    if (text !== false && text !== textAt(move, place)) move.files.set(place, text);
  }
  writeComponents(move, components);
}

/** Fills `move` with the new site's files, all but its config, whose settings it gives. */
export function convert(move: Move): { settings: Options; specs: Spec[] } {
  const { root, config } = move.old;
  const sets = readDocsSets(move);
  const specs = moveSpecs(move, sets);
  for (const spec of specs) replaceGeneratedPages(move, spec);
  moveStaticFiles(move);
  const blog = moveBlog(move);
  const pagesRoute = movePages(move);
  replaceSpecPages(move, specs, pagesRoute);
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
    blog,
    pages: pagesRoute === '/' ? undefined : { routeBasePath: pagesRoute },
    specs: specs.length > 0 ? Object.fromEntries(specs.map(({ id, settings }) => [id, settings])) : undefined,
    navbar: navbarSettings(move, { sets, specs, sidebars }),
    footer: footerSettings(move),
    ...headSettings(move),
    ...styleSettings(move),
    ...markdownSettings(move),
    docusaurus: {
      infima: true,
      ...pick(config, ['titleDelimiter', 'organizationName', 'projectName', 'customFields']),
    },
  });
  repairFiles(move);
  for (const [id, file] of move.importedSpecs) settings.specs = { ...asOptions(settings.specs), [id]: { file } };
  freezeEmbeddedSpecs(move, asOptions(settings.specs));
  keepDownloads(move, specs);
  noteSwizzledFiles(move);
  noteUnknownPlugins(move);
  writeManifest(move);
  return { settings, specs };
}
