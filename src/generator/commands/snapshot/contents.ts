import { pointerTo, stringifyJson } from '../../../shared/openapi.ts';
import { guideJobs } from '../../load/guides.ts';
import type { VersionFiles } from '../../load/scan.ts';
import type { ItemSpec } from '../../load/sidebars.ts';
import { isDefault } from '../../load/versions.ts';
import { readSpec } from '../../openapi/read/index.ts';
import type { Plan } from '../../plan.ts';
import { recordFile, releasesFolder } from '../../releases/layout.ts';
import { placesOf } from '../../site/links/report.ts';
import { frozenPath } from '../../sources/frozen-paths.ts';
import { type FrozenSite, snapshotFormat } from '../../sources/versions.ts';
import { unknownVariables } from '../../variables.ts';
import type { Contents } from '../write.ts';
import { filesInUse } from './files.ts';

const asJson = (value: unknown): string => `${JSON.stringify(value, null, 2)}\n`;

/** All that the pages of one set show today, by its path in the site once it is frozen under `prefix`. */
export async function snapshotContents(
  plan: Plan,
  today: VersionFiles,
  { prefix, order }: { prefix: string; order: number },
): Promise<Contents> {
  const { folder, config, history, sidebarsOf, viewer } = plan.sources;
  const contents: Contents = new Map();
  const dates: FrozenSite['dates'] = {};
  const add = (file: string, content: string | Uint8Array, date?: string): void => {
    contents.set(file, content);
    if (date) dates[file.slice(prefix.length)] = date;
  };

  const specIds = specsInUse(plan, today);
  for (const [file, bytes] of await filesInUse(plan, today, specIds)) {
    add(
      frozenPath({ ...today.folders, prefix }, file),
      bytes,
      plan.sources.guides.has(file) ? history(file) : undefined,
    );
  }
  const { sidebars, written } = sidebarsOf(today);
  const lists = Object.fromEntries([...sidebars].map(([name, items]) => [name, items.map(plainItem)]));
  if (written) add(`${prefix}sidebars.json`, asJson(lists));

  const specs = Object.entries(plan.sources.specSettings).filter(([id]) => specIds.includes(id));
  for (const [id, { file }] of specs) {
    const parts: string[] = [];
    const read: typeof folder.read = (part) => {
      parts.push(part);
      return folder.read(part);
    };
    // Variables stay unfilled, as they do in the guides and catalogues beside it. Each build filters it by audience.
    const { document } = readSpec(file, { read, variables: {}, viewer });
    add(
      `${prefix}specs/${id}.json`,
      `${stringifyJson(document, 2)}\n`,
      parts.map(history).filter(Boolean).sort().at(-1),
    );
  }

  // The references keep their badges, and the changelog stops where it stood.
  for (const file of folder.names(releasesFolder).map(recordFile)) {
    const { text } = folder.read(file);
    if (text !== undefined) add(prefix + file, text);
  }

  const { datasets } = config;
  const variables = variablesIn([...contents.values(), asJson([specs, datasets])], config.variables);
  const frozen = {
    contentDir: today.set.contentDir,
    variables,
    datasets,
    specs: Object.fromEntries(specs),
    specParts: specParts(plan, today),
    dates,
  };
  contents.set(`${prefix}version.json`, asJson({ format: snapshotFormat, order, ...(frozen satisfies FrozenSite) }));
  return contents;
}

/** A variable may come from the environment, so only those that the frozen files name are written down. */
function variablesIn(texts: (string | Uint8Array)[], variables: Record<string, string>): Record<string, string> {
  const named = new Set(texts.flatMap((text) => unknownVariables(Buffer.from(text).toString('latin1'), {})));
  return Object.fromEntries(Object.entries(variables).filter(([name]) => named.has(name)));
}

/** A frozen spec is one file, but a relative link in it still starts from the file that it was written in. */
function specParts({ site }: Plan, today: VersionFiles): FrozenSite['specParts'] {
  const parts: FrozenSite['specParts'] = {};
  for (const { link, edition } of site.specLinks.values()) {
    const [id] = Object.entries(today.specs).find(([, { file }]) => file === link.inSpec.file) ?? [];
    if (id === undefined || /^(?:[a-z][a-z\d+.-]*:|[/#]|@site\/)/i.test(link.url)) continue;
    placesOf(link, edition).forEach(({ file }, index) => {
      if (file !== link.inSpec.file) parts[id] = { ...parts[id], [pointerTo(link.inSpec.paths[index] ?? [])]: file };
    });
  }
  return parts;
}

function plainItem({ at: _at, ...item }: ItemSpec): object {
  return 'items' in item ? { ...item, items: item.items.map(plainItem) } : item;
}

/** The specs that guides embed, and for the default set those that have a reference. */
function specsInUse({ sources, site }: Plan, today: VersionFiles): string[] {
  const named = new Set<string | undefined>();
  const pages = site.locales.flatMap((local) => local.pages).filter(({ plan }) => plan.edition.version === today);
  // A draft has no page, and a page may get embeds from the site's components.
  const guides = [
    ...guideJobs(sources.folder, today, sources.config.locales).map(({ file }) => sources.guides.get(file)),
    ...pages.map(({ plan }) => plan.guide?.shown),
  ];
  for (const guide of guides) {
    const { embeds = [], samples = [] } = guide?.outline ?? {};
    for (const { name, attributes } of embeds) if (name !== 'cards') named.add(attributes.spec);
    for (const { schema } of samples) named.add(schema.split('/')[0]);
  }
  // An embed that names no spec may mean any.
  const isUsed = (id: string): boolean =>
    named.has(id) || named.has(undefined) || (isDefault(today) && sources.specSettings[id]?.route !== undefined);
  return Object.keys(sources.specSettings).filter(isUsed);
}
