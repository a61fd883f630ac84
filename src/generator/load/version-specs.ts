import { checkSettings } from '../config/issues.ts';
import { type SpecConfig, specDefaults, specSchema } from '../config/schema.ts';
import type { Diagnostic } from '../diagnostics.ts';
import type { SiteFolder } from '../sources/folder.ts';
import { joinRoute, routeInVersion, routeKey } from '../urls.ts';
import { isDefault, type Version } from './versions.ts';

type Specs = Record<string, SpecConfig>;

export interface VersionSpecs {
  /** By id. A `route` is where this version's reference is served. */
  specs: Specs;
  /** Each route that a link may give for a reference, with where this version has it. */
  referenceRoutes: [typed: string, served: string][];
  /** Where the files of each frozen spec were in the site, by its own file. Its relative links start from there. */
  specOrigins: Record<string, { root: string; parts?: Record<string, string> }>;
}

/** These say what a reference shows, so a snapshot keeps its own. The rest, such as `tryIt`, follow today's config. */
const shown = ['title', 'notice', 'layout', 'linkBase', 'showExtensions', 'schemaDefinitionsTagName'] as const;

/** Format 1 froze only the specs that guides embed, and no reference. Nor does any set but the default have one. */
export const hasFrozenReferences = (version: Version): boolean => version.frozen !== undefined && isDefault(version);

function served(specs: Specs, place: (route: string) => string | undefined, earlier: Specs = {}): VersionSpecs {
  const referenceRoutes: VersionSpecs['referenceRoutes'] = [];
  const entries = Object.entries(specs).map(([id, spec]) => {
    const route = spec.route === undefined ? undefined : place(spec.route);
    for (const typed of [spec.route, earlier[id]?.route]) {
      if (route !== undefined && typed !== undefined) referenceRoutes.push([routeKey(joinRoute(typed)), route]);
    }
    return [id, { ...spec, route }];
  });
  return { specs: Object.fromEntries(entries), referenceRoutes, specOrigins: {} };
}

/** Today's references have the plain routes, unless the latest version has its own. */
export function todaysSpecs(specs: Specs, today: Version, latest: Version): VersionSpecs {
  if (!hasFrozenReferences(latest)) return served(specs, (route) => route);
  return served(specs, (route) => (today.isPublished ? routeInVersion(today, route) : undefined));
}

export function frozenSpecs(
  folder: SiteFolder,
  version: Version,
  today: Specs,
  diagnostics: Diagnostic[],
): VersionSpecs {
  const { prefix, frozen } = version;
  const files = folder.names(`${prefix}specs`).filter((file) => file.endsWith('.json'));
  const ids = frozen ? Object.keys(frozen.specs) : files.map((file) => file.slice(0, -'.json'.length));
  const [specs, recorded]: [Specs, Specs] = [{}, {}];
  const specOrigins: VersionSpecs['specOrigins'] = {};
  for (const id of ids) {
    const file = `${prefix}specs/${id}.json`;
    const at = { file: `${prefix}version.json`, line: 1 };
    const checked = frozen && checkSettings(specSchema, frozen.specs[id], 'invalid-version', () => at);
    diagnostics.push(...(checked?.diagnostics ?? []));
    const then = checked?.value;
    if (then) recorded[id] = then;
    const kept = then && Object.fromEntries(shown.map((key) => [key, then[key]]));
    // A reference that has moved since then moves in every version, as the navbar's link to it does.
    const route = then?.route === undefined ? undefined : (today[id]?.route ?? then.route);
    specs[id] = { ...specDefaults, ...then, ...today[id], ...kept, file, route };
    specOrigins[file] = { root: then?.file ?? today[id]?.file ?? file, parts: frozen?.specParts[id] };
  }
  const place = (route: string): string => (version.isLatest ? route : routeInVersion(version, route));
  return { ...served(specs, hasFrozenReferences(version) ? place : () => undefined, recorded), specOrigins };
}
