import { readFileSync } from 'node:fs';
import { basename, dirname, join, posix, resolve } from 'node:path';
import { slug } from 'github-slugger';
import { parseData } from '../../../data/index.ts';
import { titleSlug } from '../../../openapi/url-patterns.ts';
import { isInside } from '../../../paths.ts';
import { decode } from '../../../urls.ts';
import { copy, listFiles, type Move, note, pathFrom } from '../move.ts';
import { isFile, isFolder } from '../old/resolve.ts';
import { pluginsNamed } from '../old/site.ts';
import { asList, asOptions, asText, type Options, pick } from '../old/values.ts';
import { writePlaceholder } from '../placeholder.ts';
import type { DocsSet } from './docs.ts';

export interface Spec {
  id: string;
  /** The absolute path of its root file, or a URL. */
  source: string;
  title?: string;
  settings: Options;
  /** For docusaurus-openapi-docs: the folder of its pages, from that of the guides, and that folder's route. */
  generated?: { set: DocsSet; folder: string; route: string };
}

const sourceOf = (move: Move, typed: unknown): string =>
  /^https?:/.test(`${typed}`) ? `${typed}` : resolve(move.old.root, `${typed}`);

function redocSpecs(move: Move): Spec[] {
  const specOf = ({ id, spec, route }: Options, theme: unknown): Spec => ({
    id: `${id}`,
    // The last build has a copy of a spec that was fetched.
    source:
      [sourceOf(move, spec), join(move.old.root, `build/redocusaurus/${id}.yaml`)].find(isFile) ?? sourceOf(move, spec),
    settings: {
      route: asText(route)?.replace(/^\/*(.*?)\/*$/, '/$1'),
      ...pick(asOptions(asOptions(theme).options), [
        'hideDownloadButton',
        'showExtensions',
        'schemaDefinitionsTagName',
      ]),
    },
  });
  const inPresets = pluginsNamed(move.old, 'redocusaurus').flatMap(({ specs, openapi, theme }) => {
    const listed = asList(specs).map((spec, index) => ({ id: `plugin-redoc-${index}`, ...asOptions(spec) }));
    const { path = 'openapi', routeBasePath = '/api' } = asOptions(openapi);
    const folder = resolve(move.old.root, `${path}`);
    const found = (openapi || listed.length === 0 ? listFiles(move, folder) : [])
      .filter((file) => /(?:^|\.)openapi\.(?:yaml|json)$/.test(basename(file)))
      .map((spec) => {
        const name = pathFrom(folder, spec).replace(/(?:\/index)?\.openapi\.\w+$/, '');
        return { id: slug(name), spec, route: posix.join(`${routeBasePath}`, name) };
      });
    return [...listed, ...found].map((spec) => specOf(spec, theme));
  });
  const plugins = pluginsNamed(move.old, 'redoc').filter(({ spec }) => spec);
  return [...inPresets, ...plugins.map((options) => specOf({ id: 'default', ...options }, {}))];
}

function generatedSpecs(move: Move, sets: DocsSet[]): Spec[] {
  const configs = pluginsNamed(move.old, 'openapi-docs').flatMap(({ config }) => Object.entries(asOptions(config)));
  const withVersions = configs.flatMap(([id, config]): [string, Options][] => [
    [id, asOptions(config)],
    ...Object.entries(asOptions(asOptions(config).versions)).map(([name, version]): [string, Options] => [
      `${id}-${name}`,
      { ...asOptions(config), ...asOptions(version) },
    ]),
  ]);
  const specs = withVersions.flatMap(([id, { specPath, outputDir, hideSendButton, downloadUrl }]) => {
    const output = resolve(move.old.root, `${outputDir}`);
    const set = sets.find(({ versions }) => isInside(versions[0]?.folder ?? '', output));
    if (!set || !specPath) return [];
    const folder = pathFrom(set.versions[0]?.folder ?? '', output);
    const source = sourceOf(move, specPath);
    const isSpec = (file: string): boolean => dirname(file) === source && /(?<!_category_)\.(?:json|ya?ml)$/.test(file);
    const sources = isFolder(source) ? listFiles(move, source).filter(isSpec) : [source];
    const route = posix.join(set.route, folder.replace(/(?<=^|\/)\d+\s*[-_.]+\s*(?=[^\d\s_.-])/g, ''));
    const settings = {
      urls: 'docusaurus-openapi-docs',
      // The plugin offers a spec only where the site asks it to.
      hideDownloadButton: downloadUrl ? undefined : true,
      tryIt: hideSendButton ? false : undefined,
    };
    return sources.map((each) => ({
      id: each === source ? id : `${id}-${basename(each).replace(/\.\w+$/, '')}`,
      source: each,
      settings: { route, ...settings },
      generated: { set, folder, route },
    }));
  });
  // Specs that shared a folder may have tags and schemas of one name, so each gets a route below it.
  const isShared = ({ generated }: Spec): boolean =>
    specs.filter((other) => other.generated.route === generated?.route).length > 1;
  return specs.map((spec) =>
    isShared(spec)
      ? { ...spec, settings: { ...spec.settings, route: posix.join(spec.generated.route, slug(spec.id)) } }
      : spec,
  );
}

/** A spec's root file, and the files that its `$ref`s lead to. */
function filesOf(root: string): Set<string> {
  const files = new Set([root]);
  for (const file of files) {
    const paths = readFileSync(file, 'utf8').matchAll(
      /(?:\$ref["']?\s*:\s*(?:>-?\s+)?["']?|:\s*["']?(?=\.\.?\/))([^#"'\n,}]+)/g,
    );
    const targets = Array.from(paths, ([, path = '']) => resolve(dirname(file), decode(path.trim()).slice(0, 250)));
    for (const target of targets) if (/\.\w+$/.test(target) && isFile(target)) files.add(target);
  }
  return files;
}

const rootOf = (file: string): Options => asOptions(parseData(file, readFileSync(file, 'utf8')).value);

/** Copies the specs that are files of the site, and gives them with their new paths. */
export function moveSpecs(move: Move, sets: DocsSet[]): Spec[] {
  const all = [...redocSpecs(move), ...generatedSpecs(move, sets)];
  for (const { source, settings, generated } of all.filter((spec) => !isFile(spec.source))) {
    const remedy = 'Gatefold fetches nothing. Save the spec in the old site, name that file, and migrate again.';
    note(move, undefined, `The spec ${source} is no file of the site, so its reference is missing.`, remedy);
    if (!generated && settings.route) writePlaceholder(move, `pages${posix.join(`${settings.route}`, 'index.md')}`);
  }
  const specs = all.filter(({ source }) => isFile(source));
  const files = specs.flatMap(({ source }) => [...filesOf(source)]);
  let top = dirname(files[0] ?? '.');
  while (!files.every((file) => isInside(top, file))) top = dirname(top);
  for (const file of files) copy(move, file, `specs/${pathFrom(top, file)}`);
  return specs.map((spec) => ({
    ...spec,
    title: asText(asOptions(rootOf(spec.source).info).title),
    id: spec.id.replace(/[^\p{L}\p{N}_.-]/gu, '-'),
    settings: { file: `specs/${pathFrom(top, spec.source)}`, ...spec.settings },
  }));
}

const generatedFile =
  /\.(?:api|info|tag|schema)\.mdx$|\.(?:ParamsDetails|RequestSchema|StatusCodes|Schema)\.json$|^sidebar\.[jt]s$/;

/** Marks the pages that docusaurus-openapi-docs wrote, in every version, as giving way to the reference. */
export function replaceGeneratedPages(move: Move, { id, source, generated }: Spec): void {
  const schemas = generated ? Object.entries(asOptions(asOptions(rootOf(source).components).schemas)) : [];
  for (const version of generated?.set.versions ?? []) {
    const folder = join(version.folder, generated?.folder ?? '');
    // By name, since a site may generate these pages only when it builds.
    for (const [name, schema] of schemas.filter(([name]) => /^[\w.-]+$/.test(name))) {
      const page = join(folder, 'schemas', `${titleSlug(asText(asOptions(schema).title) ?? name)}.schema.mdx`);
      if (!move.schemaEmbeds.has(page)) move.schemaEmbeds.set(page, `<ApiSchema id="${id}" name="${name}" />`);
    }
    for (const file of listFiles(move, folder)) {
      const path = pathFrom(folder, file);
      if (!/^(?:schemas\/)?[^/]+$/.test(path) || !generatedFile.test(basename(file))) continue;
      move.replaced.set(file, posix.join(generated?.route ?? '', path.replace(/\.\w+\.mdx$/, '')));
    }
  }
}

/** A React page that only shows a spec becomes a reference at its route. */
export function replaceSpecPages(move: Move, specs: Spec[], pagesRoute: string): void {
  for (const [place, { source }] of move.entries) {
    const [, id] = /useSpecData\(\s*["']([^"']+)/.exec(readFileSync(source, 'utf8')) ?? [];
    const spec = specs.find((each) => each.id === id);
    if (!spec || !place.startsWith('pages/')) continue;
    const route = posix.join(pagesRoute, place.slice('pages/'.length).replace(/(?:\/?index)?\.\w+$/, ''));
    if (spec.settings.route === undefined) spec.settings.route = route;
    else specs.push({ ...spec, id: `${id}-${basename(route)}`, settings: { ...spec.settings, route } });
    for (const collection of [move.entries, move.files]) collection.delete(place);
    move.toRepair.delete(source);
    note(
      move,
      source,
      `The reference of "${id}" took the place of this page.`,
      'Put any text of its own in the spec\'s "notice".',
    );
  }
}
