import { readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { decodePercents, stringifyJson } from '../../../shared/openapi.ts';
import { translationRoot, type VersionFiles } from '../../load/scan.ts';
import type { ItemSpec } from '../../load/sidebars.ts';
import type { Sources } from '../../load/sources.ts';
import { readSpec } from '../../openapi/read/index.ts';
import type { Plan } from '../../plan.ts';
import { afterMove } from '../../sources/folder.ts';
import { isGuideFile } from '../../sources/layout.ts';
import type { Contents } from '../write.ts';

/** No page shows these. */
const forTranslators = /^locales\/[^/]+\/(?:sources|terms\.yaml)$/;

/** Gathers today's guides with all that they need, by their path in the snapshot. `prefix` is the snapshot's folder, with its slash. */
export async function snapshotContents(plan: Plan, prefix: string): Promise<Contents> {
  const { sources } = plan;
  const { folder, config } = sources;
  const today = sources.versions[0] as VersionFiles;
  const translated = config.locales.flatMap(
    (locale) => folder.list(`locales/${locale}`, (name, path) => name[0] === '.' || forTranslators.test(path)).files,
  );
  const homes = new Map(translated.map((file) => [file, file]));
  const { read, others } = await filesInUse(plan, today);
  for (const file of [...read, ...others]) {
    // A file beside the content folder keeps its place beside the snapshot's.
    const home = posix.join('content', posix.relative(`/site/${today.content}`, `/site/${file}`));
    const frozen = !file.startsWith('static/') && !file.startsWith('versions/') && !home.startsWith('..');
    if (frozen && !homes.has(file)) homes.set(file, home);
  }

  // Away from its place, the gate could not tell what a file is a part of, so it is frozen as it would be published.
  const contents: Contents = new Map();
  for (const [file, home] of homes) {
    const isParsed = read.has(file) || /^locales\/[^/]+\/(?:specs\/|ui\.json$)/.test(file);
    const isText =
      isGuideFile(file) && !folder.isHidden(file) && [today.content, 'locales/'].some((at) => file.startsWith(at));
    if (isParsed || isText) continue;
    const copy = sources.openCopy(file);
    if (copy && !copy.refusal) contents.set(home, Buffer.from(copy.content()));
    else homes.delete(file);
  }
  for (const [file, home] of homes) {
    if (contents.has(home)) continue;
    const bytes = readFileSync(folder.find(file).absolute as string);
    contents.set(home, isGuideFile(file) && bytes.includes('@site/') ? repoint(`${bytes}`, homes, prefix) : bytes);
  }
  const { sidebars, written } = sources.sidebarsOf(today);
  const lists = Object.fromEntries([...sidebars].map(([name, items]) => [name, items.map(plainItem)]));
  if (written) contents.set('sidebars.json', `${JSON.stringify(lists, null, 2)}\n`);
  for (const [id, file] of embeddedSpecs(sources, today)) {
    // Variables stay unfilled, as they do in the guides and catalogues beside it.
    const { document } = readSpec(file, { read: folder.read, variables: {} });
    contents.set(`specs/${id}.json`, `${stringifyJson(document, 2)}\n`);
  }
  return contents;
}

function todaysGuides({ guides, config }: Sources, today: VersionFiles): string[] {
  const roots = [today.content, ...config.locales.map((locale) => translationRoot(today, locale))];
  return roots.flatMap((root) => today.guides.map((path) => root + path)).filter((file) => guides.has(file));
}

/** The guides, category files and partials that are `read`, and the images, downloads and `others` beside them. */
async function filesInUse(
  { sources, runner }: Plan,
  today: VersionFiles,
): Promise<Record<'read' | 'others', Set<string>>> {
  const { folder, guides } = sources;
  const originals = today.guides.map((path) => today.content + path);
  const results = await runner.run(originals.map((file) => ({ task: 'guide' as const, file })));
  const linked = todaysGuides(sources, today).flatMap((guide) =>
    (guides.get(guide)?.outline.references ?? []).map(({ url, file }) => {
      const path = decodePercents(url.replace(/[?#].*/s, ''));
      const from = posix.dirname(file.replace(/^locales\/[^/]+\/content\//, today.content));
      return path.startsWith('@site/') ? path.slice('@site/'.length) : posix.join(from, path);
    }),
  );
  const whole = today.content === '' ? [] : folder.list(today.content.slice(0, -1), (name) => name[0] === '.').files;
  const read = results.flatMap((result) => result.reads.map(([file]) => file));
  const categories = today.categoryFiles.map((path) => today.content + path);
  return {
    read: new Set([...categories, ...read].filter((file) => folder.isFile(file) && !folder.isHidden(file))),
    others: new Set([...whole, ...linked].filter(folder.isFile)),
  };
}

/** Makes an import or an image that names a frozen file from the site's root name the frozen copy. */
function repoint(text: string, homes: Map<string, string>, prefix: string): string {
  return text.replace(
    /(?<=\bfrom\s*["'](?:!*raw-loader!)?|\]\(|require\(["'])@site\/([^"')\s]+)/g,
    (typed, path: string) => {
      const home = homes.get(decodePercents(path)) ?? homes.get(afterMove(decodePercents(path)));
      return home ? `@site/${prefix}${path.includes('%') ? encodeURI(home) : home}` : typed;
    },
  );
}

function plainItem({ at: _at, ...item }: ItemSpec): object {
  return 'items' in item ? { ...item, items: item.items.map(plainItem) } : item;
}

function embeddedSpecs(sources: Sources, today: VersionFiles): [id: string, file: string][] {
  const named = new Set<string | undefined>();
  for (const file of todaysGuides(sources, today)) {
    const { embeds = [], samples = [] } = sources.guides.get(file)?.outline ?? {};
    for (const { name, attributes } of embeds) if (name !== 'cards') named.add(attributes.spec);
    for (const { schema } of samples) named.add(schema.split('/')[0]);
  }
  // An embed that names no spec may mean any.
  const specs = Object.entries(today.specs).filter(([id]) => named.has(id) || named.has(undefined));
  return specs.map(([id, { file }]) => [id, file]);
}
