import { basename, dirname, posix, resolve } from 'node:path';
import { slug } from 'github-slugger';
import { isInside } from '../../../paths.ts';
import { listFiles, type Move, pathFrom } from '../move.ts';
import { isFolder } from '../old/resolve.ts';
import { pluginsNamed } from '../old/site.ts';
import { asList, asOptions, asText, type Options, pick } from '../old/values.ts';
import type { DocsSet, DocsVersion } from '../settings/docs.ts';
import { isUrl } from './remote.ts';

export interface Spec {
  id: string;
  /** The absolute path of its root file, or a URL. */
  source: string;
  title?: string;
  settings: Options;
  /** Whether a React page names it, and not the config. */
  isOfPage?: boolean;
  /** For docusaurus-openapi-docs. */
  generated?: {
    set: DocsSet;
    /** The folder of its pages, from that of the guides, and that folder's route. */
    folder: string;
    route: string;
    /** The versions that have a reference of their own. */
    versions: Set<DocsVersion>;
  };
}

const sourceOf = (move: Move, typed: unknown): string =>
  isUrl(`${typed}`) ? `${typed}` : resolve(move.old.root, `${typed}`);

function redocSpecs(move: Move): Spec[] {
  const specOf = ({ id, spec, route }: Options, theme: unknown): Spec => ({
    id: `${id}`,
    source: sourceOf(move, spec),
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
      generated: { set, folder, route, versions: new Set<DocsVersion>() },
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

/** The specs that the config names. */
export const listSpecs = (move: Move, sets: DocsSet[]): Spec[] => [...redocSpecs(move), ...generatedSpecs(move, sets)];
