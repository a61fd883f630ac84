import { schemasOf } from '../../shared/openapi.ts';
import type { Definition } from '../../shared/schema/index.ts';
import { type Diagnostic, error, type Location } from '../diagnostics.ts';
import { suggest } from '../nearest.ts';
import type { ApiSpec } from './spec.ts';

/** Why a name leads to nothing. */
export interface Miss {
  problem: string;
  remedy: string;
}

export function missingSpec(specs: Map<string, ApiSpec>, id: string | undefined): Miss {
  const known = specs.size > 0 ? `Name one of these: ${[...specs.keys()].join(', ')}.` : 'Add a spec to the site.';
  if (id === undefined) return { problem: 'The "spec" attribute is missing.', remedy: known };
  return { problem: `No spec has the id "${id}".`, remedy: suggest(id, specs.keys(), known) };
}

export function isFault(found: object): found is Diagnostic {
  return 'remedy' in found;
}

/** With no id, a site's only spec. */
export function findSpec(specs: Map<string, ApiSpec>, id: string | undefined, at: Location): ApiSpec | Diagnostic {
  const spec = id === undefined && specs.size === 1 ? [...specs.values()][0] : specs.get(id ?? '');
  if (spec) return spec;
  const { problem, remedy } = missingSpec(specs, id);
  return error('unknown-spec', at, problem, remedy);
}

export function findSchema(spec: ApiSpec, name: string, at: Location): Definition | Diagnostic {
  const names = Object.keys(spec.original.components?.schemas ?? {});
  return (
    schemasOf(spec.original).component(name) ??
    error(
      'unknown-schema',
      at,
      `The spec "${spec.id}" has no schema named "${name}".`,
      suggest(name, names, 'Name one of its components.schemas.'),
    )
  );
}
