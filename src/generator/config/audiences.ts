import * as z from 'zod/mini';
import { type Diagnostic, error, type Location } from '../diagnostics.ts';
import { readAudiences, refuseUndeclared, viewerOf, type Wanted } from '../gate/audiences.ts';
import type { Viewer } from '../gate/marks.ts';
import type { LoadedConfig } from './load.ts';

/** The `audience` of an item in the config or a sidebar. */
export const audienceSetting = z.optional(
  z.pipe(
    z.custom<string | string[]>(
      (value) => readAudiences(value) !== undefined,
      'must name an audience, or list several',
    ),
    z.transform((value) => readAudiences(value) ?? []),
  ),
);

export function checkAudiences(names: readonly string[], declared: readonly string[], at: Location): Diagnostic[] {
  const refusal = refuseUndeclared(names, { declared });
  return refusal ? [error('unknown-audience', at, refusal.problem, refusal.remedy)] : [];
}

/** The viewer that a command's `--audience` options ask for. */
export function chooseViewer(
  { config, locate }: LoadedConfig,
  wanted: Wanted = [],
  dev = false,
): { viewer: Viewer; diagnostics: Diagnostic[] } {
  const diagnostics = wanted === 'all' ? [] : checkAudiences(wanted, config.audiences, locate(['audiences']));
  return { viewer: viewerOf(config.audiences, wanted, dev), diagnostics };
}
